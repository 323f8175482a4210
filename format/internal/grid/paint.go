package grid

import (
	"bytes"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// A Stroke puts a tile in some cells. Of several strokes, later ones win.
type Stroke struct {
	Cells maze.Bits
	Tile  byte
}

// Stroke returns a stroke over the given cells.
func (t *Tiles) Stroke(tile byte, cells ...maze.Cell) Stroke {
	s := Stroke{maze.NewBits(t.Rows, t.Cols), tile}
	for _, c := range cells {
		if uint(c.Row) < uint(t.Rows) && uint(c.Col) < uint(t.Cols) {
			s.Cells.Set(c, true)
		}
	}
	return s
}

// stroked yields, from the left, each column of a row that a stroke covers,
// and which stroke wins there.
func stroked(strokes []Stroke, row, cols int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range bitrow.Words(cols) {
			var word uint64
			for _, s := range strokes {
				word |= s.Cells.Row(row)[i]
			}
			for ; word != 0; word &= word - 1 {
				col, winner := bitrow.First(i, word), len(strokes)-1
				for winner > 0 && !strokes[winner].Cells.Has(maze.Cell{Row: row, Col: col}) {
					winner--
				}
				if !yield(col, winner) {
					return
				}
			}
		}
	}
}

// spell returns the text for a cell with the tile, in the grid's own style.
func (c *Canvas) spell(tile byte) string {
	text := c.Name(tile)
	if tile == Blank && c.Layout.Separator != 0 {
		text = ""
	}
	for row := 0; !c.bytePerCell && !c.Layout.Counted && row < c.Rows; row++ {
		if col := bytes.IndexByte(c.Row(row), tile); col >= 0 {
			span, _ := c.Span(maze.Cell{Row: row, Col: col})
			text = string(c.text[span.Start:span.End])
			break
		}
	}
	return text + strings.Repeat(" ", max(c.Layout.Width-utf8.RuneCountInString(text), 0))
}

// A painter turns strokes into replacements of text.
type painter struct {
	*Canvas
	strokes []Stroke
	texts   []string // by stroke
	fill    string   // for the cells between a row's end and a stroke
	joint   string   // goes between cells
}

func (c *Canvas) painter(strokes []Stroke, fill byte) painter {
	p := painter{Canvas: c, strokes: strokes, fill: c.spell(fill), joint: strings.Repeat(" ", c.Layout.Pitch-c.Layout.Width)}
	for _, s := range strokes {
		p.texts = append(p.texts, c.spell(s.Tile))
	}
	if c.Layout.Separator != 0 {
		p.joint = string(c.Layout.Separator)
		if k := c.cursor(0); k.advance() {
			if first := k.cell; k.advance() {
				p.joint = string(c.text[first.End:k.cell.Start])
			}
		}
	}
	return p
}

// paintRow calls replace, from the left, for each part of a row that changes.
func (p *painter) paintRow(row int, replace func(maze.Span, string)) {
	if p.Layout.Counted {
		p.paintRuns(row, replace)
		return
	}
	k, tiles := p.cursor(row), p.Row(row)
	var added []string
	for col, i := range stroked(p.strokes, row, p.Cols) {
		switch {
		case col >= len(tiles):
			for len(tiles)+len(added) < col {
				added = append(added, p.fill)
			}
			added = append(added, p.texts[i])
		case tiles[col] != p.strokes[i].Tile && k.seek(col):
			replace(k.cell, p.texts[i])
		}
	}
	if len(added) > 0 {
		edit := p.extend(row, added)
		replace(edit.Span, edit.Text)
	}
}

// paintRuns writes a counted row anew if a stroke changes it, with counts only if it had some.
func (p *painter) paintRuns(row int, replace func(maze.Span, string)) {
	var cells []string
	for _, tile := range p.Row(row) {
		cells = append(cells, p.Name(tile))
	}
	changed := false
	for col, i := range stroked(p.strokes, row, p.Cols) {
		for len(cells) <= col {
			cells = append(cells, p.fill)
		}
		cells[col], changed = p.texts[i], changed || cells[col] != p.texts[i]
	}
	if !changed {
		return
	}
	line := p.Line(row)
	hasCounts := bytes.ContainsAny(p.text[line.Start:line.End], "0123456789")
	var text strings.Builder
	for len(cells) > 0 {
		count := 1
		for hasCounts && count < len(cells) && cells[count] == cells[0] {
			count++
		}
		if count > 1 {
			text.WriteString(strconv.Itoa(count))
		}
		text.WriteString(cells[0])
		cells = cells[count:]
	}
	replace(line, text.String())
}

// extend returns the edit that adds cells to a short row.
func (p *painter) extend(row int, cells []string) maze.Edit {
	line, have := p.Line(row), len(p.Row(row))
	at, lead := line.End, ""
	switch {
	case p.Layout.Counted:
	case p.Layout.Separator == 0:
		start := min(line.Start+p.Indent, line.End)
		missing := p.Indent - (start - line.Start) + have*p.Layout.Pitch
		for ; start < line.End; start += characterSize(p.text[start:line.End]) {
			missing--
		}
		lead = strings.Repeat(" ", max(missing, 0))
	case have > 0:
		last, _ := p.Span(maze.Cell{Row: row, Col: have - 1})
		at, lead = last.End, p.joint
	}
	return maze.Edit{Span: maze.Span{Start: at, End: at}, Text: lead + strings.Join(cells, p.joint)}
}

// Pads returns the two fixes for a short row, which add the given tiles to it.
func (c *Canvas) Pads(row int, floor, wall []byte) []maze.Fix {
	p := c.painter(nil, Blank)
	var texts [256]string
	pad := func(tiles []byte) []maze.Edit {
		cells := make([]string, len(tiles))
		for i, tile := range tiles {
			if texts[tile] == "" {
				texts[tile] = c.spell(tile)
			}
			cells[i] = texts[tile]
		}
		return []maze.Edit{p.extend(row, cells)}
	}
	return []maze.Fix{{Title: "Pad with floor", Edits: pad(floor)}, {Title: "Pad with wall", Edits: pad(wall)}}
}

// Paint returns the edits that make the strokes, one for each run of changed cells.
func (c *Canvas) Paint(strokes []Stroke, fill byte) []maze.Edit {
	var edits []maze.Edit
	var run []byte
	flush := func() {
		if len(edits) > 0 {
			edits[len(edits)-1].Text, run = string(run), run[:0]
		}
	}
	p := c.painter(strokes, fill)
	for row := range c.Rows {
		p.paintRow(row, func(span maze.Span, text string) {
			if len(edits) == 0 || edits[len(edits)-1].End != span.Start {
				flush()
				edits = append(edits, maze.Edit{Span: span})
			}
			edits[len(edits)-1].End, run = span.End, append(run, text...)
		})
	}
	flush()
	return edits
}

// Show returns the rows with the strokes made.
func (c *Canvas) Show(strokes []Stroke, fill byte) []byte {
	out := make([]byte, 0, c.Line(c.Rows-1).End-c.Line(0).Start+1)
	p := c.painter(strokes, fill)
	for row := range c.Rows {
		rest := c.Line(row)
		p.paintRow(row, func(span maze.Span, text string) {
			out = append(append(out, c.text[rest.Start:span.Start]...), text...)
			rest.Start = span.End
		})
		out = append(append(out, c.text[rest.Start:rest.End]...), '\n')
	}
	return out
}
