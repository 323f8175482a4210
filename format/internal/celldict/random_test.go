package celldict_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// A dialect is one way to write a maze. The arguments of entry are the row, the
// column, and the sides left, right, up and down.
type dialect struct {
	file, format               string
	head, entry, between, tail string
	no, yes                    string
}

var dialects = []dialect{
	{"black.py", "pydict", "maze = {\n", "    (%[2]d, %[1]d): (%[3]s, %s, %s, %s)", ",\n", ",\n}\n", "False", "True"},
	{"line.py", "pydict", "maze = {", "(%[2]d,%[1]d):[%[3]s,%s,%s,%s]", ",", "}\n", "0", "1"},
	{
		"order.py", "pydict", "# mazefmt: order=n,e,s,w\nmaze = {",
		"(%[2]d,%[1]d) : (%[5]s, %[4]s, %[6]s, %[3]s)", ",  # next\n\n  ", "}\n", "False", "True",
	},
	{"labels.py", "pyamaze", "# mazefmt: sort=false\nm = {", "(%d, %d): {'E': %[4]s, 'W': %[3]s, 'N': %[5]s, 'S': %s}", ", ", "}\n", "0", "1"},
	{"Pairs.cs", "csdict", "var maze = new D {\n", "  { (%[2]d, %[1]d), new[] { %[3]s, %s, %s, %s } }", ", // next\n", "\n};\n", "false", "true"},
	{"Indexer.cs", "csdict", "var maze = new D { ", "[(%[2]d, %[1]d)] = [%[3]s, %s, %s, %s]", ", /* next */ ", " };\n", "false", "true"},
	{"saved.csv", "pyamaze", "  cell  ,E,W,N,S\n", `"(%d, %d)",%[4]s,%[3]s,%[5]s,%s`, "\n", "\n", "0", "1"},
}

// write writes entries for the cells, whose numbers begin at base.
func (d dialect) write(g *maze.Grid, cells []maze.Cell, base int) string {
	entries := make([]string, len(cells))
	for i, c := range cells {
		var words [4]string
		for j, side := range maze.Sides {
			if words[j] = d.no; g.Side(side).Has(c) {
				words[j] = d.yes
			}
		}
		entries[i] = fmt.Sprintf(d.entry, c.Row+base, c.Col+base, words[0], words[1], words[2], words[3])
	}
	return d.head + strings.Join(entries, d.between) + d.tail
}

// randomMaze returns a grid with widths around a word's, and the cells to
// write: all that are no solid blocks, two corners, and some of the others.
func randomMaze(r *rand.Rand) (maze.Grid, []maze.Cell) {
	g := mazetest.ScatterThin(r, 2+r.IntN(3), []int{2, 5, 63, 64, 65}[r.IntN(5)], 0.5, 0.1)
	var cells []maze.Cell
	for c := range g.Open.All() {
		if !isSolid(&g, c) || r.IntN(2) == 0 || c == (maze.Cell{}) || c == (maze.Cell{Row: g.Rows - 1, Col: g.Cols - 1}) {
			cells = append(cells, c)
		}
	}
	if r.IntN(2) == 0 {
		r.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	}
	return g, cells
}

func isSolid(g *maze.Grid, c maze.Cell) bool {
	return !slices.ContainsFunc(maze.Sides[:], func(s maze.Side) bool { return g.CanMove(c, s) || g.CanMove(c.Step(s), s.Opposite()) })
}

func eachRandomMaze(t *testing.T, test func(t *testing.T, r *rand.Rand, d dialect, g *maze.Grid, text string)) {
	for _, d := range dialects {
		for seed := range 12 {
			t.Run(fmt.Sprint(d.file, "/", seed), func(t *testing.T) {
				r := mazetest.Rand(seed)
				g, cells := randomMaze(r)
				test(t, r, d, &g, d.write(&g, cells, r.IntN(3)-1))
			})
		}
	}
}

func onlyMaze(t testing.TB, f *format.File) *maze.Maze {
	t.Helper()
	if len(f.Mazes) != 1 || slices.ContainsFunc(f.Mazes[0].Problems.Listed, func(p maze.Problem) bool { return p.Weight != maze.Harmless }) {
		t.Fatalf("want one maze without problems in %.500q", f.Text)
	}
	return f.Mazes[0]
}

