package prolog

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/format/internal/drawing"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/spell"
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

// isFrameLine reports whether a line is like "+-----+".
func isFrameLine(line []byte) bool {
	return len(line) > 2 && line[0] == '+' && line[len(line)-1] == '+' && len(bytes.Trim(line, "+-")) == 0
}

// isHeader reports whether a line is like "1 2 3" or "0 1 2".
func isHeader(line []byte) bool {
	return len(line) > 0 && (line[0] == '0' || line[0] == '1') && len(bytes.Trim(line, "0123456789 ")) == 0
}

// findPictures finds the drawings that have a frame line above and below their rows.
func (d *document) findPictures() (found []*picture) {
	var open *picture
	var previous, previousBody maze.Span
	for line := range d.commentLines() {
		body := trimComment(d.text, line)
		if !adjoin(d.text, previous.End, line.Start) {
			open, previousBody = nil, maze.Span{}
		}
		row, cols := readRow(d.text, body)
		switch isFrame := isFrameLine(d.text[body.Start:body.End]); {
		case isFrame && open != nil && len(open.rows) > 0:
			open.End = body.End
			found, open = append(found, open), nil
		case isFrame:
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
	wallsMostlyMatch := l.sharedWalls > 1 && l.sharedWalls >= 2*l.differing
	return l.sameSize || wallsMostlyMatch
}

// inDisabledCode reports whether the picture shares a block comment with a
// maze that is commented out.
func (d *document) inDisabledCode(p *picture, verdicts map[int]bool) bool {
	i := d.commentAt(p.Start)
	verdict, known := verdicts[i]
	if !known {
		comment := d.text[d.comments[i].Start:d.comments[i].End]
		verdict = slices.ContainsFunc(p.source.vocabulary.forms, func(f *form) bool {
			return f.role == sizeRole && f.weight != generic && bytes.Contains(comment, []byte(f.functor()+"("))
		})
		verdicts[i] = verdict
	}
	return verdict
}

// checkPictures finds the maze that each drawing shows, and reports those that
// disagree with it.
func (d *document) checkPictures() {
	disabled := map[int]bool{}
	var byWalls map[string]*source
	for _, p := range d.findPictures() {
		before, after := d.neighbours(p.Start)
		if before.block.Span.Touches(p.Span) {
			p.source, d.pictures = before, append(d.pictures, p)
			continue
		}
		var l likeness
		p.source, l = d.closer(p, before, after)
		if !l.exact() && len(d.sources) > 1 {
			if byWalls == nil {
				byWalls = d.indexByWalls()
			}
			if other := byWalls[p.walls(d.text)]; other != nil {
				p.source, l = other, likeness{sameSize: true}
			}
		}
		if !l.exact() && (!l.related() || d.inDisabledCode(p, disabled)) {
			continue
		}
		d.pictures = append(d.pictures, p)
		if m := p.source.maze; !l.exact() && m.Complete() {
			m.Problems.Add(maze.StaleDrawing, func() maze.Problem { return p.describeStale(d.text, l) })
		}
	}
}

// closer returns the one of two mazes that the picture is more like.
func (d *document) closer(p *picture, a, b *source) (*source, likeness) {
	likeA, likeB := p.compare(d.text, a.maze), p.compare(d.text, b.maze)
	fitsAsWell := likeB.exact() || (!likeA.exact() && likeB.differing <= likeA.differing)
	if likeB.related() && (!likeA.related() || fitsAsWell) {
		return b, likeB
	}
	return a, likeA
}

// indexByWalls finds mazes by [picture.walls], for drawings that stand far from their facts.
func (d *document) indexByWalls() map[string]*source {
	index, budget := map[string]*source{}, 4*len(d.text)
	for _, s := range d.sources {
		m := s.maze
		if m.Rows*m.Cols > budget {
			continue
		}
		budget -= m.Rows * m.Cols
		var key []byte
		for i := range m.Rows * m.Cols {
			c := maze.Cell{Row: i / m.Cols, Col: i % m.Cols}
			key = appendKey(key, c, !m.Open.Has(c))
		}
		index[string(key)] = s
	}
	return index
}

func (p *picture) walls(text []byte) string {
	var key []byte
	for c, mark := range p.cells(text) {
		key = appendKey(key, c, isWallMark(text, mark))
	}
	return string(key)
}

func appendKey(key []byte, c maze.Cell, wall bool) []byte {
	if c.Col == 0 {
		key = append(key, '\n')
	}
	return append(key, markFor(wall)...)
}

func markFor(wall bool) string {
	if wall {
		return "x"
	}
	return "."
}

func (p *picture) describeStale(text []byte, l likeness) maze.Problem {
	m := p.source.maze
	fix := maze.Fix{Title: "Redraw the drawing"}
	if !l.sameSize {
		problem := maze.Problem{
			Span:    maze.Span{Start: p.Start, End: lines.End(text, p.Start)},
			Message: "this drawing is not the size of the maze, which has " + p.source.dimensions(),
			Related: []maze.Related{{Span: m.Head, Message: "the size"}},
		}
		// A sketch of one corner is not to be replaced with pages of drawing.
		const mostCellsPerByte = 16
		if m.Rows*m.Cols <= mostCellsPerByte*(p.End-p.Start) {
			fix.Edits = []maze.Edit{p.redraw(text, m)}
			problem.Fixes = []maze.Fix{fix}
		}
		return problem
	}
	var problem maze.Problem
	for c, mark := range p.cells(text) {
		wall := isWallMark(text, mark)
		if wall != m.Open.Has(c) {
			continue
		}
		if fix.Edits = append(fix.Edits, maze.Edit{Span: mark, Text: markFor(!wall)}); len(fix.Edits) > 1 {
			continue
		}
		problem.Span = mark
		problem.Message = fmt.Sprintf("the drawing has a barrier at %s, but the facts have none", m.Coords.Label(c))
		if fact, ok := p.source.Span(maze.Place{Cell: c}); ok && !wall {
			problem.Message = fmt.Sprintf("the drawing lacks the barrier at %s", m.Coords.Label(c))
			problem.Related = []maze.Related{{Span: fact, Message: "the barrier"}}
		}
	}
	if l.differing > 1 {
		problem.Message += "; it differs in " + spell.Count(l.differing, "cell")
	}
	problem.Fixes = []maze.Fix{fix}
	return problem
}

// redraw replaces the whole drawing, with the leader that its first row has.
func (p *picture) redraw(text []byte, m *maze.Maze) maze.Edit {
	first := lines.Start(text, p.rows[0].Start)
	leader := string(text[first:trimComment(text, maze.Span{Start: first, End: p.rows[0].End}).Start])
	ending := lines.Ending(text, p.Start)
	edit := maze.Edit{Span: p.Span, Text: leader + strings.Join(drawing.Lines(m, nil), ending+leader)}
	start := lines.Start(text, p.Start)
	if strings.Trim(string(text[start:p.Start]), "%* \t") == "" {
		edit.Start = start
	} else { // the line also opens the comment
		edit.Start, edit.Text = blanksBefore(text, p.Start), ending+edit.Text
	}
	return edit
}

// redrawCells keeps the user's drawings of the maze in step with changed facts.
// That of an inserted path is refreshed with its path.
func (s *source) redrawCells(cells maze.Bits, wall bool) (edits []maze.Edit) {
	text := s.doc.text
	for _, p := range s.doc.pictures {
		if p.source != s || s.block.Span.Touches(p.Span) || !p.compare(text, s.maze).sameSize {
			continue
		}
		for c, mark := range p.cells(text) {
			if cells.Has(c) && isWallMark(text, mark) != wall {
				edits = append(edits, maze.Edit{Span: mark, Text: markFor(wall)})
			}
		}
	}
	return edits
}
