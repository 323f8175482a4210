package csdict

import (
	"mazels/format/internal/celldict"
	"mazels/format/internal/dictcode"
	"mazels/format/maze"
)

var booleans = &dictcode.Booleans{False: "false", True: "true", Both: "true or false"}

// entry reads "{ key, sides }", which calls Add, or "[key] = sides", which overwrites.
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
		return c.Lacks(dictcode.NoKey)
	}
	e.Span, e.Throws = maze.Span{Start: start, End: c.At}, opener == '{'
	return read
}

// key reads two numbers in parentheses, which may be named and may be the
// arguments of a constructor or of Tuple.Create.
func key(c *dictcode.Cursor, e *celldict.Entry) bool {
	if c.Peek() != '(' {
		start := c.At
		word := string(c.Word())
		constructs := word == "new" && (c.Peek() == '(' || skipType(c))
		creates := (word == "Tuple" || word == "ValueTuple") && c.Take('.') && skipType(c)
		if (!constructs && !creates) || c.Peek() != '(' {
			c.At = start
			return c.Lacks(dictcode.NoKey)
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
	if opener != '[' && opener != '(' {
		if opener = '{'; !skipNew(c) {
			return c.Lacks("the four sides in an array")
		}
	}
	c.At++
	return c.Sides(opener, func(i int) bool { return c.Value(e, i, booleans) })
}

// skipNew passes over what stands before an initializer's brace: "new[]",
// "new bool[4]", "new List<bool>" or "new()". It leaves the cursor at the start
// of other code, such as "new Cell(1)", and inside of what is mistyped.
func skipNew(c *dictcode.Cursor) bool {
	start := c.At
	if string(c.Word()) != "new" {
		c.At = start
		return false
	}
	typed, afterType := skipType(c), c.At
	switch {
	case c.Take('['):
		if typed {
			c.Word() // the length
		}
		if !c.Take(']') {
			c.At = afterType
			return false
		}
	case c.Take('('):
		if !c.Take(')') {
			c.At = start
			return false
		}
	case !typed:
		return false
	}
	if c.Peek() == '{' {
		return true
	}
	if typed {
		c.At = start
	}
	return false
}

// skipType passes over a name such as "System.Tuple<int, int>", and reports whether one was there.
func skipType(c *dictcode.Cursor) bool {
	if !skipDotted(c) {
		return false
	}
	if !c.Take('<') {
		return true
	}
	for skipDotted(c) {
		if !c.Take(',') {
			return c.Take('>')
		}
	}
	return false
}

func skipDotted(c *dictcode.Cursor) bool {
	for c.Peek() > '9' && len(c.Word()) > 0 {
		if !c.Take('.') {
			return true
		}
	}
	return false
}
