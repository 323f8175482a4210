package hexwall

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// compass holds the letter of each of maze.Sides.
const compass = "WENS"

// A footer is the lines below the rows.
type footer struct {
	pairs []pair    // the start and the exit, as far as they are given
	path  maze.Span // the letters
	other bool      // a line follows that is none of these
}

// A pair is a line that gives a cell.
type pair struct {
	maze.Cell
	line    maze.Span
	numbers [2]maze.Span
}

// People add a label, brackets and quotes.
var pairPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[^\d-]{0,16}(-?\d{1,9})[ ,;'"]{1,4}(-?\d{1,9})\D{0,2}$`)
})

func (t *table) readFooter() {
	m, f := &t.maze, &t.footer
	for at := lines.Next(t.text, m.Span.End); at < len(t.text) && f.path.Empty() && !f.other; {
		var line maze.Span
		if line, at = nextLine(t.text, at); line.Empty() {
			continue
		}
		text := t.text[line.Start:line.End]
		if len(f.pairs) == 2 && strings.Trim(string(text), compass) == "" {
			f.path, m.Span.End = line, line.End
		} else if p, ok := t.readPair(line); ok && len(f.pairs) < 2 {
			f.pairs, m.Span.End = append(f.pairs, p), line.End
		} else if f.other = true; len(f.pairs) < 2 && len(text) <= sampleLength && strings.Trim(string(text), "0123456789,() ") == "" {
			m.Problems.Addf(maze.Syntax, line, "expected a cell as x,y")
		}
	}
}

func (t *table) readPair(line maze.Span) (pair, bool) {
	match := pairPattern().FindSubmatchIndex(t.text[line.Start:line.End])
	if match == nil {
		return pair{}, false
	}
	p := pair{line: line}
	var xy [2]int
	for i := range xy {
		p.numbers[i] = maze.Span{Start: line.Start + match[2*i+2], End: line.Start + match[2*i+3]}
		xy[i], _ = strconv.Atoi(string(t.text[p.numbers[i].Start:p.numbers[i].End])) // the pattern allows only numbers that fit
	}
	p.Cell = t.maze.Coords.Cell(xy)
	return p, true
}

// placeListed gives the maze the endpoints and the path of the footer.
func (t *table) placeListed() {
	m, f := &t.maze, &t.footer
	for i, p := range f.pairs {
		if listed := []maze.Endpoint{{Cell: p.Cell, Span: p.line, Origin: "the line below the grid"}}; i == 0 {
			m.Starts = listed
		} else {
			m.Exits = listed
		}
	}
	if f.path.Empty() {
		return
	}
	cells := append(make([]maze.Cell, 0, f.path.End-f.path.Start+1), f.pairs[0].Cell)
	for _, letter := range t.text[f.path.Start:f.path.End] {
		cells = append(cells, cells[len(cells)-1].Step(maze.Sides[strings.IndexByte(compass, letter)]))
	}
	m.Path = &maze.Path{Cells: cells, Span: f.path}
}

var errNoPair = fmt.Errorf("%w, and no lines below its rows for the start and the exit", maze.ErrNoComments)

// moveEndpoint changes the numbers of the i-th pair.
func (t *table) moveEndpoint(i int, to maze.Cell) (edits []maze.Edit, err error) {
	if i >= len(t.footer.pairs) {
		return nil, errNoPair
	}
	p, coords := t.footer.pairs[i], t.maze.Coords
	for j, number := range coords.Pair(to) {
		if number != coords.Pair(p.Cell)[j] {
			edits = append(edits, maze.Edit{Span: p.numbers[j], Text: strconv.Itoa(number)})
		}
	}
	return edits, nil
}

func (t *table) setPath(cells []maze.Cell) ([]maze.Edit, error) {
	f := &t.footer
	switch {
	case len(cells) == 0 && f.path.Empty():
		return nil, nil
	case len(cells) == 0:
		return []maze.Edit{{Span: maze.Span{Start: lines.EndBefore(t.text, lines.Start(t.text, f.path.Start)), End: lines.End(t.text, f.path.End)}}}, nil
	case len(f.pairs) < 2:
		return nil, errNoPair
	case f.other:
		return nil, errors.New("the line after the exit holds something else than a path")
	case cells[0] != f.pairs[0].Cell || cells[len(cells)-1] != f.pairs[1].Cell:
		return nil, errors.New("the path in this file must run from its own start to its own exit")
	}
	letters := make([]byte, len(cells)-1)
	for i := range letters {
		side, adjacent := cells[i].Toward(cells[i+1])
		if !adjacent {
			return nil, errors.New("the path is broken")
		}
		letters[i] = compass[side-maze.Left]
	}
	if !f.path.Empty() {
		return []maze.Edit{{Span: f.path, Text: string(letters)}}, nil
	}
	end := lines.End(t.text, f.pairs[1].line.End)
	return []maze.Edit{{Span: maze.Span{Start: end, End: end}, Text: lines.Ending(t.text, end) + string(letters)}}, nil
}
