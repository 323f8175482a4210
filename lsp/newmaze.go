package lsp

import (
	"bytes"
	"context"
	"path/filepath"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/lsp/internal/starter"
)

// newMazeChoices tell a client what it can ask of mazels.newMaze.
type newMazeChoices struct {
	Templates []starter.Template `json:"templates"`
	Formats   []starter.Format   `json:"formats"`
}

func (*server) newMaze(ctx context.Context, _ target, asked *starter.Request) (*starter.File, error) {
	return starter.Make(ctx, *asked)
}

// awaitsMaze reports whether the file is empty, and should hold a maze.
func (v *view) awaitsMaze() bool {
	return v.relevant() && v.unsure == nil && len(bytes.TrimSpace(v.Text)) == 0
}

// addNewMazes offers each template for an empty file.
func (m *menu) addNewMazes() {
	for _, t := range starter.Templates {
		m.add(action{title: "New maze: " + t.Title, kind: kindFix, edit: func(ctx context.Context) (*protocol.WorkspaceEdit, error) {
			made, err := starter.Make(ctx, starter.Request{Template: t.Name, Extension: filepath.Ext(m.Source.Abs)})
			if err != nil {
				return nil, err
			}
			// The file's settings may ask for other walls or another format.
			if back := m.reread([]byte(made.Text)); len(back.Mazes) != 1 || len(back.Mazes[0].Problems.Listed) > 0 {
				return nil, errNoChange
			}
			return m.server.workspaceEdit(m.snapshot, []maze.Edit{{Span: maze.Span{End: len(m.Text)}, Text: made.Text}})
		}})
	}
}
