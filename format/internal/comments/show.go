package comments

import (
	"strings"

	"mazels/format/internal/drawing"
	"mazels/format/maze"
)

// Show is [maze.Source.Show] for a format that is no picture: what a path
// block holds, with the list on one line and the drawing at any size.
func Show(m *maze.Maze, path []maze.Cell) []byte {
	var out []byte
	if len(path) > 0 {
		out = append(append(out, strings.Join(listWords(m.Coords, path), " ")...), '\n')
	}
	for _, line := range drawing.Lines(m, path) {
		out = append(append(out, line...), '\n')
	}
	return out
}
