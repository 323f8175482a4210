package lsp

import (
	"context"
	"path/filepath"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/internal/config"
)

// A buffer is one version of an open document, as the client sent it.
type buffer struct {
	uri     uri.URI // in the client's own spelling
	version int32
	text    []byte
	state   bufferState
}

type bufferState uint8

const (
	inStep     bufferState = iota
	miscounted             // text rests on a guess at how the client counts lines
	lost                   // a change was skipped or could not be read, so the text is unknown
)

// A snapshot is a buffer with what has been worked out about it. Each part is
// computed once, by whoever needs it first, and then never changes.
type snapshot struct {
	buffer
	serial    int64           // unlike the version, it also tells of a change in the configuration
	path      string          // empty unless the document is a file
	fresh     context.Context // ends when a later snapshot replaces this one
	supersede context.CancelFunc

	positions func() *mapper
	view      func() *view
}

func (s *server) newSnapshot(b buffer) *snapshot {
	snap := &snapshot{buffer: b, serial: s.documents.snapshots.Add(1), path: pathOf(b.uri)}
	snap.fresh, snap.supersede = context.WithCancel(s.life)
	snap.positions = sync.OnceValue(func() *mapper { return s.can.mapperOf(b.text).pastMark() })
	snap.view = sync.OnceValue(func() *view { return s.parse(snap) })
	return snap
}

// viewInTurn returns a snapshot's view for a request. Large texts take turns,
// and one that is replaced while it waits is never parsed. Otherwise fast
// typing would have every version of a huge file in memory at once.
func (s *server) viewInTurn(ctx context.Context, snap *snapshot) (*view, error) {
	if len(snap.text) <= large {
		return snap.view(), nil
	}
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
		if snap.fresh.Err() == nil {
			return snap.view(), nil
		}
	case <-snap.fresh.Done():
	case <-ctx.Done():
	}
	return nil, protocol.ErrContentModified
}

func (snap *snapshot) isConfig() bool { return filepath.Base(snap.path) == config.FileName }
