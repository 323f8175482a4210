package lsp

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/report"
)

// drawing returns the action that makes one of the view's checked edits to a maze.
func (s *server) drawing(v *view, title string, kind protocol.CodeActionKind, in *maze.Maze, edits func() ([]maze.Edit, error)) action {
	return action{
		title: title, kind: kind, maze: in,
		edit: func(context.Context) (*protocol.WorkspaceEdit, error) { return s.editor(v)(edits()) },
	}
}

// addLineActions offers to insert and delete the row and the column under the cursor.
func (m *menu) addLineActions() {
	at, ok := m.placeAt(m.query.Range.Start)
	if !ok || inDoubt(at.Maze) || at.Maze.EndsInDoubt() || !at.Maze.Complete() {
		return
	}
	in, c := at.Maze, at.Place.Cell
	add := func(title string, kind protocol.CodeActionKind, edits func() ([]maze.Edit, error)) {
		m.add(m.server.drawing(m.view, title, kind, in, edits))
	}
	insert := func(title string, side maze.Side) {
		add(title, kindInsertLine, func() ([]maze.Edit, error) { return m.Insert(in, maze.Place{Cell: c, Side: side}) })
	}
	insert("Insert row above", maze.Up)
	insert("Insert row below", maze.Down)
	insert("Insert column left", maze.Left)
	insert("Insert column right", maze.Right)
	add("Delete row", kindDeleteLine, func() ([]maze.Edit, error) { return m.DeleteRow(in, c.Row) })
	add("Delete column", kindDeleteLine, func() ([]maze.Edit, error) { return m.DeleteColumn(in, c.Col) })
}

// addPaintActions offers the palette for a selection.
func (m *menu) addPaintActions() {
	in := m.selectedMaze()
	if in == nil || !m.query.wants(kindPaint) {
		return
	}
	places := m.placesIn(in, m.query.Range)
	if places == nil {
		return
	}
	for _, tile := range paletteOf(in) {
		m.add(m.server.drawing(m.view, "Paint with "+tile.Label, kindPaint, in,
			func() ([]maze.Edit, error) { return m.Paint(in, tile.Tile, places) }))
	}
}

// placesIn returns the places of a maze whose text is selected. Where texts nest,
// as a side does in its entry, the outer one counts if its key is selected.
func (v *view) placesIn(m *maze.Maze, ranges ...protocol.Range) (places []maze.Place) {
	for _, r := range ranges {
		selected := v.span(r)
		if selected.Empty() {
			continue
		}
		for place, span := range m.Source.Places(selected) {
			if own, ok := m.Source.Span(place); ok && span.Start <= own.Start && own.End <= span.End {
				span = own
			}
			if span.Start < selected.End && selected.Start < span.End && m.Contains(place.Cell) {
				places = append(places, place)
			}
		}
	}
	return places
}

// A paletteEntry is a tile as a client offers it.
type paletteEntry struct {
	Tile  string `json:"tile"` // for mazels.paint
	Label string `json:"label"`
}

func paletteOf(m *maze.Maze) (entries []paletteEntry) {
	if inDoubt(m) {
		return nil
	}
	for _, tile := range format.Palette(m) {
		entry := paletteEntry{tile.Name, tile.Name}
		if tile.Text != "" {
			entry = paletteEntry{tile.Text, report.Escape(fmt.Sprintf("%s %s", tile.Name, tile.Text))}
		}
		entries = append(entries, entry)
	}
	return entries
}
