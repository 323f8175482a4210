package analysis

import (
	"slices"

	"mazels/format/maze"
)

// A Distance is a number of moves, or a reason why there is none.
type Distance int

// The distances that are no number.
const (
	// Unreachable says that there is no way, or no endpoint to measure from.
	Unreachable Distance = -1
	// NotComputed says that the maze is not fully known, or that it has too
	// many combinations of keys to search.
	NotComputed Distance = -2
)

// OK reports whether d is a number of moves.
func (d Distance) OK() bool { return d >= 0 }

// A field holds the distance of every cell from some sources. It ignores doors.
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

func (f *field) pathTo(c maze.Cell) []maze.Cell {
	if !f.at(c).OK() {
		return nil
	}
	return f.board.trace(c, f.at(c))
}

func (a *Analysis) startField() *field {
	return a.fromStart.get(func() *field {
		var sources []maze.Cell
		if start, ok := a.start(); ok {
			sources = append(sources, start)
		}
		return newField(&a.Maze.Grid, newBoard(&a.Maze.Grid), sources)
	})
}

func (a *Analysis) exitField() *field {
	return a.toExit.get(func() *field {
		b := newBoard(&a.Maze.Grid)
		b.reverse(&a.Maze.Grid)
		return newField(&a.Maze.Grid, b, a.exits())
	})
}

// FromStart returns the distance from the start to c, detours for keys included.
func (a *Analysis) FromStart(c maze.Cell) Distance {
	switch {
	case !a.Known():
		return NotComputed
	case a.hasLocks():
		return a.keyedFromStart(c)
	}
	return a.startField().at(c)
}

// ToExit returns the distance from c to the nearest exit. In a maze with doors
// it counts on the keys that lie along the shortest way to c, and each call is
// a search.
func (a *Analysis) ToExit(c maze.Cell) Distance {
	switch {
	case !a.Known():
		return NotComputed
	case a.hasLocks():
		return a.keyedToExit(c)
	}
	return a.exitField().at(c)
}

// OnShortestPath reports whether some shortest path from the start to an exit
// passes c. In a maze with doors, only the path of [Analysis.Solve] counts.
func (a *Analysis) OnShortestPath(c maze.Cell) bool {
	if a.hasLocks() {
		return a.Moves().OK() && slices.Contains(a.solve().path, c)
	}
	start, _ := a.start()
	from, to := a.FromStart(c), a.ToExit(c)
	return from.OK() && to.OK() && from+to == a.ToExit(start)
}

// PathTo returns a shortest path from the start to c, or nil.
func (a *Analysis) PathTo(c maze.Cell) []maze.Cell {
	switch {
	case !a.FromStart(c).OK():
		return nil
	case a.hasLocks():
		start, _ := a.start()
		return newKeyedMaze(a.Maze).shortest(start, 0, []maze.Cell{c}).path
	}
	return a.startField().pathTo(c)
}
