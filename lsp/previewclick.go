package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/picture"
)

var errPictureOutdated = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified),
	"the maze has changed since the picture was drawn")

var errOverview = errors.New("this picture is an overview, which shows no single walls")

// A click is a point of a picture.
type click struct {
	pictureOptions
	Point *picture.Point `json:"point"`
}

// layout returns the layout of the picture that was clicked.
func (c *click) layout(t target) (picture.Layout, error) {
	layout, err := c.layoutOf(t)
	if err == nil && c.Point == nil {
		err = invalidParams("a point is needed")
	}
	return layout, err
}

func (o *pictureOptions) layoutOf(t target) (picture.Layout, error) {
	switch err := o.check(t); {
	case err != nil:
		return picture.Layout{}, err
	case o.Columns > 0:
		return picture.NewText(t.view.analysisOf(t.maze), o.Columns).Layout, nil
	}
	return picture.NewImage(t.view.analysisOf(t.maze)).Layout, nil
}

func (*server) locate(_ context.Context, t target, c *click) (*protocol.Range, error) {
	layout, err := c.layout(t)
	if err != nil {
		return nil, err
	}
	place, ok := layout.PlaceAt(*c.Point)
	if !ok {
		return nil, nil
	}
	return new(t.view.rangeOf(sourceOf(t.maze, place))), nil
}

// sourceOf returns the text that comes nearest to defining a place.
func sourceOf(m *maze.Maze, p maze.Place) maze.Span {
	for _, candidate := range []maze.Place{p, p.Facing(), {Cell: p.Cell}} {
		if !m.Contains(candidate.Cell) {
			continue
		}
		if span, ok := m.Source.Span(candidate); ok {
			return span
		}
	}
	return m.Head
}

func (s *server) toggleWall(ctx context.Context, t target, c *click) (noResult, error) {
	layout, err := c.layout(t)
	if err != nil {
		return nil, err
	}
	place, ok := layout.WallAt(*c.Point)
	if !ok {
		return nil, nil
	}
	if layout.Overview() {
		return nil, errOverview
	}
	if err := t.editable(); err != nil {
		return nil, err
	}
	change, err := toggled(t.maze, place)
	if err != nil {
		return nil, err
	}
	edit, err := s.editor(t.view)(t.view.toggle(t.maze, change))
	if err != nil {
		return nil, err
	}
	return nil, s.applyEdit(ctx, t.view.snapshot, "Toggle wall", edit)
}
