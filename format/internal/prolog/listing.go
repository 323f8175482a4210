package prolog

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A listing is a program's text, with the places of its comments and
// directives. It knows how to edit a clause, but nothing of mazes.
type listing struct {
	text       []byte
	comments   []maze.Span
	directives []int // where each clause like ":- dynamic barrier/2." begins
	flatFrom   int   // as in [scanner]
}

// scannerAt returns a scanner for a part of the text.
func (l *listing) scannerAt(start, end int) scanner {
	return scanner{text: l.text[:end], at: start, flatFrom: l.flatFrom}
}

func (l *listing) hasDirective(span maze.Span) bool {
	i, _ := slices.BinarySearch(l.directives, span.Start)
	return i < len(l.directives) && l.directives[i] < span.End
}

func (l *listing) hasComment(span maze.Span) bool {
	i := l.commentFrom(span.Start)
	return i < len(l.comments) && l.comments[i].Start < span.End
}

// commentAt returns the index of the comment that holds the byte at offset, or -1.
func (l *listing) commentAt(offset int) int {
	if i := l.commentFrom(offset); i < len(l.comments) && l.comments[i].Start <= offset {
		return i
	}
	return -1
}

// commentFrom returns the index of the first comment that ends after offset.
func (l *listing) commentFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(l.comments, offset+1, func(c maze.Span, end int) int { return c.End - end })
	return i
}

// commentLines yields the lines of all comments that are not blank, without
// their indent, and whether each is part of a block comment.
func (l *listing) commentLines() iter.Seq2[maze.Span, bool] {
	return func(yield func(maze.Span, bool) bool) {
		for _, c := range l.comments {
			text, inBlock := l.text[:c.End], bytes.HasPrefix(l.text[c.Start:], []byte("/*"))
			for start := c.Start; start < c.End; start = blanksAfter(text, lines.Next(text, start)) {
				line := maze.Span{Start: start, End: lines.End(text, start)}
				if !line.Empty() && !yield(line, inBlock) {
					return
				}
			}
		}
	}
}

// liveCommentLines leaves out the lines that were comments already when a
// block comment disabled their code.
func (l *listing) liveCommentLines() iter.Seq[maze.Span] {
	return func(yield func(maze.Span) bool) {
		for line, inBlock := range l.commentLines() {
			if disabled := inBlock && l.text[line.Start] == '%'; !disabled && !yield(line) {
				return
			}
		}
	}
}

// followsLeadingComment reports whether a comment that begins its line stands before offset.
func (l *listing) followsLeadingComment(offset int) bool {
	i := l.commentAt(blanksBefore(l.text, offset) - 1)
	return i >= 0 && startsLine(l.text, l.comments[i].Start)
}

// withTrailingComments returns the end of the comments that follow offset on
// its line, or offset if there are none.
func (l *listing) withTrailingComments(offset int) int {
	for i := l.commentFrom(offset); i < len(l.comments) && l.comments[i].Start == blanksAfter(l.text, offset); i++ {
		offset = l.comments[i].End
	}
	return offset
}

// freeLineEnd returns the first line end after offset that is in no quote or
// block comment, so that a comment may follow it.
func (l *listing) freeLineEnd(offset int) int {
	for {
		if offset = l.withTrailingComments(offset); endsLine(l.text, offset) {
			return blanksAfter(l.text, offset)
		}
		s := l.scannerAt(offset, len(l.text))
		offset = s.next().End
	}
}

// lineBreak returns the line end and the indent of the clause from start to end.
func (l *listing) lineBreak(start, end int) string {
	ending := lines.Ending(l.text, end)
	if !startsLine(l.text, start) {
		return ending
	}
	return ending + string(l.text[blanksBefore(l.text, start):start])
}

// relabel changes the last argument of a fact to that of another form.
func (l *listing) relabel(f fact, to *form) maze.Edit {
	s := l.scannerAt(int(f.start), int(f.end))
	t, _ := to.match(&s)
	return maze.Edit{Span: t.odd.Span, Text: t.wanted}
}

// remove deletes facts, which are in the order of the text, and the lines that
// they leave empty. Comments beside them stay.
func (l *listing) remove(facts []fact) (edits []maze.Edit) {
	text := l.text
	for len(facts) > 0 {
		span := facts[0].span()
		for facts = facts[1:]; len(facts) > 0 && adjoin(text, span.End, int(facts[0].start)); facts = facts[1:] {
			span.End = int(facts[0].end)
		}
		switch {
		case !endsLine(text, span.End):
			span.End = blanksAfter(text, span.End)
		case !startsLine(text, span.Start):
			span.Start = blanksBefore(text, span.Start)
		case blanksAfter(text, span.End) < len(text):
			span = maze.Span{Start: blanksBefore(text, span.Start), End: lines.Next(text, span.End)}
		default:
			span = maze.Span{Start: lines.EndBefore(text, blanksBefore(text, span.Start)), End: len(text)}
		}
		edits = append(edits, maze.Edit{Span: span})
	}
	return edits
}

func (l *listing) insertBefore(clause maze.Span, clauses []string) maze.Edit {
	separator := " "
	if startsLine(l.text, clause.Start) {
		separator = l.lineBreak(clause.Start, clause.End)
	}
	return insertion(clause.Start, strings.Join(clauses, separator)+separator)
}
