package codegrid

import (
	"bytes"
	"slices"
	"strconv"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

var appendMethods = []string{"append", "push", "add", "Add", "push_back", "emplace_back", "write"}

// A target is the left side of a statement that gives a grid one row.
type target struct {
	name       maze.Span
	index      int  // -1 if the row is appended
	isByMethod bool // it is appended by a call, and not with +=
	isCopied   bool // the row is the last argument of a call
	hasSize    bool // a size comes before the row, as in strcpy_s(maze[2], 8, ...)
	isVariable bool // the row has one of its own, as in row2 = ...; the name is then without the number
}

// mayBeginAssignment reports whether the token in view is a word that begins a statement, or a row's variable.
func (p *parser) mayBeginAssignment() bool {
	if p.token.Kind != lex.Word || p.token.End == len(p.Text) {
		return false
	}
	if _, ok := p.rowVariable(); ok {
		return true
	}
	next := p.Text[p.token.End]
	goesOn := (next == '(' && isCopy(p.spelling(p.token))) || next == '[' || next == '.' || next == '-' || bytes.HasPrefix(p.Text[p.token.End:], []byte(" +=")) || next == '+'
	return goesOn && (p.previous.Mark == ';' || p.previous.Mark == '{' || p.startsLine())
}

func isCopy(function []byte) bool { return bytes.HasPrefix(function, []byte("strcpy")) }

var rowWords = []string{"r", "row", "line", "fila", "linha", "ligne", "zeile"}

// rowVariable returns the target that the word in view is, if it is like row2.
func (p *parser) rowVariable() (target, bool) {
	word := p.spelling(p.token)
	if p.token.Kind != lex.Word || !isDigit(word[len(word)-1]) {
		return target{}, false
	}
	name := bytes.TrimRight(word, "0123456789")
	index, err := strconv.Atoi(string(word[len(name):]))
	t := target{name: maze.Span{Start: p.token.Start, End: p.token.Start + len(name)}, index: index, isVariable: true}
	return t, err == nil && slices.Contains(rowWords, plainName(string(name)))
}

// declaredRow reads "row2 =" or "static char row2[COLS + 1] =".
func (p *parser) declaredRow() (target, bool) {
	const longestType = 6 // in tokens
	ahead := *p
	t, ok := ahead.rowVariable()
	for i := 0; !ok && i < longestType && ahead.token.Mark != '=' && !ahead.endsLine(); i++ {
		ahead.advance()
		t, ok = ahead.rowVariable()
	}
	if ahead.advance(); !ok || (ahead.token.Mark == '[' && !ahead.skipBrackets()) || ahead.is("==") || !ahead.take('=') {
		return t, false
	}
	*p = ahead
	return t, true
}

// target reads "self.maze[2] =", "strcpy(maze[2],", "maze.append", "maze +=" or "row2 =".
func (p *parser) target() (t target, ok bool) {
	if t, ok := p.declaredRow(); ok {
		return t, true
	}
	if t.isCopied = p.token.Kind == lex.Word && isCopy(p.spelling(p.token)); t.isCopied {
		if p.advance(); !p.take('(') {
			return t, false
		}
	}
	for p.token.Kind == lex.Word {
		word := p.token
		p.advance()
		if !t.name.Empty() && p.token.Mark == '(' {
			return target{name: t.name, index: -1, isByMethod: true}, slices.Contains(appendMethods, string(p.spelling(word)))
		}
		if t.name = word.Span; !p.take('.') && !p.takeMarks("->") {
			break
		}
	}
	if t.name.Empty() {
		return t, false
	}
	if p.takeMarks("+=") {
		return target{name: t.name, index: -1}, true
	}
	if !p.take('[') || p.token.Kind != lex.Word || !isDigit(p.Text[p.token.Start]) {
		return t, false
	}
	index, err := strconv.Atoi(string(p.spelling(p.token)))
	p.advance()
	t.index, ok = index, err == nil && p.take(']')
	if t.isCopied {
		ok = ok && p.take(',')
		if t.hasSize = p.token.Kind == lex.Word; t.hasSize {
			p.skipValues(1)
		}
		return t, ok
	}
	return t, ok && !p.is("==") && p.take('=')
}

// assignedRows reads statements that each give one variable its next row.
func (p *parser) assignedRows() (d draft, ok bool) {
	first, it, ok := p.assignment()
	if !ok || !it.isRow {
		return d, false
	}
	d.name, d.isRigid = first.name, first.isVariable || first.hasSize
	follows := func(t target) bool {
		areAppended, goesOn := t.index < 0 && first.index < 0, first.index >= 0 && t.index > first.index
		return p.isSameName(t.name, d.name) && (areAppended || goesOn)
	}
	for t := first; ; {
		if t.index >= 0 && (t.index != first.index+len(d.rows) || first.index > 1) {
			d.flaws.addComputed(t.name, "the rows are not assigned in their order")
		}
		d.addItem(p.Text, &it)
		d.span = p.since(d.name.Start)
		ahead := *p
		if t, it, ok = ahead.assignment(); !ok || !follows(t) {
			// One other line does not end the grid, since it may be a mistyped row.
			if ahead = *p; !p.startsLine() {
				return d, true
			}
			ahead.skipLine()
			between := ahead.since(p.token.Start)
			if t, it, ok = ahead.assignment(); !ok || !follows(t) {
				return d, true
			}
			d.flaws.addComputed(between, "this statement stands between the rows")
		}
		*p = ahead
	}
}

// appendRows adds the rows that the statements in view append to a list of them.
//
//	maze = [[1, 0, 1]]
//	maze.append([1, 0, 0])
func (p *parser) appendRows(d *draft) {
	isField := func(name maze.Span) bool { return name.Start > 0 && p.Text[name.Start-1] == '.' }
	for {
		ahead := *p
		if ahead.take(';'); !ahead.mayBeginAssignment() {
			return
		}
		t, it, ok := ahead.assignment()
		isSameList := p.isSameName(t.name, d.name) && isField(t.name) == isField(d.name)
		if !ok || !t.isByMethod || !isSameList || it.computed {
			return
		}
		d.addItem(p.Text, &it)
		d.isRigid, *p = true, ahead
	}
}

func (p *parser) isSameName(a, b maze.Span) bool {
	return bytes.Equal(p.Text[a.Start:a.End], p.Text[b.Start:b.End])
}

// assignment reads a statement that may give a grid one row.
func (p *parser) assignment() (t target, it item, ok bool) {
	if t, ok = p.target(); ok {
		p.inStatement = true
		it, ok = p.item()
		p.inStatement = false
		if t.isCopied {
			p.take(')')
		}
		p.take(';')
	}
	return t, it, ok
}
