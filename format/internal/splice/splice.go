// Package splice says what a maze becomes when a row or a column, a line for
// short, is inserted or deleted. Each reader turns that [Plan] into edits of
// its own syntax.
//
// A new line stretches the one beside it, so walls and passages go on and
// nothing is cut off or joined:
//
//	#######     #######
//	#S  # #  ▶  #S  # #
//	### #E#     #   # #
//	            ### #E#
package splice

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/maze"
)

// A Source is a [maze.Source] that can insert and delete lines.
type Source interface {
	// Splice returns the edits for the cells and the size. It may leave out
	// the endpoints that have a [maze.Endpoint.Span].
	Splice(*Plan) ([]maze.Edit, error)
}

// A Plan is one insertion or deletion.
type Plan struct {
	Columns bool // the lines are columns
	Line    int  // the one that is stretched or deleted
	Deletes bool
	After   bool // the new line follows Line
	Want    maze.Grid
}

// Insert plans a new line on one side of a cell. The outer wall is no line to
// stretch, so there the new one goes just inside it.
func Insert(m *maze.Maze, beside maze.Place) (*Plan, error) {
	if beside.Side == maze.Whole || !m.Contains(beside.Cell) {
		return nil, errors.New("a new row or column goes on one side of a cell of the maze")
	}
	p := &Plan{Columns: beside.Side == maze.Left || beside.Side == maze.Right, After: beside.Side == maze.Right || beside.Side == maze.Down}
	p.Line = p.Index(beside.Cell)
	count, _ := p.Size(&m.Grid)
	switch walled := hasOuterBlocks(m); {
	case walled && p.Line == 0:
		p.Line, p.After = 1, false
	case walled && p.Line == count-1:
		p.Line, p.After = count-2, true
	case m.Thin() && !m.Contains(beside.Step(beside.Side)) && p.hasGap(m):
		p.After = !p.After // the way in or out stays at the edge, or in its corner
	}
	if err := p.moveCells(m); err != nil {
		return nil, err
	}
	p.stretch(m)
	return p, nil
}

// Delete plans to remove a row or a column.
func Delete(m *maze.Maze, columns bool, line int) (*Plan, error) {
	p := &Plan{Columns: columns, Line: line, Deletes: true}
	if count, _ := p.Size(&m.Grid); line < 0 || line >= count || count == 1 {
		return nil, fmt.Errorf("the maze has no such %s to spare", p.Noun())
	}
	if err := p.moveCells(m); err != nil {
		return nil, err
	}
	if m.Thin() {
		p.joinWalls(m)
	} else if hasOuterBlocks(m) && openOnRim(&p.Want) > openOnRim(&m.Grid) {
		return nil, fmt.Errorf("this %s is the outer wall", p.Noun())
	}
	return p, nil
}

// Noun returns "row" or "column".
func (p *Plan) Noun() string {
	if p.Columns {
		return "column"
	}
	return "row"
}

// Size returns how many lines a grid has, and how long they are.
func (p *Plan) Size(g *maze.Grid) (count, length int) {
	if p.Columns {
		return g.Cols, g.Rows
	}
	return g.Rows, g.Cols
}

// Index returns the line that a cell is in.
func (p *Plan) Index(c maze.Cell) int {
	if p.Columns {
		return c.Col
	}
	return c.Row
}

// Cell returns the i-th cell of a line.
func (p *Plan) Cell(line, i int) maze.Cell {
	if p.Columns {
		return maze.Cell{Row: i, Col: line}
	}
	return maze.Cell{Row: line, Col: i}
}

// NewLine returns the index of the inserted line in Want.
func (p *Plan) NewLine() int {
	if p.After {
		return p.Line + 1
	}
	return p.Line
}

// Growth returns the change in the number of lines.
func (p *Plan) Growth() int {
	if p.Deletes {
		return -1
	}
	return 1
}

// Drops reports whether a cell is in the deleted line.
func (p *Plan) Drops(c maze.Cell) bool { return p.Deletes && p.Index(c) == p.Line }

// Move returns where a cell is afterwards. One that is dropped gives a
// neighbour, which is open if it can be.
func (p *Plan) Move(c maze.Cell) maze.Cell {
	back, forth := p.sides()
	count, _ := p.Size(&p.Want)
	switch i := p.Index(c); {
	case p.Deletes && (i > p.Line || i == count):
		return c.Step(back)
	case p.Drops(c) && !p.Want.Open.Has(c) && p.Want.Open.Has(c.Step(back)):
		return c.Step(back)
	case !p.Deletes && i >= p.NewLine():
		return c.Step(forth)
	}
	return c
}

