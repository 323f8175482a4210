package lex

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sync"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// ErrUnsure is the cause when code can't be told from strings.
var ErrUnsure = errors.New("can't be sure where the strings in this file end, so nothing is written")

// Notes are what a [Scanner] has passed over so far.
type Notes struct {
	// Unsure is nil, or an [ErrUnsure] that says where and why. What looks like
	// code may then be the inside of a string, and no edit may be made.
	Unsure error

	text       []byte
	doubleByte func() bool
	hasMarkup  func() bool
	comments   []maze.Span
	// multiline are the strings, comments and continuations that hold a line
	// end, at which no comment can be put.
	multiline []maze.Span
}

func newNotes(text []byte, language *Language) *Notes {
	var declared string
	if language.DeclaresEncoding {
		declared = declaredEncoding(text)
	}
	n := &Notes{text: text, doubleByte: sync.OnceValue(func() bool { return mayBeDoubleByte(text, declared) })}
	n.hasMarkup = sync.OnceValue(func() bool {
		return language.Markup && (bytes.Contains(text, []byte("</")) || bytes.Contains(text, []byte("/>")))
	})
	if isAmong(declared, shiftingEncodings) {
		n.doubt(0, "its encoding may hide quotation marks; save it as UTF-8")
	}
	return n
}

func (n *Notes) doubt(offset int, reason string) {
	if n != nil && n.Unsure == nil {
		n.Unsure = fmt.Errorf("%w: on line %d, %s", ErrUnsure, len(lines.NewIndex(n.text[:offset])), reason)
	}
}

func (n *Notes) addComment(span maze.Span) {
	if n != nil {
		n.comments = appendIfNew(n.comments, span)
	}
}

func (n *Notes) addIfMultiline(span maze.Span) {
	if n != nil && HoldsLineEnd(n.text, span.Start, span.End) {
		n.multiline = appendIfNew(n.multiline, span)
	}
}

// appendIfNew leaves out what a scanner that looked ahead has added already.
func appendIfNew(spans []maze.Span, span maze.Span) []maze.Span {
	if len(spans) > 0 && spans[len(spans)-1].End > span.Start {
		return spans
	}
	return append(spans, span)
}

// countBefore returns the number of spans that begin before offset.
func countBefore(spans []maze.Span, offset int) int {
	i, _ := slices.BinarySearchFunc(spans, offset, func(s maze.Span, offset int) int { return s.Start - offset })
	return i
}

// Comments returns the comments that begin within a span, without their trailing blanks.
func (n *Notes) Comments(within maze.Span) []maze.Span {
	return n.comments[countBefore(n.comments, within.Start):countBefore(n.comments, max(within.Start, within.End))]
}

// RoomAbove returns the start of the line that holds offset or, if no comment
// can be put there, of the nearest line above at which one can. It returns false
// if that is not after earliest.
func (n *Notes) RoomAbove(offset, earliest int) (int, bool) {
	for code := offset; ; {
		start := earliest + lines.Start(n.text[earliest:], max(offset-earliest, 0))
		i := countBefore(n.multiline, start)
		if start == earliest || i == 0 || n.multiline[i-1].End < start {
			return start, (start > earliest || start == 0) && !n.mayCrossMarkup(start, code, "{<>")
		}
		offset = n.multiline[i-1].Start
	}
}

// RoomBelow is the counterpart of [Notes.RoomAbove]: it returns the end of a
// line after which a comment can be put, and whether that is before latest.
func (n *Notes) RoomBelow(offset, latest int) (int, bool) {
	for code := offset; ; {
		end := lines.End(n.text[:latest], min(offset, latest))
		i := countBefore(n.multiline, end)
		if i == 0 || n.multiline[i-1].End <= end {
			return end, (end < latest || end == len(n.text)) && !n.mayCrossMarkup(code, end, "}<")
		}
		if end == latest {
			return end, false
		}
		offset = n.multiline[i-1].End
	}
}

// mayCrossMarkup reports whether one of the marks that lead between code and
// markup stands between two offsets. In markup, a comment would be text on the page.
//
//	<Board maze={[...]} />
func (n *Notes) mayCrossMarkup(from, to int, marks string) bool {
	return from < to && bytes.ContainsAny(bytes.ReplaceAll(n.text[from:to], []byte("=>"), nil), marks) && n.hasMarkup()
}
