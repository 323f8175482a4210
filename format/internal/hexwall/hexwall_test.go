package hexwall_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// One corridor winds from the upper left to the lower right.
const (
	rows   = "D553\n9556\nC557\n"
	listed = rows + "\n0,0\n0,2\n"
	solved = listed + "EEESWWWS\n"
)

// summary gives the endpoints, the moves and the findings of a file's maze.
func summary(f *format.File) string {
	if len(f.Mazes) == 0 || f.Mazes[0].Format != "hexwall" {
		return "no maze"
	}
	m := f.Mazes[0]
	a := analysis.New(m)
	var words []string
	for _, e := range append(m.Starts, m.Exits...) {
		words = append(words, m.Coords.Label(e.Cell))
	}
	if a.Moves().OK() {
		words = append(words, fmt.Sprint(a.Moves()))
	}
	for _, finding := range a.Check(context.Background(), nil) {
		words = append(words, finding.Rule+"@"+string(f.Text[finding.Span.Start:finding.Span.End]))
	}
	return strings.Join(words, " ")
}

var readCases = []struct{ name, text, want string }{
	{"a.txt", rows, "(0, 0) (3, 2) 11"},
	{"a.txt", strings.ToLower(rows), "(0, 0) (3, 2) 11"},
	{"a.txt", solved, "(0, 0) (0, 2) 8"},
	{"a.txt", rows + "(0, 0)\n(1, 0)\nE", "(0, 0) (1, 0) 1"},
	{"a.txt", rows + "\nFrom: ['1', '0']\nTo: ['3', '1']\nnot solved yet\n", "(1, 0) (3, 1) 3"},
	{"a.txt", "\nD553\n\n9556\nC557\n", "(0, 0) (3, 2) 11"},
	{"a.txt", "D53F\n956F\nC557\n", "(0, 0) (3, 2) 9"},
	{"a.maze", "D7\n", "(0, 0) (1, 0) 1"},
	{"a.txt", "B\nA\nE\n\n0,0\n0,2\nSS\n", "(0, 0) (0, 2) 2"},
	{"a.txt", "FFFFF\nF953F\nFC56F\nFFFFF\n\n1,1\n3,2\n", "(1, 1) (3, 2) 3"},
	{"a.txt", "5553\n9556\nC557\n", "(0, 0) (3, 2) 11"},
	{"a.maze", "; level 1\n# made on a Monday\n" + rows, "(0, 0) (3, 2) 11"},
	{"a.txt", "; mazefmt: start=3,0\n" + rows, "(3, 0) (3, 2) 8"},
	{"a.txt", rows + "\nseed 42\nsize 4,3\nexit: 0,0\nentry: 2,0 # by the gate\nw, w\n", "(2, 0) (0, 0) 2"},
	{"a.txt", listed + "EEES\nWWWS\n", "(0, 0) (0, 2) 8"},

	{"a.txt", listed + "EEESWWWSEW\n", "(0, 0) (0, 2) 8 stale-path@EEESWWWSEW"},
	{"a.txt", listed + "EEESWxWWS\n", "(0, 0) (0, 2) 8 stale-path@EEESWxWWS"},
	{"a.txt", listed + "SS\n", "(0, 0) (0, 2) 8 stale-path@SS"},
	{"a.txt", rows + "\n0,0\n4,2\n", "(0, 0) (4, 2) blocked-endpoint@4,2"},
	{"a.txt", "D153\n9556\nC557\n", "(0, 0) (3, 2) 7 wall-mismatch@1"},
	{"a.txt", "D453\n9556\nC557\n", "(0, 0) (3, 2) 11 open-border@4"},
	{"a.txt", "D553\nD556\nD557\n", "(0, 0) (3, 2) disconnected-region@D unreachable-exit@7"},
	{"maze.txt", "D553\n9x56\nC557\n", "(0, 0) (3, 2) syntax@x"},
	{"maze.txt", "D553\n955\nC557\n", "(0, 0) (3, 2) syntax@955"},
	{"maze.txt", "D553\n9552\nABBA\n", "(0, 0) (3, 2) syntax@ABBA"},
	{"maze.txt", rows + "\n0,0\n0,\n", "(0, 0) (3, 2) syntax@0,"},
	{"maze.txt", rows + "\n0,0\nO,2\n", "(0, 0) (3, 2) syntax@O,2"},
	{"maze.txt", rows + "0,0\n0.2\n", "(0, 0) (3, 2) syntax@0.2"},
	{"maze.txt", "G553\n9556\nC557\n", "(3, 2) syntax@G"},
	{"maze.txt", "D553\n9556\nC5 53\nD556\n", "(0, 0) (3, 3) syntax@ "},

	{"a.txt", rows + "\n0,2\n", "(0, 2) (3, 2) syntax@0,2"},
	{"a.txt", rows + "\n0,0\n0,0\n0,2\n", "(0, 0) (0, 0) syntax@0,0"},
	{"a.txt", rows + "\n0,0\n0,2'\n", "(0, 0) (3, 2) syntax@0,2'"},
	{"a.txt", rows + "x\n0,0\n0,2\n", "(0, 0) (0, 2) syntax@x"},
	{"a.txt", "D553\n97A\nEC56\n", "(0, 0) (3, 2) syntax@97A"},
	{"a.txt", "B96EA\nAA93A\nAAAAA\nC46C6\n", "(0, 0) (4, 3) syntax@B96EA"},
	{"a.txt", "D5393\nB96EA\nAA93A\n\n0,0\n4,2\n", "(0, 0) (4, 2) syntax@AA93A"},
	{"a.txt", "Cafe\n" + rows, "(0, 0) (3, 2) 11"},

	{"maze_scores.txt", "953\n", "no maze"},
	{"maze_times.txt", "9153\n8442\n", "no maze"},
	{"a.txt", "; mazefmt: format=ascii\n" + rows, "no maze"},
	{"maze.txt", "FFFF\nFFFF\nFFFF\n", "no maze"},
	{"maze.txt", "FFFFF\nF000F\nFFFFF\n", "no maze"},
	{"maze.txt", "11111\n10001\n11111\n", "no maze"},
	{"a.py", rows, "no maze"},
}

