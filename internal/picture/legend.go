package picture

import (
	"fmt"
	"unicode/utf8"

	"mazels/analysis"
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

// A survey says what occurs in a scene.
type survey struct {
	marks, onTarget                   [markCount]tile // an example of each
	items, terrains                   [256]bool       // by kind
	changes                           [changeCount]bool
	hasPath, shaded, hasCut, hasPlain bool
}

func (s *scene) survey() (v survey) {
	for _, at := range s.tiles {
		first := &v.marks[at.mark]
		switch {
		case at.onTarget:
			first = &v.onTarget[at.mark]
		case at.mark == item:
			v.items[at.kind] = true
		case at.mark == terrain:
			v.terrains[at.kind] = true
		}
		// The lowest kind, so that the key is shown with its own door.
		if first.mark == none || at.kind < first.kind {
			*first = tile{ground: floor, mark: at.mark, kind: at.kind, way: at.way, assumed: at.assumed, onTarget: at.onTarget}
		}
		v.changes[at.change] = true
		v.hasPath, v.shaded, v.hasCut = v.hasPath || at.path != 0, v.shaded || at.ground > nearest, v.hasCut || at.ground == cutOff
		v.hasPlain = v.hasPlain || (at.ground == floor && at.wall < solid)
	}
	return v
}

// samples returns an example of each thing that the scene shows.
func (s *scene) samples() []sample {
	var list []sample
	m, v := s.maze, s.survey()
	add := func(shown bool, meaning string, tiles ...tile) {
		if shown {
			list = append(list, sample{meaning, tiles})
		}
	}
	addMark := func(m mark, meaning string) {
		if v.marks[m].assumed {
			meaning = "assumed " + meaning
		}
		add(v.marks[m].mark == m, meaning, v.marks[m])
	}
	addMark(start, "start")
	if standing := v.onTarget[start]; standing.mark == start {
		add(true, "start on a "+m.Items[standing.kind].Name, standing)
	}
	addMark(exit, "exit")
	for kind, items := range m.Items {
		add(v.items[uint8(kind)], items.Name, tile{ground: floor, mark: item, kind: uint8(kind)})
	}
	if settled := v.onTarget[item]; settled.mark == item {
		add(true, m.Items[settled.kind].Name+" on a target", settled)
	}
	addMark(key, "key")
	addMark(door, "door")
	addMark(pad, "teleporter")
	addMark(arrow, "one-way tile")
	for kind, tiles := range m.Movement.Terrain {
		add(v.terrains[uint8(kind)], "costs "+analysis.FormatCost(tiles.Cost), tile{ground: floor, mark: terrain, kind: uint8(kind)})
	}
	for look, name := range s.wallNames {
		add(true, fmt.Sprintf("wall %.20q", name), tile{wall: solid, look: uint8(look)})
	}
	var toLeft, toRight sides
	toLeft.add(maze.Left)
	toRight.add(maze.Right)
	add(v.hasPath || len(s.leaps) > 0, "shortest path", tile{ground: floor, path: toRight}, tile{ground: floor, path: toLeft})
	add(v.shaded, "near to far", tile{ground: nearest}, tile{ground: (nearest + farthest) / 2}, tile{ground: farthest})
	origin, hasStart := m.Start()
	add(v.hasPlain && s.known && hasStart && m.Open.Has(origin.Cell), "not reachable", tile{ground: floor})
	add(v.hasCut, "cut off", tile{ground: cutOff})
	addMark(oneWay, "one-way wall")
	for c := left; c < changeCount; c++ {
		add(v.changes[c], changeMeanings[c], tile{ground: floor, change: c})
	}
	return list
}

// sampleScene lays a sample out in a row of equal tiles.
func (s *scene) sampleScene(example sample, size int) *scene {
	return &scene{
		Layout: Layout{
			maze: &maze.Maze{Locks: s.maze.Locks, Movement: s.maze.Movement}, scale: 1,
			x: axis{len(example.tiles), size, size, 0}, y: axis{1, size, size, 0},
		},
		tiles: example.tiles,
	}
}

// notes returns sentences on what the picture leaves out.
func (s *scene) notes() []string {
	var notes []string
	switch {
	case s.known || s.Plain:
	case s.inDoubt:
		notes = append(notes, "The reading is in doubt, so no path, distance or region is shown.")
	default:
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
		onlyInImages := example.tiles[0].change == reached
		if onlyInImages || (t == nil && onlyColour) {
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
