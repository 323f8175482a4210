// Package csdict reads mazes written as C# dictionaries of cells.
package csdict

import (
	"bytes"

	"mazels/format/internal/comments"
	"mazels/format/internal/dictcode"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var csharp = &dictcode.Language{
	Format:        "csdict",
	Leader:        "//",
	Sample:        "{ (1, 1), new[] { false, true, false, true } }",
	Trivia:        trivia,
	Quote:         quote,
	Entry:         entry,
	Names:         []reader.Regexp{reader.Lazy(`(` + dictcode.Identifier + `)\s*(?:\{[^{}]*\}\s*|\(\)\s*)?(?:=>?|:)\s*new\b[^=;{}]*$`)},
	EndsStatement: func(text []byte, offset int) bool { return text[offset] == ';' },
	Computed:      computed,
	Extended:      conditional,
}

// Read finds the mazes in C# code.
func Read(in *reader.Input) reader.Document {
	f := dictcode.Read(in, csharp)
	return f.Document(func() []maze.Edit {
		fences := comments.FindFences(in.Text, f.Comments(maze.Span{End: len(in.Text)}))
		var edits []maze.Edit
		for _, l := range f.Literals {
			edits = append(edits, l.Tidy(fences)...)
		}
		return edits
	})
}

// trivia counts a preprocessor line as a comment.
func trivia(text []byte, offset int) (end int, comment bool) {
	rest := text[offset:]
	_, beginsLine := dictcode.Indent(text, offset)
	switch {
	case bytes.HasPrefix(rest, []byte("//")), rest[0] == '#' && beginsLine:
		return lines.End(text, offset), true
	case bytes.HasPrefix(rest, []byte("/*")):
		_, after, _ := bytes.Cut(rest[len("/*"):], []byte("*/"))
		return len(text) - len(after), true
	}
	return offset, false
}

func quote(text []byte, offset int) (dictcode.Quote, int) {
	q := dictcode.Quote{Mark: text[offset], Marks: 1, Escapes: true}
	if q.Mark == '\'' {
		return q, offset + 1
	}
	prefix := text[len(bytes.TrimRight(text[:offset], "$@")):offset]
	q.Braces = bytes.Count(prefix, []byte("$"))
	if q.Braces < len(prefix) {
		q.Escapes, q.Doubles, q.Multiline = false, true, true
	} else if marks := dictcode.Run(text, offset); marks >= 3 {
		q.Escapes, q.Marks, q.Multiline = false, marks, true
	}
	return q, offset + q.Marks
}

func computed(item, rest []byte) string {
	if len(item) > 0 && (item[0] == '{' || item[0] == '[') && booleans.Computes(rest) {
		return dictcode.Expression
	}
	return ""
}

var conditionPattern = reader.Lazy(`^#\s*(?:if|elif|else|endif)\b`)

func conditional(l *dictcode.Literal) (string, maze.Span) {
	for _, line := range l.Comments(l.Braces) {
		if l.Text[line.Start] == '#' && conditionPattern().Match(l.Text[line.Start:line.End]) {
			return "#if chooses among the entries", line
		}
	}
	return "", maze.Span{}
}
