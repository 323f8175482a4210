package celldict

import (
	"cmp"
	"errors"
	"slices"
	"sort"
	"strconv"
	"strings"

	"mazels/format/internal/foursides"
	"mazels/format/maze"
)

// Edits implements [maze.Source].
func (d *Dict) Edits(change maze.Change) ([]maze.Edit, error) {
	if err := d.Host.Writable(); err != nil {
		return nil, err
	}
	if _, ignores := change.(maze.IgnoreRule); !ignores && d.maze.Rows == 0 {
		return nil, errors.New("the maze's cells could not be read")
	}
	walls, ok := change.(maze.SetWalls)
	if !ok {
		return d.Host.Annotate(change)
	}
	want := d.maze.With(walls)
	var edits []maze.Edit
	var absent []maze.Cell
	for c := range foursides.Changed(&d.maze.Grid, &want).All() {
		e, ok := d.find(c)
		if !ok {
			absent = append(absent, c)
			continue
		}
		for i, side := range d.sides(&e) {
			if open := want.Side(side).Has(c); open != d.maze.Side(side).Has(c) {
				edits = append(edits, maze.Edit{Span: e.Values[i], Text: spell(open, d.Text[e.Values[i].Start])})
			}
		}
	}
	edits = append(edits, d.addEntries(absent, &want)...)
	slices.SortStableFunc(edits, func(a, b maze.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return edits, nil
}

// addEntries writes entries for the cells, each modelled on the one it goes beside.
func (d *Dict) addEntries(cells []maze.Cell, want *maze.Grid) []maze.Edit {
	if len(cells) == 0 {
		return nil
	}
	compare, sorted := d.keyOrder()
	slices.SortFunc(cells, compare)
	position := func(c maze.Cell) int {
		switch last := len(d.records) - 1; {
		case sorted:
			return sort.Search(len(d.records), func(i int) bool { return compare(d.cell(i), c) > 0 })
		case d.LastSetsSize && c != (maze.Cell{Row: want.Rows - 1, Col: want.Cols - 1}):
			return last
		}
		return len(d.records)
	}
	var edits []maze.Edit
	for len(cells) > 0 {
		at := position(cells[0])
		beside := d.Entry(max(at-1, 0))
		model := d.model(beside)
		var entries []string
		for ; len(cells) > 0 && position(cells[0]) == at; cells = cells[1:] {
			entries = append(entries, d.imitate(&model, cells[0], want))
		}
		edits = append(edits, d.Host.Insert(beside.Span, at == 0, entries)...)
	}
	return edits
}

// model returns the entry to imitate: the given one or, if that holds a comment
// which would be copied with it, one nearby that holds none.
func (d *Dict) model(near Entry) Entry {
	const tries = 8
	e := near
	for i := 0; i < min(tries, len(d.records)) && holdsComment(d.Text, &e); i++ {
		e = d.Entry(i)
	}
	return e
}

func (d *Dict) imitate(model *Entry, c maze.Cell, want *maze.Grid) string {
	var out strings.Builder
	done := model.Span.Start
	replace := func(span maze.Span, text string) {
		out.Write(d.Text[done:span.Start])
		out.WriteString(text)
		done = span.End
	}
	for i, number := range d.maze.Coords.Pair(c) {
		replace(model.Numbers[i], strconv.Itoa(number))
	}
	for i, side := range d.sides(model) {
		replace(model.Values[i], spell(want.Side(side).Has(c), d.Text[model.Values[i].Start]))
	}
	out.Write(d.Text[done:model.Span.End])
	return out.String()
}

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
