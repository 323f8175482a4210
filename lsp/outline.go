package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
)

// extent returns a maze's text with its head.
func extent(m *maze.Maze) maze.Span {
	return maze.Span{Start: min(m.Span.Start, m.Head.Start), End: max(m.Span.End, m.Head.End)}
}

func (s *server) symbols(_ context.Context, v *view, _ *struct{}) (protocol.DocumentSymbolResult, error) {
	var tree protocol.DocumentSymbolSlice
	var flat protocol.SymbolInformationSlice
	for _, m := range v.Mazes {
		const kind = protocol.SymbolKindArray
		if whole := v.rangeOf(extent(m)); s.can.symbolTree {
			tree = append(tree, protocol.DocumentSymbol{
				Name: title(m), Detail: new(dimensions(m)), Kind: kind, Range: whole, SelectionRange: v.rangeOf(m.Head),
			})
		} else {
			flat = append(flat, protocol.SymbolInformation{
				BaseSymbolInformation: protocol.BaseSymbolInformation{Name: title(m), Kind: kind},
				Location:              protocol.Location{URI: v.uri, Range: whole},
			})
		}
	}
	if s.can.symbolTree {
		return tree, nil
	}
	return flat, nil
}

func (s *server) folding(_ context.Context, v *view, _ *struct{}) ([]protocol.FoldingRange, error) {
	folds := []protocol.FoldingRange{}
	add := func(span maze.Span, kind protocol.FoldingRangeKind) {
		r := v.rangeOf(span)
		if r.End.Character == 0 && r.End.Line > 0 {
			r.End.Line--
		}
		if r.Start.Line < r.End.Line && (s.can.foldLimit == 0 || len(folds) < s.can.foldLimit) {
			folds = append(folds, protocol.FoldingRange{StartLine: r.Start.Line, EndLine: r.End.Line, Kind: kind})
		}
	}
	folded := 0
	for _, m := range v.Mazes {
		// The facts of named mazes can be interleaved, and folds must not cross.
		if whole := extent(m); whole.Start >= folded {
			add(whole, protocol.FoldingRangeKindRegion)
			folded = whole.End
		}
		if m.Path != nil && m.Path.Inserted {
			add(m.Path.Block, protocol.FoldingRangeKindComment)
		}
	}
	return folds, nil
}
