package maze

import (
	"iter"
	"slices"

	"mazels/internal/bitrow"
)

// Bits is a set of cells, one bit each. Its zero value is the empty set.
// Copies share their storage.
type Bits struct {
	words      []uint64
	rows, cols int
}

// NewBits returns an empty set with room for a grid of the given size.
func NewBits(rows, cols int) Bits {
	return Bits{make([]uint64, rows*bitrow.Words(cols)), rows, cols}
}

// Row returns the words of one row, to read or to write. Column c is bit c%64
// of word c/64. Bits past the last column must stay zero.
func (b Bits) Row(row int) []uint64 {
	stride := bitrow.Words(b.cols)
	return b.words[row*stride : (row+1)*stride]
}

// Has reports whether c, which may be off the grid, is in the set.
func (b Bits) Has(c Cell) bool {
	word, bit := bitrow.Locate(c.Col)
	return uint(c.Row) < uint(b.rows) && uint(c.Col) < uint(b.cols) &&
		b.words[c.Row*bitrow.Words(b.cols)+word]>>bit&1 != 0
}

// Set adds or removes c, which must be on the grid.
func (b Bits) Set(c Cell, member bool) {
	bitrow.Set(b.words[c.Row*bitrow.Words(b.cols):], c.Col, member)
}

// Count returns the number of cells in the set.
func (b Bits) Count() int { return bitrow.Count(b.words) }

// All yields the cells in reading order.
func (b Bits) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range b.rows {
			for col := range bitrow.Columns(b.Row(row)) {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}

// Clone returns a copy with storage of its own.
func (b Bits) Clone() Bits {
	b.words = slices.Clone(b.words)
	return b
}

// Equal reports whether two sets have the same size of grid and the same cells.
func (b Bits) Equal(o Bits) bool {
	return b.rows == o.rows && b.cols == o.cols && slices.Equal(b.words, o.words)
}

// word returns the i-th word of the whole set, which is zero in the zero set.
func (b Bits) word(i int) uint64 {
	if b.words == nil {
		return 0
	}
	return b.words[i]
}
