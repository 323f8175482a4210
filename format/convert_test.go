package format_test

import (
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func convert(t *testing.T, m *maze.Maze, target string) (*maze.Maze, []string) {
	t.Helper()
	text, notes, err := format.Convert(m, target)
	if err != nil {
		t.Fatalf("%d×%d %s to %s: %v", m.Rows, m.Cols, m.Format, target, err)
	}
	f := mazetest.Conform(t, "", text)
	if edits, err := f.Format(); len(edits) > 0 || err != nil || f.Mazes[0].Format != target {
		t.Fatalf("not formatted %s (%v):\n%s", target, err, text)
	}
	return f.Mazes[0], notes
}

// withEndpoints marks two open cells. It also fills the open cells that have no
// passage, which a dict would take for solid.
func withEndpoints(seed int, g maze.Grid) (*maze.Maze, bool) {
	var cells []maze.Cell
	for c := range g.Open.All() {
		if slices.ContainsFunc(maze.Sides[:], func(s maze.Side) bool { return g.CanMove(c, s) || g.CanMove(c.Step(s), s.Opposite()) }) {
			cells = append(cells, c)
		} else {
			g.Open.Set(c, false)
		}
	}
	if len(cells) == 0 {
		return nil, false
	}
	order := mazetest.Rand(seed).Perm(len(cells))
	return &maze.Maze{Grid: g, Starts: []maze.Endpoint{{Cell: cells[order[0]]}}, Exits: []maze.Endpoint{{Cell: cells[order[1]]}}}, true
}

func TestBlocksSurviveEveryRoundTrip(t *testing.T) {
	for seed := range 60 {
		r := mazetest.Rand(seed)
		g := mazetest.Scatter(r, 1+r.IntN(9), 1+r.IntN(12), r.Float64()*0.6)
		if seed%3 == 0 {
			g = mazetest.Perfect(r, 5+2*r.IntN(4), 5+2*r.IntN(4))
		}
		original, ok := withEndpoints(seed, g)
		if !ok {
			continue
		}
		for _, home := range []string{"ascii", "prolog"} {
			for _, away := range format.ConvertTargets() {
				m, _ := convert(t, original, home)
				m, _ = convert(t, m, away)
				if m, notes := convert(t, m, home); !m.Equal(original) || notes != nil {
					t.Fatalf("seed %d: %s to %s and back differs (%q)", seed, home, away, notes)
				}
			}
		}
	}
}

func TestThinWallsSurviveOrExpand(t *testing.T) {
	for seed := range 60 {
		r := mazetest.Rand(seed)
		original, ok := withEndpoints(seed, mazetest.ScatterThin(r, 2+r.IntN(6), 2+r.IntN(8), 0.4, 0))
		if !ok {
			continue
		}
		m := original
		for _, target := range []string{"pydict", "thinwall", "pydict"} {
			if m, _ = convert(t, m, target); !m.Equal(original) {
				t.Fatalf("seed %d: differs as %s", seed, target)
			}
		}
		for _, target := range []string{"ascii", "prolog"} {
			blocks, notes := convert(t, m, target)
			scale, before, after := 1+len(notes), analysis.New(m), analysis.New(blocks)
			if blocks.Rows != scale*m.Rows+scale-1 || after.Regions().Count() != before.Regions().Count() ||
				after.Moves() != max(before.Moves()*analysis.Distance(scale), analysis.Unreachable) {
				t.Fatalf("seed %d: as %s it has %d rows and %d moves (%q)", seed, target, blocks.Rows, after.Moves(), notes)
			}
		}
	}
}

func TestConversionRefusesWhatItWouldDrop(t *testing.T) {
	oneWay := strings.Replace(dict, "(True, False", "(False, False", 1)
	for _, c := range []struct{ text, target, want string }{
		{oneWay, "ascii", "ascii can't express the one-way wall from (1, 1) to (2, 1)"},
		{oneWay, "thinwall", "one-way wall"},
		{"########\n#S  E# #\n########\n", "pydict", "can't express the open cell (2, 7)"},
		{"; mazefmt: doors=D:d\n#######\n#Sd DE#\n#######\n", "prolog", "door 'D'"},
		{"; mazefmt: items=$\n#######\n#S $ E#\n#######\n", "prolog", "items"},
		{"#######\n#S S E#\n#######\n", "prolog", "second start, at (2, 4)"},
		{"barrier(1, 2).\nmazeSize(2, 3)\n", "ascii", "not fully known"},
		{grid, "prolg", `did you mean "prolog"?`},
	} {
		if _, _, err := format.Convert(parse("a.maze", c.text).Mazes[0], c.target); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	original := parse("a.py", oneWay).Mazes[0]
	if m, _ := convert(t, original, "pydict"); !m.Equal(original) {
		t.Error("a dict lost its one-way wall")
	}
}

// A conversion must not turn a correct maze into one with warnings.
func TestCleanCasesStayClean(t *testing.T) {
	warnings := func(m *maze.Maze) []analysis.Finding {
		return slices.DeleteFunc(analysis.New(m).Check(t.Context(), nil), func(f analysis.Finding) bool { return f.Severity < analysis.Warning })
	}
	for _, c := range mazetest.AllCases(t) {
		for _, m := range format.Parse(c.Name, c.Data, format.Options{}).Mazes {
			for _, target := range format.ConvertTargets() {
				if len(warnings(m)) > 0 || len(m.Items) > 0 || len(m.Expect) > 0 || !m.Movement.Plain() {
					continue
				}
				if out, _ := convert(t, m, target); len(warnings(out)) > 0 {
					t.Errorf("%s as %s: %v", c.Name, target, warnings(out))
				}
			}
		}
	}
}
