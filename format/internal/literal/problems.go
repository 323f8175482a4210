package literal

import (
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// problems returns those of the program, and those of the drawing in the program's terms.
func (l *literal) problems() maze.Problems {
	all := l.settled.Problems
	for _, stray := range l.strayDirectives() {
		all.Addf(maze.Syntax, stray, "bad directive: it must stand above a maze")
	}
	for _, flaw := range l.grid.Flaws {
		kind := maze.Syntax
		if flaw.Computed {
			kind = maze.NotStatic
		}
		all.Addf(kind, flaw.Span, "%s", flaw.Message)
	}
	if len(l.grid.Flaws) > 0 {
		return all // the rows' lengths mean nothing yet
	}
	for _, misfit := range l.grid.Misfits() {
		all.Addf(maze.SizeMismatch, misfit.Span, "%s", misfit.Message)
	}
	if l.lacksGivenWalls() {
		all.Addf(maze.Syntax, l.grid.Head, "no tile is the wall %q that the settings name; the tiles are %.200q", l.wall, l.grid.Words)
	}
	for _, p := range l.level.Maze.Problems.Listed {
		all.Add(p.Kind, func() maze.Problem {
			p.Span, p.Related, p.Fixes = l.inProgram(p.Span), nil, l.fixesInProgram(p.Fixes)
			return p
		})
	}
	return all
}

// lacksGivenWalls finds a setting that matches no tile, as wall=true above True and False. A room
// without walls has none either, but only one frequent tile.
func (l *literal) lacksGivenWalls() bool {
	if l.wall == "" || l.maze.Thin() || l.level.Cells.Find(l.level.Legend.Wall).Count() > 0 {
		return false
	}
	frequent := slices.DeleteFunc(slices.Clone(l.grid.Words), func(word string) bool { return l.grid.Count(word) <= mostMarkers })
	return len(frequent) > 1
}

// strayDirectives returns those below the last maze of a file.
func (l *literal) strayDirectives() []maze.Span {
	if l.below < len(l.in.Text) {
		return nil
	}
	below := l.file.CommentLines(maze.Span{Start: l.grid.Span.End, End: l.below})
	return slices.DeleteFunc(below, func(c maze.Span) bool { return !reader.IsDirective(l.in.Text, c) })
}
