package lsp

import (
	"bytes"
	"errors"
	"slices"

	"go.lsp.dev/protocol"
)

// The protocol has a CR without an LF end a line, and many clients don't:
//
//	import os␍␍␊
//	maze = {␍␊      line 2 by the protocol, line 1 in Neovim
//
// For what it shows, the server counts as the client is thought to. No edit
// rests on that guess: none reaches past such a CR, and none is made to a text
// that the client has changed past one.

var errLoneReturn = errors.New("the file has a CR without an LF, past which editors count lines differently; " +
	"make the line ends LF or CRLF, and save it")

// lineFeedClients are the clients, by name, that end a line only at an LF.
var lineFeedClients = []string{"Neovim", "helix", "Eglot"}

// loneReturn returns the offset of the first CR that no LF follows, or -1.
func loneReturn(text []byte) int {
	for at := 0; ; at += 2 {
		next := bytes.IndexByte(text[at:], '\r')
		if next < 0 {
			return -1
		}
		if at += next; at+1 == len(text) || text[at+1] != '\n' {
			return at
		}
	}
}

// agreedOn reports whether every client takes each of some edits for the same.
func (m *mapper) agreedOn(edits []protocol.TextEdit) bool {
	at := loneReturn(m.text)
	limit := m.position(at - m.origin)
	return !slices.ContainsFunc(edits, func(e protocol.TextEdit) bool {
		pastReturn := at >= 0 && (precedes(limit, e.Range.Start) || precedes(limit, e.Range.End))
		return pastReturn || loneReturn([]byte(e.NewText)) >= 0
	})
}

// followsSurely reports whether a client's changes to the mapped text mean the
// same however it counts lines.
func (m *mapper) followsSurely(changes []contentChange) bool {
	var edits []protocol.TextEdit
	for _, change := range changes {
		edits = append(edits, protocol.TextEdit{Range: valueOf(change.Range), NewText: change.Text})
	}
	if len(edits) == 1 {
		edits[0].NewText = "" // no later position depends on it
	} else if len(edits) > 1 && loneReturn(m.text) >= 0 {
		return false // one change may move the CR to before the next
	}
	return m.agreedOn(edits)
}
