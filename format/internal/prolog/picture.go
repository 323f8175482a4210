package prolog

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/format/maze"
)

// A picture is a drawing of a maze in a comment.
type picture struct {
	maze.Span             // from its first line to its last, without leaders
	rows      []maze.Span // the text between the bars of each row
	source    *source
}

const (
	wallMarks = "xX#"
	openMarks = ".·*_oOsSeEgGfF"
)

// isRule reports whether a line is like "+-----+".
func isRule(line []byte) bool {
	return len(line) > 2 && line[0] == '+' && line[len(line)-1] == '+' && len(bytes.Trim(line, "+-")) == 0
}

// isHeader reports whether a line is like "1 2 3".
func isHeader(line []byte) bool {
	return bytes.HasPrefix(line, []byte("1")) && len(bytes.Trim(line, "0123456789 ")) == 0
}

// findPictures finds the drawings that have a rule above and below their rows.
func (d *document) findPictures() (found []*picture) {
	var open *picture
	var previous, previousBody maze.Span
	for line := range d.commentLines() {
		body := trimComment(d.text, line)
		if !adjoin(d.text, previous.End, line.Start) {
			open, previousBody = nil, maze.Span{}
		}
		row, cols := readRow(d.text, body)
		switch rule := isRule(d.text[body.Start:body.End]); {
		case rule && open != nil && len(open.rows) > 0:
			open.End = body.End
			found, open = append(found, open), nil
		case rule:
			open = &picture{Span: body}
			if isHeader(d.text[previousBody.Start:previousBody.End]) {
				open.Start = previousBody.Start
			}
		case open != nil && cols > 0:
			open.rows = append(open.rows, row)
		default:
			open = nil
		}
		previous, previousBody = line, body
	}
	return found
}

func trimComment(text []byte, line maze.Span) maze.Span {
	rest := bytes.TrimLeft(text[line.Start:line.End], "%/* \t")
	start := line.End - len(rest)
	return maze.Span{Start: start, End: start + len(bytes.TrimRight(rest, "%/* \t"))}
}

// readRow returns the cells of a line such as "2 |x . *|", and their number,
// which is zero for any other line.
func readRow(text []byte, body maze.Span) (row maze.Span, cols int) {
	inside, opens := bytes.CutPrefix(bytes.TrimLeft(text[body.Start:body.End], "0123456789 \t"), []byte("|"))
	inside, closes := bytes.CutSuffix(inside, []byte("|"))
	if !opens || !closes {
		return row, 0
	}
	row = maze.Span{Start: body.End - 1 - len(inside), End: body.End - 1}
	for mark := range marks(text, row) {
		if !bytes.ContainsAny(text[mark.Start:mark.End], wallMarks+openMarks) {
			return row, 0
		}
		cols++
	}
	// A drawing whose floor is blank can't be split into cells this way.
	if !bytes.ContainsAny(inside, openMarks) && bytes.Contains(inside, []byte("   ")) {
		return row, 0
	}
	return row, cols
}

// marks yields the characters of a row that are not blank.
func marks(text []byte, row maze.Span) iter.Seq[maze.Span] {
	return func(yield func(maze.Span) bool) {
		for at := blanksAfter(text, row.Start); at < row.End; {
			_, width := utf8.DecodeRune(text[at:row.End])
			if !yield(maze.Span{Start: at, End: at + width}) {
				return
			}
			at = blanksAfter(text, at+width)
		}
	}
}

func (p *picture) cells(text []byte) iter.Seq2[maze.Cell, maze.Span] {
	return func(yield func(maze.Cell, maze.Span) bool) {
		for row, span := range p.rows {
			col := 0
			for mark := range marks(text, span) {
				if !yield(maze.Cell{Row: row, Col: col}, mark) {
					return
				}
				col++
			}
		}
	}
}

func isWallMark(text []byte, mark maze.Span) bool {
	return strings.IndexByte(wallMarks, text[mark.Start]) >= 0
}

// A likeness compares a picture with a maze.
type likeness struct {
	sameSize    bool
	sharedWalls int
	differing   int // cells that both have
}

func (p *picture) compare(text []byte, m *maze.Maze) likeness {
	l, inside, all := likeness{}, 0, 0
	for c, mark := range p.cells(text) {
		if all++; !m.Contains(c) {
			continue
		}
		inside++
		if wall := isWallMark(text, mark); wall == m.Open.Has(c) {
			l.differing++
		} else if wall {
			l.sharedWalls++
		}
	}
	l.sameSize = inside == all && all == m.Rows*m.Cols
	return l
}

func (l likeness) exact() bool { return l.sameSize && l.differing == 0 }

// related reports whether the picture is of this maze, as it is or once was,
// and not an illustration of some other.
func (l likeness) related() bool {
	return l.sameSize || (l.sharedWalls > 1 && l.sharedWalls >= 2*l.differing)
}

// inDisabledCode reports whether the picture shares a block comment with a
// maze that is commented out.
func (d *document) inDisabledCode(p *picture, verdicts map[int]bool) bool {
	i := d.commentAt(p.Start)
	verdict, known := verdicts[i]
	if !known {
		comment := d.text[d.comments[i].Start:d.comments[i].End]
		verdict = slices.ContainsFunc(forms, func(f *form) bool {
			return f.role == sizeRole && f.weight != loose && bytes.Contains(comment, []byte(f.functor()+"("))
		})
		verdicts[i] = verdict
	}
	return verdict
}
