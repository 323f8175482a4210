package ascii

import (
	"slices"
	"strings"

	"mazels/format/internal/sheet"
)

// An outline counts the tiles of the top and bottom rows and at the ends of
// the others, blanks apart.
type outline struct {
	counts [256]int32
	total  int
	owner  byte // the most frequent
}

func (g *grid) surveyOutline() {
	o, s := &g.outline, &g.shape
	for row := s.top; row <= s.bottom; row++ {
		tiles := sheet.TrimLeft(g.Cells.Row(row)[:g.length(row)])
		if row != s.top && row != s.bottom && len(tiles) > 1 {
			tiles = []byte{tiles[0], tiles[len(tiles)-1]}
		}
		for _, tile := range tiles {
			o.counts[tile]++
		}
		o.total += len(tiles)
	}
	o.total, o.counts[sheet.Blank] = o.total-int(o.counts[sheet.Blank]), 0
	for _, tile := range g.census.Kinds() {
		if o.counts[tile] > o.counts[o.owner] {
			o.owner = tile
		}
	}
}

// owns reports whether the tiles make up a share of the outline, in percent.
func (g *grid) owns(tiles string, percent int) bool {
	sum := 0
	for i := range len(tiles) {
		sum += int(g.outline.counts[tiles[i]])
	}
	return sum > 0 && 100*sum >= percent*g.outline.total
}

func (g *grid) isWalledBy(tile byte) bool { return g.outline.owner == tile }

// among returns the free tiles of the grid that are among the characters, in their order.
func (g *grid) among(characters string) string {
	var found []byte
	for _, tile := range g.census.Kinds() {
		if r := g.Cells.Rune(tile); r != 0 && strings.ContainsRune(characters, r) && !g.isNamed(tile) {
			found = append(found, tile)
		}
	}
	slices.SortFunc(found, func(a, b byte) int {
		return strings.IndexRune(characters, g.Cells.Rune(a)) - strings.IndexRune(characters, g.Cells.Rune(b))
	})
	return string(found)
}

// isNamed reports whether the settings give the tile a meaning.
func (g *grid) isNamed(tile byte) bool {
	return g.Legend.Reserves(tile) || (g.settings.Floor != "" && strings.ContainsRune(g.settings.Floor, g.Cells.Rune(tile)))
}

func (g *grid) guessWall() string {
	owner, usual := g.outline.owner, g.among(usualWalls)
	if sheet.Has(usual, owner) && g.owns(sheet.Set(owner), 51) && (owner != '1' || g.owns("1", 70)) {
		if sheet.Has(fickleWalls, owner) {
			if tones, ok := g.pairWith(owner); ok && tones.isField() {
				return tones.choose(true)
			}
		}
		return sheet.Set(owner) + g.sideWalls()
	}
	frequent := g.firstFrequent(usual)
	if frame := g.findFrame(frequent); frame != "" {
		g.unusual, g.unusualWall = true, true
		return frame
	}
	if frequent == "" {
		return g.oddWall()
	}
	if tones, ok := g.pairWith(frequent[0]); ok {
		return tones.choose(tones.isInverted())
	}
	return frequent
}

// sideWalls returns the bars that close the left and right of a border whose
// top and bottom are of another tile.
func (g *grid) sideWalls() string {
	inner := g.shape.bottom - g.shape.top - 1
	if others := g.outline.total - int(g.outline.counts[g.outline.owner]); others < inner {
		return ""
	}
	if bars := g.among(barWalls); len(bars) == 1 && int(g.outline.counts[bars[0]]) >= max(inner, 2) {
		return bars
	}
	return ""
}

// oddWall returns the wall of a grid without a border or any usual wall, if
// its name speaks of a maze and it has only one tile besides a usual floor and
// two markers.
func (g *grid) oddWall() string {
	const markers = 2
	c := &g.census
	floor := g.mostFrequent(func(tile byte) bool { return sheet.Has(usualFloors, tile) })
	wall := g.mostFrequent(func(tile byte) bool { return !sheet.Has(usualFloors, tile) && !g.isNamed(tile) })
	if g.trust < sheet.Named || len(c.Kinds()) != 2+markers || c.Count(floor)+c.Count(wall)+markers != c.Total ||
		8*min(c.Count(floor), c.Count(wall)) < max(c.Total, 24) {
		return ""
	}
	g.unusual, g.unusualWall = true, true
	return twoTone{g, wall, floor}.choose(false)
}

// firstFrequent returns the first of the tiles that is too frequent for a marker.
func (g *grid) firstFrequent(tiles string) string {
	for i := range len(tiles) {
		if n := g.census.Count(tiles[i]); (n > 1 && 50*n >= g.census.Total) || tiles[i] == '#' {
			return tiles[i : i+1]
		}
	}
	return ""
}

// mostFrequent returns the most frequent tile that passes a test, or zero.
func (g *grid) mostFrequent(test func(byte) bool) (best byte) {
	for _, tile := range g.census.Kinds() {
		if (best == 0 || g.census.Count(tile) > g.census.Count(best)) && test(tile) {
			best = tile
		}
	}
	return best
}

// findFrame returns the walls of a grid whose border is closed by lines or by
// an unusual character. inner is the usual wall that is frequent, if any.
func (g *grid) findFrame(inner string) string {
	frame := g.among(frameWalls)
	if len(frame) < 2 || !g.owns(frame, 85) {
		frame = sheet.Set(g.outline.owner)
	}
	if !g.owns(frame, 85) || g.isNamed(frame[0]) || frame == "." || frame == "-" || !g.isLidded(frame) {
		return ""
	}
	switch {
	case inner == "":
		return frame
	case len(frame) > 1 || g.census.Count(frame[0]) <= g.outline.total:
		// It is only a frame. A digit or a letter inside it could be anything.
		if frame == "0" {
			return ""
		}
		if sheet.Has(wallLetters+"1", inner[0]) {
			return frame
		}
		return inner + frame
	case g.census.Sum(" .") > g.census.Count(inner[0]):
		return frame
	}
	return ""
}
