package watch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A listing holds a stamp for each entry of a folder.
type listing map[string]stamp

type stamp struct {
	mode           fs.FileMode
	size, modified int64
}

func list(folder string) (listing, error) {
	entries, err := os.ReadDir(folder)
	stamps := make(listing, len(entries))
	for _, entry := range entries {
		if entry.IsDir() {
			stamps[entry.Name()] = stamp{mode: fs.ModeDir}
		} else if info, err := entry.Info(); err == nil {
			stamps[entry.Name()] = stamp{info.Mode(), info.Size(), info.ModTime().UnixNano()}
		}
	}
	return stamps, err
}

// poll stands in for the watches that could not be had. However many folders
// there are, it rests a hundred times as long as it works.
func (w *Watcher) poll(least time.Duration) {
	for rest := least; ; {
		select {
		case <-w.closed:
			return
		case <-time.After(rest):
		}
		began := time.Now()
		w.foldersMu.Lock()
		polled := maps.Clone(w.polled)
		w.foldersMu.Unlock()
		for folder, before := range polled {
			select {
			case <-w.closed:
				return
			default:
				w.compare(folder, before)
			}
		}
		rest = max(least, 100*time.Since(began))
	}
}

func (w *Watcher) compare(folder string, before listing) {
	now, err := list(folder)
	if err != nil {
		w.record(folder, fsnotify.Remove)
		return
	}
	w.foldersMu.Lock()
	if w.polled[folder] != nil {
		w.polled[folder] = now
	}
	w.foldersMu.Unlock()
	for name, entry := range now {
		if old, existed := before[name]; !existed || old != entry {
			w.record(filepath.Join(folder, name), fsnotify.Create)
		}
	}
	for name := range before {
		if _, exists := now[name]; !exists {
			w.record(filepath.Join(folder, name), fsnotify.Remove)
		}
	}
}
