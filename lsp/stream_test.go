package lsp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func message(members string) string { return frame(`{"jsonrpc":"2.0",` + members + `}`) }

var (
	initializeMessage = message(`"id":1,"method":"initialize","params":{"capabilities":{}}`)
	shutdownMessage   = message(`"id":9,"method":"shutdown"`)
	exitMessage       = message(`"method":"exit"`)
)

// converse feeds a server its whole input, and returns its answers as "id=code".
func converse(t *testing.T, input io.Reader, adjust func(*server)) (answers string, outcome error) {
	t.Helper()
	c, out := launch(t, adjust)
	go func() {
		_, _ = io.Copy(c.wire, input) // the server may end first
		c.wire.Close()
	}()
	stream := jsonrpc2.NewStream(struct {
		io.ReadCloser
		io.Writer
	}{out, io.Discard})
	var all []string
	for {
		read, _, err := stream.Read(t.Context())
		if err != nil {
			return strings.Join(all, " "), c.outcome()
		}
		var answer struct {
			ID    json.RawMessage
			Error struct{ Code int }
		}
		if c.check(json.Unmarshal(jsonrpc2.AppendMessage(nil, read), &answer)); answer.ID != nil {
			all = append(all, fmt.Sprintf("%s=%d", answer.ID, answer.Error.Code))
		}
	}
}

func TestBadMessages(t *testing.T) {
	padding := strings.Repeat("x", 2000)
	for name, c := range map[string]struct{ input, want string }{
		"broken JSON":           {frame(`{"jsonrpc":`), "null=-32700"},
		"empty body":            {frame(``), "null=-32700"},
		"batch":                 {frame(`[]`), "null=-32600"},
		"no version":            {frame(`{"id":2,"method":"shutdown"}`), "null=-32600"},
		"no length":             {"Content-Type: text\r\n\r\n", "null=-32700"},
		"bad length":            {"Content-Length: -5\r\n\r\n", "null=-32700"},
		"overflowing length":    {"Content-Length: 99999999999999999999\r\n\r\n", "null=-32700"},
		"short length":          {"Content-Length: 3\r\n\r\n" + `{"jsonrpc":"2.0"}`, "null=-32700"},
		"long header":           {"X: " + strings.Repeat(padding, 10) + "\r\n", ""},
		"blank lines":           {"\r\n\n", ""},
		"header in lower case":  {strings.ToLower(message(`"id":2,"method":"x"`)), "2=-32601"},
		"unknown request":       {message(`"id":"a","method":"x"`), `"a"=-32601`},
		"unknown notification":  {message(`"method":"x"`), ""},
		"unasked response":      {message(`"id":77,"result":1`), ""},
		"bad parameters":        {message(`"id":2,"method":"textDocument/hover","params":{"position":5}`), "2=-32602"},
		"bad notification":      {message(`"method":"textDocument/didOpen","params":{"textDocument":5}`), ""},
		"bad cancellation":      {message(`"method":"$/cancelRequest","params":{"id":[]}`), ""},
		"change of no document": {message(`"method":"textDocument/didChange"`), ""},
		"second initialize":     {initializeMessage, "1=-32600"},
		"oversized request":     {message(`"params":{"a":["` + padding + `]\""]},"method":"shutdown","id":2`), "null=-32600"},
		"oversized rubbish":     {frame(padding), "null=-32600"},
		"oversized exit":        {message(`"method":"exit","params":{"a":"` + padding + `"}`), "null=-32600"},
	} {
		t.Run(name, func(t *testing.T) {
			input := strings.NewReader(initializeMessage + c.input + shutdownMessage + exitMessage)
			got, err := converse(t, input, func(s *server) { s.messageLimit = 1000 })
			if want := strings.Join(strings.Fields("1=0 "+c.want+" 9=0"), " "); got != want || err != nil {
				t.Errorf("got %s, %v; want %s", got, err, want)
			}
		})
	}
}

