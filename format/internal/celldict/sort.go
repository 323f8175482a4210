package celldict

import (
	"cmp"

	"mazels/format/maze"
)

func byColumn(a, b maze.Cell) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) }
func byRow(a, b maze.Cell) int    { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// Compare orders two entries, given by number, column by column: that is by
// key for (x, y), and it is how pyamaze writes its own files. Entries with one
// key keep their order, so the same one counts.
func (d *Dict) Compare(i, j int) int { return cmp.Or(byColumn(d.cell(i), d.cell(j)), i-j) }

// keyOrder returns the order that the entries are in, if they are in one.
func (d *Dict) keyOrder() (compare func(a, b maze.Cell) int, sorted bool) {
	for _, compare := range []func(a, b maze.Cell) int{byColumn, byRow} {
		i := 1
		for i < len(d.records) && compare(d.cell(i-1), d.cell(i)) <= 0 {
			i++
		}
		if i == len(d.records) {
			return compare, true
		}
	}
	return byColumn, false
}
