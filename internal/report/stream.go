// Package report words and lays out what mazefmt prints. Its functions return
// bytes, so that files can be rendered in parallel and printed in order.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"
)

// A Stream joins rendered parts into one document. It leaves errors to its
// writer, which must keep the first, as a [bufio.Writer] does.
type Stream struct {
	w          io.Writer
	head, tail string
	separator  string // each part begins with it, and the first loses it
	begun      bool
}

// NewArray returns a stream of JSON elements.
func NewArray(w io.Writer) *Stream { return &Stream{w: w, head: "[", tail: "]\n", separator: ","} }

// NewText returns a stream of blocks of lines.
func NewText(w io.Writer) *Stream { return &Stream{w: w, separator: "\n"} }

// Add writes a part, which may be empty.
func (s *Stream) Add(part []byte) {
	if len(part) == 0 {
		return
	}
	if !s.begun {
		_, _ = io.WriteString(s.w, s.head)
		s.begun, part = true, part[len(s.separator):]
	}
	_, _ = s.w.Write(part)
}

// Close ends the document.
func (s *Stream) Close() {
	switch {
	case !s.begun:
		_, _ = io.WriteString(s.w, s.head+s.tail)
	case s.tail != "":
		_, _ = io.WriteString(s.w, "\n"+s.tail)
	}
}

// appendElement appends an element of a JSON array, on a line of its own.
func appendElement[T any](out []byte, element T) []byte {
	return appendJSON(append(out, ",\n"...), element)
}

// appendJSON also escapes what JSON allows in a string but [Escape] does not.
func appendJSON[T any](out []byte, value T) []byte {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // only a type can fail to encode, and the types are ours
	}
	for _, r := range string(bytes.TrimSpace(buffer.Bytes())) {
		if steers(r) || beginsCommand(out, r) {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}
