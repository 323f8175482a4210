package lsp

import (
	"context"
	"errors"
	"os"
	"syscall"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"mazels/internal/version"
)

// The ways a session ends.
var (
	errShutDown   = errors.New("shut down")
	errClosed     = errors.New("the client closed the connection without shutting down")
	errExited     = errors.New("the client sent exit without shutdown")
	errClientGone = errors.New("the client's process has ended")
)

const (
	farewellTime = time.Second // for the answers still owed when a session ends
	pulseTime    = time.Second // between looks at the client's process
)

// A phase of the session decides which messages are admitted.
type phase uint8

const (
	starting phase = iota
	initializing
	running
	stopping
)

func (p phase) admit(method string) error {
	switch {
	case method == protocol.MethodExit:
	case p == starting && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize must come first")
	case p != starting && method == protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is already initialized")
	case p == stopping && method != protocol.MethodCancelRequest:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is shutting down")
	}
	return nil
}

func (s *server) initialize(raw []byte) (job, error) {
	params, err := decode[protocol.InitializeParams](raw)
	if err != nil {
		return nil, err
	}
	if s.can, err = readCapabilities(params); err != nil {
		return nil, err
	}
	s.phase = initializing
	if params.ProcessID != nil {
		s.followClient(int(*params.ProcessID))
	}
	answer := &protocol.InitializeResult{
		Capabilities: s.can.offer(),
		ServerInfo:   protocol.ServerInfo{Name: "mazels", Version: protocol.NewOptional(version.String())},
	}
	return func(context.Context) (result, error) { return answer, nil }, nil
}

func (s *server) initialized(*struct{}) {
	if s.phase == initializing {
		s.phase = running
		for _, folder := range s.can.folders {
			s.workspace.addRoot(folder)
		}
		if s.can.formatsSome() {
			s.spawn("registering", s.registerFormatting)
		}
		if s.can.watchFiles {
			s.spawn("registering", s.askForFileEvents)
		}
	}
}

func (s *server) shutdown([]byte) (job, error) {
	s.phase = stopping
	s.workspace.stop()
	return nil, nil
}

func (s *server) exit(*struct{}) { s.end(errExited) }

// end ends the session, as a failure unless the client has asked to shut down.
func (s *server) end(failure error) {
	s.workspace.stop()
	s.tasks.wait(farewellTime)
	if s.phase == stopping {
		failure = errShutDown
	}
	s.stop(failure)
}

// followClient ends the session when a process does. One that is not there to
// begin with runs in another container or on another machine.
func (s *server) followClient(pid int) {
	if pid <= 0 || !isAlive(pid) {
		return
	}
	go func() {
		for pulse := time.Tick(pulseTime); isAlive(pid); {
			select {
			case <-pulse:
			case <-s.life.Done():
				return
			}
		}
		s.stop(errClientGone)
	}()
}

func isAlive(pid int) bool {
	process, err := os.FindProcess(pid) // only on Windows does this tell
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
