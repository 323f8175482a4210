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
		marks, onTarget                   [markCount]tile
		hasPath, shaded, hasCut, hasPlain bool
	)
	items := make([]bool, len(s.maze.Items))
	for _, at := range s.tiles {
		first := &marks[at.mark]
		if at.onTarget {
			first = &onTarget[at.mark]
		} else if at.mark == item {
			items[at.kind] = true
		}
		// The lowest kind, so that the key is shown with its own door.
		if first.mark == none || at.kind < first.kind {
			*first = tile{ground: floor, mark: at.mark, kind: at.kind, way: at.way, assumed: at.assumed, onTarget: at.onTarget}
		}
		hasPath, shaded, hasCut = hasPath || at.path != 0, shaded || at.ground > nearest, hasCut || at.ground == cutOff
		hasPlain = hasPlain || (at.ground == floor && at.wall < solid)
	}
	var list []sample
	add := func(shown bool, meaning string, tiles ...tile) {
		if shown {
			list = append(list, sample{meaning, tiles})
		}
	}
	addMark := func(m mark, meaning string) {
		if marks[m].assumed {
			meaning = "assumed " + meaning
		}
		add(marks[m].mark == m, meaning, marks[m])
	}
	addMark(start, "start")
	if standing := onTarget[start]; standing.mark == start {
		add(true, "start on a "+s.maze.Items[standing.kind].Name, standing)
	}
	addMark(exit, "exit")
	for kind, shown := range items {
		add(shown, s.maze.Items[kind].Name, tile{ground: floor, mark: item, kind: uint8(kind)})
	}
	if settled := onTarget[item]; settled.mark == item {
		add(true, s.maze.Items[settled.kind].Name+" on a target", settled)
	}
	addMark(key, "key")
	addMark(door, "door")
	var left, right sides
	left.add(maze.Left)
	right.add(maze.Right)
	add(hasPath, "shortest path", tile{ground: floor, path: right}, tile{ground: floor, path: left})
	add(shaded, "near to far", tile{ground: nearest}, tile{ground: (nearest + farthest) / 2}, tile{ground: farthest})
	origin, hasStart := s.maze.Start()
	add(hasPlain && s.known && hasStart && s.maze.Open.Has(origin.Cell), "not reachable", tile{ground: floor})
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
	if s.inDoubt {
		notes = append(notes, "The reading is in doubt, so no path, distance or region is shown.")
	} else if !s.known {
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
		onlyColour := example.tiles[0].ground == nearest || example.tiles[0] == tile{ground: floor}
		if t == nil && onlyColour {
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
