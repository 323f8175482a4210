package analysis

import (
	"slices"

	"mazels/format/maze"
)

// An Opening is what opening one wall would do.
type Opening struct {
	Moves  Distance // from the start to the nearest exit, afterwards
	Joined int      // cells that the main region would gain from other regions
	Outer  bool     // the wall is part of the outer wall
}

// IfOpened returns what opening the wall at p would do.
func (a *Analysis) IfOpened(p maze.Place) Opening {
	m := a.Maze
	if !a.Known() || !m.IsWall(p) || m.Thin() == (p.Side == maze.Whole) {
		return Opening{Moves: a.Moves()}
	}
	// The cells that the opening would link, and the moves from one to another.
	ends, across := []maze.Cell{p.Cell, p.Step(p.Side)}, Distance(1)
	if !m.Thin() {
		ends, across = nil, 2
		for _, side := range maze.Sides {
			ends = append(ends, p.Step(side))
		}
	}
	opening := Opening{Joined: a.joinedBy(ends), Outer: isOuterWall(m, p)}
	if a.hasLocks() || slices.ContainsFunc(slices.Concat(m.Starts, m.Exits), func(e maze.Endpoint) bool { return !m.Open.Has(e.Cell) }) {
		opening.Moves = a.opened(p).Moves()
		return opening
	}
	opening.Moves = a.Moves()
	for _, in := range ends {
		for _, out := range ends {
			from, to := a.FromStart(in), a.ToExit(out)
			if from.OK() && to.OK() && (!opening.Moves.OK() || from+across+to < opening.Moves) {
				opening.Moves = from + across + to
			}
		}
	}
	return opening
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
