package dictcode

import (
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/lex"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// A Cursor reads the parts of an entry.
type Cursor struct {
	lex.Scanner
	// Expected is what the last entry that could not be read lacked.
	Expected string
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
	c.At = lex.WordEnd(c.Text, start)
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
	word := strings.ToLower(string(code[:lex.WordEnd(code, 0)]))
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
	if end < len(c.Text) && lex.IsWordByte(c.Text[end]) && lex.WordEnd(c.Text, end) > end {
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
