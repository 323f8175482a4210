package lsp

import (
	"context"
	"errors"
	"math"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/picture"
)

// A painting is the argument of mazels.paint. Any of the three ways to say where will do.
type painting struct {
	pictureOptions
	Tile   string           `json:"tile"`
	Stroke []picture.Point  `json:"stroke"` // the way of a pointer over the picture
	Boxes  []box            `json:"boxes"`  // a selection in the picture
	Ranges []protocol.Range `json:"ranges"` // a selection in the text
}

func (s *server) paint(ctx context.Context, t target, p *painting) (noResult, error) {
	layout, err := p.layoutOf(t)
	if err != nil {
		return nil, err
	}
	if err := t.editable(); err != nil {
		return nil, err
	}
	if layout.Overview() && len(p.Stroke)+len(p.Boxes) > 0 {
		return nil, errOverview
	}
	c := canvas{layout, t.maze}
	places := append(t.view.placesIn(t.maze, p.Ranges...), c.stroked(p.Tile, p.Stroke)...)
	for _, b := range p.Boxes {
		places = append(places, c.within(b)...)
	}
	if places == nil {
		return nil, errors.New("there is no cell there to paint")
	}
	paint := s.drawing(t.view, "Paint", kindPaint, t.maze, func() ([]maze.Edit, error) { return t.view.Paint(t.maze, p.Tile, places) })
	if err := s.perform(ctx, t.view, paint); !errors.Is(err, errNoChange) {
		return nil, err
	}
	return nil, nil
}

// A canvas is a picture of a maze that is painted on.
type canvas struct {
	picture.Layout
	maze *maze.Maze
}

// within returns the places that a box overlaps.
func (c canvas) within(b box) (places []maze.Place) {
	overlaps := func(p maze.Place) (across, down bool) {
		low, high := c.Box(p)
		return low.X < b.Max.X && b.Min.X < high.X, low.Y < b.Max.Y && b.Min.Y < high.Y
	}
	sides := []maze.Side{maze.Whole}
	if c.maze.Thin() {
		sides = append(sides, maze.Sides[:]...)
	}
	for row := range c.maze.Rows {
		for _, side := range sides {
			if _, down := overlaps(maze.Place{Cell: maze.Cell{Row: row}, Side: side}); !down {
				continue
			}
			for col := range c.maze.Cols {
				place := maze.Place{Cell: maze.Cell{Row: row, Col: col}, Side: side}
				if across, _ := overlaps(place); across {
					places = append(places, place)
				}
			}
		}
	}
	return places
}

// stroked returns the places that a pointer paints on its way. Among thin walls,
// floor opens those that it crosses and wall follows the lines between the posts.
// A stroke too short for that takes the nearest wall.
func (c canvas) stroked(tile string, points []picture.Point) (places []maze.Place) {
	ofWalls := c.maze.Thin() && (tile == "wall" || tile == "floor")
	way := c.wayThrough(points, ofWalls && tile == "wall")
	for i, cell := range way {
		if !ofWalls {
			places = append(places, maze.Place{Cell: cell})
		} else if i > 0 {
			places = append(places, c.wallBetween(way[i-1], cell, tile == "wall"))
		}
	}
	if places == nil && ofWalls && len(points) > 0 {
		if nearest, ok := c.WallAt(points[0]); ok {
			return []maze.Place{nearest}
		}
	}
	return places
}

// wayThrough returns the cells under some points or, with posts, the posts nearest
// to them, each given as the cell to its lower right. A fast pointer skips some, so
// they are joined by single steps.
func (c canvas) wayThrough(points []picture.Point, posts bool) (way []maze.Cell) {
	for _, point := range points {
		place, ok := c.PlaceAt(point)
		if !ok {
			continue
		}
		to := place.Cell
		if centre := c.centre(maze.Place{Cell: to}); posts {
			if point.Y > centre.Y {
				to.Row++
			}
			if point.X > centre.X {
				to.Col++
			}
		}
		if way == nil {
			way = append(way, to)
		}
		way = append(way, stepsBetween(way[len(way)-1], to)...)
	}
	return way
}

func (c canvas) centre(p maze.Place) picture.Point {
	low, high := c.Box(p)
	return picture.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}
}

// stepsBetween returns the cells after from on a staircase that keeps near the straight line.
func stepsBetween(from, to maze.Cell) (steps []maze.Cell) {
	down, across := to.Row-from.Row, to.Col-from.Col
	count := max(down, -down) + max(across, -across)
	for i := 1; i <= count; i++ {
		rows := int(math.Round(float64(i*down) / float64(count)))
		cols := i - max(rows, -rows)
		if across < 0 {
			cols = -cols
		}
		steps = append(steps, maze.Cell{Row: from.Row + rows, Col: from.Col + cols})
	}
	return steps
}

// wallBetween returns the wall that parts two neighbouring cells, or that joins two posts.
func (c canvas) wallBetween(a, b maze.Cell, posts bool) maze.Place {
	side, _ := a.Toward(b)
	if !posts {
		return maze.Place{Cell: a, Side: side}
	}
	wall := maze.Place{Cell: maze.Cell{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)}, Side: maze.Left}
	if a.Row == b.Row {
		wall.Side = maze.Up
	}
	if !c.maze.Contains(wall.Cell) {
		return wall.Facing()
	}
	return wall
}

// placeEdges are where the places of an image begin and end, so that a keyboard can go from one to the next.
type placeEdges struct {
	X []float64 `json:"x"`
	Y []float64 `json:"y"`
}

func (c canvas) placeEdges() *placeEdges {
	if c.Overview() || c.maze.Rows == 0 {
		return nil
	}
	along := func(count int, step maze.Cell, before, after maze.Side) (edges []picture.Point) {
		var end picture.Point
		add := func(i int, side maze.Side) {
			if side == maze.Whole || c.maze.Thin() {
				var start picture.Point
				start, end = c.Box(maze.Place{Cell: maze.Cell{Row: i * step.Row, Col: i * step.Col}, Side: side})
				edges = append(edges, start)
			}
		}
		for i := range count {
			add(i, before)
			add(i, maze.Whole)
		}
		add(count-1, after)
		return append(edges, end)
	}
	all := &placeEdges{}
	for _, p := range along(c.maze.Cols, maze.Cell{Col: 1}, maze.Left, maze.Right) {
		all.X = append(all.X, p.X)
	}
	for _, p := range along(c.maze.Rows, maze.Cell{Row: 1}, maze.Up, maze.Down) {
		all.Y = append(all.Y, p.Y)
	}
	return all
}
