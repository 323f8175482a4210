package mazetest

import (
	"math/rand/v2"
	"strings"
	"unicode/utf16"

	"mazels/format/maze"
)

// Rand returns a generator that gives the same numbers for the same seed.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func newGrid(rows, cols int, thin bool) maze.Grid {
	g, err := maze.NewGrid(rows, cols, thin)
	if err != nil {
		panic(err)
	}
	return g
}

// Scatter returns a block grid in which each cell is a wall with the given chance.
func Scatter(r *rand.Rand, rows, cols int, walls float64) maze.Grid {
	g := newGrid(rows, cols, false)
	for i := range rows * cols {
		g.Open.Set(maze.Cell{Row: i / cols, Col: i % cols}, r.Float64() >= walls)
	}
	return g
}

// ScatterThin returns a thin-wall grid with a closed border. Each inner wall
// stands with the chance walls, and each passage is one-way with the chance oneWay.
func ScatterThin(r *rand.Rand, rows, cols int, walls, oneWay float64) maze.Grid {
	g := newGrid(rows, cols, true)
	for i := range rows * cols {
		c := maze.Cell{Row: i / cols, Col: i % cols}
		g.Open.Set(c, true)
		for _, s := range []maze.Side{maze.Right, maze.Down} {
			if !g.Contains(c.Step(s)) || r.Float64() < walls {
				continue
			}
			both, forward := r.Float64() >= oneWay, r.IntN(2) == 0
			g.Side(s).Set(c, both || forward)
			g.Side(s.Opposite()).Set(c.Step(s), both || !forward)
		}
	}
	return g
}

// PerfectThin returns a thin-wall grid with exactly one way between any two
// cells, carved by a depth-first walk.
func PerfectThin(r *rand.Rand, rows, cols int) maze.Grid {
	g := newGrid(rows, cols, true)
	g.Open.Set(maze.Cell{}, true)
	for trail := []maze.Cell{{}}; len(trail) > 0; {
		c, ways := trail[len(trail)-1], make([]maze.Side, 0, len(maze.Sides))
		for _, s := range maze.Sides {
			if next := c.Step(s); g.Contains(next) && !g.Open.Has(next) {
				ways = append(ways, s)
			}
		}
		if len(ways) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		s := ways[r.IntN(len(ways))]
		g.Open.Set(c.Step(s), true)
		g.Side(s).Set(c, true)
		g.Side(s.Opposite()).Set(c.Step(s), true)
		trail = append(trail, c.Step(s))
	}
	return g
}

// Perfect is [PerfectThin] as a block grid with a closed border. rows and cols must be odd.
func Perfect(r *rand.Rand, rows, cols int) maze.Grid {
	rooms, g := PerfectThin(r, rows/2, cols/2), newGrid(rows, cols, false)
	for room := range rooms.Open.All() {
		c := maze.Cell{Row: 2*room.Row + 1, Col: 2*room.Col + 1}
		g.Open.Set(c, true)
		for _, s := range maze.Sides {
			g.Open.Set(c.Step(s), rooms.CanMove(room, s))
		}
	}
	return g
}

// Storages returns text, which has LF line ends and a final one, in each way
// that must read alike, by name.
func Storages(text string) map[string][]byte {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + crlf)) {
		little = append(little, byte(unit), byte(unit>>8))
		big = append(big, byte(unit>>8), byte(unit))
	}
	return map[string][]byte{
		"lf":               []byte(text),
		"crlf":             []byte(crlf),
		"mixed":            []byte(strings.Replace(text, "\n", "\r\n", 2)),
		"no final newline": []byte(strings.TrimSuffix(text, "\n")),
		"bom":              []byte("\ufeff" + text),
		"utf-16le":         little,
		"utf-16be":         big,
	}
}
