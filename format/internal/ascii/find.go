package ascii

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"mazels/format/internal/sheet"
)

const (
	// Past this many rows the grid is too large anyway, so they need no memory.
	maxStoredRows = 1 << 23
	// More blank lines than this always part two grids.
	maxBlankRows = 2
)

// find returns the lines of the grid that may begin at the next line. It knows
// no legend: rows belong together because they look alike.
func find(s *sheet.Scanner) []sheet.Line {
	upper := piece{lines: findRun(s)}
	if upper.lines == nil || skipWallMatrices(s, upper.lines) {
		return nil
	}
	for joined := true; joined; {
		joined = upper.joinNext(s)
	}
	// Numbers and underlines on their own belong to the grid that follows.
	if only := upper.lines[0]; len(upper.lines) == 1 && (sheet.Numbers(s.Text, only) != nil || isUnderline(upper.row(s.Text, 0))) {
		return nil
	}
	return sheet.WithoutRulers(s.Text, addBlankRows(s, upper.lines))
}

// findRun takes the rows that follow each other without a blank line.
func findRun(s *sheet.Scanner) []sheet.Line {
	first := s.Next()
	last := first.In(s.Text)
	if len(sheet.Trim(last)) == 0 || isProse(last, s.Tiles) {
		return nil
	}
	// Most grids are about square, or else fill the file.
	rows := append(make([]sheet.Line, 0, min(s.Left()/(len(last)+1), len(last), 1<<12)+1), first)
	for s.More() {
		line := s.Peek()
		next := line.In(s.Text)
		// Most rows are settled by their length and their ends, without being read.
		plain := len(next) == len(last) && next[0] == last[0] && next[len(next)-1] == last[len(last)-1] &&
			len(next) > 8 && (next[0] > ' ' || next[len(next)-1] > ' ') && (len(rows) > 1 || next[0] > '9' || next[0] < '0')
		if !plain && !continues(*s, rows, line) {
			break
		}
		s.Skip(line)
		rows, last = append(rows[:min(len(rows), maxStoredRows)], line), next
	}
	return rows
}

// continues reports whether a line is the next of the rows.
func continues(s sheet.Scanner, rows []sheet.Line, line sheet.Line) bool {
	above, second := rows[len(rows)-1], len(rows) == 1
	a, b := sheet.Trim(above.In(s.Text)), sheet.Trim(line.In(s.Text))
	if len(b) == 0 || sheet.IsComment(b) {
		return false
	}
	sameWidth := func() bool {
		return above.End-above.Start == line.End-line.Start || width(s.Text, above) == width(s.Text, line)
	}
	// No header comes between the top of a border and its bottom.
	numeric := isHeader(s.Text, line, a) &&
		(second || isLid(a) || bytes.ContainsAny(b, "23456789") || !isLid(sheet.Trim(rows[0].In(s.Text))))
	if second && (isHeader(s.Text, above, b) || isLabel(a, b, sameWidth)) {
		return false
	}
	if !numeric && !isLabel(b, a, sameWidth) &&
		(areAlike(a, b, s.Tiles) || (!second && !isLid(a) && areAlike(sheet.Trim(rows[len(rows)-2].In(s.Text)), b, s.Tiles))) {
		return true
	}
	// A row that is half typed, or has a word in it, still lies between two that match.
	s.Skip(line)
	below := s.Peek()
	c := sheet.Trim(below.In(s.Text))
	if len(c) == 0 || width(s.Text, below) != width(s.Text, above) || (numeric && hasFigures(b)) || !areAlike(a, c, s.Tiles) {
		return false
	}
	if isLid(a) && isLid(c) {
		return b[0] == a[0] && !isProse(b, s.Tiles) && !bytes.ContainsAny(b, "23456789") && countKinds(b) <= 6
	}
	return bytes.IndexByte(a, b[0]) >= 0 || bytes.IndexByte(c, b[0]) >= 0 || (!numeric && areAlike(a, b, s.Tiles))
}

// width returns the number of characters in a line, without trailing blanks.
func width(text []byte, line sheet.Line) int { return utf8.RuneCount(sheet.TrimRight(line.In(text))) }

// A piece is one run of rows, or several with blank lines between them.
type piece struct {
	lines       []sheet.Line
	searched    int // how many of the lines were searched for markers
	start, exit bool
	solidRows   int // how many lines after the first are known to be all wall
}

