package pydict

import (
	"bytes"
	"regexp"

	"mazels/format/internal/dictcode"
	"mazels/format/maze"
)

const (
	part     = `[^,(){}\[\]]+`
	fourfold = `[(\[{]` + part + `,` + part + `,` + part + `,` + part + `,?\s*[)\]}]|[(\[]` + part + `,?[)\]]\s*\*\s*4`
)

var (
	// expression matches where a literal's place is taken by a name or an operator.
	expression = regexp.MustCompile(`^(?:-?[A-Za-z_\x{80}-\x{10FFFF}]|[*+%/|&^<>=!~]|-[ \d])`)
	loop       = regexp.MustCompile(`[\s)\]}]for[\s(]`)
	mazeLoop   = regexp.MustCompile(`^\(` + part + `,` + part + `\)\s*:\s*(?:` + fourfold + `)\s*for\b`)
)

func computed(text []byte, item maze.Span, stuck int) string {
	code, rest := text[item.Start:item.End], text[min(stuck, item.End):item.End]
	switch {
	case bytes.HasPrefix(code, []byte("**")):
		return "** adds cells from elsewhere"
	case !bytes.Contains(code, []byte(":")) || bytes.HasPrefix(rest, []byte("true")) || bytes.HasPrefix(rest, []byte("false")):
		return ""
	case loop.Match(code):
		return "a comprehension computes the cells"
	case expression.Match(rest):
		return "code computes this entry"
	}
	return ""
}

func generator(c *dictcode.Cursor) bool {
	const reach = 400
	return c.Peek() == '(' && mazeLoop.Match(c.Text[c.At:min(c.At+reach, len(c.Text))])
}

// merged finds a "|" on either side of a dict.
func merged(l *dictcode.Literal) (string, maze.Span) {
	const cause = "| merges this dict with another"
	if end := l.CodeBefore(); end > 0 && l.Text[end-1] == '|' {
		return cause, maze.Span{Start: end - 1, End: end}
	}
	if c := l.Cursor(l.Braces.End); c.Take('|') {
		return cause, maze.Span{Start: c.At - 1, End: c.At}
	}
	return "", maze.Span{}
}
