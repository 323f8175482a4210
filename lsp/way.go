package lsp

import (
	"fmt"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// A way is the length of a shortest path, as hover, hints and summaries put it.
type way struct {
	analysis.Distance
	cost     float64
	weighted bool // the cost says more than the moves
}

func solution(a *analysis.Analysis) way {
	cost, _ := a.Cost()
	return way{a.Moves(), cost, a.Maze.Movement.Weighted()}
}

func fromStart(a *analysis.Analysis, c maze.Cell) way {
	cost, _ := a.CostFromStart(c)
	return way{a.FromStart(c), cost, a.Maze.Movement.Weighted()}
}

func toExit(a *analysis.Analysis, c maze.Cell) way {
	cost, _ := a.CostToExit(c)
	return way{a.ToExit(c), cost, a.Maze.Movement.Weighted()}
}

// String returns "6 moves" or "6 moves (cost 9)".
func (w way) String() string {
	moves := spell.Count(int(w.Distance), "move")
	if w.weighted {
		return moves + " (cost " + analysis.FormatCost(w.cost) + ")"
	}
	return moves
}

func (w way) describe(direction string) string {
	switch w.Distance {
	case analysis.Unreachable:
		return "no way " + direction
	case analysis.NotComputed:
		return "distance " + direction + " not computed: too many states to search"
	}
	return w.String() + " " + direction
}

// saving compares w with a shorter way.
func (w way) saving(shorter way) string {
	if w.weighted {
		return fmt.Sprintf("lower the cost from %s to %s", analysis.FormatCost(w.cost), analysis.FormatCost(shorter.cost))
	}
	return fmt.Sprintf("save %s: %d instead of %d", spell.Count(int(w.Distance-shorter.Distance), "move"), shorter.Distance, w.Distance)
}
