package prolog

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"mazels/format/internal/comments"
	"mazels/format/maze"
	"mazels/internal/spell"
)

func (s *source) build() {
	text := s.doc.text
	m := &maze.Maze{Name: s.name, Format: "prolog", Coords: Coords, Notation: maze.Labelled, Source: s, Span: s.span()}
	s.maze, s.size, s.byCell = m, s.readSize(), sync.OnceValue(s.sortCells)
	switch {
	case len(s.size.facts) > 0:
		m.Head = s.size.facts[0].span()
	case len(s.entries) > 0:
		m.Head = slices.Collect(s.doc.unfold(s.entries[:1]))[0].span()
	default:
		m.Head = m.Span
	}
	s.settings = s.doc.in.Settle(m, s.above)
	s.settings.RejectMarkers(m)
	for _, f := range s.flaws {
		m.Problems.Add(f.kind(), func() maze.Problem { return f.describe(text) })
	}
	if s.makeGrid() {
		s.checkSizes()
		s.placeCells()
	}
	s.placeEndpoints()
	m.Reading = s.reading()
	s.block = comments.Block{Leader: "%", Goal: true}
	s.block.Read(text, m, s.below)
}

// makeGrid makes a grid without walls, or reports why there can be none.
func (s *source) makeGrid() bool {
	m := s.maze
	if !s.size.known() {
		s.reportNoSize()
		return false
	}
	rows, cols := int(s.size.rows.row), int(s.size.cols.col)
	switch {
	case rows < 1 || cols < 1:
		m.Problems.Addf(maze.Syntax, m.Head, "a maze needs at least one row and one column, but this one has %d by %d", rows, cols)
		return false
	case rows == math.MaxInt32 || cols == math.MaxInt32:
		m.Problems.Addf(maze.TooLarge, m.Head, "this size is far past the limit of a maze")
		return false
	}
	grid, err := s.doc.in.NewGrid(rows, cols, false)
	if err != nil {
		m.Problems.Addf(maze.TooLarge, m.Head, "%v", err)
		return false
	}
	m.Grid = grid
	for row := range rows {
		words := grid.Open.Row(row)
		for i := range words {
			words[i] = math.MaxUint64 >> max(64*(i+1)-cols, 0)
		}
	}
	return true
}

func (s *source) reportNoSize() {
	if slices.ContainsFunc(s.flaws, func(f flaw) bool { return f.form.role == sizeRole || f.cause == swallowed }) {
		return
	}
	var missing []string
	needsRows, needsCols := s.size.rows == nil, s.size.cols == nil
	for _, f := range forms {
		if f.vocabulary == s.vocabulary && f.role == sizeRole && (needsRows && f.has(rowSlot) || needsCols && f.has(colSlot)) {
			missing = append(missing, f.spelledOut())
			needsRows, needsCols = needsRows && !f.has(rowSlot), needsCols && !f.has(colSlot)
		}
	}
	subject := "these barriers have"
	if s.name != "" {
		subject = fmt.Sprintf("the maze %.60q has", s.name)
	}
	s.maze.Problems.Addf(maze.Syntax, s.maze.Head, "%s no size; add %s", subject, spell.List(missing))
}

func (s *source) placeCells() {
	m := s.maze
	var listed maze.Bits // the cells that a fact calls open
	listsOpen := s.formIn(openRole) != nil
	if listsOpen {
		listed = maze.NewBits(m.Rows, m.Cols)
	}
	var outside, repeats []int // indexes among the cells' facts
	count, row, open := -1, -1, []uint64(nil)
	for r, c := range s.cells() {
		if count++; !m.Contains(c) {
			outside = append(outside, count)
			continue
		}
		if c.Row != row {
			row, open = c.Row, m.Open.Row(c.Row)
		}
		word, bit := &open[c.Col>>6], uint64(1)<<(c.Col&63)
		if *word&bit == 0 || (listsOpen && listed.Has(c)) {
			repeats = append(repeats, count)
		}
		if r == wallRole {
			*word &^= bit
		} else {
			listed.Set(c, true)
		}
	}
	s.reportOutside(s.pick(outside))
	// A condition or a retraction between two facts may give the repeat a purpose.
	if m.Problems.Total(maze.NotStatic) == 0 {
		s.reportRepeats(s.pick(repeats))
	}
}

// pick returns those of the cells' facts that have the given rising indexes.
func (s *source) pick(indexes []int) (picked []fact) {
	if len(indexes) == 0 {
		return nil
	}
	count := 0
	for f := range s.facts() {
		if !f.isCell() {
			continue
		}
		if len(picked) < len(indexes) && indexes[len(picked)] == count {
			picked = append(picked, f)
		}
		count++
	}
	return picked
}

func (s *source) placeEndpoints() {
	m := s.maze
	m.Starts, m.Exits = s.endpoints(startRole), append(s.endpoints(exitRole), s.listedExits...)
	s.settings.PlaceEndpoints(m)
	first, last := maze.Cell{}, maze.Cell{Row: m.Rows - 1, Col: m.Cols - 1}
	if m.Starts == nil && s.unread[startRole] == nil && m.Open.Has(first) && !m.IsExit(first) {
		m.Starts = []maze.Endpoint{{Cell: first, Assumed: true, Origin: "the upper-left corner"}}
	}
	if start, ok := m.Start(); ok && m.Exits == nil && s.unread[exitRole] == nil && m.Open.Has(last) && (start.Assumed || start.Cell != last) {
		m.Exits = []maze.Endpoint{{Cell: last, Assumed: true, Origin: "the lower-right corner"}}
	}
}

func (s *source) endpoints(r role) (found []maze.Endpoint) {
	seen := map[maze.Cell]bool{}
	for _, f := range s.withRole(r) {
		if !seen[f.cell()] {
			seen[f.cell()] = true
			found = append(found, f.form().endpoint(int(f.row), int(f.col), f.span()))
		}
	}
	return found
}

func (f *form) endpoint(row, col int, span maze.Span) maze.Endpoint {
	return maze.Endpoint{Cell: Coords.Cell([2]int{row, col}), Origin: "the " + f.functor() + " fact", Span: span}
}

func (s *source) reading() (phrases []string) {
	for _, f := range forms {
		switch {
		case !s.forms.has(f):
		case f.role == wallRole:
			phrases = append(phrases, "walls are the facts "+f.spelledOut())
		case f.role == sizeRole && f.weight == loose:
			phrases = append(phrases, "the size is taken from "+f.spelledOut())
		}
	}
	if s.formIn(wallRole) == nil && s.maze.Complete() {
		phrases = append(phrases, "there is no fact "+firstForm(s.vocabulary, wallRole).spelledOut()+", so every cell is open")
	}
	for _, f := range s.unread {
		if f != nil && s.formIn(f.role) == nil {
			phrases = append(phrases, "the "+f.functor()+" fact is not like "+f.spelledOut()+", so it was not read and no corner is assumed for it")
		}
	}
	return append(phrases, "cells are [row, column], counted from 1")
}
