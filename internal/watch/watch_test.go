package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// await reads batches until one satisfies found.
func await(t *testing.T, w *Watcher, found func(Batch) bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for {
		batch, err := w.Next(ctx)
		must(t, err)
		if found(batch) {
			return
		}
	}
}

func naming(path string) func(Batch) bool {
	return func(b Batch) bool { return slices.Contains(b.Paths, path) }
}

func TestChanges(t *testing.T) {
	for name, limit := range map[string]int{"watched": 100, "watches exhausted": 0} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			at := func(name string) string { return filepath.Join(root, name) }
			w := start(limit, 10*time.Millisecond)
			defer w.Close()
			w.Add(root)
			w.Add(at("absent"))

			for _, text := range []string{"saved", "saved again"} {
				must(t, os.WriteFile(at("new"), []byte(text), 0o600))
				must(t, os.Rename(at("new"), at("a.maze")))
				await(t, w, naming(at("a.maze")))
			}
			must(t, os.Remove(at("a.maze")))
			await(t, w, naming(at("a.maze")))

			must(t, os.MkdirAll(at("old/deep"), 0o700))
			await(t, w, naming(at("old")))
			w.Add(at("old"))
			w.Add(at("old/deep"))
			must(t, os.Rename(at("old"), at("moved")))
			await(t, w, naming(at("moved")))
			w.Add(at("moved"))
			w.Add(at("moved/deep"))
			must(t, os.WriteFile(at("moved/deep/b.maze"), nil, 0o600))
			await(t, w, naming(at("moved/deep/b.maze")))
		})
	}
}

func TestRemove(t *testing.T) {
	kept, dropped := t.TempDir(), t.TempDir()
	w := New()
	defer w.Close()
	w.Add(kept)
	w.Add(dropped)
	w.Remove(dropped)
	must(t, os.WriteFile(filepath.Join(dropped, "a"), nil, 0o600))
	must(t, os.WriteFile(filepath.Join(kept, "a"), nil, 0o600))
	await(t, w, func(b Batch) bool {
		if naming(filepath.Join(dropped, "a"))(b) {
			t.Error("a removed folder is still watched")
		}
		return naming(filepath.Join(kept, "a"))(b)
	})
}

func TestOverflow(t *testing.T) {
	causes := map[string]func(*Watcher){
		"of the system's queue": func(w *Watcher) { w.native.Errors <- fsnotify.ErrEventOverflow },
		"of a batch": func(w *Watcher) {
			for i := range maxBatch + 1 {
				w.record(strconv.Itoa(i), fsnotify.Write)
			}
		},
	}
	for name, cause := range causes {
		t.Run(name, func(t *testing.T) {
			root, w := t.TempDir(), New()
			defer w.Close()
			w.Add(root)
			cause(w)
			await(t, w, func(b Batch) bool { return b.Overflow })
			w.Add(root)
			must(t, os.WriteFile(filepath.Join(root, "a"), nil, 0o600))
			await(t, w, naming(filepath.Join(root, "a")))
		})
	}
}

func TestNextIsCancelled(t *testing.T) {
	w := New()
	defer w.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.Next(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
