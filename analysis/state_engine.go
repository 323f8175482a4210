package analysis

import (
	"cmp"
	"slices"

	"mazels/format/maze"
)

// A stateEngine serves every maze with doors or rules of movement, by a [stateSearch].
type stateEngine struct {
	a *Analysis

	flat     lazy[*graph]
	flooded  lazy[[]bool]
	exitSet  lazy[[]bool]
	forward  lazy[*arrivals]
	backward lazy[*stateSearch]
}

func (e *stateEngine) graph() *graph {
	return e.flat.get(func() *graph { return newGraph(e.a.Maze) })
}

// isExit says it of each cell, by index.
func (e *stateEngine) isExit() []bool {
	return e.exitSet.get(func() []bool {
		g := e.graph()
		is := make([]bool, len(g.cells))
		for _, exit := range e.a.exits() {
			is[g.index(exit)] = true
		}
		return is
	})
}

// mayReach returns, by index, the cells of [graph.flood].
func (e *stateEngine) mayReach() []bool {
	return e.flooded.get(func() []bool {
		start, _ := e.a.start()
		return e.graph().flood(e.graph().index(start))
	})
}

// searchFrom returns a search for a player who has just entered c.
func (e *stateEngine) searchFrom(c maze.Cell, have inventory) *stateSearch {
	g := e.graph()
	return g.newSearch(have|g.gain(g.index(c)), c)
}

// arrivals holds the best way from the start to each cell.
type arrivals struct {
	*stateSearch
	best []int32 // by cell, the number of the nearest state there; no cell has the index zero
}

func (e *stateEngine) arrivals() *arrivals {
	return e.forward.get(func() *arrivals {
		start, _ := e.a.start()
		x := &arrivals{e.searchFrom(start, 0), make([]int32, len(e.graph().cells))}
		left := 0
		for _, may := range e.mayReach() {
			if may {
				left++
			}
		}
		for number, ok := x.next(); ok && left > 0; number, ok = x.next() {
			if at := x.state(number).at; x.best[at] == 0 {
				x.best[at] = number
				left--
			}
			x.expand(number)
		}
		return x
	})
}

// fromExits is for a maze without doors, in which one search serves all cells.
func (e *stateEngine) fromExits() *stateSearch {
	return e.backward.get(func() *stateSearch {
		s := e.graph().newSearch(0, e.a.exits()...)
		s.backward = true
		for number, ok := s.next(); ok; number, ok = s.next() {
			s.expand(number)
		}
		return s
	})
}

func (e *stateEngine) reach(c maze.Cell) answer {
	at := e.graph().index(c)
	if floodIsExact := !e.a.hasLocks() || e.a.reversible(); floodIsExact || !e.mayReach()[at] {
		return answerOf(e.mayReach()[at])
	}
	x := e.arrivals()
	if x.best[at] == 0 && x.cutOff {
		return unknown
	}
	return answerOf(x.best[at] != 0)
}

func (e *stateEngine) solve(start maze.Cell) solution {
	if e.a.hasLocks() && !slices.ContainsFunc(e.a.exits(), func(exit maze.Cell) bool { return e.mayReach()[e.graph().index(exit)] }) {
		return solution{length: length{moves: Unreachable}}
	}
	return e.nearestExit(start, 0)
}

func (e *stateEngine) nearestExit(from maze.Cell, have inventory) solution {
	s, isExit := e.searchFrom(from, have), e.isExit()
	for number, ok := s.next(); ok; number, ok = s.next() {
		if isExit[s.state(number).at] {
			return solution{s.labels[number].length(), s.path(number)}
		}
		s.expand(number)
	}
	return solution{length: s.failure()}
}

// arrival returns the number of the nearest state at c, or zero.
func (e *stateEngine) arrival(c maze.Cell) int32 {
	if e.a.reach(c) == no {
		return 0
	}
	return e.arrivals().best[e.graph().index(c)]
}

