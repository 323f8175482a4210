package prolog

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"mazels/format/maze"
	"mazels/internal/lines"
)

func (s *source) setWalls(change maze.SetWalls) ([]maze.Edit, error) {
	m := s.maze
	if !m.Complete() {
		return nil, errIncomplete
	}
	changed := maze.NewBits(m.Rows, m.Cols)
	for _, p := range change.Places {
		switch {
		case p.Side != maze.Whole:
			return nil, errors.New("a barrier fills a whole cell, so there is no wall between two cells to change")
		case !m.Contains(p.Cell):
			return nil, fmt.Errorf("%s is outside the maze", Coords.Label(p.Cell))
		case m.Open.Has(p.Cell) != change.Open:
			changed.Set(p.Cell, true)
		}
	}
	if change.Open {
		return append(s.openCells(changed), s.redrawCells(changed, false)...), nil
	}
	return append(s.closeCells(changed), s.redrawCells(changed, true)...), nil
}

// openCells removes barriers with their repeats. In a maze that lists its open
// cells, it relabels them.
func (s *source) openCells(cells maze.Bits) (edits []maze.Edit) {
	open := s.formIn(openRole)
	var unwanted []fact
	unlisted := cells.Clone()
	for f := range s.facts() {
		if f.role == openRole && cells.Has(f.cell()) {
			unlisted.Set(f.cell(), false)
		}
	}
	for f := range s.facts() {
		switch {
		case f.role != wallRole || !cells.Has(f.cell()):
		case open != nil && open.samePredicate(f.form()) && unlisted.Has(f.cell()):
			edits = append(edits, s.doc.relabel(f, open))
			unlisted.Set(f.cell(), false)
		default:
			unwanted = append(unwanted, f)
		}
	}
	return append(edits, s.removeCells(unwanted)...)
}

// closeCells relabels the facts that call the cells open, and adds barriers for the rest.
func (s *source) closeCells(cells maze.Bits) (edits []maze.Edit) {
	wall, missing := s.wallForm(), cells.Clone()
	for f := range s.facts() {
		if f.role == openRole && cells.Has(f.cell()) && wall.samePredicate(f.form()) {
			edits = append(edits, s.doc.relabel(f, wall))
			missing.Set(f.cell(), false)
		}
	}
	if missing.Count() == 0 {
		return edits
	}
	return append(edits, s.addBarriers(wall, missing)...)
}

// relabel changes the last argument of a fact to that of another form.
func (d *document) relabel(f fact, to *form) maze.Edit {
	s := d.scannerAt(int(f.start), int(f.end))
	t, _ := to.match(&s)
	return maze.Edit{Span: t.odd.Span, Text: t.wanted}
}

// wallForm returns the form of the maze's walls or, if it has none, the one
// that the file uses or declares.
func (s *source) wallForm() *form {
	for _, other := range append([]*source{s}, s.doc.sources...) {
		if f := other.formIn(wallRole); f != nil && f.vocabulary == s.vocabulary {
			return f
		}
	}
	for _, f := range forms {
		if f.vocabulary == s.vocabulary && f.role == wallRole && !s.doc.declared[f.predicate].Empty() {
			return f
		}
	}
	return firstForm(s.vocabulary, wallRole)
}

func declaration(f *form) string { return ":- dynamic " + f.predicate + "." }

// removeCells is [document.remove], but declares a predicate that loses its last
// fact. Otherwise the user's solver would raise an error on calling it.
func (s *source) removeCells(facts []fact) (edits []maze.Edit) {
	removed := map[string]int{}
	for _, f := range facts {
		removed[f.form().predicate]++
	}
	facts = slices.DeleteFunc(facts, func(f fact) bool {
		predicate := f.form().predicate
		if removed[predicate] < s.doc.factCounts()[predicate] || !s.doc.declared[predicate].Empty() {
			return false
		}
		edits, removed[predicate] = append(edits, maze.Edit{Span: f.span(), Text: declaration(f.form())}), 0
		return true
	})
	return append(edits, s.doc.remove(facts)...)
}

