// Package ascii makes a maze of a grid of wall and floor characters whose legend
// is known: it finds the shape, the border, what lies outside it, and the
// endpoints that nothing marks.
package ascii

import (
	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// Coords are the coordinates of a grid.
var Coords = sheet.Coords

// A builder holds a grid on its way to becoming a maze.
type builder struct {
	*sheet.Level
	settings   reader.Settings
	census     *grid.Census
	shape      shape
	border     border
	hasOutside bool
	// endsAtBorder says that the exits are the open cells of the border.
	endsAtBorder bool
	inProgram    bool
}

// Build returns the maze that a block is, split as the canvas and read by the legend.
func Build(in *reader.Input, b textgrid.Block, canvas *grid.Canvas, census *grid.Census, meaning legend.Legend) *sheet.Level {
	g := &builder{census: census, inProgram: in.InProgram}
	g.Level, g.settings = sheet.NewLevel(in, b, canvas, "ascii")
	m := &g.Maze
	g.Legend, m.Source, m.Decorated = meaning, source{g.Level}, meaning.Preset != nil
	if canvas.Overflow {
		m.Problems.Addf(maze.TooLarge, m.Head, grid.OverflowMessage)
		return g.Level
	}
	var err error
	if m.Grid, err = in.NewGrid(g.Cells.Rows, g.Cells.Cols, false); err != nil {
		m.Problems.Addf(maze.TooLarge, m.Head, "%v", err)
		return g.Level
	}
	g.findWalls()
	g.measure()
	g.readBorder()
	g.excludeMissing()
	g.PlaceMarkers(census, &g.settings)
	g.assumeEndpoints()
	g.ReadPath(census)
	g.PlaceItems(census, &g.settings)
	g.describe()
	g.report()
	return g.Level
}

func (g *builder) findWalls() {
	m := &g.Maze
	g.Cells.FindInto(m.Open, g.Legend.Wall)
	for row := 0; g.hasBlankWalls() && row < m.Rows; row++ {
		bitrow.SetRun(m.Open.Row(row), len(g.Cells.Row(row)), m.Cols, true)
	}
	g.Cells.Invert(m.Open)
}

// describe says how the grid was read.
func (g *builder) describe() {
	preset := g.Legend.Preset
	switch {
	case preset != nil && g.settings.Preset == "":
		g.Note(preset.Name + " preset, guessed from the file; the settings preset, wall, floor and exit override it")
	case preset != nil:
		g.Note(preset.Name + " preset")
	}
	floor := "a space"
	if !g.hasBlankFloor() {
		floor = g.Cells.Quote(g.Legend.Floor[:1])
	}
	// Nobody needs telling how to change the obvious.
	advice := ""
	if g.Legend.Wall != "#" && preset == nil && g.settings.Wall == "" {
		advice = "; the settings wall and floor override this"
	}
	g.Note("wall is " + g.Cells.Quote(g.Legend.Wall) + " and floor is " + floor + advice)
	if phrase, ok := layoutPhrases[g.Canvas.Layout.Name()]; ok {
		g.Note(phrase)
	}
}

var layoutPhrases = map[string]string{
	"wide":       "cells are two characters wide",
	"spaced":     "cells are separated by spaces",
	"comma":      "cells are separated by ','",
	"semicolon":  "cells are separated by ';'",
	"run-length": "a number repeats the tile after it, and '|' ends a row",
	"tab":        "cells are separated by tabs",
}

func (g *builder) report() {
	if g.census.Count('\t') > 0 && g.IsUnknown('\t') && g.hasBlankFloor() {
		// Row lengths mean nothing until the tab is gone.
		g.ReportTab(g.census.First('\t'))
		return
	}
	g.ReportUnknown(g.census)
	g.checkPreset()
	g.reportRagged()
	g.CheckSize(source{g.Level}.sizes(g.Maze.Rows, g.shape.width)...)
}

func (g *builder) hasBlankFloor() bool { return g.Legend.Floor[0] == grid.Blank }

func (g *builder) hasBlankWalls() bool { return grid.Has(g.Legend.Wall, grid.Blank) }
