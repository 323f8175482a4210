package pydict

import (
	"bytes"
	"slices"
	"strings"

	"mazels/format/internal/comments"
	"mazels/format/internal/dictcode"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// black and ruff keep a dict on one line if it fits, and we can't know their
// line length. One that is wider than this is taken to be nobody's choice.
const widestLine = 320

// A layout writes one dict in black's style.
type layout struct {
	*dictcode.Literal
	fences comments.Fences
	margin string // the indent of the line that opens the dict
	ending string
	indent string // of the entries
	slots  []dictcode.Slot
}

func layOut(text []byte, f *dictcode.File) []maze.Edit {
	all := f.Comments(maze.Span{End: len(text)})
	skipped := skippedLines(text, all)
	y := layout{fences: maze.JoinSpans(slices.Concat(comments.FindFences(text, all, "fmt"), skipped))}
	var edits []maze.Edit
	previous := 0
	for _, l := range f.Literals {
		// A dict on the line that closes the one before has that one's margin.
		if previous == 0 || lines.End(text[:l.Braces.Start], previous) < l.Braces.Start {
			y.margin, y.ending = lines.Indent(text, l.Braces.Start), lines.Ending(text, l.Braces.Start)
		}
		y.Literal, previous = l, l.Braces.End
		switch {
		case skipped.Cover(maze.Span{Start: l.Braces.End - 1, End: l.Braces.End}):
			// After the closing brace, "fmt: skip" stands for the whole statement.
		case l.Labelled():
			edits = append(edits, l.Tidy(y.fences)...)
		default:
			edits = append(edits, y.edits()...)
		}
	}
	return edits
}

func (y *layout) edits() []maze.Edit {
	if y.slots = y.Slots(y.fences); len(y.slots) == 0 {
		return nil
	}
	arranged := y.Arranged(y.slots)
	if y.fitsOneLine() {
		return y.Exchange(y.slots, arranged)
	}
	y.chooseIndent()
	return y.rewrite(arranged)
}

// fitsOneLine reports whether the dict is on one line as black would write it.
func (y *layout) fitsOneLine() bool {
	if y.Braces.End-y.Braces.Start > widestLine {
		return false
	}
	var items []string
	for _, s := range y.slots[:len(y.slots)-1] {
		items = append(items, string(y.appendItem(nil, s)))
	}
	return "{"+strings.Join(items, ", ")+"}" == string(y.Text[y.Braces.Start:y.Braces.End])
}

// chooseIndent keeps an unusual indent if the dict is otherwise formatted,
// since ruff can be set to any.
func (y *layout) chooseIndent() {
	own, first := lex.Indent(y.Text, y.slots[0].Item.Start)
	usual := y.margin + "    "
	if strings.HasPrefix(y.margin, "\t") {
		usual = y.margin + "\t"
	}
	y.indent = string(own)
	if !first || len(own) <= len(y.margin) || !strings.HasPrefix(y.indent, y.margin) || y.indent == usual ||
		len(y.rewrite(y.slots)) > 0 {
		y.indent = usual
	}
}

// rewrite returns the edits that give each slot, on a line of its own, the
// item that is arranged for it.
func (y *layout) rewrite(arranged []dictcode.Slot) (edits []maze.Edit) {
	var want []byte
	if head := y.Head(); !y.fences.Cover(head) {
		want = y.appendTrail([]byte("{"), y.Comments(head))
		edits = reader.AppendEdit(edits, y.Text, head, want)
	}
	for i, s := range y.slots {
		if want = y.appendSlot(want[:0], arranged[i]); y.Swallows(y.slots, i, arranged[i]) {
			want = append(want, y.ending...)
		}
		edits = reader.AppendEdit(edits, y.Text, s.Span, want)
	}
	return edits
}

func (y *layout) appendSlot(out []byte, s dictcode.Slot) []byte {
	for _, comment := range y.Lead(s) {
		out = y.appendComment(out, comment)
	}
	out = append(out, dictcode.EndingBefore(y.Text, s.Item.Start, y.ending)...)
	if s.End == y.Braces.End {
		return append(append(out, y.margin...), '}')
	}
	out = y.appendItem(append(out, y.indent...), s)
	// black adds no comma to a dict's only item.
	if s.Comma >= 0 || y.Len() > 1 {
		out = append(out, ',')
	}
	return y.appendTrail(out, y.Trail(s))
}

func (y *layout) appendComment(out []byte, comment maze.Span) []byte {
	out = append(append(out, dictcode.EndingBefore(y.Text, comment.Start, y.ending)...), y.indent...)
	return append(out, y.Text[comment.Start:comment.End]...)
}

// appendTrail puts the first comment beside what has been written, and any others below.
func (y *layout) appendTrail(out []byte, trail []maze.Span) []byte {
	for i, comment := range trail {
		if i == 0 {
			out = append(append(out, "  "...), y.Text[comment.Start:comment.End]...)
		} else {
			out = y.appendComment(out, comment)
		}
	}
	return out
}

// appendItem writes an entry on one line, unless it has been split on purpose.
func (y *layout) appendItem(out []byte, s dictcode.Slot) []byte {
	item, start := y.Text[s.Item.Start:s.Item.End], len(out)
	if s.Entry < 0 {
		return append(out, item...)
	}
	var last byte
	for _, b := range item {
		switch b {
		case '#':
			return y.AppendShifted(out[:start], s, y.indent)
		case '\n', '\r':
			if last == '(' || last == '[' {
				return y.AppendShifted(out[:start], s, y.indent)
			}
			continue
		case ' ', '\t', '\f', '\\', lex.NoBreakSpace[0], lex.NoBreakSpace[1]:
			continue
		case ')', ']':
			out = append(bytes.TrimSuffix(out, []byte(", ")), b)
		case ',', ':':
			out = append(out, b, ' ')
		default:
			out = append(out, b)
		}
		last = b
	}
	return out
}

var skipPattern = reader.Lazy(`[#;]\s*fmt:\s*skip\b`)

// skippedLines returns the lines that end in black's "# fmt: skip".
func skippedLines(text []byte, all []maze.Span) comments.Fences {
	var skipped comments.Fences
	for _, comment := range all {
		if says := text[comment.Start:comment.End]; bytes.Contains(says, []byte("skip")) && skipPattern().Match(says) {
			skipped = append(skipped, maze.Span{Start: lines.Start(text, comment.Start), End: comment.End})
		}
	}
	return skipped
}
