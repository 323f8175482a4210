package literal

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
)

// explainTiles sets what a program makes of each tile of a grid. Of its signs, the surer come first.
func (p *program) explainTiles(g *codegrid.Grid, code *infer.Code) {
	code.Meanings = map[string]legend.Meaning{}
	for _, tile := range g.Words {
		if meaning := p.meaningOf(tile); mayMean(meaning, g.Count(tile)) {
			code.Meanings[tile] = meaning
		}
	}
	code.NamesExit = p.explains().namesExit
	if !p.topics().sokoban { // which turns back at a box too, and pushes it onto more than floor
		addGuardedMeanings(g, p.guardsOf(g), code)
	}
	nameMarkersAtEnds(g, code)
	p.explainByGame(g, code)
}

// namesExit reports whether a comment or a constant gives a tile for the exit, and no statement places
// that. In small letters, "end" is a variable and "q" a key.
func namesExit(file *codegrid.File, legends map[string]legend.Meaning, clauses []codegrid.Clause) bool {
	var spellings []string
	for tile, meaning := range legends {
		if meaning == legend.NamedExit {
			spellings = append(spellings, tile)
		}
	}
	for name, tile := range file.Constants() {
		isCapitalised, mayBeTile := name != strings.ToLower(name), len(tile) == 1 && tile == strings.ToUpper(tile)
		if isCapitalised && mayBeTile && meaningOfConstant(name) == legend.NamedExit {
			spellings = append(spellings, name, tile)
		}
	}
	return spellings != nil && !slices.ContainsFunc(clauses, func(c codegrid.Clause) bool {
		match := writesCell().FindStringSubmatch(c.Text)
		return match != nil && slices.Contains(spellings, match[1])
	})
}

// It matches the text of a [codegrid.Clause]. The group is the tile.
var writesCell = reader.Lazy(`\]=(?:\w+\.)*'?([^'=]+)'?$`)

// A tile that occurs more often than this marks no start or exit.
const mostMarkers = 4

// mayMean reports whether a tile is rare enough for a meaning. In "start = 0", the 0 is no marker.
func mayMean(meaning legend.Meaning, count int) bool {
	return count <= mostMarkers || (meaning != legend.NamedStart && meaning != legend.NamedExit)
}

// nameMarkersAtEnds takes a single tile where the program puts the start for its marker, and so for the end.
func nameMarkersAtEnds(g *codegrid.Grid, code *infer.Code) {
	for meaning, ends := range [][]infer.End{legend.NamedStart: code.Starts, legend.NamedExit: code.Exits} {
		for _, end := range ends[:min(len(ends), 1)] {
			cells := end.Cells[:]
			if end.OrderShown {
				cells = cells[:1]
			}
			for _, c := range cells {
				if g.Has(c) && g.Count(g.Word(c.Row, c.Col)) == 1 {
					tile := g.Word(c.Row, c.Col)
					code.Meanings[tile] = cmp.Or(code.Meanings[tile], legend.Meaning(meaning))
				}
			}
		}
	}
}

// meaningOf looks at a tile's own name, at what it stands for, at the constants
// that stand for it, and at the comments:
//
//	WALL        W = Tile.Wall        WALL = 1        # 1 is a wall
func (p *program) meaningOf(tile string) legend.Meaning {
	value, _ := p.file.Constant(tile)
	for _, name := range []string{tile, value} {
		if meaning := legend.MeaningOf(wordsOf(name)...); meaning != legend.Unnamed {
			return meaning
		}
	}
	for _, name := range p.file.Names(tile) {
		if meaning := meaningOfConstant(name); meaning != legend.Unnamed {
			return meaning
		}
	}
	return p.explains().legends[tile]
}

// meaningOfConstant asks for one word, as in WALL or TILE_WALL. In start_row = 1, the 1 is no tile.
func meaningOfConstant(name string) legend.Meaning {
	words := slices.DeleteFunc(wordsOf(name), func(word string) bool { return word == "tile" || word == "cell" || word == "char" })
	if len(words) != 1 {
		return legend.Unnamed
	}
	return legend.MeaningOf(words[0])
}

// wordsOf splits a name such as Tile.WallPiece or TILE_WALL into words in lower case.
func wordsOf(name string) []string {
	var spaced strings.Builder
	before := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || (unicode.IsUpper(r) && unicode.IsLower(before)) {
			spaced.WriteByte(' ')
		}
		if before = r; unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(spaced.String())
}

// guardsOf returns those that are about a grid. If no condition has its name, it is passed to a function under another.
func (p *program) guardsOf(grid *codegrid.Grid) []guard {
	all := slices.Clone(p.explains().guards)
	for i, g := range all {
		if value, isConstant := p.file.Constant(g.tile); isConstant && !g.isQuoted && !slices.Contains(grid.Words, g.tile) {
			all[i].tile = value
		}
	}
	isOwn := func(g guard) bool { return g.isOf(grid) }
	isPassed := !slices.ContainsFunc(all, isOwn)
	return slices.DeleteFunc(all, func(g guard) bool {
		return !isOwn(g) && g.array != "" && (!isPassed || bookkeeping().MatchString(g.array))
	})
}

// addGuardedMeanings explains the tiles that nothing else does. A player has to do
// with many tiles, so one is the start only if no other may be.
func addGuardedMeanings(grid *codegrid.Grid, guards []guard, code *infer.Code) {
	var starts []string
	hasStart := slices.Contains(slices.Collect(maps.Values(code.Meanings)), legend.NamedStart)
	for _, tile := range grid.Words {
		switch meaning := guardedMeaning(guards, grid, tile); {
		case code.Meanings[tile] != legend.Unnamed:
		case meaning == legend.NamedStart:
			starts = append(starts, tile)
		default:
			code.Meanings[tile] = meaning
		}
	}
	if len(starts) == 1 && !hasStart && len(code.Starts) == 0 {
		code.Meanings[starts[0]] = legend.NamedStart
	}
	code.ListsFloor = slices.ContainsFunc(guards, func(g guard) bool { return g.admits && code.Meanings[g.tile] == legend.NamedFloor })
	testsForWall := func(g guard) bool { return g.meaning == legend.NamedWall && code.Meanings[g.tile] == legend.NamedWall }
	code.ListsWalls = !code.ListsFloor && slices.ContainsFunc(guards, testsForWall)
}

// guardedMeaning counts the votes on a tile.
func guardedMeaning(guards []guard, grid *codegrid.Grid, tile string) legend.Meaning {
	votes, count := map[legend.Meaning]int{}, grid.Count(tile)
	mayBeMarker := count == 1 && len(grid.Words) > 2
	for _, g := range guards {
		if g.isAbout(tile) {
			votes[g.meaning]++
		}
	}
	switch {
	case votes[legend.NamedExit] > votes[legend.NamedStart] && mayMean(legend.NamedExit, count) && (count == 1 || votes[legend.NamedFloor] == 0):
		return legend.NamedExit
	case votes[legend.NamedStart] > 0 && votes[legend.NamedThing] == 0 && count == 1:
		return legend.NamedStart
	case votes[legend.NamedFloor] > votes[legend.NamedWall]:
		return legend.NamedFloor
	case votes[legend.NamedFloor] < votes[legend.NamedWall] && !mayBeMarker:
		return legend.NamedWall
	case votes[legend.NamedThing] > 0:
		return legend.NamedThing
	}
	return legend.Unnamed
}
