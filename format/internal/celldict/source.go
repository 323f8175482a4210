package celldict

import (
	"iter"
	"math/bits"
	"slices"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/maze"
)

// An index finds a cell's entry by the cell's rank among those that have one,
// so that its size follows the entries and not the box around their keys.
type index struct {
	present maze.Bits
	before  []uint32 // for each word of present, the number of cells in earlier words
	entries []uint32 // by rank
}

func newIndex(present maze.Bits, rows int) index {
	x := index{present: present, before: make([]uint32, 0, rows*len(present.Row(0)))}
	count := 0
	for row := range rows {
		for _, word := range present.Row(row) {
			x.before = append(x.before, uint32(count))
			count += bits.OnesCount64(word)
		}
	}
	x.entries = make([]uint32, count)
	return x
}

// slot returns where the entry number of c, which must be present, is kept.
func (x *index) slot(c maze.Cell) *uint32 {
	row, at := x.present.Row(c.Row), c.Col>>6
	return &x.entries[int(x.before[c.Row*len(row)+at])+bits.OnesCount64(row[at]&(1<<(c.Col&63)-1))]
}

// find returns the entry that counts for a cell.
func (d *Dict) find(c maze.Cell) (Entry, bool) {
	if !d.present.Has(c) {
		return Entry{}, false
	}
	d.indexOnce.Do(func() {
		d.index = newIndex(d.present, d.maze.Rows)
		for i := range d.records {
			*d.index.slot(d.cell(i)) = uint32(i)
		}
	})
	return d.Entry(int(*d.index.slot(c))), true
}

// Span implements [maze.Source].
func (d *Dict) Span(p maze.Place) (maze.Span, bool) {
	e, ok := d.find(p.Cell)
	if !ok || p.Side == maze.Whole {
		return e.Key, ok
	}
	sides := d.sides(&e)
	return e.Values[slices.Index(sides[:], p.Side)], true
}

// Places implements [maze.Source].
func (d *Dict) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	return func(yield func(maze.Place, maze.Span) bool) {
		if d.maze.Rows == 0 || !d.maze.Span.Touches(within) {
			return
		}
		next := sort.Search(len(d.records), func(i int) bool { return int(d.records[i].offset) >= within.Start })
		for i := max(next-1, 0); i < len(d.records) && int(d.records[i].offset) <= within.End; i++ {
			e, c := d.Entry(i), d.cell(i)
			if e.Span.Touches(within) && !yield(maze.Place{Cell: c}, e.Span) {
				return
			}
			for j, side := range d.sides(&e) {
				if e.Values[j].Touches(within) && !yield(maze.Place{Cell: c, Side: side}, e.Values[j]) {
					return
				}
			}
		}
	}
}

// Show implements [maze.Source].
func (d *Dict) Show(path []maze.Cell) []byte {
	if d.maze.Rows == 0 {
		return nil
	}
	return comments.Show(d.maze, path)
}
