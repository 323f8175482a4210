package report

import (
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/selection"
)

// unsure returns a file with a sound maze that is in doubt and a close call, and with one that was skipped.
func unsure() *check.File {
	guess := maze.Guess{Reasons: []string{"the rim", "the share"}, Choices: []maze.Choice{
		{Summary: "hashes", Score: 1.5, Settings: []maze.Setting{{Key: "wall", Values: []string{"#"}}}}, {Summary: "blanks", Score: 1},
	}}
	f := check.Parse(selection.File{Path: "f", Config: &config.Config{}}, []byte("; mazefmt: wall=#\n#######\n#S   E#\n#######\n"), format.Settings{})
	m := f.Mazes[0]
	m.Doubt, m.CloseCall, m.Guess = "hashes or blanks", true, func() maze.Guess { return guess }
	f.CloseCalls = []format.CloseCall{{Guess: guess}}
	return f
}

func TestEveryOutputShowsDoubt(t *testing.T) {
	f := unsure()
	summary := Summarize(f, nil)
	for text, parts := range map[string][]string{
		string(InfoText(f, false)):             {"hashes or blanks", "runner-up blanks (behind by 0.5)", "why       the rim\n            the share"},
		string(InfoJSON(f)):                    {`"doubt":"hashes or blanks"`, `"runner_up":"blanks","margin":0.5,"reasons":["the rim","the share"],"close_call":true`},
		string(SolutionJSON(f, f.Analyses[0])): {`"doubt":"hashes or blanks"`},
		summary.Line(selection.Tally{}):        {"1 maze with an ambiguous reading", "2 close calls"},
		strings.Join(Omissions(f, nil), "\n"):  {"f:1:1: this was not checked, but may be a maze (hashes)", "f: hashes or blanks", "f: " + nearlyNoMaze},
	} {
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q is missing from:\n%s", part, text)
			}
		}
	}
}

func TestOnlyStrictFailsOnDoubtAndCloseCalls(t *testing.T) {
	f := unsure()
	usual, strict := Summarize(f, f.Findings(t.Context())), Summarize(f, f.StrictFindings(t.Context()))
	if usual.Reaches(analysis.Warning) || strict.Findings[analysis.Warning] != 2 {
		t.Errorf("findings by severity: %v, and strictly %v", usual.Findings, strict.Findings)
	}
}
