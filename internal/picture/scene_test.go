package picture

import (
	"testing"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func TestTilesAgreeWithTheAnalysis(t *testing.T) {
	for seed, cols := range []int{2, 63, 64, 65, 129} {
		a := between(mazetest.ScatterThin(mazetest.Rand(seed), 9, cols, 0.35, 0.15))
		m, s := a.Maze, NewImage(a).scene()
		for c := range m.Open.All() {
			at := s.at(siteOf(m, c))
			region, _ := a.Regions().Of(c)
			if (at.ground == cutOff) != (region != a.Regions().Main()) || (at.ground >= nearest) != a.FromStart(c).OK() {
				t.Fatalf("%d columns: %v has ground %d", cols, c, at.ground)
			}
			if at.path != 0 && !a.OnShortestPath(c) {
				t.Fatalf("%d columns: the path passes %v", cols, c)
			}
			for _, side := range maze.Sides {
				leaves, enters := m.CanMove(c, side), m.CanMove(c.Step(side), side.Opposite())
				wall := s.at(siteOf(m, c).Step(side))
				if (wall.wall == solid) != (!leaves && !enters) || (wall.mark == oneWay && wall.way == side) != (leaves && !enters) {
					t.Fatalf("%d columns: the %s side of %v is %+v", cols, side, c, wall)
				}
			}
		}
	}
}

func TestAMazeThatIsNotFullyKnownGetsNoVerdict(t *testing.T) {
	verdicts := func(complete bool) (count int) {
		a := between(mazetest.Scatter(mazetest.Rand(1), 30, 30, 0.25))
		if !complete {
			a.Maze.Problems.Addf(maze.Syntax, maze.Span{}, "half typed")
		}
		s := NewImage(a).scene()
		for _, at := range s.tiles {
			if at.ground > floor || at.path != 0 || at.mark == pocket {
				count++
			}
		}
		if noted := len(s.notes()) > 0; noted == complete {
			t.Errorf("complete is %v, and the notes are %q", complete, s.notes())
		}
		return count
	}
	if known, unknown := verdicts(true), verdicts(false); known == 0 || unknown != 0 {
		t.Errorf("%d tiles hold a verdict when the maze is known, and %d when it is not", known, unknown)
	}
}

func TestAnOverviewPointsOutOneCutOffCell(t *testing.T) {
	g, lost := mazetest.Scatter(mazetest.Rand(1), 300, 300, 0), maze.Cell{Row: 100, Col: 203}
	for _, side := range maze.Sides {
		g.Open.Set(lost.Step(side), false)
	}
	a := between(g)
	for _, l := range []Layout{NewImage(a).Layout, NewText(a, 40).Layout} {
		if at := newScene(a, l, Options{}).showing(lost); at.mark != pocket {
			t.Errorf("at 1:%d the tile is %+v", l.scale, at)
		}
	}
}
