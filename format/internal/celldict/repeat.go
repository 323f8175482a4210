package celldict

import (
	"fmt"

	"mazels/format/maze"
)

// findRepeats reports each entry whose key has come before.
func (d *Dict) findRepeats() {
	if d.present.Count() == len(d.records) {
		return
	}
	seen := newIndex(d.present, d.maze.Rows) // holds entry numbers from 1
	for i := range d.records {
		slot := seen.slot(d.cell(i))
		if *slot > 0 {
			d.maze.Problems.Add(maze.DuplicateCell, func() maze.Problem { return d.describeRepeat(int(*slot-1), i) })
		}
		*slot = uint32(i + 1)
	}
}

func (d *Dict) describeRepeat(earlier, later int) maze.Problem {
	first, second, label := d.Entry(earlier), d.Entry(later), d.maze.Coords.Label(d.cell(later))
	problem := maze.Problem{
		Span:    second.Key,
		Message: fmt.Sprintf("cell %s already has an entry with the same sides", label),
		Related: []maze.Related{{Span: first.Key, Message: "the earlier entry for " + label}},
	}
	// A dict keeps a key where it first stood, so the later entry can go unnoticed.
	fix, surplus := maze.Fix{Title: "Remove the repeated entry for " + label, Safe: true}, second.Span
	switch {
	case d.records[earlier].open != d.records[later].open:
		problem.Weight = maze.Harmful
		problem.Message = fmt.Sprintf("cell %s already has an entry with other sides; the last one counts", label)
		fix, surplus = maze.Fix{Title: "Remove the earlier entry for " + label}, first.Span
	case d.LastSetsSize && later == len(d.records)-1 && earlier != later-1:
		surplus = first.Span
	}
	if second.Throws {
		problem.Weight = maze.Harmful
		problem.Message = fmt.Sprintf("cell %s already has an entry, so this initializer throws an ArgumentException", label)
	}
	if edit, ok := d.Host.Remove(surplus); ok && d.Host.Writable() == nil {
		fix.Edits = []maze.Edit{edit}
		problem.Fixes = []maze.Fix{fix}
	}
	return problem
}
