package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// Insert returns the edits that put a row above or below a cell of m, or a
// column to its left or right. The walls and passages of the cell's own row or
// column go on in the new one, and the border stays closed. Coordinates and
// sizes in the text follow. Like [File.Change], it reads the result back.
func (f *File) Insert(m *maze.Maze, beside maze.Place) ([]maze.Edit, error) {
	return f.splice(m, func() (*splice.Plan, error) { return splice.Insert(m, beside) })
}

// DeleteRow is the opposite of [File.Insert]. Markers and items go with the
// row, and an endpoint that is given by numbers moves to the next one.
func (f *File) DeleteRow(m *maze.Maze, row int) ([]maze.Edit, error) {
	return f.splice(m, func() (*splice.Plan, error) { return splice.Delete(m, false, row) })
}

// DeleteColumn is [File.DeleteRow] for a column.
func (f *File) DeleteColumn(m *maze.Maze, col int) ([]maze.Edit, error) {
	return f.splice(m, func() (*splice.Plan, error) { return splice.Delete(m, true, col) })
}

func (f *File) splice(m *maze.Maze, makePlan func() (*splice.Plan, error)) ([]maze.Edit, error) {
	if err := checkDrawable(m); err != nil {
		return nil, err
	}
	if m.EndsInDoubt() {
		return nil, fmt.Errorf("the program's start or exit might not move with its cell: %s", m.Doubt)
	}
	source, ok := m.Source.(splice.Source)
	if !ok {
		return nil, fmt.Errorf("rows and columns can't be changed in %s", m.Format)
	}
	plan, err := makePlan()
	if err != nil {
		return nil, err
	}
	edits, err := source.Splice(plan)
	if err != nil {
		return nil, err
	}
	for _, e := range slices.Concat(m.Starts, m.Exits) {
		if !slices.ContainsFunc(edits, func(done maze.Edit) bool { return done.Start < e.Span.End && e.Span.Start < done.End }) {
			edits = append(edits, f.renumber(plan, m.Coords, e)...)
		}
	}
	after, err := f.readBackOne(m, edits)
	if err != nil {
		return nil, err
	}
	if err := checkSplice(plan, m, after.Mazes[m.Number-1]); err != nil {
		return nil, err
	}
	return edits, nil
}

var lastPair = reader.Lazy(`(-?\d+)[^\d-]+(-?\d+)\D*$`)

// renumber keeps an endpoint such as "exit=2,6" on its cell.
func (f *File) renumber(plan *splice.Plan, coords maze.Coords, e maze.Endpoint) []maze.Edit {
	match := lastPair().FindSubmatchIndex(f.Text[e.Span.Start:e.Span.End])
	if match == nil {
		return nil
	}
	var pair [2]splice.Number
	for i := range pair {
		span := maze.Span{Start: e.Span.Start + match[2*i+2], End: e.Span.Start + match[2*i+3]}
		value, _ := strconv.Atoi(string(f.Text[span.Start:span.End])) // one that overflows names no cell
		pair[i] = splice.Number{Value: value, Span: span}
	}
	edits, _ := plan.Renumber(pair, coords, e.Cell)
	return edits
}

func checkSplice(plan *splice.Plan, before, after *maze.Maze) error {
	switch {
	case !after.Complete() || !after.SameWalls(&plan.Want) || after.Coords != before.Coords:
		return errOtherWalls
	case (before.Bordered && !after.Bordered) || len(after.Gaps) > len(before.Gaps):
		return errors.New("that would open the outer wall")
	case after.Problems.Total(maze.SizeMismatch) > before.Problems.Total(maze.SizeMismatch):
		return errors.New("the header could not follow the new size")
	}
	kept := map[maze.Cell]bool{}
	for _, e := range slices.Concat(after.Starts, after.Exits) {
		kept[e.Cell] = true
	}
	for _, e := range slices.Concat(before.Starts, before.Exits) {
		isGiven := !e.Assumed || !e.Span.Empty() // as by end = (N - 1, N - 1), unlike a corner or a gap
		if isGiven && !plan.Drops(e.Cell) && !kept[plan.Move(e.Cell)] {
			return fmt.Errorf("the endpoint %s, which comes from %s, would not move with its cell", before.Coords.Label(e.Cell), e.Origin)
		}
	}
	return nil
}

var errOtherWalls = errors.New("the result would read as a maze with other walls")

// checkDrawable fails unless every cell of m is known for sure.
func checkDrawable(m *maze.Maze) error {
	if !m.Complete() {
		return errors.New("the maze can't be changed until all of it can be read")
	}
	return checkDoubt(m, maze.SetWalls{})
}

// readBackOne is [File.readBack] for edits that must leave all mazes but m as they are.
func (f *File) readBackOne(m *maze.Maze, edits []maze.Edit) (*File, error) {
	before, after, err := f.readBack(edits)
	if err != nil {
		return nil, err
	}
	for i, old := range before.Mazes {
		if old.Number != m.Number && !old.Equal(after.Mazes[i]) {
			return nil, fmt.Errorf("maze %d would change too", old.Number)
		}
	}
	return after, nil
}
