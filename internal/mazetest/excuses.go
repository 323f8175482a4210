package mazetest

import (
	"slices"
	"strings"

	"mazels/format"
	"mazels/format/maze"
)

// noRoom has the reasons for which a text has no way to hold an edit.
var noRoom = []string{
	maze.ErrNoComments.Error(),
	"can't be sure where the strings in this file end",
	"is in short form",
	"the path doubles back",
	"the path would cover all the floor",
	"no character is free to draw a path with",
	"the start is next to the exit",
	"the file does not give its start and exit",
	"the line where the path would go holds other text",
}

// In a maze of fewer cells, one edit may tip the guess at what the text is.
const steadyCells = 50

// knownLimits has a telling part of each sample in which an edit is refused
// that a user would expect to work.
var knownLimits = []string{
	// With a path's dots in them, these are read another way.
	"|   -----   |   |\n|           | E |",
	"  ######E  \n   #    #  ",
	// Without one of their few walls, nothing shows that these facts are a maze.
	"wall(0, 1).\nwall(1, 0).",
	"num_col(2). occupata(pos(2,3)).",
	"iniziale([pos(1, 3), []]).",
	// Nor this list, without its only wall.
	"{true, false, true}, {true, true, true}}",
	// Nor this dict, without its only passage.
	"third = Maze({(1, 1): (0, 1, 0, 0), (2, 1): (1, 0, 0, 0)})",
}

// isExcused reports whether [Conform] puts up with the refusal of a fix.
func isExcused(name string, f *format.File, m *maze.Maze, fix maze.Fix, refusal error) bool {
	return containsAny(refusal.Error(), noRoom) ||
		containsAny(strings.ReplaceAll(string(f.Text), "\r", ""), knownLimits) ||
		(m.Rows*m.Cols < steadyCells && worksWhenPinned(name, f, m, fix))
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// worksWhenPinned tries a fix again, with settings that say how m was read.
func worksWhenPinned(name string, f *format.File, m *maze.Maze, fix maze.Fix) bool {
	settings := []maze.Setting{{Key: "format", Values: []string{m.Format}}}
	if m.Guess != nil {
		settings = m.Guess().Choices[0].Settings
	}
	var options format.Options
	for _, setting := range settings {
		if options.Config.Set(setting.Key, setting.Values...) != nil {
			return false
		}
	}
	pinned := format.Parse(name, f.Text, options)
	if len(pinned.Mazes) != len(f.Mazes) {
		return false
	}
	_, err := pinned.Fix(pinned.Mazes[m.Number-1], fix)
	return err == nil || containsAny(err.Error(), noRoom)
}
