package prolog

import (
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
	moves := newDocument(&in).sort()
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
	for _, r := range d.owners {
		for f := range d.unfold(r.entries) {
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

// followsLeadingComment reports whether a comment that begins its line stands before offset.
func (d *document) followsLeadingComment(offset int) bool {
	i := d.commentAt(blanksBefore(d.text, offset) - 1)
	return i >= 0 && startsLine(d.text, d.comments[i].Start)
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
