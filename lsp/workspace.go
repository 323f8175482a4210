package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/internal/config"
	"mazels/internal/selection"
	"mazels/internal/watch"
)

// A workspace keeps the diagnostics of unopened files, and the configuration of
// open ones, in step with the disk. Open documents never wait for it.
type workspace struct {
	server   *server
	life     context.Context
	stop     context.CancelFunc
	selector selection.Selector

	// A huge tree uses up its watches, so the few folders in which the
	// configuration of a root or an open document may lie have their own.
	tree, above *watch.Watcher

	mu         sync.Mutex
	roots      map[string]context.CancelFunc // ends the root's scan
	stale      map[string]bool               // paths to check again
	rechecking bool

	// reading spans reading a file and publishing, so that the last read wins.
	reading sync.Mutex
}

func newWorkspace(s *server) *workspace {
	w := &workspace{
		server: s, tree: watch.New(), above: watch.New(),
		roots: map[string]context.CancelFunc{}, stale: map[string]bool{},
	}
	w.life, w.stop = context.WithCancel(s.life)
	w.selector = selection.Selector{Configs: &config.Cache{}, Entering: w.tree.Add}
	go w.listen(w.tree)
	go w.listen(w.above)
	return w
}

func (w *workspace) close() {
	w.stop()
	w.tree.Close()
	w.above.Close()
}

// named returns an open document's configuration, and watches it from now on.
func (w *workspace) named(path string) (selection.File, error) {
	if path != "" {
		w.watchAbove(path)
	}
	return w.selector.Named(path)
}

func (w *workspace) watchAbove(path string) {
	for folder := range watch.Upward(filepath.Dir(path)) {
		w.above.Add(folder)
	}
}

// askForFileEvents has the client watch too, since a network drive may send the
// server no events. A configuration can select a file of any name.
func (s *server) askForFileEvents() {
	const method = protocol.MethodWorkspaceDidChangeWatchedFiles
	everything := protocol.LSPAny(`{"watchers":[{"globPattern":"**/*"}]}`)
	// If the client refuses, the server's own watches remain.
	_ = s.client.RegisterCapability(s.workspace.life, &protocol.RegistrationParams{
		Registrations: []protocol.Registration{{ID: method, Method: method, RegisterOptions: everything}},
	})
}

func (s *server) didChangeFiles(params *protocol.DidChangeWatchedFilesParams) {
	var files []uri.URI
	for _, change := range params.Changes {
		files = append(files, change.URI)
	}
	s.workspace.reported(files...)
}

// takeOver replaces a closed document's diagnostics with those of its file.
func (w *workspace) takeOver(key uri.URI) {
	path := pathOf(key)
	if path == "" || !w.selects(path) {
		w.server.publishFile(key, nil)
	}
	if path != "" {
		w.recheck(path)
	}
}

func (w *workspace) listen(watcher *watch.Watcher) {
	for {
		batch, err := watcher.Next(w.life)
		if err != nil {
			return
		}
		w.server.try("watching", func() { w.changed(batch) })
	}
}

// reported takes the client's word for changes, which helps on file systems that send no events.
func (w *workspace) reported(files ...uri.URI) {
	var batch watch.Batch
	for _, file := range files {
		if path := pathOf(file); path != "" {
			batch.Paths = append(batch.Paths, path)
		}
	}
	w.server.spawn("watching", func() { w.changed(batch) })
}

// changed works out what a batch puts in doubt, and leaves the reading to others.
func (w *workspace) changed(batch watch.Batch) {
	w.selector.Configs.Reset()
	doubted := map[string]bool{} // each with all that is below it
	for _, path := range batch.Paths {
		if doubted[path] = true; selection.Steers(path) {
			doubted[filepath.Dir(path)] = true
		}
	}
	inDoubt := func(path string) bool { return batch.Overflow || watch.Covered(path, doubted) }
	w.server.reread(slices.DeleteFunc(w.server.documents.all(), func(snap *snapshot) bool {
		return snap.path == "" || !inDoubt(filepath.Dir(snap.path))
	}))

	// A whole root takes long, so it gets a scan of its own.
	rest := maps.Clone(doubted)
	w.mu.Lock()
	for root := range w.roots {
		if inDoubt(root) {
			w.startScan(root, false)
			for folder := range watch.Upward(root) {
				delete(rest, folder)
			}
		}
	}
	w.mu.Unlock()
	w.recheck(slices.Collect(maps.Keys(rest))...)
}

// recheck has files and folders read again, soon.
func (w *workspace) recheck(paths ...string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, path := range paths {
		w.stale[path] = true
	}
	if w.rechecking || len(paths) == 0 {
		return
	}
	w.rechecking = true
	w.server.spawn("checking files", func() {
		for stale := w.takeStale(); len(stale) > 0; stale = w.takeStale() {
			w.server.try("checking files", func() { w.scan(w.life, stale, nil) })
		}
	})
}

func (w *workspace) takeStale() map[string]bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	stale := w.stale
	w.stale, w.rechecking = map[string]bool{}, len(stale) > 0
	return stale
}
