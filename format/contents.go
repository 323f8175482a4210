package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// This file writes the items and doors of a converted maze, which only drawings can hold.

const itemTile = '$'

// holdsContents returns why the target can't hold the items or doors of m, or nil.
func (t target) holdsContents(m *maze.Maze) error {
	switch {
	case len(m.Locks) > 0 && !t.drawn:
		return fmt.Errorf("%s can't express the door %q and its key", t.name, m.Locks[0].Door)
	case len(m.Items) > 0 && !t.drawn:
		return fmt.Errorf("%s can't express the maze's items (%s)", t.name, m.Items[0].Name)
	case len(m.Items) > 1 && (t.thin || presetFor(m) == nil):
		return fmt.Errorf("%s can't tell the maze's kinds of items apart (%s and %s)", t.name, m.Items[0].Name, m.Items[1].Name)
	}
	return nil
}

// printWhole is [target.print] with items and doors. It returns nil if they have no place in that text.
func (t target) printWhole(m *maze.Maze, explicit bool) []byte {
	if len(m.Items)+len(m.Locks) == 0 {
		return t.print(m, explicit)
	}
	// A game's own legend keeps the items' names. Failing that, one kind can go by the setting.
	if preset := presetFor(m); preset != nil && !t.thin && (!explicit || len(m.Items) > 1) {
		return printInLegend(m, preset)
	}
	bare := read(reader.Input{Text: t.print(m, explicit)})
	if len(bare.Mazes) != 1 {
		return nil
	}
	tiles, settings := contentTiles(m)
	edits := []maze.Edit{{Text: "; " + reader.Prefix + settings + "\n"}}
	for c, tile := range tiles {
		span, _ := bare.Mazes[0].Source.Span(maze.Place{Cell: c})
		if span.Empty() {
			return nil
		}
		middle := (span.Start + span.End) / 2
		edits = append(edits, maze.Edit{Span: maze.Span{Start: middle, End: middle + 1}, Text: string(tile)})
	}
	text, _ := maze.Apply(bare.Text, edits) // nil if two overlap
	return text
}

// contentTiles returns the characters for m's items, doors and keys, and the settings that name them.
func contentTiles(m *maze.Maze) (tiles map[maze.Cell]rune, settings string) {
	tiles = map[maze.Cell]rune{}
	for _, items := range m.Items {
		for c := range items.Cells.All() {
			tiles[c] = itemTile
		}
		settings = " items=" + string(itemTile)
	}
	// Doors and keys keep their letters. Other characters may mean something else in the target.
	spare := []rune("ABCDHIJKLMNPQRTUVYZabcdhijklmnpqrtuvyz")
	spare = slices.DeleteFunc(spare, func(r rune) bool {
		return slices.ContainsFunc(m.Locks, func(lock maze.Lock) bool { return lock.Door == r || lock.Key == r })
	})
	renamed := map[rune]rune{}
	place := func(tile rune, cells []maze.Cell) string {
		if clashes := !unicode.IsLetter(tile) || tile == 'S' || tile == 'E'; clashes && renamed[tile] == 0 && len(spare) > 0 {
			renamed[tile], spare = spare[0], spare[1:]
		}
		if other, ok := renamed[tile]; ok {
			tile = other
		}
		for _, c := range cells {
			tiles[c] = tile
		}
		return string(tile)
	}
	var pairs []string
	for _, lock := range m.Locks {
		pairs = append(pairs, place(lock.Door, lock.Doors)+":"+place(lock.Key, lock.Keys))
	}
	if pairs != nil {
		settings += " doors=" + strings.Join(pairs, ",")
	}
	return tiles, settings
}

func isOfKind(items maze.Items, kind legend.ItemKind) bool {
	return items.Name == kind.Name && items.Settled == kind.Settled
}

// presetFor returns the game that has all of m's kinds of item, if m has items and no doors.
func presetFor(m *maze.Maze) *legend.Preset {
	for _, p := range legend.Presets {
		isForeign := func(items maze.Items) bool {
			return !slices.ContainsFunc(p.Legend.Items, func(kind legend.ItemKind) bool { return isOfKind(items, kind) })
		}
		if len(m.Items) > 0 && len(m.Locks) == 0 && !slices.ContainsFunc(m.Items, isForeign) {
			return p
		}
	}
	return nil
}

// printInLegend writes a block maze in a game's own tiles.
func printInLegend(m *maze.Maze, preset *legend.Preset) []byte {
	g := &preset.Legend
	var out []byte
	if len(m.Exits) > 0 && g.Exit == "" {
		out = []byte(reader.EndpointDirective(";", &maze.Maze{Coords: m.Coords, Exits: m.Exits}))
	}
	out = fmt.Appendf(out, "; %s preset=%s\n", reader.Prefix, preset.Name)
	candidates := g.Floor + g.Start + g.Exit
	for _, kind := range g.Items {
		candidates += kind.Tiles
	}
	for row := range m.Rows {
		for col := range m.Cols {
			c, tile := maze.Cell{Row: row, Col: col}, g.Wall[0]
			if m.Open.Has(c) {
				// Where none fits, the floor will not read back.
				tile = candidates[max(0, strings.IndexFunc(candidates, func(r rune) bool { return standsFor(g, byte(r), m, c) }))]
			}
			out = append(out, tile)
		}
		out = append(out, '\n')
	}
	return out
}

// standsFor reports whether a tile means just what the open cell c holds, as '+' does a player on a target.
func standsFor(g *legend.Legend, tile byte, m *maze.Maze, c maze.Cell) bool {
	for _, kind := range g.Items {
		isHere := slices.ContainsFunc(m.Items, func(items maze.Items) bool { return isOfKind(items, kind) && items.Cells.Has(c) })
		if grid.Has(kind.Tiles, tile) != isHere {
			return false
		}
	}
	return grid.Has(g.Start, tile) == m.IsStart(c) && (g.Exit == "" || grid.Has(g.Exit, tile) == m.IsExit(c))
}

// sameContents reports whether two mazes have their items and doors in the same cells.
func sameContents(a, b *maze.Maze) bool {
	sameItems := func(a, b maze.Items) bool { return a.Cells.Equal(b.Cells) }
	sameLock := func(a, b maze.Lock) bool { return slices.Equal(a.Doors, b.Doors) && slices.Equal(a.Keys, b.Keys) }
	return slices.EqualFunc(a.Items, b.Items, sameItems) && slices.EqualFunc(a.Locks, b.Locks, sameLock)
}
