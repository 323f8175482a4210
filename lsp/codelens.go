package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

// showPreviewCommand is the client's own, if its options say that it has one.
const showPreviewCommand = "mazels.showPreview"

func (s *server) codeLenses(ctx context.Context, v *view, _ *struct{}) ([]protocol.CodeLens, error) {
	// A lens must have a command, and the summary changes nothing.
	command := summaryCommand
	if s.can.Preview {
		command = showPreviewCommand
	}
	var lenses []protocol.CodeLens
	for _, m := range v.Mazes {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		top := v.position(extent(m).Start)
		lenses = append(lenses, protocol.CodeLens{
			Range: protocol.Range{Start: top, End: top},
			Command: protocol.Command{
				Title: headline(v.analysisOf(m)), Command: command,
				Arguments: []protocol.LSPAny{encode(pointer{URI: documentURI(v.uri), Maze: m.Number})},
			},
		})
	}
	return lenses, nil
}
