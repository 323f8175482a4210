package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/internal/watch"
)

func (s *server) didChangeFolders(params *protocol.DidChangeWorkspaceFoldersParams) {
	for _, folder := range params.Event.Removed {
		s.workspace.removeRoot(folder.URI)
	}
	for _, folder := range params.Event.Added {
		s.workspace.addRoot(folder.URI)
	}
}

func (w *workspace) addRoot(folder uri.URI) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if root := pathOf(folder); root != "" && w.roots[root] == nil {
		w.startScan(root, w.server.can.progress)
	}
}

// startScan scans a root, in place of any scan of it. The caller holds the lock.
func (w *workspace) startScan(root string, withProgress bool) {
	if cancel := w.roots[root]; cancel != nil {
		cancel()
	}
	ctx, cancel := context.WithCancel(w.life)
	w.roots[root] = cancel
	w.server.spawn("scanning "+root, func() {
		var shown *progress
		if withProgress {
			shown = w.server.beginProgress(ctx, "Checking mazes")
			defer shown.end()
		}
		w.watchAbove(root)
		w.scan(ctx, map[string]bool{root: true}, shown)
	})
}

func (w *workspace) removeRoot(folder uri.URI) {
	root := pathOf(folder)
	w.mu.Lock()
	cancel := w.roots[root]
	delete(w.roots, root)
	w.mu.Unlock()
	if cancel != nil {
		cancel()
		w.server.spawn("leaving "+root, func() {
			w.tree.Remove(root)
			w.selector.Configs.Reset()
			w.recheck(root)
		})
	}
}

func (w *workspace) currentRoots() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Sorted(maps.Keys(w.roots))
}

// selects reports whether a scan of some root would check a file.
func (w *workspace) selects(path string) bool {
	return slices.ContainsFunc(w.currentRoots(), func(root string) bool { return w.selector.Selects(root, path) })
}

// homeOf returns where a file's first configuration belongs: in its innermost
// root, or else beside it.
func (w *workspace) homeOf(path string) string {
	roots := w.currentRoots()
	for folder := range watch.Upward(filepath.Dir(path)) {
		if slices.Contains(roots, folder) {
			return folder
		}
	}
	return filepath.Dir(path)
}

// within reports whether path is folder, or lies below it.
func within(path, folder string) bool { return watch.Covered(path, map[string]bool{folder: true}) }
