package prolog

import (
	"slices"

	"mazels/format/maze"
)

// settle drops what turns out not to be about the maze, and reports whether
// there is a maze at all.
func (d *draft) settle(p *parser) bool {
	firm := d.firmRoles()
	named := firstForm(d.vocabulary, sizeRole).has(nameSlot)
	if told := d.told || (firm[sizeRole] && firm[startRole]); !told || (named && d.name == "") {
		return false
	}
	if nameless := p.byKey[draftKey{d.vocabulary, ""}]; named && nameless != nil {
		// A flaw without a name may belong to any maze. A few are enough to say so.
		d.flaws = append(d.flaws, nameless.flaws[:min(len(nameless.flaws), 3)]...)
	}
	d.dropOutranked(firm)
	hasWalls := d.formIn(wallRole) != nil
	declaresWalls := !p.declared[firstForm(d.vocabulary, wallRole).predicate].Empty()
	d.flaws = slices.DeleteFunc(d.flaws, func(f flaw) bool {
		return !d.minds(f, hasWalls || (declaresWalls && f.form.weight == loose))
	})
	if slices.ContainsFunc(d.flaws, func(f flaw) bool { return f.cause == foreign }) {
		return false
	}
	return !d.restsOnLooseNames() || d.fitsItsSize()
}

// firmRoles returns the roles that have a fact whose name is not loose.
func (d *draft) firmRoles() (firm [roleCount]bool) {
	for _, f := range forms {
		firm[f.role] = firm[f.role] || (d.forms.has(f) && f.weight != loose)
	}
	return firm
}

func (d *draft) dropOutranked(firm [roleCount]bool) {
	var kept formSet
	for _, f := range forms {
		if d.forms.has(f) && (f.weight != loose || !firm[f.role]) {
			kept.add(f)
		}
	}
	if kept != d.forms {
		d.forms, d.entries = kept, slices.DeleteFunc(d.entries, func(f fact) bool { return !kept.has(f.form()) })
	}
}

// minds reports whether a flaw bears on the maze. hasWalls says that it is known
// which predicate holds them.
func (d *draft) minds(f flaw, hasWalls bool) bool {
	inUse := slices.ContainsFunc(forms, func(o *form) bool { return d.forms.has(o) && o.samePredicate(f.form) })
	switch {
	case f.cause == assertedByRule:
		// Rules that add walls to those in the file are run later, if ever.
		return f.form.role == wallRole && !hasWalls
	case f.cause == assertedOnLoad && f.form.role > wallRole:
		return false
	case f.form.weight == loose:
		return (inUse && f.cause != foreign) || (f.form.role == wallRole && !hasWalls)
	case f.cause == computed:
		// With facts under another name, the rule is only an alias for them.
		return inUse || d.formIn(f.form.role) == nil
	}
	return true
}

// formIn returns a form that the maze uses in a role, or nil.
func (d *draft) formIn(r role) *form {
	if i := slices.IndexFunc(forms, func(f *form) bool { return f.role == r && d.forms.has(f) }); i >= 0 {
		return forms[i]
	}
	return nil
}

func (d *draft) restsOnLooseNames() bool {
	return slices.ContainsFunc(forms, func(f *form) bool { return f.role <= wallRole && f.weight == loose && d.forms.has(f) })
}

// fitsItsSize fails for a program that counts from zero or writes (x, y).
func (d *draft) fitsItsSize() bool {
	size := d.readSize()
	for _, c := range d.cells() {
		if size.known() && !size.holds(c) {
			return false
		}
	}
	return true
}

// span covers the maze's facts or, if it has none, its first flaw.
func (d *draft) span() maze.Span {
	switch {
	case len(d.entries) > 0:
		return maze.Span{Start: int(d.entries[0].start), End: int(d.entries[len(d.entries)-1].end)}
	case len(d.flaws) > 0:
		return d.flaws[0].Span
	}
	return maze.Span{}
}

// withRole returns the maze's facts in a role that is never folded.
func (d *draft) withRole(r role) (found []fact) {
	for _, f := range d.entries {
		if f.role == r {
			found = append(found, f)
		}
	}
	return found
}

// A size is what a maze's size facts say. The first for each dimension counts.
type size struct {
	facts      []fact
	rows, cols *fact
}

func (d *draft) readSize() size {
	s := size{facts: d.withRole(sizeRole)}
	for i, f := range s.facts {
		if s.rows == nil && f.form().has(rowSlot) {
			s.rows = &s.facts[i]
		}
		if s.cols == nil && f.form().has(colSlot) {
			s.cols = &s.facts[i]
		}
	}
	return s
}

func (s size) known() bool { return s.rows != nil && s.cols != nil }

func (s size) holds(c maze.Cell) bool {
	return c.Row >= 0 && c.Row < int(s.rows.row) && c.Col >= 0 && c.Col < int(s.cols.col)
}

func (s size) agrees(f fact) bool {
	return (!f.form().has(rowSlot) || f.row == s.rows.row) && (!f.form().has(colSlot) || f.col == s.cols.col)
}
