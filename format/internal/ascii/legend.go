package ascii

import (
	"slices"
	"strings"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

const (
	// usualWalls is in order of preference, for a grid in which none owns the border.
	usualWalls  = "#X%W*█1x▓■▒⬛🟥🧱"
	wallLetters = "XWxw"
	usualFloors = " .0-"
	// frameWalls draw a border, or all walls, as lines.
	frameWalls = "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
)

// chooseLegend tells the walls and the floor. It fails if there are no walls,
// and nothing insists on a maze.
func (g *grid) chooseLegend(extension string) bool {
	if g.census.Total == 0 {
		return false
	}
	g.surveyOutline()
	if g.preset = g.choosePreset(extension); g.preset != nil {
		g.applyPreset()
	} else {
		g.Legend = sheet.Legend{Floor: " .", Marks: ".*"}
		g.Obey(&g.settings)
		if g.Legend.Wall == "" {
			g.Legend.Wall = g.guessWall()
		}
		if g.Legend.Wall == "" && g.trust < sheet.Declared {
			return false
		}
	}
	if g.Legend.Wall == "" {
		g.Legend.Wall = "#"
	}
	if g.preset == nil && g.settings.Floor == "" {
		g.guessFloor()
	}
	if g.Legend.Floor == "" {
		g.Legend.Floor = " "
	}
	g.findRectangle()
	return true
}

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
	owner := sheet.Set(g.outline.owner)
	usual := g.among(usualWalls)
	if sheet.Has(usual, owner[0]) && g.owns(owner, 51) {
		return owner
	}
	// A lone 'X' or '*' is a marker.
	var frequent string
	for i := 0; i < len(usual) && frequent == ""; i++ {
		n := g.census.Count(usual[i])
		if (n > 1 && 50*n >= g.census.Total) || usual[i] == '#' {
			frequent = usual[i : i+1]
		}
	}
	if frame := g.among(frameWalls); len(frame) > 1 && g.owns(frame, 85) {
		g.unusual = true
		return frequent + frame
	}
	if g.owns(owner, 85) && !g.isNamed(owner[0]) && owner != "." && owner != "-" && (owner != "0" || frequent == "") {
		g.unusual = true
		if frequent == "#" {
			return frequent + owner
		}
		return owner
	}
	if frequent == "1" && g.census.Count('0') > 0 && !g.isNamed('0') && g.onesAreFloor() {
		g.Maze.Doubt = "read 0 as wall and 1 as floor; set wall=1 if it is the other way round"
		return "0"
	}
	if frequent == "1" {
		g.Maze.Doubt = "read 1 as wall; set wall=0 if it is the other way round"
	}
	return frequent
}

// onesAreFloor reports whether a grid of 0 and 1 that has no border of 1s
// makes more sense with 0 for the wall: the 1s are corridors inside a border
// of 0s, or they lead from corner to corner and cut the 0s apart.
func (g *grid) onesAreFloor() bool {
	t := g.Cells
	if _, err := maze.NewGrid(t.Rows, t.Cols, false); err != nil || t.Rows < 3 {
		return false
	}
	rest := t.Find("0")
	t.Invert(rest)
	before := rest.Count()
	erase(rest, t, g.census.First('1'))
	if g.owns("0", 85) {
		return 4*before >= t.Rows*t.Cols && 4*rest.Count() <= before
	}
	last := maze.Cell{Row: t.Rows - 1, Col: t.Cols - 1}
	if t.At(maze.Cell{}) != '1' || t.At(last) != '1' || rest.Has(last) || g.census.Sum("01") < g.census.Total {
		return false
	}
	zeros := t.Find("0")
	erase(zeros, t, g.census.First('0'))
	return zeros.Count() > 0
}

// guessFloor puts first the floor that edits write. Dots come last, since they
// may be a path.
func (g *grid) guessFloor() {
	c, legend := &g.census, &g.Legend
	spaces, dots := c.Count(sheet.Blank), c.Count('.')
	best := byte(0)
	for _, tile := range c.Kinds() {
		if !legend.Knows(tile) && tile > sheet.Blank && (best == 0 || c.Count(tile) > c.Count(best)) && (tile != '*' || spaces+dots == 0) {
			best = tile
		}
	}
	n, passable := c.Count(best), c.Total-c.Sum(legend.Wall)
	switch {
	case legend.Wall == "1" && c.Count('0') > spaces && !legend.Knows('0'):
		legend.Floor = "0" + legend.Floor
	case best != 0 && n > spaces && sheet.Has(usualFloors, best) && n > 1 && 4*n > dots:
		legend.Floor = sheet.Set(best) + legend.Floor
	case best != 0 && n > spaces && n > 2 && 4*n > dots && 2*n >= passable-dots:
		legend.Floor = sheet.Set(best) + legend.Floor
		g.unusual = g.unusual || !(best == '1' && legend.Wall == "0")
	case spaces == 0 && dots > 0:
		g.preferDots()
	}
}

func (g *grid) preferDots() {
	if g.Legend.Floor == " ." {
		g.Legend.Floor = ". "
	}
}
