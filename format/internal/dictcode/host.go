package dictcode

import (
	"fmt"
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/comments"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var errSharedLine = fmt.Errorf("%w on a line next to this maze alone; put the dict on lines of its own", maze.ErrNoComments)

// Entry implements [celldict.Host].
func (l *Literal) Entry(offset int) celldict.Entry {
	var e celldict.Entry
	l.language.Entry(l.Cursor(offset), &e)
	return e
}

// Insert implements [celldict.Host]. New entries get a line each if the old one has.
func (l *Literal) Insert(old maze.Span, before bool, entries []string) []maze.Edit {
	insert := func(at int, text string) maze.Edit {
		return maze.Edit{Span: maze.Span{Start: at, End: at}, Text: text}
	}
	indent, ownLine := lex.Indent(l.Text, old.Start)
	gap := " "
	if ownLine {
		gap = EndingBefore(l.Text, old.Start, "\n") + string(indent)
	}
	list := strings.Join(entries, ","+gap)
	if before {
		return []maze.Edit{insert(old.Start, list+","+gap)}
	}
	// A comment beside the old entry stays beside it.
	comma, end := l.tail(old.End)
	switch {
	case !ownLine:
		return []maze.Edit{insert(old.End, ","+gap+list)}
	case comma < 0:
		return []maze.Edit{insert(old.End, ","), insert(end, gap+list)}
	}
	return []maze.Edit{insert(end, gap+list+",")}
}

// tail finds the comma after the item that ends at offset, or -1, and the end
// of that comma and the comments beside it.
func (l *Literal) tail(offset int) (comma, end int) {
	comma, end = -1, offset
	if c := l.Cursor(offset); c.Take(',') {
		comma, end = c.At-1, c.At
	}
	return comma, l.commentsBeside(end)
}

// commentsBeside returns the end of the comments that fill the rest of the line
// after offset, or offset.
func (l *Literal) commentsBeside(offset int) int {
	if next := lex.BlanksAfter(l.Text, offset); next == len(l.Text) || lex.IsLineEnd(l.Text[next]) {
		return offset
	}
	end := offset
	for _, comment := range l.Comments(maze.Span{Start: offset, End: len(l.Text)}) {
		if comment.Start != lex.BlanksAfter(l.Text, end) {
			break
		}
		end = comment.End
	}
	if !lex.EndsLine(l.Text, end) {
		return offset
	}
	return end
}

// Remove implements [celldict.Host]. A comment beside the entry stays.
func (l *Literal) Remove(entry maze.Span) (maze.Edit, bool) {
	span := entry
	if comma, _ := l.tail(entry.End); comma >= 0 {
		span.End = comma + 1
	}
	if len(l.Comments(span)) > 0 || l.isFenced(span) {
		return maze.Edit{}, false
	}
	indent, beginsLine := lex.Indent(l.Text, span.Start)
	switch next := lex.BlanksAfter(l.Text, span.End); {
	case !beginsLine:
		span.Start -= len(indent)
	case lex.EndsLine(l.Text, next):
		span = maze.Span{Start: span.Start - len(indent), End: lines.Next(l.Text, next)}
	case l.commentsBeside(span.End) > span.End:
		span.End = next
	}
	return maze.Edit{Span: span}, true
}

func (l *Literal) isFenced(span maze.Span) bool { return l.fences().Cover(span) }

// Writable implements [celldict.Host].
func (l *Literal) Writable() error { return l.Unsure }

// Direct implements [celldict.Host].
func (l *Literal) Direct(key, value string) ([]maze.Edit, error) {
	directives, err := l.directives()
	if err != nil {
		return nil, err
	}
	return directives.Set(key, value), nil
}

// Annotate implements [celldict.Host].
func (l *Literal) Annotate(change maze.Change) ([]maze.Edit, error) {
	if path, ok := change.(maze.SetPath); ok {
		return l.pathEdits(path.Cells)
	}
	directives, err := l.directives()
	if err != nil {
		return nil, err
	}
	return directives.Edits(l.Maze.Coords, change)
}

func (l *Literal) directives() (reader.Directives, error) {
	d := reader.Directives{Text: l.Text, Comments: l.ownComments(), Leader: l.language.LineComment}
	var own bool
	if d.Above, own = l.RoomAbove(l.Maze.Span.Start, l.previous); !own {
		return d, errSharedLine
	}
	return d, nil
}

// EndingBefore returns the line end above the token at offset, if that token
// begins its line, and otherwise fallback.
func EndingBefore(text []byte, offset int, fallback string) string {
	indent, first := lex.Indent(text, offset)
	line := offset - len(indent)
	if !first || line == 0 {
		return fallback
	}
	return string(text[lines.EndBefore(text, line):line])
}

func (l *Literal) readPath() {
	l.block = comments.Block{Leader: l.language.LineComment}
	l.block.Read(l.Text, l.Maze, l.Comments(maze.Span{Start: l.Braces.End, End: l.limit}))
}

func (l *Literal) pathEdits(path []maze.Cell) ([]maze.Edit, error) {
	block := l.block
	if block.Span.Empty() && len(path) > 0 {
		var own bool
		if block.After, own = l.RoomBelow(l.Braces.End, l.limit); !own {
			return nil, errSharedLine
		}
		// The block lines up with the closing brace or, if that ends an entry's line, with the name.
		above := l.Braces.End - 1
		if _, first := lex.Indent(l.Text, above); !first {
			above, _ = l.RoomAbove(l.Maze.Span.Start, l.previous)
		}
		block.Indent = lines.Indent(l.Text, above)
	}
	return block.Edits(l.Maze, path), nil
}
