package ascii

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"mazels/format/internal/sheet"
)

const (
	separators  = ",;\t"
	sampledRows = 8
	maxPitch    = 4
)

var doubleWidth = sheet.Layout{Pitch: 2, Width: 2}

// split divides the block's lines into cells.
func (g *grid) split() {
	b := &g.Block
	layout := chooseLayout(b, g.settings.Wall+g.settings.Floor)
	if layout == sheet.Plain && isDoubleWidth(b) &&
		!g.Header.Gives(len(b.Lines), utf8.RuneCount(sheet.Trim(b.Lines[0].In(b.Text)))) {
		layout = doubleWidth
	}
	g.Canvas.Split(b, layout)
}

// chooseLayout looks for a separator in some of the rows. A tile that the
// settings name is none.
func chooseLayout(b *sheet.Block, tiles string) sheet.Layout {
	var store [sampledRows][]byte
	rows := store[:0]
	for i, step := 0, (len(b.Lines)+sampledRows-1)/sampledRows; i < len(b.Lines); i += step {
		if row := sheet.TrimRight(b.Lines[i].In(b.Text)); len(row) > 0 {
			rows = append(rows, row)
		}
		// Nearly every plain grid is settled here, by its top wall.
		if i == 0 && len(rows) > 0 && len(rows[0]) > 2 && rows[0][0] > ' ' && isUniform(rows[0]) {
			return sheet.Plain
		}
	}
	for _, separator := range []byte(separators) {
		if !sheet.Has(tiles, separator) && mostly(rows, func(row []byte) bool { return isSeparated(row, separator) }) {
			return sheet.Layout{Separator: separator, Terminated: isTerminated(b, separator)}
		}
	}
	if !mostly(rows, func(row []byte) bool { return isSeparated(row, ' ') }) {
		return sheet.Plain
	}
	if areWords(rows) {
		return sheet.Layout{Separator: ' '}
	}
	for pitch := maxPitch; pitch > 1; pitch-- {
		if isPitched(rows, pitch) {
			return sheet.Layout{Pitch: pitch, Width: 1}
		}
	}
	return sheet.Plain
}

// mostly reports whether the first row passes a test, and three in four of all.
func mostly(rows [][]byte, test func([]byte) bool) bool {
	if len(rows) == 0 || !test(rows[0]) {
		return false
	}
	failed := 0
	for _, row := range rows[1:] {
		if !test(row) {
			failed++
		}
	}
	return failed <= (len(rows)+1)/4
}

// isSeparated reports whether a row has about one character between separators.
func isSeparated(row []byte, separator byte) bool {
	const enough = 32
	fields, filled := 0, 0
	for field := range bytes.SplitSeq(sheet.TrimLeft(row), []byte{separator}) {
		if len(field) == 0 && separator == ' ' {
			continue
		}
		field = sheet.Whole(bytes.Trim(sample(field), sheet.Padding+`"'`+"\ufe0f"))
		if string(field) == "-1" {
			field = field[1:]
		}
		if fields, filled = fields+1, filled+utf8.RuneCount(field); fields == enough {
			break
		}
	}
	return (fields >= 2 || separator == ' ') && 2*filled <= 3*fields
}

func isTerminated(b *sheet.Block, separator byte) bool {
	// The last row of a pasted list has no comma after it.
	return !slices.ContainsFunc(b.Lines[:max(len(b.Lines)-1, 1)], func(line sheet.Line) bool {
		row := bytes.TrimRight(line.In(b.Text), " ")
		return len(row) > 0 && row[len(row)-1] != separator
	})
}

// areWords reports whether blanks only separate the cells: the rows have as
// many cells each, and a floor that can be seen.
func areWords(rows [][]byte) bool {
	count := func(row []byte) int { return len(bytes.Fields(bytes.Trim(row, sheet.Padding))) }
	want := count(rows[0])
	if !mostly(rows, func(row []byte) bool { return count(row) == want }) {
		// Rows of several lengths may still be one blank apart throughout.
		return !slices.ContainsFunc(rows, func(row []byte) bool { return bytes.Contains(sheet.TrimLeft(row), []byte("  ")) }) &&
			hasVisibleFloor(rows)
	}
	return want > 2 && hasVisibleFloor(rows)
}

func hasVisibleFloor(rows [][]byte) bool {
	var counts [256]int
	total := 0
	for _, row := range rows {
		for word := range bytes.FieldsSeq(row[:min(len(row), 8*sampleLength)]) {
			word = sheet.Whole(word)
			counts[word[len(word)-1]]++
			total++
		}
	}
	slices.Sort(counts[:])
	return counts[254] >= 2 && 8*counts[254] >= total
}

// isPitched reports whether there is a cell every few characters, with blanks
// for floor. Only a top or bottom wall shows that the blanks are no cells.
func isPitched(rows [][]byte, pitch int) bool {
	indent := len(rows[0])
	for _, row := range rows {
		indent = min(indent, len(row)-len(sheet.TrimLeft(row)))
	}
	isWall := func(row []byte) bool {
		slots := utf8.RuneCount(row[indent:])/pitch + 1
		return slots >= 3 && 3*len(bytes.Fields(row)) >= 2*slots
	}
	if len(rows) < 3 || (!isWall(rows[0]) && !isWall(rows[len(rows)-1])) {
		return false
	}
	misfits := 0
	for _, row := range rows {
		col := 0
		for _, r := range string(row[indent:]) {
			if col%pitch != 0 && r != ' ' {
				misfits++
				break
			}
			col++
		}
	}
	return misfits <= len(rows)/4
}

// isDoubleWidth reports whether the walls come in aligned pairs, often enough
// for that to be no accident.
func isDoubleWidth(b *sheet.Block) bool {
	top := sheet.Trim(b.Lines[0].In(b.Text))
	_, size := utf8.DecodeRune(top)
	if len(b.Lines) < 3 || len(top) < 4*size || len(top) == 0 {
		return false
	}
	wall, pair := top[:size], top[:2*size]
	if (!bytes.Equal(wall, pair[size:]) && string(pair) != "[]") || sheet.Has(usualFloors, wall[0]) {
		return false
	}
	edges, indent := 0, sheet.Indent(b)%2
	for _, line := range b.Lines {
		row := line.In(b.Text)
		n, ok := countPairs(row[min(indent, len(row)):], wall, pair)
		if edges += n; !ok {
			return false
		}
	}
	return edges >= 6 || (edges >= 2 && (size > 1 || wall[0] == '['))
}

// countPairs returns how often a row changes between wall and floor, or false
// if a wall is not an aligned pair.
func countPairs(row, wall, pair []byte) (edges int, ok bool) {
	for wasWall := true; len(row) > 0; {
		isWall := bytes.HasPrefix(row, pair)
		_, first := utf8.DecodeRune(row)
		_, second := utf8.DecodeRune(row[first:])
		if !isWall && bytes.Contains(row[:first+second], wall) {
			return 0, false
		}
		if isWall != wasWall {
			edges++
		}
		row, wasWall = row[first+second:], isWall
	}
	return edges, true
}

func describeLayout(layout sheet.Layout) string {
	switch {
	case layout == sheet.Plain:
		return ""
	case layout == doubleWidth:
		return "cells are two characters wide"
	case layout.Separator == '\t':
		return "cells are separated by tabs"
	case layout.Separator > ' ':
		return "cells are separated by '" + string(layout.Separator) + "'"
	}
	return "cells are separated by spaces"
}
