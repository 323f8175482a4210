package lsp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"go.lsp.dev/jsonrpc2"
)

// A stream frames messages. Unlike the library's, it answers a malformed or
// oversized message with an error and goes on.
type stream struct {
	in    *bufio.Reader
	limit int64  // on the size of a message
	ended func() // runs when the input ends, while answers can still be written
	out   *outbox
}

func (s *stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, err := s.next(ctx)
		if err == nil {
			return message, 0, nil
		}
		var refusal *refusal
		if !errors.As(err, &refusal) {
			s.ended()
			return nil, 0, err
		}
		s.refuse(ctx, refusal.error)
	}
}

// A refusal is the answer to a message that can't be handled.
type refusal struct{ error }

func (s *stream) next(ctx context.Context) (jsonrpc2.Message, error) {
	size, err := s.readHeader()
	if err != nil {
		return nil, err
	}
	if size > s.limit {
		return s.skip(ctx, size)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(s.in, body); err != nil {
		return nil, err
	}
	message, err := jsonrpc2.DecodeMessage(body)
	if err != nil {
		return nil, &refusal{error: err}
	}
	return message, nil
}

// readHeader returns the size of the next message. It finds Content-Length
// anywhere in a line, so that it regains its footing after a wrong length.
func (s *stream) readHeader() (int64, error) {
	const field = "content-length:"
	size, seen := int64(-1), false
	for {
		line, err := s.in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return 0, err
		}
		line = bytes.ToLower(bytes.TrimSpace(line))
		if at := bytes.LastIndex(line, []byte(field)); at >= 0 {
			if size, err = strconv.ParseInt(string(bytes.TrimSpace(line[at+len(field):])), 10, 64); err != nil {
				size = -1
			}
		}
		switch {
		case len(line) > 0:
			seen = true
		case size >= 0:
			return size, nil
		case seen:
			return 0, &refusal{error: jsonrpc2.NewError(jsonrpc2.ParseError, "the header has no valid Content-Length")}
		}
	}
}

// methodSkipped is the notification that stands in for an oversized message.
const methodSkipped = "$/mazels/skipped"

// skip passes over an oversized message unread. That may have been a request,
// so it is refused, and it may have been a change, so the server is told.
func (s *stream) skip(ctx context.Context, size int64) (jsonrpc2.Message, error) {
	if _, err := io.CopyN(io.Discard, s.in, size); err != nil {
		return nil, err
	}
	s.refuse(ctx, jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "the message has %d bytes, and the limit is %d", size, s.limit))
	return jsonrpc2.NewNotification(methodSkipped, nil), nil
}

// refuse answers a message whose id is not known.
func (s *stream) refuse(ctx context.Context, cause error) {
	_, _ = s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, cause)) // it never fails
}

func (s *stream) Write(_ context.Context, message jsonrpc2.Message) (int64, error) {
	body := jsonrpc2.AppendMessage(nil, message)
	frame := append(fmt.Appendf(nil, "Content-Length: %d\r\n\r\n", len(body)), body...)
	s.out.put(frame)
	return int64(len(frame)), nil
}

// Close does nothing: the streams belong to the caller of [Serve].
func (*stream) Close() error { return nil }
