package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A Number is a number in the text.
type Number struct {
	Value int
	Span  maze.Span
}

// A Header is the lines of numbers above a grid.
type Header struct {
	// Size is the two numbers that give the size, in either order, or nil.
	Size []Number
	// Others are the numbers that follow it, which may be coordinates.
	Others []Number
	// Keyed says that the size is given as "height" and "width" lines above a
	// "map" line. Size is then in that order.
	Keyed bool

	top Line // its first line, or the grid's if there is none
}

const (
	maxHeaderLines  = 6
	maxHeaderLength = 40
)

// Numbers returns the numbers of a short line that holds nothing else.
func Numbers(text []byte, line Line) []Number {
	if line.End-line.Start > maxHeaderLength {
		return nil
	}
	var found []Number
	for at, end := int(line.Start), int(line.End); at < end; at++ {
		n := Number{Span: maze.Span{Start: at}}
		for ; at < end && text[at] >= '0' && text[at] <= '9' && at-n.Span.Start < 9; at++ {
			n.Value = n.Value*10 + int(text[at]-'0')
		}
		if n.Span.End = at; !n.Span.Empty() {
			found = append(found, n)
		}
		if at < end && !Has(" \t,;\"", text[at]) && (text[at] != 'x' || len(found) != 1) {
			return nil
		}
	}
	return found
}

var keyedLine = reader.Lazy(`^\s*(type|height|width)\s+(\S+)\s*$`)

func readHeader(b *Block) Header {
	h := Header{top: b.Lines[0]}
	var numbers []Number
	line := h.top
	for range maxHeaderLines {
		var ok bool
		if line, ok = line.Above(b.Text, b.from()); !ok {
			break
		}
		text := Trim(line.In(b.Text))
		if string(text) == "map" {
			return readKeyedHeader(b, line)
		}
		if numbers == nil && isRuler(text) {
			continue
		}
		found := Numbers(b.Text, line)
		if found == nil && (numbers != nil || (len(text) > 0 && !IsComment(text))) {
			break
		}
		if found == nil {
			continue
		}
		// A lone number above a pair is a title, or the number of mazes.
		if len(found) == 1 && len(numbers) > 1 && numbers[1].Span.End <= int(h.top.End) && numbers[0].Value > 1 {
			break
		}
		numbers, h.top = append(found, numbers...), line
	}
	if len(numbers) >= 2 && !trailsPrevious(b, h.top) {
		h.Size, h.Others = numbers[:2], numbers[2:]
	}
	return h
}

// trailsPrevious reports whether the paragraph that begins with a line is
// attached to the previous maze, and not to the block.
func trailsPrevious(b *Block, first Line) bool {
	if _, apart := first.Above(b.Text, b.from()); apart || b.Previous == nil {
		return false
	}
	last, _ := b.Lines[0].Above(b.Text, b.from())
	return len(Trim(last.In(b.Text))) == 0
}

func readKeyedHeader(b *Block, line Line) Header {
	h := Header{top: b.Lines[0]}
	size, top := make([]Number, 2), line
	for range 3 {
		above, ok := top.Above(b.Text, b.from())
		match := keyedLine().FindSubmatchIndex(above.In(b.Text))
		if !ok || match == nil {
			break
		}
		top = above
		text := top.In(b.Text)
		// A number that overflows is as wrong as any other.
		value, err := strconv.ParseInt(string(text[match[4]:match[5]]), 10, 32)
		if i := slices.Index([]string{"height", "width"}, string(text[match[2]:match[3]])); i >= 0 && !errors.Is(err, strconv.ErrSyntax) {
			size[i] = Number{int(value), maze.Span{Start: int(top.Start) + match[4], End: int(top.Start) + match[5]}}
		}
	}
	if !size[0].Span.Empty() && !size[1].Span.Empty() {
		h = Header{Size: size, Keyed: true, top: top}
	}
	return h
}

// Gives reports whether the header gives exactly this size.
func (h *Header) Gives(rows, cols int) bool {
	return h.Size != nil && (isSize(h.Size, rows, cols) || (!h.Keyed && isSize(h.Size, cols, rows)))
}

func isSize(pair []Number, a, b int) bool { return pair[0].Value == a && pair[1].Value == b }

// CheckSize reports a header that fits neither the maze's size nor any of the
// other ways to count it.
func (l *Level) CheckSize(others ...[2]int) {
	h, rows, cols := &l.Header, l.Maze.Rows, l.Maze.Cols
	// No maze is that thin, so this is the position of something.
	if h.Size == nil || (!h.Keyed && min(h.Size[0].Value, h.Size[1].Value) < 2) {
		return
	}
	if h.Gives(rows, cols) || (!h.Keyed && slices.ContainsFunc(others, func(s [2]int) bool { return h.Gives(s[0], s[1]) })) {
		return
	}
	// The size may come after other numbers.
	all := slices.Concat(h.Size, h.Others)
	for i := 1; i+1 < len(all); i++ {
		if isSize(all[i:], rows, cols) || isSize(all[i:], cols, rows) {
			return
		}
	}
	if h.isStacked(l.Block.Text) && !h.Keyed && !fitsOnce(h.Size, rows, cols) {
		return
	}
	a, b, want := h.Size[0], h.Size[1], [2]int{rows, cols}
	if distance(a.Value, cols)+distance(b.Value, rows) < distance(a.Value, rows)+distance(b.Value, cols) && !h.Keyed {
		want = [2]int{cols, rows}
	}
	var edits []maze.Edit
	for i, n := range h.Size {
		if n.Value != want[i] {
			edits = append(edits, maze.Edit{Span: n.Span, Text: strconv.Itoa(want[i])})
		}
	}
	l.Maze.Problems.Add(maze.SizeMismatch, func() maze.Problem {
		return maze.Problem{
			Span: maze.Span{Start: min(a.Span.Start, b.Span.Start), End: max(a.Span.End, b.Span.End)},
			Message: fmt.Sprintf("the header says %.20s by %.20s, but the grid has %d rows and %d columns",
				l.Block.Text[a.Span.Start:a.Span.End], l.Block.Text[b.Span.Start:b.Span.End], rows, cols),
			Fixes: []maze.Fix{{Title: fmt.Sprintf("Correct the header to %d by %d", want[0], want[1]), Edits: edits}},
		}
	})
}

// isStacked reports whether the two numbers of the size are on lines of their own.
func (h *Header) isStacked(text []byte) bool {
	return lines.End(text, h.Size[0].Span.End) < h.Size[1].Span.Start
}

// fitsOnce reports whether stacked numbers are evidently meant as the size,
// and not as a title and the side of a square, say.
func fitsOnce(pair []Number, rows, cols int) bool {
	fits := func(n Number) bool { return n.Value == rows || n.Value == cols }
	return slices.ContainsFunc(pair, fits) && (rows != cols || !fits(pair[1]))
}

func distance(a, b int) int { return max(a-b, b-a) }
