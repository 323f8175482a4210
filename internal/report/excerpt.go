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

func appendText(out []byte, f *located) []byte {
	out = appendConcise(append(out, '\n'), f)
	if len(f.text) == 0 || bytes.IndexByte(f.text[:min(len(f.text), excerptWidth)], 0) >= 0 {
		return out // there is no text to show
	}
	related, context := f.Related[:min(len(f.Related), mostRelated)], 0
	if f.Maze != nil && f.Maze.Notation == maze.Drawn {
		context = gridContext
	}
	last := f.positions[f.Span.Start].Line + context
	for _, r := range related {
		last = max(last, f.positions[r.Span.Start].Line)
	}
	e := excerpt{located: f, out: out, digits: len(strconv.Itoa(last))}
	e.show(f.Span, context, severityStyles[f.Severity], "^", "")
	for _, r := range related {
		e.show(r.Span, 0, accent, "-", " "+Escape(r.Message))
	}
	return e.out
}

// An excerpt prints the lines around a span. Its cost does not depend on how
// long they are.
type excerpt struct {
	*located
	out    []byte
	digits int
	first  int // the first column shown, from zero
}

func (e *excerpt) show(span maze.Span, context int, s style, mark, label string) {
	at := e.positions[span.Start]
	if e.first = 0; at.Column > excerptWidth*3/4 {
		e.first = at.Column - excerptWidth/2
	}
	start := span.Start
	for range at.Column - 1 - e.first {
		_, size := utf8.DecodeLastRune(e.text[:start])
		start -= size
	}
	above, below := e.neighbours(span.Start, context)
	for i, offset := range above {
		e.neighbour(at.Line-len(above)+i, offset)
	}
	end := e.visibleEnd(start)
	from, to := min(span.Start, end), min(span.End, end)
	before := e.lead() + displayed(e.text[start:from])
	upTo := e.lead() + displayed(e.text[start:to])
	marked, after := strings.TrimPrefix(upTo, before), strings.TrimPrefix(e.visible(start), upTo)
	e.row(strconv.Itoa(at.Line), before+e.color.paint(s, marked)+after)
	e.row("", strings.Repeat(" ", columns(before))+e.color.paint(s, strings.Repeat(mark, max(columns(marked), 1))+label))
	for i, offset := range below {
		e.neighbour(at.Line+1+i, offset)
	}
}

// neighbours returns where the maze's rows around the one at offset begin.
func (e *excerpt) neighbours(offset, count int) (above, below []int) {
	if count == 0 {
		return nil, nil
	}
	// A window in place of the text bounds every search for a line end.
	base := max(offset-(count+1)*longestRow, 0)
	window := e.text[base:min(offset+(count+1)*longestRow, len(e.text))]
	for start := lines.Start(window, offset-base); start > 0 && base+start > e.Maze.Span.Start && len(above) < count; {
		if start = lines.Start(window, lines.EndBefore(window, start)); start > 0 || base == 0 {
			above = append(above, base+start)
		}
	}
	slices.Reverse(above)
	for start := lines.Next(window, offset-base); start < len(window) && base+start < e.Maze.Span.End && len(below) < count; {
		below, start = append(below, base+start), lines.Next(window, start)
	}
	return above, below
}

func (e *excerpt) neighbour(line, start int) {
	e.row(strconv.Itoa(line), e.visible(e.advance(start, e.first)))
}

func (e *excerpt) row(number, text string) {
	gutter := e.color.paint(faint, fmt.Sprintf(" %*s |", e.digits, number))
	e.out = append(append(e.out, strings.TrimRight(gutter+" "+text, " ")...), '\n')
}

// advance moves on by count characters, or to the end of the line.
func (e *excerpt) advance(offset, count int) int {
	for ; count > 0 && offset < len(e.text) && e.text[offset] != '\n' && e.text[offset] != '\r'; count-- {
		_, size := utf8.DecodeRune(e.text[offset:])
		offset += size
	}
	return offset
}

func (e *excerpt) visibleEnd(start int) int { return e.advance(start, excerptWidth) }

func (e *excerpt) lead() string {
	if e.first > 0 {
		return "…"
	}
	return ""
}

func (e *excerpt) visible(start int) string {
	end := e.visibleEnd(start)
	text := e.lead() + displayed(e.text[start:end])
	if e.advance(end, 1) > end {
		text += "…"
	}
	return text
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
