package infer

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// This file chooses among the starts and exits that a program gives beside its grid.

// An End is a cell that a program names, as in start = (1, 1).
type End struct {
	// Cells has the likelier order of its two numbers, and the other.
	Cells      [2]maze.Cell
	OrderShown bool
	Span       maze.Span
	// Tentative says that it may be something else, so it counts only if it is open.
	Tentative bool
	// Telling says that it is seldom anything else, so on a wall it puts the reading in doubt.
	Telling bool
	// InPixels says that the cell is worked out from the size of a tile.
	InPixels bool
}

// Ends are a start and an exit in one order of their numbers. Either may be nil.
type Ends struct {
	Of    [2]*End
	order int
}

// Cell returns the start for 0, and the exit for 1.
func (e Ends) Cell(i int) maze.Cell { return e.Of[i].Cells[e.order] }

func (e Ends) count(test func(end *End, c maze.Cell) bool) (n int) {
	for i, end := range e.Of {
		n += int(is(end != nil && test(end, e.Cell(i))))
	}
	return n
}

func (e Ends) equal(o Ends) bool {
	for i, end := range e.Of {
		if (end == nil) != (o.Of[i] == nil) || (end != nil && e.Cell(i) != o.Cell(i)) {
			return false
		}
	}
	return true
}

// proposeEnds returns the ends in the order that puts more of them on open cells.
// Where the program seems to put one on a wall, either it or this reading of it is
// wrong, and both ways are returned.
func (w *walling) proposeEnds() []Ends {
	if w.ctx.Code == nil || w.Lattice != nil {
		return nil
	}
	likelier, crossed := w.endsInOrder(0), w.endsInOrder(1)
	isShown := func(end *End, _ maze.Cell) bool { return end.OrderShown }
	// A tentative end may be something else, so it does not outweigh what the program shows.
	speaks := func(end *End, c maze.Cell) bool { return w.IsOpen(c) && (!end.Tentative || !end.OrderShown) }
	best := likelier
	if crossed.count(speaks) > likelier.count(speaks) {
		if likelier.count(isShown) > 0 && likelier.count(speaks) > 0 {
			return []Ends{likelier, crossed}
		}
		best = crossed
	}
	if blocked := w.withBlocked(best); !blocked.equal(best) && !w.ctx.Pinned {
		return []Ends{blocked, best}
	}
	return []Ends{best}
}

// withBlocked adds the telling ends that were left out for being on a wall. In the
// corner of an outer wall, (0, 0) only holds the place of a start that is looked up later.
func (w *walling) withBlocked(e Ends) Ends {
	for i, list := range [2][]End{w.ctx.Code.Starts, w.ctx.Code.Exits} {
		if len(list) == 0 || !list[0].Telling || e.Of[i] != nil {
			continue
		}
		c := list[0].Cells[e.order]
		isPlaceholder := c == maze.Cell{} && w.rim > 0.7
		mayBeCrossed := !list[0].OrderShown && w.IsOpen(list[0].Cells[1-e.order])
		if w.isOnGrid(c) && !w.IsOpen(c) && !mayBeCrossed && !isPlaceholder {
			e.Of[i] = &list[0]
		}
	}
	return e
}

// endsInOrder takes the ends that are named so if they fit the grid, and else the first open ones.
func (w *walling) endsInOrder(order int) Ends {
	e, lists := Ends{order: order}, [2][]End{w.ctx.Code.Starts, w.ctx.Code.Exits}
	for i, list := range lists {
		if len(list) > 0 && !list[0].Tentative {
			e.Of[i] = &list[0]
		}
	}
	if !w.fits(e) {
		e.Of = [2]*End{}
	}
	for i, list := range lists {
		serves := func(end End) bool {
			c := end.Cells[order]
			return end.Tentative && w.IsOpen(c) && (e.Of[1-i] == nil || c != e.Cell(1-i))
		}
		if first := slices.IndexFunc(list, serves); e.Of[i] == nil && first >= 0 {
			e.Of[i] = &list[first]
		}
	}
	return e
}

