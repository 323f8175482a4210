package report

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"mazels/format/maze"
	"mazels/internal/lines"
)

const (
	excerptWidth = 100      // characters of a line
	gridContext  = 2        // rows above and below a finding in a drawn maze
	longestRow   = 16 << 10 // bytes; looking for the neighbours of longer rows would cost too much
	mostRelated  = 3
)

// A row is the part of a line that an excerpt shows. Printing it costs the
// same however long the line is.
type row struct {
	line  int
	first int // the first column shown, from zero
	start int // its offset
	mark  *mark
}

// A mark underlines a span.
type mark struct {
	span            maze.Span
	style           style
	underline, says string
}

func appendText(out []byte, f *located) []byte {
	out = appendConcise(append(out, '\n'), f)
	if len(f.text) == 0 || bytes.IndexByte(f.text[:min(len(f.text), excerptWidth)], 0) >= 0 {
		return out // there is no text to show
	}
	rows := f.rows()
	digits := len(strconv.Itoa(rows[len(rows)-1].line))
	add := func(number, text string) {
		gutter := f.color.paint(faint, fmt.Sprintf(" %*s |", digits, number))
		out = append(append(out, strings.TrimRight(gutter+" "+text, " ")...), '\n')
	}
	var previous row
	for _, r := range rows {
		if previous.line > 0 && r.line > previous.line+1 {
			add(":", "")
		}
		text, underline := f.draw(r)
		if r.line != previous.line || (r.mark != nil && r.first != previous.first) {
			add(strconv.Itoa(r.line), text)
		}
		if r.mark != nil {
			add("", underline)
		}
		previous = r
	}
	return out
}

// rows returns the finding's line, those of its related spans and, in a drawn
// maze, the lines around it, in order.
func (f *located) rows() []row {
	own := f.marked(mark{f.Span, severityStyles[f.Severity], "^", ""})
	rows := []row{own}
	for _, related := range f.Related[:min(len(f.Related), mostRelated)] {
		rows = append(rows, f.marked(mark{related.Span, accent, "-", " " + Escape(related.Message)}))
	}
	if f.Maze != nil && f.Maze.Notation == maze.Drawn && own.first < longestRow {
		above, below := f.neighbours(f.Span.Start)
		for i, start := range above {
			rows = append(rows, row{line: own.line - 1 - i, first: own.first, start: f.advance(start, own.first)})
		}
		for i, start := range below {
			rows = append(rows, row{line: own.line + 1 + i, first: own.first, start: f.advance(start, own.first)})
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return a.line - b.line })
	return rows
}

func (f *located) marked(m mark) row {
	at := f.positions[m.span.Start]
	r := row{line: at.Line, start: m.span.Start, mark: &m}
	if at.Column > excerptWidth*3/4 {
		r.first = at.Column - excerptWidth/2
	}
	for range at.Column - 1 - r.first {
		_, size := utf8.DecodeLastRune(f.text[:r.start])
		r.start -= size
	}
	return r
}

// draw returns a row's text and, if it has a mark, the line below it.
func (f *located) draw(r row) (text, underline string) {
	end := f.advance(r.start, excerptWidth)
	upTo := func(offset int) string {
		if r.first > 0 {
			return "…" + displayed(f.text[r.start:min(offset, end)])
		}
		return displayed(f.text[r.start:min(offset, end)])
	}
	if text = upTo(end); f.advance(end, 1) > end {
		text += "…"
	}
	if r.mark == nil {
		return text, ""
	}
	before, through := upTo(r.mark.span.Start), upTo(r.mark.span.End)
	marked, after := strings.TrimPrefix(through, before), strings.TrimPrefix(text, through)
	if marked == " " && f.text[r.mark.span.Start] == '\t' {
		marked = "→" // elsewhere a tab may pass for a space
	}
	underline = strings.Repeat(r.mark.underline, max(columns(marked), 1)) + r.mark.says
	return before + f.color.paint(r.mark.style, marked) + after,
		strings.Repeat(" ", columns(before)) + f.color.paint(r.mark.style, underline)
}

// neighbours returns where the maze's rows around the one at offset begin, the nearest first.
func (f *located) neighbours(offset int) (above, below []int) {
	// A window in place of the text bounds every search for a line end.
	base := max(offset-(gridContext+1)*longestRow, 0)
	window := f.text[base:min(offset+(gridContext+1)*longestRow, len(f.text))]
	for start := lines.Start(window, offset-base); start > 0 && base+start > f.Maze.Span.Start && len(above) < gridContext; {
		if start = lines.Start(window, lines.EndBefore(window, start)); start > 0 || base == 0 {
			above = append(above, base+start)
		}
	}
	for start := lines.Next(window, offset-base); start < len(window) && base+start < f.Maze.Span.End && len(below) < gridContext; {
		below, start = append(below, base+start), lines.Next(window, start)
	}
	return above, below
}

// advance moves on by count characters, or to the end of the line.
func (f *located) advance(offset, count int) int {
	for ; count > 0 && offset < len(f.text) && f.text[offset] != '\n' && f.text[offset] != '\r'; count-- {
		_, size := utf8.DecodeRune(f.text[offset:])
		offset += size
	}
	return offset
}

// displayed puts one harmless character in the place of each that is not, so
// that the rows of a grid stay aligned.
func displayed(text []byte) string {
	out := make([]byte, 0, len(text))
	for _, r := range string(text) {
		switch {
		case r == '\t':
			r = ' '
		case r < ' ':
			r += '␀'
		case steers(r) || beginsCommand(out, r):
			r = utf8.RuneError
		}
		out = utf8.AppendRune(out, r)
	}
	return string(out)
}

// columns returns how wide text is in a terminal.
func columns(text string) int {
	count := 0
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			count++
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case slices.Contains([]width.Kind{width.EastAsianWide, width.EastAsianFullwidth}, width.LookupRune(r).Kind()):
			count += 2
		default:
			count++
		}
	}
	return count
}
