package dictcode

import (
	"mazels/format/internal/celldict"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A Cursor reads tokens, passing over the blanks and comments before each.
type Cursor struct {
	Text []byte
	At   int
	// Expected is what the last entry that could not be read lacked.
	Expected string

	language *Language
	notes    *notes // nil when text is read a second time
}

// notes are what is kept of the code around the dicts, in the order of the text.
type notes struct {
	comments []maze.Span
	// joins are the strings, comments and continuations that hold a line end,
	// at which no comment can be put.
	joins []maze.Span
}

func note(spans *[]maze.Span, span maze.Span) {
	if n := len(*spans); n == 0 || (*spans)[n-1].Start < span.Start {
		*spans = append(*spans, span)
	}
}

// Peek moves to the next token and returns its first byte, or 0 at the end.
func (c *Cursor) Peek() byte {
	for c.At < len(c.Text) {
		b := c.Text[c.At]
		if isSpace[b] {
			c.At++
		} else if !mayBeginTrivia(b) || !c.skipTrivia() {
			return b
		}
	}
	return 0
}

func (c *Cursor) skipTrivia() bool {
	end, comment := c.language.Trivia(c.Text, c.At)
	if end == c.At {
		return false
	}
	if comment && c.notes != nil {
		note(&c.notes.comments, maze.Span{Start: c.At, End: blanksBefore(c.Text, end)})
	}
	c.skipTo(end)
	return true
}

func (c *Cursor) skipString() { c.skipTo(c.language.skipString(c.Text, c.At)) }

func (c *Cursor) skipTo(end int) {
	if c.notes != nil && lines.End(c.Text[:end], c.At) < end {
		note(&c.notes.joins, maze.Span{Start: c.At, End: end})
	}
	c.At = end
}

// Take moves past the next token if it is b.
func (c *Cursor) Take(b byte) bool {
	if (c.At < len(c.Text) && c.Text[c.At] == b) || c.Peek() == b {
		c.At++
		return true
	}
	return false
}

// Lacks records what is missing at the cursor, and returns false.
func (c *Cursor) Lacks(what string) bool {
	c.Expected = what
	return false
}

// Word moves past the next token and returns it, if it is a name or a number.
func (c *Cursor) Word() []byte {
	c.Peek()
	start := c.At
	for c.At < len(c.Text) && IsWordByte(c.Text[c.At]) {
		c.At++
	}
	return c.Text[start:c.At]
}

// Number reads the i-th number of a key.
func (c *Cursor) Number(e *celldict.Entry, i int) bool {
	sign := 1
	if c.Peek() == '-' {
		sign = -1
	}
	text, first := c.Text, c.At+(1-sign)/2
	end, value := first, int64(0)
	for ; end < len(text) && text[end]-'0' <= 9; end++ {
		value = min(10*value+int64(text[end]-'0'), celldict.MaxNumber)
	}
	if end == first {
		return c.Lacks("a whole number")
	}
	e.Numbers[i], e.Pair[i] = maze.Span{Start: c.At, End: end}, sign*int(value)
	c.At = end
	return true
}

// Booleans are a language's words for false and true. 0 and 1 always count.
type Booleans [2]string

// Value reads the i-th value of an entry.
func (c *Cursor) Value(e *celldict.Entry, i int, words *Booleans) bool {
	var value uint8
	size := 1
	switch b, rest := c.Peek(), c.Text[c.At:]; {
	case b == '0' || b == '1':
		value = b - '0'
	case len(rest) >= 5 && string(rest[:5]) == words[0]:
		size = 5
	case len(rest) >= 4 && string(rest[:4]) == words[1]:
		value, size = 1, 4
	default:
		return c.Lacks("a boolean")
	}
	end := c.At + size
	if end < len(c.Text) && IsWordByte(c.Text[end]) {
		return c.Lacks("a boolean")
	}
	e.Values[i], e.True = maze.Span{Start: c.At, End: end}, e.True&^(1<<i)|value<<i
	c.At = end
	return true
}

// Sides reads four values, each by a call of value, and the bracket that closes them.
func (c *Cursor) Sides(closer byte, value func(i int) bool) bool {
	const count = "four sides (left, right, up, down)"
	for i := range 4 {
		if i > 0 && !c.Take(',') && c.Peek() != closer {
			return c.Lacks("a comma")
		}
		if !value(i) {
			return c.Peek() == closer && c.Lacks(count)
		}
	}
	if c.Take(',') {
		return c.Take(closer) || c.Lacks("only "+count)
	}
	return c.Take(closer) || c.Lacks("a closing bracket")
}

func byteSet(members string) (set [256]bool) {
	for _, b := range []byte(members) {
		set[b] = true
	}
	return set
}

var isSpace = byteSet(" \t\f\r\n")

func isBlank(b byte) bool        { return b == ' ' || b == '\t' }
func isLineEnd(b byte) bool      { return b == '\n' || b == '\r' }
func isQuote(b byte) bool        { return b == '"' || b == '\'' }
func mayBeginTrivia(b byte) bool { return b == '#' || b == '/' || b == '\\' }

// IsWordByte reports whether b can be part of a name or a number.
func IsWordByte(b byte) bool { return (b|0x20)-'a' < 26 || b-'0' <= 9 || b == '_' || b >= 0x80 }

// blanksBefore returns where the blanks that end at offset begin.
func blanksBefore(text []byte, offset int) int {
	for offset > 0 && isBlank(text[offset-1]) {
		offset--
	}
	return offset
}

// blanksAfter returns where the blanks that begin at offset end.
func blanksAfter(text []byte, offset int) int {
	for offset < len(text) && isBlank(text[offset]) {
		offset++
	}
	return offset
}

// Indent returns the blanks before offset, if they are all that its line holds
// so far. Unlike a search for the line's start, it is quick in a very long line.
func Indent(text []byte, offset int) (indent []byte, first bool) {
	start := blanksBefore(text, offset)
	return text[start:offset], start == 0 || isLineEnd(text[start-1])
}
