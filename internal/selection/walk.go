package selection

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"mazels/internal/config"
)

// A walk is one run of [Selector.Files]. Its methods return false to end it.
type walk struct {
	Selector
	ctx    context.Context
	yield  func(File, error) bool
	passed *Tally
	seen   map[string]bool // nil for a single path, which can't repeat a file
	faulty map[*config.Config]bool
	// workingDir asks only once, since each time costs more than reading a small file.
	workingDir func() (string, error)
}

func (s Selector) newWalk(ctx context.Context, yield func(File, error) bool, passed *Tally) *walk {
	return &walk{
		Selector: s, ctx: ctx, yield: yield, passed: cmp.Or(passed, &Tally{}),
		faulty: map[*config.Config]bool{}, workingDir: sync.OnceValues(os.Getwd),
	}
}

func (w *walk) named(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return w.yield(File{Path: path}, err)
	}
	file, err := w.name(path, w.workingDir)
	file.Regular = info.Mode().IsRegular()
	switch {
	case file.Excluded:
		w.passed.Ignored++
		w.passed.tell(path, WhyExcluded)
		return true
	case info.IsDir() && file.Abs != "":
		// It may have a configuration of its own, so a fault in the one above can wait.
		return w.folder(w.top(file.Abs), shown(path))
	case err != nil:
		return w.fault(file, err)
	}
	return w.found(file)
}

// shown returns what precedes the names of a directory's files in messages.
func shown(dir string) string {
	if filepath.Clean(dir) == "." {
		return ""
	}
	return withSeparator(dir)
}

// folder recurses as deep as paths go, which the system limits.
func (w *walk) folder(f folder, prefix string) bool {
	if w.Entering != nil {
		w.Entering(filepath.Clean(f.abs))
	}
	if f.err != nil {
		return w.fault(File{Path: prefix, Abs: f.abs, Config: f.config}, f.err)
	}
	entries, err := os.ReadDir(prefix + ".")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		pathErr.Path = filepath.Clean(pathErr.Path)
	}
	// What was deleted since its parent was listed is simply no longer there.
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !w.yield(File{Path: prefix, Abs: f.abs, Config: f.config}, err) {
		return false
	}
	for _, entry := range entries {
		if w.ctx.Err() != nil || !w.entry(&f, prefix, entry) {
			return false
		}
	}
	return true
}

func (w *walk) entry(f *folder, prefix string, entry fs.DirEntry) bool {
	name := entry.Name()
	switch whyIgnored := w.whyIgnored(f, name, entry.IsDir()); {
	case Steers(name), name == ".git":
	case entry.IsDir() && isHidden(name):
		w.passed.tell(prefix+name, "it is a hidden folder")
	case whyIgnored != "":
		w.passed.Ignored++
		w.passed.tell(prefix+name, whyIgnored)
	case entry.IsDir():
		return w.folder(w.child(*f, name), withSeparator(prefix+name))
	case !entry.Type().IsRegular():
		w.passed.Irregular++
		w.passed.tell(prefix+name, "it is a link or a special file")
	case w.reads(f, name):
		return w.found(File{Path: prefix + name, Abs: f.abs + name, Config: f.config, Regular: true})
	case isHidden(name):
		w.passed.tell(prefix+name, "it is hidden")
	default:
		w.passed.tell(prefix+name, "its extension is not read; name it on the command line or in an override")
		if w.passed.Extensions == nil {
			w.passed.Extensions = map[string]int{}
		}
		w.passed.Extensions[extensionOf(name)]++
	}
	return true
}

func (w *walk) found(file File) bool {
	if w.seen != nil {
		if w.seen[file.Abs] {
			return true
		}
		w.seen[file.Abs] = true
	}
	return w.yield(file, nil)
}

func (w *walk) fault(file File, err error) bool {
	if w.faulty[file.Config] {
		return true
	}
	w.faulty[file.Config] = true
	return w.yield(file, err)
}
