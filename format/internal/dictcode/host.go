package dictcode

import (
	"fmt"
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/comments"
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
	indent, ownLine := Indent(l.Text, old.Start)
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
	if next := blanksAfter(l.Text, offset); next == len(l.Text) || !mayBeginTrivia(l.Text[next]) {
		return offset
	}
	end := offset
	for _, comment := range l.comments[firstFrom(l.comments, offset):] {
		if comment.Start != blanksAfter(l.Text, end) {
			break
		}
		end = comment.End
	}
	if !endsLine(l.Text, end) {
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
	indent, beginsLine := Indent(l.Text, span.Start)
	switch next := blanksAfter(l.Text, span.End); {
	case !beginsLine:
		span.Start -= len(indent)
	case endsLine(l.Text, next):
		span = maze.Span{Start: span.Start - len(indent), End: lines.Next(l.Text, next)}
	case l.commentsBeside(span.End) > span.End:
		span.End = next
	}
	return maze.Edit{Span: span}, true
}

// isFenced is asked while the file is read, when the comments up to the dict's end are known.
func (l *Literal) isFenced(span maze.Span) bool {
	if l.fences == nil && l.mayHaveFences() {
		l.fences = new(comments.FindFences(l.Text, l.comments, "fmt"))
	}
	return l.fences != nil && l.fences.Cover(span)
}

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
	d := reader.Directives{Text: l.Text, Comments: l.ownComments(), Leader: l.language.Leader}
	var own bool
	if d.Above, own = l.lineStart(l.Maze.Span.Start); !own {
		return d, errSharedLine
	}
	return d, nil
}

// lineStart returns the start of the line that holds offset or, if no comment
// can be put there, of the nearest line above at which one can. It returns
// false if that is not after the maze before.
func (l *Literal) lineStart(offset int) (int, bool) {
	for {
		start := l.previous + lines.Start(l.Text[l.previous:], max(offset-l.previous, 0))
		i := firstFrom(l.joins, start)
		if start == l.previous || i == 0 || l.joins[i-1].End < start {
			return start, start > l.previous || start == 0
		}
		offset = l.joins[i-1].Start
	}
}

// lineEnd is the counterpart of lineStart, with the maze after for its bound.
func (l *Literal) lineEnd(offset int) (int, bool) {
	for {
		end := lines.End(l.Text[:l.limit], min(offset, l.limit))
		i := firstFrom(l.joins, end)
		if i == 0 || l.joins[i-1].End <= end {
			return end, end < l.limit || end == len(l.Text)
		}
		if end == l.limit {
			return end, false
		}
		offset = l.joins[i-1].End
	}
}

func (l *Literal) readPath() {
	l.block = comments.Block{Leader: l.language.Leader}
	l.block.Read(l.Text, l.Maze, l.Comments(maze.Span{Start: l.Braces.End, End: l.limit}))
}

func (l *Literal) pathEdits(path []maze.Cell) ([]maze.Edit, error) {
	block := l.block
	if block.Span.Empty() && len(path) > 0 {
		var own bool
		if block.After, own = l.lineEnd(l.Braces.End); !own {
			return nil, errSharedLine
		}
		// The block lines up with the closing brace or, if that ends an entry's line, with the name.
		above := l.Braces.End - 1
		if _, first := Indent(l.Text, above); !first {
			above, _ = l.lineStart(l.Maze.Span.Start)
		}
		block.Indent = lines.Indent(l.Text, above)
	}
	return block.Edits(l.Maze, path), nil
}
