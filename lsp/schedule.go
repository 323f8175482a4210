package lsp

import (
	"context"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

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
