package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/internal/check"
)

// applyActionCommand runs an action for a client that can't take it as an edit.
const applyActionCommand = "mazels.applyAction"

// An actionQuery is what a client asks actions for.
type actionQuery struct {
	Range     protocol.Range            `json:"range"`
	Named     []protocol.Range          `json:"named,omitempty"` // of the diagnostics that it names
	Only      []protocol.CodeActionKind `json:"only,omitempty"`
	Automatic bool                      `json:"automatic,omitzero"` // the cursor moved, and the user asked for nothing
}

func (q *actionQuery) wants(kind protocol.CodeActionKind) bool {
	return len(q.Only) == 0 || slices.ContainsFunc(q.Only, func(only protocol.CodeActionKind) bool {
		return only == "" || strings.HasPrefix(string(kind)+".", string(only)+".")
	})
}

// A ticket stands for an action whose edit is made only if it is chosen. The
// same query gives the same actions, so the server need not remember them.
type ticket struct {
	URI     documentURI `json:"uri"`
	Version int32       `json:"version"`
	Query   actionQuery `json:"query"`
	Index   int         `json:"index"`
	Title   string      `json:"title"`
}

func (s *server) codeActions(ctx context.Context, v *view, params *protocol.CodeActionParams) (*[]protocol.CommandOrCodeAction, error) {
	query := actionQuery{
		Range: params.Range, Only: params.Context.Only,
		Automatic: params.Context.TriggerKind == protocol.CodeActionTriggerKindAutomatic,
	}
	for _, d := range params.Context.Diagnostics {
		if source, _ := d.Source.Get(); source == "mazels" && len(query.Named) < maxNamed {
			query.Named = append(query.Named, d.Range)
		}
	}
	actions, err := s.actionsFor(v, query)
	if err != nil {
		return nil, err
	}
	if !v.usable() && actions == nil {
		return nil, nil
	}
	offered := []protocol.CommandOrCodeAction{}
	for i, a := range actions {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if offer := s.offerAction(ctx, v, a, ticket{documentURI(v.uri), v.version, query, i, a.title}); offer != nil {
			offered = append(offered, offer)
		}
	}
	return &offered, nil
}

// maxNamed bounds the size of a ticket.
const maxNamed = 20

// offerAction returns the action in the form that suits the client, or nil if
// it can't be made. In a large maze, that is a forecast and the edit waits.
func (s *server) offerAction(ctx context.Context, v *view, a action, t ticket) protocol.CommandOrCodeAction {
	offer := &protocol.CodeAction{Title: a.title, Kind: &a.kind, Command: a.then}
	run := protocol.Command{Title: a.title, Command: applyActionCommand, Arguments: []protocol.LSPAny{encode(t)}}
	var err error
	// An action on the whole file that is asked for by kind is about to run on save.
	onSave := a.maze == nil && len(t.Query.Only) > 0
	switch {
	case a.run != nil:
		offer.Command = run
	case onSave || !v.isLarge(a.maze) || !s.can.defers():
		if offer.Edit, err = a.edit(ctx); err != nil {
			return nil
		}
	case a.plausible != nil && !a.plausible():
		return nil
	case s.can.resolveActions:
		offer.Data = run.Arguments[0]
	default:
		offer.Command = run
	}
	if !s.can.actionLiterals && (s.can.applyEdit || a.run != nil) {
		return &run
	}
	if a.finding != nil {
		offer.Diagnostics = s.diagnostics(v.uri, v.mapper, []check.Finding{*a.finding})
	}
	if a.preferred && s.can.preferredActions {
		offer.IsPreferred = new(true)
	}
	return offer
}

func (s *server) resolveCodeAction(raw []byte) (job, error) {
	offer, err := decode[protocol.CodeAction](raw)
	if err != nil {
		return nil, err
	}
	if len(offer.Data) == 0 {
		return func(context.Context) (result, error) { return offer, nil }, nil
	}
	return s.redeem(offer.Data, func(ctx context.Context, _ *view, a action) (_ result, err error) {
		if a.edit != nil {
			offer.Edit, err = a.edit(ctx)
		}
		return offer, err
	})
}

func (s *server) applyAction(raw []byte) (job, error) {
	return s.redeem(raw, func(ctx context.Context, v *view, a action) (result, error) { return nil, s.perform(ctx, v, a) })
}

// perform carries out an action, and has the client make its edit.
func (s *server) perform(ctx context.Context, v *view, a action) error {
	if a.run != nil {
		return a.run(ctx)
	}
	edit, err := a.edit(ctx)
	if err != nil {
		return err
	}
	return s.applyEdit(ctx, v.snapshot, a.title, edit)
}

// redeem returns the job that hands a ticket's action to use.
func (s *server) redeem(raw []byte, use func(context.Context, *view, action) (result, error)) (job, error) {
	t, err := decode[ticket](raw)
	if err != nil {
		return nil, err
	}
	snap := s.documents.current(t.URI)
	return func(ctx context.Context) (result, error) {
		if snap == nil || snap.version != t.Version {
			return nil, protocol.ErrContentModified
		}
		actions, err := s.actionsFor(snap.view(), t.Query)
		if err != nil || t.Index < 0 || t.Index >= len(actions) || actions[t.Index].title != t.Title {
			return nil, protocol.ErrContentModified
		}
		answer, err := use(ctx, snap.view(), actions[t.Index])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.Title, err)
		}
		return answer, nil
	}, nil
}
