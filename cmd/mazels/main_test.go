package main

import (
	"fmt"
	"strings"
	"testing"
)

func session(methods ...string) (input string) {
	for i, method := range methods {
		body := fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":%q}`, i, method)
		input += fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return input
}

func TestRun(t *testing.T) {
	for _, c := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string // a part of each; "" for nothing at all
	}{
		{"--version", "", 0, "mazels ", ""},
		{"--help", "", 0, "Usage:", ""},
		{"--socket=1", "", 2, "", "-socket"},
		{"level.maze", "", 2, "", "use mazefmt"},
		{"--stdio", session("initialize", "shutdown"), 0, `"name":"mazels"`, ""},
		{"--stdio --clientProcessId=1", session("initialize"), 1, `"name":"mazels"`, "without shutting down"},
	} {
		var stdout, stderr strings.Builder
		status := run(strings.Fields(c.args), strings.NewReader(c.stdin), &stdout, &stderr)
		holds := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != c.status || !holds(stdout.String(), c.stdout) || !holds(stderr.String(), c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c.args, status, &stdout, &stderr)
		}
	}
}
