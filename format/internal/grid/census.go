package grid

import (
	"bytes"

	"mazels/format/maze"
)

// A Census counts the tiles of a grid.
type Census struct {
	counts [256]int32
	firsts [256]struct{ row, col int32 }
	kinds  [256]byte
	nKinds int
	Total  int // of the cells that have text
}

// Take counts the tiles of t.
func (c *Census) Take(t *Tiles) {
	for row := range t.Rows {
		tiles := t.Row(row)
		c.Total += len(tiles)
		if !c.countKnown(tiles) {
			c.countEach(row, tiles)
		}
	}
}

// countKnown is the fast way to count a row: it counts the few tiles seen so
// far with the processor's vector instructions. It fails if the row has others.
func (c *Census) countKnown(row []byte) bool {
	var found [8]int32
	left := len(row)
	for i := 0; left > 0; i++ {
		if i == min(c.nKinds, len(found)) {
			return false
		}
		n := bytes.Count(row, c.kinds[i:i+1])
		found[i], left = int32(n), left-n
	}
	for i, n := range found {
		if n > 0 {
			c.counts[c.kinds[i]] += n
		}
	}
	return true
}

func (c *Census) countEach(row int, tiles []byte) {
	for col, tile := range tiles {
		if c.counts[tile] == 0 {
			c.firsts[tile].row, c.firsts[tile].col = int32(row), int32(col)
			c.kinds[c.nKinds] = tile
			c.nKinds++
		}
		c.counts[tile]++
	}
}

// Kinds returns the tiles that occur, in the order in which they first do.
func (c *Census) Kinds() []byte { return c.kinds[:c.nKinds] }

// Count returns how often a tile occurs.
func (c *Census) Count(tile byte) int { return int(c.counts[tile]) }

// Sum returns how many cells have a tile of the set.
func (c *Census) Sum(set string) int {
	sum := 0
	for _, tile := range c.Kinds() {
		if Has(set, tile) {
			sum += c.Count(tile)
		}
	}
	return sum
}

// First returns the first cell that has the tile.
func (c *Census) First(tile byte) maze.Cell {
	return maze.Cell{Row: int(c.firsts[tile].row), Col: int(c.firsts[tile].col)}
}
