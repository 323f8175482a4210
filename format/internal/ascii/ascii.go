// Package ascii reads mazes written as grids of wall and floor characters.
//
// A grid goes through separate steps, each in its own file: finding its lines,
// splitting them into cells, measuring its shape, choosing its legend, reading
// its border, and judging whether it is a maze at all.
package ascii

import (
	"slices"
	"sync"

	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// Coords are the coordinates of a grid.
var Coords = sheet.Coords

// Read finds the grids of a file.
func Read(in *reader.Input) reader.Document {
	return sheet.Syntax{Find: find, Read: readBlock}.ReadAll(in)
}

// A grid is a block on its way to becoming a maze.
type grid struct {
	*sheet.Level
	settings    reader.Settings
	trust       sheet.Trust
	census      sheet.Census
	outline     outline
	shape       shape
	border      border
	preset      *preset
	unusual     bool // the wall or the floor is none of the usual characters
	unusualWall bool
	markers     sheet.Markers
	hasOutside  bool
}

// A grid's tables are larger than a small level, so they are used again.
var grids = sync.Pool{New: func() any { return new(grid) }}

// Only level files have these extensions.
var levelExtensions = []string{".lay", ".layout", ".xsb", ".sok", ".ber"}

func readBlock(in *reader.Input, b sheet.Block, insist bool) *sheet.Level {
	g := grids.Get().(*grid)
	defer func() {
		*g = grid{}
		grids.Put(g)
	}()
	g.trust = b.Trust(in)
	extension := in.Extension()
	if slices.Contains(levelExtensions, extension) {
		g.trust = max(g.trust, sheet.Named)
	}
	if insist {
		g.trust = sheet.Directed
	}
	if len(b.Lines) == 1 && g.trust < sheet.Declared {
		return nil
	}
	g.Level, g.settings = sheet.NewLevel(in, b, "ascii")
	if g.settings.Format != "" && g.settings.Format != "ascii" {
		return nil
	}
	g.Maze.Source, g.Cells = source{g.Level}, &g.Canvas.Tiles
	g.split()
	g.measure()
	g.census.Take(g.Cells)
	if !g.chooseLegend(extension) {
		return nil
	}
	if err := g.build(in); err != nil {
		if g.trust < sheet.Named && !g.shape.lidded {
			return nil
		}
		g.Maze.Problems.Addf(maze.TooLarge, g.Maze.Head, "%v", err)
		return g.Level
	}
	g.readBorder()
	g.markers = g.PlaceMarkers(&g.census, &g.settings, len(g.border.gaps))
	g.assumeEndpoints()
	g.ReadPath(&g.census)
	strangers := g.Strangers(&g.census)
	if !g.isMaze(g.gather(strangers)) {
		return nil
	}
	g.Furnish(&g.census, &g.settings)
	g.describe()
	g.report(strangers)
	return g.Level
}

// build makes the grid of walls.
func (g *grid) build(in *reader.Input) (err error) {
	m := &g.Maze
	if m.Grid, err = in.NewGrid(g.Cells.Rows, g.Cells.Cols, false); err != nil {
		return err
	}
	g.Cells.FindInto(m.Open, g.Legend.Wall)
	g.Cells.Invert(m.Open)
	return nil
}

// describe says how the grid was read.
func (g *grid) describe() {
	switch {
	case g.preset != nil && g.settings.Preset == "":
		g.Note(g.preset.name + " preset, guessed from the file; the settings preset, wall, floor and exit override it")
	case g.preset != nil:
		g.Note(g.preset.name + " preset")
	}
	floor := "a space"
	if g.Legend.Floor[0] != sheet.Blank {
		floor = g.Cells.Quote(g.Legend.Floor[:1])
	}
	// Nobody needs telling how to change the obvious.
	advice := ""
	if g.Legend.Wall != "#" && g.preset == nil && g.settings.Wall == "" && g.Maze.Doubt == "" {
		advice = "; the settings wall and floor override this"
	}
	g.Note("wall is " + g.Cells.Quote(g.Legend.Wall) + " and floor is " + floor + advice)
	if phrase := describeLayout(g.Canvas.Layout); phrase != "" {
		g.Note(phrase)
	}
}

func (g *grid) report(strangers string) {
	if i := slices.Index([]byte(strangers), '\t'); i >= 0 && g.hasBlankFloor() {
		// Row lengths mean nothing until the tab is gone.
		g.ReportTab(g.census.First('\t'))
		return
	}
	g.ReportStrangers(&g.census, strangers)
	g.reportRagged()
	rows, cols := g.Maze.Rows, g.shape.width
	// People also count characters, rooms, or the cells inside the border.
	g.CheckSize([2]int{rows, cols}, [2]int{rows, cols * g.Canvas.Width}, [2]int{rows / 2, cols / 2}, [2]int{rows - 2, cols - 2})
}

func (g *grid) hasBlankFloor() bool { return g.Legend.Floor[0] == sheet.Blank }
