package drawn

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/ascii"
	"mazels/format/maze"
)

// This file keeps a program's maze from passing while the program has an endpoint
// that was not read, as one from a file or from code that is beyond the reader.
//
//	goal = Object('goal', 3, color.goal, False, [[1, 1]])

// unreadEnds returns the settings for the endpoints that the program must have and
// the maze lacks. The first cell inside a border is too often wrong to stand in
// for a start; corners and gaps are not.
func (s *site) unreadEnds(m *maze.Maze) (keys []string) {
	if s.embedded == nil || !s.embedded.Code.SeeksExit || s.context.Pinned || len(m.Items) > 0 {
		return nil
	}
	isMarked := func(e maze.Endpoint) bool { return !e.Assumed }
	if lacksOne := len(m.Starts) == 0 || len(m.Exits) == 0; lacksOne && slices.ContainsFunc(slices.Concat(m.Starts, m.Exits), isMarked) {
		return nil // beside an 'S', a missing 'E' is a slip
	}
	if start, ok := m.Start(); !ok || start.Origin == ascii.FirstCell {
		keys = append(keys, "start")
	}
	if len(m.Exits) == 0 && !s.embedded.Code.EndsAtBorder {
		keys = append(keys, "exit")
	}
	return keys
}

func describeUnread(keys []string) string {
	both := strings.Join(keys, " and ")
	return fmt.Sprintf("the program seems to look for a way out, but its own %s could not be read; setting %s decides", both, both)
}

// withUnread puts the program's own endpoints second among the choices. No setting pins them.
func withUnread(guess maze.Guess, keys []string) maze.Guess {
	best := guess.Choices[0]
	own := maze.Choice{Summary: "the program's own " + strings.Join(keys, " and "), Score: best.Score}
	return maze.Guess{Choices: append([]maze.Choice{best, own}, guess.Choices[1:]...)}
}
