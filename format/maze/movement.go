package maze

import (
	"iter"
	"slices"
)

// Movement holds a game's own rules for moving. With its zero value every move
// is a step to an open neighbour, and costs 1. No cell is more than one of a
// pad, an arrow, a door and a key.
type Movement struct {
	Teleports []Tiles // one move leads from a pad to any other of its set
	Arrows    []Arrows
	Terrain   []Terrain
	// Diagonal allows diagonal steps, at √2 times the cost, where the way is
	// open around both corners.
	Diagonal bool
	// Wrap joins opposite edges.
	Wrap bool
	// SpendKeys says that a key opens one door, which then stays open.
	SpendKeys bool
}

// Tiles are the cells that hold one character.
type Tiles struct {
	Tile  rune
	Cells Bits
}

// Arrows are tiles that can be left only toward one side.
type Arrows struct {
	Tiles
	Side Side
}

// Terrain is tiles that cost something other than 1 to enter.
type Terrain struct {
	Tiles
	Cost float64 // positive; it counts to three decimal places
}

// Plain reports whether none of the rules applies.
func (v *Movement) Plain() bool {
	return len(v.Teleports)+len(v.Arrows)+len(v.Terrain) == 0 && !v.Diagonal && !v.Wrap && !v.SpendKeys
}

// Weighted reports whether a path's cost can differ from its number of moves.
func (v *Movement) Weighted() bool { return len(v.Terrain) > 0 || v.Diagonal }

// PadsAt returns the set of pads to which c belongs.
func (v *Movement) PadsAt(c Cell) (Tiles, bool) { return tilesAt(v.Teleports, c) }

// ArrowAt returns the kind of arrow on c.
func (v *Movement) ArrowAt(c Cell) (Arrows, bool) { return tilesAt(v.Arrows, c) }

// CostAt returns the cost of entering c by a move that is not diagonal.
func (v *Movement) CostAt(c Cell) float64 {
	if terrain, ok := tilesAt(v.Terrain, c); ok {
		return terrain.Cost
	}
	return 1
}

func (t Tiles) has(c Cell) bool { return t.Cells.Has(c) }

func tilesAt[T interface{ has(Cell) bool }](kinds []T, c Cell) (none T, ok bool) {
	for _, kind := range kinds {
		if kind.has(c) {
			return kind, true
		}
	}
	return none, false
}

func (v *Movement) equal(o *Movement) bool {
	sameCells := func(a, b Tiles) bool { return a.Cells.Equal(b.Cells) }
	sameArrows := func(a, b Arrows) bool { return a.Side == b.Side && sameCells(a.Tiles, b.Tiles) }
	sameTerrain := func(a, b Terrain) bool { return a.Cost == b.Cost && sameCells(a.Tiles, b.Tiles) }
	return v.Diagonal == o.Diagonal && v.Wrap == o.Wrap && v.SpendKeys == o.SpendKeys &&
		slices.EqualFunc(v.Teleports, o.Teleports, sameCells) &&
		slices.EqualFunc(v.Arrows, o.Arrows, sameArrows) &&
		slices.EqualFunc(v.Terrain, o.Terrain, sameTerrain)
}

// A Heading is the direction of a step: toward one side, or toward two for a
// diagonal. The part that it lacks is [Whole].
type Heading struct{ Vertical, Horizontal Side }

// Headings lists the eight headings. The first four are those of [Sides].
var Headings = [8]Heading{
	{Whole, Left}, {Whole, Right}, {Up, Whole}, {Down, Whole},
	{Up, Left}, {Up, Right}, {Down, Left}, {Down, Right},
}

// Heading returns the heading straight toward s.
func (s Side) Heading() Heading {
	if s == Up || s == Down {
		return Heading{Vertical: s}
	}
	return Heading{Horizontal: s}
}

// Diagonal reports whether h leads toward two sides.
func (h Heading) Diagonal() bool { return h.Vertical != Whole && h.Horizontal != Whole }

// String returns a name such as "up" or "up-left".
func (h Heading) String() string {
	if h.Diagonal() {
		return h.Vertical.String() + "-" + h.Horizontal.String()
	}
	return max(h.Vertical, h.Horizontal).String()
}

// Beside is [Cell.Step] in a maze whose edges may join.
func (m *Maze) Beside(c Cell, s Side) Cell {
	next := c.Step(s)
	if m.Movement.Wrap && !m.Contains(next) && m.Contains(c) {
		return Cell{(next.Row + m.Rows) % m.Rows, (next.Col + m.Cols) % m.Cols}
	}
	return next
}

// Passes is [Grid.CanMove] in a maze whose edges may join. Each of the two
// edges has a thin wall of its own, and both must be open.
func (m *Maze) Passes(c Cell, s Side) bool {
	next := m.Beside(c, s)
	if next == c.Step(s) {
		return m.CanMove(c, s)
	}
	return next != c && m.Open.Has(c) && m.Open.Has(next) && !m.IsWall(Place{c, s}) && !m.IsWall(Place{next, s.Opposite()})
}

// Next returns the cell to which a step from c leads, and whether the walls and
// the rules of movement allow it. Doors count as open.
func (m *Maze) Next(c Cell, h Heading) (Cell, bool) {
	to := m.Beside(m.Beside(c, h.Vertical), h.Horizontal)
	if arrow, ok := m.Movement.ArrowAt(c); h == (Heading{}) || (ok && h != arrow.Side.Heading()) {
		return to, false
	}
	if !h.Diagonal() {
		return to, m.Passes(c, max(h.Vertical, h.Horizontal))
	}
	around := func(first, second Side) bool { return m.Passes(c, first) && m.Passes(m.Beside(c, first), second) }
	return to, m.Movement.Diagonal && around(h.Vertical, h.Horizontal) && around(h.Horizontal, h.Vertical)
}

// Steps yields each step that [Maze.Next] allows from c, in the order of [Headings].
func (m *Maze) Steps(c Cell) iter.Seq2[Heading, Cell] {
	return func(yield func(Heading, Cell) bool) {
		for _, h := range Headings {
			if h.Diagonal() && !m.Movement.Diagonal {
				return
			}
			if to, ok := m.Next(c, h); ok && !yield(h, to) {
				return
			}
		}
	}
}

// HeadingTo returns the heading of the step between two cells of a path, or
// false if no step joins them, as at a teleport.
func (m *Maze) HeadingTo(from, to Cell) (Heading, bool) {
	for h, next := range m.Steps(from) {
		if next == to {
			return h, true
		}
	}
	return Heading{}, false
}
