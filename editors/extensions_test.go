// Package editors_test checks that the editors' manifests, which can't ask the
// server, agree with it on the files that may hold mazes.
package editors_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/internal/mazetest"
)

// vscodeLanguages has the extensions that VS Code itself gives a language.
var vscodeLanguages = map[string][]string{
	"c": {".c"}, "cpp": {".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp"}, "csharp": {".cs"}, "go": {".go"},
	"java": {".java"}, "javascript": {".cjs", ".js", ".mjs"}, "javascriptreact": {".jsx"}, "json": {".json"},
	"lua": {".lua"}, "python": {".py"}, "rust": {".rs"}, "typescript": {".cts", ".mts", ".ts"}, "typescriptreact": {".tsx"},
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVSCodeSendsEveryExtension(t *testing.T) {
	var manifest struct {
		ActivationEvents []string
		Contributes      struct {
			Languages []struct{ Extensions []string }
		}
	}
	if err := json.Unmarshal(read(t, "vscode/package.json"), &manifest); err != nil {
		t.Fatal(err)
	}
	sent := manifest.Contributes.Languages[0].Extensions
	for _, event := range manifest.ActivationEvents {
		sent = append(sent, vscodeLanguages[strings.TrimPrefix(event, "onLanguage:")]...)
	}
	for _, list := range regexp.MustCompile(`"\*\*/\*\.\{(.*)\}"`).FindAllSubmatch(read(t, "vscode/src/client.ts"), -1) {
		for name := range strings.SplitSeq(string(list[1]), ",") {
			sent = append(sent, "."+name)
		}
	}
	slices.Sort(sent)
	if sent = slices.Compact(sent); !slices.Equal(sent, format.Extensions()) {
		t.Errorf("package.json and client.ts take %v,\nand the server reads %v", sent, format.Extensions())
	}
}

func TestNeovimSendsEveryExtension(t *testing.T) {
	// It prints the extensions for which the server is not started.
	const script = `lua local types = dofile('nvim/lsp/mazels.lua').filetypes
		for extension in vim.gsplit(vim.env.EXTENSIONS, ' ') do
			vim.cmd.edit('absent' .. extension)
			if not vim.tbl_contains(types, vim.bo.filetype) then io.stdout:write(extension, ' ') end
		end
		io.stdout:write('checked')`
	// The test cache knows only of the files that this process reads.
	read(t, "nvim/lsp/mazels.lua")
	read(t, "nvim/plugin/mazels.lua")
	nvim := exec.CommandContext(t.Context(), mazetest.Program(t, "nvim"), "--clean", "--headless", "-n",
		"-c", "source nvim/plugin/mazels.lua", "-c", strings.Join(strings.Fields(script), " "), "-c", "qall!")
	nvim.Env = append(os.Environ(), "EXTENSIONS="+strings.Join(format.Extensions(), " "), "XDG_STATE_HOME="+t.TempDir())
	if out, err := nvim.Output(); err != nil || string(out) != "checked" {
		t.Errorf("Neovim would not send these to the server: %s (%v)", out, err)
	}
}
