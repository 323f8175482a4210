package generate_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/generate"
)

func one(t *testing.T, o generate.Options) *maze.Maze {
	t.Helper()
	mazes, err := generate.Mazes(t.Context(), o, 1)
	if err != nil {
		t.Fatalf("%+v: %v", o, err)
	}
	return mazes[0]
}

func written(t *testing.T, m *maze.Maze, target string) []byte {
	t.Helper()
	text, _, err := format.Convert(m, target)
	if err != nil {
		t.Fatalf("%d×%d as %s: %v", m.Rows, m.Cols, target, err)
	}
	return text
}

func TestEveryMazeIsCleanFormattedAndOfItsSize(t *testing.T) {
	sizes := [][2]int{{1, 2}, {2, 1}, {1, 9}, {2, 2}, {3, 5}, {5, 3}, {4, 6}, {3, 12}, {5, 5}, {6, 7}, {10, 10}, {9, 70}, {21, 21}}
	for _, target := range format.ConvertTargets() {
		thin, extension, _ := format.DescribeTarget(target)
		for seed := range len(sizes) * len(generate.Algorithms()) * 3 {
			size, algorithm := sizes[seed%len(sizes)], generate.Algorithms()[seed/len(sizes)/3]
			o := generate.Options{Rows: size[0], Cols: size[1], Thin: thin, Algorithm: algorithm, Loops: seed / len(sizes) % 3 * 50, Seed: uint64(seed)}
			if !thin && min(o.Rows, o.Cols) < 3 {
				continue
			}
			m := one(t, o)
			text := written(t, m, target)
			for _, name := range []string{"", "a" + extension} {
				f := format.Parse(name, text, format.Options{})
				if edits, err := f.Format(); len(f.Mazes) != 1 || !f.Mazes[0].Equal(m) || len(edits) > 0 || err != nil || m.Rows != o.Rows || m.Cols != o.Cols {
					t.Fatalf("%+v: as %q it is another maze, or not formatted:\n%s", o, name, text)
				}
				a := analysis.New(f.Mazes[0])
				if findings := a.Check(t.Context(), nil); len(findings) > 0 || !a.Moves().OK() {
					t.Errorf("%+v: as %q: %v\n%s", o, name, findings, text)
				}
				hasRoomForLoops := min(o.Rows, o.Cols) >= 5 || (thin && min(o.Rows, o.Cols) >= 2)
				if figures := a.Figures(); hasRoomForLoops && (figures.Perfect != (o.Loops == 0) || (figures.DeadEnds == 0) != (o.Loops == 100) && o.Loops != 50) {
					t.Errorf("%+v: %+v\n%s", o, figures, text)
				}
			}
		}
	}
}

// Users keep seeds in place of mazes, so these digests must never change.
func TestSeedsKeepTheirMazes(t *testing.T) {
	for algorithm, want := range map[string]string{
		"backtracker": "1aa6aa698f0b", "prim": "1397c4410631", "kruskal": "55f6517e0b4a",
		"wilson": "5dd0fcb9964e", "division": "0f23afa32e55", "sidewinder": "64f61434abc6",
	} {
		m := one(t, generate.Options{Rows: 20, Cols: 31, Algorithm: algorithm, Loops: 10, Seed: 1 << 40})
		if got := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, slices.Collect(m.Open.All())))); got != want {
			t.Errorf("%q: %q", algorithm, got)
		}
	}
}

// A grid of 3×3 rooms has 192 spanning trees. Pearson's χ² test must pass Wilson's
// algorithm and, to show that it can fail, reject Kruskal's, which is close to uniform.
func TestWilsonIsUniform(t *testing.T) {
	const trees, each = 192, 400
	limit := trees - 1 + 4*math.Sqrt(2*(trees-1)) // four standard deviations above the mean
	for algorithm, uniform := range map[string]bool{"wilson": true, "kruskal": false} {
		counts := map[[5]uint64]float64{}
		for seed := range uint64(trees * each) {
			m := one(t, generate.Options{Rows: 7, Cols: 7, Algorithm: algorithm, Seed: seed})
			var rows [5]uint64
			for i := range rows {
				rows[i] = m.Open.Row(i + 1)[0]
			}
			counts[rows]++
		}
		chiSquared := 0.0
		for _, count := range counts {
			chiSquared += (count - each) * (count - each) / each
		}
		if len(counts) != trees || (chiSquared < limit) != uniform {
			t.Errorf("%s: %d trees, and χ² is %.0f against a limit of %.0f", algorithm, len(counts), chiSquared, limit)
		}
	}
}

// Up to symmetry, those 192 trees are 28.
func TestASetHasNoTwinsAndRunsOut(t *testing.T) {
	o := generate.Options{Rows: 3, Cols: 3, Thin: true, Algorithm: "wilson"}
	if mazes, err := generate.Mazes(t.Context(), o, 28); err != nil || !mazes[0].Equal(one(t, o)) {
		t.Errorf("the set does not begin with the seed's own maze: %v", err)
	}
	if _, err := generate.Mazes(t.Context(), o, 29); !errors.Is(err, generate.ErrGaveUp) || !strings.Contains(err.Error(), "after 28 of 29") {
		t.Errorf("got %v", err)
	}
}

func TestBadOptions(t *testing.T) {
	for want, o := range map[string]generate.Options{
		"the least is 3×5":    {Rows: 4, Cols: 4},
		"the least is 1×2":    {Rows: -3, Cols: 9, Thin: true},
		"more than the limit": {Rows: 1 << 20, Cols: 1 << 20},
		"from 0 to 100":       {Rows: 9, Cols: 9, Loops: 101},
		`did you mean "prim"`: {Rows: 9, Cols: 9, Algorithm: "prims"},
		"met the condition":   {Rows: 9, Cols: 9, Keep: func(*maze.Maze) bool { return false }},
	} {
		if _, err := generate.Mazes(t.Context(), o, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
