package prolog

import (
	"iter"

	"mazels/format/maze"
)

// Large mazes are written by programs, so one fact nearly always differs from
// the next only in its two numbers. Such facts are read with a stencil and
// folded into the first of them, which leaves four bytes for each. Checking a
// maze needs only those; whoever needs their text unfolds them.

// maxFolded bounds the work of unfolding for one cell.
const maxFolded = 63

// A foldedCell is what is kept of a folded fact.
type foldedCell struct{ row, col uint16 }

// fold folds the facts that follow into the draft's last, which is t.
func (p *parser) fold(d *draft, t term) {
	st := stencilOf(p.text, t, p.at)
	text, at, folded := p.text, p.at, d.folded
	for last := &d.entries[len(d.entries)-1]; ; {
		start, end, c := st.read(text, at)
		if end == failed {
			break
		}
		if at = end; last.more == maxFolded {
			d.entries = append(d.entries, last.like(start, end, c))
			last = &d.entries[len(d.entries)-1]
			continue
		}
		if folded == nil && d.name == "" {
			// Growing step by step would take several times the memory.
			folded = make([]foldedCell, 0, (len(text)-start)/(end-start))
		}
		before := len(folded)
		at, folded = st.readRow(text, at, int(maxFolded-last.more-1), append(folded, c))
		last.more, last.end = last.more+uint8(len(folded)-before), int32(at)
	}
	p.at, d.folded = at, folded
}

func (f *fact) like(start, end int, c foldedCell) fact {
	return fact{start: int32(start), end: int32(end), row: int32(c.row), col: int32(c.col), formID: f.formID, role: f.role}
}

// unfold yields the single facts that the entries stand for.
func (p *parser) unfold(entries []fact) iter.Seq[fact] {
	return func(yield func(fact) bool) {
		for _, entry := range entries {
			f := entry
			var st stencil
			if entry.more > 0 {
				s := p.scannerAt(int(entry.start), int(entry.end))
				t, _ := entry.form().match(&s)
				f.more, f.end = 0, int32(s.next().End)
				st = stencilOf(p.text, t, int(f.end))
			}
			for left := entry.more; ; left-- {
				if !yield(f) {
					return
				}
				if left == 0 {
					break
				}
				f = f.like(st.read(p.text, int(f.end)))
			}
		}
	}
}

// cells yields the row and column of each fact of a cell, without unfolding.
func (d *draft) cells() iter.Seq2[role, maze.Cell] {
	return func(yield func(role, maze.Cell) bool) {
		folded := d.folded
		for _, entry := range d.entries {
			if entry.isCell() && !yield(entry.role, entry.cell()) {
				return
			}
			for _, c := range folded[:entry.more] {
				if !yield(entry.role, maze.Cell{Row: int(c.row) - 1, Col: int(c.col) - 1}) {
					return
				}
			}
			folded = folded[entry.more:]
		}
	}
}
