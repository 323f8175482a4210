package literal

import (
	"cmp"
	"slices"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// nameSokobanTiles goes by the level's shape. The program's conditions mislead, since
// they turn back at boxes too, and it calls a target a goal.
func nameSokobanTiles(g *codegrid.Grid, code *infer.Code) {
	r, isClosed := findRoom(g)
	for _, tile := range g.Words {
		switch meaning := code.Meanings[tile]; {
		case meaning == legend.NamedStart:
		case isClosed && tile == r.wall:
			code.Meanings[tile] = legend.NamedWall
		case isClosed && tile == r.floor:
			code.Meanings[tile] = legend.NamedFloor
		case isClosed, meaning == legend.NamedExit:
			code.Meanings[tile] = legend.NamedThing
		}
	}
	if isClosed {
		code.ListsFloor, code.ListsWalls = false, true
	}
}

// A room is what one kind of tile shuts in.
type room struct {
	wall, floor string
	cells       int
	counts      map[string]int // by tile
}

// findRoom tries each tile as the wall around the rarest one, and returns the smallest room.
// Padding shuts in a larger one, and the floor no more than a box or two.
func findRoom(g *codegrid.Grid) (smallest room, found bool) {
	const leastKinds, leastCells = 3, 8
	rarest := slices.MinFunc(g.Words, func(a, b string) int { return cmp.Compare(g.Count(a), g.Count(b)) })
	for _, wall := range g.Words {
		r, isClosed := roomAround(g, g.First(rarest), wall)
		isLevel := isClosed && len(r.counts) >= leastKinds && r.cells >= leastCells
		if isLevel && (!found || r.cells < smallest.cells) {
			smallest, found = r, true
		}
	}
	return smallest, found
}

// roomAround takes the commonest tile inside for the floor.
func roomAround(g *codegrid.Grid, first maze.Cell, wall string) (r room, isClosed bool) {
	r = room{wall: wall, counts: map[string]int{}}
	seen := map[maze.Cell]bool{}
	for left := []maze.Cell{first}; len(left) > 0; {
		c := left[len(left)-1]
		left = left[:len(left)-1]
		if !g.Has(c) {
			return room{}, false
		}
		tile := g.Word(c.Row, c.Col)
		if tile == wall || seen[c] {
			continue
		}
		seen[c] = true
		r.cells++
		if r.counts[tile]++; r.counts[tile] > r.counts[r.floor] {
			r.floor = tile
		}
		for _, side := range maze.Sides {
			left = append(left, c.Step(side))
		}
	}
	return r, true
}
