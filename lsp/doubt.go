package lsp

import (
	"context"
	"errors"
	"slices"

	"mazels/format/maze"
)

// doubtAbout says why a maze may not be what it was read as, or returns "". Such
// a maze gets no verdict, and no edit but one that settles the reading. One with
// only a program's endpoints in doubt keeps its distances and its edits.
func doubtAbout(m *maze.Maze) string {
	switch {
	case m.TilesInDoubt():
		return m.Doubt
	case m.CloseCall:
		return "this text may not be a maze"
	}
	return ""
}

func inDoubt(m *maze.Maze) bool { return doubtAbout(m) != "" }

// restsOnReading reports whether a fix could damage a maze that was misread.
func restsOnReading(fix maze.Fix) bool {
	switch fix.Change.(type) {
	case maze.Pin, maze.IgnoreRule:
		return false
	case nil:
		return !fix.Safe // such as to pad a row with walls
	}
	return true
}

// readingsOf returns the rival readings of a maze in doubt, the best first.
// "No maze" is not among them, since no setting pins it.
func readingsOf(m *maze.Maze) []maze.Choice {
	if !inDoubt(m) || m.Guess == nil {
		return nil
	}
	choices := m.Guess().Choices
	rivals := slices.Clone(choices[:min(len(choices), 2)])
	return slices.DeleteFunc(rivals, func(c maze.Choice) bool { return len(c.Settings) == 0 })
}

func (s *server) pinAction(v *view, m *maze.Maze, reading maze.Choice) (action, error) {
	return s.setting(v, m, "Pin the reading: "+reading.Summary, maze.Pin{Settings: reading.Settings})
}

// A pinChoice is the argument of mazels.pin.
type pinChoice struct {
	Revision int64 `json:"revision"`
	Reading  int   `json:"reading"` // an index into the summary's readings
}

// pin returns the title of its action, which says where the settings went.
func (s *server) pin(ctx context.Context, t target, chosen *pinChoice) (string, error) {
	if err := (&pictureOptions{Revision: chosen.Revision}).check(t); err != nil {
		return "", err
	}
	readings := readingsOf(t.maze)
	if chosen.Reading < 0 || chosen.Reading >= len(readings) {
		return "", errors.New("this maze has no such reading to pin")
	}
	a, err := s.pinAction(t.view, t.maze, readings[chosen.Reading])
	if err != nil {
		return "", err
	}
	return a.title, s.perform(ctx, t.view, a)
}
