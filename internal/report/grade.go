package report

import (
	"fmt"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/spell"
	"mazels/verify"
)

// lengthJSON measures a maze's shortest path. Both are nil if it has none that is known.
type lengthJSON struct {
	Moves *int     `json:"moves"`
	Cost  *float64 `json:"cost"`
}

func lengthOf(a *analysis.Analysis) lengthJSON {
	if cost, ok := a.Cost(); ok {
		return lengthJSON{known(a.Moves()), &cost}
	}
	return lengthJSON{}
}

// describeLength names the cost only where it can differ from the moves.
func describeLength(a *analysis.Analysis, moves int, cost float64) string {
	if a.Maze.Movement.Weighted() {
		return spell.Count(moves, "move") + " at a cost of " + analysis.FormatCost(cost)
	}
	return spell.Count(moves, "move")
}

// describeBest words the length of a maze's shortest path, or why it has none.
func describeBest(a *analysis.Analysis) string {
	cost, ok := a.Cost()
	switch {
	case ok:
		return describeLength(a, int(a.Moves()), cost)
	case a.Moves() == analysis.NotComputed:
		return "not known"
	}
	return "no path"
}

// GradeText returns the lines that tell an answer's grade.
func GradeText(answer string, a *analysis.Analysis, r verify.Result, passed bool, color Color) []byte {
	verdict, words := color.paint(red, "fail"), r.Reason
	if passed {
		verdict = color.paint(green, "pass")
	}
	switch reached := "reaches the exit in " + describeLength(a, r.Moves, r.Cost); {
	case r.Shortest:
		words = reached + ", which is the best"
	case r.Reached:
		words = reached + "; the best is " + describeBest(a)
	case r.Step > 0:
		words = fmt.Sprintf("step %d: %s", r.Step, words)
	}
	if a.Moves() == analysis.Unreachable {
		words += "; the maze has no solution"
	}
	out := fmt.Appendf(nil, "%s: %s: %s\n", Escape(Name(answer)), verdict, Escape(words))
	if r.Note != "" {
		out = fmt.Appendf(out, "  %s\n", r.Note)
	}
	if m := a.Maze; m.Starts[0].Assumed || m.Exits[0].Assumed {
		out = fmt.Appendf(out, "  start %s; exit %s\n", Escape(describeEndpoints(m, "start", m.Starts[:1])), Escape(describeEndpoints(m, "exit", m.Exits)))
	}
	return out
}

// GradeJSON returns the element for an answer's grade, for [NewArray].
func GradeJSON(f *check.File, answer string, a *analysis.Analysis, r verify.Result, passed bool) []byte {
	best := lengthOf(a)
	return appendElement(nil, struct {
		File      string   `json:"file"`
		Maze      int      `json:"maze"`
		Answer    string   `json:"answer"`
		Form      *string  `json:"form"`
		Passed    bool     `json:"passed"`
		Reached   bool     `json:"reached"`
		Shortest  bool     `json:"shortest"`
		Moves     int      `json:"moves"`
		Cost      float64  `json:"cost"`
		BestMoves *int     `json:"best_moves"`
		BestCost  *float64 `json:"best_cost"`
		At        [2]int   `json:"at"`
		Step      *int     `json:"step"`
		Reason    *string  `json:"reason"`
		Note      *string  `json:"note"`
	}{
		Name(f.Source.Path), a.Maze.Number, Name(answer), orNull(r.Form), passed, r.Reached, r.Shortest, r.Moves, r.Cost,
		best.Moves, best.Cost, a.Maze.Coords.Pair(r.At), orNull(r.Step), orNull(r.Reason), orNull(r.Note),
	})
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
