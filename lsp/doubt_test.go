package lsp

import (
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/format/maze"
	"mazels/internal/picture"
)

// The doubt is put into a plain maze, so that these cases rest on no score.
func TestNoVerdictAndNoEditInDoubt(t *testing.T) {
	walls := func(tile string) maze.Choice {
		return maze.Choice{Summary: "walls " + tile, Settings: []maze.Setting{{Key: "wall", Values: []string{tile}}}}
	}
	for name, test := range map[string]struct {
		text, doubt string
		runnerUp    maze.Choice
		pins        int
	}{
		"two readings":        {openMaze, "either way", walls("S"), 2},
		"close call":          {openMaze, "", maze.Choice{Summary: "no maze"}, 1},
		"close call, damaged": {shutMaze, "", maze.Choice{Summary: "no maze"}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := connect(t, nil).initialize("full")
			defer c.quit()
			c.settle()
			v := c.server.newSnapshot(buffer{uri: uri.File(filepath.Join(t.TempDir(), "a.maze")), text: []byte(test.text)}).view()
			m := v.Mazes[0]
			m.Doubt, m.CloseCall = test.doubt, test.doubt == ""
			m.Guess = func() maze.Guess { return maze.Guess{Choices: []maze.Choice{walls("#"), test.runnerUp, walls("E")}} }
			checkNoVerdict(t, c, v)
			checkOnlyPins(t, c, v, test.pins)
		})
	}
}

func checkNoVerdict(t *testing.T, c *client, v *view) {
	t.Helper()
	s, ctx, whole := c.server, t.Context(), target{view: v, maze: v.Mazes[0]}
	shown := func(answer result, err error) string {
		c.check(err)
		return string(encode(answer))
	}
	cell := protocol.TextDocumentPositionParams{Position: protocol.Position{Line: 1, Character: 3}}
	for _, text := range []string{
		shown(s.hover(ctx, v, &protocol.HoverParams{TextDocumentPositionParams: cell})),
		shown(s.hover(ctx, v, &protocol.HoverParams{})),
		shown(s.codeLenses(ctx, v, nil)),
		shown(s.summary(ctx, whole, &pointer{})),
		shown(s.text(ctx, whole, &pictureOptions{Columns: 80})),
	} {
		saysSo := strings.Contains(text, "doubt") || strings.Contains(text, "No verdict") || strings.Contains(text, "perhaps")
		for _, verdict := range []string{"move", "reach", "shortest path", "cut off", "cut-off"} {
			if !saysSo || strings.Contains(text, verdict) {
				t.Fatalf("it says %s", text)
			}
		}
	}
}

func checkOnlyPins(t *testing.T, c *client, v *view, wantPins int) {
	t.Helper()
	s, ctx, whole := c.server, t.Context(), target{view: v, maze: v.Mazes[0]}
	for column := range uint32(5) {
		actions, err := s.actionsFor(v, actionQuery{Range: at(1, column, column), Automatic: true})
		c.check(err)
		pins := 0
		for _, a := range actions {
			if strings.HasPrefix(a.title, "Pin") {
				pins++
			} else if !strings.HasPrefix(a.title, "Ignore") {
				t.Errorf("it offers %q", a.title)
			}
		}
		if pins != wantPins {
			t.Errorf("it offers %d pins, want %d", pins, wantPins)
		}
	}
	_, toggleErr := s.toggleWall(ctx, whole, &click{Point: &picture.Point{X: 0.5, Y: 0.5}})
	_, pathErr := s.insertPath(ctx, whole, nil)
	for _, err := range []error{toggleErr, pathErr} {
		if err == nil || !strings.Contains(err.Error(), "pin the reading") {
			t.Errorf("a command gives the error %v", err)
		}
	}
}
