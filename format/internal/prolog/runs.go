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
	facts  []fact
}

func (d *document) findRuns() {
	if len(d.sources) == 1 {
		if s := d.sources[0]; len(s.facts) > 0 {
			d.runs = []run{{s, s.facts}}
		}
		return
	}
	for _, s := range d.sources {
		for i := range s.facts {
			d.runs = append(d.runs, run{s, s.facts[i : i+1]})
		}
	}
	slices.SortFunc(d.runs, func(a, b run) int { return int(a.facts[0].start - b.facts[0].start) })
	runs := d.runs[:0]
	for _, r := range d.runs {
		if n := len(runs); n > 0 && runs[n-1].source == r.source {
			runs[n-1].facts = runs[n-1].facts[:len(runs[n-1].facts)+1]
		} else {
			runs = append(runs, r)
		}
	}
	d.runs = runs
}

// neighbours returns the mazes of the facts before and after offset. At either
// end of the file both are the same.
func (d *document) neighbours(offset int) (before, after *source) {
	if len(d.runs) == 0 {
		return d.sources[0], d.sources[0]
	}
	i := sort.Search(len(d.runs), func(i int) bool {
		facts := d.runs[i].facts
		return int(facts[len(facts)-1].start) >= offset
	})
	if i < len(d.runs) && int(d.runs[i].facts[0].start) < offset {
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
		for _, f := range s.facts {
			counts[f.form.predicate]++
		}
	}
	return counts
}
