package sheet

import (
	"slices"

	"mazels/format/maze"
)

// ReadPath sets the maze's path if one of the legend's marks draws one: each
// of them must lie on an unbranched chain that begins at an endpoint.
func (l *Level) ReadPath(census *Census) {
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
	for _, mark := range candidates {
		// Where dots are all the floor there is, they are floor. Stars never are for sure.
		if census.Count(mark) == 0 || g.Reserves(mark) || Has(g.Wall, mark) || (mark == '.' && g.Floor[0] == '.') {
			continue
		}
		marks := l.Cells.Find(Set(mark))
		if cells := l.trace(marks); cells != nil {
			span, _ := m.Source.Span(maze.Place{Cell: census.First(mark)})
			m.Path, l.marks, l.mark = &maze.Path{Cells: cells, Span: span}, marks, mark
			if g.Floor[0] == mark {
				g.Floor = " " + g.Floor
			}
			return
		}
	}
}

// A tracer follows chains of marks.
type tracer struct {
	*Level
	left    maze.Bits // the marks not yet followed
	exits   maze.Bits
	visited maze.Bits
}

// trace returns the cells from the start to an exit, with a jump wherever the
// chains don't meet, or nil if the marks are no path.
func (l *Level) trace(marks maze.Bits) []maze.Cell {
	m := &l.Maze
	t := tracer{l, marks.Clone(), maze.NewBits(m.Rows, m.Cols), maze.NewBits(m.Rows, m.Cols)}
	l.Mark(t.exits, m.Exits, true)
	cells, ok := t.chain(m.Starts[0].Cell)
	if ok && !t.exits.Has(cells[len(cells)-1]) {
		cells, ok = t.addExitChains(cells)
	}
	if !ok || t.left.Count() > 0 {
		return nil
	}
	return cells
}

func (t *tracer) addExitChains(cells []maze.Cell) ([]maze.Cell, bool) {
	length := len(cells)
	t.exits = maze.Bits{}
	for _, exit := range t.Maze.Exits {
		if !t.Maze.Open.Has(exit.Cell) {
			continue
		}
		marked := t.left.Has(exit.Cell)
		back, ok := t.chain(exit.Cell)
		if !ok {
			return nil, false
		}
		if marked || len(back) > 1 {
			slices.Reverse(back)
			cells = append(cells, back...)
		}
	}
	if len(cells) == length {
		cells = append(cells, t.Maze.Exits[0].Cell)
	}
	return cells, true
}

// chain follows the marks from a cell until they end or reach an exit. It
// fails if they branch.
func (t *tracer) chain(from maze.Cell) ([]maze.Cell, bool) {
	cells := []maze.Cell{from}
	for {
		c, before := cells[len(cells)-1], len(cells)
		t.left.Set(c, false)
		t.visited.Set(c, true)
		if t.exits.Has(c) {
			return cells, true
		}
		for _, side := range maze.Sides {
			if next := c.Step(side); t.left.Has(next) && t.Maze.CanMove(c, side) {
				cells = append(cells, next)
			}
		}
		if len(cells) > before+1 {
			return nil, false
		}
		if len(cells) == before {
			if cells = append(cells, t.bridge(c)...); len(cells) == before {
				return cells, true
			}
		}
	}
}

// bridge returns the shortest way from a cell to a mark or an exit over cells
// that a path leaves as they are, such as items.
func (t *tracer) bridge(from maze.Cell) []maze.Cell {
	type step struct {
		maze.Cell
		parent int
	}
	queue := []step{{from, -1}}
	for i := 0; i < len(queue); i++ {
		for _, side := range maze.Sides {
			next := queue[i].Step(side)
			if !t.Maze.CanMove(queue[i].Cell, side) || t.visited.Has(next) {
				continue
			}
			if t.left.Has(next) || t.exits.Has(next) {
				way := []maze.Cell{next}
				for ; i > 0; i = queue[i].parent {
					way = append(way, queue[i].Cell)
				}
				slices.Reverse(way)
				return way
			}
			if !t.isBare(next) {
				t.visited.Set(next, true)
				queue = append(queue, step{next, i})
			}
		}
	}
	return nil
}

// isBare reports whether a cell holds nothing but the usual floor, so that a
// mark can be put there and taken away again.
func (l *Level) isBare(c maze.Cell) bool {
	row := l.Cells.Row(c.Row)
	return c.Col >= len(row) || row[c.Col] == l.Legend.Floor[0] || l.marks.Has(c)
}
