package analysis

import (
	"errors"
	"iter"

	"mazels/analysis/search"
	"mazels/format/maze"
)

// The shortest way through doors depends on the keys held, so it is a search
// over pairs of a cell and a set of keys. Those can number 2^keys per cell.
const (
	maxStates = 1 << 20
	maxLocks  = 64
)

// A keySet has bit i set when it opens lock i.
type keySet uint64

type keyedState struct {
	row, col int32
	keys     keySet
}

func (s keyedState) cell() maze.Cell { return maze.Cell{Row: int(s.row), Col: int(s.col)} }

// A keyedMaze is a maze with doors as a graph of states.
type keyedMaze struct {
	maze         *maze.Maze
	needs, gives map[maze.Cell]keySet
}

func newKeyedMaze(m *maze.Maze) keyedMaze {
	k := keyedMaze{m, map[maze.Cell]keySet{}, map[maze.Cell]keySet{}}
	for i, lock := range m.Locks {
		for _, door := range lock.Doors {
			k.needs[door] |= 1 << i
		}
		for _, key := range lock.Keys {
			k.gives[key] |= 1 << i
		}
	}
	return k
}

func (k keyedMaze) enter(c maze.Cell, keys keySet) keyedState {
	return keyedState{int32(c.Row), int32(c.Col), keys | k.gives[c]}
}

func (k keyedMaze) next(s keyedState) iter.Seq[keyedState] {
	return func(yield func(keyedState) bool) {
		for _, side := range maze.Sides {
			to := s.cell().Step(side)
			if k.maze.CanMove(s.cell(), side) && k.needs[to]&^s.keys == 0 && !yield(k.enter(to, s.keys)) {
				return
			}
		}
	}
}

func (k keyedMaze) shortest(from maze.Cell, keys keySet, goals []maze.Cell) solution {
	if len(k.maze.Locks) > maxLocks {
		return solution{moves: NotComputed}
	}
	isGoal := maze.NewBits(k.maze.Rows, k.maze.Cols)
	for _, goal := range goals {
		isGoal.Set(goal, true)
	}
	states, err := search.Shortest(k.enter(from, keys), k.next, func(s keyedState) bool { return isGoal.Has(s.cell()) }, maxStates)
	if errors.Is(err, search.ErrLimit) {
		return solution{moves: NotComputed}
	} else if err != nil {
		return solution{moves: Unreachable}
	}
	path := make([]maze.Cell, len(states))
	for i, s := range states {
		path[i] = s.cell()
	}
	return solution{Distance(len(path) - 1), path}
}

// An arrival is the soonest that the start reaches a cell.
type arrival struct {
	moves Distance
	keys  keySet
}

// arrivals returns the first arrival at each cell, as far as the bound allows.
func (a *Analysis) arrivals() map[maze.Cell]arrival {
	return a.keyed.get(func() map[maze.Cell]arrival {
		first := map[maze.Cell]arrival{}
		start, ok := a.start()
		if !ok || len(a.Maze.Locks) > maxLocks {
			return first
		}
		k, budget, open := newKeyedMaze(a.Maze), maxStates, a.Maze.Open.Count()
		for state, moves := range search.Distances(k.enter(start, 0), k.next) {
			if _, seen := first[state.cell()]; !seen {
				first[state.cell()] = arrival{Distance(moves), state.keys}
			}
			if budget--; budget == 0 || len(first) == open {
				break
			}
		}
		return first
	})
}

func (a *Analysis) keyedFromStart(c maze.Cell) Distance {
	if !a.reaches(c) {
		return Unreachable
	}
	if first, ok := a.arrivals()[c]; ok {
		return first.moves
	}
	return NotComputed
}

func (a *Analysis) keyedToExit(c maze.Cell) Distance {
	switch {
	case !a.exitField().at(c).OK() || (a.reaches(c) && a.Moves() == Unreachable):
		return Unreachable
	case a.keyedFromStart(c) == NotComputed:
		return NotComputed
	}
	return newKeyedMaze(a.Maze).shortest(c, a.arrivals()[c].keys, a.exits()).moves
}
