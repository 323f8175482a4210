package maze

import (
	"iter"
	"math/bits"
	"slices"
)

// Bits is a set of cells, one bit each. Its zero value is the empty set.
// Copies share their storage.
type Bits struct {
	words      []uint64
	rows, cols int
}

// NewBits returns an empty set with room for a grid of the given size.
func NewBits(rows, cols int) Bits {
	return Bits{make([]uint64, rows*wordsFor(cols)), rows, cols}
}

func wordsFor(cols int) int { return (cols + 63) >> 6 }

// Row returns the words of one row, to read or to write. Column c is bit c%64
// of word c/64. Bits past the last column must stay zero.
func (b Bits) Row(row int) []uint64 {
	stride := wordsFor(b.cols)
	return b.words[row*stride : (row+1)*stride]
}

// Has reports whether c, which may be off the grid, is in the set.
func (b Bits) Has(c Cell) bool {
	return uint(c.Row) < uint(b.rows) && uint(c.Col) < uint(b.cols) &&
		b.words[c.Row*wordsFor(b.cols)+c.Col>>6]>>(c.Col&63)&1 != 0
}

// Set adds or removes c, which must be on the grid.
func (b Bits) Set(c Cell, member bool) {
	word, bit := &b.words[c.Row*wordsFor(b.cols)+c.Col>>6], uint64(1)<<(c.Col&63)
	if member {
		*word |= bit
	} else {
		*word &^= bit
	}
}

// Count returns the number of cells in the set.
func (b Bits) Count() int {
	count := 0
	for _, word := range b.words {
		count += bits.OnesCount64(word)
	}
	return count
}

// All yields the cells in reading order.
func (b Bits) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range b.rows {
			for i, word := range b.Row(row) {
				for ; word != 0; word &= word - 1 {
					if !yield(Cell{row, i<<6 + bits.TrailingZeros64(word)}) {
						return
					}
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
