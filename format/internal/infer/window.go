package infer

import (
	"math/bits"

	"mazels/format/internal/grid"
)

// A row of a window is one word, which makes every term about shape a short
// loop. Of a larger grid the window shows the four corners, pushed together, so
// that it keeps the rim.
const windowSize = 64

// A window is a set of cells, such as the walls, of a part of a grid.
type window struct {
	words      [windowSize]uint64
	rows, cols int
}

func (c *Candidate) windowOf(tiles string) (w window) {
	s := &c.survey
	w.rows, w.cols = len(s.rows), min(s.width, windowSize)
	const half = windowSize / 2
	for i, row := range s.rows {
		cells := c.Tiles.Row(row)
		left, right := cells[:min(len(cells), s.width)], []byte(nil)
		if s.width > windowSize {
			left, right = left[:min(len(left), half)], left[min(len(left), s.width-half):]
		}
		var parts [2]uint64
		for j := range len(tiles) {
			grid.Pack(parts[:1], left, tiles[j])
			grid.Pack(parts[1:], right, tiles[j])
		}
		w.words[i] = parts[0] | parts[1]<<half
	}
	return w
}

// all returns the word of a whole row.
func (w *window) all() uint64 { return 1<<w.cols - 1 }

func (w *window) has(row, col int) bool { return w.words[row]>>col&1 != 0 }

func (w *window) count() (n int) {
	for _, word := range w.words[:w.rows] {
		n += bits.OnesCount64(word)
	}
	return n
}

// rim returns how many cells the ring that is inset from the edge has, and how
// many of them are in the set.
func (w *window) rim(inset int) (members, cells int) {
	top, bottom, right := inset, w.rows-1-inset, w.cols-1-inset
	if top > bottom || inset > right {
		return 0, 0
	}
	span, ends := w.all()>>inset>>inset<<inset, uint64(1)<<inset|1<<right
	for row := top; row <= bottom; row++ {
		mask := ends
		if row == top || row == bottom {
			mask = span
		}
		members, cells = members+bits.OnesCount64(w.words[row]&mask), cells+bits.OnesCount64(mask)
	}
	return members, cells
}

// squares counts the squares of two by two cells, by what they hold.
type squares struct{ all, wall, open, checkered int }

func (w *window) squares() (s squares) {
	mask := w.all() >> 1
	for row := 1; row < w.rows; row++ {
		a, c := w.words[row-1], w.words[row]
		b, d := a>>1, c>>1
		s.wall += bits.OnesCount64(a & b & c & d & mask)
		s.open += bits.OnesCount64(^(a | b | c | d) & mask)
		s.checkered += bits.OnesCount64((a ^ b) & (a ^ c) & (b ^ d) & mask)
	}
	s.all = (w.rows - 1) * (w.cols - 1)
	return s
}

// regions are the figures of the open regions of a window.
type regions struct {
	count, open  int
	joinsCorners bool // the upper left and the lower right
	shutIn       int  // the size of the largest that stays off the rim
}

// findRegions floods the cells that are not walls, a row of bits at a time.
func findRegions(walls *window) (r regions) {
	var left [windowSize]uint64
	for row := range walls.rows {
		left[row] = ^walls.words[row] & walls.all()
	}
	type seeds struct {
		row  int
		bits uint64
	}
	pending := make([]seeds, 0, windowSize)
	lastRow, lastBit := walls.rows-1, uint64(1)<<(walls.cols-1)
	for first := range walls.rows {
		for left[first] != 0 {
			size, hadCorner, onRim := 0, left[lastRow]&lastBit != 0, false
			for pending = append(pending, seeds{first, left[first] & -left[first]}); len(pending) > 0; {
				s := pending[len(pending)-1]
				pending = pending[:len(pending)-1]
				runs := spread(s.bits&left[s.row], left[s.row])
				left[s.row] &^= runs
				size += bits.OnesCount64(runs)
				onRim = onRim || s.row == 0 || s.row == lastRow || runs&(1|lastBit) != 0
				for _, row := range [2]int{s.row - 1, s.row + 1} {
					if row >= 0 && row <= lastRow && runs&left[row] != 0 {
						pending = append(pending, seeds{row, runs})
					}
				}
			}
			r.joinsCorners = r.joinsCorners || (r.count == 0 && !walls.has(0, 0) && hadCorner && left[lastRow]&lastBit == 0)
			r.count, r.open = r.count+1, r.open+size
			if !onRim {
				r.shutIn = max(r.shutIn, size)
			}
		}
	}
	return r
}

// spread returns the runs of open that hold a seed. Adding a seed to its run
// carries through the bits above it; reversed, the same finds those below.
func spread(seeds, open uint64) uint64 {
	upward := func(seeds, open uint64) uint64 { return ((open+seeds)^open)&open | seeds }
	return upward(seeds, open) | bits.Reverse64(upward(bits.Reverse64(seeds), bits.Reverse64(open)))
}
