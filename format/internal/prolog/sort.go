package prolog

import (
	"bytes"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// An item is the lines of a cell's fact with its comments, less the last line end.
type item struct {
	fact
	lines maze.Span
}

// Among rules for the same predicate, a fact's position may matter.
func (s *source) wantsSorting() bool { return s.settings.Sorts() && s.maze.Complete() }

// sort returns the edits that put the cells' facts in reading order. They trade
// places, so blank lines and other clauses stay where they are.
func (d *document) sort() (edits []maze.Edit) {
	for _, s := range d.sources {
		if !s.wantsSorting() {
			continue
		}
		var group []item
		for f := range s.facts() {
			if !f.isCell() {
				continue
			}
			e, movable := d.item(f)
			if n := len(group); n > 0 && (!movable || !f.form().samePredicate(group[0].form()) ||
				d.fences.Cover(maze.Span{Start: group[n-1].lines.End, End: e.lines.Start})) {
				edits, group = d.appendMoves(edits, group), group[:0]
			}
			if movable {
				group = append(group, e)
			}
		}
		edits = d.appendMoves(edits, group)
	}
	slices.SortFunc(edits, func(a, b maze.Edit) int { return a.Start - b.Start })
	return edits
}

func (d *document) appendMoves(edits []maze.Edit, places []item) []maze.Edit {
	sorted := slices.Clone(places)
	slices.SortFunc(sorted, func(a, b item) int { return compareFacts(a.fact, b.fact) })
	for i, e := range sorted {
		edits = reader.AppendEdit(edits, d.text, places[i].lines, d.text[e.lines.Start:e.lines.End])
	}
	return edits
}

// item finds the comments that go with a fact: those after it on its line, and
// those directly above it.
func (d *document) item(f fact) (e item, movable bool) {
	e = item{f, maze.Span{Start: int(f.start), End: d.withTrailingComments(int(f.end))}}
	for i := d.commentFrom(int(f.end)); i < len(d.comments) && d.comments[i].Start < e.lines.End; i++ {
		if d.staysPut(d.comments[i]) {
			return e, false
		}
	}
	for i := d.commentFrom(e.lines.Start) - 1; i >= 0; i-- {
		c := d.comments[i]
		if !adjoin(d.text, c.End, e.lines.Start) || !startsLine(d.text, c.Start) || d.staysPut(c) {
			break
		}
		if e.lines.Start = c.Start; blanksBefore(d.text, c.Start) == 0 {
			e.lines.Start = int(f.start) // they are the file's heading
		}
	}
	movable = startsLine(d.text, e.lines.Start) && endsLine(d.text, e.lines.End) && !d.fences.Cover(e.lines)
	e.lines.Start = blanksBefore(d.text, e.lines.Start)
	return e, movable
}

// staysPut reports whether a comment is about the maze as a whole.
func (d *document) staysPut(comment maze.Span) bool {
	return slices.ContainsFunc([]string{reader.Prefix, "+--", "+-+"}, func(sign string) bool {
		return bytes.Contains(d.text[comment.Start:comment.End], []byte(sign))
	})
}
