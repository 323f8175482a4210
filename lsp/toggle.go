package lsp

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazels/format/maze"
)

// toggled returns the change that opens or closes the wall at p, or why no wall belongs there.
func toggled(m *maze.Maze, p maze.Place) (maze.SetWalls, error) {
	change := maze.SetWalls{Places: []maze.Place{p}, Open: m.IsWall(p)}
	switch {
	case !m.Contains(p.Cell) || m.Thin() == (p.Side == maze.Whole):
		return change, errors.New("no wall belongs there")
	case m.Thin() || change.Open:
		return change, nil
	case isEndpoint(m, p.Cell):
		return change, fmt.Errorf("%s is an endpoint, so it can't be a wall", m.Coords.Label(p.Cell))
	case holdsThing(m, p.Cell):
		return change, fmt.Errorf("a wall at %s would erase the %s", m.Coords.Label(p.Cell), strings.Join(roles(m, p), " and the "))
	}
	return change, nil
}

func isEndpoint(m *maze.Maze, c maze.Cell) bool { return m.IsStart(c) || m.IsExit(c) }

func holdsThing(m *maze.Maze, c maze.Cell) bool {
	return slices.ContainsFunc(m.Items, func(items maze.Items) bool { return items.Cells.Has(c) }) ||
		slices.ContainsFunc(m.Locks, func(l maze.Lock) bool { return slices.Contains(l.Doors, c) || slices.Contains(l.Keys, c) })
}

// toggle returns the edits of a toggle. It refuses one that a second toggle
// would not take back, since the maze knows lava or mud only as wall or floor:
//
//	#L#  →  # #  →  ###
func (v *view) toggle(m *maze.Maze, change maze.SetWalls) ([]maze.Edit, error) {
	edits, err := v.Change(m, change)
	place := change.Places[0]
	span, written := m.Source.Span(place)
	if err != nil || !written || m.Thin() || m.Notation != maze.Drawn {
		return edits, err
	}
	tile := v.Text[span.Start:span.End]
	onPath := m.Path != nil && slices.Contains(m.Path.Cells, place.Cell)
	if onPath || !bytes.ContainsFunc(tile, standsForSomething) {
		return edits, nil
	}
	back, err := v.toggledBack(m, change, edits)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(back[min(span.Start, len(back)):], tile) {
		return nil, fmt.Errorf("a toggle would erase the %q at %s", tile, m.Coords.Label(place.Cell))
	}
	return edits, nil
}

// standsForSomething is false of blanks, and of the pieces that lines are drawn with.
func standsForSomething(r rune) bool {
	return !strings.ContainsRune(" \t+-|_", r) && (r < '─' || r > '╿')
}

// toggledBack returns the text after the edits of a change and then those of its opposite.
func (v *view) toggledBack(m *maze.Maze, change maze.SetWalls, edits []maze.Edit) ([]byte, error) {
	text, err := maze.Apply(v.Text, edits)
	if err != nil {
		return nil, err
	}
	change.Open = !change.Open
	// The edits have been read back, so the maze is still there.
	after := v.reread(text).Mazes[m.Number-1]
	if edits, err = after.Source.Edits(change); err != nil {
		return nil, fmt.Errorf("the toggle could not be taken back: %w", err)
	}
	return maze.Apply(text, edits)
}
