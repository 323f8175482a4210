package analysis

import (
	"math/bits"

	"mazels/format/maze"
)

// Figures describe a maze's shape and difficulty. A one-way passage counts as
// a passage, and a door as floor.
type Figures struct {
	DeadEnds  int  // cells with one passage
	Junctions int  // cells with three or four
	Loops     int  // passages that could all be closed without splitting a region
	Perfect   bool // there is exactly one way from any cell to any other
	Turns     int  // changes of direction on the path of [Analysis.Solve]

	// Farthest is the first of the cells that take the most moves from the
	// start. It means nothing unless FarthestMoves is OK.
	Farthest      maze.Cell
	FarthestMoves Distance
}

// Figures returns the maze's figures. They mean something only if it is [Analysis.Known].
func (a *Analysis) Figures() Figures {
	return a.figures.get(func() Figures {
		f, passages := countPassages(&a.Maze.Grid)
		f.Loops = passages - a.Maze.Open.Count() + a.Regions().Count()
		f.Perfect = f.Loops == 0 && a.Regions().Count() == 1 && !a.hasOneWay()
		f.Turns = countTurns(a.solve().path)
		f.Farthest, f.FarthestMoves = a.farthest()
		return f
	})
}

func countPassages(g *maze.Grid) (f Figures, passages int) {
	stride := wordsPerRow(g)
	lefts, ups, downs := make([]uint64, stride), make([]uint64, stride), make([]uint64, stride)
	for row := range g.Rows {
		ups, downs = downs, ups
		linksLeft(g, row, eitherOpen, lefts)
		linksUp(g, row+1, eitherOpen, downs)
		for i, left := range lefts {
			right, up, down := rightOf(lefts, i), ups[i], downs[i]
			passages += bits.OnesCount64(left) + bits.OnesCount64(up)
			f.DeadEnds += bits.OnesCount64((left^right)&^(up|down) | (up^down)&^(left|right))
			f.Junctions += bits.OnesCount64(left&right&(up|down) | up&down&(left|right))
		}
	}
	return f, passages
}

func countTurns(path []maze.Cell) (turns int) {
	for i := 2; i < len(path); i++ {
		if side, _ := path[i-2].Toward(path[i-1]); path[i-1].Step(side) != path[i] {
			turns++
		}
	}
	return turns
}

func (a *Analysis) farthest() (cell maze.Cell, most Distance) {
	most = Unreachable
	if _, ok := a.start(); !ok || !a.Known() {
		return cell, most
	}
	distance := a.keyedFromStart
	if !a.hasLocks() {
		distance = a.startField().at
	}
	for c := range a.Maze.Open.All() {
		moves := distance(c)
		if moves == NotComputed {
			return c, NotComputed
		}
		if moves > most {
			cell, most = c, moves
		}
	}
	return cell, most
}
