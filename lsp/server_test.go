package lsp

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/internal/watch"
)

const (
	untitled = uri.URI("untitled:Untitled-1")
	openMaze = "#####\n#S E#\n#####\n"
	shutMaze = "#####\n#S#E#\n#####\n"
)

var shutDiagnostics = []string{"unreachable-exit@2:4", "disconnected-region@2:4"}

func at(line, from, to uint32) protocol.Range {
	return protocol.Range{Start: protocol.Position{Line: line, Character: from}, End: protocol.Position{Line: line, Character: to}}
}

func (c *client) hoverText(u uri.URI, r protocol.Range) string {
	if hover := ask[*protocol.Hover](c, protocol.MethodTextDocumentHover, about(u, r)); hover != nil {
		return hover.Contents.(*protocol.MarkupContent).Value
	}
	return ""
}

func TestBurstOfEdits(t *testing.T) {
	c := connect(t, nil).initialize("full")
	defer c.quit()
	c.open(untitled, openMaze)
	for i := range 501 {
		c.change(untitled, contentChange{new(at(1, 2, 3)), "# "[i%2:][:1]})
	}
	c.awaitDiagnostics(untitled, shutDiagnostics...)
}

func TestRequestSeesTheTextItFollows(t *testing.T) {
	gate := make(chan struct{})
	c := connect(t, func(s *server) {
		hover := s.handlers[protocol.MethodTextDocumentHover]
		s.handlers[protocol.MethodTextDocumentHover] = func(s *server, raw []byte) (job, error) {
			work, err := hover(s, raw)
			return func(ctx context.Context) (result, error) {
				gate <- struct{}{}
				<-gate
				return work(ctx)
			}, err
		}
	}).initialize("full")
	defer c.quit()
	c.open(untitled, openMaze)
	answer := make(chan string)
	go func() { answer <- c.hoverText(untitled, at(1, 3, 3)) }()
	<-gate
	c.change(untitled, contentChange{Text: shutMaze})
	c.awaitDiagnostics(untitled, shutDiagnostics...)
	gate <- struct{}{}
	if got := <-answer; !strings.Contains(got, "2 moves from start") {
		t.Errorf("got %q", got)
	}
}

func TestReplacedLargeTextIsNotParsedForARequest(t *testing.T) {
	c := connect(t, nil).initialize("bare")
	defer c.quit()
	text := []byte(openMaze + strings.Repeat("\n", large))
	old, latest := c.server.newSnapshot(buffer{text: text}), c.server.newSnapshot(buffer{text: text})
	old.view = func() *view { panic("parsed") }
	old.supersede()
	_, err := c.server.viewInTurn(t.Context(), old)
	wantCode(t, err, protocol.CodeContentModified)
	if v, err := c.server.viewInTurn(t.Context(), latest); err != nil || len(v.Mazes) != 1 {
		t.Errorf("the latest text has no maze: %v", err)
	}
}

func TestCancellation(t *testing.T) {
	started := make(chan struct{})
	c := connect(t, func(s *server) {
		s.handlers["wait"] = func(*server, []byte) (job, error) {
			return func(ctx context.Context) (result, error) {
				close(started)
				<-ctx.Done()
				return nil, ctx.Err()
			}, nil
		}
	}).initialize("bare")
	defer c.quit()
	go func() {
		<-started
		c.notify(protocol.MethodCancelRequest, &protocol.CancelParams{ID: protocol.Integer(2)})
	}()
	_, err := try[protocol.LSPAny](c, "wait", nil)
	wantCode(t, err, protocol.CodeRequestCancelled)
}

