package prolog

import (
	"slices"

	"mazels/format/maze"
)

// A draft is what a file says about one name in one vocabulary. It may turn
// out to be no maze.
type draft struct {
	draftKey
	writtenName string  // with its quotes, if it has any
	facts       []fact  // in the order of the text
	forms       []*form // those of its facts
	flaws       []flaw
	listedExits []fact           // pairs in a list, which are no clauses of their own
	unread      [roleCount]*form // a fact gives this endpoint in a shape that we don't know
	proven      bool             // a decisive name shows that it is a maze

	// These are set by [draft.resolve].
	size   size
	coords maze.Coords
	span   maze.Span // of its facts or, if it has none, of its first flaw
}

type draftKey struct {
	vocabulary *vocabulary
	name       string
}

func (d *draft) add(f fact) {
	if d.facts = append(d.facts, f); !d.uses(f.form) {
		d.forms = append(d.forms, f.form)
	}
	d.proven = d.proven || f.form.weight == decisive
}

func (d *draft) addFlaw(why cause, f *form, span maze.Span) {
	d.flaws = append(d.flaws, flaw{cause: why, form: f, Span: span})
}

func (d *draft) uses(f *form) bool     { return slices.Contains(d.forms, f) }
func (d *draft) cell(f fact) maze.Cell { return d.coords.Cell(f.pair()) }

// resolve drops what turns out not to be about the maze, and reports whether
// there is a maze at all.
func (d *draft) resolve(p *parser) bool {
	named := d.vocabulary.takesNames()
	isMaze := d.proven || (d.hasSpecificName(sizeRole) && d.hasSpecificName(startRole))
	if !isMaze || (named && d.name == "") {
		return false
	}
	if nameless := p.byKey[draftKey{d.vocabulary, ""}]; named && nameless != nil {
		// A flaw without a name may belong to any maze. A few are enough to say so.
		d.flaws = append(d.flaws, nameless.flaws[:min(len(nameless.flaws), 3)]...)
	}
	d.dropOutranked()
	hasWalls := d.formIn(wallRole) != nil
	declaresWalls := !p.declared[d.vocabulary.firstForm(wallRole).predicate].Empty()
	d.flaws = slices.DeleteFunc(d.flaws, func(f flaw) bool {
		return !d.isAffectedBy(f, hasWalls || (declaresWalls && f.form.weight == generic))
	})
	if slices.ContainsFunc(d.flaws, func(f flaw) bool { return f.cause == unknownShape }) {
		return false
	}
	switch {
	case len(d.facts) > 0:
		d.span = maze.Span{Start: int(d.facts[0].start), End: int(d.facts[len(d.facts)-1].end)}
	case len(d.flaws) > 0:
		d.span = d.flaws[0].Span
	}
	d.size = sizeOf(d.withRole(sizeRole))
	d.chooseCoords(nil)
	return !d.restsOnGenericNames() || d.fitsItsSize()
}

func (d *draft) hasSpecificName(r role) bool {
	return slices.ContainsFunc(d.forms, func(f *form) bool { return f.role == r && f.weight != generic })
}

// dropOutranked drops the facts with a generic name in a role that has a better one.
func (d *draft) dropOutranked() {
	kept := slices.DeleteFunc(slices.Clone(d.forms), func(f *form) bool { return f.weight == generic && d.hasSpecificName(f.role) })
	if len(kept) < len(d.forms) {
		d.forms = kept
		d.facts = slices.DeleteFunc(d.facts, func(f fact) bool { return !d.uses(f.form) })
	}
}

