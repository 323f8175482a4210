package ascii_test

import (
	"fmt"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/internal/ascii"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

func TestCases(t *testing.T) { sheettest.Run(t) }

func FuzzRead(f *testing.F) { sheettest.Fuzz(f) }

// A dialect is one way to write a grid.
type dialect struct {
	tiles           [4]string // wall, floor, start and exit
	joint           string
	lead, tail      string // around each row
	header, trailer string // the header may print the rows and columns
}

var dialects = map[string]dialect{
	"plain":        {tiles: [4]string{"#", " ", "S", "E"}},
	"dots":         {tiles: [4]string{"#", ".", "s", "g"}},
	"no-break":     {tiles: [4]string{"#", "\u00a0", "A", "B"}},
	"X":            {tiles: [4]string{"X", " ", "S", "F"}, header: "%d %d\n"},
	"W":            {tiles: [4]string{"W", "-", "S", "G"}, header: "%[2]d\n%[1]d\n"},
	"stars":        {tiles: [4]string{"*", " ", "P", "T"}},
	"percent":      {tiles: [4]string{"%", " ", "P", "."}},
	"blocks":       {tiles: [4]string{"█", " ", "S", "E"}},
	"double":       {tiles: [4]string{"██", "  ", "S ", " E"}},
	"digits":       {tiles: [4]string{"1", "0", "2", "3"}},
	"player":       {tiles: [4]string{"1", "0", "P", "E"}},
	"spaces":       {tiles: [4]string{"1", "0", "S", "E"}, joint: " ", tail: " ", header: "%d %d\n"},
	"spaced blank": {tiles: [4]string{"#", " ", "S", "E"}, joint: " "},
	"commas":       {tiles: [4]string{"1", "0", "S", "E"}, joint: ","},
	"empty cells":  {tiles: [4]string{"#", "", "S", "E"}, joint: ";"},
	"tabs":         {tiles: [4]string{"#", ".", "S", "E"}, joint: "\t", header: "%d\t%d\n"},
	"list":         {tiles: [4]string{"1", "0", "2", "3"}, joint: ", ", lead: "  [", tail: "],", trailer: "]\n"},
	"titled":       {tiles: [4]string{"#", " ", "S", "E"}, lead: "    ", header: "Level %d of %d\n\n", trailer: "\nS is the start.\n"},
}

func (d dialect) write(m *maze.Maze) string {
	var out strings.Builder
	if d.header != "" {
		fmt.Fprintf(&out, d.header, m.Rows, m.Cols)
	}
	for row := range m.Rows {
		cells := make([]string, m.Cols)
		for col := range cells {
			switch c := (maze.Cell{Row: row, Col: col}); {
			case m.IsStart(c):
				cells[col] = d.tiles[2]
			case m.IsExit(c):
				cells[col] = d.tiles[3]
			case m.Open.Has(c):
				cells[col] = d.tiles[1]
			default:
				cells[col] = d.tiles[0]
			}
		}
		out.WriteString(d.lead + strings.Join(cells, d.joint) + d.tail + "\n")
	}
	return out.String() + d.trailer
}

func randomMaze(seed int) *maze.Maze {
	r := mazetest.Rand(seed)
	return sheettest.Between(r, mazetest.Perfect(r, 7+2*r.IntN(4), []int{7, 9, 15, 63, 65, 259}[seed%6]))
}

func TestDialectsReadBack(t *testing.T) {
	for name, d := range dialects {
		t.Run(name, func(t *testing.T) {
			for seed := range 12 {
				m := randomMaze(seed)
				sheettest.ReadsBack(t, "a.txt", d.write(m), m)
			}
		})
	}
}

// Every cell's span holds its text and leads back to it, and every wall can be toggled.
func TestSourceMap(t *testing.T) {
	for name, d := range dialects {
		want := randomMaze(5)
		f := format.Parse("a.txt", []byte(d.write(want)), format.Options{})
		m, inverse := f.Mazes[0], maze.SetWalls{Open: true}
		for place, span := range m.Source.Places(m.Span) {
			own, _ := m.Source.Span(place)
			at, _ := f.PlaceAt(span.Start)
			if own != span || at.Place != place || m.IsWall(place) != (string(f.Text[span.Start:span.End]) == d.tiles[0]) {
				t.Fatalf("%s: %v has the spans %v and %v, where %v is", name, place, span, own, at.Place)
			}
			if m.IsWall(place) && place.Row == 2 && place.Col%4 == 2 && place.Col < m.Cols-1 {
				inverse.Places = append(inverse.Places, place)
			}
		}
		if edits, err := f.Change(m, inverse); err != nil || len(edits) != len(inverse.Places) {
			t.Errorf("%s: %d edits open %d walls: %v", name, len(edits), len(inverse.Places), err)
		}
	}
}

func TestPrintReadsBack(t *testing.T) {
	for seed := range 600 {
		r := mazetest.Rand(seed)
		m := sheettest.Between(r, mazetest.Scatter(r, 1+r.IntN(6), 1+r.IntN(12), r.Float64()))
		if got := sheettest.One(t, "a.txt", ascii.Print(m, true)); !got.SameWalls(&m.Grid) || len(got.Problems.Listed) > 0 || (m.Starts != nil && !got.Equal(m)) {
			t.Fatalf("read another maze from:\n%s", ascii.Print(m, true))
		}
	}
	m := randomMaze(0)
	if got, want := string(ascii.Print(m, false)), dialects["plain"].write(m); got != want {
		t.Errorf("printed:\n%swant:\n%s", got, want)
	}
}

func TestTooLarge(t *testing.T) {
	text := strings.Repeat("#", 1<<14) + "\n" + strings.Repeat("# #\n", 1<<14)
	m := sheettest.One(t, "a.maze", []byte(text))
	if m.Problems.Total(maze.TooLarge) != 1 || m.Rows != 0 || m.Source.Show(nil) != nil {
		t.Errorf("got %d rows and the problems %v", m.Rows, m.Problems.Listed)
	}
	if _, err := m.Source.Edits(maze.SetPath{}); err == nil {
		t.Error("a maze that was not read can be changed")
	}
}

func BenchmarkParse(b *testing.B) {
	r := mazetest.Rand(1)
	write := func(d string, g maze.Grid) string { return dialects[d].write(sheettest.Between(r, g)) }
	sheettest.Benchmark(b, "41", func() string { return write("plain", mazetest.Perfect(r, 41, 41)) })
	sheettest.Benchmark(b, "4001", func() string { return write("plain", mazetest.Perfect(r, 4001, 4001)) })
	sheettest.Benchmark(b, "scattered", func() string { return write("plain", mazetest.Scatter(r, 4001, 4001, 0.4)) })
	sheettest.Benchmark(b, "blocks", func() string { return write("blocks", mazetest.Perfect(r, 1001, 1001)) })
	sheettest.Benchmark(b, "commas", func() string { return write("commas", mazetest.Perfect(r, 1001, 1001)) })
	sheettest.Benchmark(b, "pack", func() string {
		return strings.Repeat("\n; level\n"+write("plain", mazetest.Perfect(r, 9, 9)), 100_000)
	})
	sheettest.Benchmark(b, "long row", func() string {
		return strings.Repeat("#", 600) + "\n#S E#\n" + strings.Repeat("#   #\n", 200_000) + "#####\n"
	})
}

// Without a border, no row looks like its neighbour, yet the grid must stay whole.
func TestBorderlessGridsReadBack(t *testing.T) {
	for _, name := range []string{"dots", "player", "spaces", "commas", "tabs"} {
		for seed := range 300 {
			r := mazetest.Rand(seed)
			m := sheettest.Between(r, mazetest.Scatter(r, 5+r.IntN(5), 5+r.IntN(12), 0.2+r.Float64()/4))
			text := dialects[name].write(m)
			// Ones and zeros at random can fairly be read either way round.
			f := format.Parse("maze.txt", []byte(text), format.Options{})
			if len(f.Mazes) != 1 || f.Mazes[0].Rows != m.Rows || f.Mazes[0].Cols != m.Cols || (dialects[name].tiles[0] == "#" && !f.Mazes[0].Equal(m)) {
				t.Errorf("%s: read %sin:\n%s", name, sheettest.Summary(f), text)
			}
		}
	}
}
