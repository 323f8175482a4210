package format_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"mazels/internal/mazetest"
)

// The example is a module of its own, so it can use nothing internal.
func TestLibraryPage(t *testing.T) {
	root, module := mazetest.Root(t), t.TempDir()
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	fenced := func(language string) string {
		_, rest, _ := strings.Cut(read("docs/library.md"), "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	for name, text := range map[string]string{
		"go.mod":  strings.Replace(fenced("go.mod"), "/path/to/mazels", strconv.Quote(root), 1),
		"go.sum":  read("go.sum"),
		"main.go": fenced("go"),
	} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// With -mod=mod and our own sums, it needs no "go mod tidy" and so no network.
	run := exec.CommandContext(t.Context(), mazetest.Program(t, "go"), "run", "-mod=mod", ".")
	var errs strings.Builder
	run.Dir, run.Env, run.Stderr = module, append(os.Environ(), "GOWORK=off"), &errs
	if out, err := run.Output(); err != nil || string(out) != fenced("text") {
		t.Errorf("the example prints:\n%s\n%v\n%s", out, err, errs.String())
	}
}
