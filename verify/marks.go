package verify

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mazels/analysis"
	"mazels/format/maze"
)

// followMarks finds the order of the marks. Each must lie on the path, or
// filling the maze with them would solve it.
func (g grader) followMarks(found marks) Result {
	m := g.maze
	if found.fault != "" {
		return g.refused(drawing, found.fault)
	}
	// In this maze, only what is marked or may go unmarked is open.
	narrowed := *m
	narrowed.Open = found.cells.Clone()
	for c := range found.passable.All() {
		narrowed.Open.Set(c, true)
	}
	for _, e := range append(m.Starts[:1:1], m.Exits...) {
		if m.Open.Has(e.Cell) {
			narrowed.Open.Set(e.Cell, true)
		}
	}
	// A diagonal step passes two cells that it does not mark.
	var path []maze.Cell
	if !m.Movement.Diagonal {
		path, _ = analysis.New(&narrowed).Solve()
	}
	if path != nil && covers(path, found.cells) {
		return g.followDrawn(path)
	}
	t := tour{maze: m, allowed: narrowed.Open, marks: found.cells, left: found.cells.Count(), budget: tourBudget}
	if t.search() {
		return g.followDrawn(t.longest)
	}
	if path == nil {
		path = t.longest
		if exit := m.Exits[0].Cell; len(m.Exits) == 1 && slices.Contains(t.neighbours(path[len(path)-1]), exit) {
			path = append(path, exit)
		}
	}
	r := g.followDrawn(path)
	stray, hasStray := firstStray(found.cells, path)
	switch {
	case found.cells.Count() == 0:
		return g.refused(drawing, noPath)
	case r.Reached && t.budget < 0:
		r.Reached, r.Reason = false, "the marks touch each other too much to be followed as one path; hand in the moves"
	case r.Reached:
		r.Reached, r.Reason = false, fmt.Sprintf("the marks are not one path: the one at %s is off it", m.Coords.Label(stray))
	case r.Step == 0 && hasStray:
		r.Reason = fmt.Sprintf("the path breaks off at %s, short of the exit", m.Coords.Label(r.At))
	}
	return r
}

func covers(path []maze.Cell, marks maze.Bits) bool {
	_, hasStray := firstStray(marks, path)
	return !hasStray
}

func firstStray(marks maze.Bits, path []maze.Cell) (maze.Cell, bool) {
	strays := marks.Clone()
	for _, c := range path {
		strays.Set(c, false)
	}
	for c := range strays.All() {
		return c, true
	}
	return maze.Cell{}, false
}

// tourBudget is how often a tour may step back. Finding a way through all marks
// is the Hamiltonian path problem, but a drawn path seldom touches itself.
const tourBudget = 100_000

// A tour is a depth-first search for a way from the start to an exit that
// passes every mark, and no cell twice.
type tour struct {
	maze           *maze.Maze
	allowed, marks maze.Bits // the cells of the present way are not allowed
	left, budget   int       // marks not yet passed, and steps back
	longest        []maze.Cell
}

// search leaves the way in longest or, if it finds none, the way that got farthest.
func (t *tour) search() bool {
	var (
		way     []maze.Cell
		untried [][]maze.Cell // from each cell of the way
		shared  int           // cells with which the way and the longest both begin
		fewest  = t.left + 1
	)
	for next := t.maze.Starts[0].Cell; ; {
		t.pass(next, true)
		way, untried = append(way, next), append(untried, t.onward(next))
		done := t.left == 0 && t.maze.IsExit(next)
		if t.left < fewest || done {
			t.longest, shared, fewest = append(t.longest[:shared], way[shared:]...), len(way), t.left
		}
		if done {
			return true
		}
		last := len(way) - 1
		for ; len(untried[last]) == 0; last-- {
			if t.budget--; last == 0 || t.budget < 0 {
				return false
			}
			t.pass(way[last], false)
		}
		way, untried, shared = way[:last+1], untried[:last+1], min(shared, last+1)
		next, untried[last] = untried[last][0], untried[last][1:]
	}
}

func (t *tour) pass(c maze.Cell, forward bool) {
	t.allowed.Set(c, !forward)
	if t.marks.Has(c) && forward {
		t.left--
	} else if t.marks.Has(c) {
		t.left++
	}
}

// onward returns the cells to try after c: marks before others and, by
// Warnsdorff's rule, those with the fewest ways on first.
func (t *tour) onward(c maze.Cell) []maze.Cell {
	cells := t.neighbours(c)
	if t.left > 0 && len(t.maze.Exits) == 1 {
		cells = slices.DeleteFunc(cells, func(next maze.Cell) bool { return t.maze.IsExit(next) && (t.left > 1 || !t.marks.Has(next)) })
	}
	rank := func(next maze.Cell) int {
		if !t.marks.Has(next) {
			return math.MaxInt
		}
		return len(t.neighbours(next))
	}
	slices.SortStableFunc(cells, func(a, b maze.Cell) int { return cmp.Compare(rank(a), rank(b)) })
	// A mark with one way on must be entered from here, unless a one-way move leads into it.
	if allTwoWay := !t.maze.Thin() && len(t.maze.Movement.Arrows) == 0; allTwoWay && len(cells) > 0 && rank(cells[0]) <= 1 && !t.maze.IsExit(cells[0]) {
		return cells[:1]
	}
	return cells
}

// neighbours returns the allowed cells to which one move from c leads.
func (t *tour) neighbours(c maze.Cell) (cells []maze.Cell) {
	for _, next := range t.maze.Steps(c) {
		cells = append(cells, next)
	}
	return slices.DeleteFunc(append(cells, padsFrom(t.maze, c)...), func(next maze.Cell) bool { return !t.allowed.Has(next) })
}
