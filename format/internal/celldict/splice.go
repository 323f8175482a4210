package celldict

import (
	"errors"
	"fmt"

	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// Splice implements [splice.Source].
func (d *Dict) Splice(p *splice.Plan) (edits []maze.Edit, err error) {
	if err := d.Host.Writable(); err != nil {
		return nil, err
	}
	var last maze.Cell
	for i := range d.records {
		e, c := d.Entry(i), d.cell(i)
		if !p.Drops(c) {
			last = p.Move(c)
			edits = append(edits, d.moveEntry(&e, c, p)...)
			continue
		}
		removal, ok := d.Host.Remove(e.Span)
		if !ok {
			return nil, fmt.Errorf("the entry %s holds a comment or is fenced, so it is not deleted", d.maze.Coords.Label(c))
		}
		edits = append(edits, removal)
	}
	if !p.Deletes {
		return append(edits, d.copyLine(p)...), nil
	}
	if d.LastSetsSize && last != (maze.Cell{Row: p.Want.Rows - 1, Col: p.Want.Cols - 1}) {
		return nil, errors.New("the last entry, from which the loader takes the size, would not be the last cell; sort the entries first")
	}
	return edits, nil
}

// moveEntry gives the entry of a cell its new key, and the sides that the plan changes.
func (d *Dict) moveEntry(e *Entry, c maze.Cell, p *splice.Plan) []maze.Edit {
	pair := [2]splice.Number{{Value: e.Pair[0], Span: e.Numbers[0]}, {Value: e.Pair[1], Span: e.Numbers[1]}}
	edits, _ := p.Renumber(pair, d.maze.Coords, c)
	for i, side := range d.sides(e) {
		if open := p.Want.Side(side).Has(p.Move(c)); open != d.maze.Side(side).Has(c) {
			edits = append(edits, maze.Edit{Span: e.Values[i], Text: spell(open, d.Text[e.Values[i].Start])})
		}
	}
	return edits
}

// copyLine puts new entries beside each run of those that are stretched. That
// keeps the order, whether the dict goes row by row or column by column.
func (d *Dict) copyLine(p *splice.Plan) (edits []maze.Edit) {
	copied := map[maze.Cell]bool{}
	for i := 0; i < len(d.records); i++ {
		first := i
		var entries []string
		for ; i < len(d.records) && p.Index(d.cell(i)) == p.Line; i++ {
			if c := d.cell(i); !copied[c] {
				model := d.model(d.Entry(i))
				copied[c], entries = true, append(entries, d.imitate(&model, p.Copy(c), &p.Want))
			}
		}
		switch {
		case entries == nil:
		case p.After:
			edits = append(edits, d.Host.Insert(d.Entry(i-1).Span, false, entries)...)
		default:
			edits = append(edits, d.Host.Insert(d.Entry(first).Span, true, entries)...)
		}
	}
	return edits
}