func (e *stateEngine) fromStart(c maze.Cell) length {
	if number := e.arrival(c); number != 0 {
		return e.arrivals().labels[number].length()
	}
	if e.a.reach(c) == no {
		return length{moves: Unreachable}
	}
	return length{moves: NotComputed}
}

func (e *stateEngine) pathTo(c maze.Cell) []maze.Cell { return e.arrivals().path(e.arrival(c)) }

func (e *stateEngine) toExit(c maze.Cell) length {
	switch a := e.a; {
	case !a.Maze.Open.Has(c):
		return length{moves: Unreachable}
	case !a.hasLocks():
		return e.fromExits().labels[e.graph().index(c)].length()
	case !a.withoutDoors().ToExit(c).OK() || (a.reach(c) == yes && a.Moves() == Unreachable):
		return length{moves: Unreachable}
	case a.reach(c) == no:
		return e.nearestExit(c, 0).length
	case e.arrival(c) == 0:
		return length{moves: NotComputed}
	}
	return e.nearestExit(c, e.arrivals().state(e.arrival(c)).have).length
}

func (e *stateEngine) onShortestPath(c maze.Cell) bool {
	if e.a.hasLocks() {
		return slices.Contains(e.a.solve().path, c)
	}
	if e.arrival(c) == 0 {
		return false
	}
	start, _ := e.a.start()
	g, toExit := e.graph(), e.fromExits().labels
	from, to := e.arrivals().labels[e.arrival(c)], toExit[g.index(c)]
	return to.moves != 0 && from.weight+to.weight == toExit[g.index(start)].weight
}

func (e *stateEngine) ifOpened(wall maze.Place) length { return e.a.opened(wall).solve().length }

// traps finds all states that play can come to before it ends at an exit, then
// those from which an exit can still be reached, and last the steps that lead
// out of these. A teleport can always be taken back.
func (e *stateEngine) traps() ([]move, bool) {
	if e.a.reversible() {
		return nil, true
	}
	start, _ := e.a.start()
	s, isExit := e.searchFrom(start, 0), e.isExit()
	var wins []int32
	for number, ok := s.next(); ok; number, ok = s.next() {
		if isExit[s.state(number).at] {
			wins = append(wins, number)
		} else {
			s.expand(number)
		}
	}
	if s.cutOff {
		return nil, false
	}
	var steps []edge
	found, alive := map[[2]int32]bool{}, s.leadingTo(wins)
	for number, isAlive := range alive {
		from := s.state(int32(number))
		if !isAlive || isExit[from.at] {
			continue
		}
		steps = s.steps(steps[:0], from.at)
		for _, step := range steps {
			if have, ok := s.take(step, from.have); ok {
				if next, _ := s.find(state{step.to, have}); !alive[next] {
					found[[2]int32{from.at, step.to}] = true
				}
			}
		}
	}
	var traps []move
	for pair := range found {
		traps = append(traps, move{s.cell(pair[0]), s.cell(pair[1])})
	}
	slices.SortFunc(traps, func(a, b move) int {
		return cmp.Or(int(s.index(a.to)-s.index(b.to)), int(s.index(a.from)-s.index(b.from)))
	})
	return traps, true
}

// leadingTo says of each state of a finished search whether one of the goals can be reached from it.
func (s *stateSearch) leadingTo(goals []int32) []bool {
	leads, usedPads := make([]bool, len(s.labels)), map[state]bool{}
	for _, goal := range goals {
		leads[goal] = true
	}
	var steps []edge
	for stack := goals; len(stack) > 0; {
		to := s.state(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		steps = s.withTeleports(s.stepsInto(steps[:0], to.at), to, usedPads)
		for _, back := range steps {
			// What the cell adds was either held before the step, or gained by it.
			for _, had := range [2]inventory{to.have, to.have &^ s.gain(to.at)} {
				from, reached := s.find(state{back.to, had})
				if _, allowed := s.take(edge{to.at, back.corner, back.otherCorner}, had); reached && allowed && !leads[from] {
					leads[from], stack = true, append(stack, from)
				}
			}
		}
	}
	return leads
}
