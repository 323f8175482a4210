package ascii_test

import (
	"slices"
	"strings"
	"testing"

	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

// plainOutside is the definition that the reader computes 64 cells at a time:
// the regions without an endpoint whose every cell sees the edge.
func plainOutside(m *maze.Maze) maze.Bits {
	seesEdge := func(from maze.Cell) bool {
		return slices.ContainsFunc(maze.Sides[:], func(side maze.Side) bool {
			c := from
			for m.Open.Has(c) && !m.IsStart(c) && !m.IsExit(c) {
				c = c.Step(side)
			}
			return !m.Contains(c)
		})
	}
	outside, left := maze.NewBits(m.Rows, m.Cols), m.Open.Clone()
	for first := range m.Open.All() {
		region := []maze.Cell{first}
		if !left.Has(first) {
			continue
		}
		left.Set(first, false)
		for i := 0; i < len(region); i++ {
			for _, side := range maze.Sides {
				if next := region[i].Step(side); left.Has(next) {
					left.Set(next, false)
					region = append(region, next)
				}
			}
		}
		isOutside := !slices.ContainsFunc(region, func(c maze.Cell) bool { return !seesEdge(c) })
		for _, c := range region {
			outside.Set(c, isOutside)
		}
	}
	return outside
}

func TestOutsideMatchesItsDefinition(t *testing.T) {
	found := 0
	for seed := range 200 {
		r := mazetest.Rand(seed)
		g := mazetest.Scatter(r, 6+r.IntN(6), []int{9, 63, 64, 65, 130}[seed%5], 0.3+r.Float64()/4)
		// Walls in the corners keep the edges from reading as an indent or a margin.
		g.Open.Set(maze.Cell{}, false)
		g.Open.Set(maze.Cell{Row: g.Rows - 1, Col: g.Cols - 1}, false)
		m := sheettest.Between(r, g)
		// One longer row makes it no field, which would have no outside.
		text := strings.Replace(dialects["plain"].write(m), "\n", " \n", 1)
		got, want := sheettest.One(t, "a.maze", []byte("; mazefmt: wall=#\n"+text)), plainOutside(m)
		if found += want.Count(); !slices.Equal(slices.Collect(got.Outside.All()), slices.Collect(want.All())) {
			t.Fatalf("seed %d: outside is %v, want %v in:\n%s", seed, slices.Collect(got.Outside.All()), slices.Collect(want.All()), dialects["plain"].write(m))
		}
	}
	if found == 0 {
		t.Error("no grid had an outside")
	}
}
