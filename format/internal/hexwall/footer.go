package hexwall

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// compass holds the letter of each of maze.Sides.
const compass = "WENS"

// The places of the endpoints in a footer.
const (
	start = iota
	exit
)

// labels are the words that people put before a pair.
var labels = map[string]int{"entry": start, "entrance": start, "start": start, "from": start, "exit": exit, "end": exit, "goal": exit, "to": exit}

// A footer is the lines below the rows.
type footer struct {
	pairs [2]*pair  // the start and the exit, as far as they are given
	path  maze.Span // the letters
	other bool      // a line that is no path follows the pairs
}

func (f *footer) isComplete() bool { return f.pairs[start] != nil && f.pairs[exit] != nil }

// A pair is a line that gives a cell.
type pair struct {
	maze.Cell
	line     maze.Span
	numbers  [2]maze.Span
	labelled bool
}

// People add a label, brackets, quotes and a note.
var pairPattern = reader.Lazy(`^(?:([A-Za-z]+)[ :=]+)?[(\['" ]*(-?\d{1,9})[ ,;'"]{1,4}(-?\d{1,9})[)\]'"]*(?: \D*)?$`)

func (t *table) readFooter() {
	t.readFooterLines()
	m, f := &t.maze, &t.footer
	if lone := f.pairs[start]; lone != nil && f.pairs[exit] == nil && !lone.labelled && m.Complete() {
		m.Problems.Addf(maze.Syntax, lone.line, "expected two lines of x,y, the start and the exit, but there is only this one")
	}
}

func (t *table) readFooterLines() {
	const reach = 8 // in lines; notes may stand before the pairs
	m, f := &t.maze, &t.footer
	for at, passed := lines.Next(t.text, m.Span.End), 0; at < len(t.text) && passed < reach; {
		var line maze.Span
		line, at = nextLine(t.text, at)
		switch text := t.text[line.Start:line.End]; {
		case line.Empty() && f.path.Empty():
		case f.isComplete() && f.path.Empty() && f.pairs[start].Cell == f.pairs[exit].Cell && isPair(text):
			m.Problems.Addf(maze.Syntax, f.pairs[exit].line, "the start is given twice, so this line is taken for the exit")
			return
		case !f.isComplete():
			isStray := len(text) == 1 && isPairAt(t.text, at) // in place of the blank line
			if passed++; !t.readPair(line) && (resemblesPair(text) || isStray) {
				m.Problems.Addf(maze.Syntax, line, "expected a cell as x,y")
			}
		case !resemblesPath(text):
			f.other = f.path.Empty()
			return
		default:
			f.path, m.Span.End = maze.Span{Start: cmp.Or(f.path.Start, line.Start), End: line.End}, line.End
		}
	}
}

func isPairAt(text []byte, offset int) bool {
	line, _ := nextLine(text, offset)
	return isPair(text[line.Start:line.End])
}

// readPair reports whether a line is a pair. One with an unknown label is no endpoint.
func (t *table) readPair(line maze.Span) bool {
	match := pairPattern().FindSubmatchIndex(t.text[line.Start:line.End])
	if match == nil || !isBalanced(t.text[line.Start:line.End]) {
		return false
	}
	group := func(i int) maze.Span {
		return maze.Span{Start: line.Start + match[2*i], End: line.Start + match[2*i+1]}
	}
	role, known := slices.Index(t.footer.pairs[:], nil), true
	if label := group(1); !label.Empty() {
		role, known = labels[strings.ToLower(string(t.text[label.Start:label.End]))]
	}
	if !known {
		return true
	}
	p := &pair{line: line, numbers: [2]maze.Span{group(2), group(3)}, labelled: !group(1).Empty()}
	var xy [2]int
	for i, number := range p.numbers {
		xy[i], _ = strconv.Atoi(string(t.text[number.Start:number.End])) // the pattern allows only numbers that fit
	}
	p.Cell = t.maze.Coords.Cell(xy)
	t.footer.pairs[role], t.maze.Span.End = p, line.End
	return true
}