// isAffectedBy reports whether a flaw bears on the maze. hasWalls says that it
// is known which predicate holds them.
func (d *draft) isAffectedBy(f flaw, hasWalls bool) bool {
	inUse := slices.ContainsFunc(d.forms, f.form.samePredicate)
	switch {
	case f.cause == changedByRule:
		// Rules that add walls to those in the file are run later, if ever.
		return f.form.role == wallRole && !hasWalls
	case f.cause == changedOnLoad && f.form.role != sizeRole && f.form.role != wallRole:
		return false
	case f.cause == clearedOnLoad:
		// Before the first fact, it only makes the file safe to load twice.
		return inUse && !f.form.role.isEndpoint() && d.statesBefore(f.form, f.Start)
	case f.form.weight == generic:
		return (inUse && f.cause != unknownShape) || (f.form.role == wallRole && !hasWalls)
	case f.cause == computed:
		// With facts under another name, the rule is only an alias for them.
		return inUse || d.formIn(f.form.role) == nil
	}
	return true
}

// statesBefore reports whether a fact of the form's predicate stands before offset.
func (d *draft) statesBefore(predicate *form, offset int) bool {
	i := slices.IndexFunc(d.facts, func(f fact) bool { return f.form.samePredicate(predicate) })
	return i >= 0 && int(d.facts[i].start) < offset
}

// formIn returns a form that the maze uses in a role, or nil.
func (d *draft) formIn(r role) *form {
	if i := slices.IndexFunc(d.vocabulary.forms, func(f *form) bool { return f.role == r && d.uses(f) }); i >= 0 {
		return d.vocabulary.forms[i]
	}
	return nil
}

func (d *draft) restsOnGenericNames() bool {
	return slices.ContainsFunc(d.forms, func(f *form) bool { return f.weight == generic && !f.role.isEndpoint() })
}

// fitsItsSize fails for a program that writes (x, y), or means something else by its names.
func (d *draft) fitsItsSize() bool {
	return !d.size.known() || !slices.ContainsFunc(d.facts, func(f fact) bool { return f.isCell() && !d.size.holds(d.cell(f)) })
}

// chooseCoords finds out whether the maze counts from 0 or from 1. endpoints
// are those that it has besides its facts.
func (d *draft) chooseCoords(endpoints [][2]int) {
	if d.coords = Coords; d.size.known() && d.countsFromZero(endpoints) {
		d.coords.Origin = maze.Cell{}
	}
}

// countsFromZero asks that everything fits that way, and that an endpoint or
// several cells have a 0. So one mistyped barrier can't shift a maze.
func (d *draft) countsFromZero(endpoints [][2]int) bool {
	withZero, endpointHasZero := map[[2]int]bool{}, false
	fits := func(pair [2]int, isEndpoint bool) bool {
		if pair[0] == 0 || pair[1] == 0 {
			withZero[pair], endpointHasZero = true, endpointHasZero || isEndpoint
		}
		return d.size.holds(maze.Cell{Row: pair[0], Col: pair[1]})
	}
	for _, facts := range [][]fact{d.listedExits, d.facts} {
		for _, f := range facts {
			if f.form.role != sizeRole && !fits(f.pair(), f.form.role.isEndpoint()) {
				return false
			}
		}
	}
	for _, pair := range endpoints {
		if !fits(pair, true) {
			return false
		}
	}
	return endpointHasZero || len(withZero) > 1
}

func (d *draft) withRole(r role) (found []fact) {
	if d.formIn(r) == nil {
		return nil
	}
	for _, f := range d.facts {
		if f.form.role == r {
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

func sizeOf(facts []fact) size {
	s := size{facts: facts}
	for i, f := range facts {
		if s.rows == nil && f.form.has(rowSlot) {
			s.rows = &facts[i]
		}
		if s.cols == nil && f.form.has(colSlot) {
			s.cols = &facts[i]
		}
	}
	return s
}

func (s size) known() bool { return s.rows != nil && s.cols != nil }

func (s size) holds(c maze.Cell) bool {
	return c.Row >= 0 && c.Row < int(s.rows.row) && c.Col >= 0 && c.Col < int(s.cols.col)
}

func (s size) agrees(f fact) bool {
	return (!f.form.has(rowSlot) || f.row == s.rows.row) && (!f.form.has(colSlot) || f.col == s.cols.col)
}
