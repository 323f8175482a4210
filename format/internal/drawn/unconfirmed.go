package drawn

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/ascii"
	"mazels/format/internal/infer"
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
	ofTiles, ofEnds := s.askOfTiles(l), s.askOfEnds(&l.Maze)
	if ofTiles == nil || (ofEnds != nil && ofEnds.about < ofTiles.about) {
		return ofEnds
	}
	return ofTiles
}

// asRunnerUpOf returns the guess with the question's reading in second place.
func (q *question) asRunnerUpOf(guess maze.Guess) maze.Guess {
	best, other := guess.Choices[0], q.other
	other.Score = best.Score
	return maze.Guess{Choices: append([]maze.Choice{best, other}, guess.Choices[1:]...)}
}

// askOfEnds finds the endpoints that a program may give in a way that was not read.
//
//	goal = Object('goal', 3, color.goal, False, [[1, 1]])
func (s *site) askOfEnds(m *maze.Maze) *question {
	code := &s.embedded.Code
	if !code.SeeksExit || len(m.Items) > 0 || drawingShowsEnds(m) {
		return nil
	}
	var keys []string
	start, hasStart := m.Start()
	guessesStart := ascii.IsConvention(start) && start.Cell != maze.Cell{} // [0, 0] nearly always holds
	if !hasStart || guessesStart || (!s.context.StartPlaced && namesOtherCell(code.Starts, m, m.IsStart)) {
		keys = append(keys, "start")
	}
	lacksExit, guessesExit := len(m.Exits) == 0 && !code.EndsAtBorder, slices.ContainsFunc(m.Exits, ascii.IsConvention)
	if lacksExit || guessesExit || (!s.context.ExitPlaced && namesOtherCell(code.Exits, m, m.IsExit)) {
		keys = append(keys, "exit")
	}
	if keys == nil {
		return nil
	}
	ends := strings.Join(keys, " and ")
	return &question{
		message: fmt.Sprintf("the program may have its own %s, which this reading lacks; setting %s decides", ends, ends),
		about:   maze.DoubtedEnds, other: maze.Choice{Summary: "the program's own " + ends},
	}
}

// drawingShowsEnds reports whether the drawing leaves no question about its ends: they are the
// two doors of its outer wall, or an 'S' shows that the missing 'E' is a slip. Many programs mark only the exit.
func drawingShowsEnds(m *maze.Maze) bool {
	start, hasStart := m.Start()
	if !hasStart || len(m.Exits) == 0 {
		return hasStart && !start.Assumed
	}
	return start.Origin == sheet.GapOrigin && m.Exits[0].Origin == sheet.GapOrigin
}

// namesOtherCell reports whether the program names an open cell for an end, and the maze has that end elsewhere.
func namesOtherCell(ends []infer.End, m *maze.Maze, isEnd func(maze.Cell) bool) bool {
	if len(ends) == 0 || ends[0].Tentative {
		return false
	}
	cell, crossed := ends[0].Cells[0], ends[0].Cells[1]
	return m.Open.Has(cell) && !isEnd(cell) && !isEnd(crossed)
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
		other:   maze.Choice{Summary: "wall " + l.Cells.Quote(l.Legend.Wall+tiles), Settings: s.pins(best)},
	}
	for i, setting := range q.other.Settings {
		if setting.Key == "wall" {
			q.other.Settings[i].Values = []string{l.Cells.Decode(l.Legend.Wall + tiles)}
		}
	}
	if hasRegionOf(l, cells) {
		q.about = maze.DoubtedWalls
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
