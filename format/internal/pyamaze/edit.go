package pyamaze

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/celldict"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var (
	errNoRoom      = fmt.Errorf("%w: pyamaze reads every line of a CSV file as a cell", maze.ErrNoComments)
	errNoPath      = fmt.Errorf("%w; the path can only be printed", errNoRoom)
	errNoDirective = fmt.Errorf("%w; put the setting in mazefmt.toml", errNoRoom)
)

// Entry implements [celldict.Host].
func (t *table) Entry(offset int) celldict.Entry {
	var e celldict.Entry
	t.readRow(maze.Span{Start: offset, End: lines.End(t.text, offset)}, &e)
	return e
}

// Writable implements [celldict.Host].
func (t *table) Writable() error { return nil }

// Insert implements [celldict.Host].
func (t *table) Insert(old maze.Span, before bool, entries []string) []maze.Edit {
	ending := lines.Ending(t.text, old.Start)
	rows := strings.Join(entries, ending)
	if before {
		return []maze.Edit{{Span: maze.Span{Start: old.Start, End: old.Start}, Text: rows + ending}}
	}
	end := lines.End(t.text, old.End)
	return []maze.Edit{{Span: maze.Span{Start: end, End: end}, Text: ending + rows}}
}

// Remove implements [celldict.Host]. A row takes the line end before it, so
// that the file ends as it did.
func (t *table) Remove(entry maze.Span) (maze.Edit, bool) {
	return maze.Edit{Span: maze.Span{Start: lines.EndBefore(t.text, entry.Start), End: lines.End(t.text, entry.End)}}, true
}

// Annotate implements [celldict.Host].
func (t *table) Annotate(change maze.Change) ([]maze.Edit, error) {
	path, ok := change.(maze.SetPath)
	switch {
	case !ok:
		return nil, errNoDirective
	case len(path.Cells) == 0:
		return nil, nil
	}
	return nil, errNoPath
}

// Direct implements [celldict.Host].
func (t *table) Direct(_, _ string) ([]maze.Edit, error) { return nil, errNoDirective }

// format removes empty lines, on which pyamaze's loader fails, and trailing
// blanks. The last row stays last, since the loader takes the size from it.
func (t *table) format(header maze.Span, sorts bool) []maze.Edit {
	order := make([]int, t.dict.Len())
	for i := range order {
		order[i] = i
	}
	if sorts {
		slices.SortFunc(order[:len(order)-1], t.dict.Compare)
	}
	var edits []maze.Edit
	replace := func(span maze.Span, want []byte) { edits = reader.AppendEdit(edits, t.text, span, want) }
	// tidy leaves only the first line end of what follows a row.
	tidy := func(rest maze.Span) {
		end := lines.End(t.text, rest.Start)
		replace(rest, t.text[end:lines.Next(t.text, end)])
	}
	if len(bytes.TrimSpace(t.text[:header.Start])) == 0 {
		replace(maze.Span{End: header.Start}, nil)
	}
	done := len(bytes.TrimRight(t.text[:header.End], " "))
	for i, moved := range order {
		at := t.dict.Entry(i).Span
		tidy(maze.Span{Start: done, End: at.Start})
		if done = at.End; moved != i {
			row := t.dict.Entry(moved).Span
			replace(at, t.text[row.Start:row.End])
		}
	}
	tidy(maze.Span{Start: done, End: len(t.text)})
	return edits
}
