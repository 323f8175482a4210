package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// patience is how long a test waits for what must happen.
const patience = time.Minute

// profiles are the capabilities of the clients that tests play.
var profiles = map[string]string{
	"full": `{
		"workspace": {
			"applyEdit": true, "workspaceEdit": {"documentChanges": true, "resourceOperations": ["create"]},
			"codeLens": {"refreshSupport": true}, "didChangeWatchedFiles": {"dynamicRegistration": true}
		},
		"window": {"workDoneProgress": true, "showDocument": {"support": true}},
		"textDocument": {
			"hover": {"contentFormat": ["markdown", "plaintext"]},
			"publishDiagnostics": {"relatedInformation": true},
			"documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
			"codeAction": {
				"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}},
				"isPreferredSupport": true, "dataSupport": true, "resolveSupport": {"properties": ["edit"]}
			}
		}
	}`,
	"noresolve": `{
		"workspace": {"applyEdit": true},
		"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}}
	}`,
	"commands": `{"workspace": {"applyEdit": true}}`,
	"bare":     `{"textDocument": {"foldingRange": {"rangeLimit": 1}}}`,
}

// A fatal is the part of a test or a script that ends it.
type fatal interface {
	Fatalf(format string, args ...any)
}

// A client plays an editor, at the other end of a real stream.
type client struct {
	t      fatal
	server *server
	conn   jsonrpc2.Conn
	wire   io.WriteCloser // to the server, for what conn would not send
	ended  chan error
	errs   lockedText
	offer  protocol.LSPAny // the answer to initialize

	mu        sync.Mutex
	changed   chan struct{} // closed and replaced when something arrives
	buffers   map[uri.URI]*buffer
	published map[uri.URI]*protocol.PublishDiagnosticsParams
	cleared   []uri.URI // those for which an empty list was published
	events    []string  // the server's other messages
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// launch runs a server, after adjust has had it, and returns the client's ends of its streams.
func launch(t fatal, adjust func(*server)) (*client, io.ReadCloser) {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	c := &client{
		t: t, wire: clientOut, ended: make(chan error, 1), changed: make(chan struct{}),
		buffers: map[uri.URI]*buffer{}, published: map[uri.URI]*protocol.PublishDiagnosticsParams{},
	}
	if c.server = newServer(&c.errs); adjust != nil {
		adjust(c.server)
	}
	go func() {
		err := c.server.serve(context.Background(), serverIn, serverOut)
		serverIn.Close()
		serverOut.Close()
		c.ended <- err
	}()
	return c, clientIn
}

func connect(t fatal, adjust func(*server)) *client {
	c, in := launch(t, adjust)
	c.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{in, c.wire}), jsonrpc2.WithCodec(codec{}))
	c.conn.Go(context.Background(), c.receive)
	return c
}

// initialize begins the session. members are more of the parameters, as JSON.
func (c *client) initialize(profile string, members ...string) *client {
	params := "{" + strings.Join(append(members, `"capabilities":`+profiles[profile]), ",") + "}"
	c.offer = ask[protocol.LSPAny](c, protocol.MethodInitialize, protocol.LSPAny(params))
	c.notify(protocol.MethodInitialized, struct{}{})
	return c
}

func (c *client) check(err error) {
	if err != nil {
		c.t.Fatalf("%v\n%s", err, c.errs.String())
	}
}

func (c *client) notify(method string, params result) {
	c.check(c.conn.Notify(context.Background(), method, params))
}

func try[R any](c *client, method string, params result) (answer R, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	// A decoded union would point into the library's read buffer.
	var raw protocol.LSPAny
	if _, err = c.conn.Call(ctx, method, params, &raw); err == nil && len(raw) > 0 {
		err = protocol.Unmarshal(raw, &answer)
	}
	return answer, err
}

func ask[R any](c *client, method string, params result) R {
	answer, err := try[R](c, method, params)
	c.check(err)
	return answer
}

// quit ends the session in good order.
func (c *client) quit() {
	ask[protocol.LSPAny](c, protocol.MethodShutdown, nil)
	c.notify(protocol.MethodExit, nil)
	c.check(c.outcome())
	<-c.conn.Done()
}

func (c *client) outcome() error {
	select {
	case err := <-c.ended:
		return err
	case <-time.After(patience):
		return errors.New("the server did not end")
	}
}

func (c *client) receive(_ context.Context, req *jsonrpc2.Request) (result, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.changed)
	c.changed = make(chan struct{})
	switch req.Method() {
	case protocol.MethodTextDocumentPublishDiagnostics:
		params, err := decode[protocol.PublishDiagnosticsParams](req.Params())
		if c.published[params.URI] = params; len(params.Diagnostics) == 0 {
			c.cleared = append(c.cleared, params.URI)
		}
		return nil, err
	case protocol.MethodWorkspaceApplyEdit:
		params, err := decode[protocol.ApplyWorkspaceEditParams](req.Params())
		if err == nil {
			err = c.applyLocked(&params.Edit)
		}
		if err != nil {
			return &protocol.ApplyWorkspaceEditResult{FailureReason: new(err.Error())}, nil
		}
		return &protocol.ApplyWorkspaceEditResult{Applied: true}, nil
	}
	c.events = append(c.events, req.Method()+" "+string(req.Params()))
	return nil, nil
}

