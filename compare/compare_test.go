package compare_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/compare"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func parse(t *testing.T, text string) []*maze.Maze {
	t.Helper()
	mazes := format.Parse("a.maze", []byte(text), format.Options{}).Mazes
	if len(mazes) == 0 {
		t.Fatalf("no maze in\n%s", text)
	}
	return mazes
}

func groups(t *testing.T, within int, mazes ...*maze.Maze) (indexes [][]int) {
	t.Helper()
	shapes := make([]*compare.Shape, len(mazes))
	for i, m := range mazes {
		var err error
		if shapes[i], err = compare.ShapeOf(m); err != nil {
			t.Fatal(err)
		}
	}
	for _, group := range compare.Duplicates(shapes, within) {
		var members []int
		for _, twin := range group {
			members = append(members, twin.Index)
		}
		indexes = append(indexes, members)
	}
	return indexes
}

// versions returns a block maze in its eight symmetries, by turning it left and flipping its rows.
func versions(m *maze.Maze) (all []*maze.Maze) {
	moved := func(m *maze.Maze, rows, cols int, place func(maze.Cell) maze.Cell) *maze.Maze {
		g, _ := maze.NewGrid(rows, cols, false)
		for c := range m.Open.All() {
			g.Open.Set(place(c), true)
		}
		return &maze.Maze{Grid: g}
	}
	for range 4 {
		m = moved(m, m.Cols, m.Rows, func(c maze.Cell) maze.Cell { return maze.Cell{Row: m.Cols - 1 - c.Col, Col: c.Row} })
		all = append(all, m, moved(m, m.Rows, m.Cols, func(c maze.Cell) maze.Cell { return maze.Cell{Row: m.Rows - 1 - c.Row, Col: c.Col} }))
	}
	return all
}

func anyCell(r *rand.Rand, m *maze.Maze) maze.Cell {
	return maze.Cell{Row: r.IntN(m.Rows), Col: r.IntN(m.Cols)}
}

