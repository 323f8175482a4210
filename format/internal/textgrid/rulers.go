package textgrid

import "mazels/format/internal/grid"

const (
	// Fewer numbers than this may count up by chance.
	leastLabels = 4
	labelEnds   = " \t,;:"
)

// withoutRulers leaves out the numbers of the columns above a grid and those
// of the rows before it, such as a data frame writes.
func withoutRulers(text []byte, rows []grid.Line) []grid.Line {
	if len(rows) > 1 && isRuler(rows[0].In(text)) {
		rows = rows[1:]
	}
	if areNumbered(text, rows) {
		cutLabels(text, rows)
	}
	return rows
}

// isRuler reports whether a line counts up from 0 or 1.
func isRuler(line []byte) bool {
	const lastDigit = 9 // above narrow cells, the numbers after it are cut short
	line = skipLabelEnds(grid.TrimRight(line))
	if len(line) < leastLabels || (line[0] != '0' && line[0] != '1') {
		return false
	}
	first, separated := int(line[0]-'0'), grid.Has(labelEnds, line[1])
	for n := first; n <= lastDigit; n++ {
		if len(line) == 0 || int(line[0]-'0') != n {
			return len(line) == 0 && n-first >= leastLabels
		}
		if len(line) > 1 && grid.Has(labelEnds, line[1]) != separated {
			return false
		}
		line = skipLabelEnds(line[1:])
	}
	return true
}

func skipLabelEnds(line []byte) []byte {
	for len(line) > 0 && grid.Has(labelEnds, line[0]) {
		line = line[1:]
	}
	return line
}

// label returns the number that begins a row, and the length of the text up
// to and with the separator after it. That is zero if there is no such number.
func label(row []byte) (number, length int) {
	const mostDigits = 7
	start := len(row) - len(grid.TrimLeft(row))
	end := start
	for ; end < len(row) && end-start < mostDigits && row[end] >= '0' && row[end] <= '9'; end++ {
		number = 10*number + int(row[end]-'0')
	}
	if end == start || end+1 >= len(row) || !grid.Has(labelEnds, row[end]) {
		return 0, 0
	}
	return number, end + 1
}

func areNumbered(text []byte, rows []grid.Line) bool {
	first, _ := label(rows[0].In(text))
	for i, row := range rows {
		if number, length := label(row.In(text)); length == 0 || number != first+i {
			return false
		}
	}
	return first <= 1 && len(rows) >= leastLabels
}

// cutLabels makes each row begin after its number, and after the blanks that
// pad a short number to the width of the last.
func cutLabels(text []byte, rows []grid.Line) {
	_, widest := label(rows[len(rows)-1].In(text))
	padded := true
	for _, row := range rows {
		line := row.In(text)
		_, length := label(line)
		padded = padded && length <= widest && widest < len(line) && len(grid.TrimLeft(line[length:widest])) == 0
	}
	for i, row := range rows {
		length := widest
		if !padded {
			_, length = label(row.In(text))
		}
		rows[i].Start += int32(length)
	}
}
