package prolog

import (
	"slices"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/maze"
)

// A run is a stretch of one maze's facts with no other maze's between them.
type run struct {
	source *source
	maze.Span
}

func (r run) facts() []fact {
	return touching(r.source.facts.all(), maze.Span{Start: r.Start + 1, End: r.End - 1})
}

func (d *document) findRuns() {
	if only := d.sources[0]; len(d.sources) == 1 && !only.facts.span.Empty() {
		d.runs = []run{{only, only.facts.span}}
		return
	}
	var singles []run
	for _, s := range d.sources {
		for _, f := range s.facts.all() {
			singles = append(singles, run{s, f.span()})
		}
	}
	slices.SortFunc(singles, func(a, b run) int { return a.Start - b.Start })
	for _, r := range singles {
		if n := len(d.runs); n > 0 && d.runs[n-1].source == r.source {
			d.runs[n-1].End = r.End
		} else {
			d.runs = append(d.runs, r)
		}
	}
}

// neighbours returns the mazes of the facts before and after offset. At either
// end of the file both are the same.
func (d *document) neighbours(offset int) (before, after *source) {
	if len(d.runs) == 0 {
		return d.sources[0], d.sources[0]
	}
	i := sort.Search(len(d.runs), func(i int) bool { return d.runs[i].End > offset })
	if i < len(d.runs) && d.runs[i].Start < offset {
		return d.runs[i].source, d.runs[i].source
	}
	return d.runs[max(i-1, 0)].source, d.runs[min(i, len(d.runs)-1)].source
}

// shareComments gives each maze its comments: a directive is about the next
// fact's maze, and a path block about the previous one's.
func (d *document) shareComments() {
	var live []maze.Span
	for line := range d.liveCommentLines() {
		before, after := d.neighbours(line.Start)
		live, before.below, after.above = append(live, line), append(before.below, line), append(after.above, line)
	}
	d.fences = comments.FindFences(d.text, live)
}

func (d *document) countFacts() map[string]int {
	counts := map[string]int{}
	for _, s := range d.sources {
		for _, f := range s.facts.all() {
			counts[s.form(f).predicate]++
		}
	}
	return counts
}
