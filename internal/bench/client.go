//go:build bench && unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
)

// A client drives a real mazels over stdio, with one document. It writes the
// protocol by hand so that little of the measured time is its own.
type client struct {
	process
	in      io.WriteCloser
	out     *textproto.Reader
	uri     string
	version int
	lastID  int
}

type message struct {
	ID     *int
	Method string
	Params struct {
		Version     int
		Diagnostics []json.RawMessage
	}
	Result, Error json.RawMessage
}

func startServer(memoryCap int) *client {
	c := &client{process: newProcess(memoryCap, "./mazels")}
	c.in, c.out = must(c.StdinPipe()), textproto.NewReader(bufio.NewReader(must(c.StdoutPipe())))
	check(c.Start())
	c.call("initialize", `{"processId":null,"rootUri":null,"capabilities":{"textDocument":{`+
		`"codeAction":{"codeActionLiteralSupport":{"codeActionKind":{"valueSet":["quickfix"]}}}}}}`)
	c.notify("initialized", "{}")
	return c
}

func (c *client) send(body string) {
	must(fmt.Fprintf(c.in, "Content-Length: %d\r\n\r\n%s", len(body), body))
}

func (c *client) notify(method, params string) {
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","method":%q,"params":%s}`, method, params))
}

// await skips messages until one suits.
func (c *client) await(suits func(*message) bool) message {
	for {
		header, err := c.out.ReadMIMEHeader()
		if err != nil {
			fatalf("mazels stopped answering: %v", err)
		}
		body := make([]byte, must(strconv.Atoi(header.Get("Content-Length"))))
		must(io.ReadFull(c.out.R, body))
		var m message
		if check(json.Unmarshal(body, &m)); suits(&m) {
			return m
		}
	}
}

func (c *client) call(method, params string) json.RawMessage {
	c.lastID++
	c.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, c.lastID, method, params))
	answer := c.await(func(m *message) bool { return m.Method == "" && m.ID != nil && *m.ID == c.lastID })
	if answer.Error != nil {
		fatalf("%s: %s", method, answer.Error)
	}
	return answer.Result
}

func (c *client) diagnostics() []json.RawMessage {
	return c.await(func(m *message) bool {
		return m.Method == "textDocument/publishDiagnostics" && m.Params.Version == c.version
	}).Params.Diagnostics
}

// open opens a buffer and returns its diagnostics.
func (c *client) open(name string, text []byte) []json.RawMessage {
	c.sendOpen(name, text)
	return c.diagnostics()
}

func (c *client) sendOpen(name string, text []byte) {
	c.uri, c.version = "untitled:"+name, c.version+1
	c.notify("textDocument/didOpen", fmt.Sprintf(`{"textDocument":{"uri":%q,"languageId":"plaintext","version":%d,"text":%s}}`,
		c.uri, c.version, must(json.Marshal(string(text)))))
}

// replace types one character over another and returns the new diagnostics.
func (c *client) replace(at position, char string) []json.RawMessage {
	c.sendReplace(at, char)
	return c.diagnostics()
}

func (c *client) sendReplace(at position, char string) {
	c.version++
	c.notify("textDocument/didChange", fmt.Sprintf(
		`{"textDocument":{"uri":%q,"version":%d},"contentChanges":[{"range":{"start":%s,"end":%s},"text":%q}]}`,
		c.uri, c.version, at, position{at.line, at.column + 1}, char))
}

func (c *client) hover(at position) json.RawMessage {
	return c.call("textDocument/hover", fmt.Sprintf(`{"textDocument":{"uri":%q},"position":%s}`, c.uri, at))
}

// quickFixes returns the actions for a diagnostic, with their edits.
func (c *client) quickFixes(diagnostic json.RawMessage) json.RawMessage {
	var found struct{ Range json.RawMessage }
	check(json.Unmarshal(diagnostic, &found))
	return c.call("textDocument/codeAction", fmt.Sprintf(
		`{"textDocument":{"uri":%q},"range":%s,"context":{"diagnostics":[%s],"only":["quickfix"]}}`, c.uri, found.Range, diagnostic))
}

func (c *client) stop() cost {
	c.call("shutdown", "null")
	c.notify("exit", "null")
	return c.wait()
}

// A position is a place in a text of ASCII with LF line ends.
type position struct{ line, column int }

func positionOf(text []byte, offset int) position {
	return position{bytes.Count(text[:offset], []byte("\n")), offset - bytes.LastIndexByte(text[:offset], '\n') - 1}
}

func (p position) String() string { return fmt.Sprintf(`{"line":%d,"character":%d}`, p.line, p.column) }
