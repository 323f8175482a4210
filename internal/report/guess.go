package report

import (
	"fmt"
	"math"

	"mazels/format/maze"
)

// guessJSON says why a reading won.
type guessJSON struct {
	Winner    string   `json:"winner"`
	RunnerUp  string   `json:"runner_up"`
	Margin    float64  `json:"margin"`
	Reasons   []string `json:"reasons"`
	CloseCall bool     `json:"close_call"`
}

// explainGuess returns nil if the syntax or the settings leave one reading.
func explainGuess(m *maze.Maze) *guessJSON {
	if m.Guess == nil {
		return nil
	}
	guess := m.Guess()
	margin, ok := guess.Margin()
	if !ok || math.IsInf(margin, 0) {
		return nil
	}
	return &guessJSON{
		Winner: guess.Choices[0].Summary, RunnerUp: guess.Choices[1].Summary, Margin: math.Round(10*margin) / 10,
		Reasons: append([]string{}, guess.Reasons...), CloseCall: m.CloseCall,
	}
}

// rows continue those of [InfoRows].
func (g *guessJSON) rows() [][2]string {
	if g == nil {
		return nil
	}
	rows := [][2]string{{"runner-up", fmt.Sprintf("%s (behind by %.1f)", g.RunnerUp, g.Margin)}}
	if g.CloseCall {
		rows = append(rows, [2]string{"", nearlyNoMaze})
	}
	return append(rows, labelled("why", g.Reasons)...)
}

// nearlyNoMaze is what is said of a maze that was a close call.
const nearlyNoMaze = "it is nearly as likely that this is no maze; the setting format says that it is one"
