package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// figures are the keys of a maze in the output of info, each as compact JSON.
type figures map[string]json.RawMessage

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}

func infoOf(t *testing.T, path string) []figures {
	t.Helper()
	return decode[[]figures](t, mazefmt("info", "--output", "json", path).stdout)
}

func findingsOf(t *testing.T, args ...string) (perRule map[string]int, status int) {
	t.Helper()
	run, perRule := mazefmt(append([]string{"lint", "--output", "json"}, args...)...), map[string]int{}
	for _, finding := range decode[[]struct{ Rule string }](t, run.stdout) {
		perRule[finding.Rule]++
	}
	return perRule, run.status
}

// An expectation is the right answer for a case. What it leaves out is not compared.
type expectation struct {
	Mazes    *[]figures
	Findings map[string]int // errors and warnings, by rule
	Severity string         // of all those
	Fails    bool           // any error or warning will do
	Doubt    bool           // it can fairly be read two ways, so ambiguous-reading will do too
}

func TestCases(t *testing.T) {
	expected := decode[map[string]expectation](t, read(t, filepath.Join(casesFolder(t), "expected.json")))
	for _, c := range mazetest.AllCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			want, ok := expected[c.Name]
			if !ok {
				t.Fatal("not listed in expected.json")
			}
			mazetest.Conform(t, c.Name, c.Data)
			path := filepath.Join(casesFolder(t), c.Name)
			if withHints, _ := findingsOf(t, "--hints", path); want.Doubt && withHints["ambiguous-reading"] > 0 {
				return
			}
			want.checkFindings(t, path)
			if want.Mazes != nil {
				checkFigures(t, infoOf(t, path), *want.Mazes)
			}
		})
	}
}

func (want expectation) checkFindings(t *testing.T, path string) {
	findings, status := findingsOf(t, path)
	if status != min(len(findings), 1) || (want.Fails && status != 1) {
		t.Errorf("lint exited with %d after the findings %v", status, findings)
	}
	if diff := cmp.Diff(want.Findings, findings); want.Findings != nil && diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
	for _, finding := range decode[[]struct{ Rule, Severity string }](t, mazefmt("lint", "--output", "json", path).stdout) {
		if want.Severity != "" && finding.Severity != want.Severity {
			t.Errorf("%s has the severity %s, want %s", finding.Rule, finding.Severity, want.Severity)
		}
	}
}

func checkFigures(t *testing.T, got, want []figures) {
	if len(got) != len(want) {
		t.Fatalf("%d mazes, want %d", len(got), len(want))
	}
	for i, m := range got {
		for key, value := range want[i] {
			if !cmp.Equal(decode[any](t, string(m[key])), decode[any](t, string(value))) {
				t.Errorf("maze %d has %s %s, want %s", i+1, key, m[key], value)
			}
		}
	}
}

// onCopies runs a test on a copy of each case.
func onCopies(t *testing.T, test func(t *testing.T, path, original string)) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(casesFolder(t))))
	for _, c := range mazetest.Cases(t) {
		t.Run(c.Name, func(t *testing.T) { test(t, filepath.Join(folder, c.Name), string(c.Data)) })
	}
}

func expectSame(t *testing.T, before, after []figures, keys ...string) {
	t.Helper()
	if len(before) != len(after) {
		t.Fatalf("%d mazes became %d", len(before), len(after))
	}
	for i := range before {
		for _, key := range keys {
			if string(before[i][key]) != string(after[i][key]) {
				t.Errorf("%s of maze %d went from %s to %s", key, i+1, before[i][key], after[i][key])
			}
		}
	}
}

var shape = []string{"rows", "columns", "open", "regions", "start", "exits", "moves", "dead_ends", "loops"}

