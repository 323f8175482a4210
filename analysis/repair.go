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
	firstPads  map[rune]maze.Cell // of each set, the pad by which the search came to the others
}

// The arrivals that are no step. [maze.Whole] is that at a cell which no opening reaches.
const (
	arrivedFree = maze.Down + 1 + iota // no wall need be opened
	arrivedByPad
)

func (r *repairs) index(c maze.Cell) int32 { return int32(c.Row*r.maze.Cols + c.Col) }

// A step enters a cell, given by its index, by a move toward a side.
type step struct {
	index int32
	by    maze.Side
}

// A frontier holds the steps that open one more wall. Those against a one-way
// passage go first, since that wall is more likely the author's slip.
type frontier struct{ halfOpen, closed []step }

func (r *repairs) search(sources ...maze.Cell) *repairs {
	r.arrivals, r.firstPads = make([]maze.Side, r.maze.Rows*r.maze.Cols), map[rune]maze.Cell{}
	var first []step
	for _, source := range sources {
		first = append(first, step{r.index(source), arrivedFree})
	}
	var next frontier
	r.spread(first, true, &next)
	for len(next.halfOpen)+len(next.closed) > 0 {
		now := next
		next = frontier{}
		r.spread(now.halfOpen, false, &next)
		r.spread(now.closed, false, &next)
	}
	return r
}

// spread takes the steps and every free move after them, and adds the walls it meets to next.
func (r *repairs) spread(steps []step, fromSource bool, next *frontier) {
	for ; len(steps) > 0; steps = steps[1:] {
		at := steps[0].index
		if r.arrivals[at] != maze.Whole {
			continue
		}
		if r.arrivals[at] = steps[0].by; fromSource {
			r.arrivals[at] = arrivedFree
		}
		c := maze.Cell{Row: int(at) / r.maze.Cols, Col: int(at) % r.maze.Cols}
		steps = r.teleport(steps, c)
		arrow, isArrow := r.maze.Movement.ArrowAt(c)
		for _, side := range maze.Sides {
			switch to := r.maze.Beside(c, side); {
			case isArrow && side != arrow.Side && !r.undirected:
			case !r.maze.Contains(to) || r.arrivals[r.index(to)] != maze.Whole || !r.mayEnter(to):
			case r.passes(c, side):
				steps = append(steps, step{r.index(to), side})
			case r.maze.Thin() && to != c.Step(side): // the outer wall stays
			case r.maze.Thin() && r.maze.CanMove(to, side.Opposite()):
				next.halfOpen = append(next.halfOpen, step{r.index(to), side})
			default:
				next.closed = append(next.closed, step{r.index(to), side})
			}
		}
	}
}

// teleport adds the moves to the other pads, if c is the first of its set to be reached.
func (r *repairs) teleport(steps []step, c maze.Cell) []step {
	pads, isPad := r.maze.Movement.PadsAt(c)
	if !isPad {
		return steps
	}
	if _, used := r.firstPads[pads.Tile]; !used {
		r.firstPads[pads.Tile] = c
		for _, pad := range openCells(r.maze, pads.Cells) {
			steps = append(steps, step{r.index(pad), arrivedByPad})
		}
	}
	return steps
}

func (r *repairs) mayEnter(c maze.Cell) bool {
	if r.maze.Open.Has(c) {
		return !r.shut.Has(c)
	}
	return !r.maze.Outside.Has(c) && !isOuterWall(r.maze, maze.Place{Cell: c})
}

func (r *repairs) passes(c maze.Cell, side maze.Side) bool {
	if !r.maze.Thin() {
		return r.maze.Open.Has(r.maze.Beside(c, side))
	}
	return r.maze.Passes(c, side) || (r.undirected && r.maze.CanMove(c.Step(side), side.Opposite()))
}

// walls returns the fewest walls to open to reach c, the nearest to c first,
// or nil if no opening would do.
func (r *repairs) walls(c maze.Cell) []maze.Place {
	var walls []maze.Place
	for by := r.arrivals[r.index(c)]; by != arrivedFree && by != maze.Whole; by = r.arrivals[r.index(c)] {
		if by == arrivedByPad {
			pads, _ := r.maze.Movement.PadsAt(c)
			c = r.firstPads[pads.Tile]
			continue
		}
		from := r.maze.Beside(c, by.Opposite())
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
		start, _ := a.start()
		sources := []maze.Cell{start}
		if !a.reversible() && !a.Maze.Movement.Plain() {
			// Only the engine knows where these rules let the player go.
			for c := range a.Maze.Open.All() {
				if a.reach(c) == yes {
					sources = append(sources, c)
				}
			}
		}
		return (&repairs{maze: a.Maze, shut: a.shutDoors()}).search(sources...)
	})
}

// shutDoors returns the doors that a repair can't count on. Where moves can't be
// taken back that is all of them: the key may be spent, or lie on another way.
func (a *Analysis) shutDoors() (shut maze.Bits) {
	if a.hasLocks() {
		shut = maze.NewBits(a.Maze.Rows, a.Maze.Cols)
	}
	for _, lock := range a.Maze.Locks {
		opens := a.reversible() && a.reachesKey(lock)
		for _, door := range lock.Doors {
			shut.Set(door, !opens)
		}
	}
	return shut
}

func (a *Analysis) reachesKey(lock maze.Lock) bool {
	return slices.ContainsFunc(lock.Keys, func(key maze.Cell) bool { return a.reach(key) == yes })
}

// wallsToJoin returns the fewest walls whose opening joins a region to the main one.
func (a *Analysis) wallsToJoin(region int) []maze.Place {
	regions := a.Regions()
	return a.joining.get(func() *repairs {
		if _, ok := a.start(); ok && a.reachesWholeRegion() {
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
	if k.after.reach(c) == yes {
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
		for _, lock := range a.Maze.Locks {
			if a.reversible() && a.reachesKey(lock) {
				continue // another key would open nothing more
			}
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
