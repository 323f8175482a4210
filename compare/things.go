// Package compare finds how two mazes differ, and which of many are the same.
// It looks at mazes and not at their text, so formats don't matter.
package compare

import (
	"cmp"
	"fmt"
	"slices"

	"mazels/format"
	"mazels/format/maze"
)

// A thing is something other than a wall that stands in a cell.
type thing struct {
	kind string
	at   maze.Cell
	way  maze.Side // that it points, if any
}

func (t thing) name() string {
	if t.way != maze.Whole {
		return t.kind + " " + t.way.String()
	}
	return t.kind
}

func byKindAndCell(a, b thing) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), a.at.Row-b.at.Row, a.at.Col-b.at.Col, int(a.way)-int(b.way))
}

// A plan is a maze at the scale at which it is compared.
type plan struct {
	*maze.Maze
	original *maze.Maze
}

func asItIs(m *maze.Maze) plan { return plan{m, m} }

func inBlocks(m *maze.Maze) (plan, error) {
	if !m.Thin() {
		return asItIs(m), nil
	}
	blocks, err := format.Blocks(m)
	return plan{blocks, m}, err
}

func (p plan) doubled() bool { return p.Rows > p.original.Rows }

func (p plan) endpoints() []thing {
	things := make([]thing, 0, len(p.Starts)+len(p.Exits))
	for _, e := range p.Starts {
		things = append(things, thing{kind: "start", at: e.Cell})
	}
	for _, e := range p.Exits {
		things = append(things, thing{kind: "exit", at: e.Cell})
	}
	return things
}

// endpointsPastGaps moves those that stand in a gap of the border one cell
// inward, which is where they are when the same maze has thin walls.
//
//	#S###      # ###
//	#   #  →   #S  #
func (p plan) endpointsPastGaps() []thing {
	endpoints := p.endpoints()
	if p.Thin() || p.Rows%2 == 0 || p.Cols%2 == 0 {
		return endpoints
	}
	for i, e := range endpoints {
		for _, out := range maze.Sides {
			inward := e.at.Step(out.Opposite())
			isRoom := inward.Row%2 == 1 && inward.Col%2 == 1 && p.Open.Has(inward)
			if isRoom && p.Open.Has(e.at) && !p.Contains(e.at.Step(out)) {
				endpoints[i].at = inward
			}
		}
	}
	return endpoints
}

func (p plan) hasMarkedEndpoint() bool {
	isMarked := func(e maze.Endpoint) bool { return !e.Assumed }
	return slices.ContainsFunc(p.Starts, isMarked) || slices.ContainsFunc(p.Exits, isMarked)
}

// contents returns all things but the endpoints. If the items are all of one
// kind and anyItem is not empty, that is their name: formats call them differently.
func (p plan) contents(anyItem string) []thing {
	count := 0
	for _, items := range p.Items {
		count += items.Cells.Count()
	}
	things := make([]thing, 0, count)
	for _, items := range p.Items {
		kind := items.Name
		if len(p.Items) == 1 {
			kind = cmp.Or(anyItem, kind)
		}
		for c := range items.Cells.All() {
			things = append(things, thing{kind: kind, at: c})
		}
	}
	add := func(kind string, cells []maze.Cell) {
		for _, c := range cells {
			things = append(things, thing{kind: kind, at: c})
		}
	}
	for _, lock := range p.Locks {
		add(fmt.Sprintf("door for key %q", lock.Key), lock.Doors)
		add(fmt.Sprintf("key %q", lock.Key), lock.Keys)
	}
	addTiles := func(kind string, tiles maze.Tiles, way maze.Side) {
		for c := range tiles.Cells.All() {
			things = append(things, thing{kind, c, way})
		}
	}
	for _, pads := range p.Movement.Teleports {
		addTiles(fmt.Sprintf("teleporter %q", pads.Tile), pads, maze.Whole)
	}
	for _, arrows := range p.Movement.Arrows {
		addTiles("one-way tile", arrows.Tiles, arrows.Side)
	}
	for _, terrain := range p.Movement.Terrain {
		addTiles(fmt.Sprintf("tile of cost %v", terrain.Cost), terrain.Tiles, maze.Whole)
	}
	return append(things, p.oneWayPassages()...)
}

// switches are the rules of movement that belong to no cell.
type switches [3]bool

var switchNames = [...]string{"diagonal", "wrap", "spend-keys"}

func (p plan) switches() switches {
	return switches{p.Movement.Diagonal, p.Movement.Wrap, p.Movement.SpendKeys}
}

// oneWayPassages puts each in the cell that it leads out of.
func (p plan) oneWayPassages() (things []thing) {
	m := p.original
	if !m.Thin() {
		return nil
	}
	for c := range m.Open.All() {
		for _, side := range maze.Sides {
			if !m.CanMove(c, side) || m.CanMove(c.Step(side), side.Opposite()) {
				continue
			}
			at := c
			if p.doubled() {
				at = maze.Cell{Row: 2*c.Row + 1, Col: 2*c.Col + 1}
			}
			things = append(things, thing{"one-way passage", at, side})
		}
	}
	return things
}
