package picture

import (
	"fmt"
	"unicode/utf8"

	"mazels/format/maze"
)

// A Symbol is one entry of an image's legend.
type Symbol struct {
	Meaning string
	SVG     []byte
}

type sample struct {
	meaning string
	tiles   []tile
}

// samples returns an example of each thing that the scene shows.
func (s *scene) samples() []sample {
	var (
		marks                   [markCount]tile
		hasPath, shaded, hasCut bool
	)
	items := make([]bool, len(s.maze.Items))
	for _, at := range s.tiles {
		if at.mark == item {
			items[at.kind] = true
		}
		if marks[at.mark].mark == none {
			marks[at.mark] = tile{ground: floor, mark: at.mark, kind: at.kind, way: at.way}
		}
		hasPath, shaded, hasCut = hasPath || at.path != 0, shaded || at.ground > nearest, hasCut || at.ground == cutOff
	}
	var list []sample
	add := func(shown bool, meaning string, tiles ...tile) {
		if shown {
			list = append(list, sample{meaning, tiles})
		}
	}
	addMark := func(m mark, meaning string) { add(marks[m].mark == m, meaning, marks[m]) }
	addMark(start, "start")
	addMark(exit, "exit")
	for kind, shown := range items {
		add(shown, s.maze.Items[kind].Name, tile{ground: floor, mark: item, kind: uint8(kind)})
	}
	addMark(key, "key")
	addMark(door, "door")
	var left, right sides
	left.add(maze.Left)
	right.add(maze.Right)
	add(hasPath, "shortest path", tile{ground: floor, path: right}, tile{ground: floor, path: left})
	add(shaded, "near to far", tile{ground: nearest}, tile{ground: (nearest + farthest) / 2}, tile{ground: farthest})
	add(hasCut, "cut off", tile{ground: cutOff})
	addMark(oneWay, "one-way wall")
	return list
}

// sampleScene lays a sample out in a row of equal tiles.
func (s *scene) sampleScene(example sample, size int) *scene {
	return &scene{
		Layout: Layout{
			maze: &maze.Maze{Locks: s.maze.Locks}, scale: 1,
			x: axis{len(example.tiles), size, size, 0}, y: axis{1, size, size, 0},
		},
		tiles: example.tiles,
	}
}

// notes returns sentences on what the picture leaves out.
func (s *scene) notes() []string {
	var notes []string
	if !s.known {
		notes = append(notes, "The maze is not fully known, so no path, distance or region is shown.")
	}
	if s.Overview() {
		notes = append(notes, fmt.Sprintf("Overview at 1:%d; single walls are not shown.", s.scale))
	}
	return notes
}

func (s *scene) legend(t *Theme) []Symbol {
	var symbols []Symbol
	for _, example := range s.samples() {
		symbols = append(symbols, Symbol{example.meaning, s.sampleScene(example, leastMark).svg(t)})
	}
	return symbols
}

// textLegend returns the lines that go below a text picture.
func (s *scene) textLegend(t *Theme, columns int) [][]Run {
	var lines [][]Run
	used := columns
	for _, example := range s.samples() {
		if t == nil && example.tiles[0].ground == nearest {
			continue
		}
		width := len(example.tiles) + 1 + utf8.RuneCountInString(example.meaning)
		if used += 2 + width; used > columns {
			lines, used = append(lines, nil), width
		} else {
			lines[len(lines)-1] = append(lines[len(lines)-1], Run{Text: "  "})
		}
		line, symbol := &lines[len(lines)-1], s.sampleScene(example, 1)
		for col := range example.tiles {
			*line = append(*line, symbol.run(maze.Cell{Col: col}, t))
		}
		*line = append(*line, Run{Text: " " + example.meaning})
	}
	for _, note := range s.notes() {
		lines = append(lines, []Run{{Text: note}})
	}
	if len(lines) == 0 {
		return nil
	}
	return append([][]Run{nil}, lines...)
}