func TestRandomMazesReadBack(t *testing.T) {
	eachRandomMaze(t, func(t *testing.T, _ *rand.Rand, d dialect, g *maze.Grid, text string) {
		checkAgainstText(t, mazetest.Conform(t, d.file, []byte(text)))
		// Without a name the content decides.
		onlyMaze(t, format.Parse("", []byte(text), format.Options{}))
		for storage, data := range mazetest.Storages(text) {
			m := onlyMaze(t, format.Parse(d.file, data, format.Options{}))
			if m.Format != d.format || !m.SameWalls(g) {
				t.Fatalf("%s: read other walls, as %s", storage, m.Format)
			}
			for c := range g.Open.All() {
				if want := !isSolid(g, c) || m.IsStart(c) || m.IsExit(c); m.Open.Has(c) != want {
					t.Fatalf("%s: %v is open: %t", storage, c, !want)
				}
			}
		}
	})
}

func TestRandomChanges(t *testing.T) {
	eachRandomMaze(t, func(t *testing.T, r *rand.Rand, d dialect, g *maze.Grid, text string) {
		f := format.Parse(d.file, []byte(text), format.Options{})
		for _, open := range []bool{true, false} {
			change := maze.SetWalls{Open: open}
			for range g.Cols {
				c := maze.Cell{Row: r.IntN(g.Rows), Col: r.IntN(g.Cols)}
				change.Places = append(change.Places, maze.Place{Cell: c, Side: maze.Side(r.IntN(5))})
			}
			edits, err := onlyMaze(t, f).Source.Edits(change)
			if err != nil {
				t.Fatal(err)
			}
			changed, err := maze.Apply(f.Text, edits)
			if err != nil {
				t.Fatal(err)
			}
			if want := g.With(change); !onlyMaze(t, format.Parse(d.file, changed, format.Options{})).SameWalls(&want) {
				t.Fatalf("%v gave other walls:\n%s", change, changed)
			}
		}
	})
}

func TestRandomSorting(t *testing.T) {
	eachRandomMaze(t, func(t *testing.T, _ *rand.Rand, d dialect, _ *maze.Grid, text string) {
		f := checkSorting(t, d.file, []byte(text))
		if strings.Count(string(f.Text), "next") != strings.Count(text, "next") {
			t.Errorf("comments were lost:\n%s", f.Text)
		}
		var cells []maze.Cell
		for place := range onlyMaze(t, f).Source.Places(maze.Span{End: len(f.Text)}) {
			cells = append(cells, place.Cell)
		}
		if cells = slices.Compact(cells); d.file == "saved.csv" {
			cells = cells[:len(cells)-1] // the last row stays last
		}
		if !slices.IsSortedFunc(cells, func(a, b maze.Cell) int { return (a.Col-b.Col)*100 + a.Row - b.Row }) {
			t.Errorf("not sorted:\n%s", f.Text)
		}
	})
}

// checkSorting returns the sorted file, which must hold the same mazes and be formatted.
func checkSorting(t *testing.T, name string, data []byte) *format.File {
	t.Helper()
	f := format.Parse(name, data, sorting(t))
	edits, err := f.Format()
	if err != nil || len(edits) == 0 {
		return f
	}
	sorted, err := f.Rewrite(edits)
	if err != nil {
		t.Fatalf("%v\n%q", err, data)
	}
	f = format.Parse(name, sorted, sorting(t))
	if again, err := f.Format(); err != nil || len(again) > 0 {
		t.Fatalf("sorting twice differs from sorting once: %v %v\n%q\n%q", err, again, data, sorted)
	}
	return f
}

// Whichever character is being typed, the maze is either unchanged or gets no verdict.
func TestHalfTypedMazes(t *testing.T) {
	g := mazetest.PerfectThin(mazetest.Rand(1), 2, 3)
	for _, d := range dialects {
		if d.file == "saved.csv" {
			continue // it has no closing bracket, so its first rows are a maze
		}
		text := d.write(&g, slices.Collect(g.Open.All()), 1)
		for end := range text {
			for _, m := range mazetest.Conform(t, d.file, []byte(text[:end])).Mazes {
				if m.Complete() && !m.SameWalls(&g) {
					t.Errorf("a verdict on %q", text[:end])
				}
			}
		}
	}
}

func TestRandomTablesAreNoMazes(t *testing.T) {
	d := dialects[0]
	d.head = "lamps = {\n"
	for seed := range 500 {
		r := mazetest.Rand(seed)
		g, lit := mazetest.PerfectThin(r, 4+r.IntN(4), 4+r.IntN(4)), r.Float64()
		for c := range g.Open.All() {
			for _, side := range maze.Sides {
				g.Side(side).Set(c, r.Float64() < lit)
			}
		}
		text := d.write(&g, slices.Collect(g.Open.All()), 0)
		if len(format.Parse(d.file, []byte(text), format.Options{}).Mazes) > 0 {
			t.Errorf("seed %d: read a maze in\n%s", seed, text)
		}
	}
}

func sorting(t testing.TB) (opts format.Options) {
	if err := opts.Flags.Set("sort", "true"); err != nil {
		t.Fatal(err)
	}
	return opts
}