// joinNext takes the run after some blank lines or comments, if it is the rest
// of the same grid: editors trim a corridor to an empty line.
func (p *piece) joinNext(s *sheet.Scanner) bool {
	ahead := *s
	var blanks []sheet.Line
	skipped := 0
	for ; ahead.More(); skipped++ {
		line := ahead.Peek()
		text := sheet.Trim(line.In(s.Text))
		if len(text) > 0 && !sheet.IsComment(text) {
			break
		}
		if skipped == maxBlankRows {
			return false
		}
		if ahead.Skip(line); len(text) == 0 {
			blanks = append(blanks, line)
		}
	}
	// A comment with a blank line is the title of the next level.
	if !ahead.More() || skipped == 0 || (len(blanks) > 0 && len(blanks) < skipped) || p.isClosed(s.Text) {
		return false
	}
	lower := piece{lines: findRun(&ahead)}
	if lower.lines == nil || lower.isClosed(s.Text) || !p.matches(s.Text, &lower, blanks) {
		return false
	}
	p.lines, *s = append(append(p.lines[:min(len(p.lines), maxStoredRows)], blanks...), lower.lines...), ahead
	return true
}

func (p *piece) row(text []byte, i int) []byte {
	return sheet.Trim(p.lines[(i+len(p.lines))%len(p.lines)].In(text))
}

// isClosed reports whether the piece has a top, a bottom and something between.
func (p *piece) isClosed(text []byte) bool {
	if len(p.lines) < 3 || !isLid(p.row(text, 0)) || !isLid(p.row(text, -1)) {
		return false
	}
	for ; p.solidRows < len(p.lines)-2; p.solidRows++ {
		if row := p.row(text, p.solidRows+1); len(row) == 0 || !isUniform(row) {
			return true
		}
	}
	return false
}

// matches reports whether two pieces are the halves of one grid.
func (p *piece) matches(text []byte, lower *piece, blanks []sheet.Line) bool {
	last, first := p.lines[len(p.lines)-1].In(text), lower.lines[0].In(text)
	top, bottom := p.row(text, 0), lower.row(text, -1)
	p.findMarkers(text)
	lower.findMarkers(text)
	if p.start && lower.start {
		return false
	}
	sameWidth := utf8.RuneCount(last) == utf8.RuneCount(first)
	if sameWidth && len(blanks) > 0 && int(blanks[0].End-blanks[0].Start) == utf8.RuneCount(last) &&
		!bytes.ContainsAny(last, ".0,") {
		return true
	}
	if isLid(top) && isLid(bottom) {
		return sameWidth && bytes.IndexByte(bottom, top[len(top)/2]) >= 0
	}
	if isLid(top) && len(p.lines) > 1 && !isLid(p.row(text, -1)) && !isLid(lower.row(text, 0)) {
		return sameWidth && first[0] == last[0] && p.row(text, -1)[0] == top[0]
	}
	// Without a border, only a floor of spaces can leave a blank row.
	if len(blanks) == 0 || bytes.ContainsAny(last, ".0,") || bytes.ContainsAny(first, ".0,") {
		return false
	}
	return p.start != p.exit && (!p.exit || !lower.exit)
}

func (p *piece) findMarkers(text []byte) {
	rows := text[p.lines[min(p.searched, len(p.lines)-1)].Start:p.lines[len(p.lines)-1].End]
	p.searched = len(p.lines)
	p.start = p.start || bytes.ContainsAny(rows, "S@P+")
	p.exit = p.exit || bytes.ContainsAny(rows, "EGF")
}

// addBlankRows adds the adjacent lines of spaces that are as wide as the grid.
func addBlankRows(s *sheet.Scanner, rows []sheet.Line) []sheet.Line {
	widest, widestTrimmed := 0, 0
	isRow := func(line sheet.Line) bool {
		text := line.In(s.Text)
		if len(text) == 0 || len(sheet.TrimRight(text)) > 0 || bytes.IndexByte(text, '\t') >= 0 {
			return false
		}
		if widest == 0 {
			for _, row := range rows {
				widest = max(widest, utf8.RuneCount(row.In(s.Text)))
				widestTrimmed = max(widestTrimmed, width(s.Text, row))
			}
			if !sameLength(s.Text, rows) {
				widest = widestTrimmed
			}
		}
		return utf8.RuneCount(text) == widest || utf8.RuneCount(text) == widestTrimmed
	}
	var before []sheet.Line
	for line, ok := rows[0].Above(s.Text, s.Floor); ok && isRow(line); line, ok = line.Above(s.Text, s.Floor) {
		before = append(before, line)
	}
	slices.Reverse(before)
	rows = slices.Insert(rows, 0, before...)
	for s.More() && isRow(s.Peek()) {
		rows = append(rows, s.Next())
	}
	return rows
}

func sameLength(text []byte, rows []sheet.Line) bool {
	for _, row := range rows {
		if utf8.RuneCount(row.In(text)) != utf8.RuneCount(rows[0].In(text)) {
			return false
		}
	}
	return true
}
