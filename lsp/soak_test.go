package lsp

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
	"golang.org/x/sync/errgroup"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/mazetest"
	"mazels/internal/selection"
)

var documentMethods = []string{
	"hover", "codeAction", "formatting", "definition", "documentHighlight", "documentSymbol",
	"foldingRange", "codeLens", "inlayHint", "semanticTokens/full", "semanticTokens/range",
}

func checked(u uri.URI, text string) *check.File {
	return check.Parse(selection.File{Abs: u.FsPath(), Config: &config.Config{}}, []byte(text), format.Settings{})
}

// awaitLint waits for the diagnostics that the command line gives for the client's text.
func (c *client) awaitLint(u uri.URI) {
	text := c.text(u)
	f, points := checked(u, text), map[int]string{}
	for _, p := range plainPoints(text) {
		points[p.offset-(len(text)-len(f.Text))] = showPosition(p.Position)
	}
	var want []string
	for _, finding := range f.Findings(context.Background()) {
		want = append(want, fmt.Sprintf("%s-%s %s %s", points[finding.Span.Start], points[finding.Span.End], finding.Rule, finding.Message))
	}
	c.await(strings.Join(want, "\n"), func() string {
		var got []string
		for _, d := range valueOf(c.published[u]).Diagnostics {
			got = append(got, fmt.Sprintf("%s %s %s", showRange(d.Range), d.Code, d.Message))
		}
		return strings.Join(got, "\n")
	})
}

// editable returns the samples as an editor would hold them, by URI.
func editable(t *testing.T) (uris []uri.URI, texts map[uri.URI]string) {
	folder, texts := t.TempDir(), map[uri.URI]string{}
	for _, sample := range mazetest.AllCases(t) {
		u := uri.File(filepath.Join(folder, sample.Name))
		uris, texts[u] = append(uris, u), strings.ToValidUTF8(string(checked(u, string(sample.Data)).Text), "\ufffd")
	}
	return uris, texts
}

func randomRange(r *rand.Rand, text string, longest int) protocol.Range {
	points := plainPoints(text)
	start := r.IntN(len(points))
	return protocol.Range{Start: points[start].Position, End: points[min(start+r.IntN(longest+1), len(points)-1)].Position}
}

// TestEverySample asks for every feature here and there in each sample, with
// the text in the forms that are hardest to map.
func TestEverySample(t *testing.T) {
	c := connect(t, nil).initialize("full")
	defer c.quit()
	uris, texts := editable(t)
	for seed, u := range uris {
		r, text := mazetest.Rand(seed), texts[u]
		if seed%2 == 0 {
			text = bom + strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
		}
		c.open(u, text)
		c.awaitLint(u)
		for range 3 {
			where := about(u, randomRange(r, text, 40))
			for _, method := range documentMethods {
				if _, err := try[protocol.LSPAny](c, "textDocument/"+method, where); method != "formatting" {
					c.check(err)
				}
			}
		}
		f := checked(u, text)
		edits, _ := f.Format()
		want, err := f.Rewrite(edits)
		c.check(err)
		sent, err := try[[]protocol.TextEdit](c, protocol.MethodTextDocumentFormatting, about(u, protocol.Range{}))
		if err != nil && loneReturn([]byte(text)) >= 0 {
			want = []byte(text)
		} else {
			c.check(err)
		}
		if got := plainApply(text, sent); got != string(want) {
			t.Errorf("%s is formatted as %q, want %q", u, got, want)
		}
		checkActionsKeepMazes(t, c, u, f)
		c.close(u)
	}
}

func checkActionsKeepMazes(t *testing.T, c *client, u uri.URI, before *check.File) {
	t.Helper()
	everything := about(u, protocol.Range{End: protocol.Position{Line: 1 << 20}})
	for _, action := range ask[[]protocol.CodeAction](c, protocol.MethodTextDocumentCodeAction, everything) {
		change, ok := valueOf(action.Edit).DocumentChanges, action.Edit != nil
		if !ok || strings.HasPrefix(action.Title, "New maze") {
			continue
		}
		after := checked(u, plainApply(c.text(u), textEditsOf(change[0].(*protocol.TextDocumentEdit))))
		if len(after.Mazes) != len(before.Mazes) || string(after.Text) == string(before.Text) ||
			after.Mazes[0].Problems.Total(maze.Syntax) > before.Mazes[0].Problems.Total(maze.Syntax) {
			t.Errorf("%s: %q gives %q", u, action.Title, after.Text)
		}
	}
}

func TestSoak(t *testing.T) {
	uris, texts := editable(t)
	// The client's plain ways with positions would take most of the time on the longer ones.
	uris = slices.DeleteFunc(uris, func(u uri.URI) bool { return len(texts[u]) > 700 })
	c := connect(t, nil).initialize("full")
	defer c.quit()
	c.settle()
	goroutines, heap := runtime.NumGoroutine(), heapInUse()

	r := mazetest.Rand(7)
	pieces := []string{"", "", "#", " ", ".", "S", "\n", "\r\n", "\r", "😀", "é", "1", "True", "False", ",", "(", "barrier(2, 2).\n"}
	var requests errgroup.Group
	requests.SetLimit(16)
	for range 100 {
		u := uris[r.IntN(len(uris))]
		c.open(u, texts[u])
		for i := range 100 {
			if i%10 == 0 {
				c.change(u, contentChange{Text: texts[u]})
			}
			c.change(u, contentChange{new(randomRange(r, c.text(u), 2)), pieces[r.IntN(len(pieces))]})
			method, where, impatient := documentMethods[r.IntN(len(documentMethods))], about(u, randomRange(r, c.text(u), 50)), r.IntN(3) == 0
			requests.Go(func() error { return c.askOrCancel("textDocument/"+method, where, impatient) })
		}
		c.awaitLint(u)
		c.settle()
		if got := c.server.documents.current(documentURI(u)).text; string(got) != c.text(u) {
			t.Fatalf("the server has %q, and the client %q", got, c.text(u))
		}
		c.close(u)
		c.awaitNoDiagnostics(u)
	}
	c.check(requests.Wait())

	// No event tells of a goroutine's end.
	for deadline := time.Now().Add(patience); runtime.NumGoroutine() > goroutines; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines, up from %d", runtime.NumGoroutine(), goroutines)
		}
	}
	if grown := heapInUse() - heap; grown > 2<<20 || c.errs.String() != "" {
		t.Errorf("the heap grew by %d bytes; the log says %q", grown, c.errs.String())
	}
}

func (c *client) awaitNoDiagnostics(u uri.URI) {
	c.await("0", func() string { return fmt.Sprint(len(valueOf(c.published[u]).Diagnostics)) })
}

// askOrCancel fails only by an answer that no client should get.
func (c *client) askOrCancel(method string, params *query, impatient bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if impatient {
		defer time.AfterFunc(20*time.Microsecond, cancel).Stop()
	}
	err := protocol.Call(ctx, c.conn, method, params, nil)
	// Random damage can leave a reading so narrow that new line ends tip it, and then formatting must refuse.
	refusedEdit := err != nil && (strings.Contains(err.Error(), errLoneReturn.Error()) || strings.Contains(err.Error(), "a different maze afterwards"))
	if refusedEdit || errors.Is(err, context.Canceled) || errors.Is(err, protocol.ErrContentModified) {
		return nil
	}
	return err
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
