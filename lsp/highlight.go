package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/format/maze"
)

// A long path shows only its end, and a large region only what is near the cursor.
const (
	maxHighlighted = 5000 // cells
	nearby         = 50   // rows and columns
)

// highlight shows the path from the start to the cursor, or its cut-off region.
func (*server) highlight(_ context.Context, v *view, params *protocol.DocumentHighlightParams) (*[]protocol.DocumentHighlight, error) {
	at, ok := v.placeAt(params.Position)
	if !ok || !at.Maze.Open.Has(at.Place.Cell) || (at.Maze.Notation == maze.Drawn && at.Maze.IsWall(at.Place)) {
		return nil, nil
	}
	var highlights []protocol.DocumentHighlight
	for _, span := range v.spansOf(at.Maze, highlighted(v.analysisOf(at.Maze), at.Place.Cell)) {
		highlights = append(highlights, protocol.DocumentHighlight{Range: v.rangeOf(span), Kind: protocol.DocumentHighlightKindRead})
	}
	if highlights == nil {
		return nil, nil
	}
	return &highlights, nil
}

func highlighted(a *analysis.Analysis, c maze.Cell) (cells []maze.Cell) {
	if !a.Known() || inDoubt(a.Maze) {
		return nil
	}
	regions := a.Regions()
	region, _ := regions.Of(c)
	if region == regions.Main() {
		path := a.PathTo(c)
		return path[max(len(path)-maxHighlighted, 0):]
	}
	all := regions.Size(region) <= maxHighlighted
	for member := range regions.Cells(region) {
		if all || (max(member.Row-c.Row, c.Row-member.Row) <= nearby && max(member.Col-c.Col, c.Col-member.Col) <= nearby) {
			cells = append(cells, member)
		}
	}
	return cells
}

// spansOf returns the text of some cells, in order and with neighbours joined.
func (v *view) spansOf(m *maze.Maze, cells []maze.Cell) []maze.Span {
	var spans []maze.Span
	textless := map[maze.Cell]bool{}
	for _, c := range cells {
		if span, ok := m.Source.Span(maze.Place{Cell: c}); ok {
			spans = append(spans, span)
		} else {
			textless[c] = true
		}
	}
	// A cell without text of its own may still show in a drawing or a list.
	if len(textless) > 0 && !v.isLarge(m) {
		for place, span := range m.Source.Places(maze.Span{End: len(v.Text)}) {
			if place.Side == maze.Whole && textless[place.Cell] {
				spans = append(spans, span)
			}
		}
	}
	return maze.JoinSpans(spans)
}