// isBalanced reports whether the brackets and quotes of a pair are closed. Its note is not looked at.
func isBalanced(line []byte) bool {
	pair := line[:bytes.LastIndexAny(line, "0123456789")+1]
	closers, _, _ := bytes.Cut(line[len(pair):], []byte(" "))
	count := func(char string) int { return bytes.Count(pair, []byte(char)) + bytes.Count(closers, []byte(char)) }
	return count("(") == count(")") && count("[") == count("]") && count("'")%2 == 0 && count(`"`)%2 == 0
}

// resemblesPair reports whether a line is a few digits with a slip among them.
func resemblesPair(line []byte) bool {
	const longest = 16
	letters := 0
	for _, r := range string(line[:min(len(line), longest)]) {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return len(line) <= longest && letters <= 1 && bytes.ContainsAny(line, "0123456789")
}

// steps returns a path's letters in upper case, without what separates them.
func steps(text []byte) []byte {
	return bytes.Map(func(r rune) rune {
		if r == ',' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
}

// resemblesPath allows one slip in four letters, as in "EESX", so that it is reported.
func resemblesPath(line []byte) bool {
	letters := steps(line)
	known := 0
	for _, letter := range []byte(compass) {
		known += bytes.Count(letters, []byte{letter})
	}
	return known > 0 && 4*known >= 3*len(letters)
}

// placeListed gives the maze the endpoints and the path of the footer.
func (t *table) placeListed() {
	m, f := &t.maze, &t.footer
	for i, endpoints := range []*[]maze.Endpoint{start: &m.Starts, exit: &m.Exits} {
		if p := f.pairs[i]; p != nil {
			*endpoints = []maze.Endpoint{{Cell: p.Cell, Span: p.line, Origin: "the line below the grid"}}
		}
	}
	if f.path.Empty() {
		return
	}
	cells := []maze.Cell{f.pairs[start].Cell}
	for _, letter := range steps(t.text[f.path.Start:f.path.End]) {
		side := maze.Whole // a step that goes nowhere, and so breaks the path
		if i := strings.IndexByte(compass, letter); i >= 0 {
			side = maze.Sides[i]
		}
		cells = append(cells, t.maze.Beside(cells[len(cells)-1], side))
	}
	m.Path = &maze.Path{Cells: cells, Span: f.path}
}

var errNoPair = errors.New("the file does not give its start and exit; add them below the rows, as two lines of x,y")

// moveEndpoint changes the numbers of the i-th pair.
func (t *table) moveEndpoint(i int, to maze.Cell) (edits []maze.Edit, err error) {
	p, coords := t.footer.pairs[i], t.maze.Coords
	if p == nil {
		return nil, errNoPair
	}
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
	case !f.isComplete():
		return nil, errNoPair
	case f.other:
		return nil, errors.New("the line where the path would go holds other text")
	case len(cells) == 1:
		return nil, errors.New("the start is the exit, so the path has no steps to write")
	case cells[0] != f.pairs[start].Cell || cells[len(cells)-1] != f.pairs[exit].Cell:
		return nil, errors.New("the path in this file must run from its own start to its own exit")
	}
	letters := make([]byte, len(cells)-1)
	for i := range letters {
		heading, isStep := t.maze.HeadingTo(cells[i], cells[i+1])
		if !isStep {
			return nil, errors.New("the path is broken")
		} else if heading.Diagonal() {
			return nil, errors.New("the letters N, E, S and W can't show a diagonal move")
		}
		letters[i] = compass[max(heading.Vertical, heading.Horizontal)-maze.Left]
	}
	if !f.path.Empty() {
		return []maze.Edit{{Span: f.path, Text: string(letters)}}, nil
	}
	end := lines.End(t.text, t.maze.Span.End)
	return []maze.Edit{{Span: maze.Span{Start: end, End: end}, Text: lines.Ending(t.text, end) + string(letters)}}, nil
}
