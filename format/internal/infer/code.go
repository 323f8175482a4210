package infer

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// Code is what a program says about a grid in it.
type Code struct {
	NamesMaze  bool // the variable: maze, LABYRINTH
	NamesMap   bool // level, world
	NamesOther bool // pattern, solution, visited
	SaysMaze   bool // anywhere in the program, or in its name
	SaysSolver bool // it has words such as "visited" and "solve" too
	SaysGame   bool // it speaks of a player, or of walls and moves
	SaysPacman bool // a game with tunnels in the outer wall
	// HasNoExit says that it is a game that is won otherwise, as Pac-Man and Sokoban are.
	HasNoExit bool
	// NamesExit says that it has a tile for the exit, which this grid may lack.
	NamesExit bool
	// SeeksExit says that it searches or is won, so it has a start and an exit somewhere.
	SeeksExit bool
	// EndsAtBorder says that its search ends at any cell of the border.
	EndsAtBorder bool
	// KeepsRowsWhole says that it tests cells, and has nothing that would take the separators out of a row.
	KeepsRowsWhole bool
	// ListsDiagonals says that it has steps to all eight neighbours.
	ListsDiagonals bool
	// ListsFloor says that it tests for the tiles that may be stepped on, and not for the walls.
	ListsFloor bool
	// ListsWalls says that it tests only for the walls.
	ListsWalls bool
	// Meanings are what the program calls each tile, as in WALL = 1 or "# 0 is a path".
	Meanings map[string]legend.Meaning
	// Starts and Exits are the cells that the program may mean as such, the likeliest first.
	Starts, Exits []End
	// Writes are the tiles that statements put on cells.
	Writes []Write
}

// A Write is a statement such as maze[3][7] = 0.
type Write struct {
	maze.Cell
	Word string
}

// ExplainsTiles reports whether the program tells a wall or the floor.
func (c *Code) ExplainsTiles() bool {
	meanings := slices.Collect(maps.Values(c.Meanings))
	return slices.Contains(meanings, legend.NamedWall) || slices.Contains(meanings, legend.NamedFloor)
}

// IsNamedMarker reports whether a tile's own word, or the program, calls it the
// start or the exit. Even a pinned grid has such a marker found.
func (r *Reading) IsNamedMarker(tile byte) bool {
	return (tile == r.start && r.meaning(tile) == legend.NamedStart) || (tile == r.exit && r.meaning(tile) == legend.NamedExit)
}

// hasLostExit reports whether a program has tiles for both ends, and gives only the start. That is as sure a slip as an 'S' without 'E'.
func (r *Reading) hasLostExit() bool {
	code := r.ctx.Code
	if code == nil || !code.NamesExit || code.HasNoExit {
		return false
	}
	hasExit := r.exit != 0 || len(code.Exits) > 0
	return !hasExit && r.meaning(r.start) == legend.NamedStart
}

// Unexplained returns the open tiles of a grid in a program that have no meaning, or
// are called walls. There are none if the program tests for the walls, and so steps on all else.
func (r *Reading) Unexplained() (tiles string) {
	if r.Lattice != nil || r.legend.Preset != nil || r.ctx.Code.ListsWalls {
		return ""
	}
	for _, k := range r.survey.kinds {
		meaning := r.meaning(k.tile)
		mayBlock := (meaning == legend.Unnamed && k.look != legend.Hollow && k.look != legend.Empty) || meaning == legend.NamedWall
		if r.isUnknown(k) && mayBlock && k.tile != r.start && k.tile != r.exit {
			tiles += grid.Set(k.tile)
		}
	}
	return tiles
}

// UnexplainedWalls returns the tiles that are walls, though neither their look nor their program says so.
func (r *Reading) UnexplainedWalls() (tiles string) {
	if r.Lattice != nil || r.legend.Preset != nil {
		return ""
	}
	for _, k := range r.survey.kinds {
		meaning := r.meaning(k.tile)
		isExplained := meaning == legend.NamedWall || (meaning == legend.Unnamed && r.ctx.Code.ListsFloor)
		looksSolid := k.look == legend.Block || k.look == legend.Brick || k.look == legend.Line || k.look == legend.Dash || k.tile == '1'
		isUsualAlone := len(r.legend.Wall) == 1 && (k.look == legend.Spot || k.look == legend.Hollow) // the scores weigh 0 against 1
		if grid.Has(r.legend.Wall, k.tile) && !isExplained && !looksSolid && !isUsualAlone {
			tiles += grid.Set(k.tile)
		}
	}
	return tiles
}

