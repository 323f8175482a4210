package codegrid

import (
	"bytes"

	"mazels/format/internal/reader"
)

// This file knows a walker and a solver by what a program does with them, whatever their names.

// The groups are the name in each of two indexes, which may be a field and may have a step added.
var indexedByNames = reader.Lazy(`^\[ ?(?:\w+\.)*([A-Za-z_]\w*)(?: ?[-+] ?\w+)? ?(?:\]\[|,) ?(?:\w+\.)*([A-Za-z_]\w*)(?: ?[-+] ?\w+)? ?\]`)

// indexNames returns the variables that index a grid and change, with the axis of each.
//
//	feld[spielerY - 1][spielerX]
func (f *File) indexNames(grid string, changing map[string]bool) map[string]axis {
	found, text := map[string]axis{}, f.text[:min(len(f.text), Telling)]
	for _, after := range bytes.Split(text, []byte(grid))[1:] {
		match := indexedByNames().FindSubmatch(after)
		if match == nil {
			continue
		}
		if row, col := string(match[1]), string(match[2]); row != col && changing[row] && changing[col] {
			found[row], found[col] = axes["row"], axes["col"]
		}
	}
	return found
}

// beginsLoop reports whether an offset is in the head of a for.
func (f *File) beginsLoop(offset int) bool {
	const reach = 24
	return loopHead().Match(f.text[max(offset-reach, 0):offset])
}

var (
	loopHead = reader.Lazy(`\bfor\b[^;\n]*$`)
	// It matches the arguments of a call that goes on to a neighbour.
	stepsAside = reader.Lazy(`(?i)^(?:\w+, ?){0,2}[a-z]\w*(?: ?[-+] ?1, ?[a-z]\w*|, ?[a-z]\w* ?[-+] ?1) ?[,)]`)
	movesPen   = reader.Lazy(`(?i)goto|cursor|xy|locate|rect|line|pixel`)
)

// steppers returns the functions that are called for several neighbours of a cell, as a recursive search is.
//
//	suche(x + 1, y) or suche(x - 1, y) or suche(x, y + 1)
func (f *File) steppers(bindings []binding) map[string]bool {
	const leastSteps = 2 // right and down
	found, steps := map[string]bool{}, map[string]int{}
	for _, b := range bindings {
		if b.kind == call && b.value < Telling && stepsAside().Match(f.text[b.value:]) {
			name := string(f.text[b.name.Start:b.name.End])
			steps[name]++
			found[name] = steps[name] >= leastSteps && !movesPen().MatchString(name)
		}
	}
	return found
}
