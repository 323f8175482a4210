package dictcode

import (
	"bytes"

	"mazels/format/internal/celldict"
	"mazels/format/internal/comments"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A Literal is one dict in source code.
type Literal struct {
	*File
	Text   []byte
	Maze   *maze.Maze
	Braces maze.Span

	dict        celldict.Dict
	others      []maze.Span // the items that are no entries
	misfits     int         // how many of those speak against its being a maze
	looped      bool        // it is a comprehension, whose commas separate no items
	sorts       bool
	brokenUntil int // the end of the last item that could not be read
	block       comments.Block

	previous, limit int // where the maze before it ends, and the one after it begins
}

// Labelled reports whether the entries name their sides.
func (l *Literal) Labelled() bool { return l.dict.Labelled() }

// Len returns the number of items.
func (l *Literal) Len() int { return l.dict.Len() + len(l.others) }

// CodeBefore returns the end of the last token before the opening brace.
func (l *Literal) CodeBefore() int {
	end, earlier := l.Braces.Start, l.Comments(maze.Span{Start: l.previous, End: l.Braces.Start})
	for end > l.previous {
		switch b, n := l.Text[end-1], len(earlier); {
		case n > 0 && earlier[n-1].End >= end:
			end, earlier = earlier[n-1].Start, earlier[:n-1]
		case lex.IsLineEnd(b) || b == '\\':
			end--
		case lex.BlanksBefore(l.Text, end) < end:
			end = max(lex.BlanksBefore(l.Text, end), l.previous)
		default:
			return end
		}
	}
	return end
}

// Cursor returns a cursor at offset.
func (l *Literal) Cursor(offset int) *Cursor {
	return &Cursor{Scanner: lex.Scanner{Text: l.Text, At: offset, Language: l.language.Language}}
}

// ownComments returns those whose directives apply: the comments in the dict,
// and those between the maze before and this one.
func (l *Literal) ownComments() []maze.Span {
	return l.Comments(maze.Span{Start: l.previous, End: l.Braces.End})
}

// reportDirectivesBelow is for the last maze of a file: a directive below it would pass unheeded.
func (l *Literal) reportDirectivesBelow() {
	for _, comment := range l.Comments(maze.Span{Start: l.Braces.End, End: len(l.Text)}) {
		if reader.IsDirective(l.Text, comment) {
			l.Maze.Problems.Addf(maze.Syntax, comment, "bad directive: no maze follows it; move it above the dict")
		}
	}
}

var changePattern = reader.Lazy(`^(?:del\s+)?(?:\w+\.)*(` + Identifier + `)(?:\[|\.(?:update|pop|Add|Remove)\()`)

// changedNext returns the statement right after the dict if that changes its
// cells. A later one may belong to a game that moves walls as it runs.
func (l *Literal) changedNext() (maze.Span, bool) {
	const reach = 200
	c := l.Cursor(l.Braces.End)
	c.Take(';')
	c.Peek()
	match := changePattern().FindSubmatch(l.Text[c.At:min(c.At+reach, len(l.Text))])
	if match == nil || string(match[1]) != l.Maze.Name {
		return maze.Span{}, false
	}
	own, _ := lex.Indent(l.Text, l.Maze.Span.Start)
	next, _ := lex.Indent(l.Text, c.At)
	return maze.Span{Start: c.At, End: c.At + len(match[0]) - 1}, len(next) >= len(own)
}

// computesFourSides reports whether the first item, which is no entry, has the commas of one.
func (l *Literal) computesFourSides() bool {
	return !l.Maze.Complete() && len(l.others) > 0 && bytes.Count(l.Text[l.others[0].Start:l.others[0].End], []byte(",")) >= 4
}

func (l *Literal) reportComputed(span maze.Span, cause string) {
	l.Maze.Problems.Addf(maze.NotStatic, span, "%s, so the maze is not fully known and was not checked for a way out", cause)
}

// reportSpareBrace is for a dict that no other braces enclose.
func (l *Literal) reportSpareBrace() {
	c := l.Cursor(l.Braces.End)
	if !c.Take(';') {
		c.Take(',')
	}
	if l.Maze.Problems.Total(maze.Syntax) == 0 && c.Take('}') {
		l.Maze.Problems.Addf(maze.Syntax, maze.Span{Start: c.At - 1, End: c.At}, "this } closes nothing; the dict has ended before it")
	}
}
