// Package csdict reads mazes written as C# dictionaries of cells.
package csdict

import (
	"mazels/format/internal/comments"
	"mazels/format/internal/dictcode"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

var csharp = &dictcode.Language{
	Language:      lex.ByExtension(".cs"),
	Format:        "csdict",
	Sample:        "{ (1, 1), new[] { false, true, false, true } }",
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
