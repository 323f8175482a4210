package codegrid

import (
	"cmp"
	"math"
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// This file gives each point that a program mentions to its grid.

// A Point is a cell that the code names, as in start = (1, 1).
type Point struct {
	Span maze.Span // of its name
	// Tentative says that it may be something else, such as a solver's argument or a position in pixels.
	Tentative bool
	// Telling says that it is seldom anything else: it is more than a position such as x, y = 0, 0.
	Telling bool
	// OrderShown says that labels, or the way that the program indexes, tell the row from the column.
	OrderShown bool
	// InPixels says that the cell is worked out from the size of a tile.
	InPixels bool

	pair        [2]int // negative where it counts back from the size, as SIZE - 1 does
	columnFirst bool   // in the likelier order
	origin      int    // the number of the first row and column
	numbers     [2]maze.Span
}

// Coords returns the likelier order of the point's numbers or, crossed, the other.
func (p *Point) Coords(crossed bool) maze.Coords {
	return maze.Coords{ColumnFirst: p.columnFirst != crossed, Origin: maze.Cell{Row: p.origin, Col: p.origin}}
}

// Numbers returns the point's numbers, if they are written out and an edit may change them.
func (p *Point) Numbers() (numbers [2]splice.Number, ok bool) {
	for i, span := range p.numbers {
		numbers[i] = splice.Number{Value: p.pair[i], Span: span}
	}
	return numbers, !p.numbers[0].Empty() && !p.numbers[1].Empty()
}

// Cell returns where a point is, which may be off the grid.
func (g *Grid) Cell(p *Point, crossed bool) maze.Cell {
	c := p.Coords(crossed).Cell(p.pair)
	if c.Row < 0 {
		c.Row += len(g.Rows)
	}
	if c.Col < 0 {
		c.Col += g.Cols
	}
	return c
}

// A grid has no use for more starts or ends than this.
const mostPoints = 8

// A placer turns mentions into the points of grids.
type placer struct {
	*File
	tileSize float64
	habits   habits
	largest  *Grid // of the file, by its cells
}

// place sets one list of points in each grid, the likeliest first.
func (p *placer) place(mentions []mention, list func(*Grid) *[]Point) {
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return !m.isWhole() || m.testsStep() })
	mentions = withoutOtherIndexes(mentions)
	own, unbound := p.byGrid(mentions)
	common := commonTo(unbound)
	for _, g := range p.Grids {
		distance := func(m mention) int { return max(g.Span.Start-m.span.Start, m.span.Start-g.Span.End) }
		slices.SortStableFunc(own[g], func(a, b mention) int { return cmp.Or(cmp.Compare(a.source, b.source), distance(a)-distance(b)) })
		for _, m := range append(own[g], common...) {
			if point, ok := p.point(g, m); ok && len(*list(g)) < mostPoints {
				*list(g) = append(*list(g), point)
			}
		}
	}
}

// withoutOtherIndexes drops the variables that index the grid and may not be its walker:
// counters, which begin at 0, and all of them if they begin on several cells.
func withoutOtherIndexes(mentions []mention) []mention {
	isIndex := func(m mention) bool { return m.source == indexing }
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return isIndex(m) && m.amounts == [2]amount{} })
	first := slices.IndexFunc(mentions, isIndex)
	if slices.ContainsFunc(mentions, func(m mention) bool { return isIndex(m) && m.amounts != mentions[first].amounts }) {
		return slices.DeleteFunc(mentions, isIndex)
	}
	return mentions
}

// commonTo returns the point that serves all levels of a program, if it mentions no other in the same way.
func commonTo(mentions []mention) []mention {
	if len(mentions) == 0 {
		return nil
	}
	first := slices.MinFunc(mentions, func(a, b mention) int { return cmp.Compare(a.source, b.source) })
	differs := func(m mention) bool {
		return m.source == first.source && m.amounts != first.amounts && m.rowFirst() != first.rowFirst()
	}
	if slices.ContainsFunc(mentions, differs) {
		return nil
	}
	first.source, first.numbers = max(first.source, walker), [2]maze.Span{} // an edit would move it in all of them
	return []mention{first}
}

