package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"mazels/internal/mazetest"
)

func TestMain(m *testing.M) { testscript.Main(suite{m}, map[string]func(){"mazefmt": main}) }

// suite sets the tests' environment, which TestMain can't: it also runs as mazefmt.
type suite struct{ *testing.M }

func (s suite) Run() int {
	// Under the race detector, every process would otherwise wait a second before it exits.
	if errors.Join(os.Setenv("GORACE", "atexit_sleep_ms=0"), os.Unsetenv("CLICOLOR_FORCE")) != nil {
		return 1
	}
	return s.M.Run()
}

// TestScripts runs the real main. In a script, $CASES holds the sample mazes,
// and "exits N mazefmt ..." wants exactly that status.
func TestScripts(t *testing.T) {
	cases := casesFolder(t)
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("CASES", cases)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status, err := exitStatus(ts.Exec(args[1], args[2:]...))
				ts.Check(err)
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
		},
	})
}

func exitStatus(err error) (int, error) {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

func casesFolder(t *testing.T) string { return filepath.Join(mazetest.Root(t), "testdata", "cases") }

type outcome struct {
	stdout, stderr string
	status         int
}

// mazefmt runs a command line in this process.
func mazefmt(args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := newApp(nil, &stdout, &stderr).run(args)
	return outcome{stdout.String(), stderr.String(), status}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func expectContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

const (
	goodMaze      = "#######\n#S    #\n# ### #\n#   #E#\n#######\n"
	cutMaze       = "#######\n#S    #\n# #####\n#   #E#\n#######\n"
	crampedProlog = "mazeSize(2,3). barrier(1,2).\n"
	tidyProlog    = "mazeSize(2, 3).\nbarrier(1, 2).\n"
)
