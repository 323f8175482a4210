package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// canPushHome tries every place of the player with every place of one box.
func canPushHome(m *maze.Maze, box maze.Cell, targets maze.Bits) bool {
	type places struct{ player, box maze.Cell }
	queue := []places{{m.Starts[0].Cell, box}}
	for seen := map[places]bool{}; len(queue) > 0; queue = queue[1:] {
		if targets.Has(queue[0].box) {
			return true
		}
		for _, side := range maze.Sides {
			next := places{queue[0].player.Step(side), queue[0].box}
			if next.player == next.box {
				next.box = next.box.Step(side)
			}
			if m.Open.Has(next.player) && m.Open.Has(next.box) && !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return false
}

func TestStuckBoxesEqualPlainSearch(t *testing.T) {
	stuck, free := 0, 0
	for seed := range 1000 {
		r := mazetest.Rand(seed)
		m := &maze.Maze{Grid: mazetest.Scatter(r, 2+r.IntN(7), 2+r.IntN(7), 0.1*float64(seed%5)), Source: noText{}}
		start, targets := openCell(m, r), maze.NewBits(m.Rows, m.Cols)
		for range 1 + r.IntN(3) {
			targets.Set(openCell(m, r), true)
		}
		boxes, reached := maze.NewBits(m.Rows, m.Cols), plainSearch([]maze.Cell{start}, m.CanMove)
		m.Starts = []maze.Endpoint{{Cell: start}}
		var got, want []string
		for c := range m.Open.All() {
			boxes.Set(c, c != start && !targets.Has(c))
			switch {
			case !boxes.Has(c) || lookUp(reached, c) < 0:
			case canPushHome(m, c, targets):
				free++
			default:
				want = append(want, m.Coords.Label(c))
			}
		}
		m.Items = []maze.Items{{Cells: boxes, Role: maze.Box}, {Cells: targets, Role: maze.Target}}
		for _, f := range check(t, m) {
			if f.Rule == "stuck-box" {
				_, rest, _ := strings.Cut(f.Message, "box at ")
				got = append(got, rest[:len("(0, 0)")])
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
		stuck += len(want)
	}
	if stuck < 1000 || free < 1000 {
		t.Errorf("only %d stuck boxes and %d others were tried", stuck, free)
	}
}
