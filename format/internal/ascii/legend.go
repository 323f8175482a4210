package ascii

import "mazels/format/internal/sheet"

const (
	// usualWalls is in order of preference, for a grid in which none owns the border.
	usualWalls  = "#X%W*█1x▓■▒⬛🟥🧱"
	wallLetters = "XWxw"
	usualFloors = " .0-"
	// frameWalls draw a border, or all walls, as lines.
	frameWalls = "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
	barWalls   = "|│║"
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
	switch {
	case g.settings.Floor != "":
		g.prefer(g.Cells.Encode(g.settings.Floor))
	case g.preset != nil:
		g.prefer(g.Legend.Floor)
	default:
		g.guessFloor()
	}
	if g.Legend.Floor == "" {
		g.Legend.Floor = " "
	}
	g.findRectangle()
	return true
}

// guessFloor puts first the floor that edits write. Dots come last, since they
// may be a path.
func (g *grid) guessFloor() {
	c, legend := &g.census, &g.Legend
	spaces, dots := c.Count(sheet.Blank), c.Count('.')
	best := g.mostFrequent(func(tile byte) bool { return !legend.Knows(tile) && tile > sheet.Blank && tile != '*' })
	if c.Count(best) < 3 && spaces+dots == 0 && c.Count('*') > c.Count(best) && !legend.Knows('*') {
		best = '*'
	}
	n, passable := c.Count(best), c.Total-c.Sum(legend.Wall)
	switch {
	case legend.Wall == "1" && c.Count('0') > spaces && !legend.Knows('0'):
		legend.Floor = "0" + legend.Floor
	case best != 0 && n > spaces && sheet.Has(usualFloors, best) && n > 1 && 4*n > dots:
		legend.Floor = sheet.Set(best) + legend.Floor
	case best != 0 && n > max(spaces, dots, 2) && 2*n >= passable-c.Sum(legend.Marks):
		// Dots that outnumber such a floor would take its place, so its path is stars.
		legend.Floor = sheet.Set(best) + legend.Floor
		if legend.Marks == ".*" {
			legend.Marks = "*."
		}
		g.unusual = g.unusual || best != '1' || legend.Wall != "0"
	case spaces == 0 && dots > 0:
		g.prefer(".")
	}
}

// prefer makes the most frequent of some floors the one that edits write.
func (g *grid) prefer(floors string) {
	best := g.mostFrequent(func(tile byte) bool { return sheet.Has(floors, tile) && sheet.Has(g.Legend.Floor, tile) })
	if best != 0 && best != g.Legend.Floor[0] {
		g.Legend.Floor = sheet.Set(best) + g.Legend.Floor
	}
}
