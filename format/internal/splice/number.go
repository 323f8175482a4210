package splice

import (
	"strconv"

	"mazels/format/maze"
)

// A Number is a whole number in the text, such as a size or half of a cell.
type Number struct {
	Value int
	Span  maze.Span
}

// Set returns the edit that gives the number a value, or none if it has it.
func (n Number) Set(value int) []maze.Edit {
	if value == n.Value {
		return nil
	}
	return []maze.Edit{{Span: n.Span, Text: strconv.Itoa(value)}}
}

// Renumber returns the edits that keep two numbers on their cell, if in these
// coordinates they name it.
func (p *Plan) Renumber(pair [2]Number, coords maze.Coords, c maze.Cell) ([]maze.Edit, bool) {
	if coords.Pair(c) != [2]int{pair[0].Value, pair[1].Value} {
		return nil, false
	}
	want := coords.Pair(p.Move(c))
	return append(pair[0].Set(want[0]), pair[1].Set(want[1])...), true
}
