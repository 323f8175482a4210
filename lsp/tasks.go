package lsp

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
)

// spawn runs a task in the background, where a panic fails only that task.
func (s *server) spawn(name string, task func()) {
	s.tasks.begin()
	go func() {
		defer s.tasks.end()
		s.try(name, task)
	}()
}

func (s *server) try(name string, task func()) {
	var err error
	defer s.rescue(name, &err)
	task()
}

// rescue, when deferred, turns a panic into an error.
func (s *server) rescue(name string, err *error) {
	if cause := recover(); cause != nil {
		s.log.Printf("%s: panic: %v\n%s", name, cause, debug.Stack())
		*err = jsonrpc2.NewError(jsonrpc2.InternalError, fmt.Sprintf("internal error in %s: %v", name, cause))
	}
}

// tasks counts the work in progress. Unlike with a [sync.WaitGroup], work may
// begin during a wait.
type tasks struct {
	mu      sync.Mutex
	running int
	idle    chan struct{} // closed when running falls to zero
}

func (t *tasks) begin() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running++; t.running == 1 {
		t.idle = make(chan struct{})
	}
}

func (t *tasks) end() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running--; t.running == 0 {
		close(t.idle)
	}
}

// wait reports whether all work ended in time.
func (t *tasks) wait(limit time.Duration) bool {
	t.mu.Lock()
	idle := t.idle
	t.mu.Unlock()
	if idle == nil {
		return true
	}
	select {
	case <-idle:
		return true
	case <-time.After(limit):
		return false
	}
}
