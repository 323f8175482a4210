package csdict

import (
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/dictcode"
	"mazels/format/maze"
)

var booleans = &dictcode.Booleans{False: "false", True: "true", Both: "true or false"}

// entry reads "{ key, sides }" or "[key] = sides".
func entry(c *dictcode.Cursor, e *celldict.Entry) bool {
	opener := c.Peek()
	start := c.At
	var read bool
	switch opener {
	case '{':
		c.At++
		read = key(c, e) && c.Need(',', "a comma") && sides(c, e) && c.Need('}', "a closing brace")
	case '[':
		c.At++
		read = key(c, e) && c.Need(']', "a closing bracket") && c.Need('=', "=") && sides(c, e)
	default:
		return c.Lacks("a key")
	}
	e.Span = maze.Span{Start: start, End: c.At}
	return read
}

// key reads two numbers in parentheses, which may be named and may be the
// arguments of a constructor or of Tuple.Create.
func key(c *dictcode.Cursor, e *celldict.Entry) bool {
	if c.Peek() != '(' {
		start := c.At
		word := string(c.Word())
		if (word != "new" && word != "Tuple" && word != "ValueTuple") || !skipType(c, ".,<>", '(') {
			c.At = start
			return c.Lacks("a key")
		}
	}
	start := c.At
	c.At++
	if !number(c, e, 0) || !c.Need(',', "a comma") || !number(c, e, 1) || !c.Need(')', "a key of two numbers") {
		return false
	}
	e.Key = maze.Span{Start: start, End: c.At}
	return true
}

func number(c *dictcode.Cursor, e *celldict.Entry, i int) bool {
	if c.Peek() > '9' {
		if start := c.At; len(c.Word()) == 0 || !c.Take(':') {
			c.At = start
		}
	}
	return c.Number(e, i)
}

// sides reads an array, a list, a collection expression or a tuple.
func sides(c *dictcode.Cursor, e *celldict.Entry) bool {
	opener := c.Peek()
	if start := c.At; opener != '[' && opener != '(' {
		if opener = '{'; string(c.Word()) != "new" || !skipType(c, ".<>[]()", opener) {
			c.At = start
			return c.Lacks("the four sides in an array")
		}
	}
	c.At++
	return c.Sides(opener, func(i int) bool { return c.Value(e, i, booleans) })
}

// skipType passes over a few words and the given punctuation, and reports whether stop follows.
func skipType(c *dictcode.Cursor, punctuation string, stop byte) bool {
	const mostTokens = 16
	for range mostTokens {
		switch b := c.Peek(); {
		case b == stop:
			return true
		case strings.IndexByte(punctuation, b) >= 0:
			c.At++
		case len(c.Word()) == 0:
			return false
		}
	}
	return false
}
