// Package watch reports changes in folders, in batches.
//
// It watches folders, because a watch on a file dies when an editor saves by
// renaming. It does not recurse: the caller knows which folders matter, adds
// each before reading it, and walks again whatever a batch names.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	quietTime = 40 * time.Millisecond // without events, that ends a batch
	batchTime = 500 * time.Millisecond
	maxBatch  = 20_000 // paths; past it, reading everything again is no dearer
)

// A Batch is what changed since the last one.
type Batch struct {
	// Paths are the files and folders that were created, written or removed,
	// sorted. A folder stands for all that is or was below it.
	Paths []string
	// Overflow says that events were lost, so anything may have changed.
	Overflow bool
}

// A Watcher watches folders. It is safe for concurrent use.
type Watcher struct {
	native  *fsnotify.Watcher // nil if the system has none to spare
	limit   int               // on native watches
	changed chan struct{}
	closed  chan struct{}
	workers sync.WaitGroup

	foldersMu sync.Mutex
	watched   map[string]bool
	polled    map[string]listing

	pendingMu sync.Mutex
	pending   map[string]fsnotify.Op
	overflow  bool
}

// New returns a watcher without folders, which the caller must close.
func New() *Watcher {
	// Watches are shared with the user's other programs, and kqueue takes a
	// descriptor for each file in a folder.
	limit := 512
	if runtime.GOOS == "linux" || runtime.GOOS == "windows" {
		limit = 8192
	}
	return start(limit, 2*time.Second)
}

func start(limit int, pollTime time.Duration) *Watcher {
	w := &Watcher{
		limit:   limit,
		changed: make(chan struct{}, 1),
		closed:  make(chan struct{}),
		watched: map[string]bool{},
		polled:  map[string]listing{},
		pending: map[string]fsnotify.Op{},
	}
	if native, err := fsnotify.NewWatcher(); err == nil {
		w.native = native
		w.workers.Go(w.drain)
	}
	w.workers.Go(func() { w.poll(pollTime) })
	return w
}

// Close releases the watches.
func (w *Watcher) Close() {
	close(w.closed)
	if w.native != nil {
		w.native.Close()
	}
	w.workers.Wait()
}

// Add watches the entries of a folder, if it exists and is not yet watched.
// When watches run out, it polls the folder instead.
func (w *Watcher) Add(folder string) {
	folder = filepath.Clean(folder)
	w.foldersMu.Lock()
	defer w.foldersMu.Unlock()
	if w.watched[folder] || w.polled[folder] != nil {
		return
	}
	if w.native != nil && len(w.watched) < w.limit {
		err := w.native.Add(folder)
		if err == nil {
			w.watched[folder] = true
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			return
		}
	}
	if entries, err := list(folder); err == nil {
		w.polled[folder] = entries
	}
}

// Remove stops watching a folder and those below it.
func (w *Watcher) Remove(folder string) {
	w.forget(map[string]bool{filepath.Clean(folder): true})
}

// Next waits for changes and for a pause after them. Folders that the batch
// names, and after an overflow all folders, must be added again.
func (w *Watcher) Next(ctx context.Context) (Batch, error) {
	for {
		if err := w.settle(ctx); err != nil {
			return Batch{}, err
		}
		w.pendingMu.Lock()
		pending, overflow := w.pending, w.overflow
		w.pending, w.overflow = map[string]fsnotify.Op{}, false
		w.pendingMu.Unlock()
		maps.DeleteFunc(pending, isEcho)
		if len(pending) == 0 && !overflow {
			continue
		}
		// A watch follows a folder that moves, but keeps reporting the old path.
		moved := map[string]bool{}
		for path, op := range pending {
			moved[path] = op&(fsnotify.Create|fsnotify.Remove|fsnotify.Rename) != 0
		}
		if overflow {
			moved = nil
		}
		w.forget(moved)
		return Batch{Paths: slices.Sorted(maps.Keys(pending)), Overflow: overflow}, nil
	}
}

// isEcho reports whether an event only says that a folder's entries changed,
// as some systems do beside the events of the entries themselves.
func isEcho(path string, op fsnotify.Op) bool {
	if op != fsnotify.Write {
		return false
	}
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

func (w *Watcher) settle(ctx context.Context) error {
	var quiet, deadline <-chan time.Time
	for {
		select {
		case <-w.changed:
			quiet = time.After(quietTime)
			if deadline == nil {
				deadline = time.After(batchTime)
			}
		case <-quiet:
			return nil
		case <-deadline:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// forget drops the folders at or below the stale paths, or all if that is nil.
func (w *Watcher) forget(stale map[string]bool) {
	w.foldersMu.Lock()
	defer w.foldersMu.Unlock()
	for folder := range w.watched {
		if stale == nil || Covered(folder, stale) {
			_ = w.native.Remove(folder) // the system may have dropped it already
			delete(w.watched, folder)
		}
	}
	maps.DeleteFunc(w.polled, func(folder string, _ listing) bool { return stale == nil || Covered(folder, stale) })
}

// drain keeps the system's queue empty while the caller is busy.
func (w *Watcher) drain() {
	for {
		select {
		case event, open := <-w.native.Events:
			if !open {
				return
			}
			w.record(filepath.Clean(event.Name), event.Op)
		case err, open := <-w.native.Errors:
			if !open {
				return
			}
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				w.pendingMu.Lock()
				w.overflow = true
				w.pendingMu.Unlock()
				w.signal()
			}
		}
	}
}

func (w *Watcher) record(path string, op fsnotify.Op) {
	w.pendingMu.Lock()
	if len(w.pending) < maxBatch {
		w.pending[path] |= op
	} else {
		w.overflow = true
	}
	w.pendingMu.Unlock()
	w.signal()
}

func (w *Watcher) signal() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}
