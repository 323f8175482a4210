package lsp

import (
	"context"
	"slices"
	"sync"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/check"
)

const (
	insertPathTitle = "Insert shortest path"
	removePathTitle = "Remove path"

	kindFix        = protocol.CodeActionKindQuickFix
	kindInsertPath = protocol.CodeActionKind("refactor.rewrite.mazels.insertPath")
	kindRemovePath = protocol.CodeActionKind("refactor.rewrite.mazels.removePath")
	kindSetStart   = protocol.CodeActionKind("refactor.rewrite.mazels.setStart")
	kindSetExit    = protocol.CodeActionKind("refactor.rewrite.mazels.setExit")
	kindToggleWall = protocol.CodeActionKind("refactor.rewrite.mazels.toggleWall")
	kindInsertLine = protocol.CodeActionKind("refactor.rewrite.mazels.insertLine")
	kindDeleteLine = protocol.CodeActionKind("refactor.rewrite.mazels.deleteLine")
	kindPaint      = protocol.CodeActionKind("refactor.rewrite.mazels.paint")
	kindFixAll     = protocol.CodeActionKind("source.fixAll.mazels")
	kindFormat     = protocol.CodeActionKind("source.format.mazels")
)

var actionKinds = []protocol.CodeActionKind{
	kindFix, kindInsertPath, kindRemovePath, kindSetStart, kindSetExit, kindToggleWall,
	kindInsertLine, kindDeleteLine, kindPaint, kindFixAll, kindFormat,
}

// An action is a code action whose edit has not been made yet.
type action struct {
	title     string
	kind      protocol.CodeActionKind
	maze      *maze.Maze     // nil if it concerns the file
	finding   *check.Finding // that it answers, if any
	preferred bool

	// edit makes the edit and reads it back.
	edit func(context.Context) (*protocol.WorkspaceEdit, error)
	// run stands in for edit in an action that the server carries out itself.
	run func(context.Context) error
	// then, if set, is for the client to run after the edit.
	then protocol.Command
	// plausible, if set, is a cheap forecast of whether edit will succeed.
	plausible func() bool
}

// A menu gathers the actions for one request.
type menu struct {
	server *server
	*view
	query    actionQuery
	actions  []action
	pinnable bool // a fix among the actions pins a reading
}

func (s *server) actionsFor(v *view, query actionQuery) ([]action, error) {
	m := &menu{server: s, view: v, query: query}
	if v.awaitsMaze() {
		m.addNewMazes()
	}
	if !v.usable() {
		return m.actions, nil
	}
	if query.wants(kindFix) {
		if err := m.addFixes(); err != nil {
			return nil, err
		}
	}
	m.addPathActions()
	m.addPlaceActions()
	// No cheap forecast tells whether these can be made.
	if !query.Automatic || !m.isLarge(m.selectedMaze()) {
		m.addPaintActions()
		m.addLineActions()
	}
	// A cursor that merely moves has no use for these.
	if !query.Automatic || len(query.Only) > 0 {
		m.addSourceActions()
	}
	return m.actions, nil
}

// change returns the action that makes a change to a maze.
func (s *server) change(v *view, title string, kind protocol.CodeActionKind, in *maze.Maze, change maze.Change) action {
	return action{
		title: title, kind: kind, maze: in,
		edit:      func(context.Context) (*protocol.WorkspaceEdit, error) { return s.editor(v)(v.Change(in, change)) },
		plausible: func() bool { return v.canHold(in, change) },
	}
}

func (v *view) canHold(m *maze.Maze, change maze.Change) bool {
	edits, err := m.Source.Edits(change)
	return err == nil && v.changedBy(edits)
}

func (m *menu) add(a action) {
	if m.query.wants(a.kind) {
		m.actions = append(m.actions, a)
	}
}

// selectedMaze returns the maze under the cursor, or the first in the selection.
func (m *menu) selectedMaze() *maze.Maze {
	selected := m.span(m.query.Range)
	if found := m.mazeAt(selected.Start); found != nil {
		return found
	}
	if i := slices.IndexFunc(m.Mazes, func(found *maze.Maze) bool { return found.Span.Touches(selected) }); i >= 0 {
		return m.Mazes[i]
	}
	return nil
}

func (m *menu) addPathActions() {
	in := m.selectedMaze()
	if in == nil || inDoubt(in) {
		return
	}
	if a := m.analysisOf(in); m.query.wants(kindInsertPath) && a.Moves().OK() {
		path, _ := a.Solve()
		insert := m.server.change(m.view, insertPathTitle, kindInsertPath, in, maze.SetPath{Cells: path})
		insert.plausible = m.once(insertPathTitle, in, insert.plausible)
		if in.Notation != maze.Drawn && m.server.can.showDocument {
			shown := encode(pointer{URI: documentURI(m.uri), Maze: in.Number})
			insert.then = protocol.Command{Title: "Show the path", Command: showPathCommand, Arguments: []protocol.LSPAny{shown}}
		}
		m.add(insert)
	}
	if in.Path != nil {
		remove := m.server.change(m.view, removePathTitle, kindRemovePath, in, maze.SetPath{})
		remove.plausible = m.once(removePathTitle, in, remove.plausible)
		m.add(remove)
	}
}

// once keeps a forecast that does not depend on the cursor for as long as the view.
func (v *view) once(title string, m *maze.Maze, forecast func() bool) func() bool {
	type key struct {
		title string
		maze  *maze.Maze
	}
	return func() bool {
		kept, _ := v.forecasts.LoadOrStore(key{title, m}, sync.OnceValue(forecast))
		return kept.(func() bool)()
	}
}

func (m *menu) addPlaceActions() {
	at, ok := m.placeAt(m.query.Range.Start)
	if !ok || inDoubt(at.Maze) {
		return
	}
	in, place := at.Maze, at.Place
	// A drawn wall lies between two cells, so it is not "here" for either.
	if in.Open.Has(place.Cell) && !isEndpoint(in, place.Cell) && (place.Side == maze.Whole || in.Notation != maze.Drawn) {
		m.add(m.server.change(m.view, "Set start here", kindSetStart, in, maze.SetStart{Cell: place.Cell}))
		m.add(m.server.change(m.view, "Set exit here", kindSetExit, in, maze.SetExit{Cell: place.Cell}))
	}
	change, err := toggled(in, place)
	if err != nil {
		return
	}
	toggle := m.server.change(m.view, "Toggle this wall (close it)", kindToggleWall, in, change)
	if change.Open {
		toggle.title = "Toggle this wall (open it)"
	}
	toggle.edit = func(context.Context) (*protocol.WorkspaceEdit, error) {
		return m.server.editor(m.view)(m.toggle(in, change))
	}
	m.add(toggle)
}

func (m *menu) addSourceActions() {
	add := func(title string, kind protocol.CodeActionKind, edits func(context.Context) ([]maze.Edit, error)) {
		m.add(action{
			title: title, kind: kind,
			edit: func(ctx context.Context) (*protocol.WorkspaceEdit, error) {
				return m.server.editor(m.view)(m.checked(edits(ctx)))
			},
			plausible: m.once(title, nil, func() bool {
				found, err := edits(m.fresh)
				return err == nil && len(found) > 0
			}),
		})
	}
	add("Fix all safe maze findings", kindFixAll, m.SafeFixes)
	add("Format mazes", kindFormat, func(context.Context) ([]maze.Edit, error) { return m.Format() })
}
