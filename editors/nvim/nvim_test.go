// Package nvim_test drives real Neovim, set up as docs/editors.md says, against the real server.
package nvim_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mazels/internal/mazetest"
	_ "mazels/lsp" // so that a change to the server runs the test again
)

func TestNeovim(t *testing.T) {
	nvim, root, bin := mazetest.Program(t, "nvim"), mazetest.Root(t), t.TempDir()
	if exec.Command(nvim, "--clean", "--headless", "-c", `if !has("nvim-0.11") | cquit | endif`, "-c", "quit").Run() != nil {
		mazetest.Program(t, "nvim 0.11 or later")
	}
	build := exec.Command("go", "build", "-o", bin+string(filepath.Separator), "./cmd/mazels")
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	// The test cache knows only of the files that this process reads, so it makes Neovim a copy.
	clone := t.TempDir()
	plugin := filepath.Join(clone, "editors", "nvim")
	if err := os.CopyFS(plugin, os.DirFS(".")); err != nil {
		t.Fatal(err)
	}

	for _, scenario := range []string{
		"level.maze", "walls.py", "maze.pl", "preview", "no maze", "inlay hints", "keyword lookup", "configuration", "nested roots",
		"lone CR", "following", "toggles", "pictures", "long dict", "doubt",
		"drawing a grid", "drawing a literal", "other languages", "settings",
	} {
		t.Run(scenario, func(t *testing.T) {
			home, work := t.TempDir(), t.TempDir()
			if err := os.CopyFS(work, os.DirFS(filepath.Join(root, "editors", "testdata"))); err != nil {
				t.Fatal(err)
			}
			writeConfig(t, root, clone, filepath.Join(home, "nvim"))

			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
			defer cancel()
			cmd := exec.CommandContext(ctx, nvim, "--headless", "-n", "-i", "NONE",
				"-S", filepath.Join(plugin, "testdata", "drive.lua"))
			cmd.Dir, cmd.WaitDelay = work, time.Minute
			cmd.Env = append(os.Environ(), "SCENARIO="+scenario, "PATH="+bin+string(filepath.ListSeparator)+os.Getenv("PATH"),
				"NVIM_APPNAME=nvim", "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_STATE_HOME="+home, "XDG_CACHE_HOME="+home)
			if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "scenario passed") {
				t.Fatalf("%v\n%s", err, output)
			}
		})
	}
}

// writeConfig makes an init.lua of the first Lua example in the docs.
func writeConfig(t *testing.T, root, clone, folder string) {
	t.Helper()
	docs, err := os.ReadFile(filepath.Join(root, "docs", "editors.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(docs), "```lua")
	example, _, _ = strings.Cut(example, "```")
	example = strings.ReplaceAll(example, "/path/to/mazels", filepath.ToSlash(clone))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "init.lua"), []byte(example), 0o644); err != nil {
		t.Fatal(err)
	}
}
