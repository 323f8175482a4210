package lsp

import (
	"context"
	"crypto/rand"
	"time"

	"go.lsp.dev/protocol"

	"mazels/internal/spell"
)

const (
	progressPause = 250 * time.Millisecond // between reports
	progressWait  = 2 * time.Second        // for the client's consent
)

// A progress shows a scan in the client. A nil one shows nothing.
type progress struct {
	server   *server
	token    protocol.ProgressToken
	files    int
	reported time.Time
}

func (s *server) beginProgress(ctx context.Context, title string) *progress {
	p := &progress{server: s, token: protocol.String(rand.Text())}
	ctx, cancel := context.WithTimeout(ctx, progressWait)
	defer cancel()
	if err := s.client.WorkDoneProgressCreate(ctx, &protocol.WorkDoneProgressCreateParams{Token: p.token}); err != nil {
		return nil
	}
	p.send(encode(&protocol.WorkDoneProgressBegin{Kind: "begin", Title: title}))
	return p
}

// count notes that one more file has been looked at.
func (p *progress) count() {
	if p == nil {
		return
	}
	if p.files++; time.Since(p.reported) > progressPause {
		p.send(encode(&protocol.WorkDoneProgressReport{Kind: "report", Message: new(spell.Count(p.files, "file"))}))
	}
}

func (p *progress) end() {
	if p != nil {
		p.send(encode(&protocol.WorkDoneProgressEnd{Kind: "end", Message: new(spell.Count(p.files, "file"))}))
	}
}

func (p *progress) send(value protocol.LSPAny) {
	p.reported = time.Now()
	_ = p.server.client.Progress(p.server.life, &protocol.ProgressParams{Token: p.token, Value: value})
}
