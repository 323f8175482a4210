package analysis

import (
	"slices"

	"mazels/format/maze"
)

// An Opening is what opening one wall would do.
type Opening struct {
	Moves  Distance // from the start to the nearest exit, afterwards
	Cost   float64  // of those moves, if they are OK
	Joined int      // cells that the main region would gain from other regions
	Outer  bool     // the wall is part of the outer wall
}

// IfOpened returns what opening the wall at p would do.
func (a *Analysis) IfOpened(p maze.Place) Opening {
	m := a.Maze
	if !a.Known() || !m.IsWall(p) || m.Thin() == (p.Side == maze.Whole) {
		return Opening{Moves: a.Moves(), Cost: a.solve().cost}
	}
	opening := Opening{Joined: a.joinedBy(endsOf(m, p)), Outer: isOuterWall(m, p)}
	after := a.engine.ifOpened(p)
	opening.Moves, opening.Cost = after.moves, after.cost
	return opening
}

// endsOf returns the cells that opening a wall would link.
func endsOf(m *maze.Maze, wall maze.Place) (ends []maze.Cell) {
	if m.Thin() {
		beyond := m.Beside(wall.Cell, wall.Side)
		if beyond != wall.Step(wall.Side) && m.IsWall(maze.Place{Cell: beyond, Side: wall.Side.Opposite()}) {
			return nil // the opposite edge has a wall of its own
		}
		return []maze.Cell{wall.Cell, beyond}
	}
	for _, side := range maze.Sides {
		ends = append(ends, m.Beside(wall.Cell, side))
	}
	return ends
}

func (a *Analysis) joinedBy(ends []maze.Cell) (cells int) {
	regions := a.Regions()
	var linked []int
	for _, end := range ends {
		if region, ok := regions.Of(end); ok && !slices.Contains(linked, region) {
			linked = append(linked, region)
		}
	}
	if !slices.Contains(linked, regions.Main()) {
		return 0
	}
	for _, region := range linked {
		if region != regions.Main() {
			cells += regions.Size(region)
		}
	}
	return cells
}
