package analysis_test

import (
	"testing"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func benchmark(b *testing.B, run func(*analysis.Analysis)) {
	for _, c := range []struct {
		name string
		grid func() maze.Grid
	}{
		{"perfect-41", func() maze.Grid { return mazetest.Perfect(mazetest.Rand(1), 41, 41) }},
		{"perfect-4001", func() maze.Grid { return mazetest.Perfect(mazetest.Rand(1), 4001, 4001) }},
		{"random-4001", func() maze.Grid { return mazetest.Scatter(mazetest.Rand(1), 4001, 4001, 0.4) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := &maze.Maze{Grid: c.grid(), Source: noText{}}
			m.Starts = []maze.Endpoint{{Cell: maze.Cell{Row: 1, Col: 1}}}
			m.Exits = []maze.Endpoint{{Cell: maze.Cell{Row: m.Rows - 2, Col: m.Cols - 2}}}
			b.ReportAllocs()
			for b.Loop() {
				run(analysis.New(m))
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	benchmark(b, func(a *analysis.Analysis) { a.Check(b.Context(), nil) })
}

func BenchmarkSolve(b *testing.B) {
	benchmark(b, func(a *analysis.Analysis) { a.Moves() })
}

func BenchmarkDiagonal(b *testing.B) {
	for name, grid := range map[string]maze.Grid{
		"perfect-1001": mazetest.Perfect(mazetest.Rand(1), 1001, 1001),
		"sparse-1001":  mazetest.Scatter(mazetest.Rand(1), 1001, 1001, 0.1),
	} {
		b.Run(name, func(b *testing.B) {
			m := &maze.Maze{Grid: grid, Movement: maze.Movement{Diagonal: true}}
			m.Starts, m.Exits = []maze.Endpoint{{Cell: maze.Cell{Row: 1, Col: 1}}}, []maze.Endpoint{{Cell: maze.Cell{Row: 999, Col: 999}}}
			m.Open.Set(m.Starts[0].Cell, true)
			m.Open.Set(m.Exits[0].Cell, true)
			b.ReportAllocs()
			for b.Loop() {
				if !analysis.New(m).Moves().OK() {
					b.Fatal("no path")
				}
			}
		})
	}
}
