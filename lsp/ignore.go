package lsp

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
)

// ignore returns the action, if there is one, that turns a finding's rule off:
// by a directive or, where the file has no room for one, in the configuration.
func (m *menu) ignore(f *check.Finding) []action {
	change := maze.IgnoreRule{Name: f.Rule}
	a := m.change(fmt.Sprintf("Ignore this rule (%s) in this maze", f.Rule), kindFix, f.Maze, change)
	a.finding = f
	if _, err := f.Maze.Source.Edits(change); !errors.Is(err, maze.ErrNoComments) {
		return []action{a}
	}
	edit, err := m.server.ignoreInConfig(m.view, f.Rule)
	if err != nil {
		return nil
	}
	return []action{{
		title: fmt.Sprintf("Ignore this rule (%s) for this file in %s (save it to apply)", f.Rule, config.FileName), kind: kindFix, finding: f,
		edit: func(context.Context) (*protocol.WorkspaceEdit, error) { return edit, nil },
	}}
}

func (s *server) ignoreInConfig(v *view, rule string) (*protocol.WorkspaceEdit, error) {
	if v.path == "" {
		return nil, errors.New("only a saved file has a configuration")
	}
	path, exists := v.Source.Config.Path, v.Source.Config.Path != ""
	if !exists {
		path = filepath.Join(s.workspace.homeOf(v.path), config.FileName)
	}
	u, positions := uri.File(path), newMapper(nil)
	var version *int32
	open := s.documents.current(documentURI(u))
	switch {
	case open != nil && open.state == inStep:
		u, version, positions = open.uri, &open.version, open.positions()
	case exists && open == nil:
		text, err := config.Text(path)
		if err != nil {
			return nil, err
		}
		positions = newMapper(text)
	case open != nil || !s.can.createFiles:
		return nil, errors.New("the editor can't write " + path)
	}
	change, err := config.IgnoreEdit(path, positions.text[positions.origin:], v.path, rule)
	if err != nil {
		return nil, err
	}
	edit := s.workspaceEdit(u, version, s.textEdits(positions, []maze.Edit{change}))
	if !exists && open == nil {
		create := &protocol.CreateFile{Kind: "create", URI: u, Options: &protocol.CreateFileOptions{IgnoreIfExists: new(true)}}
		edit.DocumentChanges = slices.Insert(edit.DocumentChanges, 0, protocol.DocumentChange(create))
	}
	return edit, nil
}
