package codegrid

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Splice returns the edits that insert or delete a row or a column, and make the
// sizes that the code declares follow. words are the tiles of a new line.
func (g *Grid) Splice(p *splice.Plan, words []string) (edits []maze.Edit, err error) {
	if g.file.Unsure != nil {
		return nil, g.file.Unsure
	}
	switch {
	case p.Columns:
		edits, err = g.spliceColumn(p, words)
	case p.Deletes:
		edits, err = g.deleteRow(p.Line)
	default:
		edits, err = g.insertRow(p, words)
	}
	if err != nil {
		return nil, err
	}
	sizes, err := g.resize(p)
	return append(edits, sizes...), err
}

func (g *Grid) spliceColumn(p *splice.Plan, words []string) (edits []maze.Edit, err error) {
	for row := range g.Rows {
		spans := g.Spans(row)
		if p.Line >= len(spans) {
			continue // a short row
		}
		own := spans[p.Line]
		if p.Deletes {
			if p.Line+1 < len(spans) {
				own.End = g.endOfGap(row, own.End, spans[p.Line+1].Start)
			} else if p.Line > 0 && !g.Rows[row].Text {
				own.Start = spans[p.Line-1].End
			}
			if len(g.file.Comments(own)) > 0 {
				return nil, errComment
			}
			edits = append(edits, maze.Edit{Span: own})
			continue
		}
		respelled, err := g.Write(words[row], row, p.Line)
		if err != nil {
			return nil, err
		}
		edits = append(edits, insertBeside(own, p.After, g.excerpt(own, respelled), g.tileJoint(row, spans)))
	}
	return edits, nil
}

var errComment = errors.New("a comment would be deleted with it")

// endOfGap returns the end of what goes with a deleted tile: its comma, but not
// the quotes between two strings.
func (g *Grid) endOfGap(row, end, next int) int {
	if g.Rows[row].Text {
		return end
	}
	return next
}

// tileJoint returns what stands between the tiles of a row.
func (g *Grid) tileJoint(row int, spans []maze.Span) string {
	if g.Rows[row].Text {
		return ""
	}
	joint := ", "
	// Tiles that are lined up have more blanks before the short ones.
	for i := 1; i < len(spans); i++ {
		gap := maze.Span{Start: spans[i-1].End, End: spans[i].Start}
		if len(g.file.Comments(gap)) == 0 && (i == 1 || gap.End-gap.Start < len(joint)) {
			joint = string(g.file.text[gap.Start:gap.End])
		}
	}
	return joint
}

func insertBeside(old maze.Span, after bool, text, joint string) maze.Edit {
	if after {
		return maze.Edit{Span: maze.Span{Start: old.End, End: old.End}, Text: joint + text}
	}
	return maze.Edit{Span: maze.Span{Start: old.Start, End: old.Start}, Text: text + joint}
}

// excerpt returns the text of a span with some edits made, which are in order and inside it.
func (g *Grid) excerpt(span maze.Span, edits []maze.Edit) string {
	var out strings.Builder
	for _, e := range edits {
		out.Write(g.file.text[span.Start:e.Start])
		out.WriteString(e.Text)
		span.Start = e.End
	}
	out.Write(g.file.text[span.Start:span.End])
	return out.String()
}

// gapBefore returns the text between the tiles of a row and those of the row
// before. It closes one and opens the other, whatever their shape:
//
//	],⏎    [        ",⏎    "        \n" +⏎    "        ");⏎maze[2] = list("
func (g *Grid) gapBefore(row int) maze.Span {
	return maze.Span{Start: g.Rows[row-1].Span.End, End: g.Rows[row].Span.Start}
}

func (g *Grid) insertRow(p *splice.Plan, words []string) ([]maze.Edit, error) {
	model := g.Rows[p.Line]
	var respelled []maze.Edit
	for col, word := range words[:min(len(words), len(model.Tiles))] {
		if g.Word(p.Line, col) == word {
			continue
		}
		edit, err := g.Write(word, p.Line, col)
		if err != nil {
			return nil, err
		}
		respelled = append(respelled, edit...)
	}
	// The new row goes before the next one, so that a comment beside a row stays there.
	at, count := p.NewLine(), len(g.Rows)
	gap := min(max(at, 1), count-1)
	joint := g.withoutComments(g.gapBefore(gap))
	if index, ok := indexIn(joint, 0); ok {
		opened := min(at+1, count) // the row that the new gap opens
		joint = joint[:index.Span.Start] + strconv.Itoa(index.Value+opened-gap) + joint[index.Span.End:]
	}
	added := insertBeside(g.Rows[min(at, count-1)].Span, at == count, g.excerpt(model.Span, respelled), joint)
	return append(g.renumberRows(at+1, 1), added), nil
}

