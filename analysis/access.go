package analysis

import (
	"slices"

	"mazels/format/maze"
)

// access says what can be reached in a maze with doors. A key is never used
// up, so having more never hurts: flooding, unlocking what the collected keys
// allow and flooding on needs no search over sets of keys.
type access struct {
	grid  *maze.Grid
	board *board
	shut  maze.Bits   // the doors that stay shut
	locks []maze.Lock // and their locks
}

func (a *Analysis) keyAccess() *access {
	return a.access.get(func() *access {
		g := &a.Maze.Grid
		x := &access{g, newBoard(g), maze.NewBits(g.Rows, g.Cols), slices.Clone(a.Maze.Locks)}
		for _, lock := range x.locks {
			for _, door := range lock.Doors {
				x.shut.Set(door, true)
				x.board.cells[x.board.index(door)] &^= unvisited
			}
		}
		start, ok := a.start()
		if !ok {
			return x
		}
		x.shut.Set(start, false)
		for sources := []maze.Cell{start}; len(sources) > 0; sources = x.unlock() {
			x.board.flood(sources, nil)
		}
		return x
	})
}

// unlock opens the doors whose keys have been reached, and returns the reached
// cells beside them.
func (x *access) unlock() (beside []maze.Cell) {
	x.locks = slices.DeleteFunc(x.locks, func(lock maze.Lock) bool {
		if !slices.ContainsFunc(lock.Keys, x.reaches) {
			return false
		}
		for _, door := range lock.Doors {
			if !x.shut.Has(door) {
				continue
			}
			x.shut.Set(door, false)
			x.board.cells[x.board.index(door)] |= unvisited
			for _, side := range maze.Sides {
				if x.reaches(door.Step(side)) {
					beside = append(beside, door.Step(side))
				}
			}
		}
		return true
	})
	return beside
}

func (x *access) reaches(c maze.Cell) bool {
	return x.grid.Open.Has(c) && !x.shut.Has(c) && x.board.cells[x.board.index(c)]&unvisited == 0
}

// firstShutDoor returns the first door on the path that stays shut, and its lock.
func (x *access) firstShutDoor(path []maze.Cell) (maze.Cell, maze.Lock, bool) {
	if i := slices.IndexFunc(path, x.shut.Has); i >= 0 {
		for _, lock := range x.locks {
			if slices.Contains(lock.Doors, path[i]) {
				return path[i], lock, true
			}
		}
	}
	return maze.Cell{}, maze.Lock{}, false
}
