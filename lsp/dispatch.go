package lsp

import (
	"cmp"
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// A handler is called in the order of the messages, with their parameters. For
// a request it may return a [job], so that later messages need not wait.
type handler func(s *server, params []byte) (job, error)

// A job computes the result of a request.
type job func(context.Context) (result, error)

// A result is whatever the connection can encode.
type result = any

func handlers() map[string]handler {
	return map[string]handler{
		protocol.MethodInitialize:    (*server).initialize,
		protocol.MethodInitialized:   notification((*server).initialized),
		protocol.MethodShutdown:      (*server).shutdown,
		protocol.MethodExit:          notification((*server).exit),
		protocol.MethodCancelRequest: notification((*server).cancelRequest),

		protocol.MethodTextDocumentDidOpen:   notification((*server).didOpen),
		protocol.MethodTextDocumentDidChange: (*server).didChange,
		protocol.MethodTextDocumentDidSave:   notification((*server).didSave),
		protocol.MethodTextDocumentDidClose:  notification((*server).didClose),
		methodSkipped:                        notification((*server).didSkip),

		protocol.MethodWorkspaceDidChangeWorkspaceFolders: notification((*server).didChangeFolders),
		protocol.MethodWorkspaceDidChangeWatchedFiles:     notification((*server).didChangeFiles),
		protocol.MethodWorkspaceExecuteCommand:            (*server).executeCommand,

		protocol.MethodTextDocumentHover:               anyRequest((*server).hover),
		protocol.MethodTextDocumentCompletion:          (*server).completion,
		protocol.MethodTextDocumentCodeAction:          anyRequest((*server).codeActions),
		protocol.MethodCodeActionResolve:               (*server).resolveCodeAction,
		protocol.MethodTextDocumentFormatting:          request((*server).formatting),
		protocol.MethodTextDocumentDefinition:          request((*server).definition),
		protocol.MethodTextDocumentDocumentHighlight:   request((*server).highlight),
		protocol.MethodTextDocumentDocumentSymbol:      request((*server).symbols),
		protocol.MethodTextDocumentFoldingRange:        request((*server).folding),
		protocol.MethodTextDocumentCodeLens:            request((*server).codeLenses),
		protocol.MethodTextDocumentInlayHint:           request((*server).inlayHints),
		protocol.MethodTextDocumentSemanticTokensFull:  request((*server).allTokens),
		protocol.MethodTextDocumentSemanticTokensRange: request((*server).tokensInRange),
	}
}

// notification makes a handler of a function that runs in order and answers nothing.
func notification[P any](handle func(*server, *P)) handler {
	return func(s *server, raw []byte) (job, error) {
		params, err := decode[P](raw)
		if err == nil {
			handle(s, params)
		}
		return nil, err
	}
}

// request is [anyRequest] for a feature whose result is null without a usable maze.
func request[P, R any](answer func(*server, context.Context, *view, *P) (R, error)) handler {
	return anyRequest(func(s *server, ctx context.Context, v *view, params *P) (result, error) {
		if !v.usable() {
			return nil, nil
		}
		return answer(s, ctx, v, params)
	})
}

// anyRequest makes a handler of a feature that looks at one document. If that is
// not open, the result is null.
func anyRequest[P, R any](answer func(*server, context.Context, *view, *P) (R, error)) handler {
	return func(s *server, raw []byte) (job, error) {
		about, documentErr := decode[documentParams](raw)
		params, err := decode[P](raw)
		if err != nil || documentErr != nil {
			return nil, cmp.Or(err, documentErr)
		}
		snap := s.documents.current(about.TextDocument.URI)
		return func(ctx context.Context) (result, error) {
			if snap == nil {
				return nil, nil
			}
			v, err := s.viewInTurn(ctx, snap)
			if err != nil {
				return nil, err
			}
			return answer(s, ctx, v, params)
		}, nil
	}
}

// handle keeps a fault from ending the connection, as the library would have a
// panic or a notification's error do.
func (s *server) handle(ctx context.Context, req *jsonrpc2.Request) (result, error) {
	answer, err := s.dispatch(ctx, req)
	if err == nil {
		return answer, nil
	}
	if !req.IsCall() {
		s.log.Printf("%s: %v", req.Method(), err)
		return nil, nil
	}
	if _, coded := errors.AsType[*jsonrpc2.Error](err); !coded {
		err = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), err.Error())
	}
	return nil, err
}

func (s *server) dispatch(ctx context.Context, req *jsonrpc2.Request) (_ result, err error) {
	method := req.Method()
	defer s.rescue(method, &err)
	if err := s.phase.admit(method); err != nil {
		return nil, err
	}
	handle, known := s.handlers[method]
	if !known && req.IsCall() {
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "no method %q", method)
	} else if !known {
		return nil, nil
	}
	work, err := handle(s, req.Params())
	switch {
	case err != nil || work == nil || !req.IsCall():
		return nil, err
	case method == protocol.MethodInitialize: // its answer must precede all else
		return work(s.life)
	}
	return s.runAside(ctx, req.ID(), work)
}

// runAside runs a job while the connection reads on. The job's context does
// not derive from the request's, which the library pools.
func (s *server) runAside(request context.Context, id jsonrpc2.ID, work job) (result, error) {
	ctx, cancel := context.WithCancel(s.life)
	defer cancel()
	s.cancels.Store(id, cancel)
	defer s.cancels.Delete(id)
	s.tasks.begin()
	context.AfterFunc(request, s.tasks.end) // once the answer is in the outbox
	jsonrpc2.Async(request)

	answer, err := work(ctx)
	if ctx.Err() != nil {
		return nil, protocol.ErrRequestCancelled
	}
	return answer, err
}

func (s *server) cancelRequest(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch value := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(value))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(value))
	}
	if cancel, running := s.cancels.Load(id); running {
		cancel.(context.CancelFunc)()
	}
}
