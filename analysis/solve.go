package analysis

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/maze"
)

var errTooManyKeys = errors.New("an exit can be reached, but the distance was not computed: there are too many combinations of keys to search")

// A solution is the outcome of a search from one cell to the nearest goal.
type solution struct {
	moves Distance
	path  []maze.Cell
}

// solve keeps two bits per cell where a field would keep a distance, and stops
// at the first exit.
func (a *Analysis) solve() solution {
	return a.solution.get(func() solution {
		start, ok := a.start()
		exits := a.exits()
		switch {
		case !a.Known():
			return solution{moves: NotComputed}
		case !ok || len(exits) == 0 || (a.hasLocks() && !slices.ContainsFunc(exits, a.reaches)):
			return solution{moves: Unreachable}
		case a.hasLocks():
			return newKeyedMaze(a.Maze).shortest(start, 0, exits)
		}
		b := newBoard(&a.Maze.Grid)
		for _, exit := range exits {
			b.cells[b.index(exit)] |= isGoal
		}
		exit, moves := b.flood([]maze.Cell{start}, nil)
		if !moves.OK() {
			return solution{moves: moves}
		}
		return solution{moves, b.trace(exit, moves)}
	})
}

// Moves returns the distance from the start to the nearest exit.
func (a *Analysis) Moves() Distance { return a.solve().moves }

// Solve returns a shortest path from the start to the nearest exit, both
// included, or an error that tells the user why there is none. The path is the
// same on every run, and the caller must not change it.
func (a *Analysis) Solve() ([]maze.Cell, error) {
	m, found := a.Maze, a.solve()
	if found.moves.OK() {
		return found.path, nil
	}
	start, hasStart := m.Start()
	switch {
	case !a.Known():
		return nil, fmt.Errorf("the maze is not fully known: %s", a.whyUnknown())
	case !hasStart || len(m.Exits) == 0:
		return nil, errors.New(missingEndpoints(m))
	case !m.Open.Has(start.Cell):
		return nil, errors.New(blockedMessage(m, "start", start))
	case len(a.exits()) == 0:
		return nil, errors.New(blockedMessage(m, "exit", m.Exits[0]))
	case found.moves == NotComputed:
		return nil, errTooManyKeys
	}
	exit := m.Exits[slices.IndexFunc(m.Exits, func(e maze.Endpoint) bool { return m.Open.Has(e.Cell) })]
	return nil, errors.New(a.unreachableMessage("exit", exit.Cell) + assumptions(m, start, exit))
}

func (a *Analysis) whyUnknown() string {
	for _, p := range a.Maze.Problems.Listed {
		if p.Kind == maze.Syntax || p.Kind == maze.NotStatic || p.Kind == maze.TooLarge {
			return p.Message
		}
	}
	return "its directive ignores a rule that does not exist"
}
