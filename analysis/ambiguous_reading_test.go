package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
)

var twoReadings = []maze.Choice{
	{Summary: "hashes", Settings: []maze.Setting{{Key: "wall", Values: []string{"#"}}}},
	{Summary: "blanks", Settings: []maze.Setting{{Key: "wall", Values: []string{" "}}}},
	{Summary: "a distant third", Settings: []maze.Setting{{Key: "wall", Values: []string{"S"}}}},
}

// doubted returns a maze of one corridor, in doubt.
func doubted(directive, corridor string) *maze.Maze {
	wall := strings.Repeat("#", len(corridor)) + "\n"
	text := "; mazefmt: wall=# " + directive + "\n" + wall + corridor + "\n" + wall
	m := *format.Parse("a.maze", []byte(text), format.Options{}).Mazes[0]
	m.Doubt, m.Guess = "hashes or blanks", func() maze.Guess { return maze.Guess{Choices: twoReadings} }
	return &m
}

func TestDoubtReplacesVerdictsAndWeakensNone(t *testing.T) {
	const (
		sound, pocket, cut = "#S    E#", "#S  E# #", "#S  # E#"
		rule               = "ambiguous-reading"
		faults             = "warning disconnected-region, error unreachable-exit"
	)
	for _, c := range []struct{ corridor, directive, severity, want string }{
		{sound, "", "", "hint " + rule},
		{sound, "", "error", "error " + rule},
		{sound, "", "off", ""},
		{pocket, "", "", "warning " + rule},
		{pocket, "ignore=disconnected-region", "", "hint " + rule},
		{cut, "", "", "error " + rule},
		{cut, "", "hint", "error " + rule},
		{cut, "", "off", faults},
		{cut, "ignore=" + rule, "", faults},
		{cut, "strat=1", "", "error syntax, hint " + rule},
	} {
		severities := map[string]analysis.Severity{}
		if c.severity != "" {
			severities[rule], _ = analysis.ParseSeverity(c.severity)
		}
		var got []string
		for _, f := range analysis.New(doubted(c.directive, c.corridor)).Check(t.Context(), severities) {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Rule))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestDoubtAboutMarkersLeavesTheFaultsOfWalls(t *testing.T) {
	for corridor, want := range map[string]string{
		"#S  E# #": "hint ambiguous-reading, warning disconnected-region",
		"#S  # E#": "error ambiguous-reading, warning disconnected-region",
		"#S    E":  "hint ambiguous-reading",
	} {
		m := doubted("", corridor)
		m.Doubted = maze.DoubtedMarkers
		var got []string
		for _, f := range analysis.New(m).Check(t.Context(), nil) {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Rule))
			if f.Rule != "ambiguous-reading" && f.Fixes() != nil {
				t.Errorf("%s: %s offers to edit a grid in doubt", corridor, f.Rule)
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", corridor, got, want)
		}
	}
}

func TestDoubtOffersToPinEitherReading(t *testing.T) {
	f := check(t, doubted("", "#S  # E#"))[0]
	var got []maze.Change
	for _, fix := range f.Fixes() {
		got = append(got, fix.Change)
	}
	want := []maze.Change{maze.Pin{Settings: twoReadings[0].Settings}, maze.Pin{Settings: twoReadings[1].Settings}}
	if _, safe := f.SafeFix(); safe || !strings.HasPrefix(f.Message, "hashes or blanks") || !cmp.Equal(got, want) {
		t.Errorf("%q has the fixes %v", f.Message, got)
	}
}