// meaning returns what the program calls a tile or, in text, what its own word says.
func (w *walling) meaning(tile byte) legend.Meaning {
	switch {
	case tile == 0:
	case w.ctx.Code != nil:
		return w.ctx.Code.Meanings[w.Tiles.Name(tile)]
	case isWord(w.Tiles, tile):
		return legend.MeaningOf(strings.ToLower(w.Tiles.Name(tile)))
	}
	return legend.Unnamed
}

// calls is 1 if the program gives the meaning to a wall, or else to an open tile.
func calls(walls bool, meaning legend.Meaning) func(*Reading) float64 {
	return func(r *Reading) float64 {
		return is(slices.ContainsFunc(r.survey.kinds, func(k kind) bool {
			return grid.Has(r.legend.Wall, k.tile) == walls && r.meaning(k.tile) == meaning
		}))
	}
}

// namedMarkers counts the markers that the program calls so.
func namedMarkers(r *Reading) float64 {
	return (is(r.meaning(r.start) == legend.NamedStart) + is(r.meaning(r.exit) == legend.NamedExit)) / 2
}

// hasUnlistedFloor reports whether the program lists the tiles that it steps on, and a frequent open one is not among them.
func (w *walling) hasUnlistedFloor() bool {
	isUnlisted := func(k kind) bool {
		meaning := w.meaning(k.tile)
		return k.count > 1 && !grid.Has(w.legend.Wall, k.tile) && (meaning == legend.Unnamed || meaning == legend.NamedWall)
	}
	return w.ctx.Code.ListsFloor && w.countKinds(isUnlisted) > 0
}

// appendWallsInCode adds the sets of walls that only programs have: the tiles that
// they call so, all but the floor, and the pieces of a tile set.
func (c *Candidate) appendWallsInCode(sets []string, code *Code) []string {
	meaning := func(k kind) legend.Meaning { return code.Meanings[c.Tiles.Name(k.tile)] }
	isBesideFloor := func(k kind) bool {
		looksOpen := k.look == legend.Empty || (k.look == legend.Hollow && !code.ListsFloor)
		return meaning(k) == legend.NamedWall || (meaning(k) == legend.Unnamed && k.count > 1 && !looksOpen)
	}
	isNamed := func(k kind) bool { return meaning(k) == legend.NamedWall }
	isSpot := func(k kind) bool { return k.look == legend.Spot } // even one true, or one '*', in a tiny grid
	tests := []func(kind) bool{isNamed, isBesideFloor, isSpot}
	for _, first := range firstPieces {
		tests = append(tests, func(k kind) bool { return c.isPiece(k, first) })
	}
	free := slices.DeleteFunc(slices.Clone(c.survey.kinds), func(k kind) bool { return grid.IsBlank(k.tile) || c.Given.Knows(k.tile) })
	for _, isWall := range tests {
		if leavesFloor := c.countKinds(func(k kind) bool { return k.count > 1 && !isWall(k) }) > 0; leavesFloor {
			sets = c.appendSet(sets, free, isWall)
		}
	}
	return sets
}

// withoutThings drops the sets of walls that hold a box, a coin or the like beside another tile.
func (c *Candidate) withoutThings(sets []string, code *Code) []string {
	isThing := func(tile byte) bool { return code.Meanings[c.Tiles.Name(tile)] == legend.NamedThing }
	return slices.DeleteFunc(sets, func(walls string) bool { return len(walls) > 1 && slices.ContainsFunc([]byte(walls), isThing) })
}

// A tile set numbers its pieces of wall after the floor, or after the floor and Pac-Man's two kinds of food.
var firstPieces = []int{1, 3}

func (c *Candidate) isPiece(k kind, first int) bool {
	number, err := strconv.Atoi(c.Tiles.Name(k.tile))
	return err == nil && number >= first
}

// isTileSet reports whether the walls are many numbered pieces, and close the outline.
//
//	6 4 4 5
//	3 1 1 3
//	7 4 4 8
func (w *walling) isTileSet() bool {
	const manyKinds = 4
	return len(w.legend.Wall) >= manyKinds && w.outlineShare() > 0.8 && slices.ContainsFunc(firstPieces, func(first int) bool {
		return w.countKinds(func(k kind) bool { return w.isPiece(k, first) != grid.Has(w.legend.Wall, k.tile) }) == 0
	})
}
