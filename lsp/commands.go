package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/spell"
)

// commands returns the handlers of workspace/executeCommand, each of which is
// given the command's one argument.
func commands() map[string]handler {
	return map[string]handler{
		"mazels.insertPath": command((*server).insertPath),
		"mazels.removePath": command((*server).removePath),
		showPathCommand:     command((*server).showPath),
		applyActionCommand:  (*server).applyAction,

		// These serve an editor's own displays. docs/editors.md describes them.
		summaryCommand:      command((*server).summary),
		"mazels.image":      command((*server).image),
		"mazels.text":       command((*server).text),
		"mazels.locate":     command((*server).locate),
		"mazels.newMaze":    command((*server).newMaze),
		"mazels.paint":      command((*server).paint),
		"mazels.pin":        command((*server).pin),
		"mazels.toggleWall": command((*server).toggleWall),
	}
}

func (s *server) executeCommand(raw []byte) (job, error) {
	params, err := decode[protocol.ExecuteCommandParams](raw)
	if err != nil {
		return nil, err
	}
	handle, known := commands()[params.Command]
	if !known {
		return nil, invalidParams("no command %q", params.Command)
	}
	if len(params.Arguments) != 1 {
		return nil, invalidParams("%s takes one argument, not %d", params.Command, len(params.Arguments))
	}
	return handle(s, params.Arguments[0])
}

// A pointer is how a command's argument names a maze: by its number, or else by
// a position in or near it.
type pointer struct {
	URI      documentURI        `json:"uri"`
	Position *protocol.Position `json:"position,omitzero"`
	Maze     int                `json:"maze,omitzero"`
}

// A target is what a pointer points at.
type target struct {
	view *view      // nil if the document is not open
	maze *maze.Maze // the nearest; nil if the document has none
	// doubt says why maze is nil or only a guess. To show a guess does no harm,
	// but nothing may be changed on one.
	doubt error
}

// command makes a handler of a function. The argument is read both as a
// [pointer] and as an A, which holds what else the command needs.
func command[A, R any](run func(*server, context.Context, target, *A) (R, error)) handler {
	return func(s *server, raw []byte) (job, error) {
		at, pointerErr := decode[pointer](raw)
		argument, err := decode[A](raw)
		if err != nil || pointerErr != nil {
			return nil, cmp.Or(pointerErr, err)
		}
		snap := s.documents.current(at.URI)
		return func(ctx context.Context) (result, error) { return run(s, ctx, at.resolve(snap), argument) }, nil
	}
}

func (p *pointer) resolve(snap *snapshot) target {
	if snap == nil {
		return target{doubt: fmt.Errorf("the document %q is not open", p.URI)}
	}
	v := snap.view()
	count := len(v.Mazes)
	switch {
	case count == 0:
		return target{view: v, doubt: errors.New("there is no maze in this file")}
	case v.unsure != nil:
		return target{v, v.Mazes[0], v.unsure}
	case p.Maze < 0 || p.Maze > count:
		return target{v, v.Mazes[count-1], fmt.Errorf("there is no maze %d: the file has %s", p.Maze, spell.Count(count, "maze"))}
	case p.Maze > 0 || count == 1:
		return target{v, v.Mazes[max(p.Maze-1, 0)], nil}
	}
	t := target{v, v.Mazes[0], fmt.Errorf("the file has %d mazes: put the cursor in one", count)}
	if p.Position == nil {
		return t
	}
	offset := v.offset(*p.Position)
	if m := v.mazeAt(offset); m != nil {
		return target{v, m, nil}
	}
	for _, m := range v.Mazes {
		if m.Span.Start <= offset {
			t.maze = m
		}
	}
	return t
}

// editable fails unless both the maze and its reading are certain.
func (t target) editable() error {
	if t.doubt == nil && inDoubt(t.maze) {
		return errors.New("pin the reading first: " + doubtAbout(t.maze))
	}
	return t.doubt
}

// noResult is sent as null.
type noResult *struct{}

func (s *server) insertPath(ctx context.Context, t target, _ *struct{}) (noResult, error) {
	if err := t.editable(); err != nil {
		return nil, err
	}
	path, err := t.view.analysisOf(t.maze).Solve()
	if err != nil {
		return nil, err
	}
	return nil, s.applyChange(ctx, t.view, t.maze, insertPathTitle, maze.SetPath{Cells: path})
}

func (s *server) removePath(ctx context.Context, t target, _ *struct{}) (noResult, error) {
	if err := t.editable(); err != nil {
		return nil, err
	}
	if t.maze.Path == nil {
		return nil, errors.New("this maze has no path to remove")
	}
	return nil, s.applyChange(ctx, t.view, t.maze, removePathTitle, maze.SetPath{})
}

const showPathCommand = "mazels.showPath"

// showPath brings an inserted path into view, which may lie far below the cursor.
func (s *server) showPath(ctx context.Context, t target, _ *struct{}) (noResult, error) {
	if t.doubt != nil || t.maze.Path == nil || !t.maze.Path.Inserted || !s.can.showDocument {
		return nil, t.doubt
	}
	top := t.view.position(t.maze.Path.Block.Start)
	_, err := s.client.ShowDocument(ctx, &protocol.ShowDocumentParams{
		URI: t.view.uri, TakeFocus: new(true), Selection: &protocol.Range{Start: top, End: top},
	})
	return nil, err
}
