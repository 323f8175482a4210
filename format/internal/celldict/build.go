package celldict

import (
	"fmt"

	"mazels/format/internal/foursides"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// Evidence is what says that a dict is a maze, apart from its entries.
type Evidence uint8

// The degrees of evidence.
const (
	None    Evidence = iota
	Named            // its name or its file's name speaks of a maze
	Certain          // a directive or a header says so
)

// A dict that nothing names must have an entry for one cell in this many.
const maxSparseness = 16

// Build fills in m from the entries, or reports that they are no maze. m must
// have its Head, and the problems that the host found.
func (d *Dict) Build(in *reader.Input, m *maze.Maze, settings *reader.Settings, evidence Evidence) bool {
	d.maze, d.order, m.Source = m, maze.Sides, d
	m.Notation = maze.Positional
	if d.labelled {
		m.Notation = maze.Labelled
	}
	if len(d.records) == 0 {
		return evidence != None
	}
	rows, cols, err := d.measure()
	if evidence == None && (err != nil || rows > maxSparseness*len(d.records)/cols) {
		return false
	}
	if err == nil {
		m.Grid, err = in.NewGrid(rows, cols, true)
	}
	if err != nil {
		m.Problems.Addf(maze.TooLarge, m.Head, "the keys are too far apart: %v", err)
		return true
	}
	if settings.Order != nil && !d.labelled {
		d.order = [4]maze.Side(settings.Order)
	}
	d.present = maze.NewBits(rows, cols)
	d.fill()
	if !d.judge(evidence, settings.Order != nil) {
		return false
	}
	m.Reading = append(m.Reading, d.reading())
	foursides.MarkOpen(&m.Grid, d.present)
	d.placeEndpoints(settings)
	// What is unread may move the border.
	if m.Complete() {
		m.Gaps = foursides.Gaps(&m.Grid)
	}
	return true
}

// ReportFixable adds the problems whose fixes are edits. It follows
// [Dict.Build], once the host is ready to make them.
func (d *Dict) ReportFixable() {
	if d.reordered != nil {
		d.reportOrder()
	}
	// Code between two entries may give a repeat a purpose.
	if d.maze.Rows > 0 && d.maze.Complete() {
		d.findRepeats()
	}
}

// measure sets the coordinates, and returns the size of the box around the keys.
func (d *Dict) measure() (rows, cols int, err error) {
	low, high := d.records[0].pair, d.records[0].pair
	for i := range d.records {
		pair := &d.records[i].pair
		low[0], high[0] = min(low[0], pair[0]), max(high[0], pair[0])
		low[1], high[1] = min(low[1], pair[1]), max(high[1], pair[1])
	}
	coords := &d.maze.Coords
	coords.ColumnFirst = !d.labelled
	if min(low[0], low[1]) == -maxNumber || max(high[0], high[1]) == maxNumber {
		return 0, 0, fmt.Errorf("a key's numbers must be smaller than %d", maxNumber)
	}
	coords.Origin = coords.Cell([2]int{int(low[0]), int(low[1])})
	last := coords.Cell([2]int{int(high[0]), int(high[1])})
	return last.Row + 1, last.Col + 1, nil
}

// fill writes the records into the grid in the order of the text, so that the
// last entry of a key counts.
func (d *Dict) fill() {
	var planes [4]maze.Bits
	for i, side := range d.order {
		planes[i] = d.maze.Side(side)
	}
	for i := range d.records {
		c, open := d.cell(i), uint64(d.records[i].open)
		d.present.Set(c, true)
		for j := range planes {
			bitrow.Put(planes[j].Row(c.Row), c.Col, open>>j)
		}
	}
}

func (d *Dict) reading() string {
	switch {
	case d.labelled:
		return "keys are (row, column), and 1 is a way through"
	case d.order == maze.Sides:
		return "keys are (x, y), and true is a way through, in the order left, right, up, down (setting: order)"
	}
	return "keys are (x, y), and true is a way through, in the order " + orderText(d.order, ", ") + " (setting: order)"
}

// placeEndpoints assumes the corners where the settings give no cells.
func (d *Dict) placeEndpoints(settings *reader.Settings) {
	m := d.maze
	if m.Starts, m.Exits = foursides.Corners(&m.Grid, d.present); d.labelled {
		m.Starts, m.Exits = m.Exits, m.Starts
	}
	settings.PlaceEndpoints(m)
	foursides.OpenEndpoints(m, d.present)
}
