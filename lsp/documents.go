package lsp

import (
	"context"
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

// A documentURI is a URI that keeps the client's spelling, which the library's
// type does not. Not every client knows its own document by another spelling.
type documentURI string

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

// update makes b the document's current version, cancels the analysis of the
// one before, and has this one analysed. With an expected snapshot, it does so
// only if that is still current.
func (s *server) update(b buffer, expected *snapshot) {
	d, key := &s.documents, canonical(b.uri)
	d.mu.Lock()
	defer d.mu.Unlock()
	old := d.open[key]
	if expected != nil && old != expected {
		return
	}
	if old != nil {
		old.supersede()
	}
	d.open[key] = s.newSnapshot(b)
	if !d.analysing[key] {
		d.analysing[key] = true
		s.spawn("analysis", func() { s.analyse(key) })
	}
}

// analyse publishes a document's diagnostics until they are those of its latest
// version. With one of these per document, a burst of edits skips versions
// instead of parsing them all at once.
func (s *server) analyse(key uri.URI) {
	d := &s.documents
	for done := (*snapshot)(nil); ; {
		d.mu.Lock()
		snap := d.open[key]
		if snap == nil || snap == done {
			delete(d.analysing, key)
			d.mu.Unlock()
			return
		}
		d.mu.Unlock()
		if err := s.diagnose(snap); err != nil {
			s.publishBuffer(snap, []protocol.Diagnostic{notChecked(protocol.Range{}, err)}, true)
		}
		done = snap
	}
}

// reread analyses documents again after their configuration has changed.
func (s *server) reread(snaps []*snapshot) {
	for _, snap := range snaps {
		s.update(snap.buffer, snap)
	}
	ask := func(supported bool, refresh func(context.Context) error) {
		if supported && len(snaps) > 0 {
			s.spawn("refreshing", func() { _ = refresh(s.life) })
		}
	}
	ask(s.can.refreshLenses, s.client.CodeLensRefresh)
	ask(s.can.refreshHints, s.client.InlayHintRefresh)
	ask(s.can.refreshTokens, s.client.SemanticTokensRefresh)
}
