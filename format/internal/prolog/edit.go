package prolog

import (
	"errors"
	"slices"
	"strconv"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Edits turns a change into edits of facts or comments.
func (s *source) Edits(change maze.Change) ([]maze.Edit, error) {
	switch change := change.(type) {
	case maze.SetWalls:
		return s.setWalls(change)
	case maze.SetPath:
		if len(change.Cells) > 0 && !s.maze.Complete() {
			return nil, errIncomplete
		}
		block := s.block
		block.After = s.doc.freeLineEnd(s.maze.Span.End)
		return block.Edits(s.maze, change.Cells), nil
	case maze.SetStart:
		if edits, ok := s.moveEndpoint(startRole, s.settings.Start, change.Cell); ok {
			return edits, nil
		}
	case maze.SetExit:
		if edits, ok := s.moveEndpoint(exitRole, s.settings.Exits, change.Cell); ok && s.listedExits == nil {
			return edits, nil
		}
	}
	return s.editDirective(change)
}

var errIncomplete = errors.New("not all of the maze could be read")

// moveEndpoint edits the facts of an endpoint. It returns false if there are
// none, or if a setting overrides them.
func (s *source) moveEndpoint(r role, setting []reader.Spot, to maze.Cell) ([]maze.Edit, bool) {
	facts := s.withRole(r)
	if len(facts) == 0 || slices.ContainsFunc(setting, func(spot reader.Spot) bool { return spot.Marker == 0 }) {
		return nil, false
	}
	return append(s.doc.renumber(facts[0], to.Row+1, to.Col+1), s.doc.remove(facts[1:])...), true
}

func (s *source) editDirective(change maze.Change) ([]maze.Edit, error) {
	text, first := s.doc.text, s.maze.Span.Start
	above := first
	if startsLine(text, first) {
		above = blanksBefore(text, first)
	}
	edits, err := reader.Directives{Text: text, Comments: s.above, Leader: "%", Above: above}.Edits(Coords, change)
	if len(edits) == 1 && edits[0].Start == first && !startsLine(text, first) {
		// What stands before the fact may be another maze's, or began lines ago.
		edits[0].Start, edits[0].Text = blanksBefore(text, first), lines.Ending(text, first)+edits[0].Text
	}
	return edits, err
}

// term reads a fact again, for the places of its parts.
func (d *document) term(f fact) term {
	s := d.scannerAt(int(f.start), int(f.end))
	t, _ := f.form().match(&s)
	return t
}

// renumber changes the numbers of a fact, as far as it has them.
func (d *document) renumber(f fact, row, col int) (edits []maze.Edit) {
	t := d.term(f)
	if !t.row.Empty() && t.row.n != row {
		edits = append(edits, maze.Edit{Span: t.row.Span, Text: strconv.Itoa(row)})
	}
	if !t.col.Empty() && t.col.n != col {
		edits = append(edits, maze.Edit{Span: t.col.Span, Text: strconv.Itoa(col)})
	}
	return edits
}

// remove deletes facts, which are in the order of the text, and the lines that
// they leave empty. Comments beside them stay.
func (d *document) remove(facts []fact) (edits []maze.Edit) {
	text := d.text
	for len(facts) > 0 {
		span := facts[0].span()
		for facts = facts[1:]; len(facts) > 0 && adjoin(text, span.End, int(facts[0].start)); facts = facts[1:] {
			span.End = int(facts[0].end)
		}
		switch {
		case !endsLine(text, span.End):
			span.End = blanksAfter(text, span.End)
		case !startsLine(text, span.Start):
			span.Start = blanksBefore(text, span.Start)
		case blanksAfter(text, span.End) < len(text):
			span = maze.Span{Start: blanksBefore(text, span.Start), End: lines.Next(text, span.End)}
		default:
			span = maze.Span{Start: lines.EndBefore(text, blanksBefore(text, span.Start)), End: len(text)}
		}
		edits = append(edits, maze.Edit{Span: span})
	}
	return edits
}
