package analysis

import (
	"fmt"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

func missingCell() Rule {
	return Rule{
		Name:     "missing-cell",
		Severity: Error,
		Summary:  "A side opens into a cell that has no entry.",
		Doc: `A program that follows the side looks up a key that is not there. An absent
cell that no neighbour opens into is a solid block, and no fault.

The fixes add the cell or close the sides that lead to it.`,
		needsGrid: true,
		run:       checkMissingCells,
	}
}

func checkMissingCells(p *pass) {
	if !p.m.Thin() || p.m.Open.Count() == p.m.Rows*p.m.Cols {
		return
	}
	words := make([]uint64, bitrow.Words(p.m.Cols))
	for row := range p.m.Rows {
		entered(&p.m.Grid, row, words)
		bitrow.Remove(words, p.m.Open.Row(row))
		for col := range bitrow.Columns(words) {
			if absent := (maze.Cell{Row: row, Col: col}); p.m.IsWall(maze.Place{Cell: absent}) {
				p.report(Error, func() Finding { return p.missing(absent) })
			}
		}
	}
}

func (p *pass) missing(absent maze.Cell) Finding {
	var ways []maze.Place
	for _, side := range maze.Sides {
		if way := (maze.Place{Cell: absent, Side: side}).Facing(); !p.m.IsWall(way) {
			ways = append(ways, way)
		}
	}
	closeTitle := "Close the side"
	if len(ways) > 1 {
		closeTitle += "s"
	}
	f := Finding{
		Span:    p.spanOf(ways[0]),
		Message: fmt.Sprintf("cell %s has no entry, but the %s side of %s opens into it", p.label(absent), ways[0].Side, p.label(ways[0].Cell)),
		fixes:   []maze.Fix{wallFix("Add cell "+p.label(absent), true, ways...), wallFix(closeTitle, false, ways...)},
	}
	for _, way := range ways[1:] {
		f.Related = append(f.Related, maze.Related{Span: p.spanOf(way), Message: p.label(way.Cell) + " opens into it too"})
	}
	return f
}
