package grid

import (
	"math/rand/v2"
	"testing"

	"mazels/format/maze"
)

// The word-at-a-time search and the census by vector counts must agree with a
// look at each cell.
func TestFastPathsMatchPlainOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for cols := range 140 {
		// Tiles that differ in one bit are the ones that arithmetic on words could confuse.
		kinds := []byte{'#', '"', '#' | 0x80, ' ', 0, 0x80, 0xff, 0x7f, 1, '$'}[:1+cols%10]
		tiles := new(Tiles).Derive(4, cols)
		var counts [256]int
		var firsts [256]maze.Cell
		for i := range 4 * cols {
			c, tile := maze.Cell{Row: i / cols, Col: i % cols}, kinds[r.IntN(len(kinds))]
			if tiles.Row(c.Row)[c.Col], counts[tile] = tile, counts[tile]+1; counts[tile] == 1 {
				firsts[tile] = c
			}
		}
		var census Census
		census.Take(tiles)
		for _, tile := range kinds {
			found := tiles.Find(Set(tile))
			for c := range found.All() {
				if c.Col >= cols || tiles.At(c) != tile {
					t.Fatalf("%d columns: found %#x at %v", cols, tile, c)
				}
			}
			if found.Count() != counts[tile] || census.Count(tile) != counts[tile] || census.First(tile) != firsts[tile] {
				t.Fatalf("%d columns: found %#x %d times and counted it %d times, want %d", cols, tile, found.Count(), census.Count(tile), counts[tile])
			}
		}
	}
}

func TestIsASCII(t *testing.T) {
	for at := range 70 {
		text := make([]byte, 70)
		if text[at] = 0x80; isASCII(text) || !isASCII(text[:at]) {
			t.Errorf("wrong answer for a high byte at %d", at)
		}
	}
}
