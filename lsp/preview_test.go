package lsp

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

func TestAMazeIDLastsUntilItsTextOrSettingsChange(t *testing.T) {
	folder := t.TempDir()
	file := uri.File(filepath.Join(folder, "maze.pl"))
	c := connect(t, nil).initialize("full", `"rootUri":`+string(encode(uri.File(folder))))
	defer c.quit()
	run := func(name string, argument mazeID) *protocol.ExecuteCommandParams {
		return &protocol.ExecuteCommandParams{Command: name, Arguments: []protocol.LSPAny{encode(argument)}}
	}

	c.open(file, "mazeSize(3, 3).\nbarrier(2, 2).\n")
	for _, change := range []func(){
		func() { c.change(file, contentChange{&protocol.Range{}, "barrier(1, 2).\n"}) },
		func() {
			c.check(os.WriteFile(filepath.Join(folder, "mazefmt.toml"), []byte("[[override]]\nfiles = ['*.pl']\nexit = '2,2'\n"), 0o600))
			c.awaitDiagnostics(file, "blocked-endpoint@3:1")
		},
	} {
		id := ask[summary](c, protocol.MethodWorkspaceExecuteCommand, run(summaryCommand, mazeID{pointer: pointer{URI: documentURI(file)}})).ID
		ask[imagePicture](c, protocol.MethodWorkspaceExecuteCommand, run("mazels.image", id))
		change()
		_, err := try[imagePicture](c, protocol.MethodWorkspaceExecuteCommand, run("mazels.image", id))
		if refusal, ok := errors.AsType[*jsonrpc2.Error](err); !ok || refusal.Code != errPictureOutdated.Code {
			t.Errorf("the old id gives the error %v", err)
		}
	}
}
