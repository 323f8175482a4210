package analysis

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/maze"
)

var errDistanceUnknown = errors.New("an exit can be reached, but the distance was not computed: " + tooManyStates)

// A solution is a shortest way to the nearest exit.
type solution struct {
	length
	path []maze.Cell
}

func (a *Analysis) solve() solution {
	return a.solution.get(func() solution {
		start, ok := a.start()
		switch {
		case !a.Known():
			return solution{length: length{moves: NotComputed}}
		case !ok || len(a.exits()) == 0:
			return solution{length: length{moves: Unreachable}}
		}
		return a.engine.solve(start)
	})
}

// Moves returns the number of moves on the path of [Analysis.Solve].
func (a *Analysis) Moves() Distance { return a.solve().moves }

// Cost returns the cost of the path of [Analysis.Solve], or false if there is none.
func (a *Analysis) Cost() (float64, bool) { return a.solve().known() }

// Solve returns a shortest path from the start to the nearest exit, both
// included, or an error that tells the user why there is none. The shortest is
// the cheapest, and among those one with the fewest moves. The path is the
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
	case found.moves == NotComputed && a.reachExit() == yes:
		return nil, errDistanceUnknown
	case found.moves == NotComputed:
		return nil, errors.New("whether an exit can be reached is unknown: " + tooManyStates)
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
