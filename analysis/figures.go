package analysis

import (
	"math/bits"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// Figures describe a maze's shape and difficulty. A one-way passage counts as
// a passage, and so does the way across an edge or between any two pads of a
// set. A diagonal step does not. A door counts as floor.
type Figures struct {
	DeadEnds  int  // cells with one passage
	Junctions int  // cells with three or more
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
		passages += f.addFarLinks(a.Maze)
		f.Loops = passages - a.Maze.Open.Count() + a.Regions().Count()
		f.Perfect = f.Loops == 0 && a.Regions().Count() == 1 && !a.hasOneWay() && len(a.Maze.Movement.Arrows) == 0
		f.Turns = countTurns(a.Maze, a.solve().path)
		f.Farthest, f.FarthestMoves = a.farthest()
		return f
	})
}

func countPassages(g *maze.Grid) (f Figures, passages int) {
	stride := bitrow.Words(g.Cols)
	lefts, ups, downs := make([]uint64, stride), make([]uint64, stride), make([]uint64, stride)
	for row := range g.Rows {
		ups, downs = downs, ups
		linksLeft(g, row, eitherOpen, lefts)
		linksUp(g, row+1, eitherOpen, downs)
		for i, left := range lefts {
			right, up, down := bitrow.RightOf(lefts, i), ups[i], downs[i]
			passages += bits.OnesCount64(left) + bits.OnesCount64(up)
			f.DeadEnds += bits.OnesCount64((left^right)&^(up|down) | (up^down)&^(left|right))
			f.Junctions += bits.OnesCount64(left&right&(up|down) | up&down&(left|right))
		}
	}
	return f, passages
}

// addFarLinks corrects the dead ends and junctions for the passages that pads
// and joined edges add, and returns their number.
func (f *Figures) addFarLinks(m *maze.Maze) (passages int) {
	added := map[maze.Cell]int{}
	for _, cells := range farLinks(m) {
		passages += len(cells) * (len(cells) - 1) / 2
		for _, c := range cells {
			added[c] += len(cells) - 1
		}
	}
	count := func(degree, change int) {
		if degree == 1 {
			f.DeadEnds += change
		} else if degree >= 3 {
			f.Junctions += change
		}
	}
	for c, more := range added {
		degree := 0
		for _, side := range maze.Sides {
			if m.CanMove(c, side) || m.CanMove(c.Step(side), side.Opposite()) {
				degree++
			}
		}
		count(degree, -1)
		count(degree+more, +1)
	}
	return passages
}

// countTurns counts the steps whose heading differs from the last. A teleport has none.
func countTurns(m *maze.Maze, path []maze.Cell) (turns int) {
	var last maze.Heading
	for i := 1; i < len(path); i++ {
		side, isStep := path[i-1].Toward(path[i])
		heading := side.Heading()
		if !m.Movement.Plain() {
			heading, isStep = m.HeadingTo(path[i-1], path[i])
		}
		if !isStep {
			continue
		}
		if last != (maze.Heading{}) && heading != last {
			turns++
		}
		last = heading
	}
	return turns
}

func (a *Analysis) farthest() (cell maze.Cell, most Distance) {
	most = Unreachable
	if _, ok := a.start(); !ok || !a.Known() {
		return cell, most
	}
	for c := range a.Maze.Open.All() {
		moves := a.engine.fromStart(c).moves
		if moves == NotComputed {
			return c, NotComputed
		}
		if moves > most {
			cell, most = c, moves
		}
	}
	return cell, most
}
