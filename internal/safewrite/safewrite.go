// Package safewrite is the one way in which files are written. Whatever fails,
// and whenever, a file holds either all of its old content or all of its new.
package safewrite

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

var (
	errChanged   = errors.New("it changed while mazefmt was working on it")
	errReadOnly  = errors.New("it is read-only")
	errIrregular = errors.New("it is not a regular file")
	errAborted   = errors.New("interrupted")
)

// A Writer writes files, from any number of goroutines. Its zero value is ready.
type Writer struct {
	mu        sync.Mutex
	temporary map[*os.File]bool
	aborted   bool
}

// Replace gives the file at path the content data, provided that it still holds
// old. It follows links and keeps the mode and, where it may, the owner and
// extended attributes. Other hard links to the file keep the old content.
func (w *Writer) Replace(path string, old, data []byte) error {
	if bytes.Equal(old, data) {
		return nil
	}
	return failure(path, w.write(path, data, func(target string) error {
		same, err := holds(target, old)
		if err != nil || same {
			return err
		}
		// The file may have been reached by two names, and be done already.
		if same, err = holds(target, data); err != nil || same {
			return err
		}
		return errChanged
	}))
}

// Create writes a file that is new, or whose content the user has given up.
func (w *Writer) Create(path string, data []byte) error {
	return failure(path, w.write(path, data, func(string) error { return nil }))
}

// Abort removes the temporary files of writes in progress, and makes those and
// all later writes fail. Call it before the process ends on a signal.
func (w *Writer) Abort() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.aborted = true
	for file := range w.temporary {
		remove(file)
	}
	w.temporary = nil
}

// write calls check as late as it can, just before the rename.
func (w *Writer) write(path string, data []byte, check func(target string) error) error {
	target, original, err := resolve(path)
	if err != nil {
		return err
	}
	file, err := w.open(target, original)
	if err != nil {
		return err
	}
	if err = fill(file, data, target, original); err == nil {
		err = check(target)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.aborted {
		return errAborted
	}
	delete(w.temporary, file)
	if err == nil {
		err = os.Rename(file.Name(), target)
	}
	if err != nil {
		remove(file)
	}
	return err
}

// resolve returns the file that path leads to. original is nil if there is none.
func resolve(path string) (target string, original fs.FileInfo, err error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return path, nil, nil
	}
	if original, err = os.Stat(path); err != nil {
		return "", nil, err
	}
	switch {
	case !original.Mode().IsRegular():
		return "", nil, errIrregular
	// A rename would ignore the file's permissions, and so would root.
	case original.Mode().Perm()&0o222 == 0 || !mayWrite(path):
		return "", nil, errReadOnly
	}
	target, err = filepath.EvalSymlinks(path)
	return target, original, err
}

// open creates a sibling of target. Its name is one that no walk selects.
func (w *Writer) open(target string, original fs.FileInfo) (*os.File, error) {
	mode := fs.FileMode(0o666)
	if original != nil {
		mode = 0o600 // until it has the original's owner
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.aborted {
		return nil, errAborted
	}
	dir, _ := filepath.Split(target)
	file, err := os.OpenFile(dir+".mazefmt-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("can't create a file in its folder: %w", cause(err))
	}
	if w.temporary == nil {
		w.temporary = map[*os.File]bool{}
	}
	w.temporary[file] = true
	return file, nil
}

func fill(file *os.File, data []byte, target string, original fs.FileInfo) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	if original != nil {
		// The owner comes first, since changing it clears the set-ID bits.
		copyOwnership(file, target, original)
		if err := copyMode(file, original.Mode()); err != nil {
			return err
		}
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

// copyMode asks only for a real change, which file systems without modes refuse.
func copyMode(file *os.File, mode fs.FileMode) error {
	if info, err := file.Stat(); err == nil && info.Mode() == mode {
		return nil
	}
	return file.Chmod(mode)
}

func remove(file *os.File) {
	_ = file.Close() // Windows can't remove an open file
	_ = os.Remove(file.Name())
}

// holds compares contents, since a time stamp can miss an edit.
func holds(path string, want []byte) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	chunk := make([]byte, min(len(want)+1, 1<<20))
	for {
		n, err := file.Read(chunk)
		rest, same := bytes.CutPrefix(want, chunk[:n])
		switch {
		case !same:
			return false, nil
		case errors.Is(err, io.EOF):
			return len(rest) == 0, nil
		case err != nil:
			return false, err
		}
		want = rest
	}
}

func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "write", Path: path, Err: fmt.Errorf("not written: %w", cause(err))}
}

// cause leaves out the temporary file's name, which means nothing to the user.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
