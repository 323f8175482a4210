package lsp

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
)

// A contentChange replaces a range or, without one, the whole text. The
// library's type reads "range": null as an insertion at the start.
type contentChange struct {
	Range *protocol.Range `json:"range"`
	Text  string          `json:"text"`
}

// patch returns the text that old maps with the changes made, each in the
// result of the one before.
//
// Replacing all, formatting and undoing either send thousands of changes at
// once. They run up or down the text, and each run costs one copy of it.
func patch(old *mapper, changes []contentChange) ([]byte, error) {
	text, remap := old.text, old.remap
	for len(changes) > 0 {
		if changes[0].Range == nil {
			text, old, changes = []byte(changes[0].Text), nil, changes[1:]
			continue
		}
		if old == nil {
			old = remap(text)
		}
		edits := runUp(old, changes)
		if len(edits) == 1 && len(changes) > 1 {
			edits = runDown(old, changes)
		}
		var err error
		if text, err = maze.Apply(text, edits); err != nil {
			return nil, err
		}
		old, changes = nil, changes[len(edits):]
	}
	return text, nil
}

// runUp converts the leading changes of which each lies before the last, where
// positions have not moved.
func runUp(old *mapper, changes []contentChange) []maze.Edit {
	var edits []maze.Edit
	for _, change := range changes {
		if change.Range == nil {
			break
		}
		span := old.span(*change.Range)
		if len(edits) > 0 && span.End >= edits[len(edits)-1].Start {
			break
		}
		edits = append(edits, maze.Edit{Span: span, Text: change.Text})
	}
	slices.Reverse(edits)
	return edits
}

// runDown converts the leading changes of which each lies after the last,
// where positions have moved as the end of the last change has.
func runDown(old *mapper, changes []contentChange) []maze.Edit {
	var edits []maze.Edit
	var was, now protocol.Position // the end of the last change
	for _, change := range changes {
		if change.Range == nil || precedes(change.Range.Start, now) || precedes(change.Range.End, now) {
			break
		}
		span := old.span(protocol.Range{Start: shift(change.Range.Start, now, was), End: shift(change.Range.End, now, was)})
		edits = append(edits, maze.Edit{Span: span, Text: change.Text})
		// A CR that meets an LF makes one line end of two, which no shift describes.
		if bytes.HasSuffix(old.text[:span.Start], []byte("\r")) || strings.HasSuffix(change.Text, "\r") {
			break
		}
		start := shift(old.position(span.Start), was, now)
		extent := old.remap([]byte(change.Text)).position(len(change.Text))
		was, now = old.position(span.End), shift(extent, protocol.Position{}, start)
	}
	return edits
}

func compare(a, b protocol.Position) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Character, b.Character))
}

func precedes(a, b protocol.Position) bool { return compare(a, b) < 0 }

// shift returns where p, which is not before from, goes when from moves to to.
func shift(p, from, to protocol.Position) protocol.Position {
	// Clients name the end of a line or text by a huge number, which must not wrap.
	add := func(a, b uint32) uint32 { return max(a+b, a, b) }
	if p.Line == from.Line {
		return protocol.Position{Line: to.Line, Character: add(p.Character-from.Character, to.Character)}
	}
	return protocol.Position{Line: add(p.Line-from.Line, to.Line), Character: p.Character}
}
