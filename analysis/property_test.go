package analysis_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// The seed is fixed, so that a run can be repeated; -rapid.seed=0 picks a new one.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// wideMaze has rows that end around the word boundaries.
func wideMaze(t *rapid.T) *maze.Maze {
	cols := rapid.SampledFrom([]int{1, 2, 7, 8, 9, 62, 63, 64, 65, 66, 127, 128, 129}).Draw(t, "cols")
	m, _ := randomMaze(t, rapid.IntRange(1, 9).Draw(t, "rows"), cols)
	return m
}

func TestRegionsEqualPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := wideMaze(t)
		got, want := analysis.New(m).Regions(), plainRegions(&m.Grid)
		if got.Count() != len(want) {
			t.Fatalf("%d regions, want %d", got.Count(), len(want))
		}
		for region, cells := range want {
			if !slices.Equal(slices.Collect(got.Cells(region)), cells) || got.Size(region) != len(cells) {
				t.Fatalf("region %d has %d cells, want %v", region, got.Size(region), cells)
			}
			for _, c := range cells {
				if of, ok := got.Of(c); !ok || of != region {
					t.Fatalf("%v is in region %d, want %d", c, of, region)
				}
			}
		}
		if !slices.Contains(want[got.Main()], m.Starts[0].Cell) {
			t.Fatalf("the main region %d lacks the start", got.Main())
		}
	})
}

func TestMissingCellsEqualPlainSearch(t *testing.T) {
	for seed := range 100 {
		r := mazetest.Rand(seed)
		m := &maze.Maze{Grid: mazetest.ScatterThin(r, 1+r.IntN(3), 62+seed%5, 0.6, 0.2), Source: noText{}}
		for c := range allCells(&m.Grid) {
			m.Open.Set(c, r.IntN(4) > 0)
		}
		var got, want []string
		for c := range allCells(&m.Grid) {
			opensInto := func(s maze.Side) bool { return m.Open.Has(c.Step(s)) && m.Side(s.Opposite()).Has(c.Step(s)) }
			if !m.Open.Has(c) && slices.ContainsFunc(maze.Sides[:], opensInto) {
				want = append(want, "cell "+m.Coords.Label(c))
			}
		}
		for _, f := range analysis.New(m).Check(t.Context(), nil) {
			if cell, _, _ := strings.Cut(f.Message, " has no entry"); f.Rule == "missing-cell" {
				got = append(got, cell)
			}
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestDistancesEqualPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := wideMaze(t)
		a := analysis.New(m)
		var exits []maze.Cell
		for _, exit := range m.Exits {
			exits = append(exits, exit.Cell)
		}
		from, to := plainSearch([]maze.Cell{m.Starts[0].Cell}, m.CanMove), plainSearch(exits, backward(&m.Grid))
		moves := nearestExit(m, from)
		for c := range allCells(&m.Grid) {
			wantFrom, wantTo := lookUp(from, c), lookUp(to, c)
			onPath := wantFrom >= 0 && wantTo >= 0 && wantFrom+wantTo == moves
			if int(a.FromStart(c)) != wantFrom || int(a.ToExit(c)) != wantTo || a.OnShortestPath(c) != onPath {
				t.Fatalf("%v: %d, %d, %v; want %d, %d, %v", c, a.FromStart(c), a.ToExit(c), a.OnShortestPath(c), wantFrom, wantTo, onPath)
			}
		}
		checkSolution(t, a, moves)
	})
}

func checkSolution(t *rapid.T, a *analysis.Analysis, moves int) {
	path, err := a.Solve()
	if int(a.Moves()) != moves || len(path)-1 != moves || (err == nil) != (moves >= 0) {
		t.Fatalf("%d moves on %v (%v), want %d", a.Moves(), path, err, moves)
	}
	if moves < 0 {
		return
	}
	walker, err := analysis.NewWalker(a.Maze)
	if err != nil {
		t.Fatal(err)
	}
	for _, next := range path[1:] {
		if side, ok := walker.At().Toward(next); !ok || !walker.Move(side) {
			t.Fatalf("%v can't be walked at %v", path, next)
		}
	}
	if end := walker.At(); !a.Maze.IsExit(end) || len(a.PathTo(end)) != len(path) {
		t.Fatalf("the path ends at %v, to which the way is %v", end, a.PathTo(end))
	}
}

func TestFiguresEqualPlainCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := wideMaze(t)
		var degrees [5]int
		ends := 0
		for c := range m.Open.All() {
			degree := 0
			for _, side := range maze.Sides {
				if eitherWay(&m.Grid)(c, side) {
					degree++
				}
			}
			degrees[degree]++
			ends += degree
		}
		farthest := 0
		for _, moves := range plainSearch([]maze.Cell{m.Starts[0].Cell}, m.CanMove) {
			farthest = max(farthest, moves)
		}
		f := analysis.New(m).Figures()
		got := []int{f.DeadEnds, f.Junctions, f.Loops, int(f.FarthestMoves)}
		want := []int{degrees[1], degrees[3] + degrees[4], ends/2 - m.Open.Count() + len(plainRegions(&m.Grid)), farthest}
		if !slices.Equal(got, want) {
			t.Fatalf("dead ends, junctions, loops, farthest: %v, want %v", got, want)
		}
	})
}

func TestOpeningEqualsSolvingAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, _ := randomMaze(t, 4, 6)
		a, start := analysis.New(m), []maze.Cell{m.Starts[0].Cell}
		for _, wall := range innerWalls(m) {
			if !m.IsWall(wall) {
				wall = wall.Facing()
			}
			opened := m.With(maze.SetWalls{Places: []maze.Place{wall}, Open: true})
			joined := plainSearch(start, eitherWay(&opened))
			if !m.Thin() {
				delete(joined, wall.Cell)
			}
			want := analysis.Opening{
				Moves:  analysis.Distance(nearestExit(m, plainSearch(start, opened.CanMove))),
				Joined: len(joined) - len(plainSearch(start, eitherWay(&m.Grid))),
			}
			want.Cost = float64(max(want.Moves, 0))
			if got := a.IfOpened(wall); got != want {
				t.Fatalf("opening %v: %+v, want %+v", wall, got, want)
			}
		}
	})
}

func TestRepairsMendAndAreSmallest(t *testing.T) {
	repaired := 0
	rapid.Check(t, func(rt *rapid.T) {
		m, _ := randomMaze(rt, rapid.IntRange(2, 4).Draw(rt, "rows"), rapid.IntRange(2, 5).Draw(rt, "cols"))
		m.Exits, m.Bordered = m.Exits[:1], rapid.Bool().Draw(rt, "bordered")
		start, regions := []maze.Cell{m.Starts[0].Cell}, plainRegions(&m.Grid)
		regions = slices.DeleteFunc(regions, func(cells []maze.Cell) bool { return slices.Contains(cells, start[0]) })
		for _, f := range analysis.New(m).Check(t.Context(), nil) {
			switch f.Rule {
			case "unreachable-exit":
				repaired += checkRepair(rt, m, f, func(g *maze.Grid) bool { return lookUp(plainSearch(start, g.CanMove), m.Exits[0].Cell) >= 0 })
			case "disconnected-region":
				first := regions[0][0]
				regions = regions[1:]
				repaired += checkRepair(rt, m, f, func(g *maze.Grid) bool { return lookUp(plainSearch(start, eitherWay(g)), first) >= 0 })
			}
		}
	})
	if repaired < 100 {
		t.Errorf("only %d repairs were tried", repaired)
	}
}

func repairOf(f analysis.Finding) (maze.SetWalls, bool) {
	for _, fix := range f.Fixes() {
		if walls := fix.Change.(maze.SetWalls); walls.Open {
			return walls, true
		}
	}
	return maze.SetWalls{}, false
}

func checkRepair(t rapid.TB, m *maze.Maze, f analysis.Finding, mended func(*maze.Grid) bool) int {
	allowed := innerWalls(m)
	repair, ok := repairOf(f)
	if !ok {
		if everything := m.With(maze.SetWalls{Places: allowed, Open: true}); mended(&everything) {
			t.Fatalf("%s: no repair, though there is one", f.Message)
		}
		return 0
	}
	for _, wall := range repair.Places {
		if !slices.Contains(allowed, wall) && !slices.Contains(allowed, wall.Facing()) {
			t.Fatalf("%s: %v is no inner wall", f.Message, wall)
		}
	}
	if after := m.With(repair); !mended(&after) {
		t.Fatalf("%s: %v does not mend it", f.Message, repair)
	}
	if someChoiceWorks(&m.Grid, allowed, len(repair.Places)-1, mended) {
		t.Fatalf("%s: fewer walls than %v would do", f.Message, repair)
	}
	return 1
}

func addLocks(m *maze.Maze, r *rand.Rand) {
	cells := slices.DeleteFunc(slices.Collect(m.Open.All()), m.IsStart)
	r.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i := 0; i < 3 && len(cells) >= 5; i, cells = i+1, cells[5:] {
		m.Locks = append(m.Locks, maze.Lock{Door: rune('A' + i), Key: rune('a' + i), Doors: cells[:3], Keys: cells[3 : 3+r.IntN(3)]})
	}
}

func TestDoorsEqualBruteForce(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		m, r := randomMaze(rt, 4, 7, "block", "thin")
		addLocks(m, r)
		a, want := analysis.New(m), plainKeyed(m)
		for c := range m.Open.All() {
			if got := int(a.FromStart(c)); got != lookUp(want, c) || (a.WhyUnreachable(c) == "") != (got >= 0) {
				rt.Fatalf("%v: %d moves (%q), want %d", c, got, a.WhyUnreachable(c), lookUp(want, c))
			}
		}
		checkSolution(rt, a, nearestExit(m, want))
		m.Exits = m.Exits[:1]
		for _, f := range analysis.New(m).Check(t.Context(), nil) {
			if f.Rule != "unreachable-exit" {
				continue
			}
			if repair, ok := repairOf(f); ok {
				after := *m
				if after.Grid = m.With(repair); nearestExit(m, plainKeyed(&after)) < 0 {
					rt.Fatalf("%s: %v does not mend it", f.Message, repair)
				}
			}
		}
	})
}
