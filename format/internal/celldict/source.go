package celldict

import (
	"iter"
	"slices"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// An index finds a cell's entry by the cell's rank among those that have one,
// so that its size follows the entries and not the box around their keys.
type index struct {
	stride  int
	ranks   bitrow.Ranks
	entries []uint32 // by rank
}

func newIndex(present maze.Bits, rows int) index {
	stride := len(present.Row(0))
	words := make([]uint64, 0, rows*stride)
	for row := range rows {
		words = append(words, present.Row(row)...)
	}
	ranks := bitrow.NewRanks(words)
	return index{stride, ranks, make([]uint32, ranks.Total)}
}

// slot returns where the entry number of c, which must be present, is kept.
func (x *index) slot(c maze.Cell) *uint32 { return &x.entries[x.ranks.At(c.Row*x.stride, c.Col)] }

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
