package analysis

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/maze"
)

// A Walker moves through a maze one move at a time, by its rules of movement,
// and collects the keys it passes. A move that is not allowed returns false and
// changes nothing.
type Walker struct {
	maze   *maze.Maze
	at     maze.Cell
	paid   weight
	doors  map[maze.Cell]rune // those not yet opened, and the key that each needs
	keys   map[maze.Cell]rune // those not yet collected
	pocket map[rune]int
}

// NewWalker returns a walker on the maze's start, or an error that tells the
// user why it can't stand there.
func NewWalker(m *maze.Maze) (*Walker, error) {
	start, ok := m.Start()
	switch a := New(m); {
	case !a.Known():
		return nil, fmt.Errorf("the maze is not fully known: %s", a.whyUnknown())
	case !ok:
		return nil, errors.New("the maze has no start")
	case !m.Open.Has(start.Cell):
		return nil, errors.New(blockedMessage(m, "start", start))
	}
	w := &Walker{maze: m, doors: map[maze.Cell]rune{}, keys: map[maze.Cell]rune{}, pocket: map[rune]int{}}
	for _, lock := range m.Locks {
		for _, door := range lock.Doors {
			w.doors[door] = lock.Key
		}
		for _, key := range lock.Keys {
			w.keys[key] = lock.Key
		}
	}
	w.enter(start.Cell)
	return w, nil
}

// At returns the cell that the walker is in.
func (w *Walker) At() maze.Cell { return w.at }

// Cost returns the cost of the moves so far.
func (w *Walker) Cost() float64 { return w.paid.cost() }

// Move steps toward a side.
func (w *Walker) Move(side maze.Side) bool { return w.Step(side.Heading()) }

// Step is [Walker.Move] for any heading.
func (w *Walker) Step(h maze.Heading) bool {
	m := w.maze
	to, ok := m.Next(w.at, h)
	if !ok || (h.Diagonal() && (w.isShut(m.Beside(w.at, h.Vertical)) || w.isShut(m.Beside(w.at, h.Horizontal)))) {
		return false
	}
	if key := w.doors[to]; w.isShut(to) {
		if w.pocket[key] == 0 {
			return false
		}
		w.pocket[key]--
	}
	w.paid += weigh(m.Movement.CostAt(to), h.Diagonal())
	w.enter(to)
	return true
}

// Teleport moves from a pad to the next of its set in reading order, and from
// the last to the first.
func (w *Walker) Teleport() bool {
	set, _ := w.maze.Movement.PadsAt(w.at)
	pads := openCells(w.maze, set.Cells)
	return len(pads) > 1 && w.MoveTo(pads[(slices.Index(pads, w.at)+1)%len(pads)])
}

// MoveTo makes the cheapest move that leads to c: a step or a teleport.
func (w *Walker) MoveTo(c maze.Cell) bool {
	m := w.maze
	if pads, _ := m.Movement.PadsAt(w.at); c != w.at && pads.Cells.Has(c) && m.Open.Has(c) {
		w.paid += weigh(m.Movement.CostAt(c), false)
		w.enter(c)
		return true
	}
	return slices.ContainsFunc(maze.Headings[:], func(h maze.Heading) bool {
		return m.Beside(m.Beside(w.at, h.Vertical), h.Horizontal) == c && w.Step(h)
	})
}

// isShut reports whether c is a door that can't be passed without using up a key.
func (w *Walker) isShut(c maze.Cell) bool {
	key, isDoor := w.doors[c]
	return isDoor && (w.maze.Movement.SpendKeys || w.pocket[key] == 0)
}

func (w *Walker) enter(c maze.Cell) {
	w.at = c
	if key, ok := w.keys[c]; ok {
		w.pocket[key]++
	}
	delete(w.keys, c)
	delete(w.doors, c)
}