// withoutComments also leaves out the lines that held nothing else.
func (g *Grid) withoutComments(span maze.Span) string {
	var cuts []maze.Edit
	done := span.Start
	for _, comment := range g.file.Comments(span) {
		indent, beginsLine := lex.Indent(g.file.text, comment.Start)
		if comment.Start -= len(indent); beginsLine && lex.EndsLine(g.file.text, comment.End) {
			comment.Start = lines.EndBefore(g.file.text, comment.Start)
		}
		comment.Start, done = max(comment.Start, done), comment.End
		cuts = append(cuts, maze.Edit{Span: comment})
	}
	return g.excerpt(span, cuts)
}

func (g *Grid) deleteRow(row int) ([]maze.Edit, error) {
	text, own := g.file.text, g.Rows[row].Span
	var ways []maze.Span
	if row+1 < len(g.Rows) {
		ways = append(ways, maze.Span{Start: own.Start, End: g.Rows[row+1].Span.Start})
	}
	// With a comment on either side, the row goes with its line, if that is like the next or the one before.
	line := maze.Span{Start: lines.Start(text, own.Start), End: lines.Next(text, own.End)}
	if row > 0 {
		ways = append(ways, maze.Span{Start: g.Rows[row-1].Span.End, End: own.End})
	}
	if i := slices.IndexFunc(ways, func(way maze.Span) bool { return len(g.file.Comments(way)) == 0 }); i >= 0 {
		if ways[i].Start == own.Start {
			return append(g.renumberRows(row+2, -1), maze.Edit{Span: ways[i]}), nil
		}
		return append(g.renumberRows(row+1, -1), maze.Edit{Span: ways[i]}), nil
	}
	if !g.ownsLine(row) {
		return nil, errComment
	}
	return append(g.renumberRows(row+1, -1), maze.Edit{Span: line}), nil
}

// ownsLine reports whether a row's line holds no other row and neither end of the literal.
func (g *Grid) ownsLine(row int) bool {
	text, own := g.file.text, g.Rows[row].Span
	before, after := g.Span.Start, g.Span.End
	if row > 0 {
		before = g.Rows[row-1].Span.End
	}
	if row+1 < len(g.Rows) {
		after = g.Rows[row+1].Span.Start
	}
	return lex.HoldsLineEnd(text, before, own.Start) && lex.HoldsLineEnd(text, own.End, after)
}

var rowIndex = reader.Lazy(`\[\s*(\d{1,9})\s*\]\s*=`)

// indexIn finds the 2 of "maze[2] =" in a gap that begins at offset.
func indexIn(gap string, offset int) (splice.Number, bool) {
	match := rowIndex().FindStringSubmatchIndex(gap)
	if match == nil {
		return splice.Number{}, false
	}
	value, _ := strconv.Atoi(gap[match[2]:match[3]]) // the pattern allows only numbers that fit
	return splice.Number{Value: value, Span: maze.Span{Start: offset + match[2], End: offset + match[3]}}, true
}

// renumberRows adds to the indexes with which the rows from one on are assigned.
func (g *Grid) renumberRows(from, add int) (edits []maze.Edit) {
	for row := max(from, 1); row < len(g.Rows); row++ {
		gap := g.gapBefore(row)
		if comments := g.file.Comments(gap); len(comments) > 0 {
			gap.Start = comments[len(comments)-1].End
		}
		if index, ok := indexIn(string(g.file.text[gap.Start:gap.End]), gap.Start); ok {
			edits = append(edits, index.Set(index.Value+add)...)
		}
	}
	return edits
}

// MovePoint returns the edits that keep a point on its cell, in whichever order it is written.
func (g *Grid) MovePoint(p *splice.Plan, point *Point, c maze.Cell) ([]maze.Edit, error) {
	pair := [2]splice.Number{{Value: point.Pair[0], Span: point.numbers[0]}, {Value: point.Pair[1], Span: point.numbers[1]}}
	for _, coords := range []maze.Coords{{}, {ColumnFirst: true}} {
		if edits, ok := p.Renumber(pair, coords, c); ok {
			return edits, nil
		}
	}
	return nil, fmt.Errorf("%s would not move with its cell", g.file.text[point.Span.Start:point.Span.End])
}
