package pydict

import (
	"bytes"
	"slices"
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/dictcode"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

var booleans = &dictcode.Booleans{False: "False", True: "True", Both: "True, False, 1 or 0"}

func entry(c *dictcode.Cursor, e *celldict.Entry) bool {
	if !c.Take('(') {
		return c.Lacks(dictcode.NoKey)
	}
	start := c.At - 1
	wrapped := c.Take('(')
	if !number(c, e, 0) || !c.Need(',', "a comma") || !number(c, e, 1) {
		return false
	}
	if c.Take(','); !c.Take(')') || (wrapped && !c.Take(')')) {
		return c.Lacks("a key of two numbers")
	}
	e.Key = maze.Span{Start: start, End: c.At}
	if !c.Need(':', "a colon") || !sides(c, e) {
		return false
	}
	e.Span = maze.Span{Start: start, End: c.At}
	return true
}

// number rejects 05, as Python does.
func number(c *dictcode.Cursor, e *celldict.Entry, i int) bool {
	if !c.Number(e, i) {
		return false
	}
	return c.Text[e.Numbers[i].Start] != '0' || e.Pair[i] == 0 || c.Lacks("a number without a leading 0")
}

func sides(c *dictcode.Cursor, e *celldict.Entry) bool {
	e.Labels = [4]maze.Side{}
	opener, wrapped := c.Peek(), false
	if opener != '(' && opener != '[' && opener != '{' {
		return c.Lacks("the four sides in brackets")
	}
	c.At++
	if inner := c.Peek(); opener == '(' && (inner == '(' || inner == '[' || inner == '{') {
		opener, wrapped = inner, true // as black's preview style wraps a long value
		c.At++
	}
	read := c.Sides(opener, func(i int) bool {
		return (opener != '{' || label(c, e, i)) && c.Value(e, i, booleans)
	})
	return read && (!wrapped || c.Need(')', "a closing bracket"))
}

// label reads the 'E': before the i-th value.
func label(c *dictcode.Cursor, e *celldict.Entry, i int) bool {
	mark, side := c.Peek(), maze.Whole
	if rest := c.Text[c.At:]; (mark == '\'' || mark == '"') && len(rest) > 2 && rest[2] == mark {
		side = celldict.Compass(rest[1])
	}
	if side == maze.Whole || slices.Contains(e.Labels[:i], side) {
		return c.Lacks("each of 'E', 'W', 'N' and 'S' once")
	}
	e.Labels[i] = side
	c.At += len("'E'")
	return c.Need(':', "a colon")
}

// namePatterns match what comes before a dict, such as "maze: dict = Maze(".
var namePatterns = []reader.Regexp{
	reader.Lazy(`^\s*(?:[\w.]+\.)?(` + dictcode.Identifier + `)\s*:[^=;]+=\s*(?:[\w.]*\()*$`),
	reader.Lazy(`(` + dictcode.Identifier + `(?:\[[^\[\]]+\])*)\s*:?=\s*(?:[\w.]*\()*$`),
	reader.Lazy(`["']([^"']+)["']\s*:$`),
}

// assigns reports whether there is a lone "=" at offset, which is not the first.
func assigns(text []byte, offset int) bool {
	return text[offset] == '=' && strings.IndexByte("=<>!", text[offset-1]) < 0 && !bytes.HasPrefix(text[offset:], []byte("=="))
}
