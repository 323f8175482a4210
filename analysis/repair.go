package analysis

import (
	"slices"

	"mazels/format/maze"
)

// adviceBudget is the most cells that a maze may have for its messages to name
// a repair. The search for one visits every cell, walls too, and costs many
// times what the rules do. A fix is asked for and has no budget.
const adviceBudget = 1 << 18

func (a *Analysis) affordsAdvice() bool { return a.Maze.Rows*a.Maze.Cols <= adviceBudget }

// repairs is the result of one 0-1 search, in which passing a wall costs one
// and every other move nothing. It knows, for every cell, the fewest walls
// whose opening lets the source reach it.
type repairs struct {
	maze       *maze.Maze
	undirected bool      // a one-way passage counts as open both ways
	shut       maze.Bits // doors that can't be passed
	arrivals   []maze.Side
}

// The arrival at a cell that needs no wall opened. [maze.Whole] is that at a
// cell which no opening reaches.
const arrivedFree = maze.Down + 1

func (r *repairs) index(c maze.Cell) int32 { return int32(c.Row*r.maze.Cols + c.Col) }

func (r *repairs) search(source maze.Cell) *repairs {
	r.arrivals = make([]maze.Side, r.maze.Rows*r.maze.Cols)
	type entry struct {
		index int32
		by    maze.Side
	}
	// free holds the cells reached for the present number of walls, and costly those that take one more.
	free, costly := []entry{{r.index(source), arrivedFree}}, []entry(nil)
	for walls := 0; len(free) > 0; walls++ {
		for len(free) > 0 {
			e := free[0]
			if free = free[1:]; r.arrivals[e.index] != maze.Whole {
				continue
			}
			if r.arrivals[e.index] = e.by; walls == 0 {
				r.arrivals[e.index] = arrivedFree
			}
			c := maze.Cell{Row: int(e.index) / r.maze.Cols, Col: int(e.index) % r.maze.Cols}
			for _, side := range maze.Sides {
				switch to := c.Step(side); {
				case !r.maze.Contains(to) || r.arrivals[r.index(to)] != maze.Whole || !r.mayEnter(to):
				case r.passes(c, side):
					free = append(free, entry{r.index(to), side})
				default:
					costly = append(costly, entry{r.index(to), side})
				}
			}
		}
		free, costly = costly, nil
	}
	return r
}

func (r *repairs) mayEnter(c maze.Cell) bool {
	if r.maze.Open.Has(c) {
		return !r.shut.Has(c)
	}
	return !r.maze.Outside.Has(c) && !isOuterWall(r.maze, maze.Place{Cell: c})
}

func (r *repairs) passes(c maze.Cell, side maze.Side) bool {
	if !r.maze.Thin() {
		return r.maze.Open.Has(c.Step(side))
	}
	return r.maze.CanMove(c, side) || (r.undirected && r.maze.CanMove(c.Step(side), side.Opposite()))
}

// walls returns the fewest walls to open to reach c, the nearest to c first,
// or nil if no opening would do.
func (r *repairs) walls(c maze.Cell) []maze.Place {
	var walls []maze.Place
	for by := r.arrivals[r.index(c)]; by != arrivedFree && by != maze.Whole; by = r.arrivals[r.index(c)] {
		from := c.Step(by.Opposite())
		switch {
		case r.passes(from, by):
		case r.maze.Thin():
			walls = append(walls, maze.Place{Cell: from, Side: by})
		default:
			walls = append(walls, maze.Place{Cell: c})
		}
		c = from
	}
	return walls
}

// isOuterWall reports whether opening the wall at p would open the maze to the outside.
func isOuterWall(m *maze.Maze, p maze.Place) bool {
	outside := func(c maze.Cell) bool { return !m.Contains(c) || m.Outside.Has(c) }
	if m.Thin() {
		return outside(p.Cell) || outside(p.Step(p.Side))
	}
	for _, side := range maze.Sides {
		if next := p.Step(side); m.Outside.Has(next) || (m.Bordered && outside(next)) {
			return true
		}
	}
	return false
}

// reachingRepairs searches from the start, which must be open, as a player moves.
func (a *Analysis) reachingRepairs() *repairs {
	return a.reaching.get(func() *repairs {
		r := &repairs{maze: a.Maze}
		if a.hasLocks() {
			r.shut = a.keyAccess().shut
		}
		start, _ := a.start()
		return r.search(start)
	})
}

// wallsToJoin returns the fewest walls whose opening joins a region to the main one.
func (a *Analysis) wallsToJoin(region int) []maze.Place {
	regions := a.Regions()
	return a.joining.get(func() *repairs {
		if _, ok := a.start(); ok && !a.hasLocks() && !a.hasOneWay() {
			return a.reachingRepairs()
		}
		return (&repairs{maze: a.Maze, undirected: true}).search(regions.first(regions.Main()))
	}).walls(regions.first(region))
}

// wallsToReach returns the fewest walls whose opening lets the start reach c.
// With doors that is a hard problem, so it takes the better of going around
// the shut doors and opening the way to one key.
func (a *Analysis) wallsToReach(c maze.Cell) []maze.Place {
	best := a.reachingRepairs().walls(c)
	for _, key := range a.repairsOfKeys() {
		if walls := key.wallsToReach(c); walls != nil && (best == nil || len(walls) < len(best)) {
			best = walls
		}
	}
	return best
}

// A keyRepair is the maze after opening the way to a key.
type keyRepair struct {
	opened []maze.Place
	after  *Analysis
}

func (k keyRepair) wallsToReach(c maze.Cell) []maze.Place {
	if k.after.reaches(c) {
		return k.opened
	}
	if more := k.after.reachingRepairs().walls(c); more != nil {
		return slices.Concat(more, k.opened)
	}
	return nil
}

func (a *Analysis) repairsOfKeys() []keyRepair {
	if !a.hasLocks() {
		return nil
	}
	return a.keyRepairs.get(func() (found []keyRepair) {
		for _, lock := range a.keyAccess().locks {
			var best []maze.Place
			for _, key := range lock.Keys[:min(len(lock.Keys), maze.MaxListed)] {
				if walls := a.reachingRepairs().walls(key); walls != nil && (best == nil || len(walls) < len(best)) {
					best = walls
				}
			}
			if best != nil {
				found = append(found, keyRepair{best, a.opened(best...)})
			}
		}
		return found
	})
}

// opened returns the analysis of the maze with some walls opened.
func (a *Analysis) opened(walls ...maze.Place) *Analysis {
	return a.variant(func(m *maze.Maze) { m.Grid = m.With(maze.SetWalls{Places: walls, Open: true}) })
}
