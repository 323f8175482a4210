package main

import (
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"mazels/internal/selection"
	"mazels/internal/watch"
)

const clearScreen = "\x1b[H\x1b[2J"

// keepLinting lints until a signal comes or standard output is closed.
func (o *linter) keepLinting(ctx context.Context) error {
	watcher := watch.New()
	defer watcher.Close()
	files := o.watchInputs(ctx, watcher)
	for ctx.Err() == nil {
		if takesEscapes(o.stdout) {
			o.print([]byte(clearScreen))
		}
		o.lint(ctx)
		o.note(time.Now().Format(time.TimeOnly) + " watching for changes; press Ctrl-C to stop")
		for changed := false; !changed; {
			batch, err := watcher.Next(ctx)
			if ctx.Err() != nil {
				return nil
			} else if err != nil {
				return err
			}
			before := files
			files = o.watchInputs(ctx, watcher)
			changed = !maps.Equal(before, files) || o.concerns(batch, files)
		}
	}
	return nil
}

// watchInputs watches every folder in which a change can matter. It returns the
// absolute paths of the files that are read.
func (o *linter) watchInputs(ctx context.Context, watcher *watch.Watcher) map[string]bool {
	o.selector.Configs.Reset()
	selector, files := o.selector, map[string]bool{}
	selector.Entering = watcher.Add
	for _, path := range o.paths {
		source, _ := selector.Named(path)
		if source.Abs == "" {
			continue
		}
		for _, dir := range foldersAbove(source) {
			watcher.Add(dir)
		}
		if path := source.Config.Path; path != "" { // --config may name any file, anywhere
			watcher.Add(filepath.Dir(path))
			files[path] = true
		}
		if target, err := filepath.EvalSymlinks(source.Abs); err == nil && target != source.Abs {
			watcher.Add(filepath.Dir(target))
			files[target] = true
		}
	}
	for source, err := range selector.Files(ctx, o.paths, nil) {
		if err == nil {
			files[source.Abs] = true
		}
	}
	return files
}

// foldersAbove returns the folder that holds a named path, and those that may
// hold or gain its mazefmt.toml or a .gitignore. It stops at the configuration
// or the working directory, since folders such as /tmp are never quiet.
func foldersAbove(source selection.File) []string {
	here, _ := os.Getwd()
	above, needed := slices.Collect(watch.Upward(filepath.Dir(source.Abs))), 1
	for i, dir := range above {
		if dir == here || dir == filepath.Dir(source.Config.Path) {
			needed = i + 1
		}
	}
	return above[:needed]
}

func (o *linter) concerns(batch watch.Batch, files map[string]bool) bool {
	// A report that is redirected into a watched folder must not set off the next.
	changed := map[string]bool{}
	for _, path := range batch.Paths {
		changed[path] = !isFile(o.stdout, path) && !isFile(o.stderr, path)
	}
	for file := range files {
		if watch.Covered(file, changed) {
			return true
		}
	}
	return batch.Overflow || slices.ContainsFunc(batch.Paths, selection.Steers)
}

func isFile(stream io.Writer, path string) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	open, openErr := file.Stat()
	named, namedErr := os.Stat(path)
	return openErr == nil && namedErr == nil && os.SameFile(open, named)
}
