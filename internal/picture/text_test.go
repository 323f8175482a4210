package picture

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func read(t *testing.T, name, text string) *analysis.Analysis {
	t.Helper()
	mazes := format.Parse(name, []byte(text), format.Options{}).Mazes
	if len(mazes) != 1 {
		t.Fatalf("read %d mazes", len(mazes))
	}
	return analysis.New(mazes[0])
}

// between returns a maze that runs from the first open cell of a grid to the last.
func between(g maze.Grid) *analysis.Analysis {
	m := &maze.Maze{Grid: g}
	for c := range g.Open.All() {
		if m.Starts == nil {
			m.Starts, m.Exits = []maze.Endpoint{{Cell: c}}, make([]maze.Endpoint, 1)
		}
		m.Exits[0].Cell = c
	}
	return analysis.New(m)
}

const oneWayDict = `maze = {
    (1, 1): (False, True, False, False), (2, 1): (False, False, False, True), (3, 1): (False, False, False, False),
    (1, 2): (False, False, False, False), (2, 2): (False, True, True, False), (3, 2): (True, False, False, False),
}
`

func TestText(t *testing.T) {
	for _, test := range []struct {
		name, text string
		columns    int
		want       string
	}{
		{"pocket.maze", "#######\n#S  # #\n### ###\n#E    #\n#######\n", 80, `
██████████████
██S───╮ ██╱╱██
██████│ ██████
██E───╯     ██
██████████████

S start  E exit  ── shortest path  ╱ cut off
`},
		{"narrow.maze", "##########\n#S      E#\n##########\n", 16, `
██████████
█S──────E█
██████████

S start  E exit
── shortest path
`},
		{"keys.maze", "; mazefmt: doors=D:d\n#######\n#d SDE#\n#######\n", 80, `
██████████████
██d───S─D─E ██
██████████████

S start  E exit  d key  D door  ── shortest path
`},
		{"boxes.xsb", "#######\n#@$ .*#\n#######\n", 80, `
██████████████
██S •   ◦ ◉ ██
██████████████

S start  • box  ◦ target  ◉ box on a target
`},
		{"standing.xsb", "#######\n#+$$. #\n#######\n", 80, `
██████████████
██Ŝ • • ◦   ██
██████████████

Ŝ start on a target  • box  ◦ target
`},
		{"one-way.py", oneWayDict, 80, `
┏━━━━━━━┳━━━┓
┃ S─→─╮ ┃███┃
┣━━━┓ │ ┗━━━┫
┃███┃ ╰───E ┃
┗━━━┻━━━━━━━┛

S assumed start  E assumed exit  ── shortest path  → one-way wall
`},
		{"unknown.pl", "mazeSize(2, 4).\nbarrier(1, 3).\nbarrier(2, 3).\nbarrier(R, 2) :- R > 1.\n", 80, `
S   ██
    ██E

S assumed start  E assumed exit
The maze is not fully known, so no path, distance or region is shown.
`},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := NewText(read(t, test.name, test.text), test.columns).Terminal(Dark, NoColor)
			if diff := cmp.Diff(test.want[1:], string(got)); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestLegend(t *testing.T) {
	// The first key in the text is not that of the first door, and the last door's key is behind it.
	a := read(t, "keys.maze", "; mazefmt: doors=A:a,B:b,C:c\n###########\n#SbaABEC c#\n###########\n")
	shown := map[string]tile{}
	for _, example := range NewImage(a).scene().samples() {
		shown[example.meaning] = example.tiles[0]
	}
	if k, d := shown["key"], shown["door"]; k.mark != key || d.mark != door || k.kind != d.kind {
		t.Errorf("the key is %+v, and the door %+v", k, d)
	}
	if shown["not reachable"].ground != floor {
		t.Errorf("grey floor is not among %v", shown)
	}
}

var (
	colorCode    = regexp.MustCompile("\x1b\\[[0-9;]*m")
	trailingRoom = regexp.MustCompile(" +\n")
)

func TestColorsOnlyAddToTheText(t *testing.T) {
	text := NewText(read(t, "maze.py", oneWayDict), 80)
	want, _, _ := strings.Cut(string(text.Terminal(Dark, NoColor)), "\n\n")
	for colors, code := range map[Colors]string{Colors256: ";48;5;", TrueColor: ";48;2;"} {
		colored := string(text.Terminal(Dark, colors))
		got, _, _ := strings.Cut(trailingRoom.ReplaceAllString(colorCode.ReplaceAllString(colored, ""), "\n"), "\n\n")
		if got != want || !strings.Contains(colored, code) {
			t.Errorf("colors %d gave %q, want %q with %q codes", colors, colored, want, code)
		}
	}
}

func TestTextFitsAnyMaze(t *testing.T) {
	r := mazetest.Rand(1)
	for _, size := range [][2]int{{0, 0}, {0, 5}, {1, 1}, {5, 19}, {5, 20}, {5, 40}, {5, 41}, {5, 80}, {5, 81}, {251, 3}, {1, 30000}, {30000, 1}} {
		for _, g := range []maze.Grid{mazetest.Scatter(r, size[0], size[1], 0.2), mazetest.ScatterThin(r, size[0], size[1], 0.2, 0.1)} {
			text := NewText(between(g), 80)
			width, height := text.Size()
			if width > 80 || height > maxTextLines {
				t.Errorf("%v: the picture is %d by %d", size, width, height)
			}
			for _, line := range text.Lines(Light)[:height] {
				got := 0
				for _, run := range line {
					got += utf8.RuneCountInString(run.Text)
				}
				if got != width {
					t.Fatalf("%v: a line has %d characters, want %d", size, got, width)
				}
			}
		}
	}
}

func TestTextKeepsControlCharactersOut(t *testing.T) {
	a := between(mazetest.Scatter(mazetest.Rand(1), 1, 4, 0))
	a.Maze.Locks = []maze.Lock{{Door: '\x1b', Key: '\u009b', Keys: []maze.Cell{{Col: 1}}, Doors: []maze.Cell{{Col: 2}}}}
	got := string(NewText(a, 80).Terminal(Dark, NoColor))
	if !strings.HasPrefix(got, "S─k─D─E\n") || strings.ContainsFunc(strings.ReplaceAll(got, "\n", ""), unicode.IsControl) {
		t.Errorf("got %q", got)
	}
}
