package lsp

import (
	"cmp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
)

// maxEdits is the most that are sent apart. Editors apply one large edit far sooner.
const maxEdits = 5000

// textEdits converts edits of a snapshot for this client, or refuses them. Every
// edit that the server sends comes from here.
func (s *server) textEdits(snap *snapshot, edits []maze.Edit) ([]protocol.TextEdit, error) {
	if len(edits) == 0 {
		return []protocol.TextEdit{}, nil
	}
	m := snap.positions()
	converted := m.textEdits(edits)
	if snap.state != inStep || !m.agreedOn(converted) {
		return nil, errLoneReturn
	}
	// Neovim takes a final line end for the start of one more, empty line,
	// unless the edit reaches past the last line.
	last, end := &converted[len(converted)-1], m.position(len(m.text))
	if s.can.isNeovim && last.Range.End == end && (end.Character > 0 || end.Line == 0) && strings.HasSuffix(last.NewText, "\n") {
		last.Range.End = protocol.Position{Line: end.Line + 1}
	}
	return converted, nil
}

// textEdits converts edits that don't overlap. No position names the middle of
// a CRLF or of a character, so an edit that starts or ends there is widened.
func (m *mapper) textEdits(edits []maze.Edit) []protocol.TextEdit {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b maze.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	text := m.text[m.origin:]
	before := func(offset int) int { return m.offset(m.position(offset)) }
	after := func(offset int) int {
		for before(offset) != offset {
			offset++
		}
		return offset
	}
	converted := make([]protocol.TextEdit, 0, len(edits))
	for i := 0; i < len(edits); {
		start := before(edits[i].Start)
		var replacement []byte
		done, end := start, start
		// Edits that meet are merged, since clients differ in how they order them.
		for ; i < len(edits) && (len(edits) > maxEdits || before(edits[i].Start) <= end); i++ {
			replacement = append(append(replacement, text[done:edits[i].Start]...), edits[i].Text...)
			done, end = edits[i].End, after(edits[i].End)
		}
		converted = append(converted, protocol.TextEdit{
			Range:   m.rangeOf(maze.Span{Start: start, End: end}),
			NewText: string(append(replacement, text[done:end]...)),
		})
	}
	return converted
}
