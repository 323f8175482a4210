package lsp

import "context"

// previewCommands returns the commands that serve an editor's own displays.
func previewCommands() map[string]handler {
	return map[string]handler{
		summaryCommand: command((*server).summary),
	}
}

const summaryCommand = "mazels.summary"

// A summary is a maze in one line, for a status bar.
type summary struct {
	Version int32  `json:"version"`
	Maze    int    `json:"maze"`
	Count   int    `json:"count"`
	Name    string `json:"name"`
	Text    string `json:"text"`
}

func (*server) summary(_ context.Context, t target, _ *struct{}) (*summary, error) {
	if t.maze == nil {
		return nil, nil
	}
	return &summary{t.view.version, t.maze.Number, len(t.view.Mazes), t.maze.Name, headline(t.view.analysisOf(t.maze))}, nil
}
