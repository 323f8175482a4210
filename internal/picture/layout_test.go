package picture

import (
	"math"
	"testing"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func middle(l Layout, p maze.Place) Point {
	from, to := l.Box(p)
	return Point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}
}

func TestAPointFindsThePlaceDrawnThere(t *testing.T) {
	r := mazetest.Rand(1)
	for _, cols := range []int{1, 7, 30, 200} {
		for _, g := range []maze.Grid{mazetest.Scatter(r, 3, cols, 0.3), mazetest.ScatterThin(r, 3, cols, 0.3, 0)} {
			a := between(g)
			for _, l := range []Layout{NewImage(a).Layout, NewText(a, 2*cols+1).Layout, NewText(a, 500).Layout} {
				for i := range g.Rows * g.Cols {
					checkCell(t, l, maze.Cell{Row: i / cols, Col: i % cols})
				}
			}
		}
	}
}

func checkCell(t *testing.T, l Layout, c maze.Cell) {
	t.Helper()
	whole := maze.Place{Cell: c}
	if got, ok := l.PlaceAt(middle(l, whole)); !ok || got != whole {
		t.Fatalf("the middle of %v is %v, %v", c, got, ok)
	}
	if got, _ := l.WallAt(middle(l, whole)); got.Cell != c || (got.Side != maze.Whole) != l.maze.Thin() {
		t.Fatalf("the wall at the middle of %v is %v", c, got)
	}
	if !l.maze.Thin() {
		return
	}
	for _, s := range maze.Sides {
		side := maze.Place{Cell: c, Side: s}
		for _, find := range []func(Point) (maze.Place, bool){l.PlaceAt, l.WallAt} {
			if got, ok := find(middle(l, side)); !ok || !l.maze.Contains(got.Cell) || (got != side && got != side.Facing()) {
				t.Fatalf("the middle of %v is %v, %v", side, got, ok)
			}
		}
	}
}

func TestAPointInAnOverviewFindsANearbyCell(t *testing.T) {
	r := mazetest.Rand(1)
	for _, g := range []maze.Grid{mazetest.Scatter(r, 20, 5000, 0), mazetest.ScatterThin(r, 20, 5000, 0, 0)} {
		l, want := NewImage(between(g)).Layout, maze.Cell{Row: 11, Col: 4321}
		got, ok := l.PlaceAt(middle(l, maze.Place{Cell: want}))
		if !l.Overview() || !ok || math.Hypot(float64(got.Row-want.Row), float64(got.Col-want.Col)) > 5 {
			t.Errorf("the middle of %v is %v, %v", want, got, ok)
		}
	}
}

func TestAPointBesideTheMazeFindsNothing(t *testing.T) {
	l := NewImage(between(mazetest.Scatter(mazetest.Rand(1), 4, 4, 0))).Layout
	for _, p := range []Point{{0.01, 0.5}, {0.5, 0.99}, {-3, 0.5}, {0.5, 1e300}, {math.NaN(), 0.5}} {
		if got, ok := l.WallAt(p); ok {
			t.Errorf("%v is at %v", p, got)
		}
	}
}
