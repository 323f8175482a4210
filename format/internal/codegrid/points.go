package codegrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// This file finds what may be the start and the end that a program gives beside a grid:
//
//	start = (1, 1)        player.x = 1; player.y = 1        maze[1][1] = 'S'
//	solve(maze, 1, 1, 8, 8)        if x == 8 and y == 8

// A pointReader collects the mentions of a file.
type pointReader struct {
	calculator
	first        *Grid // of the file
	isRomance    bool  // the program is in Spanish or Portuguese
	starts, ends []mention
	indexes      map[string]axis     // by [File.indexNames]
	steppers     map[string]bool     // by [File.steppers]
	latest       map[string]variable // by name, as far as the file has been read
}

// A variable is an assignment, and a parser that has its value in view.
type variable struct {
	binding
	value parser
}

// readNumber reads one number of a point.
func (r *pointReader) readNumber(p *parser, m *mention, a axis) bool {
	start := p.token.Start
	value, ok := r.position(p)
	if !ok {
		return false
	}
	m.amounts[a.place], m.known[a.place], m.labelling, m.numbers[a.place] = value, true, a.labelling, maze.Span{}
	if _, err := strconv.Atoi(string(p.Text[start:p.previous.End])); err == nil {
		m.numbers[a.place] = p.since(start)
	}
	return true
}

// readValue takes the value in view, if the name is that of an endpoint or of one of its numbers.
func (r *pointReader) readValue(p parser, owner, name string, b binding) {
	role, ok := roleOf(owner+name, r.isRomance)
	if !ok && b.isField { // level = {grid: [...], start: [1, 1]}
		role, ok = roleOf(name, r.isRomance)
		owner = ""
	}
	if !ok {
		r.readIndexVariable(p, name, b)
		return
	}
	list, m := &r.starts, mention{span: b.name, scope: b.scope, isField: b.isField, isStrayField: role.isPosition && b.isField && owner == ""}
	if role.isEnd {
		list = &r.ends
	}
	if role.isPosition {
		m.source = walker
	} else if b.scope >= 0 && follows(p.Text, b.scope+1, beginsParameters) {
		m.source = byDefault
	}
	// In [endX, endY] = [2, 7], the pair has the name of its first number.
	isUnpacked := b.name.Start > 0 && p.Text[b.name.Start-1] == '[' && p.token.Mark == '['
	switch a := axes[role.axis]; {
	case role.axis == "":
		isPair := r.readPair(&p, &m)
		isCompassPoint, isButton := role.isInitial && m.isOneStep(), role.isRectangle && m.side == 0
		if isPair && !isCompassPoint && !isButton {
			*list = append(*list, m)
		} else if !isPair {
			r.doubtPlaceholder(*list, name)
		}
	case !isUnpacked:
		r.readHalf(p, list, m, a)
	case a.place == 0 && r.readPair(&p, &m):
		m.labelling = a.labelling
		*list = append(*list, m)
	}
}

// doubtPlaceholder is asked when a variable gets a value that is no cell as it is written.
//
//	end = (0, 0)
//	end = ask()
func (r *pointReader) doubtPlaceholder(list []mention, name string) {
	for i, m := range list {
		if m.span == r.latest[name].name && m.amounts == [2]amount{} {
			list[i].source = walker
		}
	}
}

// readIndexVariable takes the value in view for a number of the start, if its variable indexes the grid.
func (r *pointReader) readIndexVariable(p parser, name string, b binding) {
	if a, isIndex := r.indexes[name]; isIndex && !b.isField && !follows(p.Text, b.name.Start, beginsLoop) {
		r.readHalf(p, &r.starts, mention{span: b.name, scope: b.scope, source: indexing}, a)
	}
}

// readHalf takes the value in view for one number of a point. It may complete the last of a list.
func (r *pointReader) readHalf(p parser, list *[]mention, m mention, a axis) {
	if n := len(*list); n > 0 {
		if half := (*list)[n-1]; !half.isWhole() && half.scope == m.scope && half.source == m.source {
			m = half
		}
	}
	if ahead := p; ahead.takeWord("useState") && ahead.take('(') { // React's const [row, setRow] = useState(1)
		p = ahead
	}
	isSecondHalf := m.known != [2]bool{}
	if !r.readNumber(&p, &m, a) || !p.endsValue() || (m.source != named && m.amounts[a.place].fromSize) {
		return
	}
	if isSecondHalf {
		*list = (*list)[:len(*list)-1]
	}
	*list = append(*list, m)
}

// readMarking takes the cell that a marker or another tile is written to. The indexes after a grid's name are in view.
//
//	maze[1][1] = 'S'        maze[N - 2, N - 2] = EXIT
func (r *pointReader) readMarking(p parser, b binding) {
	m := mention{span: b.name, source: marked, scope: b.scope}
	hasRow := p.take('[') && r.readNumber(&p, &m, axes["row"]) && (p.take(',') || p.takeMarks("]["))
	if !hasRow || !r.readNumber(&p, &m, axes["col"]) || !p.take(']') || !p.take('=') {
		return
	}
	tile, _ := p.loneTile()
	role, ok := roleOfMarker(tile, r.isRomance)
	if !slices.Contains(r.first.Words, tile) {
		tile, _ = r.first.file.Constant(tile)
	}
	switch {
	case ok && role.isEnd:
		r.ends = append(r.ends, m)
	case ok:
		r.starts = append(r.starts, m)
	case m.isWritten() && tile != "" && slices.Contains(r.first.Words, tile):
		cell := maze.Cell{Row: int(m.amounts[0].value), Col: int(m.amounts[1].value)}
		if p.Language.CountsFromOne {
			cell = maze.Cell{Row: cell.Row - 1, Col: cell.Col - 1}
		}
		r.first.Writes = append(r.first.Writes, Write{cell, tile})
	}
}