func TestRead(t *testing.T) {
	for _, c := range readCases {
		read := mazetest.Conform
		if c.want == "no maze" { // it may be one of another format
			read = mazetest.Survive
		}
		if got := summary(read(t, c.name, []byte(c.text))); got != c.want {
			t.Errorf("%s with %q:\n got %s\nwant %s", c.name, c.text, got, c.want)
		}
	}
}

func TestHashesAreNoMaze(t *testing.T) {
	for seed := range 2000 {
		// The first row is a maze's, so that only the tally can tell.
		text := "D" + strings.Repeat("5", 6) + "3\n"
		for row := range 3 {
			text += fmt.Sprintf("%.4X\n", sha256.Sum256(fmt.Append(nil, seed, row)))
		}
		if got := summary(format.Parse("sums.txt", []byte(text), format.Options{})); got != "no maze" {
			t.Fatalf("%q is read as %s", text, got)
		}
	}
}

func TestNoTypoHidesAMaze(t *testing.T) {
	const text = "D5393\nB96EA\nAA93A\nAAAAA\nC46C6\n"
	for i := range len(text) {
		for _, typed := range strings.Split("|0|5|A|F|x|,| |\n", "|") {
			for _, typo := range []string{text[:i] + typed + text[i:], text[:i] + typed + text[i+1:]} {
				if summary(mazetest.Conform(t, "a.txt", []byte(typo))) == "no maze" {
					t.Errorf("%q is not read", typo)
				}
			}
		}
	}
}

func TestTooLarge(t *testing.T) {
	text := []byte(strings.Repeat("D7\n", 1<<22+1))
	for name, want := range map[string]string{"maze.txt": "too-large@D7", "dump.txt": "no maze"} {
		if got := summary(format.Parse(name, text, format.Options{})); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestChanges(t *testing.T) {
	path := func(cells ...maze.Cell) maze.Change { return maze.SetPath{Cells: cells} }
	down := maze.SetWalls{Places: []maze.Place{{Side: maze.Down}}, Open: true}
	for _, c := range []struct {
		text   string
		change maze.Change
		want   string
	}{
		{rows, down, "9553\n8556\nC557\n"},
		{"d553\n9556\nc557\n", maze.SetWalls{Places: []maze.Place{{Side: maze.Right}}}, "fd53\n9556\nc557\n"},
		{listed, maze.SetStart{Cell: maze.Cell{Col: 2}}, rows + "\n2,0\n0,2\n"},
		{listed, maze.SetExit{Cell: maze.Cell{Row: 1, Col: 3}}, rows + "\n0,0\n3,1\n"},
		{solved, path(), listed},
		{rows + "\n0,0\n1,0", path(maze.Cell{}, maze.Cell{Col: 1}), rows + "\n0,0\n1,0\nE"},
		{rows + "\n0,0\n1,0\nSS\n", path(maze.Cell{}, maze.Cell{Col: 1}), rows + "\n0,0\n1,0\nE\n"},
		{listed, path(maze.Cell{}, maze.Cell{Col: 1}), "the path in this file must run from its own start to its own exit"},
		{rows + "\n0,0\n1,0\nnotes\n", path(maze.Cell{}, maze.Cell{Col: 1}), "the line where the path would go holds other text"},
		{rows, maze.SetStart{Cell: maze.Cell{Col: 2}}, "the file does not give its start and exit; add them below the rows, as two lines of x,y"},
	} {
		f := format.Parse("a.maze", []byte(c.text), format.Options{})
		edits, err := f.Change(f.Mazes[0], c.change)
		got, _ := maze.Apply(f.Text, edits)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c.want {
			t.Errorf("%+v on %q:\n got %q\nwant %q", c.change, c.text, got, c.want)
		}
	}
}

func TestFormat(t *testing.T) {
	f := format.Parse("maze.txt", []byte("D553 \r\n9556\nC557\t\n \n0,0\n0,2\nEEESWWWS"), format.Options{})
	edits, err := f.Format()
	if got, _ := maze.Apply(f.Text, edits); err != nil || string(got) != solved {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRandomMazesReadBack(t *testing.T) {
	for seed := range 100 {
		r := mazetest.Rand(seed)
		want := mazetest.PerfectThin(r, 3+r.IntN(5), []int{3, 10, 63, 64, 65}[seed%5])
		text := ""
		for c := range want.Open.All() {
			value := 0
			for bit, side := range []maze.Side{maze.Up, maze.Right, maze.Down, maze.Left} {
				if !want.CanMove(c, side) {
					value += 1 << bit
				}
			}
			if text += fmt.Sprintf("%X", value); c.Col == want.Cols-1 {
				text += "\n"
			}
		}
		for storage, data := range mazetest.Storages(text + "\n1,0\n2,2\n") {
			f := mazetest.Conform(t, "level.txt", data)
			if len(f.Mazes) != 1 || !f.Mazes[0].SameWalls(&want) || !f.Mazes[0].IsExit(maze.Cell{Row: 2, Col: 2}) {
				t.Fatalf("seed %d, %s: %q is read as %s", seed, storage, text, summary(f))
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readCases {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { mazetest.Survive(t, "maze.txt", data) })
}
