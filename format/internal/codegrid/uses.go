package codegrid

import (
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

var (
	// These functions do no more than measure, pick from or show what they are given.
	onlyLooks = reader.Lazy(`(?i)^(?:len|sizeof|shuffle|choice|log)$|draw|print|render`)
	callee    = reader.Lazy(`(\w+)\(`)
	// These functions only make an array.
	wraps = reader.Lazy(`(?i)array|list|vec|tuple|tensor|of$`)
	// These methods give the same grid in another form.
	copyMethods = []string{"map", "split", "splitlines", "strip", "trim", "copy", "clone", "slice"}
)

// HandedOn returns the names whose whole value may go on under another name.
//
//	solve(easy)        maze = easy.copy()        levels = [easy, hard]        [list(row) for row in easy]
func (f *File) HandedOn() map[string]bool {
	names, function := map[string]bool{}, ""
	for p := f.parserAt(maze.Span{End: len(f.text)}); p.token.Kind != lex.End; {
		before, word := p.previous, p.token
		if p.advance(); isCloser(word.Mark) {
			function = ""
		}
		if word.Kind != lex.Word || isDigit(f.text[word.Start]) {
			continue
		}
		name, wordBefore := string(p.spelling(word)), string(p.spelling(before))
		if p.token.Mark == '(' {
			function = name
		}
		beginsValue := isMarkOf(before, "([{,=:.&") || wordBefore == "return" || (wordBefore == "in" && p.token.Mark == ']')
		isWhole := (beginsValue && p.endsValue()) || p.isAtCopy()
		if isWhole && !names[name] && (!onlyLooks().MatchString(function) || reader.NamesMaze(function) || solverName().MatchString(function)) {
			names[name] = true
		}
	}
	return names
}

// IsArgument reports whether the grid is written inside of a call, as in Solver(3, [[...]]).
func (g *Grid) IsArgument() bool {
	match := callee().FindSubmatch(g.file.text[g.Span.Start:max(g.valueStart, g.Span.Start)])
	return match != nil && !wraps().Match(match[1]) && !onlyLooks().Match(match[1])
}

func (p *parser) isAtCopy() bool {
	ahead := *p
	return ahead.take('.') && slices.Contains(copyMethods, string(ahead.spelling(ahead.token)))
}
