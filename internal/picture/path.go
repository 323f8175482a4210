package picture

import (
	"math"
	"slices"

	"mazels/format/maze"
)

// A leap is a move of the path that does not run along the grid's lines.
type leap struct {
	from, to maze.Cell    // positions of tiles
	heading  maze.Heading // none for a teleport
	wraps    bool         // it leaves by one edge and comes in by the other
}

func (s *scene) addPath(path []maze.Cell) {
	m := s.maze
	for i := 1; i < len(path); i++ {
		from, to := siteOf(m, path[i-1]), siteOf(m, path[i])
		side, beside := path[i-1].Toward(path[i])
		if !m.Movement.Plain() {
			heading, isStep := m.HeadingTo(path[i-1], path[i])
			if !isStep || !beside {
				wraps := isStep && path[i-1].Step(heading.Vertical).Step(heading.Horizontal) != path[i]
				s.addLeap(leap{s.tileOf(from), s.tileOf(to), heading, wraps})
				continue
			}
		}
		for site := from; site != to; site = site.Step(side) {
			if here, next := s.showing(site), s.showing(site.Step(side)); here != next {
				here.path.add(side)
				next.path.add(side.Opposite())
			}
		}
	}
}

func (s *scene) addLeap(l leap) {
	if l.from != l.to {
		s.leaps = append(s.leaps, l)
		s.row(l.from.Row)[l.from.Col].leaves = l.heading
	}
}

// drawPath draws each straight stretch of the path as one line.
func (s *scene) drawPath(c canvas, t *Theme) {
	room := float64(s.x.odd)
	width := max(room*0.24, 3)
	switch {
	case s.dense():
		width = max(min(room, 5), 1.5)
	case s.thin():
		width = max(room*0.18, 3)
	}
	if !s.dense() && slices.ContainsFunc(s.tiles, func(at tile) bool { return at.assumed }) {
		width /= 2 // a path to a guess is a guess
	}
	for i, at := range s.tiles {
		for _, side := range [...]maze.Side{maze.Right, maze.Down} {
			if !at.path.has(side) || at.path.has(side.Opposite()) {
				continue
			}
			end := s.position(i)
			for s.at(end).path.has(side) {
				end = end.Step(side)
			}
			c.line(t.path, width, s.centre(s.position(i)), s.centre(end))
		}
	}
	for _, l := range s.leaps {
		from, to := s.centre(l.from), s.centre(l.to)
		switch {
		case l.wraps:
			step := maze.Cell{}.Step(l.heading.Vertical).Step(l.heading.Horizontal)
			out := vector{float64(step.Col), float64(step.Row)}.times(room * .7)
			c.line(t.path, width, from, from.plus(out))
			c.line(t.path, width, to.minus(out), to)
		case l.heading == maze.Heading{}:
			along := to.minus(from)
			dots := math.Ceil(math.Sqrt(along.dot(along)) / (1.5 * max(width, 3)))
			for i := range int(dots) + 1 {
				c.line(t.path, max(width*.7, 2), from.plus(along.times(float64(i)/dots)))
			}
		default:
			c.line(t.path, width, from, to)
		}
	}
}

// leapGlyph shows the heading in which the path leaves a tile of a text picture.
func leapGlyph(h maze.Heading) rune {
	return []rune("⇠⇢⇡⇣↖↗↙↘")[slices.Index(maze.Headings[:], h)]
}
