package literal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
)

// This file explains tiles by the rules of the game that a program speaks of.

func (p *program) explainByGame(g *codegrid.Grid, code *infer.Code) {
	t := p.topics()
	if p.isRaycastMap(g) {
		nameTextures(g, code)
	}
	if t.pacman {
		code.Meanings["G"] = cmp.Or(code.Meanings["G"], legend.NamedThing) // a ghost, and no goal
	}
	players := slices.DeleteFunc(strings.Split(legend.Players, ""), func(tile string) bool { return g.Count(tile) != 1 })
	if (t.pacman || t.sokoban) && len(players) > 0 {
		code.Meanings[players[0]] = cmp.Or(code.Meanings[players[0]], legend.NamedStart)
	}
	if t.sokoban {
		p.nameBoxes(g, code)
	}
}

// nameBoxes serves Sokoban, whose program does not list a box among the tiles to step on, and calls a
// target a goal. Both are far rarer than the wall and the floor.
func (p *program) nameBoxes(g *codegrid.Grid, code *infer.Code) {
	var counts []int
	for _, tile := range g.Words {
		counts = append(counts, g.Count(tile))
	}
	secondMost := slices.Sorted(slices.Values(counts))[len(counts)-2]
	for i, tile := range g.Words {
		meaning := code.Meanings[tile]
		mayBeBox := 2*counts[i] <= secondMost && isAlphanumeric().MatchString(tile) // unlike the corners of a wall
		isTarget := meaning == legend.NamedExit || p.meaningOf(tile) == legend.NamedExit
		if isTarget || (mayBeBox && meaning == legend.Unnamed) {
			code.Meanings[tile] = legend.NamedThing
		}
	}
}

var isAlphanumeric = reader.Lazy(`^\w$`)

// nameTextures serves a raycaster, in whose map each tile but the floor and the markers is the texture of a wall.
func nameTextures(g *codegrid.Grid, code *infer.Code) {
	floors := []string{"_", " ", ".", "0"}
	first := slices.IndexFunc(floors, func(tile string) bool { return g.Count(tile) > 0 })
	if first < 0 {
		return
	}
	floor := floors[first]
	if suitsMaze(g.Name) { // a nameless grid may be the pixels of a texture
		code.ListsFloor, code.ListsWalls = true, false
		code.Meanings[floor] = cmp.Or(code.Meanings[floor], legend.NamedFloor)
	}
	for _, tile := range g.Words {
		_, err := strconv.Atoi(tile)
		isLoneLetter := err != nil && g.Count(tile) == 1
		if tile != floor && !isLoneLetter {
			code.Meanings[tile] = cmp.Or(code.Meanings[tile], legend.NamedWall)
		}
	}
}

// isRaycastMap goes by the program's words or, for a map in a file of its own, by the floor _ = False.
func (p *program) isRaycastMap(g *codegrid.Grid) bool {
	blank, _ := p.file.Constant("_")
	hasFalseFloor := strings.EqualFold(blank, "false") && g.Count("_") > 0
	return hasFalseFloor || (p.topics().rays && (suitsMaze(g.Name) || saysNothing().MatchString(g.Name)))
}
