package lsp

import (
	"io"
	"sync"
)

// maxBacklog is how many bytes may wait for a client before senders wait too.
const maxBacklog = 32 << 20

// An outbox writes frames in order, without making their senders wait. Some
// answers come from the goroutine that reads, and if that waited for a client
// which is itself busy writing, neither would ever go on.
type outbox struct {
	out    io.Writer
	spawn  func(name string, task func())
	broken func(error) // runs when a write fails

	mu      sync.Mutex
	room    sync.Cond
	frames  [][]byte // the first is being written
	backlog int
}

func newOutbox(s *server, out io.Writer) *outbox {
	o := &outbox{out: out, spawn: s.spawn, broken: s.stop}
	o.room.L = &o.mu
	return o
}

func (o *outbox) put(frame []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.backlog > maxBacklog {
		o.room.Wait()
	}
	o.frames, o.backlog = append(o.frames, frame), o.backlog+len(frame)
	if len(o.frames) == 1 {
		o.spawn("writing", func() { o.drain(frame) })
	}
}

func (o *outbox) drain(frame []byte) {
	for ; frame != nil; frame = o.advance() {
		if _, err := o.out.Write(frame); err != nil {
			o.broken(err)
		}
	}
}

// advance drops the frame that has been written and returns the next, or nil.
func (o *outbox) advance() []byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.backlog -= len(o.frames[0])
	o.frames[0], o.frames = nil, o.frames[1:]
	o.room.Broadcast()
	if len(o.frames) == 0 {
		return nil
	}
	return o.frames[0]
}
