//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// command returns a process that is killed if the test hangs.
func command(t *testing.T, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, name, args...)
}

func shell(t *testing.T, script string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := command(t, "sh", "-c", script)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	status, err := exitStatus(cmd.Run())
	must(t, err)
	return outcome{stdout.String(), stderr.String(), status}
}

func expectNoTemporaryFile(t *testing.T) {
	t.Helper()
	if left, _ := filepath.Glob(".mazefmt*"); left != nil {
		t.Errorf("%q was left behind", left)
	}
}

func TestAFailedWriteLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	large := crampedProlog + strings.Repeat("% a comment\n", 10_000)
	write(t, "large.pl", large)
	write(t, "small.pl", crampedProlog)
	// To a program, a limit on the size of files is a disk that fills up.
	run := shell(t, "ulimit -f 64 && exec mazefmt -w .")
	if run.status != statusFailure || read(t, "large.pl") != large || read(t, "small.pl") != tidyProlog {
		t.Errorf("got %+v", run)
	}
	expectContains(t, run.stderr, "large.pl: not written: file too large")
	expectNoTemporaryFile(t)
}

func TestSpecialFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "good.maze", goodMaze)
	must(t, syscall.Mkfifo("fifo.maze", 0o644))
	must(t, os.Symlink("loop.maze", "loop.maze"))
	must(t, os.Symlink(".", "here"))
	for script, want := range map[string]outcome{
		"mazefmt lint .":                         {stderr: "checked 1 maze in 1 file"},
		"mazefmt lint fifo.maze good.maze":       {stderr: "fifo.maze: a FIFO", status: statusFailure},
		"mazefmt solve loop.maze":                {stderr: "loop.maze: too many levels", status: statusFailure},
		"mazefmt lint /dev/zero":                 {stderr: "not a regular file", status: statusFailure},
		"cat good.maze | mazefmt lint /dev/fd/0": {stderr: "checked 1 maze"},
		"mazefmt lint </dev/null":                {stderr: "checked 1 maze"},
		"mazefmt --check </dev/null":             {stderr: "Usage:", status: statusFailure},
	} {
		if run := shell(t, script); run.status != want.status || !strings.Contains(run.stderr, want.stderr) {
			t.Errorf("%s: got %+v, want %+v", script, run, want)
		}
	}
}

func TestUnreadableFiles(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may read everything")
	}
	t.Chdir(t.TempDir())
	write(t, "a.maze", goodMaze)
	write(t, "z.maze", goodMaze)
	must(t, os.Chmod("a.maze", 0))
	must(t, os.Mkdir("shut", 0))
	run := mazefmt("lint", ".")
	expectContains(t, run.stderr, "a.maze: permission denied", "shut: permission denied", "checked 1 maze")
	if run.status != statusFailure {
		t.Errorf("status %d", run.status)
	}
}

func TestClosedPipe(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.maze", cutMaze)
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	defer writer.Close()
	for _, name := range []string{"lint", "info", "render", "-l=false"} {
		var stderr strings.Builder
		cmd := command(t, "mazefmt", name, "a.maze")
		cmd.Stdout, cmd.Stderr = writer, &stderr
		if status, err := exitStatus(cmd.Run()); status != statusFailure || stderr.Len() > 0 {
			t.Errorf("%s: status %d (%v) and %q", name, status, err, stderr.String())
		}
	}
}

// start runs mazefmt, and returns a function that reads its output up to a line with some text.
func start(t *testing.T, args ...string) (cmd *exec.Cmd, until func(text string) string) {
	cmd = command(t, "mazefmt", args...)
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	lines := bufio.NewScanner(pipe)
	return cmd, func(text string) string {
		t.Helper()
		var seen strings.Builder
		for lines.Scan() {
			if fmt.Fprintln(&seen, lines.Text()); strings.Contains(lines.Text(), text) {
				return seen.String()
			}
		}
		t.Fatalf("the output ended without %q:\n%s", text, seen.String())
		return ""
	}
}

func interrupt(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	must(t, cmd.Process.Signal(os.Interrupt))
	_ = cmd.Wait()
	// It exits with 130 where the test's own parent has the signal ignored.
	if state := cmd.ProcessState.String(); state != "signal: interrupt" && state != "exit status 130" {
		t.Errorf("it ended with %s", state)
	}
}

func TestInterruptLeavesEveryFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	// Their names overflow the pipe, so mazefmt can't finish before the signal comes.
	var names []string
	for i := range 1000 {
		names = append(names, fmt.Sprintf("%0200d.pl", i))
		write(t, names[i], crampedProlog)
	}
	cmd, until := start(t, "-w", "-l", ".")
	until(".pl")
	interrupt(t, cmd)
	for _, name := range names {
		if text := read(t, name); text != crampedProlog && text != tidyProlog {
			t.Errorf("%s holds %q", name, text)
		}
	}
	expectNoTemporaryFile(t)
}

func TestWatch(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "levels/a.maze", goodMaze)
	cmd, until := start(t, "lint", "--watch", "--output", "concise", "levels")
	until("no findings: checked 1 maze")

	write(t, "saved", cutMaze)
	must(t, os.Rename("saved", "levels/a.maze"))
	expectContains(t, until("1 error"), "levels/a.maze:4:6: error")

	write(t, "levels/new/deeper/b.maze", goodMaze)
	until("checked 2 mazes")

	write(t, "mazefmt.toml", "[rules]\nunreachable-exit = 'of'\n")
	until(`did you mean "off"`)
	write(t, "mazefmt.toml", "[rules]\nunreachable-exit = 'off'\n")
	until("1 warning: checked 2 mazes")

	must(t, os.Remove("levels/a.maze"))
	until("no findings: checked 1 maze")
	interrupt(t, cmd)
}
