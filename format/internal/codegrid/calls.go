package codegrid

import (
	"bytes"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// This file finds the cells among a call's arguments.

// readCall takes the first two cells among the arguments in view:
//
//	solve(maze, (0, 0), (4, 4))        findPath(0, 0, n - 1, n - 1)        dfs(1, 1, path)        solve(maze, s, e)
func (r *pointReader) readCall(p parser, b binding) {
	var points []mention
	blank := mention{span: b.name, source: argument, scope: b.value - 1}
	next := blank // it may have its first number
	for p.token.Kind != lex.End && !isCloser(p.token.Mark) {
		asPair, asNumber, pair, place := p, p, blank, 0
		if next.known[0] {
			place = 1
		}
		isNumber := r.readNumber(&asNumber, &next, axis{place: place}) && asNumber.endsValue()
		// ROWS - 1 may be a row, but ROWS may not.
		isName := next.numbers[place].Empty() && !bytes.Contains(p.Text[p.token.Start:asNumber.token.Start], []byte("-"))
		switch isSize := len(points) == 0 && isName; { // as the n of solve(maze, n, 0, 0)
		case isNumber && !isSize && next.isWhole():
			points, next = append(points, next), blank
		case isNumber && !isSize:
		case r.readPair(&asPair, &pair), r.readVariable(p, &pair):
			points, next = append(points, pair), blank
		default:
			next = blank
		}
		if !p.skipValues(1) {
			break
		}
	}
	if len(points) > 1 && r.isSize(points[0].amounts) { // Maze(5, 4, grid, (0, 1))
		points = points[1:]
	}
	areRanges := len(points) > 1 && points[0].amounts == points[1].amounts // walk(0, n - 1, 0, n - 1)
	if len(points) == 0 || points[0].isComputed() || areRanges {
		return
	}
	if r.starts = append(r.starts, points[0]); len(points) > 1 {
		r.ends = append(r.ends, points[1])
	}
}

// isSize reports whether two numbers are the size of the first grid, in either order.
func (r *pointReader) isSize(pair [2]amount) bool {
	rows, cols := amount{value: float64(len(r.first.Rows))}, amount{value: float64(r.first.Cols)}
	return pair == [2]amount{rows, cols} || pair == [2]amount{cols, rows}
}

// readFirstEntry takes the cell that a search puts into its queue. Of three numbers, any may be the distance.
//
//	q.put((1, 1))
func (r *pointReader) readFirstEntry(p parser, b binding) {
	m := mention{span: b.name, source: argument, scope: b.value - 1}
	if r.readPair(&p, &m) && m.source == argument && m.isWritten() {
		r.starts = append(r.starts, m)
	}
}

// readArguments takes the cells among the arguments in view, as far as the name before them says what they are.
func (f *File) readArguments(points *pointReader, name string, b binding, p parser) {
	switch {
	case addsTo().MatchString(name) && queueName().MatchString(f.ownerOf(b)):
		points.readFirstEntry(p, b)
	case endpointName().MatchString(plainName(name)), setsEndpoint().MatchString(name): // C++'s Point start(1, 0);
		points.readValue(f.parserAt(maze.Span{Start: b.name.End, End: len(p.Text)}), "", strings.TrimPrefix(plainName(name), "set"), b)
	case points.steppers[name], !otherVerb().MatchString(name) && (solverName().MatchString(name) || f.passesGrid(p)):
		points.readCall(p, b)
	}
}

// passesGrid reports whether the name of the first grid is among the arguments in view.
func (f *File) passesGrid(p parser) bool {
	for !p.takeWord(f.Grids[0].Name) {
		if !p.skipValues(1) {
			return false
		}
	}
	return p.token.Mark == ',' || p.token.Mark == ')'
}
