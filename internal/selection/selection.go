// Package selection decides which files a path stands for, for the command
// line and the server alike.
package selection

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"mazels/internal/config"
)

// A Selector selects files. It may be used from several goroutines.
type Selector struct {
	Configs *config.Cache
	// Entering, if set, is called with each directory's absolute path before it
	// is listed, so that a watcher misses no file.
	Entering func(dir string)
	// Exclude, if set, leaves out more than each file's own configuration does.
	Exclude *config.Config
	// AnyExtension makes a directory stand for all its files that are not hidden or ignored.
	AnyExtension bool
}

// A File is a file to read, or a buffer that stands in for one.
type File struct {
	Path     string // as the user would write it
	Abs      string
	Config   *config.Config // never nil
	Excluded bool           // only [Selector.Named] returns such files
	Named    bool           // by the user, and not found in a directory
	Regular  bool           // it was a regular file when it was selected
}

// A Tally counts what was passed over.
type Tally struct {
	Ignored    int            // files and folders that .gitignore or exclude names
	Irregular  int            // symbolic links, FIFOs, sockets and devices
	Extensions map[string]int // files with an extension that is not read; "" for none
	// Each, if set, is told of each such path, and of hidden ones.
	Each func(path, why string)
}

func (t *Tally) tell(path, why string) {
	if t.Each != nil {
		t.Each(path, why)
	}
}

// Named returns a file that the user has named or opened, and that need not
// exist. An empty path is a buffer without a name, which no mazefmt.toml is above.
// On an error the file is still usable, with a configuration that sets nothing.
func (s Selector) Named(path string) (File, error) { return s.name(path, os.Getwd) }

func (s Selector) name(path string, workingDir func() (string, error)) (File, error) {
	file := File{Path: path, Config: &config.Config{}, Named: true}
	var err error
	if path == "" {
		file.Config, err = s.Configs.ForUnnamed()
		return file, err
	}
	if file.Abs, err = absolute(path, workingDir); err != nil {
		return file, err
	}
	file.Config, err = s.Configs.For(filepath.Dir(file.Abs))
	file.Excluded = s.excludes(file.Config, file.Abs)
	return file, err
}

func (s Selector) excludes(own *config.Config, abs string) bool {
	return own.Excludes(abs) || (s.Exclude != nil && s.Exclude.Excludes(abs))
}

// Files yields the files that paths stand for, each once: a named file unless it
// is excluded, and the selected files of a directory in the order of their
// names. It goes on after an error, and ends early if ctx is cancelled. A faulty
// configuration is yielded once, in place of its files. passed may be nil.
func (s Selector) Files(ctx context.Context, paths []string, passed *Tally) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		w := s.newWalk(ctx, yield, passed)
		if len(paths) > 1 {
			w.seen = map[string]bool{}
		}
		for _, path := range paths {
			if ctx.Err() != nil || !w.named(path) {
				return
			}
		}
	}
}

// Below yields those files of the directory root that are at or below path.
// All paths are absolute.
func (s Selector) Below(ctx context.Context, root, path string) iter.Seq2[File, error] {
	if filepath.Clean(root) == filepath.Clean(path) {
		return s.Files(ctx, []string{root}, nil)
	}
	return func(yield func(File, error) bool) {
		parent, _, ok := s.parentOf(root, path)
		if info, err := os.Lstat(path); ok && err == nil && parent.err == nil {
			s.newWalk(ctx, yield, nil).entry(&parent, parent.abs, fs.FileInfoToDirEntry(info))
		}
	}
}

// Selects reports whether a walk of the directory root would yield the file at
// path, or would if it existed.
func (s Selector) Selects(root, path string) bool {
	parent, name, ok := s.parentOf(root, path)
	if info, err := os.Lstat(path); !ok || (err == nil && !info.Mode().IsRegular()) {
		return false
	}
	return parent.err == nil && s.reads(&parent, name) && s.whyIgnored(&parent, name, false) == ""
}

// Steers reports whether a change to the file at path can change which other
// files are selected, or how they are read.
func Steers(path string) bool {
	name := filepath.Base(path)
	return name == config.FileName || name == ignoreFile
}

// parentOf descends from root to the folder that holds path. It returns false
// if a walk would not get there.
func (s Selector) parentOf(root, path string) (parent folder, name string, ok bool) {
	root, rootErr := absolute(root, os.Getwd)
	path, pathErr := absolute(path, os.Getwd)
	relative, below := strings.CutPrefix(path, withSeparator(root))
	if errors.Join(rootErr, pathErr) != nil || !below {
		return folder{}, "", false
	}
	parent = s.top(root)
	names := strings.Split(relative, string(filepath.Separator))
	for _, name := range names[:len(names)-1] {
		info, err := os.Lstat(parent.abs + name)
		if parent.err != nil || isHidden(name) || s.whyIgnored(&parent, name, true) != "" || (err == nil && info.Mode().Type() != fs.ModeDir) {
			return folder{}, "", false
		}
		parent = s.child(parent, name)
	}
	return parent, names[len(names)-1], true
}

// absolute is [filepath.Abs], except that ".." leads where the system takes it
// when the working directory was entered through a link.
func absolute(path string, workingDir func() (string, error)) (string, error) {
	if path == "" || os.IsPathSeparator(path[0]) || filepath.VolumeName(path) != "" {
		return filepath.Abs(path)
	}
	dir, err := workingDir()
	if err == nil && strings.HasPrefix(filepath.Clean(path), "..") {
		dir, err = filepath.EvalSymlinks(dir)
	}
	return filepath.Join(dir, path), err
}

func withSeparator(dir string) string {
	if dir == "" || os.IsPathSeparator(dir[len(dir)-1]) {
		return dir
	}
	return dir + string(filepath.Separator)
}
