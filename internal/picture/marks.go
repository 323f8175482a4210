package picture

import (
	"math/bits"
	"slices"

	"mazels/analysis"
	"mazels/format/maze"
)

func (s *scene) put(c maze.Cell, mark tile) {
	if s.maze.Contains(c) {
		s.showing(siteOf(s.maze, c)).put(mark)
	}
}

func (s *scene) addContents() {
	m, put := s.maze, s.put
	putAll := func(tiles maze.Tiles, mark tile) {
		for c := range tiles.Cells.All() {
			put(c, mark)
		}
	}
	for i, kind := range m.Movement.Terrain {
		putAll(kind.Tiles, tile{mark: terrain, kind: uint8(i)})
	}
	for _, arrows := range m.Movement.Arrows {
		putAll(arrows.Tiles, tile{mark: arrow, way: arrows.Side})
	}
	for i, pads := range m.Movement.Teleports {
		putAll(pads, tile{mark: pad, kind: uint8(i)})
	}
	for _, items := range m.Items {
		kind := slices.IndexFunc(m.Items, func(o maze.Items) bool { return o.Name == items.Name })
		for c := range items.Cells.All() {
			// The target under a box comes later, and so is not put.
			put(c, tile{mark: item, kind: uint8(kind), onTarget: items.Settled && items.Role == maze.Box})
		}
	}
	for i, lock := range m.Locks {
		for _, c := range lock.Keys {
			put(c, tile{mark: key, kind: uint8(i)})
		}
		for _, c := range lock.Doors {
			put(c, tile{mark: door, kind: uint8(i)})
		}
	}
}

func (s *scene) addEndpoints() {
	m, put := s.maze, s.put
	for _, e := range m.Exits {
		put(e.Cell, tile{mark: exit, assumed: e.Assumed})
	}
	if e, ok := m.Start(); ok {
		under := slices.IndexFunc(m.Items, func(items maze.Items) bool { return items.Cells.Has(e.Cell) })
		put(e.Cell, tile{mark: start, assumed: e.Assumed, onTarget: under >= 0 && !s.Plain, kind: uint8(max(under, 0))})
	}
}

func (t *tile) put(o tile) {
	if o.mark > t.mark {
		t.mark, t.kind, t.way = o.mark, o.kind, o.way
		t.assumed, t.onTarget = o.assumed, o.onTarget
	}
}

// addOneWays marks the one-way walls on the right or the lower sides of cells.
func (s *scene) addOneWays(side maze.Side) {
	m := s.maze
	forth, back, below := m.Side(side), m.Side(side.Opposite()), maze.Cell{}.Step(side).Row
	for row := range m.Rows - below {
		facing := back.Row(row + below)
		for i, word := range forth.Row(row) {
			other := facing[i]
			if side == maze.Right {
				if other >>= 1; i+1 < len(facing) {
					other |= facing[i+1] << 63
				}
			}
			for differ := word ^ other; differ != 0; differ &= differ - 1 {
				c, way := maze.Cell{Row: row, Col: i<<6 + bits.TrailingZeros64(differ)}, side
				if !forth.Has(c) {
					way = side.Opposite()
				}
				if m.Open.Has(c) && m.Open.Has(c.Step(side)) {
					s.showing(siteOf(m, c).Step(side)).put(tile{mark: oneWay, way: way})
				}
			}
		}
	}
}

// addPockets points out the cut-off regions that a large picture would hide, if they are few.
func (s *scene) addPockets(regions *analysis.Regions) {
	if s.visibleCells == 0 || regions.Count() > maze.MaxListed {
		return
	}
	for region := range regions.Count() {
		if region == regions.Main() || regions.Size(region) >= s.visibleCells {
			continue
		}
		for c := range regions.Cells(region) {
			at := s.showing(siteOf(s.maze, c))
			at.ground = cutOff
			at.put(tile{mark: pocket})
			break
		}
	}
}
