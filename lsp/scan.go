package lsp

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/selection"
	"mazels/internal/watch"
)

// scan brings the diagnostics at and below some paths up to date. It reads one
// file at a time, which leaves the other cores to the editor.
func (w *workspace) scan(ctx context.Context, paths map[string]bool, shown *progress) {
	began := w.server.publisher.clock.Load()
	roots := w.currentRoots()
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		if filepath.Base(path) == config.FileName {
			w.checkConfig(path)
			continue
		}
		for _, root := range roots {
			if within(root, path) {
				w.checkBelow(ctx, root, root, shown)
			} else {
				w.checkBelow(ctx, root, path, shown)
			}
		}
	}
	// What the walks did not come by is gone, or no longer selected.
	for _, path := range w.server.publisher.notShownSince(began, func(path string) bool { return watch.Covered(path, paths) }) {
		if ctx.Err() == nil {
			w.clear(path)
		}
	}
}

func (w *workspace) checkBelow(ctx context.Context, root, path string, shown *progress) {
	for file, err := range w.selector.Below(ctx, root, path) {
		if fault, ok := errors.AsType[*config.Error](err); ok {
			w.checkConfig(fault.Path)
		} else if err == nil {
			w.server.try("checking "+file.Path, func() { w.checkFile(ctx, file) })
			shown.count()
		}
	}
}

func (w *workspace) checkFile(ctx context.Context, file selection.File) {
	key := uri.File(file.Abs)
	if w.server.documents.current(documentURI(key)) != nil {
		return
	}
	w.reading.Lock()
	defer w.reading.Unlock()
	// The configuration may have changed since the walk entered the folder.
	file, err := w.selector.Named(file.Abs)
	var diagnostics []protocol.Diagnostic
	if err == nil && !file.Excluded {
		// A file that can't be read is not known to hold a maze, so it stays silent.
		if f, err := new(check.Loader).Load(file); err == nil {
			if findings := f.Findings(ctx); len(findings) > 0 {
				diagnostics = w.server.diagnostics(key, w.server.can.mapperOf(f.Text), findings)
			}
		}
	}
	if ctx.Err() == nil {
		w.server.publishFile(key, diagnostics)
	}
}

// clear removes a file's diagnostics, unless it has come back meanwhile.
func (w *workspace) clear(path string) {
	if filepath.Base(path) == config.FileName {
		w.checkConfig(path)
		return
	}
	w.reading.Lock()
	defer w.reading.Unlock()
	if _, err := os.Lstat(path); err != nil || !w.selects(path) {
		w.server.publishFile(uri.File(path), nil)
	}
}

// checkConfig shows the fault, if any, of a configuration that is in use.
func (w *workspace) checkConfig(path string) {
	w.reading.Lock()
	defer w.reading.Unlock()
	var diagnostics []protocol.Diagnostic
	if found, err := w.selector.Configs.For(filepath.Dir(path)); err != nil && found.Path == path && w.uses(path) {
		text, _ := config.Text(path) // without the text, the fault shows at the top
		diagnostics = configDiagnostics(err, newMapper(text))
	}
	w.server.publishFile(uri.File(path), diagnostics)
}

// uses reports whether a configuration may govern a root's files or an open document.
func (w *workspace) uses(path string) bool {
	folder := filepath.Dir(path)
	return slices.ContainsFunc(w.currentRoots(), func(root string) bool { return within(root, folder) || within(folder, root) }) ||
		slices.ContainsFunc(w.server.documents.all(), func(snap *snapshot) bool { return within(snap.path, folder) })
}
