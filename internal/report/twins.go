package report

import (
	"fmt"
	"strings"

	"mazels/compare"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// A MazeName says which maze is meant, and outlives its file.
type MazeName struct {
	File   string `json:"file"`
	Maze   int    `json:"maze"`
	Name   string `json:"name"`
	inPack bool
}

// NameOf names a maze of a file.
func NameOf(f *check.File, m *maze.Maze) MazeName {
	return MazeName{Name(f.Source.Path), m.Number, m.Name, len(f.Mazes) > 1}
}

// String gives the file, and the number and the name where there is need of them.
func (n MazeName) String() string {
	title := n.File
	if n.inPack {
		title += fmt.Sprintf(", maze %d", n.Maze)
	}
	if n.Name != "" {
		title += " (" + n.Name + ")"
	}
	return title
}

// TwinsText returns the lines for a group of duplicates, for [NewText].
func TwinsText(group []compare.Twin, names []MazeName, color Color) []byte {
	out := fmt.Appendf(nil, "\n%s\n", color.paint(bold, Escape(names[group[0].Index].String())))
	for _, twin := range group[1:] {
		var how []string
		if twin.Symmetry != "" {
			how = append(how, twin.Symmetry)
		}
		if twin.Walls > 0 {
			how = append(how, "but for "+spell.Count(twin.Walls, "wall"))
		}
		words := strings.Join(append([]string{"the same"}, how...), ", ")
		out = fmt.Appendf(out, "  %s: %s\n", Escape(names[twin.Index].String()), color.paint(faint, words))
	}
	return out
}

// TwinsJSON returns the element for a group of duplicates, for [NewArray].
func TwinsJSON(group []compare.Twin, names []MazeName) []byte {
	type member struct {
		MazeName
		Symmetry string `json:"symmetry"`
		Walls    int    `json:"walls"`
	}
	var element struct {
		Mazes []member `json:"mazes"`
	}
	for _, twin := range group {
		element.Mazes = append(element.Mazes, member{names[twin.Index], twin.Symmetry, twin.Walls})
	}
	return appendElement(nil, element)
}
