package maze

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// A Source maps between a maze and the text it was read from. Its methods may
// be called from several goroutines.
type Source interface {
	// Span returns the text that stands for p: a character, a fact, an entry's
	// key or one of its sides. It returns false if p has no text of its own.
	Span(p Place) (Span, bool)

	// Places yields, in the order of the text, each place whose text overlaps
	// or touches within. A place may occur more than once, and spans may nest:
	// an entry as a whole comes before its sides.
	Places(within Span) iter.Seq2[Place, Span]

	// Edits returns the smallest edits that make the change, or an error that
	// tells the user why this text can't hold it.
	Edits(change Change) ([]Edit, error)

	// Show returns the maze as lines to print, with the path, if any, marked.
	Show(path []Cell) []byte
}

// ErrNoComments is the cause when a change needs a comment and the user's own
// loader would not accept one.
var ErrNoComments = errors.New("this file has no room for a comment")

// A Span is the bytes from Start up to End of a file's decoded text.
type Span struct{ Start, End int }

// Empty reports whether the span holds no text.
func (s Span) Empty() bool { return s.End <= s.Start }

// Touches reports whether two spans overlap or meet.
func (s Span) Touches(o Span) bool { return s.Start <= o.End && o.Start <= s.End }

// JoinSpans returns the spans in order, with those that touch joined into one.
func JoinSpans(spans []Span) (joined []Span) {
	for _, s := range slices.SortedFunc(slices.Values(spans), func(a, b Span) int { return a.Start - b.Start }) {
		if last := len(joined) - 1; last >= 0 && joined[last].Touches(s) {
			joined[last].End = max(joined[last].End, s.End)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// An Edit replaces a span with new text.
type Edit struct {
	Span
	Text string
}

// Apply returns text with the edits made. They may come in any order, and
// insertions at one offset keep theirs. It fails if edits overlap.
func Apply(text []byte, edits []Edit) ([]byte, error) {
	byPosition := func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
	if !slices.IsSortedFunc(edits, byPosition) {
		edits = slices.Clone(edits)
		slices.SortStableFunc(edits, byPosition)
	}
	size, done := len(text), 0
	for _, e := range edits {
		if e.Start < done || e.End < e.Start || e.End > len(text) {
			return nil, fmt.Errorf("the edit of bytes %d to %d overlaps another or leaves the text", e.Start, e.End)
		}
		size, done = size+len(e.Text)-(e.End-e.Start), e.End
	}
	out := make([]byte, 0, size)
	done = 0
	for _, e := range edits {
		out = append(append(out, text[done:e.Start]...), e.Text...)
		done = e.End
	}
	return append(out, text[done:]...), nil
}
