package prolog

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Edits turns a change into edits of facts or comments.
func (s *source) Edits(change maze.Change) ([]maze.Edit, error) {
	switch change := change.(type) {
	case maze.SetWalls:
		return s.setWalls(change)
	case maze.SetPath:
		if len(change.Cells) > 0 && !s.maze.Complete() {
			return nil, errIncomplete
		}
		block := s.block
		block.After = s.doc.freeLineEnd(s.maze.Span.End)
		return block.Edits(s.maze, change.Cells), nil
	case maze.SetStart:
		if edits, ok := s.moveEndpoint(startRole, s.settings.Start, change.Cell); ok {
			return edits, nil
		}
	case maze.SetExit:
		if edits, ok := s.moveEndpoint(exitRole, s.settings.Exits, change.Cell); ok && s.listedExits == nil {
			return edits, nil
		}
	}
	return s.editDirective(change)
}

var errIncomplete = errors.New("not all of the maze could be read")

// moveEndpoint edits the facts of an endpoint. It returns false if there are
// none, or if a setting overrides them.
func (s *source) moveEndpoint(r role, setting []reader.Spot, to maze.Cell) ([]maze.Edit, bool) {
	facts := s.facts.withRole(r)
	if len(facts) == 0 || slices.ContainsFunc(setting, func(spot reader.Spot) bool { return spot.Marker == 0 }) {
		return nil, false
	}
	pair := s.coords.Pair(to)
	return append(s.renumber(facts[0], pair[0], pair[1]), s.doc.remove(facts[1:])...), true
}

func (s *source) editDirective(change maze.Change) ([]maze.Edit, error) {
	text, first := s.doc.text, s.maze.Span.Start
	above := first
	if startsLine(text, first) {
		above = blanksBefore(text, first)
	}
	edits, err := reader.Directives{Text: text, Comments: s.above, Leader: "%", Above: above}.Edits(s.coords, change)
	if len(edits) == 1 && edits[0].Start == first && !startsLine(text, first) {
		// What stands before the fact may be another maze's, or began lines ago.
		edits[0].Start, edits[0].Text = blanksBefore(text, first), lines.Ending(text, first)+edits[0].Text
	}
	return edits, err
}

// term reads a fact again, for the places of its parts.
func (s *source) term(f fact) term {
	part := s.doc.scannerAt(int(f.start), int(f.end))
	t, _ := s.form(f).match(&part)
	return t
}

// renumber changes the numbers of a fact, as far as it has them.
func (s *source) renumber(f fact, row, col int) (edits []maze.Edit) {
	t := s.term(f)
	if !t.row.Empty() && t.row.n != row {
		edits = append(edits, maze.Edit{Span: t.row.Span, Text: strconv.Itoa(row)})
	}
	if !t.col.Empty() && t.col.n != col {
		edits = append(edits, maze.Edit{Span: t.col.Span, Text: strconv.Itoa(col)})
	}
	return edits
}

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
			return nil, fmt.Errorf("%s is outside the maze", s.coords.Label(p.Cell))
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
	for _, f := range s.facts.all() {
		if f.role == openRole && cells.Has(s.cell(f)) {
			unlisted.Set(s.cell(f), false)
		}
	}
	for _, f := range s.facts.all() {
		switch {
		case f.role != wallRole || !cells.Has(s.cell(f)):
		case open != nil && open.samePredicate(s.form(f)) && unlisted.Has(s.cell(f)):
			edits = append(edits, s.doc.relabel(f, open))
			unlisted.Set(s.cell(f), false)
		default:
			unwanted = append(unwanted, f)
		}
	}
	return append(edits, s.removeCells(unwanted)...)
}

// closeCells relabels the facts that call the cells open, and adds barriers for the rest.
func (s *source) closeCells(cells maze.Bits) (edits []maze.Edit) {
	wall, missing := s.wallForm(), cells.Clone()
	for _, f := range s.facts.all() {
		if f.role == openRole && cells.Has(s.cell(f)) && wall.samePredicate(s.form(f)) {
			edits = append(edits, s.doc.relabel(f, wall))
			missing.Set(s.cell(f), false)
		}
	}
	if missing.Count() == 0 {
		return edits
	}
	return append(edits, s.addCells(wall, missing, s.cell)...)
}

