// Package legend holds what tiles can mean: the presets of games, the usual
// markers, and how much a character looks like a wall. It is data, and knows
// nothing of text.
package legend

import (
	"cmp"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/maze"
)

// A Legend says what the tiles of a grid mean. Its strings are sets of tiles.
// The first tile of a set is the one that edits write.
type Legend struct {
	Wall, Floor string
	Start, Exit string
	Items       []ItemKind
	Marks       string // may draw a path, in order of preference
	Other       string // passable, and no part of any of the above
	Terrain     string // passable at a cost, and perhaps one of the above too
	Overlaps    []Overlap

	// These say that the marker is a guess, and no convention or setting.
	StartAssumed, ExitAssumed bool
	// Tunnels says that gaps which face each other are a tunnel.
	Tunnels bool
	// NoConventions says that no corner or gap is an endpoint, since the game has no exit.
	NoConventions bool
	// BorderExits says that any open cell of the border is an exit, unless the maze has another.
	BorderExits bool

	Preset *Preset // that gave the legend, if any
}

// An ItemKind is the tiles that stand for one kind of item.
type ItemKind struct {
	Name, Tiles string
	Settled     bool // it is where it belongs
	Role        maze.Role
}

// An Overlap is a tile for the start standing on something else. In Sokoban,
// '+' is the player '@' on a target '.'.
type Overlap struct{ Both, Start, Under byte }

// Plain is the legend that all but the presets build on.
var Plain = Legend{Floor: " .", Marks: ".*"}

// ForeignMarks are what other programs draw paths with. They are read, and
// never chosen for a new path.
const ForeignMarks = "+o"

// Knows reports whether the tile has a meaning.
func (g *Legend) Knows(tile byte) bool {
	return grid.Has(g.Wall, tile) || grid.Has(g.Floor, tile) || g.Reserves(tile)
}

// Reserves reports whether the tile means something other than wall or floor.
func (g *Legend) Reserves(tile byte) bool {
	return grid.Has(g.Start, tile) || grid.Has(g.Exit, tile) || grid.Has(g.Other, tile) || grid.Has(g.Terrain, tile) ||
		slices.ContainsFunc(g.Items, func(kind ItemKind) bool { return grid.Has(kind.Tiles, tile) })
}

// With returns g with the legend of the settings laid over it. A tile that they
// name loses any other meaning, but one with a cost only stops being a wall.
func (g Legend) With(given *Legend) Legend {
	named := given.Wall + given.Floor + given.Start + given.Exit + given.Other
	for _, kind := range given.Items {
		named += kind.Tiles
	}
	if named+given.Terrain == "" {
		return g
	}
	g.Wall, g.Terrain = grid.Without(g.Wall, given.Terrain), given.Terrain
	g.Items = slices.Clone(g.Items)
	for i := range g.Items {
		g.Items[i].Tiles = grid.Without(g.Items[i].Tiles, named)
	}
	for _, set := range []*string{&g.Wall, &g.Floor, &g.Start, &g.Exit, &g.Marks, &g.Other} {
		*set = grid.Without(*set, named)
	}
	g.Wall, g.Start, g.Exit = cmp.Or(given.Wall, g.Wall), cmp.Or(given.Start, g.Start), cmp.Or(given.Exit, g.Exit)
	g.Floor, g.Other, g.Items = given.Floor+g.Floor, given.Other+g.Other, append(g.Items, given.Items...)
	return g
}
