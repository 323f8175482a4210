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

// didSkip gives up every text, since the skipped message may have changed any.
func (s *server) didSkip(*struct{}) {
	for _, snap := range s.documents.all() {
		s.update(buffer{snap.uri, snap.version, nil, lost}, nil)
	}
	s.showError(fmt.Sprintf("mazels skipped a message of more than %d MiB; to have an open file checked, save it or open it again", s.messageLimit>>20))
}

func (s *server) showError(message string) {
	// A failed write ends the session.
	_ = s.client.ShowMessage(s.life, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: message})
}

func (s *server) didChange(raw []byte) (job, error) {
	about, err := decode[documentParams](raw)
	old := s.documents.current(about.TextDocument.URI)
	if old == nil {
		return nil, err
	}
	next, err := changed(old, about, raw)
	if err != nil && old.state != lost {
		s.showError(fmt.Sprintf("mazels could not follow a change to %s; save it or open it again", old.uri))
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
	changes, state := params.ContentChanges, old.state
	if slices.ContainsFunc(changes, func(c contentChange) bool { return c.Range == nil }) {
		state = inStep
	}
	if state == lost {
		return about.buffer(nil, lost), nil
	}
	positions := old.positions().forChanges()
	text, err := patch(positions, changes)
	if err != nil {
		return about.buffer(nil, lost), err
	}
	if !positions.followsSurely(changes) {
		state = miscounted
	}
	return about.buffer(text, state), nil
}

type saveParams struct {
	TextDocument struct {
		URI documentURI `json:"uri"`
	} `json:"textDocument"`
	Text *string `json:"text"`
}

// didSave also brings a buffer back in step.
func (s *server) didSave(params *saveParams) {
	if old := s.documents.current(params.TextDocument.URI); old != nil && old.state != inStep && params.Text != nil {
		s.update(buffer{old.uri, old.version, []byte(*params.Text), inStep}, nil)
	}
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