func TestPanicFailsOneThing(t *testing.T) {
	c := connect(t, func(s *server) {
		s.handlers["now"] = func(*server, []byte) (job, error) { panic("in order") }
		s.handlers["later"] = func(*server, []byte) (job, error) {
			return func(context.Context) (result, error) { panic("aside") }, nil
		}
		s.handlers["spoil"] = notification(func(s *server, _ *struct{}) {
			snap := s.newSnapshot(buffer{uri: untitled, version: 1})
			snap.view = func() *view { panic("in analysis") }
			s.documents.mu.Lock()
			s.documents.open[untitled] = snap
			s.documents.mu.Unlock()
			s.analyse(untitled)
		})
	}).initialize("bare")
	defer c.quit()
	for _, method := range []string{"now", "later"} {
		c.notify(method, nil)
		_, err := try[protocol.LSPAny](c, method, nil)
		wantCode(t, err, jsonrpc2.InternalError)
	}
	c.open(untitled, "")
	c.settle()
	c.notify("spoil", nil)
	c.awaitDiagnostics(untitled, "@1:1")
	c.change(untitled, contentChange{Text: shutMaze})
	c.awaitDiagnostics(untitled, shutDiagnostics...)
	for _, cause := range []string{"in order", "aside", "in analysis"} {
		if !strings.Contains(c.errs.String(), "panic: "+cause) {
			t.Errorf("the log lacks %q", cause)
		}
	}
}

func TestSkippedMessageStopsAllEditsUntilASave(t *testing.T) {
	c := connect(t, func(s *server) { s.messageLimit = 2000 }).initialize("bare")
	defer c.quit()
	c.open(untitled, shutMaze)
	c.awaitDiagnostics(untitled, shutDiagnostics...)
	c.change(untitled, contentChange{new(at(2, 0, 0)), strings.Repeat("#   #\n", 500)})
	c.awaitNoDiagnostics(untitled)
	c.change(untitled, contentChange{&protocol.Range{Start: protocol.Position{Line: 2}, End: protocol.Position{Line: 502}}, ""})
	if c.settle(); c.hoverText(untitled, at(1, 1, 1)) != "" || !strings.Contains(strings.Join(c.events, ""), "skipped a message") {
		t.Errorf("the server went on as if nothing had happened: %q", c.events)
	}
	c.save(untitled)
	c.awaitDiagnostics(untitled, shutDiagnostics...)
}

func TestUnreadableChangeStopsAllEdits(t *testing.T) {
	c := connect(t, nil).initialize("bare")
	defer c.quit()
	change := func(version int, changes string) {
		c.mu.Lock()
		c.buffers[untitled].version = int32(version)
		c.mu.Unlock()
		_, err := io.WriteString(c.wire, message(fmt.Sprintf(
			`"method":"textDocument/didChange","params":{"textDocument":{"uri":%q,"version":%d},"contentChanges":%s}`, untitled, version, changes)))
		c.check(err)
	}
	c.open(untitled, shutMaze)
	c.awaitDiagnostics(untitled, shutDiagnostics...)
	change(2, `[{"range":{"start":{"line":-1}},"text":""}]`)
	c.awaitDiagnostics(untitled)
	change(3, fmt.Sprintf(`[{"range":{},"text":%q}]`, openMaze))
	if c.settle(); c.hoverText(untitled, at(1, 1, 1)) != "" || !strings.Contains(strings.Join(c.events, ""), "open it again") {
		t.Errorf("the server went on as if nothing had happened: %q", c.events)
	}
	change(4, fmt.Sprintf(`[{"range":null,"text":%q}]`, shutMaze))
	c.awaitDiagnostics(untitled, shutDiagnostics...)
}

func TestStaleActionIsRefused(t *testing.T) {
	c := connect(t, nil).initialize("full")
	defer c.quit()
	c.open(untitled, openMaze)
	action := &protocol.CodeAction{Title: insertPathTitle, Data: encode(ticket{URI: documentURI(untitled), Version: 1, Title: insertPathTitle})}
	if ask[*protocol.CodeAction](c, protocol.MethodCodeActionResolve, action).Edit == nil {
		t.Error("no edit")
	}
	c.change(untitled, contentChange{Text: "\n" + openMaze})
	_, err := try[*protocol.CodeAction](c, protocol.MethodCodeActionResolve, action)
	wantCode(t, err, protocol.CodeContentModified)
}

func TestCommandFailsWhenItsEditIsRefused(t *testing.T) {
	c := connect(t, nil).initialize("full")
	defer c.quit()
	c.open(untitled, openMaze)
	c.mu.Lock()
	c.buffers[untitled].version++ // by a keystroke that has not been sent yet
	c.mu.Unlock()
	_, err := try[protocol.LSPAny](c, protocol.MethodWorkspaceExecuteCommand, &protocol.ExecuteCommandParams{
		Command: "mazels.insertPath", Arguments: []protocol.LSPAny{encode(pointer{URI: documentURI(untitled)})},
	})
	if err == nil || !strings.Contains(err.Error(), "did not apply the edit: the edit is for version 1") || c.text(untitled) != openMaze {
		t.Errorf("got %v and %q", err, c.text(untitled))
	}
}

