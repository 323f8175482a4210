package literal

import (
	"slices"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/reader"
)

// This file tells a program's maze from the tables beside it, such as its colours,
// steps and sprites. What the program says of tiles and ends is not about those.

var namesGrid = reader.Lazy(`(?i)grid|board|matri|layout|cells|tiles|field|template|plan|^(?:row|line|fila|linha|ligne|zeile)s?$`)

func suitsMaze(name string) bool {
	return namesMaze(name) || reader.NamesMap(name) || namesGrid().MatchString(name)
}

// It matches no name at all, and such as m and a2.
var saysNothing = reader.Lazy(`^.?\d*$`)

// isAside reports whether the program has a maze, and nothing makes this grid that one.
func (p *program) isAside(g *codegrid.Grid) bool {
	isOneOfLevels := suitsMaze(g.Owner) && !p.hasNamedGrid // unlike the enemies of levels = [{grid: ..., enemies: ...}]
	if suitsMaze(g.Name) || saysNothing().MatchString(g.Name) || isOneOfLevels {
		return false
	}
	guards := p.explains().guards
	isTested := slices.ContainsFunc(guards, func(test guard) bool { return test.isOf(g) })
	testsArray := slices.ContainsFunc(guards, func(test guard) bool { return test.array != "" && !bookkeeping().MatchString(test.array) })
	return (testsArray || p.hasNamedGrid) && !isTested && !g.IsArgument() && !p.handedOn()[g.Name]
}
