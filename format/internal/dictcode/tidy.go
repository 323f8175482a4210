package dictcode

import (
	"slices"

	"mazels/format/internal/comments"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Tidy formats a dict by its own conventions. Where most entries have a line
// each, all get one, with the commonest indent. The spelling of entries, the
// braces, the empty lines and the last comma stay as they are.
func (l *Literal) Tidy(fences comments.Fences) []maze.Edit {
	slots := slices.DeleteFunc(l.Slots(fences), func(s Slot) bool { return s.Item.End == l.Braces.End })
	arranged := l.Arranged(slots)
	indent, lineEach := l.prevailingIndent(slots)
	// A comment that moves with its entry needs the rest of the line.
	if !lineEach && (len(l.Comments(l.Braces)) == 0 || slices.Equal(slots, arranged)) {
		return l.Exchange(slots, arranged)
	}
	t := tidier{l, indent, lines.Ending(l.Text, l.Braces.Start)}
	var edits []maze.Edit
	var want []byte
	for i, at := range slots {
		if want = t.appendSlot(want[:0], at, arranged[i]); l.Swallows(slots, i, arranged[i]) {
			want = append(want, t.ending...)
		}
		edits = reader.AppendEdit(edits, l.Text, at.Span, want)
	}
	return edits
}

// prevailingIndent also reports whether most items begin a line. The first has
// no say in that, since it may stand beside the brace.
func (l *Literal) prevailingIndent(slots []Slot) (indent string, lineEach bool) {
	counts, beginning := map[string]int{}, 0
	for i, s := range slots {
		own, first := lex.Indent(l.Text, s.Item.Start)
		if !first {
			continue
		}
		if counts[string(own)]++; counts[string(own)] > counts[indent] {
			indent = string(own)
		}
		beginning += min(i, 1)
	}
	return indent, 2*beginning > max(len(slots)-1, 0)
}

type tidier struct {
	*Literal
	indent, ending string
}

// appendSlot writes what moved holds, to take the place of at.
func (t tidier) appendSlot(out []byte, at, moved Slot) []byte {
	out = t.appendLead(out, at, moved)
	out = t.AppendShifted(out, moved, t.indent)
	done := moved.Item.End
	switch {
	case at.Comma >= 0 && moved.Comma < 0:
		out = append(out, ',')
	case at.Comma < 0 && moved.Comma >= 0:
		out, done = append(out, t.Text[done:moved.Comma]...), moved.Comma+1
	}
	return append(out, t.Text[done:moved.End]...)
}

// appendLead writes the line ends that at begins with, then moved's comments
// and the indent of its item.
func (t tidier) appendLead(out []byte, at, moved Slot) []byte {
	content := lex.BlanksAfter(t.Text, at.Start)
	for ; lex.IsLineEnd(t.Text[content]); content = lex.BlanksAfter(t.Text, content+1) {
		out = append(out, t.Text[content])
	}
	lead := t.Lead(moved)
	if len(out) == 0 {
		if at.Start == t.Braces.Start+1 && len(lead) == 0 {
			return append(out, t.Text[at.Start:content]...)
		}
		out = append(out, t.ending...)
	}
	if len(lead) == 0 {
		return append(out, t.indent...)
	}
	if own, first := lex.Indent(t.Text, lead[0].Start); first {
		out = append(out, own...)
	} else {
		out = append(out, t.indent...)
	}
	own, first := lex.Indent(t.Text, moved.Item.Start)
	if !first {
		return append(out, t.Text[lead[0].Start:moved.Item.Start]...)
	}
	return append(append(out, t.Text[lead[0].Start:moved.Item.Start-len(own)]...), t.indent...)
}
