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
	for i, at := range s.tiles {
		under := pen{c, s.centre(s.position(i)), float64(s.x.odd)}
		if at.look > 0 && !s.dense() {
			under.wallPattern(at, t)
		} else if at.mark == terrain {
			under.terrain(at, t)
		}
	}
	s.drawPath(c, t)
	s.drawMarks(c, t)
	taken := map[[2]int]bool{}
	for i, at := range s.tiles {
		centre := s.centre(s.position(i))
		if spot := [2]int{int(centre.x) / finePitch, int(centre.y) / finePitch}; at.change != unchanged && (!s.dense() || !taken[spot]) {
			pen{c, centre, max(float64(s.x.odd), leastMark*.7)}.change(at, t)
			taken[spot] = true
		}
	}
}

func (s *scene) drawMarks(c canvas, t *Theme) {
	// Enlarged marks overlap, so the start and the exits come last and a crowd is thinned out.
	for _, endpoints := range [...]bool{false, true} {
		taken := map[[3]int]bool{}
		for i, at := range s.tiles {
			if at.mark <= terrain || endpoints != (at.mark == start || at.mark == exit) {
				continue
			}
			centre, size := s.centre(s.position(i)), float64(s.x.odd)
			if s.thin() && size > leastMark {
				size = max(size*0.85, leastMark) // clear of the walls
			}
			if size < leastMark && (endpoints || (s.dense() && at.mark != item && at.mark != arrow)) {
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
	turn := [...]float64{maze.Left: .5, maze.Right: 0, maze.Up: .75, maze.Down: .25}[at.way]
	if at.onTarget {
		p.ring(t.item, .42, .08)
		if at.mark == start {
			p.size *= .8
		}
	}
	switch at.mark {
	case start:
		p.endpoint(at, t, letterS, func(c color.RGBA, inset float64) { p.line(c, .9-2*inset, vector{}) })
	case exit:
		p.endpoint(at, t, letterE, func(c color.RGBA, inset float64) { p.roundSquare(c, .43-inset) })
	case item:
		switch at.kind % itemShapes {
		case 0:
			p.regular(ink, vector{}, .2, 4, 0)
		case 1:
			p.ring(ink, .19, .08)
		default:
			p.regular(ink, vector{0, .05}, .3, 3, .75)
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
	case pad:
		p.line(t.background, .86, vector{})
		p.ring(ink, .35, .08)
		p.regular(ink, vector{}, .2, badge.sides, badge.turn)
	case arrow:
		chevron := corners(vector{}, .28, 4, turn-.25, 3)
		p.line(t.background, .24, chevron...)
		p.line(ink, .12, chevron...)
	default:
		p.line(ink, .08, corners(vector{}, .46, 2, turn+.25, 2)...)
		p.regular(t.background, vector{}, .37, 3, turn)
		p.regular(ink, vector{}, .27, 3, turn)
	}
}

// terrain draws ripples, of which each kind has another number.
func (p pen) terrain(at tile, t *Theme) {
	ripples := 2 + int(at.kind)%3
	ink := mix(t.markColor(at), t.background, .35)
	if p.size < finePitch {
		p.line(ink, 1, vector{})
		return
	}
	for i := range ripples {
		y := (float64(i)+.5)/float64(ripples)*.8 - .4
		p.line(ink, .05, vector{-.36, y + .04}, vector{-.12, y - .04}, vector{.12, y + .04}, vector{.36, y - .04})
	}
}

// itemShapes is the number of kinds of item that look different.
const itemShapes = 3

// endpoint draws a letter on a shape, which is hollow if the endpoint is a guess.
func (p pen) endpoint(at tile, t *Theme, letter []vector, shape func(c color.RGBA, inset float64)) {
	ink := t.markColor(at)
	shape(t.background, 0)
	shape(ink, .06)
	if at.assumed {
		shape(t.background, .1)
		p.line(ink, .06, letter...)
	} else {
		p.line(t.background, .085, letter...)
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
