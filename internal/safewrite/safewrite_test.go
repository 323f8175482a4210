package safewrite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var oldText, newText = []byte("a long old text\n"), []byte("new\n")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func scratch(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.maze")
	must(t, os.WriteFile(path, oldText, mode))
	must(t, os.Chmod(path, mode))
	return path
}

// expect checks a file's content, and that no temporary file lies beside it.
func expect(t *testing.T, path string, want []byte) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != string(want) {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".tmp") {
			t.Errorf("%s was left behind", entry.Name())
		}
	}
}

func TestReplace(t *testing.T) {
	for name, c := range map[string]struct {
		mode      fs.FileMode
		old, want []byte
		err       error
	}{
		"ordinary":          {0o644, oldText, newText, nil},
		"read-only":         {0o444, oldText, oldText, errReadOnly},
		"grown meanwhile":   {0o644, oldText[:5], oldText, errChanged},
		"shrunk meanwhile":  {0o644, []byte(string(oldText) + "more"), oldText, errChanged},
		"changed meanwhile": {0o644, []byte("A long old text\n"), oldText, errChanged},
	} {
		t.Run(name, func(t *testing.T) {
			path := scratch(t, c.mode)
			if err := new(Writer).Replace(path, c.old, newText); !errors.Is(err, c.err) {
				t.Errorf("got %v, want %v", err, c.err)
			}
			expect(t, path, c.want)
		})
	}
}

func TestUnchangedFileIsLeftAlone(t *testing.T) {
	path := scratch(t, 0o444)
	before, err := os.Stat(path)
	must(t, err)
	must(t, new(Writer).Replace(path, oldText, oldText))
	if after, err := os.Stat(path); err != nil || !os.SameFile(before, after) {
		t.Errorf("the file was replaced (%v)", err)
	}
}

func TestSameWriteTwice(t *testing.T) {
	path := scratch(t, 0o644)
	must(t, new(Writer).Replace(path, oldText, newText))
	must(t, new(Writer).Replace(path, oldText, newText))
	expect(t, path, newText)
}

func TestDeletedFileStaysDeleted(t *testing.T) {
	dir := t.TempDir()
	if err := new(Writer).Replace(filepath.Join(dir, "gone"), oldText, newText); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("%s was created", entries[0].Name())
	}
}

func TestCreate(t *testing.T) {
	for _, path := range []string{scratch(t, 0o644), filepath.Join(t.TempDir(), "new.svg")} {
		must(t, new(Writer).Create(path, newText))
		expect(t, path, newText)
	}
}

func TestAbort(t *testing.T) {
	var w Writer
	path := scratch(t, 0o644)
	err := w.write(path, newText, func(string) error {
		w.Abort()
		expect(t, path, oldText) // the process may end at this point
		return nil
	})
	if later := w.Replace(path, oldText, newText); !errors.Is(err, errAborted) || !errors.Is(later, errAborted) {
		t.Errorf("got %v, then %v", err, later)
	}
	expect(t, path, oldText)
}
