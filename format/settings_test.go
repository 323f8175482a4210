package format_test

import (
	"fmt"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
)

func endpoints(m *maze.Maze) (out string) {
	for _, e := range append(m.Starts[:1:1], m.Exits...) {
		out += m.Coords.Label(e.Cell)
	}
	return out
}

func TestDirectives(t *testing.T) {
	for directive, want := range map[string]string{
		"% mazefmt: start=2,1 exit=1,3":             "[2, 1][1, 3]",
		"%% mazefmt:start = 2, 1  exit=[1, 3]":      "[2, 1][1, 3]",
		"/* mazefmt: exit=(1,3) exit=\"2,2\" */":    "[1, 1][1, 3][2, 2]",
		"% mazefmt: start=2,1\n% mazefmt: exit=1,3": "[2, 1][1, 3]",
		"% as mazefmt: start=2,1 would":             "[1, 1][2, 3]",
		"% mazefmt: strat=2,1":                      `did you mean "start"?`,
		"% mazefmt: start=2;1":                      "start must be a cell",
		"% mazefmt: start=99999999999,1":            "start must be a cell",
		"% mazefmt: start=":                         "start needs a value",
		"% mazefmt: start":                          "expected key=value",
		"% mazefmt: start=1,1 start=2,1":            "start is set twice",
		"% mazefmt: start=S":                        "only a drawn maze has markers",
		"% mazefmt: preset=socoban":                 `did you mean "sokoban"?`,
		"% mazefmt: order=up,down,left":             "each side once",
		"% mazefmt: doors=D:d,d:e":                  "two meanings",
		"% mazefmt: doors=D":                        "pair a door",
		"% mazefmt: sort=yes":                       "true or false",
		"% mazefmt: max-moves=0":                    "from 1 up",
	} {
		m := parse("a.pl", directive+"\n"+facts).Mazes[0]
		if got := fmt.Sprint(endpoints(m), m.Problems.Listed); !strings.Contains(got, want) || m.Complete() != strings.HasPrefix(want, "[") {
			t.Errorf("%s: got %s, want %s", directive, got, want)
		}
	}
}

func TestFlagsBeatDirectivesBeatConfiguration(t *testing.T) {
	var opts format.Options
	for _, err := range []error{opts.Config.Set("start", "1,3"), opts.Config.Set("exit", "2,1", "2,2"), opts.Flags.Set("start", "2,2")} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		text string
		opts format.Options
		want string
	}{
		{facts, format.Options{Config: opts.Config}, "[1, 3][2, 1][2, 2]"},
		{"% mazefmt: start=2,3\n" + facts, format.Options{Config: opts.Config}, "[2, 3][2, 1][2, 2]"},
		{"% mazefmt: start=2,3 exit=1,1\n" + facts, opts, "[2, 2][1, 1]"},
	} {
		if got := endpoints(format.Parse("a.pl", []byte(c.text), c.opts).Mazes[0]); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestAFlagThatNamesAMarkerIsRejectedInCode(t *testing.T) {
	var opts format.Options
	if err := opts.Flags.Set("start", "1"); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{facts, dict} {
		if format.Parse("", []byte(text), opts).Mazes[0].Complete() {
			t.Errorf("the flag passed unheeded in %q", text)
		}
	}
}

func TestDirectivesAreEditedInPlace(t *testing.T) {
	corner := maze.Cell{Row: 1}
	for _, c := range []struct {
		before string
		change maze.Change
		after  string
	}{
		{"", maze.SetStart{Cell: corner}, "% mazefmt: start=2,1\n"},
		{"% mazefmt: start=1,3 sort=true\n", maze.SetStart{Cell: corner}, "% mazefmt: start=2,1 sort=true\n"},
		{"% mazefmt: exit=1,3 exit=2,2\n", maze.SetExit{Cell: corner}, "% mazefmt: exit=2,1\n"},
		{"/* mazefmt: sort=true */\n", maze.IgnoreRule{Name: "stale-path"}, "/* mazefmt: sort=true ignore=stale-path */\n"},
		{"% mazefmt: ignore=syntax\n", maze.IgnoreRule{Name: "stale-path"}, "% mazefmt: ignore=syntax,stale-path\n"},
	} {
		if got := change(t, parse("a.pl", c.before+facts), c.change); got != c.after+facts {
			t.Errorf("got\n%swant\n%s", got, c.after+facts)
		}
	}
}
