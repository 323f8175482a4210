package picture

import (
	"image/color"
	"math"

	"mazels/format/maze"
)

type vector struct{ x, y float64 }

// A canvas takes what an image shows above its ground and walls.
type canvas interface {
	// line joins points with round ends and corners. One point makes a disc.
	line(c color.RGBA, width float64, points ...vector)
	// polygon fills a convex shape whose corners run clockwise.
	polygon(c color.RGBA, corners ...vector)
}

// leastMark is the size in pixels to which marks that matter are enlarged.
const leastMark = 26

func (s *scene) drawShapes(c canvas, t *Theme) {
	s.drawPath(c, t)
	// Enlarged marks overlap, so the start and the exits come last and a crowd is thinned out.
	for _, endpoints := range [...]bool{false, true} {
		taken := map[[3]int]bool{}
		for i, at := range s.tiles {
			if at.mark == none || endpoints != (at.mark == start || at.mark == exit) {
				continue
			}
			centre, size := s.centre(s.position(i)), float64(s.x.odd)
			if s.thin() && size > leastMark {
				size = max(size*0.85, leastMark) // clear of the walls
			}
			if size < leastMark && (endpoints || (s.dense() && at.mark != item)) {
				spot := [3]int{int(centre.x) / leastMark, int(centre.y) / leastMark, int(at.mark)}
				if s.dense() && taken[spot] {
					continue
				}
				taken[spot], size = true, leastMark
			}
			pen{c, centre, max(size, 4)}.mark(at, t)
		}
	}
}

func (s *scene) centre(at maze.Cell) vector { return vector{s.x.centre(at.Col), s.y.centre(at.Row)} }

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
}

// A pen draws one mark, in units of its size and from its centre.
type pen struct {
	canvas canvas
	centre vector
	size   float64
}

var (
	letterS = []vector{
		{.10, -.125}, {.06, -.165}, {0, -.18}, {-.06, -.167}, {-.1, -.13}, {-.108, -.085}, {-.085, -.04}, {-.04, -.014},
		{.04, .01}, {.09, .04}, {.113, .087}, {.103, .133}, {.06, .168}, {0, .18}, {-.065, .165}, {-.11, .125},
	}
	letterE = []vector{{.1, -.17}, {-.09, -.17}, {-.09, 0}, {.07, 0}, {-.09, 0}, {-.09, .17}, {.1, .17}}
)

func (p pen) mark(at tile, t *Theme) {
	ink := t.markColor(at)
	// A key and its doors share a colour and the shape of a badge.
	badge := [...]struct {
		sides int
		turn  float64
	}{{16, 0}, {4, .125}, {4, 0}, {3, .25}, {5, .75}}[at.kind%5]
	switch at.mark {
	case start:
		p.line(t.background, .9, vector{})
		p.line(ink, .78, vector{})
		p.line(t.background, .085, letterS...)
	case exit:
		p.roundSquare(t.background, .43)
		p.roundSquare(ink, .37)
		p.line(t.background, .085, letterE...)
	case item:
		if at.kind%2 == 0 {
			p.regular(ink, vector{}, .2, 4, 0)
		} else {
			p.ring(ink, .19, .08)
		}
	case key:
		p.line(t.background, .92, vector{})
		p.line(ink, .1, vector{-.1, 0}, vector{.33, 0}, vector{.33, .14})
		p.line(ink, .09, vector{.18, 0}, vector{.18, .12})
		p.regular(ink, vector{-.16, 0}, .23, badge.sides, badge.turn)
		p.regular(t.background, vector{-.16, 0}, .1, badge.sides, badge.turn)
	case door:
		p.regular(ink, vector{}, .62, 4, .125)
		p.regular(t.background, vector{0, -.08}, .2, badge.sides, badge.turn)
		p.line(t.background, .11, vector{}, vector{0, .24})
	case pocket:
		p.ring(ink, .45, .08)
	default:
		turn := [...]float64{maze.Left: .5, maze.Right: 0, maze.Up: .75, maze.Down: .25}[at.way]
		p.line(ink, .08, corners(vector{}, .46, 2, turn+.25, 2)...)
		p.regular(t.background, vector{}, .37, 3, turn)
		p.regular(ink, vector{}, .27, 3, turn)
	}
}

func (p pen) ring(c color.RGBA, radius, width float64) {
	p.line(c, width, corners(vector{}, radius, 16, 0, 17)...)
}

func (p pen) roundSquare(c color.RGBA, radius float64) {
	const inner = .17
	p.line(c, 2*(radius-inner), corners(vector{}, inner*math.Sqrt2, 4, .125, 5)...)
}

// regular fills a regular polygon whose first corner is a share of a full turn from the right.
func (p pen) regular(c color.RGBA, centre vector, radius float64, sides int, turn float64) {
	p.canvas.polygon(c, p.place(corners(centre, radius, sides, turn, sides))...)
}

func (p pen) line(c color.RGBA, width float64, points ...vector) {
	p.canvas.line(c, width*p.size, p.place(points)...)
}

func (p pen) place(points []vector) []vector {
	placed := make([]vector, len(points))
	for i, v := range points {
		placed[i] = vector{p.centre.x + v.x*p.size, p.centre.y + v.y*p.size}
	}
	return placed
}

// corners returns count corners of a regular polygon. One more than its sides closes it.
func corners(centre vector, radius float64, sides int, turn float64, count int) []vector {
	points := make([]vector, count)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (turn + float64(i)/float64(sides)))
		points[i] = vector{centre.x + radius*cos, centre.y + radius*sin}
	}
	return points
}