// plainGroups compares every pair, cell by cell.
func plainGroups(within int, mazes []*maze.Maze) (groups [][]int) {
	near := func(a, b *maze.Maze) bool {
		return slices.ContainsFunc(versions(a), func(a *maze.Maze) bool {
			differ := 0
			for i := range a.Rows * a.Cols {
				if c := (maze.Cell{Row: i / a.Cols, Col: i % a.Cols}); a.Open.Has(c) != b.Open.Has(c) {
					differ++
				}
			}
			return a.Rows == b.Rows && a.Cols == b.Cols && differ <= within
		})
	}
	grouped := make([]bool, len(mazes))
	for first := range mazes {
		group := []int{first}
		for n := 0; n < len(group) && !grouped[first]; n++ {
			for i := first + 1; i < len(mazes); i++ {
				if !grouped[i] && near(mazes[group[n]], mazes[i]) {
					group, grouped[i] = append(group, i), true
				}
			}
		}
		if slices.Sort(group); len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

func TestDuplicatesAgreeWithAPlainSearch(t *testing.T) {
	for seed, size := range [][2]int{{3, 3}, {4, 4}, {7, 7}, {5, 9}, {2, 70}} {
		r := mazetest.Rand(seed)
		var mazes []*maze.Maze
		for i := range 40 {
			m := &maze.Maze{Grid: mazetest.Scatter(r, size[0], size[1], 0.4)}
			if i > 10 {
				m = versions(mazes[r.IntN(i)])[r.IntN(8)]
				for range r.IntN(5) {
					m.Open.Set(anyCell(r, m), r.IntN(2) == 0)
				}
			}
			mazes = append(mazes, m)
		}
		for _, within := range []int{0, 1, 2, 3, 1 << 30} {
			if diff := cmp.Diff(plainGroups(within, mazes), groups(t, within, mazes...)); diff != "" {
				t.Errorf("%v within %d (-plain +ours):\n%s", size, within, diff)
			}
		}
	}
}

func TestWhatStandsInAMazeCounts(t *testing.T) {
	const doors = "; mazefmt: doors=D:d\n"
	for _, c := range []struct {
		a, b      string
		same      bool
		wantMoves string
	}{
		{"#S   E#", "#E   S#", true, "[{start [{1 1}] [{1 5}]} {exit [{1 5}] [{1 1}]}]"},
		{"#S   E#", "#S  E #", false, "[{exit [{1 5}] [{1 4}]}]"},
		{"#S   E#", "#     #", true, "[{start [{1 1}] []} {exit [{1 5}] []}]"},
		{"#@$ . #", "# . $@#", true, "[{start [{1 1}] [{1 5}]} {box [{1 2}] [{1 4}]} {target [{1 4}] [{1 2}]}]"},
		{"#@$ . #", "#@. $ #", false, "[{box [{1 2}] [{1 4}]} {target [{1 4}] [{1 2}]}]"},
		{"#Sd DE#", "#S dDE#", false, "[{key 'd' [{1 2}] [{1 3}]}]"},
	} {
		level := func(row string) *maze.Maze {
			text := "#######\n" + row + "\n#######\n"
			if strings.Contains(row, "D") {
				text = doors + text
			}
			return parse(t, text)[0]
		}
		a, b := level(c.a), level(c.b)
		for within := range 2 {
			if same := groups(t, within, a, b) != nil; same != c.same {
				t.Errorf("%s and %s are the same within %d: %v", c.a, c.b, within, same)
			}
		}
		if d, _ := compare.Diff(a, b); fmt.Sprint(d.Moves) != c.wantMoves || d.Same() {
			t.Errorf("%s to %s: %v", c.a, c.b, d.Moves)
		}
	}
}

func TestMovementCounts(t *testing.T) {
	level := func(side maze.Side, col int, wrap bool) *maze.Maze {
		m := &maze.Maze{Grid: mazetest.Scatter(mazetest.Rand(0), 1, 4, 0), Movement: maze.Movement{Wrap: wrap}}
		arrows := maze.Arrows{Tiles: maze.Tiles{Cells: maze.NewBits(1, 4)}, Side: side}
		arrows.Cells.Set(maze.Cell{Col: col}, true)
		m.Movement.Arrows = []maze.Arrows{arrows}
		return m
	}
	mazes := []*maze.Maze{level(maze.Right, 1, false), level(maze.Right, 2, false), level(maze.Left, 2, false), level(maze.Right, 1, true)}
	if got := fmt.Sprint(groups(t, 0, mazes...), groups(t, 1, mazes...)); got != "[[0 2]] [[0 2]]" {
		t.Errorf("the groups are %s", got)
	}
	d, _ := compare.Diff(mazes[2], mazes[3])
	if got := fmt.Sprint(d.Moves, d.Settings); got != "[{one-way tile left [{0 2}] []} {one-way tile right [] [{0 1}]}] [wrap=true]" {
		t.Errorf("the difference is %s", got)
	}
}

func TestAConvertedMazeIsTheSame(t *testing.T) {
	compared := 0
	for _, c := range mazetest.Cases(t) {
		for _, m := range format.Parse(c.Name, c.Data, format.Options{}).Mazes {
			for _, target := range format.ConvertTargets() {
				text, _, err := format.Convert(m, target)
				if err != nil {
					continue
				}
				other := format.Parse("", text, format.Options{}).Mazes[0]
				forth, _ := compare.Diff(m, other)
				back, _ := compare.Diff(other, m)
				isWhole := len(m.Starts) == len(other.Starts) && len(m.Exits) == len(other.Exits)
				if compared++; isWhole && (!forth.Same() || !back.Same() || groups(t, 0, m, other) == nil) {
					t.Errorf("%s as %s: %v %v %v", c.Name, target, forth.Opened, forth.Closed, forth.Moves)
				}
			}
		}
	}
	if compared < 100 {
		t.Errorf("compared only %d", compared)
	}
}

func TestDiffFindsTheWallThatWasChanged(t *testing.T) {
	r := mazetest.Rand(1)
	for range 200 {
		a := &maze.Maze{Grid: mazetest.ScatterThin(r, 4, 70, 0.5, 0)}
		p := maze.Place{Cell: anyCell(r, a), Side: maze.Sides[r.IntN(4)]}
		b := &maze.Maze{Grid: a.With(maze.SetWalls{Places: []maze.Place{p}, Open: a.IsWall(p)})}
		inBlocks, _ := format.Blocks(a)
		for before, want := range map[*maze.Maze][]maze.Place{
			a:        {p, p.Facing()},
			inBlocks: {{Cell: maze.Cell{Row: 2*p.Row + 1, Col: 2*p.Col + 1}.Step(p.Side)}},
		} {
			d, _ := compare.Diff(before, b)
			found := slices.Concat(d.Opened, d.Closed)
			if len(found) != 1 || !slices.Contains(want, found[0]) || (d.Opened != nil) != a.IsWall(p) || d.Moves != nil || d.Resized() {
				t.Fatalf("%v: opened %v and closed %v", p, d.Opened, d.Closed)
			}
		}
	}
}

func TestPairs(t *testing.T) {
	// Each level is a letter for its title and a digit for its width.
	pack := func(levels string) []*maze.Maze {
		var text string
		for level := range strings.FieldsSeq(levels) {
			gap := int(level[1] - '0')
			text += fmt.Sprintf("; %c\n%s\n#S%sE#\n%[2]s\n\n", level[0], strings.Repeat("#", gap+4), strings.Repeat(" ", gap))
		}
		return parse(t, text)
	}
	for after, want := range map[string]string{
		"A1 B2 C3":    "A=A B=B C=C",
		"N9 A1 B2 C3": "=N A=A B=B C=C",
		"A9 B1 C2 D3": "=A A=B B=C C=D",
		"C3 A1 B2":    "C~C A=A B=B",
		"B8 C7":       "B=B C=C A=",
		"A1 X8 C3":    "A=A B=X C=C",
	} {
		var got []string
		for _, pair := range compare.Pairs(pack("A1 B2 C3"), pack(after)) {
			word := map[bool]string{false: "=", true: "~"}[pair.Reordered]
			if pair.Before != nil {
				word = pair.Before.Name + word
			}
			if pair.After != nil {
				word += pair.After.Name
			}
			got = append(got, word)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", after, got, want)
		}
	}
}
