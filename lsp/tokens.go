package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/format/maze"
)

const (
	maxFullTokenText = 1 << 17 // bytes; a larger file gets tokens only by range
	maxTokenPlaces   = 1 << 18
)

// A class is what a drawn place is. It is sent as a standard token type, which
// every theme colours, and as a modifier of its own name, for those who want to.
type class int

const (
	plain class = iota - 1
	wallClass
	startClass
	exitClass
	pathClass
	itemClass
	doorClass
	keyClass
	cutOffClass
)

var classes = [...]struct{ tokenType, modifier string }{
	wallClass:   {"type", "wall"},
	startClass:  {"keyword", "start"},
	exitClass:   {"macro", "exit"},
	pathClass:   {"string", "path"},
	itemClass:   {"number", "item"},
	doorClass:   {"function", "door"},
	keyClass:    {"parameter", "key"},
	cutOffClass: {"comment", "cutOff"},
}

func tokenLegend() (legend protocol.SemanticTokensLegend) {
	for _, c := range classes {
		legend.TokenTypes, legend.TokenModifiers = append(legend.TokenTypes, c.tokenType), append(legend.TokenModifiers, c.modifier)
	}
	return legend
}

func (*server) allTokens(_ context.Context, v *view, _ *struct{}) (*protocol.SemanticTokens, error) {
	if len(v.Text) > maxFullTokenText {
		return nil, nil
	}
	return v.tokens(maze.Span{End: len(v.Text)}), nil
}

func (*server) tokensInRange(_ context.Context, v *view, params *protocol.SemanticTokensRangeParams) (*protocol.SemanticTokens, error) {
	return v.tokens(v.span(params.Range)), nil
}

// A run is adjacent places of one class.
type run struct {
	maze.Span
	class class
}

// tokens returns nil for code, which its own language server colours.
func (v *view) tokens(within maze.Span) *protocol.SemanticTokens {
	if v.Mazes[0].Notation != maze.Drawn {
		return nil
	}
	tokens := &protocol.SemanticTokens{Data: []uint32{}}
	var last protocol.Position
	for _, r := range v.runs(within) {
		at := v.rangeOf(r.Span)
		if at.Start.Line != last.Line {
			last.Character = 0
		}
		tokens.Data = append(tokens.Data, at.Start.Line-last.Line, at.Start.Character-last.Character,
			at.End.Character-at.Start.Character, uint32(r.class), 1<<r.class)
		last = at.Start
	}
	return tokens
}

func (v *view) runs(within maze.Span) (runs []run) {
	places := 0
	for _, m := range v.Mazes {
		if !m.Span.Touches(within) {
			continue
		}
		classOf := classifier(v.analysisOf(m))
		for place, span := range m.Source.Places(within) {
			if places++; places > maxTokenPlaces {
				return runs
			}
			c, last := classOf(place), len(runs)-1
			switch {
			case c == plain || span.Empty() || span.End <= within.Start || span.Start >= within.End:
			case last >= 0 && span.Start < runs[last].End:
			case last >= 0 && span.Start == runs[last].End && c == runs[last].class:
				runs[last].End = span.End
			default:
				runs = append(runs, run{span, c})
			}
		}
	}
	return runs
}

func classifier(a *analysis.Analysis) func(maze.Place) class {
	m, marked := a.Maze, map[maze.Cell]class{}
	mark := func(c class, cells ...maze.Cell) {
		for _, cell := range cells {
			marked[cell] = c
		}
	}
	if m.Path != nil {
		mark(pathClass, m.Path.Cells...)
	}
	for _, lock := range m.Locks {
		mark(doorClass, lock.Doors...)
		mark(keyClass, lock.Keys...)
	}
	for _, exit := range m.Exits {
		mark(exitClass, exit.Cell)
	}
	for _, start := range m.Starts {
		mark(startClass, start.Cell)
	}
	return func(p maze.Place) class {
		switch {
		case !m.Contains(p.Cell):
			return plain
		case m.IsWall(p):
			return wallClass
		case p.Side != maze.Whole || !m.Open.Has(p.Cell):
			return plain
		}
		if c, ok := marked[p.Cell]; ok {
			return c
		}
		if slices.ContainsFunc(m.Items, func(items maze.Items) bool { return items.Cells.Has(p.Cell) }) {
			return itemClass
		}
		if region, _ := a.Regions().Of(p.Cell); region != a.Regions().Main() && a.Known() && !inDoubt(m) {
			return cutOffClass
		}
		return plain
	}
}
