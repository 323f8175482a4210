package analysis

import (
	"slices"

	"mazels/format/maze"
)

// A plainEngine serves a maze without doors or rules of movement, by
// breadth-first search on a [board].
type plainEngine struct {
	a                 *Analysis
	forward, backward lazy[*field]
}

// A field holds the distance of every cell from some sources.
type field struct {
	grid  *maze.Grid
	board *board
	moves []int32 // plus one, so that untouched memory means unreachable
}

func newField(g *maze.Grid, b *board, sources []maze.Cell) *field {
	f := &field{g, b, make([]int32, len(b.cells))}
	b.flood(sources, f.moves)
	return f
}

func (f *field) at(c maze.Cell) Distance {
	if !f.grid.Contains(c) {
		return Unreachable
	}
	return Distance(f.moves[f.board.index(c)] - 1)
}

func (e *plainEngine) startField() *field {
	return e.forward.get(func() *field {
		var sources []maze.Cell
		if start, ok := e.a.start(); ok {
			sources = append(sources, start)
		}
		return newField(&e.a.Maze.Grid, newBoard(&e.a.Maze.Grid), sources)
	})
}

func (e *plainEngine) exitField() *field {
	return e.backward.get(func() *field {
		g := &e.a.Maze.Grid
		b := newBoard(g)
		b.reverse(g)
		return newField(g, b, e.a.exits())
	})
}

func plainLength(moves Distance) length { return length{moves, float64(max(moves, 0))} }

func (e *plainEngine) reach(c maze.Cell) answer     { return answerOf(e.startField().at(c).OK()) }
func (e *plainEngine) fromStart(c maze.Cell) length { return plainLength(e.startField().at(c)) }
func (e *plainEngine) toExit(c maze.Cell) length    { return plainLength(e.exitField().at(c)) }

func (e *plainEngine) pathTo(c maze.Cell) []maze.Cell {
	return e.startField().board.trace(c, e.startField().at(c))
}

// solve keeps two bits per cell where a field would keep a distance, and stops
// at the first exit.
func (e *plainEngine) solve(start maze.Cell) solution {
	b := newBoard(&e.a.Maze.Grid)
	for _, exit := range e.a.exits() {
		b.cells[b.index(exit)] |= isGoal
	}
	exit, moves := b.flood([]maze.Cell{start}, nil)
	if !moves.OK() {
		return solution{length: plainLength(moves)}
	}
	return solution{plainLength(moves), b.trace(exit, moves)}
}

func (e *plainEngine) onShortestPath(c maze.Cell) bool {
	start, _ := e.a.start()
	from, to := e.startField().at(c), e.exitField().at(c)
	return from.OK() && to.OK() && from+to == e.exitField().at(start)
}

// ifOpened needs no new search: a better way would lead to the wall, across it and on.
func (e *plainEngine) ifOpened(wall maze.Place) length {
	m := e.a.Maze
	if slices.ContainsFunc(slices.Concat(m.Starts, m.Exits), func(end maze.Endpoint) bool { return !m.Open.Has(end.Cell) }) {
		return e.a.opened(wall).solve().length // the wall may be what blocks the endpoint
	}
	best, ends, across := e.a.Moves(), endsOf(m, wall), Distance(2)
	if m.Thin() {
		across = 1
	}
	for _, in := range ends {
		for _, out := range ends {
			from, to := e.startField().at(in), e.exitField().at(out)
			if from.OK() && to.OK() && (!best.OK() || from+across+to < best) {
				best = from + across + to
			}
		}
	}
	return plainLength(best)
}

// traps finds none. A plain maze's only one-way passages are walls that disagree, which is a fault of its own.
func (e *plainEngine) traps() ([]move, bool) { return nil, true }
