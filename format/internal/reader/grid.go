package reader

import (
	"errors"

	"mazels/format/maze"
)

// A few bytes can describe a grid of many megabytes, and a file can hold
// thousands of them. So a file's grids share an allowance, in cells, that grows
// with its size. The first may have any size within the limits.
const (
	baseAllowance    = 1 << 27
	allowancePerByte = 64
)

// NewGrid is [maze.NewGrid] within what is left of the file's allowance.
func (in *Input) NewGrid(rows, cols int, thin bool) (maze.Grid, error) {
	cells := float64(rows) * float64(max(cols, 64)) // a row takes at least a word, and sizes may overflow
	if in.gridCells > 0 && in.gridCells+cells > baseAllowance+allowancePerByte*float64(len(in.Text)) {
		return maze.Grid{}, errors.New("with the mazes above it, this one spans too many cells; check its size, or move it to a file of its own")
	}
	grid, err := maze.NewGrid(rows, cols, thin)
	if err == nil {
		in.gridCells += cells
	}
	return grid, err
}
