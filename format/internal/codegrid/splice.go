package codegrid

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var errComment = errors.New("a comment would be deleted with it")

// Reshape returns the edits that give the grid these rows of words, and make the
// sizes that the code declares follow. If there are more rows or fewer, they come
// or go at index at.
func (g *Grid) Reshape(want [][]string, at int) (edits []maze.Edit, err error) {
	if g.file.Unsure != nil {
		return nil, g.file.Unsure
	}
	if g.isRigid {
		return nil, errors.New("the way that the rows are given fixes their number and size")
	}
	if row := slices.IndexFunc(g.Rows, func(r Row) bool { return r.parts != nil }); row >= 0 {
		return nil, errShortForm(row)
	}
	growth := len(want) - len(g.Rows)
	if growth > 0 {
		edits, err = g.insertRows(at, want[at:at+growth])
	} else if growth < 0 {
		edits, err = g.deleteRows(at, at-growth)
	}
	for row := 0; row < len(g.Rows) && err == nil; row++ {
		var changed []maze.Edit
		if row < at {
			changed, err = g.rewriteRow(row, want[row])
		} else if row+growth >= at {
			changed, err = g.rewriteRow(row, want[row+growth])
		}
		edits = append(edits, changed...)
	}
	if err != nil {
		return nil, err
	}
	sizes, err := g.resize(len(want), reader.UsualLength(len(want), func(row int) int { return len(want[row]) }))
	return append(edits, sizes...), err
}

// rewriteRow returns, in order, the edits that give a row these words. Tiles come
// or go at the first difference, and each is spelt like its neighbour.
func (g *Grid) rewriteRow(row int, words []string) (edits []maze.Edit, err error) {
	tiles, first := g.tilesOf(row), 0
	for first < min(len(tiles), len(words)) && g.Word(row, first) == words[first] {
		first++
	}
	if len(tiles) == 0 || len(words) == 0 {
		return nil, errors.New("a row without tiles can't be changed")
	}
	growth := len(words) - len(tiles)
	if growth != 0 {
		edit, err := g.resizeRow(row, tiles, first, words[first:first+max(growth, 0)], max(-growth, 0))
		if err != nil {
			return nil, err
		}
		edits = append(edits, edit)
	}
	for col := first + max(-growth, 0); col < len(tiles); col++ {
		if word := words[col+growth]; word != g.Word(row, col) {
			edit, err := g.spell(word, row, tiles[col])
			if err != nil {
				return nil, err
			}
			edits = append(edits, edit)
		}
	}
	return edits, nil
}

// resizeRow adds words to a row at a column, or removes some tiles there.
func (g *Grid) resizeRow(row int, tiles []tile, col int, added []string, removed int) (maze.Edit, error) {
	if removed > 0 {
		span := maze.Span{Start: tiles[col].Start, End: tiles[col+removed-1].End}
		switch {
		case g.Rows[row].Text:
		case col+removed < len(tiles):
			span.End = tiles[col+removed].Start
		default:
			span.Start = tiles[col-1].End
		}
		if len(g.file.Comments(span)) > 0 {
			return maze.Edit{}, errComment
		}
		return maze.Edit{Span: span}, nil
	}
	beside, joint := tiles[min(col, len(tiles)-1)], g.tileJoint(row, tiles)
	var texts []string
	for _, word := range added {
		edit, err := g.spell(word, row, beside)
		if err != nil {
			return maze.Edit{}, err
		}
		texts = append(texts, g.excerpt(beside.Span, edit))
	}
	return insertBeside(beside.Span, col == len(tiles), strings.Join(texts, joint), joint), nil
}

// tileJoint returns what stands between the tiles of a row.
func (g *Grid) tileJoint(row int, tiles []tile) string {
	if g.Rows[row].Text {
		return ""
	}
	joint := ", "
	// Tiles that are lined up have more blanks beside the short ones.
	for i := 1; i < len(tiles); i++ {
		gap := maze.Span{Start: tiles[i-1].End, End: tiles[i].Start}
		if len(g.file.Comments(gap)) == 0 && (i == 1 || gap.End-gap.Start < len(joint)) {
			joint = g.excerpt(gap)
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
func (g *Grid) excerpt(span maze.Span, edits ...maze.Edit) string {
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

// insertRows puts new rows before the tiles of the next one, so that a comment
// beside a row stays there.
func (g *Grid) insertRows(at int, rows [][]string) ([]maze.Edit, error) {
	count := len(g.Rows)
	model, gap := min(at, count-1), min(max(at, 1), count-1)
	edits := g.renumberRows(at+1, len(rows))
	for i, words := range rows {
		respelled, err := g.rewriteRow(model, words)
		if err != nil {
			return nil, err
		}
		joint := g.withoutComments(g.gapBefore(gap))
		if index, ok := indexIn(joint, 0); ok {
			opened := min(at+1, count) + i // the row that this gap opens
			joint = joint[:index.Span.Start] + strconv.Itoa(index.Value+opened-gap) + joint[index.Span.End:]
		}
		edits = append(edits, insertBeside(g.Rows[model].Span, at == count, g.excerpt(g.Rows[model].Span, respelled...), joint))
	}
	return edits, nil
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
	return g.excerpt(span, cuts...)
}

// deleteRows deletes the rows from first up to end. They take with them the gap
// after or the one before, whichever has no comment, or else their whole lines.
func (g *Grid) deleteRows(first, end int) ([]maze.Edit, error) {
	text, own := g.file.text, maze.Span{Start: g.Rows[first].Span.Start, End: g.Rows[end-1].Span.End}
	before, after := maze.Span{Start: g.Span.Start, End: own.End}, maze.Span{Start: own.Start, End: g.Span.End}
	if end < len(g.Rows) {
		if after.End = g.Rows[end].Span.Start; len(g.file.Comments(after)) == 0 {
			return append(g.renumberRows(end+1, first-end), maze.Edit{Span: after}), nil
		}
	}
	if first > 0 {
		before.Start = g.Rows[first-1].Span.End
	}
	switch {
	case lex.HoldsLineEnd(text, before.Start, own.Start) && lex.HoldsLineEnd(text, own.End, after.End) && g.hasComment(before, after):
		own = maze.Span{Start: lines.Start(text, own.Start), End: lines.Next(text, own.End)}
	case first > 0 && !g.hasComment(before):
		own = before
	default:
		return nil, errComment
	}
	return append(g.renumberRows(end, first-end), maze.Edit{Span: own}), nil
}

func (g *Grid) hasComment(spans ...maze.Span) bool {
	return slices.ContainsFunc(spans, func(s maze.Span) bool { return len(g.file.Comments(s)) > 0 })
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
		if index, ok := indexIn(g.excerpt(gap), gap.Start); ok {
			edits = append(edits, index.Set(index.Value+add)...)
		}
	}
	return edits
}
