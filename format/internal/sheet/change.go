package sheet

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Edits is [maze.Source.Edits]. walls gives the strokes over the canvas for a
// change of walls.
func (l *Level) Edits(change maze.Change, walls func(maze.SetWalls) []grid.Stroke) ([]maze.Edit, error) {
	switch change.(type) {
	case maze.IgnoreRule, maze.Pin:
		return l.direct(change)
	}
	if !l.Maze.Complete() {
		return nil, errors.New("the maze can't be changed until all of it can be read")
	}
	switch change := change.(type) {
	case maze.SetWalls:
		return l.Canvas.Paint(walls(change), l.Legend.Floor[0]), nil
	case maze.SetPath:
		strokes, err := l.drawPath(change.Cells)
		return l.paint(strokes), err
	case maze.SetStart:
		return l.move(change, change.Cell, endpoint{"start", l.Legend.Start, "S", l.startSpots})
	case maze.SetExit:
		return l.move(change, change.Cell, endpoint{"exit", l.Legend.Exit, "EGF", l.exitSpots})
	}
	return nil, fmt.Errorf("a drawing can't hold a change of type %T", change)
}

func (l *Level) project(strokes []grid.Stroke) []grid.Stroke {
	if l.Project == nil {
		return strokes
	}
	return l.Project(strokes)
}

func (l *Level) paint(strokes []grid.Stroke) []maze.Edit {
	return l.Canvas.Paint(l.project(strokes), l.Legend.Floor[0])
}

// direct makes a change in a directive, if the grid has comments already.
func (l *Level) direct(change maze.Change) ([]maze.Edit, error) {
	b := &l.Block
	if len(b.Comments) == 0 {
		return nil, fmt.Errorf("%w: the program that loads it would read a ';' line as a row; use mazefmt.toml", maze.ErrNoComments)
	}
	// Beside a comment, the user's loader is known to skip another.
	above := b.Comments[len(b.Comments)-1].Start
	return reader.Directives{Text: b.Text, Comments: b.Comments, Leader: ";", Above: above}.Edits(l.Maze.Coords, change)
}

// An endpoint is how a level gives its start, or its exits.
type endpoint struct {
	name    string
	markers string // those in use
	usual   string // those to choose from if none is
	spots   []reader.Spot
}

// move moves or places a marker, or else sets a directive. The old path goes,
// since its marks would no longer read as one.
func (l *Level) move(change maze.Change, to maze.Cell, e endpoint) ([]maze.Edit, error) {
	if !l.Maze.Open.Has(to) {
		return nil, fmt.Errorf("the %s can't be at %s, which is not an open cell", e.name, l.Maze.Coords.Label(to))
	}
	strokes, err := l.moveMarker(to, e)
	if err == nil {
		return l.paint(append(l.erasePath(), strokes...)), nil
	}
	if len(l.Block.Comments) == 0 {
		return nil, err
	}
	edits, err := l.direct(change)
	return append(edits, l.paint(l.erasePath())...), err
}

func (l *Level) moveMarker(to maze.Cell, e endpoint) ([]grid.Stroke, error) {
	g := &l.Legend
	if slices.ContainsFunc(e.spots, func(s reader.Spot) bool { return s.Marker == 0 }) {
		return nil, fmt.Errorf("the %s is set by %s; change it there", e.name, e.spots[0].Origin)
	}
	if e.markers == "" {
		// A new marker might trip the user's loader, and a comment is known not to.
		if e.markers = l.freeMarker(e.usual); e.markers == "" || len(l.Block.Comments) > 0 {
			return nil, fmt.Errorf("this grid has no marker for the %s; set one in mazefmt.toml", e.name)
		}
	}
	strokes := []grid.Stroke{{Cells: l.Cells.Find(e.markers), Tile: g.Floor[0]}}
	marker, under := e.markers[0], l.Cells.At(to)
	if o, ok := l.overlapOf(e.markers); ok {
		marker = o.Start
		strokes = append(strokes, grid.Stroke{Cells: l.Cells.Find(grid.Set(o.Both)), Tile: o.Under})
		if under == o.Both || under == o.Under {
			return append(strokes, l.Cells.Stroke(o.Both, to)), nil
		}
	}
	if !l.isMereFloor(to) && !grid.Has(e.markers, under) {
		return nil, fmt.Errorf("the marker would replace the %s at %s", l.Cells.Quote(grid.Set(under)), l.Maze.Coords.Label(to))
	}
	return append(strokes, l.Cells.Stroke(marker, to)), nil
}

// overlapOf returns the overlap of the markers in the spelling that the level
// uses, such as Sokoban's '@' or its 'p'.
func (l *Level) overlapOf(markers string) (found legend.Overlap, ok bool) {
	for _, o := range l.Legend.Overlaps {
		if inUse := l.Cells.Holds(o.Start) || l.Cells.Holds(o.Both); grid.Has(markers, o.Start) && (!ok || inUse) {
			found, ok = o, true
		}
	}
	return found, ok
}

func (l *Level) freeMarker(usual string) string {
	for i := 0; i < len(usual) && l.Legend.Preset == nil; i++ {
		if !l.Legend.Knows(usual[i]) && !l.Cells.Holds(usual[i]) {
			return usual[i : i+1]
		}
	}
	return ""
}
