package ascii

import (
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// These are the origins of endpoints that only a convention speaks for, beside [sheet.GapOrigin].
const (
	firstCorner = "the upper-left corner"
	lastCorner  = "the lower-right corner"
	firstCell   = "the first cell inside the border"
)

// IsConvention reports whether nothing but its place speaks for an endpoint.
func IsConvention(e maze.Endpoint) bool {
	return slices.Contains([]string{firstCorner, lastCorner, firstCell, sheet.GapOrigin}, e.Origin)
}

// corners returns the upper-left and lower-right corners, then the other two.
func (g *builder) corners() [4]maze.Cell {
	b := &g.border
	return [4]maze.Cell{{Row: b.top}, {Row: b.bottom, Col: b.right}, {Row: b.top, Col: b.right}, {Row: b.bottom}}
}

// assumeEndpoints supplies the endpoints that nothing marks, and tells the
// doors from blank space outside and from leaks.
func (g *builder) assumeEndpoints() {
	m := &g.Maze
	g.AssumeListed()
	g.assumeBorderExits()
	var open [4]bool
	for i, c := range g.corners() {
		open[i] = m.Open.Has(c)
	}
	// These doors must not pass for outside, however little lies behind them.
	cornerToCorner, closedCorners := open == [4]bool{true, true, false, false}, open == [4]bool{}
	if cornerToCorner || closedCorners {
		g.followConventions()
	}
	// Where the edges join there is no outside, and the blanks in the border are tunnels.
	hasOutside := !m.Movement.Wrap && g.findOutside()
	if hasOutside {
		g.findGaps()
	}
	if (hasOutside || m.Movement.Wrap) && g.dotsMayBeFloor() && !g.hasInnerBlank() {
		g.Legend.Floor = "." + g.Legend.Floor
	}
	g.followConventions()
	g.assumeFirstCell()
	if g.isClosed() && !g.needsNoOuterWall() {
		m.Gaps = g.border.gaps
	}
	if g.Legend.Tunnels && !m.Movement.Wrap {
		m.Gaps = slices.DeleteFunc(slices.Clone(m.Gaps), g.facesGap)
	}
}

// assumeBorderExits serves a program that walks from its start to any edge. It needs
// only one exit, so those out of reach count only if all are.
func (g *builder) assumeBorderExits() {
	m := &g.Maze
	if _, lacksExit := g.Lacks(); !g.Legend.BorderExits || !lacksExit || len(m.Starts) == 0 {
		return
	}
	g.endsAtBorder = true
	cells := maze.NewBits(m.Rows, m.Cols)
	for i := range g.border.length {
		if c := g.ringCell(i); m.Open.Has(c) && !m.IsStart(c) {
			cells.Set(c, true)
		}
	}
	if start := m.Starts[0].Cell; m.Open.Has(start) {
		outOfReach, inReach := m.Open.Clone(), cells.Clone()
		g.Cells.Erase(outOfReach, start)
		if g.Cells.Remove(inReach, outOfReach); inReach.Count() > 0 {
			cells = inReach
		}
	}
	for c := range cells.All() {
		m.Exits = append(m.Exits, maze.Endpoint{Cell: c, Assumed: true, Origin: "an open cell of the border"})
	}
}

// needsNoOuterWall reports whether a program tests its bounds: it ends at any edge, or has an endpoint in an open corner.
func (g *builder) needsNoOuterWall() bool {
	corners := g.corners()
	isOpenEnd := func(c maze.Cell) bool { return g.Maze.Open.Has(c) && g.IsEndpoint(c) }
	return g.endsAtBorder || (g.inProgram && slices.ContainsFunc(corners[:], isOpenEnd))
}

// assumeFirstCell gives a program's maze that has an exit the start that nearly all of
// them have. Beside a usual marker for the exit, a missing start is a slip.
func (g *builder) assumeFirstCell() {
	m := &g.Maze
	first := maze.Endpoint{Assumed: true, Origin: firstCorner}
	if m.Bordered {
		first.Cell, first.Origin = maze.Cell{Row: g.border.top + 1, Col: 1}, firstCell
	}
	lacksStart, _ := g.Lacks()
	hasUnmarkedExit := len(m.Exits) > 0 && (m.Exits[0].Assumed || !m.Exits[0].Span.Empty())
	if g.inProgram && lacksStart && hasUnmarkedExit && m.Open.Has(first.Cell) && !m.IsExit(first.Cell) {
		m.Starts = []maze.Endpoint{first}
	}
}

// facesGap reports whether the border is open across from a gap.
func (g *builder) facesGap(gap []maze.Place) bool {
	b, across := &g.border, gap[0].Cell
	if across.Row == b.top || across.Row == b.bottom {
		across.Row = b.top + b.bottom - across.Row
	} else {
		across.Col = b.right - across.Col
	}
	return g.Maze.Open.Has(across) || g.Maze.Outside.Has(across)
}

// dotsMayBeFloor reports whether the grid has dots, which only its blanks keep from being the floor.
func (g *builder) dotsMayBeFloor() bool {
	isGuess := g.settings.Floor == "" && g.Legend.Preset == nil
	return isGuess && g.hasBlankFloor() && g.census.Count('.') > 0 && !g.Legend.Reserves('.') && !grid.Has(g.Legend.Wall, '.')
}

func (g *builder) followConventions() {
	m, corners := &g.Maze, g.corners()
	presetMarksAll := g.Legend.Preset != nil && !g.Legend.Preset.Corners
	if start, exit := g.Lacks(); (!start && !exit) || presetMarksAll || g.Legend.NoConventions {
		return
	}
	first, last := corners[0], corners[1]
	// The preset's corners hold even if one is blocked, unless a border or a program puts the guess in doubt.
	isPresetSure := g.settings.Preset != "" || (!m.Bordered && !g.inProgram)
	byRule := g.Legend.Preset != nil && isPresetSure
	if first != last && (byRule || (m.Open.Has(first) && m.Open.Has(last))) {
		g.Assume([]sheet.Doorway{
			{Cell: first, Origin: firstCorner, Taken: g.isDoor(first)},
			{Cell: last, Origin: lastCorner, Taken: g.isDoor(last)},
		})
		return
	}
	g.AssumeGaps(g.border.gaps, g.holdsEndpoint)
}

// isDoor reports whether a cell is an endpoint, or in a gap that has one.
func (g *builder) isDoor(c maze.Cell) bool {
	if g.Maze.IsStart(c) || g.Maze.IsExit(c) {
		return true
	}
	return slices.ContainsFunc(g.border.gaps, func(gap []maze.Place) bool {
		_, found := slices.BinarySearchFunc(gap, maze.Place{Cell: c}, sheet.InReadingOrder)
		return found && g.holdsEndpoint(gap)
	})
}

// holdsEndpoint reports whether an endpoint is in a gap or next to it.
func (g *builder) holdsEndpoint(gap []maze.Place) bool {
	return slices.ContainsFunc(gap, func(p maze.Place) bool {
		for _, side := range [5]maze.Side{maze.Whole, maze.Left, maze.Right, maze.Up, maze.Down} {
			if g.IsEndpoint(p.Step(side)) {
				return true
			}
		}
		return false
	})
}