func TestFormattingCases(t *testing.T) {
	onCopies(t, func(t *testing.T, path, original string) {
		before := infoOf(t, path)
		findings, _ := findingsOf(t, path)
		printed, written := mazefmt(path), mazefmt("-w", "--check", path)
		want := outcome{stdout: printed.stdout}
		switch {
		case findings["syntax"] > 0:
			want = outcome{stdout: original, status: statusFailure}
		case len(before) == 0:
			want.stdout = original
		case printed.stdout != original:
			want.status = statusFindings
		}
		if got := read(t, path); got != want.stdout || written.status != want.status {
			t.Fatalf("got status %d (%s) and\n%s\nwant %d and\n%s", written.status, written.stderr, got, want.status, want.stdout)
		}
		if again := mazefmt("-l", path); again.stdout != "" {
			t.Error("formatting again changes it")
		}
		expectSame(t, before, infoOf(t, path), shape...)
	})
}

func TestFixingCases(t *testing.T) {
	onCopies(t, func(t *testing.T, path, _ string) {
		before := infoOf(t, path)
		left, status := findingsOf(t, "--fix", path)
		findings, _ := findingsOf(t, path)
		if diff := cmp.Diff(findings, left); diff != "" || status == statusFailure {
			t.Errorf("--fix exited with %d, and reported other findings than are left:\n%s", status, diff)
		}
		if summary := mazefmt("lint", path).stderr; strings.Contains(summary, "--fix") {
			t.Errorf("a safe fix is left: %s", summary)
		}
		expectSame(t, before, infoOf(t, path), shape...)
	})
}

func TestInsertingPathsInCases(t *testing.T) {
	onCopies(t, func(t *testing.T, path, original string) {
		before := infoOf(t, path)
		if run := mazefmt("solve", "-w", "--maze", "1", path); run.status != 0 {
			if run.stderr == "" || read(t, path) != original {
				t.Errorf("it was refused with %q, and became:\n%s", run.stderr, read(t, path))
			}
			return
		}
		expectSame(t, before, infoOf(t, path), shape...)
		if run := mazefmt("solve", "-w", "--clear", "--maze", "1", path); run.status != 0 {
			t.Fatal(run.stderr)
		}
		expectSame(t, before, infoOf(t, path), shape...)
		// In a grid, the path may have lengthened a trimmed row.
		m := format.Parse(path, []byte(original), format.Options{}).Mazes[0]
		if got := read(t, path); m.Path == nil && m.Notation != maze.Drawn && got != original {
			t.Errorf("removing the path left:\n%s", got)
		}
	})
}

func TestOrderIsTheSameOnEveryRun(t *testing.T) {
	t.Chdir(t.TempDir())
	var want []string
	for i := range 600 {
		name := fmt.Sprintf("%03d.pl", i)
		// Some files take far longer than their neighbours.
		write(t, name, crampedProlog+strings.Repeat("other(fact).\n", i%100/99*20_000))
		want = append(want, name)
	}
	if diff := cmp.Diff(want, strings.Fields(mazefmt("-l", ".").stdout)); diff != "" {
		t.Error(diff)
	}
}

func TestOversizedFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, start := range map[string]string{"level.maze": "", "facts.pl": tidyProlog + strings.Repeat("\n", 1<<20), "log.txt": "started\n"} {
		write(t, name, start)
		must(t, os.Truncate(name, format.MaxSize+1))
	}
	run := mazefmt("lint", "--output", "json", ".")
	expectContains(t, run.stdout, `"file":"facts.pl","maze":null,"rule":"too-large"`, `"file":"level.maze","maze":null,"rule":"too-large"`)
	expectContains(t, run.stderr, "2 errors", "skipped 1 file")
	if run := mazefmt("-w", "level.maze"); run.status != statusFailure {
		t.Errorf("formatting gave %+v", run)
	}

	log, err := os.Open("log.txt")
	must(t, err)
	defer log.Close()
	var echoed counter
	if status := newApp(log, &echoed, os.Stderr).run(nil); status != 0 || echoed != format.MaxSize+1 {
		t.Errorf("status %d after echoing %d bytes", status, echoed)
	}
}

type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}
