package ascii

import (
	"unicode"

	"mazels/format/internal/sheet"
)

// evidence is what a grid shows for or against being a maze.
type evidence struct {
	walls, open int
	unknown     int  // cells with a character outside the legend
	kinds       int  // of such characters
	weights     bool // all of those are digits, in walls that are not
	variety     int
}

func (g *grid) gather(strangers string) evidence {
	e := evidence{walls: g.census.Sum(g.Legend.Wall), open: g.Maze.Open.Count(), weights: !g.isNumeric(), variety: g.variety()}
	for _, tile := range []byte(strangers) {
		if tile != '\t' {
			e.unknown, e.kinds = e.unknown+g.census.Count(tile), e.kinds+1
			e.weights = e.weights && tile >= '0' && tile <= '9'
		}
	}
	return e
}

// isMaze weighs the evidence. The less the file's name and settings say, the
// more the grid must show: banners, tables, pictures and matrices are made of
// the same characters.
func (g *grid) isMaze(e evidence) bool {
	m, paired := &g.Maze, g.markers == sheet.UsualPair
	switch {
	case g.Header.Keyed:
		return true
	case g.trust == sheet.Directed:
		// A single line may be the title of the maze that the directive is for.
		return m.Rows > 1 || g.Header.Gives(m.Rows, m.Cols) || (e.unknown == 0 && e.open > 0 && !g.unusual)
	case g.isText(e):
		return false
	case m.Rows == 1:
		return paired && e.unknown == 0
	case g.trust == sheet.Declared:
		return paired || (m.Cols > 1 && e.open > 0 && (e.walls > 0 || (e.unknown == 0 && m.Cols > 2)))
	case m.Cols < 3 || e.open < 2 || e.walls < 2 || g.isTable(e) || g.isMostlyBlankRows() || g.isListOfFlags():
		return false
	case g.trust == sheet.Named || (g.Header.Gives(m.Rows, g.shape.width) && !g.isNumeric() && !g.unusual):
		return g.suitsItsName(e)
	case paired && m.Bordered && !g.unusualWall && 2*e.unknown <= e.open && e.kinds <= 8 && g.dividedRows(1) > 0:
		return true
	case 4*e.unknown > e.open || (g.unusual && e.unknown > 2):
		return false
	case paired || g.preset != nil:
		return g.isMarkedMaze(e)
	}
	return (m.Bordered || g.lacksOnlyBottom()) && m.Rows > 3 && e.variety > 0 && g.isUnmarkedMaze(e)
}

func (g *grid) isNumeric() bool { return unicode.IsDigit(g.Cells.Rune(g.Legend.Wall[0])) }

// isText reports whether the grid has words, beyond a slip of the keyboard.
func (g *grid) isText(e evidence) bool {
	m := &g.Maze
	if e.unknown == 0 {
		if g.markers != sheet.UnusualPair || e.variety > 0 {
			return false
		}
		_, adjacent := m.Starts[0].Toward(m.Exits[0].Cell)
		return adjacent
	}
	words := g.Wording()
	if words.IsProse() && g.trust < sheet.Declared {
		return true
	}
	return words.Rows > 0 && (g.dividedRows(words.Rows+1) <= words.Rows || (3*words.Rows >= m.Rows-2 && 8*e.unknown > e.open))
}

// suitsItsName is the test for a file whose name speaks of a maze.
func (g *grid) suitsItsName(e evidence) bool {
	m := &g.Maze
	marked := g.markers == sheet.UsualPair || g.preset != nil || (g.markers == sheet.UnusualPair && g.Header.Gives(m.Rows, m.Cols))
	switch {
	case g.markers == sheet.UsualPair && e.weights && e.unknown > 0 && g.shape.even:
		return true
	case g.markers == sheet.UsualPair && !g.unusualWall && e.kinds <= 3 && e.variety > 1 && g.isClosed():
		return true
	case 2*e.unknown > e.open || (!marked && g.isLettering()):
		return false
	case m.Rows < 3 && !g.Header.Gives(m.Rows, m.Cols):
		return marked && e.unknown == 0 && !g.hasBlankFloor()
	case !m.Bordered:
		return g.isBorderlessMaze(e, marked)
	case e.unknown > e.walls/2:
		return false
	case marked:
		return true
	case g.isRounded():
		// A picture encloses a little space too.
		return e.unknown <= 1 && (len(m.Starts) > 0 || (g.isClosed() && 5*e.open >= m.Rows*m.Cols))
	}
	return !g.unusual || e.variety > 1
}

// isBorderlessMaze tells a grid from the code, figures and notes that a file
// named after a maze may hold instead.
func (g *grid) isBorderlessMaze(e evidence, marked bool) bool {
	switch {
	case g.preset != nil:
		return true
	case 4*e.unknown > min(e.open, e.walls+3) || (e.variety == 0 && (!marked || e.unknown > 0)):
		return false
	case g.hasBlankFloor():
		// Letters and digits among spaces are text, unless they outline a maze.
		wall := g.Cells.Rune(g.Legend.Wall[0])
		return g.shape.lidded || (!unicode.IsLetter(wall) && !g.isNumeric() && (marked || 5*e.walls >= e.open))
	}
	return (g.shape.rectangle || marked) && (!g.unusual || (g.shape.even && e.unknown == 0) || (marked && (g.shape.even || e.unknown == 0)))
}

// isMarkedMaze is the test for a grid that only its markers speak for.
func (g *grid) isMarkedMaze(e evidence) bool {
	m := &g.Maze
	switch {
	case m.Bordered:
		return m.Rows > 2 && (e.unknown == 0 || e.variety > 0 || g.preset != nil)
	case e.variety == 0 || len(m.Starts) == 0 || len(m.Starts) > 2:
		return false
	case g.preset != nil:
		return m.Rows > 2 && (g.shape.rectangle || g.preset.irregular)
	case e.unknown > 1 || (g.unusual && (e.unknown > 0 || m.Rows < 4)) || (g.isNumeric() && g.Legend.Start == "A"):
		return false
	case g.hasBlankFloor():
		return e.variety > 1
	}
	return g.shape.rectangle
}

// isUnmarkedMaze is the test for a grid that only its border speaks for.
func (g *grid) isUnmarkedMaze(e evidence) bool {
	m := &g.Maze
	start, hasStart := m.Start()
	switch {
	case g.markers == sheet.UnusualPair:
		return !g.unusual || (e.variety > 1 && g.isClosed())
	case g.unusual:
		return false
	case hasStart && !start.Assumed:
		return true
	case e.variety > 2 && g.lacksOnlyBottom():
		return g.hasInnerWallAtBorder()
	}
	if g.isRounded() || 4*g.border.open > g.border.length {
		return false
	}
	return (hasStart && g.dividedRows(1) > 0) || ((hasStart || e.variety > 1) && g.hasInnerWallAtBorder())
}
