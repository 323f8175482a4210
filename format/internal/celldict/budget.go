package celldict

import (
	"errors"

	"mazels/format/maze"
)

// A Budget bounds the grids of one file. Two keys far apart are a few bytes
// but many megabytes, and a file can hold thousands of such dicts.
type Budget struct{ spent int64 }

// newGrid charges for the words of a grid beyond those that its entries account
// for. The first such grid may have any size within the limits.
func (b *Budget) newGrid(rows, cols, entries int) (maze.Grid, error) {
	const words = 1 << 21
	extra := max(int64(rows)*int64((cols+63)/64)-maxSparseness*int64(entries), 0)
	if extra > 0 && b.spent > 0 && b.spent+extra > words {
		return maze.Grid{}, errors.New("with the mazes above it, this one spans too many cells; move it to a file of its own")
	}
	grid, err := maze.NewGrid(rows, cols, true)
	if err == nil {
		b.spent += extra
	}
	return grid, err
}
