package verify

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// marks are what a copy has that the maze's own text does not.
type marks struct {
	cells maze.Bits
	// passable are the cells that a path may leave unmarked, since a mark would hide what they hold.
	passable maze.Bits
	fault    string // names a wall that was changed
}

// A sheetLine is one line of a drawn maze, with the place that each character draws.
type sheetLine struct {
	text   []rune
	places []maze.Place // off the grid for a post or a separator
}

var nowhere = maze.Place{Cell: maze.Cell{Row: -1, Col: -1}}

// A sheet is the text of a drawn maze.
type sheet struct {
	maze   *maze.Maze
	lines  []sheetLine
	isWall map[rune]bool
	floors map[rune]int // how often each character is in an open cell
	floor  rune         // the commonest of those
}

// overlay lays a copy over the maze's own text, so that any character can be a
// mark. It returns false if the walls do not mostly coincide.
func (g grader) overlay(copied []byte) (marks, bool) {
	if !isGrid(g.maze) {
		return marks{}, false
	}
	s := newSheet(g.maze, g.file.Text)
	var rows [][]rune
	for at := 0; at < len(copied); at = lines.Next(copied, at) {
		rows = append(rows, []rune(string(copied[at:lines.End(copied, at)])))
	}
	top, ok := s.align(rows)
	if !ok {
		return marks{}, false
	}
	return s.compare(rows[top:]), true
}

// isGrid reports whether a maze's text has a place for every mark: it is a drawing, or rows in a program.
func isGrid(m *maze.Maze) bool {
	if m.Source == nil || m.Thin() || m.Notation == maze.Drawn {
		return m.Source != nil && m.Notation == maze.Drawn
	}
	for c := range m.Open.All() {
		if _, ok := m.Source.Span(maze.Place{Cell: c}); !ok {
			return false
		}
	}
	return true
}

// marksIn takes all but the floor for marks, in a copy that can't be laid over the maze's own text.
func marksIn(twin *maze.Maze, text []byte) marks {
	s := newSheet(twin, text)
	// The marks may outnumber the floor.
	if i := slices.IndexFunc(usualFloors, func(r rune) bool { return s.floors[r] > 0 }); i >= 0 {
		s.floor = usualFloors[i]
	}
	rows := make([][]rune, len(s.lines))
	for i, line := range s.lines {
		rows[i] = line.text
	}
	return marks{cells: s.compare(rows).passable}
}

var usualFloors = []rune(" 0.")

func newSheet(m *maze.Maze, text []byte) *sheet {
	s := &sheet{maze: m, isWall: map[rune]bool{}, floors: map[rune]int{}}
	floors, last, row := s.floors, 0, -1
	for at := lines.Start(text, m.Span.Start); at < m.Span.End; at = lines.Next(text, at) {
		line := lineOf(m, text, maze.Span{Start: at, End: lines.End(text, at)})
		if isCorridor := len(line.text) == 0 && !m.Thin() && row >= 0 && row+1 < m.Rows; isCorridor {
			line = sheetLine{[]rune{' '}, []maze.Place{{Cell: maze.Cell{Row: row + 1}}}}
		}
		for i, p := range line.places {
			if p == nowhere {
				continue
			}
			if last, row = len(s.lines)+1, p.Row; m.IsWall(p) {
				s.isWall[line.text[i]] = true
			} else {
				floors[line.text[i]]++
			}
		}
		if last > 0 {
			s.lines = append(s.lines, line)
		}
	}
	for _, r := range slices.Sorted(maps.Keys(floors)) {
		if floors[r] > floors[s.floor] {
			s.floor = r
		}
		delete(s.isWall, r) // a thin wall's text may have blanks in it
	}
	s.lines = s.lines[:last]
	return s
}

func lineOf(m *maze.Maze, text []byte, span maze.Span) sheetLine {
	line := sheetLine{text: []rune(string(text[span.Start:span.End]))}
	for range line.text {
		line.places = append(line.places, nowhere)
	}
	column, done := 0, span.Start
	for p, at := range m.Source.Places(span) {
		if at.Start < done || at.End > span.End {
			continue
		}
		column, done = column+utf8.RuneCount(text[done:at.Start]), at.Start
		for i := range utf8.RuneCount(text[at.Start:at.End]) {
			line.places[column+i] = p
		}
	}
	return line
}

func characterAt(line []rune, i int) rune {
	if i < len(line) {
		return line[i]
	}
	return ' '
}

// align returns the row of a copy from which most of the walls are in place, if three quarters are.
func (s *sheet) align(rows [][]rune) (top int, ok bool) {
	walls := 0
	for _, line := range s.lines {
		for _, r := range line.text {
			if s.isWall[r] {
				walls++
			}
		}
	}
	fewest := walls/4 + 1
	for first := 0; walls > 0 && fewest > 0 && first+len(s.lines) <= len(rows); first++ {
		misses := 0
		for n := 0; n < len(s.lines) && misses < fewest; n++ {
			for i, r := range s.lines[n].text {
				if r != characterAt(rows[first+n], i) && s.isWall[r] {
					misses++
				}
			}
		}
		if misses < fewest {
			top, ok, fewest = first, true, misses
		}
	}
	return top, ok
}

func (s *sheet) compare(rows [][]rune) marks {
	m := s.maze
	found := marks{cells: maze.NewBits(m.Rows, m.Cols), passable: maze.NewBits(m.Rows, m.Cols)}
	var opened, closed []maze.Place
	changed := map[maze.Place]bool{}
	for n, line := range s.lines {
		for i := range max(len(line.text), len(rows[n])) {
			p, was, is := s.placeAt(n, i), characterAt(line.text, i), characterAt(rows[n], i)
			isFloor := p.Side == maze.Whole && m.Open.Has(p.Cell)
			if isFloor && s.shows(was) {
				found.passable.Set(p.Cell, true)
			}
			switch {
			case was == is || !m.Contains(p.Cell) || changed[p]:
			case s.isWall[was] && !s.isWall[is]:
				opened, changed[p] = append(opened, p), true
			case !m.IsWall(p) && s.isWall[is] && (!m.Thin() || !drawsPath(p, is)):
				closed, changed[p] = append(closed, p), true
			case isFloor && s.shows(is):
				found.cells.Set(p.Cell, true)
			}
		}
	}
	if len(changed) > 0 {
		found.fault = changedWalls(m, opened, closed)
	}
	return found
}

// shows reports whether a character is more than bare floor.
func (s *sheet) shows(r rune) bool { return r != s.floor && !unicode.IsSpace(r) }

// drawsPath tells the lines of a path from those of thin walls, which lie across it.
//
//	| S---+ |
//	+---+ | +
func drawsPath(p maze.Place, r rune) bool {
	switch p.Side {
	case maze.Left, maze.Right:
		return strings.ContainsRune("-─", r)
	case maze.Up, maze.Down:
		return strings.ContainsRune("|│", r)
	default:
		return true
	}
}

// placeAt continues a row of blocks whose trailing floor was trimmed.
func (s *sheet) placeAt(n, i int) maze.Place {
	places := s.lines[n].places
	last := len(places) - 1
	switch {
	case i <= last:
		return places[i]
	case s.maze.Thin() || last < 0 || places[last] == nowhere:
		return nowhere
	}
	p := places[last]
	p.Col += i - last
	return p
}
