package prolog

import (
	"bytes"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

func (d *document) format() []maze.Edit {
	edits := d.layOut()
	if !slices.ContainsFunc(d.sources, (*source).wantsSorting) {
		return edits
	}
	if len(edits) == 0 {
		return d.sort()
	}
	// Sorting moves whole lines, so it works on the text with one fact a line.
	in := *d.in
	var err error
	if in.Text, err = maze.Apply(d.text, edits); err != nil {
		return edits
	}
	laidOut := newDocument(&in)
	if laidOut == nil {
		return edits
	}
	moves := laidOut.sort()
	sorted, err := maze.Apply(in.Text, moves)
	if err != nil || len(moves) == 0 {
		return edits
	}
	start, end, changed := lines.Difference(d.text, sorted)
	return []maze.Edit{{Span: maze.Span{Start: start, End: end}, Text: string(changed)}}
}

// layOut returns the edits that put each fact on a line of its own, in the one style.
func (d *document) layOut() (edits []maze.Edit) {
	ends := endings{text: d.text}
	var want []byte
	done := 0 // the text up to here is settled
	for _, r := range d.runs {
		for _, f := range r.facts() {
			span := f.span()
			if d.fences.Cover(span) {
				continue
			}
			want = want[:0]
			start := max(blanksBefore(d.text, span.Start), done)
			switch {
			case start == done || startsLine(d.text, start):
			case d.followsLeadingComment(start):
				start = span.Start
			default:
				want = append(want, ends.at(start)...)
			}
			if d.hasComment(span) {
				want = append(want, d.text[span.Start:span.End]...)
			} else {
				want = appendFormatted(want, d.text, span)
			}
			want, done = d.endLine(want, span, &ends)
			edits = reader.AppendEdit(edits, d.text, maze.Span{Start: start, End: done}, want)
		}
	}
	return edits
}

// endLine appends what must follow a fact, and returns how far that reaches in the text.
func (d *document) endLine(want []byte, fact maze.Span, ends *endings) ([]byte, int) {
	end := d.withTrailingComments(fact.End)
	want = append(want, d.text[fact.End:end]...)
	next := blanksAfter(d.text, end)
	// A last line that is split off gets a line end like the others.
	if !endsLine(d.text, next) || (next == len(d.text) && !startsLine(d.text, fact.Start) && !d.followsLeadingComment(fact.Start)) {
		want = append(want, ends.at(end)...)
	}
	return want, next
}

// appendFormatted appends the tokens of a term, with a space after each comma and no other.
func appendFormatted(out, text []byte, term maze.Span) []byte {
	s := scanner{text: text[:term.End], at: term.Start}
	for t := s.next(); t.kind != endOfText; t = s.next() {
		if out = append(out, text[t.Start:t.End]...); text[t.Start] == ',' {
			out = append(out, ' ')
		}
	}
	return out
}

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
		for _, f := range s.facts.all() {
			if !f.isCell() {
				continue
			}
			e, movable := d.item(f)
			if n := len(group); n > 0 && (!movable || !s.mayTradePlaces(group[n-1], e)) {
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

// mayTradePlaces reports whether two facts are of one predicate, with no fence
// between them, and no directive, for which it matters what is loaded already.
func (s *source) mayTradePlaces(a, b item) bool {
	between := maze.Span{Start: a.lines.End, End: b.lines.Start}
	return s.form(a.fact).samePredicate(s.form(b.fact)) && !s.doc.fences.Cover(between) && !s.doc.hasDirective(between)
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
