package sheettest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// One returns the only maze of a file.
func One(t testing.TB, name string, data []byte) *maze.Maze {
	t.Helper()
	f := format.Parse(name, data, format.Options{})
	if len(f.Mazes) != 1 {
		t.Fatalf("read %d mazes in:\n%.3000s", len(f.Mazes), f.Text)
	}
	return f.Mazes[0]
}

// ReadsBack checks that a text, however it is stored, holds the wanted maze
// and no problem.
func ReadsBack(t *testing.T, name, text string, want *maze.Maze) {
	t.Helper()
	mazetest.Conform(t, name, []byte(text))
	for storage, data := range mazetest.Storages(text) {
		if got := One(t, name, data); !got.Equal(want) || len(got.Problems.Listed) > 0 {
			t.Fatalf("with %s, read another maze (%dx%d, %q, %v) from:\n%s", storage, got.Rows, got.Cols, got.Reading, got.Problems.Listed, text)
		}
	}
}

// Between returns a maze with a marked start and exit at two of its open cells.
func Between(r *rand.Rand, g maze.Grid) *maze.Maze {
	cells := slices.Collect(g.Open.All())
	r.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	m := &maze.Maze{Grid: g, Coords: maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}}}
	if len(cells) > 0 {
		m.Starts, m.Exits = []maze.Endpoint{{Cell: cells[0]}}, []maze.Endpoint{{Cell: cells[len(cells)-1]}}
	}
	return m
}

// Damage returns the text after one slip of the keyboard in a random line.
func Damage(r *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	row := r.IntN(len(lines) - 1)
	line := []rune(strings.TrimSuffix(lines[row], "\n"))
	col, key := r.IntN(len(line)), []rune("  ##..qz3/")[r.IntN(10)]
	switch r.IntN(4) {
	case 0:
		line[col] = key
	case 1:
		line = slices.Insert(line, col, key)
	case 2:
		line = slices.Delete(line, col, col+1)
	default:
		line = line[:col+1]
	}
	lines[row] = string(line) + "\n"
	return strings.Join(lines, "")
}

// DamageLine returns the text with a line dropped, repeated, cut in two or joined to the next.
func DamageLine(r *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	row := r.IntN(len(lines) - 1)
	line := []rune(lines[row])
	at := 1 + r.IntN(len(line)-1)
	lines[row] = []string{"", lines[row] + lines[row], string(line[:at]) + "\n" + string(line[at:]), string(line[:len(line)-1])}[r.IntN(4)]
	return strings.Join(lines, "")
}

// Fuzz checks that no text comes to harm, starting from the cases in testdata.
func Fuzz(f *testing.F) {
	names := []string{"a.txt", "maze.txt", "a.maze", "a.xsb", "a.csv"}
	cases, err := Load("testdata/*.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, c := range cases {
		f.Add(uint8(max(slices.Index(names, c.Name), 0)), []byte(c.Text))
	}
	f.Fuzz(func(t *testing.T, name uint8, data []byte) { mazetest.Survive(t, names[int(name)%len(names)], data) })
}

// Benchmark measures the parsing of a text that holds mazes.
func Benchmark(b *testing.B, name string, write func() string) {
	b.Run(name, func(b *testing.B) {
		text := []byte(write())
		b.ReportAllocs()
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			if len(format.Parse("level.txt", text, format.Options{}).Mazes) == 0 {
				b.Fatal("no maze")
			}
		}
	})
}
