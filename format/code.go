package format

import (
	"bytes"
	"cmp"
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/literal"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// withLiterals adds a program's literals to the mazes that readOwn finds in it,
// which are in a syntax of the language's own: dicts or facts.
func withLiterals(in *reader.Input, language *lex.Language, readOwn func(*reader.Input) reader.Document) reader.Document {
	doc := readOwn(in)
	literals := literal.Read(in, language, doc.Mazes)
	if hidden := hideComments(in.Text, literals.Mazes); len(doc.Mazes) > 0 && hidden != nil {
		doc = readOwn(new(in.WithText(hidden)))
	}
	doc.IsCode = true
	doc.Mazes, doc.CloseCalls = append(doc.Mazes, literals.Mazes...), append(doc.CloseCalls, literals.CloseCalls...)
	if len(literals.Mazes) > 0 {
		slices.SortStableFunc(doc.Mazes, func(a, b *maze.Maze) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	}
	return doc
}

// hideComments returns a copy of the text in which the literals' directives and
// paths are ordinary comments, so that no dict takes them for its own. It
// returns nil if they have none.
func hideComments(text []byte, literals []*maze.Maze) (hidden []byte) {
	for _, m := range literals {
		for _, comment := range literal.Comments(m) {
			if at := bytes.Index(text[comment.Start:comment.End], []byte(reader.Prefix)); at >= 0 {
				if hidden == nil {
					hidden = slices.Clone(text)
				}
				hidden[comment.Start+at+len(reader.Prefix)-1] = '_'
			}
		}
	}
	return hidden
}
