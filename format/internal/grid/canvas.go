package grid

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"sync"
	"unicode/utf8"

	"mazels/format/maze"
)

// A Layout says how a line divides into cells.
type Layout struct {
	// Separator stands between cells. A space means any run of blanks. With
	// none, a cell of Width characters begins every Pitch characters.
	Separator    byte
	Pitch, Width int
	Terminated   bool // a separator also follows the last cell
	Counted      bool // a number repeats what follows it, and '|' ends a row
}

// The layouts without separators.
var (
	Plain     = Layout{Pitch: 1, Width: 1}                // #S #
	Wide      = Layout{Pitch: 2, Width: 2}                // ##S   ##
	RunLength = Layout{Pitch: 1, Width: 1, Counted: true} // 3#|#@#|3#
)

// Name returns the value of the setting layout that asks for l.
func (l Layout) Name() string {
	switch {
	case l == Plain:
		return "plain"
	case l == Wide:
		return "wide"
	case l == RunLength:
		return "run-length"
	case l.Separator == ',':
		return "comma"
	case l.Separator == ';':
		return "semicolon"
	case l.Separator == '\t':
		return "tab"
	}
	return "spaced"
}

// Padding may surround separated cells, as it does in a list pasted from a program.
const Padding = " \t[]{}()"

// A Canvas is the lines of a block, split into cells.
type Canvas struct {
	Tiles
	Layout Layout
	Indent int  // in bytes
	Even   bool // all rows have one length
	// Overflow says that a counted layout asks for too many cells, so that some are missing.
	Overflow bool

	text   []byte
	lines  []Line
	direct bool          // each byte is a cell
	runs   [][]maze.Span // of a counted layout: by row, the text of each cell
	whole  []Line        // of a counted layout: the lines before they were cut into rows

	indexOnce sync.Once
	stops     [][]int32 // by row, the offset of every stopEvery-th cell
}

// Split divides lines into cells. If the rows are of one length that is Cols,
// and else Cols is the longest without its trailing blanks. Those are no cells
// either in a grid that has no others.
func Split(text []byte, lines []Line, layout Layout) *Canvas {
	c := &Canvas{Layout: layout, Indent: Indent(text, lines), text: text, lines: lines}
	if layout.Counted {
		c.expand()
	}
	c.Rows = len(c.lines)
	c.direct = layout == Plain && isASCII(text[lines[0].Start:lines[c.Rows-1].End])
	if c.direct {
		c.data, c.rows, c.indent = text, lines, int32(c.Indent)
	} else {
		c.decode()
	}
	for _, row := range c.rows {
		c.Cols = max(c.Cols, int(row.End-row.Start-c.indent))
	}
	longest := 0
	c.Even = true
	for row := range c.Rows {
		tiles := c.Row(row)
		c.Even = c.Even && len(tiles) == c.Cols && (len(tiles) == 0 || tiles[len(tiles)-1] != '\t')
		longest = max(longest, c.Length(row))
	}
	if !c.Even || (longest < c.Cols && !c.hasInnerBlank()) {
		c.Cols = longest
	}
	return c
}

func (c *Canvas) hasInnerBlank() bool {
	for row := range c.Rows {
		if n := c.Length(row); n == 0 || bytes.IndexByte(c.Row(row)[:n], Blank) >= 0 {
			return true
		}
	}
	return false
}

// Indent returns the number of blanks with which all of the lines begin,
// unless they are floor.
func Indent(text []byte, lines []Line) int {
	indent := math.MaxInt
	for _, line := range lines {
		row := line.In(text)
		if rest := TrimLeft(row); len(rest) > 0 {
			if indent = min(indent, len(row)-len(rest)); indent == 0 {
				break
			}
		}
	}
	if indent == math.MaxInt || (indent > 0 && isOpenField(text, lines, indent)) {
		return 0
	}
	return indent
}

// isOpenField reports whether blanks fill the rows to one length on both
// sides, and no wall runs down the left.
func isOpenField(text []byte, lines []Line, indent int) bool {
	flush := 0
	for _, line := range lines {
		row := line.In(text)
		if len(row) != len(lines[0].In(text)) || len(row) <= indent || row[0] != ' ' || row[len(row)-1] != ' ' {
			return false
		}
		if row[indent] != ' ' {
			flush++
		}
	}
	return 3*flush <= len(lines)
}

func (c *Canvas) decode() {
	c.rows = make([]Line, c.Rows)
	for row := range c.rows {
		start := len(c.data)
		for k := c.cursor(row); k.advance(); {
			c.data = append(c.data, c.tile(c.text[k.cell.Start:k.cell.End]))
			if k.at < k.end && !c.Layout.Counted {
				k.at += c.decodeUsual(c.text[k.at:k.end])
			}
		}
		c.rows[row] = Line{int32(start), int32(len(c.data))}
		if row == 0 {
			c.data = slices.Grow(c.data, min(len(c.data)*c.Rows, int(c.lines[c.Rows-1].End-c.lines[0].Start)))
		}
	}
}