func TestLifecycle(t *testing.T) {
	hover := message(`"id":2,"method":"textDocument/hover","params":{}`)
	for name, c := range map[string]struct {
		input, want string
		outcome     error
	}{
		"request before initialize": {hover + initializeMessage + shutdownMessage + exitMessage, "2=-32002 1=0 9=0", nil},
		"request after shutdown":    {initializeMessage + shutdownMessage + hover + exitMessage, "1=0 9=0 2=-32600", nil},
		"exit without shutdown":     {initializeMessage + exitMessage, "1=0", errExited},
		"closed after shutdown":     {initializeMessage + shutdownMessage, "1=0 9=0", nil},
		"closed within a message":   {initializeMessage + hover[:40], "1=0", errClosed},
		"bad option": {
			message(`"id":1,"method":"initialize","params":{"initializationOptions":{"formatting":"no"}}`), "1=-32602", errClosed,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := converse(t, strings.NewReader(c.input), nil); got != c.want || !errors.Is(err, c.outcome) {
				t.Errorf("got %s, %v; want %s, %v", got, err, c.want, c.outcome)
			}
		})
	}
}

func TestReadsOnWhileTheClientDoesNot(t *testing.T) {
	c, out := launch(t, nil)
	for _, input := range []string{initializeMessage, frame("{"), message(`"id":2,"method":"x"`), shutdownMessage} {
		_, err := io.WriteString(c.wire, input)
		c.check(err)
	}
	for seen, chunk := "", make([]byte, 1<<16); !strings.Contains(seen, `"id":9`); {
		n, err := out.Read(chunk)
		c.check(err)
		seen = string(chunk[:n])
	}
	c.wire.Close()
	c.check(c.outcome())
}

func TestEndsWhenItCannotWrite(t *testing.T) {
	c, out := launch(t, nil)
	defer c.wire.Close()
	out.Close()
	_, err := io.WriteString(c.wire, initializeMessage)
	if c.check(err); !errors.Is(c.outcome(), io.ErrClosedPipe) {
		t.Error("the server ended for another reason")
	}
}

func TestEndsWithTheClientsProcess(t *testing.T) {
	if os.Getenv("PLAY_EDITOR") != "" {
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	t.Parallel()
	editor := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	editor.Env = append(os.Environ(), "PLAY_EDITOR=1")
	keepAlive, err := editor.StdinPipe()
	c := connect(t, nil)
	c.check(errors.Join(err, editor.Start()))
	c.initialize("bare", fmt.Sprintf(`"processId":%d`, editor.Process.Pid))
	c.check(errors.Join(keepAlive.Close(), editor.Wait()))
	if err := c.outcome(); !errors.Is(err, errClientGone) {
		t.Errorf("got %v", err)
	}
}

func TestOversizedMessageIsNotHeld(t *testing.T) {
	const size = 40 << 20
	head, tail := `{"jsonrpc":"2.0","method":"x","params":{"text":"`, `"},"id":2}`
	input := io.MultiReader(
		strings.NewReader(fmt.Sprintf("%sContent-Length: %d\r\n\r\n%s", initializeMessage, len(head)+size+len(tail), head)),
		bytes.NewReader(bytes.Repeat([]byte("#"), size)), strings.NewReader(tail+shutdownMessage))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got, err := converse(t, input, func(s *server) { s.messageLimit = size })
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; got != "1=0 null=-32600 9=0" || err != nil || allocated > size/4 {
		t.Errorf("got %s, %v, after allocating %d bytes", got, err, allocated)
	}
}

func wantCode(t *testing.T, err error, code jsonrpc2.Code) {
	t.Helper()
	if !errors.Is(err, jsonrpc2.NewError(code, "")) {
		t.Errorf("got %v, want code %d", err, code)
	}
}

func TestUnknownProcessIsNotFollowed(t *testing.T) {
	c := connect(t, nil).initialize("bare", `"processId":2147483646`)
	_, err := try[protocol.LSPAny](c, "x", nil)
	wantCode(t, err, jsonrpc2.MethodNotFound)
	c.quit()
}
