package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/protocol"

	"mazels/format"
	"mazels/format/maze"
)

func (s *server) formatting(_ context.Context, v *view, _ *struct{}) ([]protocol.TextEdit, error) {
	edits, err := v.checked(v.Format())
	// A diagnostic already says why, and saving half-typed text should not raise an error.
	if _, unreadable := errors.AsType[*format.UnreadableError](err); unreadable {
		return []protocol.TextEdit{}, nil
	}
	if err != nil {
		return nil, err
	}
	return s.textEdits(v.snapshot, edits)
}

// checked passes on edits only if they keep every maze as it is.
func (v *view) checked(edits []maze.Edit, err error) ([]maze.Edit, error) {
	if err == nil {
		_, err = v.Rewrite(edits)
	}
	if err != nil {
		return nil, err
	}
	return edits, nil
}

func (s *server) registerFormatting() {
	const method = protocol.MethodTextDocumentFormatting
	type filter struct {
		Language string `json:"language"`
	}
	var selector []filter
	for _, language := range s.can.FormatLanguages {
		selector = append(selector, filter{language})
	}
	err := s.client.RegisterCapability(s.life, &protocol.RegistrationParams{Registrations: []protocol.Registration{
		{ID: method, Method: method, RegisterOptions: encode(map[string][]filter{"documentSelector": selector})},
	}})
	if err != nil && s.life.Err() == nil {
		s.log.Printf("the editor refused to format mazes: %v", err)
	}
}
