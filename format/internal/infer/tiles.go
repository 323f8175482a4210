package infer

import (
	"math"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// This file measures what the census says of a legend.

func (w *walling) isAnonymous() bool {
	isNamed := w.ctx.NamesMaze || w.ctx.namesMap() || (w.ctx.Code != nil && w.ctx.Code.SaysMaze)
	return !isNamed && !w.hasRareTile()
}

func (w *walling) hasRareTile() bool { return w.survey.kinds[len(w.survey.kinds)-1].count <= 2 }

func longCells(r *Reading) float64 {
	kinds := r.countKinds(func(k kind) bool { return r.Tiles.Rune(k.tile) == 0 && r.meaning(k.tile) == legend.Unnamed })
	return ratio(kinds-1, 5)
}

func wallsLook(look legend.Look) func(*Reading) float64 {
	return func(r *Reading) float64 { return ratio(r.walls[look], max(r.wallCells, 3)) }
}

// kindsOfWall counts all lines as one kind, and so the digits in a grid whose floor is dots.
func kindsOfWall(r *Reading) float64 {
	const corners = 4 // as in ".---."
	var kinds, lines, digits, named int
	for _, k := range r.survey.kinds {
		switch {
		case !grid.Has(r.legend.Wall, k.tile):
		case r.meaning(k.tile) == legend.NamedWall:
			named = 1
		case k.look == legend.Line && k.onOutline == k.count: // it only frames the grid
		case k.look == legend.Line || k.look == legend.Dash || (k.count <= corners && r.walls[legend.Line] > 0):
			lines = 1
		case isDigit(k.tile) && r.floor.tile == '.':
			digits = 1
		default:
			kinds++
		}
	}
	return math.Sqrt(ratio(kinds+lines+digits+named-1, 4)) * is(r.legend.Preset == nil)
}

// rivalWalls finds a table of numbers, in which one is no likelier a wall than the next.
func rivalWalls(r *Reading) float64 {
	rivals := r.countKinds(func(k kind) bool { return r.isUnknown(k) && 3*k.count >= r.wallCells })
	return ratio(rivals, 2) * is(r.walls[legend.Block] == 0)
}

// unknownCells leaves out the tiles that occur once, which may be markers.
func unknownCells(r *Reading) float64 {
	cells := 0
	for _, k := range r.survey.kinds {
		if r.isUnknown(k) {
			cells += k.count - 1
		}
	}
	return ratio(2*cells, r.openCells)
}

// spareTiles counts those that occur once, and are no markers.
func spareTiles(r *Reading) float64 {
	spare := r.countKinds(func(k kind) bool { return k.count == 1 && k.tile != r.start && k.tile != r.exit && r.isUnknown(k) })
	return math.Sqrt(ratio(spare, 4))
}

// otherThings grows with the kinds of tile that have no meaning. Among keys, gold
// and enemies, a 'G' is less surely the goal. A drawn path must not count, nor the
// floor that it leaves.
func otherThings(r *Reading) float64 {
	kinds := r.countKinds(func(k kind) bool {
		return r.isUnknown(k) && k.tile != r.start && k.tile != r.exit && !isMark(k) && k.look != legend.Hollow
	})
	return math.Sqrt(ratio(kinds, 3))
}

// farApart is 1 for markers that are two thirds of the way across the grid from each other.
func farApart(r *Reading) float64 {
	if r.Census.Count(r.start) != 1 || r.Census.Count(r.exit) != 1 {
		return 0
	}
	a, b := r.Census.First(r.start), r.Census.First(r.exit)
	distance := max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
	return ratio(3*distance, 2*(r.Tiles.Rows+r.survey.width))
}

// foreignToPreset forgives one tile, which may be a slip, unless it is a marker such as 'S'.
func foreignToPreset(r *Reading) float64 {
	markers := r.countKinds(func(k kind) bool { return r.isUnknown(k) && roles[k.tile].alone })
	return ratio(r.countKinds(r.isUnknown)-1+2*markers, 4)
}

// unbalanced tells Sokoban from a maze with '@' for the player, '$' for treasure and dots for floor.
func unbalanced(r *Reading) float64 {
	p := r.legend.Preset
	a, b := r.Census.Sum(p.Balanced[0]), r.Census.Sum(p.Balanced[1])
	return math.Sqrt(ratio(max(a-b, b-a)-1, 12))
}
