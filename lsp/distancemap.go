package lsp

import (
	"fmt"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
)

// The most that a hover shows without scrolling far.
const (
	mapWidth  = 100
	mapHeight = 33
)

// distanceMap draws each cell's distance from the start, with "?" for one that
// can't be reached. It returns "" if there is no start or the maze is too large.
func distanceMap(a *analysis.Analysis) string {
	if !a.Known() {
		return ""
	}
	m, figures := a.Maze, a.Figures()
	width, height := len(strconv.Itoa(int(figures.FarthestMoves))), m.Rows
	if m.Thin() {
		height = 2*m.Rows + 1
	}
	if !figures.FarthestMoves.OK() || height > mapHeight || m.Cols*(width+1) >= mapWidth {
		return ""
	}
	cell := func(c maze.Cell) string {
		switch d := a.FromStart(c); {
		case d.OK():
			return fmt.Sprintf("%*d", width, d)
		case m.Open.Has(c):
			return fmt.Sprintf("%*s", width, "?")
		case m.Outside.Has(c):
			return strings.Repeat(" ", width)
		}
		return strings.Repeat("#", width)
	}
	wall := func(c maze.Cell, side maze.Side, drawn string) string {
		here := maze.Place{Cell: c, Side: side}
		if m.Thin() && (!m.Contains(c) || m.IsWall(here)) && (!m.Contains(c.Step(side)) || m.IsWall(here.Facing())) {
			return drawn
		}
		return strings.Repeat(" ", len(drawn))
	}
	var lines []string
	for row := range m.Rows + 1 {
		var above, cells string
		for col := range m.Cols {
			c := maze.Cell{Row: row, Col: col}
			above += "+" + wall(c, maze.Up, strings.Repeat("-", width))
			cells += wall(c, maze.Left, "|") + cell(c)
		}
		if cells += wall(maze.Cell{Row: row, Col: m.Cols}, maze.Left, "|"); m.Thin() {
			lines = append(lines, above+"+")
		} else {
			cells = cells[1:]
		}
		if row < m.Rows {
			lines = append(lines, strings.TrimRight(cells, " "))
		}
	}
	return strings.Join(lines, "\n")
}
