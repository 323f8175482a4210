package codegrid

import (
	"bytes"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
)

// This file knows a walker and a solver by what a program does with them, whatever their names.

// The groups are the name in each of two indexes, which may be a field and may have a step added.
var indexedByNames = reader.Lazy(`^\[ ?(?:\w+\.)*([A-Za-z_]\w*)(?: ?[-+] ?\w+)? ?(?:\]\[|,) ?(?:\w+\.)*([A-Za-z_]\w*)(?: ?[-+] ?\w+)? ?\]`)

var namesEnemy = reader.Lazy(`(?i)ghost|enem|monst|fantasma`)

// indexNames returns the variables that index a grid and change, with the axis of each.
//
//	feld[spielerY - 1][spielerX]
func (f *File) indexNames(grid string, changing map[string]bool) map[string]axis {
	found := map[string]axis{}
	if grid == "" {
		return found
	}
	pieces := bytes.Split(f.text[:min(len(f.text), Telling)], []byte(grid))
	for i, before := range pieces[:len(pieces)-1] {
		match := indexedByNames().FindSubmatch(pieces[i+1])
		endsLongerName := len(before) > 0 && lex.IsWordByte(before[len(before)-1]) // seen_maze
		if match == nil || endsLongerName || namesEnemy().Match(match[0]) {
			continue
		}
		if row, col := string(match[1]), string(match[2]); row != col && changing[row] && changing[col] {
			found[row], found[col] = axes["row"], axes["col"]
		}
	}
	return found
}

// These match the text before a name.
var (
	beginsLoop       = reader.Lazy(`\bfor(?: ?\([^;)\n]*| +)$`)
	beginsParameters = reader.Lazy(`\b(?:(?:def|function|fun) +\w+|constructor) ?\($`)
	beginsDefinition = reader.Lazy(`\b(?:def|func|function|fn|fun|void|bool|boolean|int) +$`)
)

// follows reports whether a pattern matches the few words before an offset.
func follows(text []byte, offset int, pattern reader.Regexp) bool {
	const reach = 24
	return pattern().Match(text[max(offset-reach, 0):offset])
}

// It matches the arguments of a call for a neighbour.
var stepsAside = reader.Lazy(`(?i)^(?:\w+, ?){0,2}[a-z]\w*(?: ?[-+] ?1, ?[a-z]\w*|, ?[a-z]\w* ?[-+] ?1) ?[,)]`)

// Programs for a console define such functions too.
var movesCursor = reader.Lazy(`(?i)goto|cursor|xy|locate`)

// steppers returns the functions that a file defines, and calls for several neighbours of a cell, as a recursive search does.
//
//	suche(x + 1, y) or suche(x - 1, y) or suche(x, y + 1)
func (f *File) steppers(bindings []binding) map[string]bool {
	const leastSteps = 2 // right and down
	found, isDefined, steps := map[string]bool{}, map[string]bool{}, map[string]int{}
	for _, b := range bindings {
		if b.kind != call || b.value >= Telling {
			continue
		}
		name := string(f.text[b.name.Start:b.name.End])
		if stepsAside().Match(f.text[b.value:min(b.value+valueReach, len(f.text))]) {
			steps[name]++
		}
		isDefined[name] = isDefined[name] || follows(f.text, b.name.Start, beginsDefinition)
	}
	for name, count := range steps {
		found[name] = isDefined[name] && count >= leastSteps && !movesCursor().MatchString(name)
	}
	return found
}

// It matches the three examples of [StepsToNeighbours], with the step on either axis.
var hasNeighbour = reader.Lazy(`[(\[,] ?\w+ ?[-+] ?1(?:\]\[|, ?\w+[,)\]])|(?:\]\[|\w, ?)\w+ ?[-+] ?1[\])]|\+ ?d[xyrc]\b`)

// StepsToNeighbours reports whether code moves on a grid, as a search of an adjacency matrix does not.
//
//	m[y + 1][x]        go(x, y - 1)        x + dx[k]
func StepsToNeighbours(text []byte) bool {
	const reach = 20 // the pattern is slow, so it sees only what is around a likely sign
	text = text[:min(len(text), Telling)]
	isStep := func(sign int) bool {
		after := bytes.TrimPrefix(text[sign+1:], []byte(" "))
		mayBeStep := len(after) > 1 && (after[0] == 'd' || (after[0] == '1' && !isDigit(after[1])))
		return mayBeStep && hasNeighbour().Match(text[max(sign-reach, 0):min(sign+reach, len(text))])
	}
	return each(text, '+', isStep) || each(text, '-', isStep)
}