// Copy returns the new cell that stretches a cell of Line.
func (p *Plan) Copy(c maze.Cell) maze.Cell {
	if _, forth := p.sides(); p.After {
		return c.Step(forth)
	}
	return c
}

// Across returns the cell that the new line parts from a cell of Line.
func (p *Plan) Across(c maze.Cell) maze.Cell { return c.Step(p.outward()) }

// sides returns those that face the line before and the line after.
func (p *Plan) sides() (back, forth maze.Side) {
	if p.Columns {
		return maze.Left, maze.Right
	}
	return maze.Up, maze.Down
}

// outward returns the side of Line on which the new line goes.
func (p *Plan) outward() maze.Side {
	back, forth := p.sides()
	if p.After {
		return forth
	}
	return back
}

func (p *Plan) hasGap(m *maze.Maze) bool {
	return slices.ContainsFunc(slices.Concat(m.Gaps...), func(gap maze.Place) bool { return p.Index(gap.Cell) == p.Line })
}

// moveCells makes Want, with the cells that stay. A new line is left solid.
func (p *Plan) moveCells(m *maze.Maze) (err error) {
	count, length := p.Size(&m.Grid)
	size := p.Cell(count+p.Growth(), length)
	if p.Want, err = maze.NewGrid(size.Row, size.Col, m.Thin()); err != nil {
		return err
	}
	p.Want.Outside = maze.NewBits(size.Row, size.Col)
	move := func(from, to maze.Bits) {
		for c := range from.All() {
			if !p.Drops(c) {
				to.Set(p.Move(c), true)
			}
		}
	}
	move(m.Open, p.Want.Open)
	move(m.Outside, p.Want.Outside)
	for i := 0; m.Thin() && i < len(maze.Sides); i++ {
		move(m.Side(maze.Sides[i]), p.Want.Side(maze.Sides[i]))
	}
	return nil
}

// stretch fills the new line.
func (p *Plan) stretch(m *maze.Maze) {
	_, length := p.Size(&m.Grid)
	walled, out := hasOuterBlocks(m), p.outward()
	for i := range length {
		c := p.Cell(p.Line, i)
		added := p.Copy(c)
		// Floor beside a gap in the outer wall would widen it, and beside a door be a way round.
		isNarrow := (walled && (i == 0 || i == length-1)) || isLockedDoor(m, c)
		p.Want.Outside.Set(added, m.Outside.Has(c))
		if !m.Open.Has(c) || (isNarrow && !m.Open.Has(p.Across(c))) {
			continue
		}
		p.Want.Open.Set(added, true)
		if !m.Thin() {
			continue
		}
		for _, side := range maze.Sides {
			wouldWidenGap := side != out && !m.Contains(c.Step(side))
			p.Want.Side(side).Set(added, m.Side(side).Has(c) && !wouldWidenGap)
		}
		p.Want.Side(out.Opposite()).Set(added, true)
		p.Want.Side(out).Set(p.Move(c), true)
	}
}

// joinWalls makes one wall of the two that the deleted line lay between. It is
// open only where both were, so the border stays closed.
func (p *Plan) joinWalls(m *maze.Maze) {
	back, forth := p.sides()
	_, length := p.Size(&m.Grid)
	for i := range length {
		c := p.Cell(p.Line, i)
		for _, side := range [2]maze.Side{back, forth} {
			if from := c.Step(side.Opposite()); m.Contains(from) && !m.Side(side).Has(c) {
				p.Want.Side(side).Set(p.Move(from), false)
			}
		}
	}
}

func isLockedDoor(m *maze.Maze, c maze.Cell) bool {
	return slices.ContainsFunc(m.Locks, func(l maze.Lock) bool { return slices.Contains(l.Doors, c) })
}

// hasOuterBlocks also holds for facts that list a wall all round, with a way in and out.
func hasOuterBlocks(m *maze.Maze) bool {
	return !m.Thin() && min(m.Rows, m.Cols) > 2 && (m.Bordered || openOnRim(&m.Grid) <= 2)
}

func openOnRim(g *maze.Grid) (count int) {
	for row := range g.Rows {
		step := max(g.Cols-1, 1)
		if row == 0 || row == g.Rows-1 {
			step = 1
		}
		for col := 0; col < g.Cols; col += step {
			if g.Open.Has(maze.Cell{Row: row, Col: col}) {
				count++
			}
		}
	}
	return count
}