// decodeUsual is the fast way through a row. It takes the cells with which the
// text begins, for as long as they are of the usual kind, and returns how many
// bytes that is.
func (c *Canvas) decodeUsual(text []byte) int {
	switch separator := c.Layout.Separator; {
	case c.Layout == Plain:
		return c.decodeKnown(text)
	case separator == ' ' && text[0] == ' ':
		return c.decodeDigits(text[1:], separator) // the blank before each cell, not after it
	case separator != 0 && separator != ' ':
		return c.decodeDigits(text, separator)
	}
	return 0
}

// decodeDigits takes cells of one digit with a separator after each: "0,1,1,".
func (c *Canvas) decodeDigits(text []byte, separator byte) int {
	data, at := c.data, 0
	for ; at+1 < len(text) && text[at]-'0' <= 9 && text[at+1] == separator; at += 2 {
		data = append(data, text[at])
	}
	c.data = data
	return at
}

// decodeKnown serves a plain row: it takes ASCII and the first
// other character, which is usually the wall, and returns how many bytes it took.
func (c *Canvas) decodeKnown(text []byte) int {
	if len(c.names) == 0 || len(c.names[0]) != 3 || c.Rune(utf8.RuneSelf) == 0 {
		return 0
	}
	known, data, at := [3]byte([]byte(c.names[0])), c.data, 0
	for at < len(text) {
		if text[at] < utf8.RuneSelf {
			data, at = append(data, text[at]), at+1
			continue
		}
		if rest := text[at:]; len(rest) < 3 || [3]byte(rest) != known || (len(rest) > 3 && rest[3] == emojiSelector[0]) {
			break
		}
		data, at = append(data, utf8.RuneSelf), at+3
	}
	c.data = data
	return at
}

// tile returns the tile for a cell's text.
func (c *Canvas) tile(text []byte) byte {
	if c.Layout.Counted {
		text = withoutCount(text)
	}
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		return text[0]
	}
	if text = Trim(text); len(text) == 0 {
		return Blank
	}
	if c.Layout.Separator != 0 {
		text = Whole(text)
	}
	// A wide cell repeats its character, or fills up with floor.
	if first := characterSize(text); c.Layout.Separator == 0 && first < len(text) {
		switch a, b := text[:first], text[first:]; {
		case bytes.Equal(a, b) || string(b) == ".":
			text = a
		case string(a) == ".":
			text = b
		}
	}
	return c.intern(bytes.TrimSuffix(text, []byte(emojiSelector)))
}

// Whole returns a cell's text without the zeros that programs write after a
// whole number, as in "1.0" and "1.000e+00".
func Whole(text []byte) []byte {
	number, fraction, _ := bytes.Cut(text, []byte(".0"))
	if len(number) == 0 || len(bytes.TrimLeft(bytes.TrimSuffix(fraction, []byte("e+00")), "0")) > 0 {
		return text
	}
	return number
}

const emojiSelector = "\ufe0f"

func characterSize(text []byte) int {
	if text[0] < utf8.RuneSelf {
		return 1
	}
	_, size := utf8.DecodeRune(text)
	if bytes.HasPrefix(text[size:], []byte(emojiSelector)) {
		size += len(emojiSelector)
	}
	return size
}

// Span returns the text of a cell. For a cell past the end of its row it
// returns the empty span there, and false.
func (c *Canvas) Span(cell maze.Cell) (maze.Span, bool) {
	k := c.cursorNear(cell)
	if !k.seek(cell.Col) {
		return maze.Span{Start: k.end, End: k.end}, false
	}
	return k.cell, true
}

// Line returns the text of a row.
func (c *Canvas) Line(row int) maze.Span { return c.lines[row].Span() }

// RowsTouching yields the rows whose text touches a span.
func (c *Canvas) RowsTouching(within maze.Span) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, _ := slices.BinarySearchFunc(c.lines, within.Start, func(l Line, offset int) int { return int(l.End) - offset })
		for row < c.Rows && int(c.lines[row].Start) <= within.End && yield(row) {
			row++
		}
	}
}

// Cells yields, in order, the cells of a row whose text touches a span.
func (c *Canvas) Cells(row int, within maze.Span) iter.Seq2[int, maze.Span] {
	return func(yield func(int, maze.Span) bool) {
		k := c.cursor(row)
		if before := within.Start - k.at - 2; c.direct && before >= 0 {
			k.seek(before)
		}
		for k.col < c.Cols && k.advance() && (k.cell.Start <= within.End || c.Layout.Counted) {
			if k.cell.Touches(within) && !yield(k.col-1, k.cell) {
				return
			}
		}
	}
}

// RowEnd returns the offset from which a line has only blanks past the grid's width.
func (c *Canvas) RowEnd(row int) int {
	if c.Layout.Counted {
		return int(c.whole[row].End)
	}
	line := c.Line(row)
	last, ok := c.Span(maze.Cell{Row: row, Col: c.Cols - 1})
	if !ok {
		return line.End
	}
	return last.End + len(TrimRight(c.text[last.End:line.End]))
}
