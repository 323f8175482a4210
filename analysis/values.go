package analysis

import "mazels/format/maze"

// Value returns the figure with a name from [mazels/expect.Figures], or false
// if the maze does not have it or it is not known. It computes only what that
// figure needs. As an [mazels/expect.Values] it evaluates an expression:
//
//	condition.Holds(a.Value)
func (a *Analysis) Value(name string) (float64, bool) {
	m := a.Maze
	switch name {
	case "rows":
		return float64(m.Rows), true
	case "columns":
		return float64(m.Cols), true
	case "open":
		return float64(m.Open.Count()), true
	}
	if !a.Known() {
		return 0, false
	}
	switch name {
	case "gaps":
		return float64(len(m.Gaps)), true
	case "regions":
		return float64(a.Regions().Count()), true
	case "connected":
		return truth(a.Regions().Count() <= 1), true
	case "solvable":
		solvable := a.solvable()
		return truth(solvable == yes), solvable != unknown
	case "cost":
		return a.Cost()
	case "moves":
		return float64(a.Moves()), a.Moves().OK()
	case "turns":
		return float64(countTurns(m, a.solve().path)), a.Moves().OK()
	case "farthest_moves":
		return float64(a.Figures().FarthestMoves), a.Figures().FarthestMoves.OK()
	case "dead_ends":
		return float64(a.Figures().DeadEnds), true
	case "junctions":
		return float64(a.Figures().Junctions), true
	case "loops":
		return float64(a.Figures().Loops), true
	case "perfect":
		return truth(a.Figures().Perfect), true
	}
	return 0, false
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// solvable says whether the start reaches every item and, if there are exits,
// one of them. That is unknown of a maze with nothing to reach, and of one with
// boxes to push unless one is stuck.
func (a *Analysis) solvable() answer {
	m := a.Maze
	if len(m.Starts) == 0 || len(m.Exits)+len(m.Items) == 0 {
		return unknown
	}
	worst := answerOf(len(a.stuckBoxes()) == 0)
	if len(m.Exits) > 0 {
		worst = min(worst, a.reachExit())
	}
	for _, items := range m.Items {
		if items.Settled {
			continue
		}
		if items.Role != maze.Collected {
			worst = min(worst, unknown)
		}
		for c := range items.Cells.All() {
			worst = min(worst, a.reach(c))
		}
	}
	return worst
}
