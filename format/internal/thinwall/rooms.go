package thinwall

import (
	"slices"
	"unicode"

	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// A tally counts what tells a maze from a table.
type tally struct {
	across, down int // passages between rooms
	doors        int // openings in the border
	wordy        int // rooms with several letters
	strangers    int // rooms with a character outside the legend
	kinds        int // of such characters
	crooked      int // lines that leave the lattice
}

// readRooms reads the walls into the maze and the rooms' content into Cells.
func (p *plan) readRooms() (seen tally) {
	seen.crooked = p.checkLines()
	for row := range p.rows {
		first := row*(p.height+1) + 1
		above, middle := p.Canvas.Row(first-1), p.Canvas.Row(first)
		for col := range p.cols {
			c, x := maze.Cell{Row: row, Col: col}, p.left+col*p.pitch
			// Nearly all rooms are empty, and nearly all walls whole or absent.
			fill := runOf(middle, x+1, p.pitch-1)
			if p.height > 1 || fill != sheet.Blank {
				p.readRoom(c, &seen)
			}
			if p.roles[fill] == solid {
				continue
			}
			p.Maze.Open.Set(c, true)
			left := byte(0)
			if p.height == 1 {
				left = runOf(middle, x, 1)
			}
			p.readSide(maze.Place{Cell: c, Side: maze.Left}, left, &seen)
			p.readSide(maze.Place{Cell: c, Side: maze.Up}, runOf(above, x+1, p.pitch-1), &seen)
			if col == p.cols-1 {
				p.readSide(maze.Place{Cell: c, Side: maze.Right}, 0, &seen)
			}
			if row == p.rows-1 {
				p.readSide(maze.Place{Cell: c, Side: maze.Down}, 0, &seen)
			}
		}
	}
	return seen
}

// runOf returns the tile that fills some columns of a line, or zero if none does.
func runOf(line []byte, from, length int) byte {
	if from+length > len(line) {
		return 0
	}
	for _, tile := range line[from+1 : from+length] {
		if tile != line[from] {
			return 0
		}
	}
	return line[from]
}

func (p *plan) readRoom(c maze.Cell, seen *tally) {
	tile, letters := p.contentOf(p.patchOf(maze.Place{Cell: c}))
	if letters > 1 {
		seen.wordy++
	}
	if p.roles[tile] == solid {
		tile = p.Legend.Wall[0]
	}
	p.Cells.Row(c.Row)[c.Col] = tile
}

// contentOf returns the tile that says most in a patch, and how many letters
// and quotes it has.
func (p *plan) contentOf(at patch) (tile byte, letters int) {
	tile = sheet.Blank
	for c := range at.cells {
		next := p.Canvas.At(c)
		if next == sheet.Blank {
			continue
		}
		if tile == sheet.Blank || sheet.Has(p.Legend.Marks, tile) {
			tile = next
		}
		if r := p.Canvas.Rune(next); (unicode.IsLetter(r) && (letters == 0 || next != tile)) || r == '\'' || r == '"' {
			letters++
		}
	}
	return tile, letters
}

// readSide opens a side and the one that faces it, unless a wall is drawn there.
// tile is the one that fills the wall's place, or zero if that is not known.
func (p *plan) readSide(side maze.Place, tile byte, seen *tally) {
	if p.roles[tile] != content {
		return
	}
	m, facing := &p.Maze, side.Facing()
	inner := m.Contains(facing.Cell)
	if inner && !m.Open.Has(facing.Cell) {
		return
	}
	if tile == 0 {
		var open bool
		if tile, open = p.openingOf(p.patchOf(side)); !open {
			return
		}
	}
	m.Side(side.Side).Set(side.Cell, true)
	switch {
	case !inner:
		seen.doors++
	case side.Side == maze.Left:
		seen.across++
	default:
		seen.down++
	}
	if inner {
		m.Side(facing.Side).Set(facing.Cell, true)
	}
	// A marker in a doorway belongs to the room behind it.
	if tile != sheet.Blank && !sheet.Has(p.Legend.Marks, tile) {
		if room := &p.Cells.Row(side.Row)[side.Col]; *room == sheet.Blank || sheet.Has(p.Legend.Marks, *room) {
			*room = tile
		}
	}
}

// openingOf reports whether the place of a wall is open, and what stands in it.
func (p *plan) openingOf(at patch) (tile byte, open bool) {
	tile = sheet.Blank
	walls := 0
	for c := range at.cells {
		if next := p.Canvas.At(c); p.roles[next] != content {
			walls++
		} else if next != sheet.Blank {
			tile = next
		}
	}
	if walls == 0 || walls == at.rows*at.cols {
		return tile, walls == 0
	}
	// "+- -+" is a door. "+-  +" is a wall that is being typed.
	last := maze.Cell{Row: at.Row + at.rows - 1, Col: at.Col + at.cols - 1}
	if p.roles[p.Canvas.At(at.Cell)] != p.roles[p.Canvas.At(last)] && tile == sheet.Blank &&
		last.Col < len(p.Canvas.Row(last.Row)) && p.Maze.Complete() {
		p.Maze.Problems.Addf(maze.Syntax, p.spanOf(at), "this is half a wall; complete it or clear it")
	}
	return tile, p.roles[p.Canvas.At(at.middle())] == content || tile != sheet.Blank
}

// findGaps returns the runs of open sides in the border, in reading order.
func (p *plan) findGaps() [][]maze.Place {
	var gaps [][]maze.Place
	for _, edge := range []struct {
		from  maze.Place
		along maze.Side
	}{
		{maze.Place{Side: maze.Up}, maze.Right},
		{maze.Place{Side: maze.Left}, maze.Down},
		{maze.Place{Cell: maze.Cell{Col: p.cols - 1}, Side: maze.Right}, maze.Down},
		{maze.Place{Cell: maze.Cell{Row: p.rows - 1}, Side: maze.Down}, maze.Right},
	} {
		for at, inGap := edge.from, false; p.Maze.Contains(at.Cell); at.Cell = at.Step(edge.along) {
			open := !p.Maze.IsWall(at)
			if open && !inGap {
				gaps = append(gaps, nil)
			}
			if inGap = open; open {
				gaps[len(gaps)-1] = append(gaps[len(gaps)-1], at)
			}
		}
	}
	slices.SortFunc(gaps, func(a, b []maze.Place) int { return sheet.InReadingOrder(a[0], b[0]) })
	return gaps
}

func (p *plan) holdsEndpoint(gap []maze.Place) bool {
	return slices.ContainsFunc(gap, func(side maze.Place) bool { return p.IsEndpoint(side.Cell) })
}