// fits reports whether one of the ends is open, and none is off the grid. A little off, one is a slip, unless
// both may count from 1. Further off, they may be pixels.
func (w *walling) fits(e Ends) bool {
	const mostSlip = 3
	isOpenFromOne := func(_ *End, c maze.Cell) bool { return w.IsOpen(maze.Cell{Row: c.Row - 1, Col: c.Col - 1}) }
	hasBoth, mayCountFromOne := e.Of[0] != nil && e.Of[1] != nil, e.count(isOpenFromOne) == 2
	slack := 0
	if hasBoth && !mayCountFromOne {
		slack = mostSlip
	}
	isOff := func(_ *End, c maze.Cell) bool {
		return uint(c.Row) >= uint(w.Tiles.Rows+slack) || uint(c.Col) >= uint(w.Tiles.Cols+slack)
	}
	return e.count(isOff) == 0 && e.count(func(_ *End, c maze.Cell) bool { return w.IsOpen(c) }) > 0
}

func (w *walling) isOnGrid(c maze.Cell) bool {
	return uint(c.Row) < uint(w.Tiles.Rows) && uint(c.Col) < uint(w.Tiles.Cols)
}

// IsOpen reports whether a cell is on the grid, and no wall.
func (w *walling) IsOpen(c maze.Cell) bool {
	return w.isOnGrid(c) && !grid.Has(w.legend.Wall, w.Tiles.At(c))
}

func (w *walling) hasBothEnds() bool {
	return slices.ContainsFunc(w.ends, func(e Ends) bool { return e.count(func(_ *End, c maze.Cell) bool { return w.IsOpen(c) }) == 2 })
}

// completesEnds reports whether a lone marker is the exit to a start beside the grid.
func (w *walling) completesEnds(m markers) bool {
	isLoneExit := m.starts == 0 && m.exits > 0 && w.meaning(m.exit) != legend.NamedStart
	return isLoneExit && len(w.ends) > 0 && w.ends[0].Of[0] != nil && w.ends[0].Of[1] == nil
}

// startsElsewhere reports whether the marker for the start is not where the program has its start.
func (r *Reading) startsElsewhere() bool {
	return r.starts > 0 && len(r.ends) > 0 && r.ends[r.variant].Of[0] != nil && r.ends[r.variant].Cell(0) != r.Census.First(r.start)
}

// EndsBeside returns the program's ends that count: a setting goes before them, and
// so does a marker, unless that is only a guess and the end is named so.
func (r *Reading) EndsBeside() Ends {
	if len(r.ends) == 0 || r.Layout != grid.Plain {
		return Ends{}
	}
	e, g := r.ends[r.variant], r.Legend()
	isPlaced := [2]bool{r.ctx.StartPlaced, r.ctx.ExitPlaced}
	isMarked, isGuess := [2]bool{g.Start != "", g.Exit != ""}, [2]bool{g.StartAssumed, g.ExitAssumed}
	for i, end := range e.Of {
		if end != nil && (isPlaced[i] || (isMarked[i] && (!isGuess[i] || end.Tentative))) {
			e.Of[i] = nil
		}
	}
	return e
}

// HasOtherEnds reports whether another reading differs only in the ends beside the grid.
func (r *Reading) HasOtherEnds() bool {
	if len(r.ends) < 2 {
		return false
	}
	other := *r
	other.variant = 1 - r.variant
	return !r.EndsBeside().equal(other.EndsBeside())
}

// endsOpen is 1 if the ends beside the grid are open. It is less if one is not, or in the less likely order.
func endsOpen(r *Reading) (share float64) {
	for _, e := range r.ends {
		open := e.count(func(_ *End, c maze.Cell) bool { return r.IsOpen(c) })
		given := int(is(len(r.ctx.Code.Starts) > 0) + is(len(r.ctx.Code.Exits) > 0))
		share = max(share, ratio(open, given)/float64(1+e.order))
	}
	return share
}

// startsOnCharacter reports whether the program's start is a blank of the drawing.
// It then walks from character to character, even between thin walls.
func (r *Reading) startsOnCharacter() bool {
	if r.ctx.Code == nil || len(r.ctx.Code.Starts) == 0 {
		return false
	}
	start := r.ctx.Code.Starts[0].Cells[0]
	return r.isOnGrid(start) && grid.IsBlank(r.Tiles.At(start))
}
