package lsp

import (
	"crypto/sha256"
	"sync"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// A publisher remembers which files show diagnostics, so that the server
// clears those and stays silent about the rest. Its lock spans deciding and
// sending, so what is stale never overtakes what is fresh.
type publisher struct {
	mu    sync.Mutex
	shown map[uri.URI]shown // by canonical URI
	clock atomic.Uint64     // ticks with each entry
}

// shown is what the client was last sent about one file.
type shown struct {
	uri    uri.URI
	path   string
	digest [sha256.Size]byte // of diagnostics from disk, which are not sent twice
	time   uint64
}

// publishBuffer shows the diagnostics of an open document. Where there were
// none and are none, it says so only if asked to confirm.
func (s *server) publishBuffer(snap *snapshot, diagnostics []protocol.Diagnostic, confirm bool) {
	p, key := &s.publisher, canonical(snap.uri)
	p.mu.Lock()
	defer p.mu.Unlock()
	if snap.fresh.Err() != nil {
		return
	}
	entry, showing := p.shown[key]
	// A client may take the scan's spelling of the URI for another file.
	if showing && entry.uri != snap.uri {
		s.send(key, entry, protocol.Optional[int32]{}, nil)
	}
	if confirm || showing || len(diagnostics) > 0 {
		s.send(key, shown{uri: snap.uri, path: snap.path}, protocol.NewOptional(snap.version), diagnostics)
	}
}

// publishFile shows the diagnostics of a file on disk, unless it is open.
func (s *server) publishFile(key uri.URI, diagnostics []protocol.Diagnostic) {
	p := &s.publisher
	p.mu.Lock()
	defer p.mu.Unlock()
	entry, showing := p.shown[key]
	if (!showing && len(diagnostics) == 0) || s.documents.current(documentURI(key)) != nil {
		return
	}
	if !showing {
		entry = shown{uri: key, path: pathOf(key)}
	}
	digest := sha256.Sum256(encode(diagnostics))
	if digest == entry.digest {
		entry.time = p.clock.Add(1)
		p.shown[key] = entry
		return
	}
	entry.digest = digest
	s.send(key, entry, protocol.Optional[int32]{}, diagnostics)
}

func (s *server) send(key uri.URI, entry shown, version protocol.Optional[int32], diagnostics []protocol.Diagnostic) {
	p := &s.publisher
	if len(diagnostics) == 0 {
		diagnostics = []protocol.Diagnostic{}
		delete(p.shown, key)
	} else {
		entry.time = p.clock.Add(1)
		p.shown[key] = entry
	}
	// A failed write ends the session.
	_ = s.client.PublishDiagnostics(s.life, &protocol.PublishDiagnosticsParams{URI: entry.uri, Version: version, Diagnostics: diagnostics})
}

// notShownSince returns the files whose diagnostics date from before a time.
func (p *publisher) notShownSince(time uint64, wanted func(path string) bool) (paths []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, entry := range p.shown {
		if entry.time <= time && entry.path != "" && wanted(entry.path) {
			paths = append(paths, entry.path)
		}
	}
	return paths
}
