package thinwall_test

import (
	"strconv"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/internal/thinwall"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

func TestCases(t *testing.T) { sheettest.Run(t) }

func FuzzRead(f *testing.F) { sheettest.Fuzz(f) }

// dialects turn what Print writes into other styles, a post and a room at a time.
var dialects = map[string]*strings.Replacer{
	"wide":       strings.NewReplacer(),
	"micromouse": strings.NewReplacer("+", "o"),
	"boxes":      strings.NewReplacer("+", "┼", "-", "─", "|", "│"),
	"medium":     narrowed("--", "  ", "S ", " E"),
	"narrow":     narrowed("-", " ", "S", "E"),
}

func narrowed(wall, room, start, exit string) *strings.Replacer {
	var pairs []string
	for _, post := range []string{"+", "|", " "} {
		pairs = append(pairs, post+"---", post+wall, post+"   ", post+room, post+" S ", post+start, post+" E ", post+exit)
	}
	return strings.NewReplacer(pairs...)
}

func randomMaze(seed int) *maze.Maze {
	r := mazetest.Rand(seed)
	return sheettest.Between(r, mazetest.PerfectThin(r, 3+r.IntN(4), []int{4, 7, 64, 65}[seed%4]))
}

func TestDialectsReadBack(t *testing.T) {
	for name, d := range dialects {
		t.Run(name, func(t *testing.T) {
			for seed := range 12 {
				m := randomMaze(seed)
				sheettest.ReadsBack(t, "a.txt", d.Replace(string(thinwall.Print(m, false))), m)
			}
		})
	}
}

// Every place's span leads back to it, and every inner wall can be toggled.
func TestSourceMap(t *testing.T) {
	for name, d := range dialects {
		f := format.Parse("a.txt", []byte(d.Replace(string(thinwall.Print(randomMaze(1), false)))), format.Options{})
		m, count := f.Mazes[0], 0
		for place, span := range m.Source.Places(m.Span) {
			own, _ := m.Source.Span(place)
			if at, _ := f.PlaceAt(span.Start); own != span || at.Place != place {
				t.Fatalf("%s: %v has the spans %v and %v, where %v is", name, place, span, own, at.Place)
			}
			if count++; place.Side == maze.Whole {
				continue
			}
			if edits, err := f.Change(m, maze.SetWalls{Places: []maze.Place{place}, Open: m.IsWall(place)}); len(edits) != 1 || edits[0].Span != span {
				t.Errorf("%s: toggling %v gives %v, %v", name, place, edits, err)
			}
		}
		if want := 3*m.Rows*m.Cols + m.Rows + m.Cols; count != want {
			t.Errorf("%s: %d places, want %d", name, count, want)
		}
	}
}

func TestPrintReadsBack(t *testing.T) {
	for seed := range 600 {
		r := mazetest.Rand(seed)
		g := mazetest.ScatterThin(r, 1+r.IntN(4), 1+r.IntN(4), r.Float64(), 0)
		anywhere := func() maze.Cell { return maze.Cell{Row: r.IntN(g.Rows), Col: r.IntN(g.Cols)} }
		for range r.IntN(6) {
			g = g.With(maze.SetWalls{Places: []maze.Place{{Cell: anywhere(), Side: maze.Sides[r.IntN(4)]}}, Open: true})
		}
		g = g.With(maze.SetWalls{Places: []maze.Place{{Cell: anywhere()}}[:r.IntN(2)]})
		m := sheettest.Between(r, g)
		if got := sheettest.One(t, "a.txt", thinwall.Print(m, true)); !got.Equal(m) {
			t.Fatalf("read another maze from:\n%s", thinwall.Print(m, true))
		}
	}
}

func BenchmarkParse(b *testing.B) {
	r := mazetest.Rand(1)
	for _, size := range []int{16, 1000} {
		sheettest.Benchmark(b, strconv.Itoa(size), func() string {
			return string(thinwall.Print(sheettest.Between(r, mazetest.PerfectThin(r, size, size)), false))
		})
	}
}
