package codegrid

import "mazels/format/internal/lex"

// Find returns the grids in text. [MayHoldGrid] is far cheaper, and rules out most files.
func Find(text []byte, language *lex.Language) *File {
	f := finder{parser: newParser(lex.NewScanner(text, language)), names: newNames(text)}
	f.file = &File{Notes: f.Notes, text: text, language: language}
	for f.token.Kind != lex.End {
		if !f.readLiteral() {
			f.names.see(&f.token, &f.previous, f.startsLine())
			f.advance()
		}
	}
	if len(f.file.Grids) > 0 {
		f.file.readBindings(f.names.bindings)
	}
	return f.file
}

// A finder makes one pass over a file, and tries each token as the start of a
// literal. A try gives up on what nests deeper than a grid does, so no token is
// read more than a few times.
type finder struct {
	parser
	file  *File
	names names
	// refusedUntil is the end of a long run of assigned rows that is no grid. Its tails are not tried too.
	refusedUntil int
}

// readLiteral reports whether it has moved past a literal.
func (f *finder) readLiteral() bool {
	if f.token.Kind == lex.String {
		return f.readText()
	}
	if !f.mayBeginList() && (f.token.Start < f.refusedUntil || !f.mayBeginAssignment()) {
		return false
	}
	p := f.parser
	var d draft
	var found bool
	if p.token.Kind == lex.Word {
		d, found = p.assignedRows()
	} else {
		// A flat list of characters begins like a list of strings: {'#', ' ', ...
		name := f.names.current(&f.token, &f.previous)
		if d, found = p.listedRows(name); !found || d.rows[0].length == 1 {
			p = f.parser
			d, found = p.flatRows()
		}
		d.name = name
	}
	if found && f.addLevels(&d) {
		f.parser = p
		return true
	}
	const longRun = 32 // a short one may be a title and then a maze
	if f.token.Kind == lex.Word && len(d.rows) > longRun {
		f.refusedUntil = d.span.End
	}
	return false
}

// readText moves past the strings that are joined to the next one, whether or not they hold grids.
func (f *finder) readText() bool {
	if !f.mayJoin() && !mayHoldLines(f.Text, f.token) {
		return false
	}
	inBrackets := f.names.depth > 0
	if f.isDocstring(inBrackets) {
		return false
	}
	name := f.names.current(&f.token, &f.previous)
	before := f.previous
	pieces := f.joinedStrings(inBrackets)
	found := f.textFlaws(before, pieces)
	for _, d := range textDrafts(f.Text, pieces, f.is(".trimMargin()") || f.is(`.trimMargin("|")`)) {
		d.name, d.flaws = name, found
		f.add(&d)
	}
	return true
}

// addLevels reports whether any of a draft's levels is a grid.
func (f *finder) addLevels(d *draft) (isAdded bool) {
	for _, level := range f.file.levels(d) {
		isAdded = f.add(&level) || isAdded
	}
	return isAdded
}

func (f *finder) add(d *draft) bool {
	if n := len(f.file.Grids); n > 0 && d.name.Start < f.file.Grids[n-1].Span.End {
		d.sharesName = true
	}
	g := f.file.build(d)
	if g != nil {
		owner := f.names.top().inherited
		g.scope, g.Owner = f.names.scope(), string(f.Text[owner.Start:owner.End])
		f.file.Grids = append(f.file.Grids, g)
	}
	return g != nil
}
