package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/config"
	"mazels/internal/mazetest"
	"mazels/internal/selection"
)

func source(path string) selection.File {
	return selection.File{Path: path, Abs: path, Config: &config.Config{}, Regular: true}
}

func fixed(t *testing.T, data []byte) string {
	t.Helper()
	f := Parse(source("maze.pl"), data, format.Settings{})
	edits, err := f.SafeFixes(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	text, err := maze.Apply(f.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSafeFixesGetPastTheCap(t *testing.T) {
	const size = "mazeSize(2, 2000).\n"
	var facts strings.Builder
	for i := range 12 * maze.MaxListed {
		fmt.Fprintf(&facts, "barrier(2, %d).\n", i+1)
	}
	for name, data := range mazetest.Storages(size + strings.Repeat(facts.String(), 3) + "% end\n") {
		if got := strings.ReplaceAll(fixed(t, data), "\r", ""); strings.TrimSpace(got) != size+facts.String()+"% end" {
			t.Errorf("%s: %d facts are left", name, strings.Count(got, "barrier"))
		}
	}
}

func TestSafeFixesOnOneLine(t *testing.T) {
	got := fixed(t, []byte("mazeSize(2, 3)."+strings.Repeat(" barrier(1, 2).", 1000)+"\n"))
	if strings.Count(got, "barrier") != 1 {
		t.Errorf("got %.200q", got)
	}
}

func TestNoFixesInAHalfTypedMaze(t *testing.T) {
	const text = "mazeSize(2, 3).\nbarrier(1, 2).\nbarrier(1, 2).\nbarrier(2, \n"
	if got := fixed(t, []byte(text)); got != text {
		t.Errorf("got %q", got)
	}
}

// files returns files whose sizes lie on either side of the loader's buffer.
func files(t *testing.T, count int) []selection.File {
	var sources []selection.File
	dir := t.TempDir()
	for i := range count {
		sources = append(sources, source(filepath.Join(dir, fmt.Sprint(i))))
		if err := os.WriteFile(sources[i].Path, make([]byte, smallFile-2+i), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func TestBatchSurvivesOneBadFile(t *testing.T) {
	sources := files(t, 6)
	if err := os.Remove(sources[4].Path); err != nil {
		t.Fatal(err)
	}
	var got []string
	Batch(t.Context(), sources, format.Settings{}, func(f *File) (string, error) {
		if f.Source == sources[0] {
			panic("oops")
		}
		return fmt.Sprint(len(f.Data) - smallFile), nil
	}, func(_ selection.File, size string, err error) {
		if err != nil && strings.Contains(err.Error(), "oops (in mazels/internal/check.TestBatch") {
			size = "panic"
		}
		got = append(got, size)
	})
	if want := []string{"panic", "-1", "0", "1", "", "3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBatchStopsWhenCancelled(t *testing.T) {
	sources := slices.Repeat(files(t, 1), 4*lookahead)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	emitted := 0
	Batch(ctx, sources, format.Settings{}, func(*File) (int, error) { return 1, nil }, func(_ selection.File, n int, _ error) {
		emitted += n
		cancel()
	})
	if emitted == 0 || emitted > lookahead {
		t.Errorf("%d results were emitted", emitted)
	}
}
