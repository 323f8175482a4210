package pydict

import (
	"strconv"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Coords are those that [Print] writes: (x, y), from 1.
var Coords = maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}, ColumnFirst: true}

// Print writes a thin-wall maze as a formatted and sorted dict. Solid cells get
// an entry too, so that a program can look up any key. With explicit, a directive
// gives the order of the sides, and a solid corner gets no entry, since it could
// be assumed to be an endpoint.
func Print(m *maze.Maze, explicit bool) []byte {
	first, last := maze.Cell{}, maze.Cell{Row: m.Rows - 1, Col: m.Cols - 1}
	out := []byte(reader.EndpointDirective(python.LineComment, m))
	if explicit {
		out = append(out, "# "+reader.Prefix+" order=left,right,up,down\n"...)
	}
	out = append(out, "maze = {\n"...)
	for col := range m.Cols {
		for row := range m.Rows {
			c := maze.Cell{Row: row, Col: col}
			if explicit && (c == first || c == last) && !m.Open.Has(c) {
				continue
			}
			pair := m.Coords.Pair(c)
			out = strconv.AppendInt(append(out, "    ("...), int64(pair[0]), 10)
			out = strconv.AppendInt(append(out, ", "...), int64(pair[1]), 10)
			before := "): ("
			for _, side := range maze.Sides {
				word := booleans.False
				if m.Side(side).Has(c) {
					word = booleans.True
				}
				out, before = append(append(out, before...), word...), ", "
			}
			out = append(out, "),\n"...)
		}
	}
	return append(out, "}\n"...)
}
