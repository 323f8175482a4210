package analysis_test

import (
	"iter"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// The plain versions here, one cell at a time with maps, are what the tuned code is tested against.

type noText struct{ maze.Source }

func (noText) Span(maze.Place) (maze.Span, bool) { return maze.Span{}, false }

func allCells(g *maze.Grid) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		for i := range g.Rows * g.Cols {
			if !yield(maze.Cell{Row: i / g.Cols, Col: i % g.Cols}) {
				return
			}
		}
	}
}

// randomMaze is a block, thin-wall or one-way maze with a start and one or two exits.
func randomMaze(t *rapid.T, rows, cols int, kinds ...string) (*maze.Maze, *rand.Rand) {
	if kinds == nil {
		kinds = []string{"block", "thin", "one-way"}
	}
	r := mazetest.Rand(rapid.Int().Draw(t, "seed"))
	walls := rapid.SampledFrom([]float64{0, 0.2, 0.4, 0.6}).Draw(t, "walls")
	m := &maze.Maze{Source: noText{}}
	switch rapid.SampledFrom(kinds).Draw(t, "kind") {
	case "block":
		m.Grid = mazetest.Scatter(r, rows, cols, walls)
	case "thin":
		m.Grid = mazetest.ScatterThin(r, rows, cols, walls, 0)
	default:
		m.Grid = mazetest.ScatterThin(r, rows, cols, walls, 0.3)
	}
	m.Starts = []maze.Endpoint{{Cell: openCell(m, r)}}
	for range 1 + r.IntN(2) {
		m.Exits = append(m.Exits, maze.Endpoint{Cell: openCell(m, r)})
	}
	return m, r
}

func openCell(m *maze.Maze, r *rand.Rand) maze.Cell {
	c := maze.Cell{Row: r.IntN(m.Rows), Col: r.IntN(m.Cols)}
	m.Open.Set(c, true)
	return c
}

func plainSearch(from []maze.Cell, passes func(maze.Cell, maze.Side) bool) map[maze.Cell]int {
	moves := map[maze.Cell]int{}
	for _, c := range from {
		moves[c] = 0
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		for _, side := range maze.Sides {
			next := queue[0].Step(side)
			if _, seen := moves[next]; !seen && passes(queue[0], side) {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

func backward(g *maze.Grid) func(maze.Cell, maze.Side) bool {
	return func(c maze.Cell, s maze.Side) bool { return g.CanMove(c.Step(s), s.Opposite()) }
}

func eitherWay(g *maze.Grid) func(maze.Cell, maze.Side) bool {
	return func(c maze.Cell, s maze.Side) bool { return g.CanMove(c, s) || backward(g)(c, s) }
}

func plainRegions(g *maze.Grid) (regions [][]maze.Cell) {
	label := map[maze.Cell]int{}
	for c := range g.Open.All() {
		if _, seen := label[c]; !seen {
			for member := range plainSearch([]maze.Cell{c}, eitherWay(g)) {
				label[member] = len(regions)
			}
			regions = append(regions, nil)
		}
		regions[label[c]] = append(regions[label[c]], c)
	}
	return regions
}

// plainKeyed relaxes every pair of a cell and a key set until nothing improves.
func plainKeyed(m *maze.Maze) map[maze.Cell]int {
	type state struct {
		maze.Cell
		keys int
	}
	enter := func(c maze.Cell, keys int) (state, bool) {
		allowed := true
		for i, lock := range m.Locks {
			allowed = allowed && (keys>>i&1 == 1 || !slices.Contains(lock.Doors, c))
			if slices.Contains(lock.Keys, c) {
				keys |= 1 << i
			}
		}
		return state{c, keys}, allowed
	}
	start, _ := enter(m.Starts[0].Cell, 0)
	best := map[state]int{start: 0}
	for changed := true; changed; {
		changed = false
		for s, moves := range best {
			for _, side := range maze.Sides {
				next, allowed := enter(s.Step(side), s.keys)
				if old, seen := best[next]; allowed && m.CanMove(s.Cell, side) && (!seen || moves+1 < old) {
					best[next], changed = moves+1, true
				}
			}
		}
	}
	nearest := map[maze.Cell]int{}
	for s, moves := range best {
		if old, seen := nearest[s.Cell]; !seen || moves < old {
			nearest[s.Cell] = moves
		}
	}
	return nearest
}

func lookUp(moves map[maze.Cell]int, c maze.Cell) int {
	if n, ok := moves[c]; ok {
		return n
	}
	return -1
}

func nearestExit(m *maze.Maze, moves map[maze.Cell]int) int {
	best := -1
	for _, exit := range m.Exits {
		if n := lookUp(moves, exit.Cell); n >= 0 && (best < 0 || n < best) {
			best = n
		}
	}
	return best
}

// innerWalls lists each wall that a repair may open, once.
func innerWalls(m *maze.Maze) (walls []maze.Place) {
	for c := range allCells(&m.Grid) {
		onEdge := c.Row == 0 || c.Col == 0 || c.Row == m.Rows-1 || c.Col == m.Cols-1
		if !m.Thin() && !m.Open.Has(c) && (!m.Bordered || !onEdge) {
			walls = append(walls, maze.Place{Cell: c})
		}
		for _, side := range []maze.Side{maze.Right, maze.Down} {
			if p := (maze.Place{Cell: c, Side: side}); m.Contains(c.Step(side)) && (m.IsWall(p) || m.IsWall(p.Facing())) {
				walls = append(walls, p)
			}
		}
	}
	return walls
}

// someChoiceWorks tries every way to open at most n of the walls.
func someChoiceWorks(g *maze.Grid, walls []maze.Place, n int, works func(*maze.Grid) bool) bool {
	if works(g) {
		return true
	}
	for i := 0; n > 0 && i < len(walls); i++ {
		opened := g.With(maze.SetWalls{Places: walls[i : i+1], Open: true})
		if someChoiceWorks(&opened, walls[i+1:], n-1, works) {
			return true
		}
	}
	return false
}
