package dictcode

import (
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/spell"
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
		switch b := c.Text[c.At]; {
		case isSpace[b]:
			c.At++
		case isNoBreakSpace(c.Text, c.At):
			c.At += len(NoBreakSpace)
		case !mayBeginTrivia(b) || !c.skipTrivia():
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

// skipString reports whether a line end cut the string short.
func (c *Cursor) skipString() bool {
	end, cut, endless := c.language.skipString(c.Text, c.At)
	if endless && c.notes != nil {
		note(&c.notes.joins, maze.Span{Start: c.At, End: end + 1})
	}
	c.skipTo(end)
	return cut
}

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

// Need is Take for a token without which an entry can't be read.
func (c *Cursor) Need(b byte, what string) bool { return c.Take(b) || c.Lacks(what) }

// Word moves past the next token and returns it, if it is a name or a number.
func (c *Cursor) Word() []byte {
	c.Peek()
	start := c.At
	c.At = wordEnd(c.Text, start)
	return c.Text[start:c.At]
}

// Number reads the i-th number of a key.
func (c *Cursor) Number(e *celldict.Entry, i int) bool {
	c.Peek()
	start := c.At
	c.At = e.ReadNumber(c.Text, start, i)
	return c.At > start || c.Lacks("a whole number")
}

// Booleans are a language's words for false and true. 0 and 1 always count.
type Booleans struct {
	False, True string
	Both        string // for messages
}

// Computes reports whether code, which stands where a literal was expected,
// begins with a name or an operator, and not with a mistyped boolean.
func (words *Booleans) Computes(code []byte) bool {
	word := strings.ToLower(string(code[:wordEnd(code, 0)]))
	for _, boolean := range []string{words.False, words.True} {
		if boolean = strings.ToLower(boolean); len(word) > 1 && (strings.HasPrefix(boolean, word) || spell.Distance(word, boolean) == 1) {
			return false
		}
	}
	if word != "" {
		return word[0] > '9'
	}
	return len(code) > 0 && strings.IndexByte("+-*/%|&^<>=!~?", code[0]) >= 0
}

// Value reads the i-th value of an entry.
func (c *Cursor) Value(e *celldict.Entry, i int, words *Booleans) bool {
	var value uint8
	size := 1
	switch b, rest := c.Peek(), c.Text[c.At:]; {
	case b == '0' || b == '1':
		value = b - '0'
	case len(rest) >= 5 && string(rest[:5]) == words.False:
		size = 5
	case len(rest) >= 4 && string(rest[:4]) == words.True:
		value, size = 1, 4
	default:
		return c.Lacks(words.Both)
	}
	end := c.At + size
	if wordEnd(c.Text, end) > end {
		return c.Lacks(words.Both)
	}
	e.SetValue(i, maze.Span{Start: c.At, End: end}, value)
	c.At = end
	return true
}

var closers = [256]byte{'(': ')', '[': ']', '{': '}'}

// Sides reads four values, each by a call of value, and the bracket that matches opener.
func (c *Cursor) Sides(opener byte, value func(i int) bool) bool {
	closer := closers[opener]
	const count = "four sides"
	for i := range 4 {
		if i > 0 && !c.Take(',') && c.Peek() != closer {
			return c.Lacks("a comma")
		}
		if !value(i) {
			return c.Peek() == closer && c.Lacks(count)
		}
	}
	if c.Take(',') {
		return c.Need(closer, "only "+count)
	}
	return c.Need(closer, "a closing bracket")
}
