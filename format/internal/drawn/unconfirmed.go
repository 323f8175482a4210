package drawn

import (
	"fmt"
	"strings"

	"mazels/format/internal/grid"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// This file doubts what a reading assumes and its program does not confirm. A score
// only compares the readings that were proposed, and code can mean one that was not.
// In public programs, such assumptions are wrong more often than the margin for doubt allows.

// A question is such a doubt, and the reading that it has in mind.
type question struct {
	message string
	about   maze.Doubted
	other   maze.Choice // without its score
}

// ask returns the widest question, or nil.
func (s *site) ask(l *sheet.Level) *question {
	if s.embedded == nil || s.context.Pinned {
		return nil
	}
	var widest *question
	for _, q := range []*question{s.askOfSeparators(), s.askOfDiagonals(l), s.askOfDoors(l), s.askOfWrites(l), s.askOfTiles(l), s.askOfWalls(l), s.askOfEnds(&l.Maze)} {
		if q != nil && (widest == nil || q.about < widest.about) {
			widest = q
		}
	}
	return widest
}

// asRunnerUpOf returns the guess with the question's reading in second place.
func (q *question) asRunnerUpOf(guess maze.Guess) maze.Guess {
	best, other := guess.Choices[0], q.other
	other.Score = best.Score
	return maze.Guess{Choices: append([]maze.Choice{best, other}, guess.Choices[1:]...)}
}

// askOfTiles finds the tiles that count as floor only because nothing explains them.
// As walls they would mend no fault, unless they are a region by themselves, as on the right.
//
//	1 0 2 0 1        1 0 1 2 1
func (s *site) askOfTiles(l *sheet.Level) *question {
	best := s.outcome.Best
	tiles := best.Unexplained()
	if tiles == "" || s.settings.Wall != "" {
		return nil
	}
	cells := l.Cells.Find(tiles)
	if l.Cells.Remove(cells, l.Maze.Outside); cells.Count() == 0 {
		return nil
	}
	q := &question{
		message: fmt.Sprintf("read with %s as floor, but nothing in the program says so; setting wall or floor decides", l.Cells.Quote(tiles)),
		about:   maze.DoubtedOddTiles,
		other:   maze.Choice{Summary: "wall " + l.Cells.Quote(l.Legend.Wall+tiles), Settings: s.pinsWith("wall", l.Cells.Decode(l.Legend.Wall+tiles))},
	}
	const mostExits = 4
	mayBeExit := len(l.Maze.Starts) > 0 && len(l.Maze.Exits)+len(l.Maze.Items) == 0 && cells.Count() <= mostExits
	mayCloseBorder := !l.Maze.Bordered && hasSeveralRegions(l, l.Maze.Open) // and leave the other regions outside
	if hasRegionOf(l, cells) || mayCloseBorder {
		q.about = maze.DoubtedWalls
	} else if mayBeExit && !s.embedded.Code.HasNoExit {
		q.message = fmt.Sprintf("read with %s as floor, but it may as well be the exit; setting exit or floor decides", l.Cells.Quote(tiles))
		q.about = maze.DoubtedEnds
	}
	return q
}

// askOfWalls is the counterpart of [site.askOfTiles], for the lava that counts as a wall only by its shape.
func (s *site) askOfWalls(l *sheet.Level) *question {
	tiles := s.outcome.Best.UnexplainedWalls()
	if tiles == "" || s.settings.Wall != "" {
		return nil
	}
	q := &question{
		message: fmt.Sprintf("read with %s as a wall, but nothing in the program says so; setting wall decides", l.Cells.Quote(tiles)),
		about:   maze.DoubtedOddTiles, other: maze.Choice{Summary: "other walls"},
	}
	if hasSeveralRegions(l, l.Maze.Open) { // which they would join as floor
		q.about = maze.DoubtedWalls
	}
	if others := grid.Without(l.Legend.Wall, tiles); others != "" {
		q.other = maze.Choice{Summary: "wall " + l.Cells.Quote(others), Settings: s.pinsWith("wall", l.Cells.Decode(others))}
	}
	return q
}

// hasRegionOf reports whether some region has none but these cells.
func hasRegionOf(l *sheet.Level, cells maze.Bits) bool {
	left, others := l.Maze.Open.Clone(), l.Maze.Open.Clone()
	l.Cells.Remove(others, cells)
	for c := range others.All() {
		if left.Has(c) {
			l.Cells.Erase(left, c)
		}
	}
	return left.Count() > 0
}

// askOfSeparators serves a program that may take each character of "# #   #" for a cell.
func (s *site) askOfSeparators() *question {
	best := s.outcome.Best
	if best.Layout == grid.Plain || s.settings.Layout != "" || !s.embedded.Code.KeepsRowsWhole {
		return nil
	}
	return &question{
		message: fmt.Sprintf("read in the %s layout, but the program may take each character for a cell; setting layout decides", best.Layout.Name()),
		about:   maze.DoubtedWalls,
		other:   maze.Choice{Summary: "plain layout", Settings: s.pinsWith("layout", grid.Plain.Name())},
	}
}

// pinsWith returns the settings of the best reading, with another value for one.
func (s *site) pinsWith(key, value string) []maze.Setting {
	settings := s.pins(s.outcome.Best)
	for i := range settings {
		if settings[i].Key == key {
			settings[i].Values = []string{value}
		}
	}
	return settings
}

// askOfDiagonals serves a program that may slip between two walls, where that may join regions.
//
//	0 1
//	1 0
func (s *site) askOfDiagonals(l *sheet.Level) *question {
	if !s.embedded.Code.ListsDiagonals || l.Maze.Thin() || !hasSeveralRegions(l, l.Maze.Open) || !hasWallsCornerToCorner(&l.Maze) {
		return nil
	}
	return &question{
		message: "the program may step diagonally between two walls, which this reading never does; pin the reading and, if it does, turn off disconnected-region and unreachable-exit",
		about:   maze.DoubtedWalls, other: maze.Choice{Summary: "diagonal steps between walls"},
	}
}

// askOfDoors finds a rare kind of wall that alone keeps the regions apart. A program turns back at a shut door too.
//
//	1 1 1 1 1
//	1 0 4 0 1
func (s *site) askOfDoors(l *sheet.Level) *question {
	const mostDoors = 4
	walls := l.Legend.Wall
	if len(walls) < 2 || s.settings.Wall != "" || l.Legend.Preset != nil || l.Maze.Thin() || !hasSeveralRegions(l, l.Maze.Open) {
		return nil
	}
	for _, tile := range []byte(walls[1:]) {
		door := grid.Set(tile)
		opened := l.Cells.Find(door)
		isRare := opened.Count() <= mostDoors
		if l.Cells.Add(opened, l.Maze.Open); isRare && !hasSeveralRegions(l, opened) {
			others := grid.Without(walls, door)
			return &question{
				message: fmt.Sprintf("read with %s as a wall, but it may as well be a door; setting wall decides", l.Cells.Quote(door)),
				about:   maze.DoubtedWalls,
				other:   maze.Choice{Summary: "wall " + l.Cells.Quote(others), Settings: s.pinsWith("wall", l.Cells.Decode(others))},
			}
		}
	}
	return nil
}

// askOfWrites serves a program that opens or closes cells itself, which may or may not happen before the search.
//
//	maze[3][7] = 0
func (s *site) askOfWrites(l *sheet.Level) *question {
	m := &l.Maze
	if m.Thin() || s.outcome.Best.Layout != grid.Plain {
		return nil // its cells are not the program's
	}
	for _, write := range s.embedded.Code.Writes {
		tile := l.Cells.Encode(write.Word)
		flips := m.Contains(write.Cell) && strings.Contains(l.Legend.Wall, tile) == m.Open.Has(write.Cell)
		if marksVisited := m.IsStart(write.Cell) || m.IsExit(write.Cell); flips && !marksVisited {
			return &question{
				message: fmt.Sprintf("the program writes %s to %s, which this reading does not follow; pin the reading to check the grid as it stands", l.Cells.Quote(tile), m.Coords.Label(write.Cell)),
				about:   maze.DoubtedWalls, other: maze.Choice{Summary: "the walls that the program changes"},
			}
		}
	}
	return nil
}

func hasSeveralRegions(l *sheet.Level, cells maze.Bits) bool {
	rest := cells.Clone()
	for first := range cells.All() {
		l.Cells.Erase(rest, first)
		break
	}
	return rest.Count() > 0
}

func hasWallsCornerToCorner(m *maze.Maze) bool {
	isOpen := func(row, col int) bool { return m.Open.Has(maze.Cell{Row: row, Col: col}) }
	for c := range m.Open.All() {
		for _, col := range [2]int{c.Col - 1, c.Col + 1} {
			if isOpen(c.Row+1, col) && !isOpen(c.Row+1, c.Col) && !isOpen(c.Row, col) {
				return true
			}
		}
	}
	return false
}
