package prolog

import (
	"bytes"
	"iter"
	"slices"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A run is a stretch of one maze's facts with no other maze's between them.
type run struct {
	source  *source
	entries []fact
}

func (d *document) findOwners() {
	if len(d.sources) == 1 {
		if s := d.sources[0]; len(s.entries) > 0 {
			d.owners = []run{{s, s.entries}}
		}
		return
	}
	for _, s := range d.sources {
		for i := range s.entries {
			d.owners = append(d.owners, run{s, s.entries[i : i+1]})
		}
	}
	slices.SortFunc(d.owners, func(a, b run) int { return int(a.entries[0].start - b.entries[0].start) })
	runs := d.owners[:0]
	for _, r := range d.owners {
		if n := len(runs); n > 0 && runs[n-1].source == r.source {
			runs[n-1].entries = runs[n-1].entries[:len(runs[n-1].entries)+1]
		} else {
			runs = append(runs, r)
		}
	}
	d.owners = runs
}

// neighbours returns the mazes of the facts before and after offset. At either
// end of the file both are the same.
func (d *document) neighbours(offset int) (before, after *source) {
	if len(d.owners) == 0 {
		return d.sources[0], d.sources[0]
	}
	i := sort.Search(len(d.owners), func(i int) bool {
		entries := d.owners[i].entries
		return int(entries[len(entries)-1].start) >= offset
	})
	if i < len(d.owners) && int(d.owners[i].entries[0].start) < offset {
		return d.owners[i].source, d.owners[i].source
	}
	return d.owners[max(i-1, 0)].source, d.owners[min(i, len(d.owners)-1)].source
}

// shareComments gives each maze its comments: a directive is about the next
// fact's maze, and a path block about the previous one's.
func (d *document) shareComments() {
	var live []maze.Span
	for line, inBlock := range d.commentLines() {
		// These were comments already when a block comment disabled their code.
		if inBlock && d.text[line.Start] == '%' {
			continue
		}
		before, after := d.neighbours(line.Start)
		live, before.below, after.above = append(live, line), append(before.below, line), append(after.above, line)
	}
	d.fences = comments.FindFences(d.text, live)
}

// commentLines yields the lines of all comments that are not blank, without
// their indent, and whether each is part of a block comment.
func (d *document) commentLines() iter.Seq2[maze.Span, bool] {
	return func(yield func(maze.Span, bool) bool) {
		for _, c := range d.comments {
			text, inBlock := d.text[:c.End], bytes.HasPrefix(d.text[c.Start:], []byte("/*"))
			for start := c.Start; start < c.End; start = blanksAfter(text, lines.Next(text, start)) {
				line := maze.Span{Start: start, End: lines.End(text, start)}
				if !line.Empty() && !yield(line, inBlock) {
					return
				}
			}
		}
	}
}

// commentAt returns the index of the comment that holds the byte at offset, or -1.
func (p *parser) commentAt(offset int) int {
	if i := p.commentFrom(offset); i < len(p.comments) && p.comments[i].Start <= offset {
		return i
	}
	return -1
}

// commentFrom returns the index of the first comment that ends after offset.
func (p *parser) commentFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(p.comments, offset+1, func(c maze.Span, end int) int { return c.End - end })
	return i
}

func (p *parser) hasComment(span maze.Span) bool {
	i := p.commentFrom(span.Start)
	return i < len(p.comments) && p.comments[i].Start < span.End
}
