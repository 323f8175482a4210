package literal

import (
	"slices"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/reader"
)

// This file tells a program's maze from the tables beside it, such as its colours,
// steps and sprites. What the program says of tiles and ends is not about those.

var (
	namesGrid = reader.Lazy(`(?i)grid|board|matri|layout|cells|tiles|field|template|plan|^(?:row|line|fila|linha|ligne|zeile)s?$`)
	// It matches no name at all, and such as m and a2.
	saysNothing = reader.Lazy(`^.?\d*$`)
	// It matches the last word of a name, which says what the thing is: mazeDirs are steps.
	namesTable = reader.Lazy(`^(?:title|banner|logo|menu|screen|font|glyph|sprite|icon|texture|colou?r|visited|dir|direction|solution|solucion|cost|location|position|coordinate)s?$`)
	// The walls between rooms are no blocks.
	namesSides = reader.Lazy(`(?i)^(?:[hv]_?walls?|walls?_?[hv])$|horiz|vertical`)
)

func suitsMaze(name string) bool {
	return namesMaze(name) || reader.NamesMap(name) || namesGrid().MatchString(name)
}

// isAside reports whether a grid is such a table. Its name may say so. If the name says
// nothing either way, it is one if the program has another maze and never hands this grid on.
func (p *program) isAside(g *codegrid.Grid) bool {
	guards, words := p.explains().guards, wordsOf(g.Name)
	if saysNothing().MatchString(g.Name) {
		words = wordsOf(g.Owner) // font = {"a": ...}
	}
	isUsed := g.IsArgument() || slices.ContainsFunc(guards, func(test guard) bool { return test.isOf(g) })
	isOneOfLevels := suitsMaze(g.Owner) && !p.hasNamedGrid // unlike the enemies of levels = [{grid: ..., enemies: ...}]
	switch {
	case namesSides().MatchString(g.Name) && !namesMaze(g.Name):
		return true
	case isUsed:
		return false
	case len(words) > 0 && namesTable().MatchString(words[len(words)-1]):
		return true
	case suitsMaze(g.Name), saysNothing().MatchString(g.Name), isOneOfLevels:
		return false
	}
	testsArray := slices.ContainsFunc(guards, func(test guard) bool { return test.array != "" && !bookkeeping().MatchString(test.array) })
	return (testsArray || p.hasNamedGrid) && !p.handedOn()[g.Name]
}
