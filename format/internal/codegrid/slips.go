package codegrid

import (
	"bytes"
	"fmt"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// This file finds the slips that leave a literal well formed, and give the program another grid than it shows.

// mixedQuotes returns the digits that are quoted unlike their equals.
//
//	[1, 0, '0', 1]
func (g *Grid) mixedQuotes() (found flaws) {
	var bare, quoted [10][]maze.Span
	for i := range g.Rows {
		g.eachTile(&g.Rows[i], func(t tile) {
			word := g.file.text[t.body.Start:t.body.End]
			if g.Rows[i].Text || len(word) != 1 || !isDigit(word[0]) {
				return
			}
			list := &bare[word[0]-'0']
			if t.quote != nil {
				list = &quoted[word[0]-'0']
			}
			*list = append(*list, t.Span)
		})
	}
	for digit := range bare {
		odd, kind := quoted[digit], "is in quotes, and the others are numbers"
		if len(bare[digit]) < len(odd) {
			odd, kind = bare[digit], "is a number, and the others are in quotes"
		}
		for _, span := range odd {
			found.add(span, fmt.Sprintf("this %d %s", digit, kind))
		}
	}
	return found
}

// A Misfit is a declared size that changes the grid.
type Misfit struct {
	Span    maze.Span
	Message string
}

// Misfits serves C, which drops what an array has no room for, and cuts a flat list into rows of the declared width.
// A larger array is no slip. The grid must have no flaws, or its own size is not known.
func (g *Grid) Misfits() (found []Misfit) {
	sizes := g.file.dimensions(g.Head, g.valueStart)
	if len(sizes) < 2 || !g.fillsLastTwo(len(sizes)) {
		return nil
	}
	rows, cols := sizes[len(sizes)-2], sizes[len(sizes)-1]
	if g.isFlat {
		// A line may hold several rows, or a part of one.
		if cols.Value > 0 && g.Cols%cols.Value != 0 && cols.Value%g.Cols != 0 {
			found = append(found, Misfit{cols.Span, fmt.Sprintf("the array has %d columns, but the lines have %d cells", cols.Value, g.Cols)})
		}
		return found
	}
	if rows.Value > 0 && rows.Value < len(g.Rows) {
		found = append(found, Misfit{rows.Span, fmt.Sprintf("the array has room for %s, but the grid has %d", spell.Count(rows.Value, "row"), len(g.Rows))})
	}
	if cols.Value > 0 && cols.Value < g.Cols {
		found = append(found, Misfit{cols.Span, fmt.Sprintf("the array has room for %s, but the grid has %d", spell.Count(cols.Value, "column"), g.Cols)})
	}
	return found
}

// These match the text before a name.
var (
	declaresArray = reader.Lazy(`\w +$`)
	declaresChars = reader.Lazy(`\bchar +$`)
)

// fillsLastTwo reports whether the last two of a declaration's dimensions are the grid's rows and
// columns. In these, one of them counts the levels:
//
//	char *levels[2][5] = {{"#####", ...        int levels[2][35] = {{1, 1, 1, ...
func (g *Grid) fillsLastTwo(dimensions int) bool {
	text := g.file.text
	if g.file.language.SizeMark != "[" || !follows(text, g.Head.Start, declaresArray) {
		return false
	}
	braces := bytes.Count(text[g.Head.End:g.Rows[0].Span.Start], []byte("{"))
	switch {
	case g.Rows[0].Text:
		return braces == dimensions-1 && !g.isFlat && follows(text, g.Head.Start, declaresChars)
	case g.isFlat:
		return braces == dimensions-1
	}
	return braces == dimensions
}
