//go:build unix

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/internal/mazetest"
)

func TestHooksTakeEveryExtension(t *testing.T) {
	hooks := read(t, filepath.Join(mazetest.Root(t), ".pre-commit-hooks.yaml"))
	var taken []string
	for _, list := range regexp.MustCompile(`\\\.\((.*)\)\$'`).FindAllStringSubmatch(hooks, -1) {
		taken = append(taken, strings.Split("."+strings.ReplaceAll(list[1], "|", "|."), "|")...)
	}
	if slices.Sort(taken); !slices.Equal(taken, format.Extensions()) {
		t.Errorf("the hooks take %v, and a walk %v", taken, format.Extensions())
	}
}

// publish commits what it takes to build the programs to a new repository, so
// that the test sees uncommitted work and needs no checkout.
func publish(t *testing.T) string {
	source, target := mazetest.Root(t), t.TempDir()
	must(t, fs.WalkDir(os.DirFS(source), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata" || path == "editors" || path == "dist"):
			return fs.SkipDir
		case entry.Type().IsRegular() && (strings.Contains(path, "/") || strings.HasPrefix(path, "go.") || path == ".pre-commit-hooks.yaml"):
			write(t, filepath.Join(target, path), read(t, filepath.Join(source, path)))
		}
		return nil
	}))
	t.Chdir(target)
	succeed(t, "git init -q && git add -A && git commit -qm hooks && git tag v0.0.0")
	return target
}

func succeed(t *testing.T, script string) string {
	t.Helper()
	run := shell(t, script)
	if run.status != 0 {
		t.Fatalf("%s: status %d\n%s%s", script, run.status, run.stdout, run.stderr)
	}
	return strings.TrimSpace(run.stdout)
}

func TestPreCommit(t *testing.T) {
	for _, program := range []string{"pre-commit", "git", "go"} {
		mazetest.Program(t, program)
	}
	// pre-commit moves GOPATH, and would otherwise download every module again.
	t.Setenv("GOMODCACHE", succeed(t, "go env GOMODCACHE"))
	t.Setenv("PRE_COMMIT_HOME", t.TempDir())
	for _, variable := range os.Environ() {
		// Inside a hook of this project, these would lead git to its repository.
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") {
			t.Setenv(name, "")
			must(t, os.Unsetenv(name))
		}
	}
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "config"))
	write(t, os.Getenv("GIT_CONFIG_GLOBAL"), "[user]\nname = test\nemail = test@example.invalid\n")

	corners := read(t, filepath.Join(casesFolder(t), "core", "ascii", "corners.maze"))
	hooks := publish(t)
	t.Chdir(t.TempDir())
	write(t, ".pre-commit-config.yaml", `repos:
  - repo: file://`+hooks+`
    rev: v0.0.0
    hooks: [{id: mazefmt}, {id: mazefmt-lint}]
  - repo: local
    hooks:
      - id: trim
        name: trim
        language: system
        entry: sh -c 'for f; do sed "s/ *$//" "$f" >.trimmed && mv .trimmed "$f"; done' trim
`)
	succeed(t, "git init -q && pre-commit install")
	const commit = "git add -A && git commit -qm change"
	stopped := func(reason string) {
		t.Helper()
		run := shell(t, commit)
		if run.status == 0 {
			t.Fatalf("the commit went through, despite %q", reason)
		}
		expectContains(t, run.stdout+run.stderr, reason)
	}

	unrelated := map[string]string{"app.py": "x = {1:2}\n", "notes.txt": "#####\nnotes\n\n", "script.pl": "use strict;\nprint(1,2);\n"}
	for name, text := range unrelated {
		write(t, name, text)
	}
	succeed(t, commit)
	for name, text := range unrelated {
		if got := read(t, name); got != text {
			t.Errorf("%s became %q", name, got)
		}
	}

	write(t, "maze.pl", crampedProlog)
	stopped("maze.pl: reformatted")
	succeed(t, commit)
	if got := read(t, "maze.pl"); got != tidyProlog {
		t.Errorf("maze.pl became %q", got)
	}

	write(t, "corners.maze", corners)
	stopped("files were modified") // by the hook that trims its last row, which mazefmt then leaves so
	succeed(t, commit)

	write(t, "cut.maze", cutMaze)
	stopped("[unreachable-exit]")
	stopped("[unreachable-exit]")
}
