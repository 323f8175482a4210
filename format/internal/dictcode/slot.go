package dictcode

import (
	"slices"

	"mazels/format/internal/comments"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A Slot is the text that belongs to one item of a dict: the blanks and
// comments before it, the item, its comma and the comments beside that.
type Slot struct {
	maze.Span
	Item  maze.Span
	Comma int // offset; -1 if there is none
	Entry int // the item's number among the entries; -1 if it is no entry
}

// Head returns the opening brace with the comment beside it.
func (l *Literal) Head() maze.Span {
	return maze.Span{Start: l.Braces.Start, End: l.commentsBeside(l.Braces.Start + 1)}
}

// Slots returns the items that may be laid out, and last the closing brace if
// it may. What is fenced, and a preprocessor line, leaves a gap between two.
func (l *Literal) Slots(fences comments.Fences) []Slot {
	if l.looped {
		return nil
	}
	slots := make([]Slot, 0, l.Len()+1)
	start := l.Head().End
	add := func(s Slot) {
		s.Start, start = start, s.End
		for _, comment := range l.Lead(s) {
			if fences.Cover(comment) || l.isPreprocessor(comment) {
				s.Start = comment.End
			}
		}
		if !fences.Cover(s.Span) {
			slots = append(slots, s)
		}
	}
	addItem := func(item maze.Span, entry int) {
		comma, end := l.tail(item.End)
		add(Slot{Span: maze.Span{End: end}, Item: item, Comma: comma, Entry: entry})
	}
	others := l.others
	for i := range l.dict.Len() {
		entry := l.dict.Entry(i).Span
		for ; len(others) > 0 && others[0].Start < entry.Start; others = others[1:] {
			addItem(others[0], -1)
		}
		addItem(entry, i)
	}
	for _, other := range others {
		addItem(other, -1)
	}
	brace := maze.Span{Start: l.Braces.End - 1, End: l.Braces.End}
	add(Slot{Span: brace, Item: brace, Comma: -1, Entry: -1})
	return slots
}

func (l *Literal) isPreprocessor(comment maze.Span) bool {
	return l.Text[comment.Start] == '#' && l.language.LineComment != "#"
}

// Lead returns the comments before a slot's item.
func (l *Literal) Lead(s Slot) []maze.Span {
	return l.Comments(maze.Span{Start: s.Start, End: s.Item.Start})
}

// Trail returns the comments after a slot's item.
func (l *Literal) Trail(s Slot) []maze.Span {
	return l.Comments(maze.Span{Start: s.Item.End, End: s.End})
}

// Arranged returns, for each slot, the one whose text belongs there. Sorting
// moves no entry past a gap or an item that may hide one with the same key.
func (l *Literal) Arranged(slots []Slot) []Slot {
	if !l.sorts {
		return slots
	}
	slots = slices.Clone(slots)
	for first := 0; first < len(slots); {
		end := first + 1
		for end < len(slots) && slots[first].Entry >= 0 && slots[end].Entry >= 0 && slots[end].Start == slots[end-1].End {
			end++
		}
		slices.SortFunc(slots[first:end], func(a, b Slot) int { return l.dict.Compare(a.Entry, b.Entry) })
		first = end
	}
	return slots
}

// Exchange returns the edits that put the items where they are arranged, and change nothing else.
func (l *Literal) Exchange(slots, arranged []Slot) (edits []maze.Edit) {
	for i, moved := range arranged {
		edits = reader.AppendEdit(edits, l.Text, slots[i].Item, l.Text[moved.Item.Start:moved.Item.End])
	}
	return edits
}

// Swallows reports whether a comment that follows moved, put in the i-th slot,
// would take in code that stays on that line.
func (l *Literal) Swallows(slots []Slot, i int, moved Slot) bool {
	followed := i+1 < len(slots) && slots[i+1].Start == slots[i].End
	return !followed && len(l.Trail(moved)) > 0 && !lex.EndsLine(l.Text, slots[i].End)
}

// AppendShifted appends a slot's item for a line with the given indent. The
// further lines of an entry move along with its first.
func (l *Literal) AppendShifted(out []byte, s Slot, indent string) []byte {
	old, first := lex.Indent(l.Text, s.Item.Start)
	done := s.Item.Start
	for at := done; first && s.Entry >= 0 && string(old) != indent && at < s.Item.End; at++ {
		if end := at + 1 + len(old); lex.IsLineEnd(l.Text[at]) && end < s.Item.End &&
			!lex.EndsLine(l.Text, at+1) && slices.Equal(l.Text[at+1:end], old) {
			out, done = append(append(out, l.Text[done:at+1]...), indent...), end
		}
	}
	return append(out, l.Text[done:s.Item.End]...)
}
