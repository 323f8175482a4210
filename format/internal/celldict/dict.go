// Package celldict turns a list of entries, each a cell's key and four
// booleans for its sides, into a maze, and changes to that maze back into
// edits. How an entry is spelled is left to a [Host].
package celldict

import (
	"slices"
	"sync"

	"mazels/format/maze"
)

// A Host is the text around a dict's entries.
type Host interface {
	// Entry reads again the entry that begins at offset.
	Entry(offset int) Entry
	// Writable returns nil, or why the text must not be edited at all.
	Writable() error
	// Insert puts new entries before or after an old one.
	Insert(old maze.Span, before bool, entries []string) []maze.Edit
	// Remove deletes an entry, unless that would lose something else.
	Remove(entry maze.Span) (maze.Edit, bool)
	// Annotate makes a change that lives in comments.
	Annotate(maze.Change) ([]maze.Edit, error)
	// Direct sets a key in the maze's directive.
	Direct(key, value string) ([]maze.Edit, error)
}

// A record is all that is kept of an entry. The rest is read again on demand.
type record struct {
	offset uint32
	pair   [2]int32
	open   uint8 // like Entry.True, but in the order of maze.Sides if the entry is labelled
}

// A Dict is the entries of one maze, and its [maze.Source].
type Dict struct {
	Text []byte
	Host Host
	// LastSetsSize says that the user's loader takes the size from the last entry.
	LastSetsSize bool

	maze     *maze.Maze
	records  []record
	labelled bool
	order    [4]maze.Side // the side that each bit of a record stands for
	present  maze.Bits    // the cells that have an entry

	// reordered is set if the sides were read in an order that no setting gives.
	reordered *reordering

	indexOnce sync.Once
	index     index
}

// Add appends an entry. It must be labelled if and only if the others are.
func (d *Dict) Add(e *Entry) {
	open := e.True
	if d.labelled = e.Labelled(); d.labelled {
		open = 0
		for i, side := range e.Labels {
			open |= e.True >> i & 1 << (side - maze.Left)
		}
	}
	if len(d.records) == cap(d.records) {
		// append's own gentler growth would copy a large dict five times over.
		d.records = slices.Grow(d.records, max(len(d.records), 4))
	}
	d.records = append(d.records, record{uint32(e.Span.Start), [2]int32{int32(e.Pair[0]), int32(e.Pair[1])}, open})
}

// Len returns the number of entries.
func (d *Dict) Len() int { return len(d.records) }

// Labelled reports whether the entries name their sides.
func (d *Dict) Labelled() bool { return d.labelled }

// Entry returns the i-th entry of the text.
func (d *Dict) Entry(i int) Entry { return d.Host.Entry(int(d.records[i].offset)) }

func (d *Dict) cell(i int) maze.Cell {
	pair := d.records[i].pair
	return d.maze.Coords.Cell([2]int{int(pair[0]), int(pair[1])})
}

// sides returns the side that each of an entry's values stands for.
func (d *Dict) sides(e *Entry) [4]maze.Side {
	if d.labelled {
		return e.Labels
	}
	return d.order
}
