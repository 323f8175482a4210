package lsp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/format/maze"
)

// workspaceEdit returns the edits of one document. Where the client allows it
// they carry the version, so that it refuses them when stale.
func (s *server) workspaceEdit(snap *snapshot, edits []maze.Edit) (*protocol.WorkspaceEdit, error) {
	converted, err := s.textEdits(snap, edits)
	if err != nil {
		return nil, err
	}
	if !s.can.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{snap.uri: converted}}, nil
	}
	change := &protocol.TextDocumentEdit{}
	change.TextDocument.URI, change.TextDocument.Version = snap.uri, &snap.version
	for i := range converted {
		change.Edits = append(change.Edits, &converted[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{change}}, nil
}

var errNoChange = errors.New("there is nothing to change")

func (v *view) changedBy(edits []maze.Edit) bool {
	return slices.ContainsFunc(edits, func(e maze.Edit) bool { return string(v.Text[e.Start:e.End]) != e.Text })
}

// editor returns a function that takes the outcome of one of the view's checked edits.
func (s *server) editor(v *view) func([]maze.Edit, error) (*protocol.WorkspaceEdit, error) {
	return func(edits []maze.Edit, err error) (*protocol.WorkspaceEdit, error) {
		if err != nil {
			return nil, err
		}
		if !v.changedBy(edits) {
			return nil, errNoChange
		}
		return s.workspaceEdit(v.snapshot, edits)
	}
}

// applyChange has the client make a change to a maze, as one edit that can be undone.
func (s *server) applyChange(ctx context.Context, v *view, m *maze.Maze, label string, change maze.Change) error {
	err := s.perform(ctx, v, s.change(v, label, "", m, change))
	if errors.Is(err, errNoChange) {
		return nil
	}
	return err
}

func (s *server) applyEdit(ctx context.Context, snap *snapshot, label string, edit *protocol.WorkspaceEdit) error {
	if !s.can.applyEdit {
		return errors.New("the editor does not support workspace/applyEdit")
	}
	if now := s.documents.current(documentURI(snap.uri)); now == nil || now.version != snap.version {
		return errors.New("the document has changed meanwhile")
	}
	outcome, err := s.client.ApplyEdit(ctx, &protocol.ApplyWorkspaceEditParams{Label: &label, Edit: *edit})
	switch {
	case err != nil:
		return fmt.Errorf("the editor did not apply the edit: %w", err)
	case valueOf(outcome).FailureReason != nil && !outcome.Applied:
		return errors.New("the editor did not apply the edit: " + *outcome.FailureReason)
	case !valueOf(outcome).Applied:
		return errors.New("the editor did not apply the edit")
	}
	return nil
}
