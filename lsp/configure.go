package lsp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"go.lsp.dev/uri"

	"mazels/format/maze"
	"mazels/internal/config"
	"mazels/internal/safewrite"
	"mazels/internal/watch"
)

// setting returns the action, if there is one, for a [maze.IgnoreRule] or a
// [maze.Pin]. It writes a directive or, where the file has no room for one, an
// override in the configuration.
func (s *server) setting(v *view, in *maze.Maze, title string, change maze.Change) (action, error) {
	if _, err := in.Source.Edits(change); !errors.Is(err, maze.ErrNoComments) {
		return s.change(v, title+" in this maze", kindFix, in, change), nil
	}
	if v.path == "" {
		return action{}, errors.New("this maze has no room for a directive, and only a saved file has a " + config.FileName)
	}
	path := v.Source.Config.Path
	if path == "" {
		path = filepath.Join(s.workspace.homeOf(v.path), config.FileName)
	}
	o := override{path, v.path, change}
	saved, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return action{}, err
	}
	a := action{title: fmt.Sprintf("%s for this file in %s", title, config.FileName), kind: kindFix}

	// To write the file beneath unsaved changes would make the user choose between the two.
	if open := s.documents.current(documentURI(uri.File(path))); open != nil && !sameLines(open.text, saved) {
		edit, err := o.edit(open.text)
		if err != nil {
			return action{}, err
		}
		typed, err := s.workspaceEdit(open, []maze.Edit{edit})
		if err != nil || !s.can.applyEdit {
			return action{}, fmt.Errorf("save %s first", path)
		}
		a.title += " (save it to apply)"
		a.run = func(ctx context.Context) error { return s.applyEdit(ctx, open, title, typed) }
		return a, nil
	}

	edit, err := o.edit(saved)
	a.run = func(context.Context) error { return s.saveConfig(path, saved, edit) }
	return a, err
}

// sameLines overlooks what an editor changes in loading a file.
func sameLines(a, b []byte) bool {
	plain := func(text []byte) []byte {
		return bytes.TrimSuffix(bytes.ReplaceAll(withoutMark(text), []byte("\r\n"), []byte("\n")), []byte("\n"))
	}
	return bytes.Equal(plain(a), plain(b))
}

func withoutMark(text []byte) []byte { return bytes.TrimPrefix(text, []byte(bom)) }

// saveConfig edits a configuration on disk, where it counts at once. An editor
// would leave the edit in an unsaved buffer. old is nil for a new file.
func (s *server) saveConfig(path string, old []byte, edit maze.Edit) error {
	mark := len(old) - len(withoutMark(old))
	edit.Start, edit.End = edit.Start+mark, edit.End+mark
	text, err := maze.Apply(old, []maze.Edit{edit})
	if err != nil {
		return err
	}
	var writer safewrite.Writer
	if old == nil {
		err = writer.Create(path, text)
	} else {
		err = writer.Replace(path, old, text)
	}
	s.workspace.changed(watch.Batch{Paths: []string{path}})
	return err
}

// An override is a change to the settings of one file, made in a configuration.
type override struct {
	config, file string // paths
	change       maze.Change
}

// edit returns the edit of the configuration's text, unless that has the override.
func (o override) edit(text []byte) (edit maze.Edit, err error) {
	text = withoutMark(text)
	before, err := config.Parse(o.config, text)
	if err != nil {
		return edit, err
	}
	already := fmt.Errorf("%s says so already", o.config)
	switch change := o.change.(type) {
	case maze.IgnoreRule:
		if before.Ignores(o.file, change.Name) {
			return edit, already
		}
		return config.IgnoreEdit(o.config, text, o.file, change.Name)
	case maze.Pin:
		edit, err = config.PinEdit(o.config, text, o.file, change.Settings)
		if err == nil && bytes.Contains(text, []byte(strings.TrimSpace(edit.Text))) {
			return edit, already
		}
		return edit, err
	}
	return edit, errors.New("a configuration can't hold this change")
}
