package analysis

import (
	"math"
	"strconv"

	"mazels/format/maze"
)

// A Distance is a number of moves, or a reason why there is none. Where moves
// differ in cost, it counts those of the cheapest way.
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

// A length measures a way. Its cost is zero unless its moves are OK.
type length struct {
	moves Distance
	cost  float64
}

func (l length) known() (float64, bool) { return l.cost, l.moves.OK() }

// FormatCost returns a cost as messages write it, to three decimal places at most.
func FormatCost(cost float64) string {
	return strconv.FormatFloat(math.Round(cost*1000)/1000, 'f', -1, 64)
}

func (a *Analysis) measure(by func(engine, maze.Cell) length, c maze.Cell) length {
	if !a.Known() {
		return length{moves: NotComputed}
	}
	return by(a.engine, c)
}

// FromStart returns the distance from the start to c, detours for keys included.
func (a *Analysis) FromStart(c maze.Cell) Distance { return a.measure(engine.fromStart, c).moves }

// CostFromStart returns the cost of the moves that [Analysis.FromStart] counts,
// or false if it counts none.
func (a *Analysis) CostFromStart(c maze.Cell) (float64, bool) {
	return a.measure(engine.fromStart, c).known()
}

// ToExit returns the distance from c to the nearest exit. In a maze with doors
// it counts on the keys that are held after the shortest way to c, and each
// call is a search.
func (a *Analysis) ToExit(c maze.Cell) Distance { return a.measure(engine.toExit, c).moves }

// CostToExit is [Analysis.CostFromStart] for [Analysis.ToExit].
func (a *Analysis) CostToExit(c maze.Cell) (float64, bool) {
	return a.measure(engine.toExit, c).known()
}

// OnShortestPath reports whether some shortest path from the start to an exit
// passes c. In a maze with doors, only the path of [Analysis.Solve] counts.
func (a *Analysis) OnShortestPath(c maze.Cell) bool {
	return a.Known() && a.engine.onShortestPath(c)
}

// PathTo returns a shortest path from the start to c, or nil.
func (a *Analysis) PathTo(c maze.Cell) []maze.Cell {
	if !a.FromStart(c).OK() {
		return nil
	}
	return a.engine.pathTo(c)
}
