package report

import (
	"fmt"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// mostShown is how many findings of one kind the text output shows for a maze.
const mostShown = 5

// fold returns the findings to show and, by their index, how many more of its kind each stands for.
func fold(findings []check.Finding) (shown []check.Finding, folded map[int]int) {
	type rule struct {
		maze *maze.Maze
		name string
	}
	// The severity counts, so that no error hides behind warnings.
	type kind struct {
		rule
		severity analysis.Severity
	}
	ofRule, ofKind, lastShown := map[rule]int{}, map[kind]int{}, map[kind]int{}
	folded = map[int]int{}
	for _, f := range findings {
		k := kind{rule{f.Maze, f.Rule}, f.Severity}
		ofRule[k.rule]++
		ofKind[k]++
		if statesTotal := ofRule[k.rule] > maze.MaxListed; ofKind[k] <= mostShown || statesTotal {
			lastShown[k], shown = len(shown), append(shown, f)
		} else {
			folded[lastShown[k]]++
		}
	}
	return shown, folded
}

func appendFolded(out []byte, f *located, count int) []byte {
	line := fmt.Sprintf("%s: and %s of %s in this maze; --output concise lists them", Escape(f.path), spell.Count(count, "more finding"), f.Rule)
	return fmt.Appendf(out, "\n%s\n", f.color.paint(faint, line))
}
