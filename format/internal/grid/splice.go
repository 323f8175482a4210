package grid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// Splice returns the edits that replace count rows or columns, from the one at
// index at, with new ones. Each of those has a tile for every cell.
func (c *Canvas) Splice(columns bool, at, count int, added ...[]byte) []maze.Edit {
	if c.Layout.Counted {
		return c.spliceCounted(columns, at, count, added)
	}
	if columns {
		return c.spliceColumns(at, count, added)
	}
	return c.spliceRows(at, count, added)
}

func (c *Canvas) spliceRows(at, count int, added [][]byte) []maze.Edit {
	ending := lines.Ending(c.text, c.Line(0).Start)
	var rows []string
	for _, tiles := range added {
		rows = append(rows, c.spellRow(tiles))
	}
	text := strings.Join(rows, ending)
	// Rows take the line end before them where they can, since the last has none of its own.
	if at == 0 {
		if len(rows) > 0 {
			text += ending
		}
		return []maze.Edit{{Span: maze.Span{Start: c.Line(0).Start, End: c.Line(count).Start}, Text: text}}
	}
	if len(rows) > 0 {
		text = ending + text
	}
	return []maze.Edit{{Span: maze.Span{Start: c.Line(at - 1).End, End: c.Line(at - 1 + count).End}, Text: text}}
}

// spellRow writes a row with what stands before, between and after the cells of an inner one.
func (c *Canvas) spellRow(tiles []byte) string {
	model := c.Rows / 2
	for len(c.Row(model)) == 0 && model > 0 {
		model--
	}
	line := c.Line(model)
	first, _ := c.Span(maze.Cell{Row: model})
	last, _ := c.Span(maze.Cell{Row: model, Col: max(len(c.Row(model))-1, 0)})
	row := string(c.text[line.Start:first.Start]) + strings.Join(c.speller()(tiles), c.painter(nil, Blank).joint)
	if c.Layout.Separator == 0 && !c.Even {
		return strings.TrimRight(row, " ")
	}
	return row + string(c.text[last.End:line.End])
}

// speller returns a function that gives the text of each of some tiles.
func (c *Canvas) speller() func(tiles []byte) []string {
	var known [256]string
	return func(tiles []byte) []string {
		texts := make([]string, len(tiles))
		for i, tile := range tiles {
			if known[tile] == "" {
				known[tile] = c.spell(tile)
			}
			texts[i] = known[tile]
		}
		return texts
	}
}

func (c *Canvas) spliceColumns(at, count int, added [][]byte) (edits []maze.Edit) {
	p, spell := c.painter(nil, Blank), c.speller()
	for row := range c.Rows {
		tiles := across(added, row)
		span := func(col int) maze.Span {
			s, _ := c.Span(maze.Cell{Row: row, Col: col})
			return s
		}
		switch have := len(c.Row(row)); {
		case at+count < have:
			text := strings.Join(append(spell(tiles), ""), p.joint)
			edits = append(edits, maze.Edit{Span: maze.Span{Start: span(at).Start, End: span(at + count).Start}, Text: text})
		case at < have && at > 0: // the row ends among the old columns
			text := strings.Join(append([]string{""}, spell(tiles)...), p.joint)
			edits = append(edits, maze.Edit{Span: maze.Span{Start: span(at - 1).End, End: span(have - 1).End}, Text: text})
		case at < have:
			text := strings.Join(spell(tiles), p.joint)
			edits = append(edits, maze.Edit{Span: maze.Span{Start: span(0).Start, End: span(have - 1).End}, Text: text})
		case len(tiles) > 0 && (c.Even || len(TrimRight(tiles)) > 0): // a short row stays short if it gains only blanks
			edits = append(edits, p.extend(row, spell(append([]byte(strings.Repeat(" ", at-have)), tiles...))))
		}
	}
	return edits
}

// spliceCounted writes a run-length level anew, since one count may span several columns.
func (c *Canvas) spliceCounted(columns bool, at, count int, added [][]byte) []maze.Edit {
	rows := make([][]byte, c.Rows)
	for row := range rows {
		rows[row] = slices.Concat(c.Row(row), bytes.Repeat([]byte{Blank}, c.Cols-len(c.Row(row))))
		if columns {
			rows[row] = slices.Replace(rows[row], at, at+count, across(added, row)...)
		}
	}
	if !columns {
		rows = slices.Replace(rows, at, at+count, added...)
	}
	texts := make([]string, len(rows))
	for row, tiles := range rows {
		for tiles = TrimRight(tiles); len(tiles) > 0; {
			run := 1
			for run < len(tiles) && tiles[run] == tiles[0] {
				run++
			}
			if run > 1 {
				texts[row] += strconv.Itoa(run)
			}
			texts[row], tiles = texts[row]+c.Name(tiles[0]), tiles[run:]
		}
	}
	joint := "|"
	if len(c.uncut) > 1 {
		joint = string(c.text[c.uncut[0].End:c.uncut[1].Start])
	}
	return []maze.Edit{{Span: maze.Span{Start: c.Line(0).Start, End: c.Line(c.Rows - 1).End}, Text: strings.Join(texts, joint)}}
}

// across returns the tiles that some columns have in a row.
func across(columns [][]byte, row int) (tiles []byte) {
	for _, column := range columns {
		tiles = append(tiles, column[row])
	}
	return tiles
}