func TestDocumentKeepsItsSpelling(t *testing.T) {
	for _, u := range []string{"file://", "file:///no%20where/a+b@c.maze", "oil-ssh://host//a=b.maze", "not a URI"} {
		c, out := launch(t, nil)
		go func() {
			fmt.Fprint(c.wire, initializeMessage, message(fmt.Sprintf(
				`"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"version":1,"text":%q}}`, u, shutMaze)))
		}()
		for seen, chunk := "", make([]byte, 1<<16); !strings.Contains(seen, "publishDiagnostics"); {
			n, err := out.Read(chunk)
			c.check(err)
			if seen = string(chunk[:n]); strings.Contains(seen, "publishDiagnostics") && !strings.Contains(seen, `"uri":"`+u+`"`) {
				t.Errorf("%s became %s", u, seen)
			}
		}
		c.wire.Close()
		_ = c.outcome()
	}
}

func TestOpeningClearsTheScansSpelling(t *testing.T) {
	c, file := openFolder(t, nil)
	c.check(os.WriteFile(file, []byte(shutMaze), 0o600))
	scanned := uri.File(file)
	c.awaitDiagnostics(scanned, "unreachable-exit@2:4", "disconnected-region@2:4")

	// This client decodes both spellings alike, so the buffer keeps its findings to tell them apart.
	c.open(uri.URI(strings.TrimSuffix(string(scanned), "a.maze")+"%61.maze"), shutMaze)
	c.await("cleared", func() string {
		if slices.Contains(c.cleared, scanned) {
			return "cleared"
		}
		return "still shown"
	})
	c.quit()
}

// openFolder starts a session whose root holds one sound maze.
func openFolder(t *testing.T, adjust func(*server)) (c *client, file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "a.maze")
	c = connect(t, adjust)
	c.check(os.WriteFile(file, []byte(openMaze), 0o600))
	return c.initialize("bare", fmt.Sprintf(`"rootUri":%q`, uri.File(filepath.Dir(file)))), file
}

func TestChangesWithoutEvents(t *testing.T) {
	for name, tell := range map[string]func(*client, uri.URI){
		"overflow": func(c *client, _ uri.URI) { c.server.workspace.changed(watch.Batch{Overflow: true}) },
		"a save":   func(c *client, u uri.URI) { c.notify(protocol.MethodTextDocumentDidSave, about(u, protocol.Range{})) },
		"the client's watcher": func(c *client, u uri.URI) {
			c.notify(protocol.MethodWorkspaceDidChangeWatchedFiles, &protocol.DidChangeWatchedFilesParams{Changes: []protocol.FileEvent{{URI: u}}})
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, file := openFolder(t, nil)
			defer c.quit()
			c.settle()
			c.server.workspace.tree.Remove(filepath.Dir(file))
			c.check(os.WriteFile(file, []byte(shutMaze), 0o600))
			tell(c, uri.File(file))
			c.awaitDiagnostics(uri.File(file), shutDiagnostics...)
		})
	}
}

func TestOpenDocumentDoesNotWaitForTheScan(t *testing.T) {
	c, file := openFolder(t, func(s *server) {
		s.handlers[protocol.MethodInitialized] = notification(func(s *server, params *struct{}) {
			s.workspace.reading.Lock() // as if in the midst of a huge file
			s.initialized(params)
		})
	})
	defer c.quit()
	u := uri.File(filepath.Join(filepath.Dir(file), "b.maze"))
	c.open(u, shutMaze)
	c.awaitDiagnostics(u, shutDiagnostics...)
	c.check(os.WriteFile(filepath.Join(filepath.Dir(file), "mazefmt.toml"), []byte("[rules]\nunreachable-exit = 'off'\n"), 0o600))
	c.awaitDiagnostics(u, "disconnected-region@2:4")
	c.server.workspace.reading.Unlock()
}
