package compare

import (
	"fmt"
	"math/bits"

	"mazels/format/maze"
)

// A Difference says what turns one maze into another. Of mazes that differ in
// size, only the walls of their common upper-left part are compared.
type Difference struct {
	// Before and After are the mazes as they were compared. If one had thin
	// walls and the other blocks of another size, both are as [mazels/format.Blocks] gives them.
	Before, After *maze.Maze
	// Coords name the cells. They are the second maze's, unless only that was turned into blocks.
	Coords         maze.Coords
	Opened, Closed []maze.Place // a thin wall is a right or lower side, except on the border
	Moves          []Move
	Settings       []string // the rules of movement that were switched, as in "wrap=true"
}

// A Move says where the things of one kind have gone. Without From they are
// new, and without To they are gone.
type Move struct {
	Kind     string // such as "start", "box" or "key 'd'"
	From, To []maze.Cell
}

// Resized reports whether the mazes differ in size, other than by their scale.
func (d *Difference) Resized() bool { return !sameSize(d.Before, d.After) }

// Same reports whether there is no difference.
func (d *Difference) Same() bool {
	return !d.Resized() && len(d.Opened)+len(d.Closed)+len(d.Moves)+len(d.Settings) == 0
}

// Diff compares two mazes. It fails only if one would be too large in blocks.
func Diff(before, after *maze.Maze) (*Difference, error) {
	a, b, err := align(before, after)
	if err != nil {
		return nil, err
	}
	d := &Difference{Before: a.Maze, After: b.Maze, Coords: after.Coords}
	if b.doubled() && !a.doubled() {
		d.Coords = before.Coords
	}
	d.compareCells()
	if a.Thin() || b.Thin() {
		d.compareSides()
	}
	anyItem := ""
	if len(a.Items) == 1 && len(b.Items) == 1 {
		anyItem = b.Items[0].Name
	}
	d.Moves = append(moves(comparedEndpoints(a, b)), moves(a.contents(anyItem), b.contents(anyItem))...)
	for i, on := range b.switches() {
		if on != a.switches()[i] {
			d.Settings = append(d.Settings, fmt.Sprintf("%s=%t", switchNames[i], on))
		}
	}
	return d, nil
}

func sameSize(a, b *maze.Maze) bool { return a.Rows == b.Rows && a.Cols == b.Cols }

func align(before, after *maze.Maze) (a, b plan, err error) {
	if sameSize(before, after) {
		return asItIs(before), asItIs(after), nil
	}
	if a, err = inBlocks(before); err != nil {
		return a, b, err
	}
	if b, err = inBlocks(after); err != nil {
		return a, b, err
	}
	if before.Thin() && after.Thin() && !sameSize(a.Maze, b.Maze) {
		return asItIs(before), asItIs(after), nil
	}
	return a, b, nil
}

func comparedEndpoints(a, b plan) (before, after []thing) {
	before, after = a.endpoints(), b.endpoints()
	if a.doubled() != b.doubled() {
		before, after = a.endpointsPastGaps(), b.endpointsPastGaps()
	}
	// One format may assume endpoints where another has none.
	if (len(before) == 0 && !b.hasMarkedEndpoint()) || (len(after) == 0 && !a.hasMarkedEndpoint()) {
		return nil, nil
	}
	return before, after
}

func (d *Difference) add(p maze.Place, open bool) {
	if open {
		d.Opened = append(d.Opened, p)
	} else {
		d.Closed = append(d.Closed, p)
	}
}

func (d *Difference) compareCells() {
	a, b := d.Before, d.After
	for row := range min(a.Rows, b.Rows) {
		was, is := a.Open.Row(row), b.Open.Row(row)
		for i := range min(len(was), len(is)) {
			for differ := was[i] ^ is[i]; differ != 0; differ &= differ - 1 {
				if c := (maze.Cell{Row: row, Col: i<<6 + bits.TrailingZeros64(differ)}); c.Col < min(a.Cols, b.Cols) {
					d.add(maze.Place{Cell: c}, b.Open.Has(c))
				}
			}
		}
	}
}

// compareSides leaves out the sides of a cell that has itself been opened or closed.
func (d *Difference) compareSides() {
	a, b := d.Before, d.After
	changed := func(c maze.Cell) bool { return a.Contains(c) && b.Contains(c) && a.Open.Has(c) != b.Open.Has(c) }
	for row := range min(a.Rows, b.Rows) {
		for col := range min(a.Cols, b.Cols) {
			for _, side := range maze.Sides {
				p := maze.Place{Cell: maze.Cell{Row: row, Col: col}, Side: side}
				next := p.Step(side)
				seenFromNext := (side == maze.Left || side == maze.Up) && a.Contains(next)
				if !seenFromNext && isPassage(a, p) != isPassage(b, p) && !changed(p.Cell) && !changed(next) {
					d.add(p, isPassage(b, p))
				}
			}
		}
	}
}

// isPassage reports whether a side is open in at least one direction.
func isPassage(m *maze.Maze, p maze.Place) bool {
	if !m.Thin() {
		return m.CanMove(p.Cell, p.Side)
	}
	return !m.IsWall(p) || !m.IsWall(p.Facing())
}

func moves(before, after []thing) (list []Move) {
	index := map[string]int{}
	moveOf := func(t thing) *Move {
		if _, ok := index[t.name()]; !ok {
			index[t.name()], list = len(list), append(list, Move{Kind: t.name()})
		}
		return &list[index[t.name()]]
	}
	for _, t := range without(before, after) {
		move := moveOf(t)
		move.From = append(move.From, t.at)
	}
	for _, t := range without(after, before) {
		move := moveOf(t)
		move.To = append(move.To, t.at)
	}
	return list
}

func without(things, others []thing) (rest []thing) {
	skip := make(map[thing]bool, len(others))
	for _, t := range others {
		skip[t] = true
	}
	for _, t := range things {
		if !skip[t] {
			rest, skip[t] = append(rest, t), true
		}
	}
	return rest
}
