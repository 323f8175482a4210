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
	kindFixAll     = protocol.CodeActionKind("source.fixAll.mazels")
	kindFormat     = protocol.CodeActionKind("source.format.mazels")
)

var actionKinds = []protocol.CodeActionKind{
	kindFix, kindInsertPath, kindRemovePath, kindSetStart, kindSetExit, kindToggleWall, kindFixAll, kindFormat,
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
	// plausible, if set, is a cheap forecast of whether edit will succeed.
	plausible func() bool
}

// A menu gathers the actions for one request.
type menu struct {
	server *server
	*view
	query   actionQuery
	actions []action
}

func (s *server) actionsFor(v *view, query actionQuery) ([]action, error) {
	m := &menu{server: s, view: v, query: query}
	if query.wants(kindFix) {
		if err := m.addFixes(); err != nil {
			return nil, err
		}
	}
	m.addPathActions()
	m.addPlaceActions()
	// A cursor that merely moves has no use for these.
	if !query.Automatic || len(query.Only) > 0 {
		m.addSourceActions()
	}
	return m.actions, nil
}

// change returns the action that makes a change to a maze.
func (m *menu) change(title string, kind protocol.CodeActionKind, in *maze.Maze, change maze.Change) action {
	return action{
		title: title, kind: kind, maze: in,
		edit: func(context.Context) (*protocol.WorkspaceEdit, error) {
			return m.server.editor(m.view)(m.Change(in, change))
		},
		plausible: func() bool { return m.canHold(in, change) },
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
	if in == nil {
		return
	}
	if a := m.analysisOf(in); m.query.wants(kindInsertPath) && a.Moves().OK() {
		path, _ := a.Solve()
		insert := m.change(insertPathTitle, kindInsertPath, in, maze.SetPath{Cells: path})
		insert.plausible = m.once(insertPathTitle, in, insert.plausible)
		m.add(insert)
	}
	if in.Path != nil {
		remove := m.change(removePathTitle, kindRemovePath, in, maze.SetPath{})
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
	if !ok {
		return
	}
	in, place := at.Maze, at.Place
	// A drawn wall lies between two cells, so it is not "here" for either.
	if in.Open.Has(place.Cell) && !isEndpoint(in, place.Cell) && (place.Side == maze.Whole || in.Notation != maze.Drawn) {
		m.add(m.change("Set start here", kindSetStart, in, maze.SetStart{Cell: place.Cell}))
		m.add(m.change("Set exit here", kindSetExit, in, maze.SetExit{Cell: place.Cell}))
	}
	if toggle, ok := toggled(in, place); ok && toggle.Open {
		m.add(m.change("Toggle this wall (open it)", kindToggleWall, in, toggle))
	} else if ok {
		m.add(m.change("Toggle this wall (close it)", kindToggleWall, in, toggle))
	}
}

func isEndpoint(m *maze.Maze, c maze.Cell) bool { return m.IsStart(c) || m.IsExit(c) }

// toggled returns the change that opens or closes the wall at p, or false if no wall belongs there.
func toggled(m *maze.Maze, p maze.Place) (maze.SetWalls, bool) {
	change := maze.SetWalls{Places: []maze.Place{p}, Open: m.IsWall(p)}
	if m.Thin() {
		return change, p.Side != maze.Whole && m.Contains(p.Cell)
	}
	return change, p.Side == maze.Whole && (change.Open || (m.Open.Has(p.Cell) && !isEndpoint(m, p.Cell)))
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
