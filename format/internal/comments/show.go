package comments

import (
	"strings"

	"mazels/format/internal/drawing"
	"mazels/format/internal/reader"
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

// listWords returns the cells as a list in the file's language, split where a
// line may break.
func listWords(coords maze.Coords, path []maze.Cell) []string {
	words := make([]string, len(path))
	for i, c := range path {
		words[i] = pairText(coords, c) + ","
	}
	words[0] = "[" + words[0]
	words[len(words)-1] = strings.TrimSuffix(words[len(words)-1], ",") + "]"
	return words
}

func pairText(coords maze.Coords, c maze.Cell) string {
	if coords.Brackets {
		return "[" + reader.CellValue(coords, c) + "]"
	}
	return coords.Label(c)
}
