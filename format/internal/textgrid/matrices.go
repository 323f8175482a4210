package textgrid

import (
	"bytes"

	"mazels/format/internal/grid"
)

// skipWallMatrices moves past the second of two matrices of flags that say
// which rooms have a wall on their right and which below them, if the rows are
// the first. Read as grids of blocks, both would be full of faults.
func skipWallMatrices(s *Scanner, rows []grid.Line) bool {
	if !areFlags(s.Text, rows) || s.Tiles != "" {
		return false
	}
	header, _ := rows[0].Above(s.Text, s.From)
	if size := Numbers(s.Text, header); len(size) != 2 || size[0].Value != len(rows) {
		return false
	}
	ahead := *s
	if !ahead.More() || len(grid.Trim(ahead.Next().In(s.Text))) > 0 || !ahead.More() {
		return false
	}
	below := findRun(&ahead)
	if len(below) != len(rows) || !areFlags(s.Text, below) {
		return false
	}
	// Only the second has the bottom of the maze.
	isSolid := func(row grid.Line) bool { return bytes.IndexByte(row.In(s.Text), '0') < 0 }
	if last := len(rows) - 1; isSolid(rows[last]) || !isSolid(below[last]) {
		return false
	}
	*s = ahead
	return true
}

func areFlags(text []byte, rows []grid.Line) bool {
	for _, row := range rows {
		if line := row.In(text); len(line) < 3 || line[1] != ' ' || len(bytes.Trim(line, "01 ")) > 0 {
			return false
		}
	}
	return true
}
