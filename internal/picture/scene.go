package picture

import (
	"math"

	"mazels/analysis"
	"mazels/format/maze"
)

// A scene says what each tile of a picture shows.
type scene struct {
	Layout
	Options
	tiles     []tile
	leaps     []leap
	wallNames []string // by look, if there are several
	inDoubt   bool
	known     bool // the maze is fully known and its reading not in doubt
}

type tile struct {
	ground ground
	wall   uint8        // how much of it is wall, from 0 to solid
	look   uint8        // of its wall
	path   sides        // by which the path leaves it
	leaves maze.Heading // of a leap of the path
	change change
	mark   mark
	kind   uint8     // the index of its items, terrain or pads, or of the lock of a key or a door
	way    maze.Side // in which a one-way wall can be passed, or an arrow points

	assumed  bool // the start or exit is a guess
	onTarget bool // the start or an item stands on a target, which is drawn as a ring around it
}

const solid = 8

type ground uint8

const (
	outside ground = iota
	floor          // with no distance from the start
	cutOff
	nearest  // the first of the shades of distance
	farthest = nearest + 47
)

// A mark is drawn on top of a tile. Of several, the last in this order wins.
type mark uint8

const (
	none mark = iota
	terrain
	item
	pocket // points out a cut-off region that is too small to see
	oneWay
	arrow
	pad
	key
	door
	exit
	start
	markCount
)

type sides uint8

func (set sides) has(s maze.Side) bool { return set&(1<<(s-maze.Left)) != 0 }

func (set *sides) add(s maze.Side) { *set |= 1 << (s - maze.Left) }

// maxSamples bounds the number of sites that an overview looks at.
const maxSamples = 1 << 21

func newScene(a *analysis.Analysis, l Layout, o Options) *scene {
	inDoubt := a.Maze.TilesInDoubt() || a.Maze.CloseCall
	s := &scene{Layout: l, Options: o, tiles: make([]tile, l.x.tiles*l.y.tiles), inDoubt: inDoubt, known: a.Known() && !inDoubt && !o.Plain}
	s.addGround(a)
	s.addEndpoints()
	s.addChanges()
	if !o.Plain {
		s.addWallKinds()
		s.addContents()
	}
	if a.Maze.Thin() && a.Maze.Problems.Total(maze.NotStatic) == 0 {
		s.addOneWays(maze.Right)
		s.addOneWays(maze.Down)
	}
	if s.known {
		s.addPockets(a.Regions())
	}
	if s.known && a.Moves().OK() {
		path, _ := a.Solve()
		s.addPath(path)
	}
	return s
}

func (s *scene) position(index int) maze.Cell {
	return maze.Cell{Row: index / s.x.tiles, Col: index % s.x.tiles}
}

func (s *scene) row(row int) []tile { return s.tiles[row*s.x.tiles:][:s.x.tiles] }

// at returns the tile at a position, which may be off the picture.
func (s *scene) at(position maze.Cell) tile {
	if uint(position.Row) >= uint(s.y.tiles) || uint(position.Col) >= uint(s.x.tiles) {
		return tile{}
	}
	return s.row(position.Row)[position.Col]
}

// showing returns the tile that shows a site.
func (s *scene) showing(site maze.Cell) *tile {
	at := s.tileOf(site)
	return &s.row(at.Row)[at.Col]
}

func (s *scene) addGround(a *analysis.Analysis) {
	// Mazes repeat every two sites, so an even window sees a fair share of wall.
	window := min(s.scale, max(2, int(math.Sqrt(maxSamples/float64(len(s.tiles)+1)))&^1))
	moves, most := make([]int32, len(s.tiles)), int32(1)
	for i := range s.tiles {
		at := &s.tiles[i]
		cell, open := s.sample(s.position(i), window, at)
		if !open {
			continue
		}
		if at.ground = floor; !s.known {
			continue
		}
		if region, _ := a.Regions().Of(cell); region != a.Regions().Main() {
			at.ground = cutOff
		} else if distance := a.FromStart(cell); distance.OK() {
			at.ground, moves[i] = nearest, int32(distance)
			most = max(most, moves[i])
		}
	}
	for i, n := range moves {
		s.tiles[i].ground += ground(int64(n) * int64(farthest-nearest) / int64(most))
	}
}

// sample sets a tile's share of wall from a window of its sites, and returns an open cell there.
func (s *scene) sample(position maze.Cell, window int, at *tile) (cell maze.Cell, open bool) {
	size, top, left := siteCount(s.maze), position.Row*s.scale, position.Col*s.scale
	rows, cols, walls := min(window, size.Row-top), min(window, size.Col-left), 0
	for row := top; row < top+rows; row++ {
		for col := left; col < left+cols; col++ {
			site := maze.Cell{Row: row, Col: col}
			if isWallSite(s.maze, site) {
				walls++
			}
			if !open {
				cell, open = openCellAt(s.maze, site)
			}
		}
	}
	at.wall = uint8(solid * walls / (rows * cols))
	return cell, open
}
