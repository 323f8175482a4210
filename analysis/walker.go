package analysis

import (
	"errors"
	"fmt"

	"mazels/format/maze"
)

// A Walker moves through a maze one step at a time, and collects the keys it passes.
type Walker struct {
	maze   *maze.Maze
	at     maze.Cell
	doors  map[maze.Cell]rune // the key that each needs
	keys   map[maze.Cell]rune
	pocket map[rune]bool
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
	w := &Walker{m, start.Cell, map[maze.Cell]rune{}, map[maze.Cell]rune{}, map[rune]bool{}}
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

// Move steps toward a side. It returns false, and stays, if a wall, the edge
// or a locked door is in the way.
func (w *Walker) Move(side maze.Side) bool {
	to := w.at.Step(side)
	if key, isDoor := w.doors[to]; !w.maze.CanMove(w.at, side) || (isDoor && !w.pocket[key]) {
		return false
	}
	w.enter(to)
	return true
}

func (w *Walker) enter(c maze.Cell) {
	w.at = c
	if key, ok := w.keys[c]; ok {
		w.pocket[key] = true
	}
}
