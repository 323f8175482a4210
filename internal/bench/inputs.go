//go:build bench && unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

const seed = 1

// write puts a file in the work folder and returns its name there.
func write(name string, data []byte) string {
	path := filepath.Join(workDir, name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, data, 0o644))
	return name
}

func perfect(side int) maze.Grid { return mazetest.Perfect(mazetest.Rand(seed), side, side) }
func perfectThin(side int) maze.Grid {
	return mazetest.PerfectThin(mazetest.Rand(seed), side, side)
}
func scattered(side int) maze.Grid { return mazetest.Scatter(mazetest.Rand(seed), side, side, 0.4) }
func sparse(side int) maze.Grid    { return mazetest.Scatter(mazetest.Rand(seed), side, side, 0.1) }

// draw writes a block grid with a closed border, and S and E in opposite corners.
func draw(g maze.Grid) []byte {
	stride := g.Cols + 1
	text := bytes.Repeat(append(bytes.Repeat([]byte("#"), g.Cols), '\n'), g.Rows)
	for c := range g.Open.All() {
		if c.Row > 0 && c.Col > 0 && c.Row < g.Rows-1 && c.Col < g.Cols-1 {
			text[c.Row*stride+c.Col] = ' '
		}
	}
	text[stride+1], text[(g.Rows-2)*stride+g.Cols-2] = 'S', 'E'
	return text
}

// drawThin redraws a perfect block maze with posts and lines.
func drawThin(g maze.Grid) []byte {
	text, stride := draw(g), g.Cols+1
	for i, c := range text {
		if c == '#' {
			text[i] = "+-|#"[i/stride%2*2+i%stride%2]
		}
	}
	return text
}

// facts writes a block grid in Prolog. The pattern takes a row and a column.
func facts(g maze.Grid, pattern string) []byte {
	text := fmt.Appendf(nil, "%% mazefmt: start=2,2 exit=%d,%d\nmazeSize(%d, %d).\n", g.Rows-1, g.Cols-1, g.Rows, g.Cols)
	for i := range g.Rows * g.Cols {
		if c := (maze.Cell{Row: i / g.Cols, Col: i % g.Cols}); !g.Open.Has(c) {
			text = fmt.Appendf(text, pattern, c.Row+1, c.Col+1)
		}
	}
	return text
}

// A table is a syntax with an entry for each cell. The entry's pattern takes x,
// y and the sides left, right, up and down.
type table struct{ head, entry, tail, closed, open string }

var pythonDict = table{"maze = {\n", "    (%d, %d): (%s, %s, %s, %s),\n", "}\n", "False", "True"}

func (t table) write(g maze.Grid) []byte {
	text := []byte(t.head)
	for i := range g.Rows * g.Cols {
		c := maze.Cell{Row: i % g.Rows, Col: i / g.Rows}
		side := func(s maze.Side) string {
			if g.CanMove(c, s) {
				return t.open
			}
			return t.closed
		}
		text = fmt.Appendf(text, t.entry, c.Col+1, c.Row+1, side(maze.Left), side(maze.Right), side(maze.Up), side(maze.Down))
	}
	return append(text, t.tail...)
}

// drawHex writes a thin-wall maze as digits, with a blank after each row.
func drawHex(g maze.Grid) (text []byte) {
	for i := range g.Rows * g.Cols {
		c, value := maze.Cell{Row: i / g.Cols, Col: i % g.Cols}, 0
		for bit, side := range []maze.Side{maze.Up, maze.Right, maze.Down, maze.Left} {
			if !g.CanMove(c, side) {
				value |= 1 << bit
			}
		}
		if text = append(text, "0123456789ABCDEF"[value]); c.Col == g.Cols-1 {
			text = append(text, " \n"...)
		}
	}
	return text
}
