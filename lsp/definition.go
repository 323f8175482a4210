package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
)

// definition leads from a side to the neighbour's side that faces it.
func (*server) definition(_ context.Context, v *view, params *protocol.DefinitionParams) (*protocol.Location, error) {
	at, ok := v.placeAt(params.Position)
	if !ok || at.Place.Side == maze.Whole || at.Maze.Notation == maze.Drawn || !at.Maze.Contains(at.Place.Facing().Cell) {
		return nil, nil
	}
	span, ok := at.Maze.Source.Span(at.Place.Facing())
	if !ok {
		return nil, nil
	}
	return &protocol.Location{URI: v.uri, Range: v.rangeOf(span)}, nil
}
