package pydict

import (
	"bytes"

	"mazels/format/internal/dictcode"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

const (
	part      = `[^,(){}\[\]]+`
	fourNames = `[(\[]\s*(?:[A-Z]\w*\s*,\s*){3}[A-Z]\w*\s*,?\s*[)\]]` // constants, such as T and F
	fourfold  = `[(\[{]` + part + `,` + part + `,` + part + `,` + part + `,?\s*[)\]}]|[(\[]` + part + `,?[)\]]\s*\*\s*4`
)

var (
	loop      = reader.Lazy(`[\s)\]}]for[\s(]`)
	nearEntry = reader.Lazy(`^\(` + part + `,` + part + `\)\s*:\s*(?:(?:` + fourfold + `)\s*for\b|[(\[]\s*(?:True|False)|` + fourNames + `)`)
)

func computed(item, rest []byte) string {
	switch {
	case bytes.HasPrefix(item, []byte("**")):
		return "** adds cells from elsewhere"
	case !bytes.Contains(item, []byte(":")):
		return ""
	case loop().Match(item):
		return dictcode.Loop
	case booleans.Computes(rest):
		return dictcode.Expression
	}
	return ""
}

func resembles(c *dictcode.Cursor) bool {
	const reach = 400
	return c.Peek() == '(' && nearEntry().Match(c.Text[c.At:min(c.At+reach, len(c.Text))])
}

// merged finds an operator that makes a dict part of another.
func merged(l *dictcode.Literal) (string, maze.Span) {
	const cause = " merges this dict with another"
	end := l.CodeBefore()
	for _, operator := range []string{"|", "|=", "**"} {
		if bytes.HasSuffix(l.Text[:end], []byte(operator)) {
			return operator + cause, maze.Span{Start: end - len(operator), End: end}
		}
	}
	if c := l.Cursor(l.Braces.End); c.Take('|') {
		return "|" + cause, maze.Span{Start: c.At - 1, End: c.At}
	}
	return "", maze.Span{}
}
