// Package picture draws a maze, as an [Image] or as [Text].
//
// Both draw the same scene, a grid of tiles. A block maze has one site for
// each cell. A thin-wall maze has 2n+1 sites each way, so that its walls and
// posts have sites too. A tile shows one site or, in the overview of a maze
// that would not fit, a square of them. That bounds the size of a picture and
// the cost of drawing it.
package picture

import (
	"math"

	"mazels/format/maze"
)

// A Point is a position in a picture. Both numbers run from 0 to 1, from the upper left.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// A Layout says where the places of a maze are in a picture.
type Layout struct {
	maze  *maze.Maze
	scale int // sites to a tile, each way
	x, y  axis
	// A region with fewer cells than this is too small to notice.
	visibleCells int
}

// An axis measures a line of tiles in pixels or characters.
type axis struct {
	tiles     int
	even, odd int // the sizes of tiles by index, which differ to make walls thin
	margin    int
}

// newLayout returns a layout with at most the given numbers of tiles, which have no sizes yet.
func newLayout(m *maze.Maze, maxRows, maxCols int) Layout {
	size := siteCount(m)
	scale := max(1, ceilDiv(size.Row, maxRows), ceilDiv(size.Col, maxCols))
	return Layout{
		maze: m, scale: scale, visibleCells: 4 * (scale*scale - 1),
		x: axis{tiles: ceilDiv(size.Col, scale)}, y: axis{tiles: ceilDiv(size.Row, scale)},
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// Overview reports whether the maze is too large for each wall to be shown.
func (l Layout) Overview() bool { return l.scale > 1 }

// thin reports whether walls are drawn as lines.
func (l Layout) thin() bool { return l.maze.Thin() && !l.Overview() }

// tileOf returns the position of the tile that shows a site.
func (l Layout) tileOf(site maze.Cell) maze.Cell {
	return maze.Cell{Row: site.Row / l.scale, Col: site.Col / l.scale}
}

// Box returns the corners of a place on the grid.
func (l Layout) Box(p maze.Place) (upperLeft, lowerRight Point) {
	at := l.tileOf(siteOfPlace(l.maze, p))
	return Point{l.x.share(at.Col), l.y.share(at.Row)}, Point{l.x.share(at.Col + 1), l.y.share(at.Row + 1)}
}

// PlaceAt returns the cell at p or, where p is on the edge of a cell in a
// thin-wall maze, that side. It returns false if p is beside the maze.
func (l Layout) PlaceAt(p Point) (maze.Place, bool) { return l.placeWithin(p, 0.15) }

// WallAt returns the place nearest to p where a wall stands or could stand.
func (l Layout) WallAt(p Point) (maze.Place, bool) { return l.placeWithin(p, 1) }

// placeWithin prefers a side that is less than reach, in cells, away from p.
func (l Layout) placeWithin(p Point, reach float64) (maze.Place, bool) {
	col, across, inX := l.locate(l.x, p.X, l.maze.Cols)
	row, down, inY := l.locate(l.y, p.Y, l.maze.Rows)
	place := maze.Place{Cell: maze.Cell{Row: row, Col: col}}
	if l.maze.Thin() {
		for i, distance := range [...]float64{across, 1 - across, down, 1 - down} {
			if distance < reach {
				place.Side, reach = maze.Sides[i], distance
			}
		}
	}
	return place, inX && inY
}

// locate returns the cell at a share of an axis, and how far through the cell that is.
func (l Layout) locate(a axis, share float64, cells int) (index int, through float64, ok bool) {
	at := share*float64(a.size()) - float64(a.margin)
	if cells == 0 || !(at >= 0 && at < float64(a.size()-2*a.margin)) {
		return 0, 0, false
	}
	if at *= float64(l.scale); l.maze.Thin() {
		at = (at - float64(a.even)/2) / float64(a.even+a.odd)
	} else {
		at /= float64(a.even)
	}
	index = min(max(int(math.Floor(at)), 0), cells-1)
	return index, at - float64(index), true
}

func (a axis) start(tile int) int { return a.margin + (tile+1)/2*a.even + tile/2*a.odd }

func (a axis) extent(tile int) int { return a.start(tile+1) - a.start(tile) }

func (a axis) centre(tile int) float64 { return float64(a.start(tile)+a.start(tile+1)) / 2 }

func (a axis) share(tile int) float64 { return float64(a.start(tile)) / float64(a.size()) }

func (a axis) size() int { return a.start(a.tiles) + a.margin }