// readVariable reads the pair that the name in view was last given.
func (r *pointReader) readVariable(p parser, m *mention) bool {
	v, known := r.latest[string(p.spelling(p.token))]
	if p.advance(); !known || (!p.endsValue() && p.token.Mark != ':') {
		return false
	}
	*m = mention{span: v.name, source: argument, scope: v.scope}
	return !v.value.isAtSeveralLists() && r.readPair(&v.value, m) && m.source == argument && !m.isOneStep() // moves = {1, 0}
}

// isAtSeveralLists finds the steps of a search, which are no cell: {{0, 1}, {1, 0}, ...}.
func (p *parser) isAtSeveralLists() bool {
	ahead := *p
	ahead.advance()
	return isOpener(p.token.Mark) && isOpener(ahead.token.Mark) && ahead.skipValues(1) && isOpener(ahead.token.Mark)
}

// readTest takes the cell that a position is compared with for an end. The value of the first == is in view.
//
//	x == N - 1 && y == N - 1        (row, col) == (8, 8)        (row, col) == solution
func (r *pointReader) readTest(p parser, b binding) {
	m := mention{span: b.name, source: tested, scope: b.scope}
	if asPair := p; r.readPair(&asPair, &m) {
		r.ends = append(r.ends, m)
		return
	}
	if asVariable := m; r.readVariable(p, &asVariable) {
		asVariable.source = tested
		r.ends = append(r.ends, asVariable)
		return
	}
	if !r.readNumber(&p, &m, axis{}) {
		return
	}
	if p.take(')'); !p.takeMarks("&&") && !p.takeWord("and") {
		return
	}
	p.take('(')
	other, _, _ := bytes.Cut(p.Text[p.token.Start:], []byte("=="))
	first, isPair := axisOfFirst(p.Text[b.name.Start:b.name.End], other)
	if !isPair || bytes.ContainsAny(other, "&|)\n") {
		return
	}
	for end := p.token.Start + len(other); p.token.Kind != lex.End && (p.token.Start < end || p.token.Mark == '='); {
		p.advance()
	}
	m.amounts[first.place], m.known = m.amounts[0], [2]bool{true, true}
	if r.readNumber(&p, &m, axis{first.labelling, 1 - first.place}) {
		m.numbers = [2]maze.Span{} // a condition is not for an edit to change
		r.ends = append(r.ends, m)
	}
}

// readPair reads two numbers in brackets: (1, 2), new Point(1, 2) or {x: 2, y: 1}.
// If more follows, as in Rect(40, 40, 16, 16), they are less surely a position.
func (r *pointReader) readPair(p *parser, m *mention) bool {
	if r.readInfixPair(*p, m) {
		return true
	}
	isObject, isRectangle := false, false
	for !isOpener(p.token.Mark) || p.is("[]") || p.is("[2]") {
		isType := p.token.Kind == lex.Word || p.token.Mark == '.' || p.token.Mark == ':'
		if p.takeMarks("[]") || p.takeMarks("[2]") {
			continue
		}
		if !isType || p.startsLine() || isColour(p.spelling(p.token)) {
			return false
		}
		isObject, isRectangle = true, bytes.HasPrefix(p.spelling(p.token), []byte("Rect"))
		p.advance()
	}
	isObject = isObject || p.token.Mark == '{'
	p.advance()
	mayBeWrapped := p.token.Kind == lex.Word || isOpener(p.token.Mark) // Player(Point(1, 1)), np.array([1, 1])
	if ahead, inner := *p, *m; mayBeWrapped && r.readPair(&ahead, &inner) {
		*m = inner
		return true
	}
	for i := range m.amounts {
		a, ahead, isAxis := axis{place: i}, *p, true
		if t, ok := ahead.tile(); ok && (ahead.take(':') || ahead.take('=')) {
			a, isAxis = axes[strings.ToLower(string(t.appendWord(nil, p.Text)))]
			*p = ahead
		}
		if !isAxis || !r.readNumber(p, m, a) || !p.endsValue() || (!p.take(',') && i == 0) {
			return false
		}
	}
	if !isCloser(p.token.Mark) && m.labelling == byPlace {
		m.source = max(m.source, walker)
	}
	if isRectangle {
		m.side = p.squareSide()
	}
	return m.isWhole() && (isObject || isCloser(p.token.Mark))
}

// readInfixPair reads Kotlin's 1 to 2.
func (r *pointReader) readInfixPair(p parser, m *mention) bool {
	pair := *m
	hasFirst := r.readNumber(&p, &pair, axis{}) && p.takeWord("to")
	if !hasFirst || !r.readNumber(&p, &pair, axis{place: 1}) || !p.endsValue() {
		return false
	}
	*m = pair
	return true
}

// squareSide returns the number in view if only the same one follows it.
func (p *parser) squareSide() float64 {
	ahead := *p
	width, ok := ahead.number()
	if !ok || !ahead.take(',') || !ahead.takeWord(string(p.spelling(p.token))) || !isCloser(ahead.token.Mark) {
		return 0
	}
	return width.value
}

func isColour(word []byte) bool {
	word = bytes.ToLower(word)
	return bytes.Contains(word, []byte("colo")) || bytes.Contains(word, []byte("rgb"))
}
