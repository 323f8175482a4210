package literal

import (
	"fmt"
	"slices"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/grid"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// This file moves a start or an exit. A program may give one twice, by a marker and by two numbers.

// An end is the start or the exit, with all that may give it.
type end struct {
	endpoints []maze.Endpoint
	markers   string
	points    []codegrid.Point
}

// move gives an end that has neither a marker nor written numbers a directive,
// since a new kind of tile could break the program.
func (l *literal) move(change maze.Change, to maze.Cell, e end) ([]maze.Edit, error) {
	if len(e.endpoints) == 0 {
		return l.direct(change)
	}
	from := e.endpoints[0]
	if isMarked := e.markers != "" && from.Span.Empty() && l.level.Cells.Find(e.markers).Count() > 0; isMarked {
		return l.moveMarker(change, from.Cell, to, e.points)
	}
	numbers, isWritten := l.renumber(e.points, func(p codegrid.Point) bool { return p.Span == from.Span }, to)
	if !isWritten {
		return l.direct(change)
	}
	if isOnMarker := l.grid.Has(from.Cell) && grid.Has(e.markers, l.level.Cells.At(from.Cell)); !isOnMarker || to == from.Cell {
		return numbers, nil
	}
	edits, err := l.swapWithFloor(from.Cell, to)
	return append(edits, numbers...), err
}

// moveMarker takes the numbers on its cell along, if no other level may share them and their order is no guess.
func (l *literal) moveMarker(change maze.Change, from, to maze.Cell, points []codegrid.Point) ([]maze.Edit, error) {
	edits, err := l.changeDrawing(change)
	if err != nil || len(l.file.Grids) > 1 {
		return edits, err
	}
	lead := l.crossedLead()
	numbers, _ := l.renumber(points, func(p codegrid.Point) bool {
		isOrderKnown := p.OrderShown || lead != 0
		return p.Telling && isOrderKnown && l.grid.Cell(&p, lead > 0) == from
	}, to)
	return append(edits, numbers...), nil
}

// renumber puts the first point that passes a test on a cell, in the order that its numbers have.
func (l *literal) renumber(points []codegrid.Point, test func(codegrid.Point) bool, to maze.Cell) (edits []maze.Edit, isWritten bool) {
	i := slices.IndexFunc(points, test)
	if i < 0 {
		return nil, false
	}
	numbers, isWritten := points[i].Numbers()
	if !isWritten {
		return nil, false
	}
	pair := points[i].Coords(l.endsAreCrossed()).Pair(to)
	return append(numbers[0].Set(pair[0]), numbers[1].Set(pair[1])...), true
}

func (l *literal) swapWithFloor(marker, floor maze.Cell) ([]maze.Edit, error) {
	if !l.grid.Has(floor) || !grid.Has(l.level.Legend.Floor, l.level.Cells.At(floor)) {
		return nil, fmt.Errorf("the marker can't move to %s, which is not plain floor", l.maze.Coords.Label(floor))
	}
	placed, err := l.grid.Write(l.grid.Word(marker.Row, marker.Col), floor.Row, floor.Col)
	if err != nil {
		return nil, err
	}
	cleared, err := l.grid.Write(l.grid.Word(floor.Row, floor.Col), marker.Row, marker.Col)
	return append(placed, cleared...), err
}

// eachPoint visits the points beside the grid, each with the endpoint that it may stand for.
func (l *literal) eachPoint(visit func(p *codegrid.Point, endpoint maze.Cell)) {
	for i, endpoints := range [][]maze.Endpoint{l.maze.Starts, l.maze.Exits} {
		points := [][]codegrid.Point{l.grid.Starts, l.grid.Ends}[i]
		for j := 0; j < len(points) && len(endpoints) > 0; j++ {
			// Two numbers further down the list may be on that cell by chance.
			if p := &points[j]; j == 0 || !p.Tentative || p.Span == endpoints[0].Span {
				visit(p, endpoints[0].Cell)
			}
		}
	}
}

func (l *literal) endsAreCrossed() bool { return l.crossedLead() > 0 }

// crossedLead returns how many more points fit the maze's endpoints in their less likely order.
func (l *literal) crossedLead() (lead int) {
	l.eachPoint(func(p *codegrid.Point, endpoint maze.Cell) {
		if l.grid.Cell(p, true) == endpoint {
			lead++
		}
		if l.grid.Cell(p, false) == endpoint {
			lead--
		}
	})
	return lead
}

// movePoints keeps the start and the end that are given beside the grid on their cells.
func (l *literal) movePoints(plan *splice.Plan) (edits []maze.Edit) {
	crossed, done := l.endsAreCrossed(), map[maze.Span]bool{}
	l.eachPoint(func(p *codegrid.Point, endpoint maze.Cell) {
		if numbers, isWritten := p.Numbers(); isWritten && !done[numbers[0].Span] {
			moved, _ := plan.Renumber(numbers, p.Coords(crossed), endpoint)
			edits, done[numbers[0].Span] = append(edits, moved...), true
		}
	})
	return edits
}
