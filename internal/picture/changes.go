package picture

import (
	"mazels/format/maze"
)

// Changes are what a picture points out as different from an earlier maze.
type Changes struct {
	Opened, Closed []maze.Place
	Left, Reached  []maze.Cell // by an endpoint, an item or the like
}

// None reports whether there is nothing to point out.
func (c Changes) None() bool { return len(c.Opened)+len(c.Closed)+len(c.Left)+len(c.Reached) == 0 }

// A change is drawn on top of all else. Of several, the last in this order wins.
type change uint8

const (
	unchanged change = iota
	left
	reached
	opened
	closed
	changeCount
)

var (
	changeMeanings = [changeCount]string{left: "was here", reached: "is now here", opened: "wall opened", closed: "wall closed"}
	changeGlyphs   = [changeCount]rune{left: '◌', opened: '-', closed: '+'}
)

func (s *scene) addChanges() {
	put := func(p maze.Place, c change) {
		if s.maze.Contains(p.Cell) {
			at := s.showing(siteOfPlace(s.maze, p))
			at.change = max(at.change, c)
		}
	}
	for c, cells := range map[change][]maze.Cell{left: s.Changes.Left, reached: s.Changes.Reached} {
		for _, cell := range cells {
			put(maze.Place{Cell: cell}, c)
		}
	}
	for c, places := range map[change][]maze.Place{opened: s.Changes.Opened, closed: s.Changes.Closed} {
		for _, p := range places {
			put(p, c)
		}
	}
}

func (p pen) change(at tile, t *Theme) {
	ink := t.changeColor(at.change)
	switch {
	case at.change == left:
		for _, dot := range corners(vector{}, .34, 10, 0, 10) {
			p.line(ink, .11, dot)
		}
	case at.change == reached || at.mark != none:
		p.ring(ink, .45, .08)
	default:
		p.line(t.background, .8, vector{})
		p.line(ink, .68, vector{})
		p.line(t.background, .1, vector{-.18, 0}, vector{.18, 0})
		if at.change == closed {
			p.line(t.background, .1, vector{0, -.18}, vector{0, .18})
		}
	}
}
