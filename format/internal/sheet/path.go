package sheet

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// ReadPath sets the maze's path if one of the marks draws one: all but a stray
// few of them must lie on chains that begin at an endpoint.
func (l *Level) ReadPath(census *grid.Census) {
	g, m := &l.Legend, &l.Maze
	start, ok := m.Start()
	if !ok || len(m.Exits) == 0 || !m.Open.Has(start.Cell) {
		return
	}
	// A path may pass over a stray mark of the other kind.
	candidates := []byte(g.Marks)
	if len(candidates) == 2 && census.Count(candidates[0]) < census.Count(candidates[1]) {
		slices.Reverse(candidates)
	}
	for _, mark := range []byte(legend.ForeignMarks) {
		const leastMarks = 3 // one or two next to the start are things to pick up
		if census.Count(mark) >= leastMarks && !g.Knows(mark) && g.Preset == nil {
			candidates = append(candidates, mark)
		}
	}
	for _, mark := range candidates {
		// Where dots are all the floor there is, they are floor. Stars never are for sure.
		isFloor := mark == '.' && g.Floor[0] == '.'
		if census.Count(mark) == 0 || g.Reserves(mark) || grid.Has(g.Wall, mark) || isFloor {
			continue
		}
		marks := l.Cells.Find(grid.Set(mark))
		if cells := l.trace(marks, mark != g.Floor[0]); cells != nil {
			span, _ := m.Source.Span(maze.Place{Cell: firstOf(marks)})
			m.Path, l.marks, l.mark = &maze.Path{Cells: cells, Span: span}, marks, mark
			if g.Floor[0] == mark {
				g.Floor = " " + g.Floor
			}
			return
		}
	}
}

func firstOf(cells maze.Bits) (first maze.Cell) {
	for first = range cells.All() {
		break
	}
	return first
}

// TakePath gives l the path of the same grid read with other endpoints.
func (l *Level) TakePath(o *Level) {
	l.Maze.Path, l.marks, l.mark, l.Legend.Floor = o.Maze.Path, o.marks, o.mark, o.Legend.Floor
}

// A tracer follows chains of marks.
type tracer struct {
	*Level
	unfollowed maze.Bits // marks
	exits      maze.Bits
	visited    maze.Bits
	usedPads   map[rune]bool
}

// trace returns the cells from the start to an exit, with a jump wherever the
// chains don't meet, or nil if the marks are no path. It takes those that lie
// apart from the path out of marks: they may mean something else.
//
//	S.... ...E     two chains, with a jump between them
//	#### # ###
//	     .         a stray
func (l *Level) trace(marks maze.Bits, mayStray bool) []maze.Cell {
	const leastWithStray, marksPerStray = 4, 12
	m, all := &l.Maze, marks.Count()
	t := tracer{l, marks.Clone(), maze.NewBits(m.Rows, m.Cols), maze.NewBits(m.Rows, m.Cols), map[rune]bool{}}
	l.Mark(t.exits, m.Exits, true)
	cells := t.chain(m.Starts[0].Cell)
	if !t.exits.Has(cells[len(cells)-1]) {
		cells = t.addExitChains(cells)
	}
	strays := t.unfollowed.Count()
	areSlips := mayStray && all-strays >= leastWithStray && strays <= max(all/marksPerStray, 1)
	if strays > 0 && !areSlips {
		return nil
	}
	for stray := range t.unfollowed.All() {
		_, touchesPath := t.beside(stray, t.visited)
		marks.Set(stray, touchesPath)
	}
	return cells
}

func (t *tracer) addExitChains(cells []maze.Cell) []maze.Cell {
	length := len(cells)
	t.exits = maze.Bits{}
	for _, exit := range t.Maze.Exits {
		if !t.Maze.Open.Has(exit.Cell) {
			continue
		}
		marked := t.unfollowed.Has(exit.Cell)
		if back := t.chain(exit.Cell); marked || len(back) > 1 {
			slices.Reverse(back)
			cells = append(cells, back...)
		}
	}
	if len(cells) == length {
		cells = append(cells, t.Maze.Exits[0].Cell)
	}
	return cells
}

// chain follows the marks from a cell until they end or reach an exit. At a
// fork it takes a branch that goes on.
func (t *tracer) chain(from maze.Cell) []maze.Cell {
	cells := []maze.Cell{from}
	for {
		c := cells[len(cells)-1]
		t.unfollowed.Set(c, false)
		t.visited.Set(c, true)
		if t.exits.Has(c) {
			return cells
		}
		next, found := t.step(c)
		if found && !t.goesOn(next) && t.touchesExit(c) {
			next, found = t.beside(c, t.exits) // the mark is a stray one at the end
		}
		if found {
			cells = append(cells, next)
		} else if way := t.bridge(c); way != nil {
			cells = append(cells, way...)
		} else {
			return cells
		}
	}
}

func (t *tracer) step(from maze.Cell) (next maze.Cell, found bool) {
	for _, side := range maze.Sides {
		if c := t.Maze.Beside(from, side); t.unfollowed.Has(c) && t.mayStep(from, side) && (!found || !t.goesOn(next)) {
			next, found = c, true
		}
	}
	return next, found
}

// goesOn reports whether a mark is an exit, or leads to one or to another mark.
func (t *tracer) goesOn(c maze.Cell) bool {
	_, touchesMark := t.beside(c, t.unfollowed)
	return touchesMark || t.exits.Has(c) || t.touchesExit(c)
}

func (t *tracer) touchesExit(c maze.Cell) bool {
	_, found := t.beside(c, t.exits)
	return found
}

// beside returns one of the cells that is a straight step away from c.
func (t *tracer) beside(c maze.Cell, cells maze.Bits) (maze.Cell, bool) {
	for _, side := range maze.Sides {
		if next := t.Maze.Beside(c, side); cells.Has(next) && t.mayStep(c, side) {
			return next, true
		}
	}
	return c, false
}

func (t *tracer) mayStep(from maze.Cell, side maze.Side) bool {
	_, ok := t.Maze.Next(from, side.Heading())
	return ok
}

// isBare reports whether a cell holds nothing but the usual floor, so that a
// mark can be put there and taken away again.
func (l *Level) isBare(c maze.Cell) bool {
	row := l.Cells.Row(c.Row)
	isFloor := c.Col >= len(row) || row[c.Col] == l.Legend.Floor[0]
	return (isFloor && l.Maze.Movement.CostAt(c) == 1) || l.marks.Has(c)
}
