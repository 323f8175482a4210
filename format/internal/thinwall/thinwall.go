// Package thinwall reads mazes drawn with walls between posts on a lattice.
// A cell is a room, not a character.
package thinwall

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"mazels/format/internal/drawing"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// Coords are the coordinates of the rooms.
var Coords = sheet.Coords

// Read finds the thin-wall drawings of a file.
func Read(in *reader.Input) reader.Document {
	// Every level file comes here first, and nearly all have none of these
	// characters. In pieces that fit the cache, three searches cost little more than one.
	for piece := range slices.Chunk(in.Text, 16<<10) {
		if bytes.IndexByte(piece, '|') >= 0 || bytes.IndexByte(piece, boxLead) >= 0 || bytes.IndexByte(piece, '+') >= 0 {
			return sheet.Syntax{Find: find, Read: readBlock}.ReadAll(in)
		}
	}
	return reader.Document{}
}

// A plan is a drawing with its lattice. It is the [maze.Source] of its maze.
type plan struct {
	*sheet.Level
	lattice
	roles [256]role // by tile
}

func readBlock(in *reader.Input, b sheet.Block, insist bool) *sheet.Level {
	level, settings := sheet.NewLevel(in, b, "thinwall")
	trust := b.Trust(in)
	if insist {
		trust = sheet.Directed
	}
	// These settings ask for a grid of characters.
	if settings.Format != "thinwall" && (settings.Format != "" || settings.Preset != "" || strings.ContainsAny(settings.Wall, "+-|")) {
		return nil
	}
	p, m := &plan{Level: level}, &level.Maze
	m.Source, p.Project = p, p.project
	p.Canvas.Split(&p.Block, sheet.Plain)
	p.Legend = sheet.Legend{Wall: p.Canvas.Encode(solids), Floor: " .", Marks: ".*"}
	p.assignRoles(settings.Wall)
	if !p.measure() {
		return nil
	}
	var err error
	if m.Grid, err = in.NewGrid(p.rows, p.cols, true); err != nil {
		m.Problems.Addf(maze.TooLarge, m.Head, "%v", err)
		return level
	}
	p.Cells = p.Canvas.Derive(p.rows, p.cols)
	p.Obey(&settings)
	p.Legend.Wall = cmp.Or(p.Legend.Wall, solids[:1])
	p.Legend.Floor = " " + p.Legend.Floor
	seen := p.readRooms()

	var census sheet.Census
	census.Take(p.Cells)
	gaps := p.findGaps()
	markers := p.PlaceMarkers(&census, &settings, len(gaps))
	p.AssumeGaps(gaps, p.holdsEndpoint)
	p.ReadPath(&census)
	strangers := p.Strangers(&census)
	for _, tile := range []byte(strangers) {
		if p.roles[tile] == content {
			seen.kinds, seen.strangers = seen.kinds+1, seen.strangers+census.Count(tile)
		}
	}
	if !p.isMaze(trust, markers, seen) {
		return nil
	}
	p.checkTop()
	m.Bordered, m.Gaps = true, gaps
	p.Furnish(&census, &settings)
	p.describe()
	if m.Complete() {
		p.ReportStrangers(&census, strangers)
		p.reportRagged()
		p.CheckSize([2]int{p.Canvas.Rows, p.width()}, [2]int{2*p.rows + 1, 2*p.cols + 1})
	}
	return level
}

func (p *plan) describe() {
	const micromouseGoals = 4
	p.Note("thin walls; a cell is a room between posts")
	if p.Canvas.At(maze.Cell{Col: p.left}) == 'o' || (p.Legend.Exit == "G" && len(p.Maze.Exits) >= micromouseGoals) {
		p.Maze.Decorated = true
		p.Note("a micromouse maze")
	}
}

// isMaze tells a maze from a ruled table or a diagram, which have text in
// their boxes, or no way from one to the next.
func (p *plan) isMaze(trust sheet.Trust, markers sheet.Markers, seen tally) bool {
	rooms, passages := p.rows*p.cols, seen.across+seen.down
	tidy := 4*seen.crooked <= p.Canvas.Rows+2
	switch {
	case trust == sheet.Directed:
		return true
	case !tidy || (rooms < 2 && p.height > 1) || 4*seen.wordy > rooms:
		return false
	case (seen.strangers > 0 || seen.crooked > 0) && p.Wording().IsProse():
		return false
	case trust == sheet.Declared:
		return seen.wordy == 0 || passages > 0
	case seen.crooked > 0:
		// The rooms may have been misread, so only the lines can tell.
		return rooms > 2 && seen.wordy <= min(rooms/6, 1) && p.hasInnerGap() && p.Wording().Rows == 0 &&
			(trust == sheet.Named || (passages > 0 && seen.strangers <= 4))
	case rooms < 2 || 2*seen.doors > 2+p.rows+p.cols:
		return false
	case trust == sheet.Named:
		return (markers == sheet.UsualPair && seen.strangers == 0) || (2*passages >= rooms && (seen.down > 0 || p.rows == 1))
	case markers == sheet.UsualPair:
		return seen.across > 0 && (seen.down > 0 || (p.rows > 1 && seen.strangers == 0))
	}
	return rooms >= 6 && seen.across > 0 && seen.down > 0 && 3*passages >= 2*rooms &&
		seen.kinds <= 3 && 4*seen.strangers <= rooms && seen.wordy <= max(rooms/16, 1) && passages < 2*rooms-p.rows-p.cols
}

// Print draws a thin-wall maze. With explicit it adds a directive that says
// so, for a drawing that could be taken for a table.
func Print(m *maze.Maze, explicit bool) []byte {
	markers, out := sheet.PrintEndpoints(m)
	if explicit {
		out = append(out, "; mazefmt: format=thinwall\n"...)
	}
	lines := drawing.Lattice(&m.Grid, func(c maze.Cell) byte { return max(markers[c], ' ') })
	for _, line := range lines {
		if explicit && line == "" {
			line = strings.Repeat(" ", len(lines[0])) // an empty line could part two drawings
		}
		out = append(append(out, line...), '\n')
	}
	return out
}
