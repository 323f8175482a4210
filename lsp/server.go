// Package lsp is the language server for maze files.
//
// A message goes from the stream through the table in dispatch.go to the file
// of its feature. Notifications are handled in order. A request takes its
// document's snapshot in order too, and then runs beside later messages.
package lsp

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/format"
)

// Serve speaks the Language Server Protocol on in and out until the client
// exits or goes away, or ctx is cancelled. Faults that no message can carry are
// written to errs. The error is nil only if the client asked to shut down.
// A read from in may still be waiting when Serve returns.
func Serve(ctx context.Context, in io.Reader, out, errs io.Writer) error {
	return newServer(errs).serve(ctx, in, out)
}

type server struct {
	handlers     map[string]handler
	messageLimit int64
	log          *log.Logger

	life    context.Context // ends with the session
	stop    context.CancelCauseFunc
	client  protocol.Client
	tasks   tasks
	cancels sync.Map // of the running requests, by id

	// Messages set these in order, and can is fixed before any task starts.
	phase phase
	can   capabilities

	documents documents
	turn      chan struct{} // held while a request parses a large text
	publisher publisher
	workspace *workspace
}

func newServer(errs io.Writer) *server {
	return &server{
		handlers:     handlers(),
		messageLimit: format.MaxSize,
		log:          log.New(errs, "mazels: ", 0),
		documents:    documents{open: map[uri.URI]*snapshot{}, analysing: map[uri.URI]bool{}},
		turn:         make(chan struct{}, 1),
		publisher:    publisher{shown: map[uri.URI]shown{}},
	}
}

func (s *server) serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s.life, s.stop = context.WithCancelCause(ctx)
	conn := jsonrpc2.NewConn(&stream{
		in: bufio.NewReader(in), out: newOutbox(s, out), limit: s.messageLimit, ended: func() { s.end(errClosed) },
	}, jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(conn)
	s.workspace = newWorkspace(s)
	defer s.workspace.close()

	conn.Go(s.life, s.handle)
	<-s.life.Done()
	if err := context.Cause(s.life); !errors.Is(err, errShutDown) {
		return err
	}
	return nil
}
