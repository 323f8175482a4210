package lsp

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// documents holds the latest snapshot of each open document.
type documents struct {
	mu        sync.Mutex
	open      map[uri.URI]*snapshot // by canonical URI
	analysing map[uri.URI]bool
	snapshots atomic.Int64 // made so far
}

// documentParams are the parameters of any message about one document.
type documentParams struct {
	TextDocument struct {
		URI     documentURI `json:"uri"`
		Version int32       `json:"version"`
		Text    string      `json:"text"`
	} `json:"textDocument"`
}

func (p *documentParams) buffer(text []byte, state bufferState) buffer {
	return buffer{uri.URI(p.TextDocument.URI), p.TextDocument.Version, text, state}
}

// current returns nil if the document is not open.
func (d *documents) current(u documentURI) *snapshot {
	key := canonical(uri.URI(u))
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.open[key]
}

func (d *documents) all() []*snapshot {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Values(d.open))
}

func (s *server) didOpen(params *documentParams) {
	if params.TextDocument.URI != "" {
		s.update(params.buffer([]byte(params.TextDocument.Text), inStep), nil)
	}
}

func (s *server) didOpenOversized(params *documentParams) {
	s.update(params.buffer([]byte(params.TextDocument.Text), oversized), nil)
}

func (s *server) didChangeOversized(params *documentParams) {
	if old := s.documents.current(params.TextDocument.URI); old != nil {
		s.update(params.buffer(slices.Clone(old.text[:min(len(old.text), maxAbridgedString)]), oversized), nil)
	}
}

func (s *server) didChange(raw []byte) (job, error) {
	about, err := decode[documentParams](raw)
	old := s.documents.current(about.TextDocument.URI)
	if old == nil {
		return nil, err
	}
	next, err := changed(old, about, raw)
	if err != nil && old.state == inStep {
		message := fmt.Sprintf("mazels could not follow a change to %s; close it and open it again", old.uri)
		_ = s.client.ShowMessage(s.life, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: message})
	}
	s.update(next, nil)
	return nil, err
}

// changed returns the buffer after a didChange. Once out of step, it stays so
// until the client sends a whole text: edits to a guess would damage the file.
func changed(old *snapshot, about *documentParams, raw []byte) (buffer, error) {
	params, err := decode[struct {
		ContentChanges []contentChange `json:"contentChanges"`
	}](raw)
	if err != nil {
		return about.buffer(nil, lost), err
	}
	changes := params.ContentChanges
	if old.state != inStep && !slices.ContainsFunc(changes, func(c contentChange) bool { return c.Range == nil }) {
		return about.buffer(old.text, old.state), nil
	}
	text, err := patch(old.positions().withMark(), changes)
	if err != nil {
		return about.buffer(nil, lost), err
	}
	return about.buffer(text, inStep), nil
}

func (s *server) didSave(params *documentParams) {
	s.workspace.reported(uri.URI(params.TextDocument.URI))
}

func (s *server) didClose(params *documentParams) {
	d, key := &s.documents, canonical(uri.URI(params.TextDocument.URI))
	d.mu.Lock()
	snap := d.open[key]
	delete(d.open, key)
	d.mu.Unlock()
	if snap != nil {
		snap.supersede()
		s.spawn("closing a document", func() { s.workspace.takeOver(key) })
	}
}
