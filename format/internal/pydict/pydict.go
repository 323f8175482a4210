// Package pydict reads mazes written as Python dicts of cells, with a tuple of
// sides for each, or with a dict of sides as pyamaze writes them.
package pydict

import (
	"bytes"
	"unicode"

	"mazels/format/internal/dictcode"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

var python = &dictcode.Language{
	Language:      lex.ByExtension(".py"),
	Format:        "pydict",
	Sample:        "(1, 1): (False, True, False, True)",
	Entry:         entry,
	Names:         namePatterns,
	EndsStatement: assigns,
	Computed:      computed,
	Resembles:     resembles,
	Extended:      merged,
}

// Read finds the mazes in Python code.
func Read(in *reader.Input) reader.Document {
	if !mayHoldEntry(in.Text) {
		return reader.Document{}
	}
	f := dictcode.Read(in, python)
	return f.Document(func() []maze.Edit { return layOut(in.Text, f) })
}

// mayHoldEntry looks for a colon between a closing and an opening bracket. Most
// files have none, and this passes over them much faster than the scanner.
func mayHoldEntry(text []byte) bool {
	for {
		before, after, found := bytes.Cut(text, []byte(":"))
		if !found {
			return false
		}
		if bytes.HasSuffix(bytes.TrimSpace(before), []byte(")")) {
			value := bytes.TrimLeftFunc(after, unicode.IsSpace)
			if len(value) > 0 && bytes.ContainsAny(value[:1], "([{\\") {
				return true
			}
		}
		text = after
	}
}
