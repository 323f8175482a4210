package codegrid

import (
	"fmt"
	"strconv"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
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
// A larger array is no slip.
func (g *Grid) Misfits() (found []Misfit) {
	sizes := g.dimensions()
	holdsStrings := g.Rows[0].Text && !follows(g.file.text, g.Head.Start, declaresChars) // so no size is that of a row
	if len(sizes) < 2 || len(g.Flaws) > 0 || holdsStrings {
		return nil
	}
	rows, cols := sizes[len(sizes)-2], sizes[len(sizes)-1]
	if g.isFlat {
		if cols.Value > 0 && g.Cols%cols.Value != 0 && cols.Value%g.Cols != 0 {
			found = append(found, Misfit{cols.Span, fmt.Sprintf("the array has %d columns, but the lines have %d cells", cols.Value, g.Cols)})
		}
		return found
	}
	if rows.Value > 0 && rows.Value < len(g.Rows) {
		found = append(found, Misfit{rows.Span, fmt.Sprintf("the array has room for %d rows, but the grid has %d", rows.Value, len(g.Rows))})
	}
	if cols.Value > 0 && cols.Value < g.Cols {
		found = append(found, Misfit{cols.Span, fmt.Sprintf("the array has room for %d columns, but the grid has %d", cols.Value, g.Cols)})
	}
	return found
}

var declaresChars = reader.Lazy(`\bchar +$`)

// A dimension is what stands in one pair of brackets. Its value is 0 unless that is a number or a known constant.
type dimension struct {
	Span  maze.Span
	Value int
}

// dimensions returns those between the grid's name and its "=", as in maze[][COLS] =.
func (g *Grid) dimensions() (found []dimension) {
	p := g.file.parserAt(maze.Span{Start: g.Head.End, End: max(g.valueStart, g.Head.End)})
	for p.take('[') {
		var d dimension
		if word := string(p.spelling(p.token)); p.token.Kind == lex.Word {
			if value, isConstant := g.file.Constant(word); isConstant {
				word = value
			}
			d.Span = p.token.Span
			d.Value, _ = strconv.Atoi(word)
			p.advance()
		}
		if !p.take(']') {
			return nil
		}
		found = append(found, d)
	}
	if p.token.Mark != '=' {
		return nil
	}
	return found
}