// await waits until state, which runs under the lock, returns want.
func (c *client) await(want string, state func() string) {
	for deadline := time.After(patience); ; {
		c.mu.Lock()
		got, changed := state(), c.changed
		c.mu.Unlock()
		if got == want {
			return
		}
		select {
		case <-changed:
		case <-deadline:
			c.t.Fatalf("got  %s\nwant %s\n%s", got, want, c.errs.String())
		}
	}
}

// awaitDiagnostics waits for exactly these diagnostics, each as "rule@line:column".
// Those of an open document must be of its latest version.
func (c *client) awaitDiagnostics(u uri.URI, want ...string) {
	c.await(strings.Join(want, " "), func() string {
		last, open := c.published[u], c.buffers[u]
		if last == nil {
			return "nothing published"
		}
		if version, has := last.Version.Get(); has != (open != nil) || (has && version != open.version) {
			return fmt.Sprintf("diagnostics of version %d", version)
		}
		var got []string
		for _, d := range last.Diagnostics {
			rule, _ := d.Code.(protocol.String)
			got = append(got, string(rule)+"@"+showPosition(d.Range.Start))
		}
		return strings.Join(got, " ")
	})
}

// settle waits until the server has no work in hand and its messages have arrived.
func (c *client) settle() {
	for range 2 {
		_, _ = try[protocol.LSPAny](c, "$/ping", nil)
		if !c.server.tasks.wait(patience) {
			c.t.Fatalf("the server does not come to rest")
		}
	}
}

func showPosition(p protocol.Position) string { return fmt.Sprintf("%d:%d", p.Line+1, p.Character+1) }

func showRange(r protocol.Range) string { return showPosition(r.Start) + "-" + showPosition(r.End) }

// A query holds the parameters of any message about a document.
type query struct {
	TextDocument   protocol.TextDocumentItem   `json:"textDocument"`
	Position       protocol.Position           `json:"position"`
	Range          protocol.Range              `json:"range"`
	Context        *protocol.CodeActionContext `json:"context,omitzero"`
	ContentChanges []contentChange             `json:"contentChanges,omitzero"`
}

func about(u uri.URI, r protocol.Range) *query {
	return &query{TextDocument: protocol.TextDocumentItem{URI: u}, Position: r.Start, Range: r}
}

func (c *client) open(u uri.URI, text string) {
	c.mu.Lock()
	c.buffers[u] = &buffer{version: 1, text: []byte(text)}
	c.mu.Unlock()
	c.notify(protocol.MethodTextDocumentDidOpen, &query{TextDocument: protocol.TextDocumentItem{URI: u, Version: 1, Text: text}})
}

func (c *client) close(u uri.URI) {
	c.mu.Lock()
	delete(c.buffers, u)
	c.mu.Unlock()
	c.notify(protocol.MethodTextDocumentDidClose, about(u, protocol.Range{}))
}

func (c *client) save(u uri.URI) {
	params := saveParams{Text: new(c.text(u))}
	params.TextDocument.URI = documentURI(u)
	c.notify(protocol.MethodTextDocumentDidSave, params)
}

func (c *client) text(u uri.URI) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.buffers[u].text)
}

func (c *client) change(u uri.URI, changes ...contentChange) {
	c.mu.Lock()
	params := c.record(u, changes)
	c.mu.Unlock()
	c.notify(protocol.MethodTextDocumentDidChange, params)
}

func (c *client) record(u uri.URI, changes []contentChange) *query {
	b := c.buffers[u]
	for _, change := range changes {
		b.text = []byte(plainPatch(string(b.text), change))
	}
	b.version++
	return &query{TextDocument: protocol.TextDocumentItem{URI: u, Version: b.version}, ContentChanges: changes}
}

func (c *client) apply(edit *protocol.WorkspaceEdit) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.applyLocked(edit)
}

func (c *client) applyLocked(edit *protocol.WorkspaceEdit) (err error) {
	for u, edits := range edit.Changes {
		err = errors.Join(err, c.edit(u, nil, edits))
	}
	for _, change := range edit.DocumentChanges {
		change := change.(*protocol.TextDocumentEdit)
		err = errors.Join(err, c.edit(change.TextDocument.URI, change.TextDocument.Version, textEditsOf(change)))
	}
	return err
}

func textEditsOf(change *protocol.TextDocumentEdit) (edits []protocol.TextEdit) {
	for _, e := range change.Edits {
		edits = append(edits, *e.(*protocol.TextEdit))
	}
	return edits
}

// edit makes edits from the last to the first, as editors do.
func (c *client) edit(u uri.URI, version *int32, edits []protocol.TextEdit) error {
	b := c.buffers[u]
	if b == nil {
		return fmt.Errorf("%s is not open", u)
	}
	if version != nil && *version != b.version {
		return fmt.Errorf("the edit is for version %d, not %d", *version, b.version)
	}
	var changes []contentChange
	for _, e := range slices.Backward(edits) {
		changes = append(changes, contentChange{&e.Range, e.NewText})
	}
	return c.conn.Notify(context.Background(), protocol.MethodTextDocumentDidChange, c.record(u, changes))
}
