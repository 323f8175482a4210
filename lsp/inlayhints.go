package lsp

import (
	"bytes"
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/format/maze"
)

// maxHints bounds the answer to a client that asks for a whole huge file.
const maxHints = 20_000

// inlayHints names the sides of a dict's entries and gives each its distance.
func (*server) inlayHints(_ context.Context, v *view, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	hints, asked := []protocol.InlayHint{}, v.span(params.Range)
	for _, m := range v.Mazes {
		if m.Notation == maze.Drawn || !m.Thin() || !m.Span.Touches(asked) {
			continue
		}
		// Places beyond the maze's own text are those of an inserted path.
		for place, span := range m.Source.Places(maze.Span{Start: max(asked.Start, m.Span.Start), End: min(asked.End, m.Span.End)}) {
			if len(hints) == maxHints {
				break
			}
			if hint, offset, ok := v.hintFor(m, place, span); ok && asked.Touches(maze.Span{Start: offset, End: offset}) {
				hint.Position = v.position(offset)
				hints = append(hints, hint)
			}
		}
	}
	slices.SortStableFunc(hints, func(a, b protocol.InlayHint) int { return compare(a.Position, b.Position) })
	return hints, nil
}

func (v *view) hintFor(m *maze.Maze, place maze.Place, span maze.Span) (hint protocol.InlayHint, offset int, ok bool) {
	if place.Side != maze.Whole {
		hint = protocol.InlayHint{Label: protocol.String(place.Side.String() + ":"), Kind: protocol.InlayHintKindParameter, PaddingRight: new(true)}
		return hint, span.Start, m.Notation == maze.Positional
	}
	// Only the entry that counts gets a distance: no repeat of it, and no comment.
	key, ok := m.Source.Span(place)
	if !ok || key.Start < span.Start || key.End > span.End || len(m.Starts) == 0 || !m.Open.Has(place.Cell) {
		return hint, 0, false
	}
	d, label := fromStart(v.analysisOf(m), place.Cell), "unreachable"
	switch {
	case m.IsStart(place.Cell):
		label = "start"
	case d.OK():
		label = d.String()
	}
	if m.IsExit(place.Cell) {
		label = "exit, " + label
	}
	if bytes.HasPrefix(v.Text[span.End:], []byte(",")) {
		span.End++
	}
	return protocol.InlayHint{Label: protocol.String(label), PaddingLeft: new(true)}, span.End, d.Distance != analysis.NotComputed
}