func (d *document) countFacts() map[string]int {
	counts := map[string]int{}
	for _, s := range d.sources {
		for _, f := range s.entries {
			counts[f.form().predicate] += 1 + int(f.more)
		}
	}
	return counts
}

// addBarriers puts new facts beside those of the same predicate, since
// SWI-Prolog warns of clauses that are not together. It keeps their spacing and, if
// they are in order, that too.
func (s *source) addBarriers(wall *form, cells maze.Bits) (edits []maze.Edit) {
	kin := slices.DeleteFunc(slices.Collect(s.facts()), func(f fact) bool { return !f.form().samePredicate(wall) })
	if len(kin) == 0 {
		var added []string
		for c := range cells.All() {
			added = append(added, wall.write(s.written, c, ", "))
		}
		return []maze.Edit{s.doc.insertAfter(s.homeFor(wall), added)}
	}
	sorted, comma := slices.IsSortedFunc(kin, compareCells), ", "
	if t := s.doc.term(kin[0]); t.row.End+len(",") == t.col.Start {
		comma = ","
	}
	added := make([][]string, len(kin)+1) // by the number of facts that go before
	for c := range cells.All() {
		before := len(kin)
		if key := (fact{row: int32(c.Row + 1), col: int32(c.Col + 1)}); sorted {
			before = sort.Search(len(kin), func(i int) bool { return compareCells(kin[i], key) > 0 })
		}
		added[before] = append(added[before], wall.write(s.written, c, comma))
	}
	for before, facts := range added {
		switch {
		case facts == nil:
		case before == 0:
			edits = append(edits, s.doc.insertBefore(kin[0].span(), facts))
		default:
			edits = append(edits, s.doc.insertAfter(kin[before-1].span(), facts))
		}
	}
	return edits
}

// homeFor returns the clause after which the first barriers of a maze go: the
// last of their predicate, else its declaration, else the last size.
func (s *source) homeFor(wall *form) maze.Span {
	var lastKin, lastSize maze.Span
	for _, r := range s.doc.owners {
		for f := range s.doc.unfold(r.entries) {
			if f.form().samePredicate(wall) {
				lastKin = f.span()
			} else if f.role == sizeRole && f.form().vocabulary == s.vocabulary {
				lastSize = f.span()
			}
		}
	}
	if !lastKin.Empty() {
		return lastKin
	}
	if declared := s.doc.declared[wall.predicate]; declared.Start > lastSize.Start {
		return declared
	}
	return lastSize
}

// insertAfter adds clauses directly after another: on lines of their own, unless
// its line goes on with more clauses.
func (d *document) insertAfter(clause maze.Span, clauses []string) maze.Edit {
	end := d.withTrailingComments(clause.End)
	if !endsLine(d.text, end) {
		return insertion(clause.End, " "+strings.Join(clauses, " "))
	}
	end = blanksAfter(d.text, end)
	separator := d.lineBreak(clause.Start, end)
	// A path block stays with the fact before it, which may be another maze's.
	if owner, _ := d.neighbours(end); len(d.sources) > 1 && adjoin(d.text, end, blanksAfter(d.text, owner.block.Span.Start)) {
		end = owner.block.Span.End
	}
	return insertion(end, separator+strings.Join(clauses, separator))
}

func (d *document) insertBefore(clause maze.Span, clauses []string) maze.Edit {
	separator := " "
	if startsLine(d.text, clause.Start) {
		separator = d.lineBreak(clause.Start, clause.End)
	}
	return insertion(clause.Start, strings.Join(clauses, separator)+separator)
}

// lineBreak returns the line end and the indent of the clause from start to end.
func (d *document) lineBreak(start, end int) string {
	ending := lines.Ending(d.text, end)
	if !startsLine(d.text, start) {
		return ending
	}
	return ending + string(d.text[blanksBefore(d.text, start):start])
}