// wallForm returns the form of the maze's walls or, if it has none, the one
// that the file uses or declares.
func (s *source) wallForm() *form {
	for _, other := range append([]*source{s}, s.doc.sources...) {
		if f := other.formIn(wallRole); f != nil && f.vocabulary == s.vocabulary {
			return f
		}
	}
	for _, f := range s.vocabulary.forms {
		if f.role == wallRole && !s.doc.dynamic[f.predicate].Empty() {
			return f
		}
	}
	return s.vocabulary.firstForm(wallRole)
}

func declaration(f *form) string { return ":- dynamic " + f.predicate + "." }

// removeCells is [listing.remove], but declares a predicate that loses its last
// fact. Otherwise the user's solver would raise an error on calling it.
func (s *source) removeCells(facts []fact) (edits []maze.Edit) {
	removed := map[string]int{}
	for _, f := range facts {
		removed[s.form(f).predicate]++
	}
	facts = slices.DeleteFunc(facts, func(f fact) bool {
		predicate := s.form(f).predicate
		if removed[predicate] < s.doc.factCounts()[predicate] || !s.doc.dynamic[predicate].Empty() {
			return false
		}
		edits, removed[predicate] = append(edits, maze.Edit{Span: f.span(), Text: declaration(s.form(f))}), 0
		return true
	})
	return append(edits, s.doc.remove(facts)...)
}

// addCells puts new facts beside those of the same predicate, since SWI-Prolog
// warns of clauses that are not together. It keeps their spacing and, if they are
// in order, that too. cellOf says where an old fact's cell will be.
func (s *source) addCells(kind *form, cells maze.Bits, cellOf func(fact) maze.Cell) (edits []maze.Edit) {
	siblings := slices.DeleteFunc(slices.Clone(s.facts.all()), func(f fact) bool { return !s.form(f).samePredicate(kind) })
	if len(siblings) == 0 {
		var added []string
		for c := range cells.All() {
			added = append(added, kind.write(s.writtenName, s.coords.Pair(c), ", "))
		}
		return []maze.Edit{s.doc.insertAfter(s.homeFor(kind), added)}
	}
	sorted, comma := slices.IsSortedFunc(siblings, compareCells), ", "
	if t := s.term(siblings[0]); t.row.End+len(",") == t.col.Start {
		comma = ","
	}
	added := make([][]string, len(siblings)+1) // by the number of facts that go before
	for c := range cells.All() {
		before := len(siblings)
		if key := s.key(c); sorted {
			before = sort.Search(len(siblings), func(i int) bool { return compareCells(s.key(cellOf(siblings[i])), key) > 0 })
		}
		added[before] = append(added[before], kind.write(s.writtenName, s.coords.Pair(c), comma))
	}
	for before, facts := range added {
		switch {
		case facts == nil:
		case before == 0:
			edits = append(edits, s.doc.insertBefore(siblings[0].span(), facts))
		default:
			edits = append(edits, s.doc.insertAfter(siblings[before-1].span(), facts))
		}
	}
	return edits
}

// homeFor returns the clause after which the first barriers of a maze go: the
// last of their predicate, else its declaration, else the last size.
func (s *source) homeFor(wall *form) maze.Span {
	var lastSibling, lastSize maze.Span
	for _, r := range s.doc.runs {
		for _, f := range r.facts() {
			if r.source.form(f).samePredicate(wall) {
				lastSibling = f.span()
			} else if f.role == sizeRole && r.source.vocabulary == s.vocabulary {
				lastSize = f.span()
			}
		}
	}
	if !lastSibling.Empty() {
		return lastSibling
	}
	if declared := s.doc.dynamic[wall.predicate]; declared.Start > lastSize.Start {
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