func (p *placer) point(g *Grid, m mention) (Point, bool) {
	const farthest = 3 // from the size
	isMerePosition := m.source == walker || m.source == indexing
	point := Point{Span: m.span, Tentative: m.source != named, Telling: !isMerePosition, numbers: m.numbers}
	if m.source == indexing {
		point.numbers = [2]maze.Span{} // they may be counters after all, so no edit changes them
	}
	point.columnFirst, point.OrderShown = p.habits.columnFirst(m.labelling)
	unit, longest := 1.0, float64(max(len(g.Rows), g.Cols))
	tileSize := cmp.Or(p.tileSize, m.squareTile())
	isTileSize := tileSize > 0 && !g.hasSide(int(tileSize))
	isPixels := func(a amount) bool { return a.inPixels || m.side > 0 || math.Abs(a.value) > longest }
	if isTileSize && slices.ContainsFunc(m.amounts[:], isPixels) {
		unit = tileSize
		point = Point{Span: m.span, Tentative: true, OrderShown: true, InPixels: true, columnFirst: m.labelling != byRowCol}
	}
	for i, a := range m.amounts {
		if point.pair[i] = int(math.Floor(min(a.value/unit, math.MaxInt32))); point.pair[i] < -farthest {
			return point, false
		}
	}
	if hasZero := slices.Contains(point.pair[:], 0); p.language.CountsFromOne && !point.InPixels && !hasZero {
		point.origin = 1
	}
	holds := func(g *Grid) bool { return g.Has(g.Cell(&point, false)) }
	if !holds(g) && holds(p.largest) {
		point.Tentative = true // it may be meant for that one
	}
	return point, true
}

// hasSide reports whether a number is the grid's size, with or without an outer wall.
func (g *Grid) hasSide(n int) bool {
	return n == len(g.Rows) && n == g.Cols || n+2 == len(g.Rows) && n+2 == g.Cols
}

// byGrid gives each mention to the grid that it stands beside. Among the
// grids of one scope, the points all go above their grids or all below. A file's
// only grid takes them from any scope. Unbound are those that may serve other grids too.
func (f *File) byGrid(mentions []mention) (own map[*Grid][]mention, unbound []mention) {
	own = map[*Grid][]mention{}
	byScope, byName := map[int][]*Grid{}, map[string][]*Grid{}
	for _, g := range f.Grids {
		byScope[g.scope], byName[g.Name] = append(byScope[g.scope], g), append(byName[g.Name], g)
	}
	goAbove := map[int]bool{}
	for _, m := range mentions {
		var g *Grid
		grids := byScope[m.scope]
		switch {
		case m.isStrayField && (len(grids) == 0 || m.scope < 0): // the x and y of something else
			continue
		case len(f.Grids) == 1:
			g = f.Grids[0]
		case len(grids) > 0:
			i := countBefore(grids, m.span.Start)
			if goAbove[m.scope] = goAbove[m.scope] || (i == 0 && m.source == named); !goAbove[m.scope] {
				i--
			}
			g = grids[min(max(i, 0), len(grids)-1)]
		default:
			g = f.gridNamedBeside(m, byName)
		}
		if own[g] = append(own[g], m); !m.isField && (g == nil || len(grids) > 1) {
			unbound = append(unbound, m)
		}
	}
	return own, unbound
}

func countBefore(grids []*Grid, offset int) int {
	i, _ := slices.BinarySearchFunc(grids, offset, func(g *Grid, offset int) int { return g.Span.Start - offset })
	return i
}

// gridNamedBeside returns the grid whose name begins the brackets that a point is in:
//
//	solve(easy, start=(0, 0))        {title: "One", grid: EASY, start: [0, 0]}
func (f *File) gridNamedBeside(m mention, byName map[string][]*Grid) *Grid {
	const reach = 400
	if m.scope < 0 {
		return nil
	}
	if i := countBefore(f.Grids, m.span.Start); i < len(f.Grids) && f.Grids[i].Head == m.span {
		return f.Grids[i] // it is an argument itself, and named after the function
	}
	p := f.parserAt(maze.Span{Start: m.scope, End: min(m.scope+reach, max(m.numbers[0].Start, m.span.End))})
	for ; p.token.Kind != lex.End; p.advance() {
		if grids := byName[string(p.spelling(p.token))]; len(grids) > 0 {
			return grids[max(countBefore(grids, m.scope)-1, 0)]
		}
	}
	return nil
}
