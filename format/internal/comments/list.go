package comments

import (
	"bytes"
	"strconv"
	"strings"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// listWords returns the cells as a list in the file's language, split where a
// line may break.
func listWords(coords maze.Coords, path []maze.Cell) []string {
	words := make([]string, len(path))
	for i, c := range path {
		words[i] = pairText(coords, c) + ","
	}
	words[0] = "[" + words[0]
	words[len(words)-1] = strings.TrimSuffix(words[len(words)-1], ",") + "]"
	return words
}

func pairText(coords maze.Coords, c maze.Cell) string {
	if coords.Brackets {
		return "[" + reader.CellValue(coords, c) + "]"
	}
	return coords.Label(c)
}

func wrap(words []string, width int) []string {
	out := []string{words[0]}
	for _, word := range words[1:] {
		if last := &out[len(out)-1]; len(*last)+1+len(word) <= width {
			*last += " " + word
		} else {
			out = append(out, " "+word)
		}
	}
	return out
}

// appendListed appends the cells on one line of a wrapped list. It returns
// false if the line holds anything else.
func appendListed(cells []maze.Cell, coords maze.Coords, line []byte) ([]maze.Cell, bool) {
	line, isGoal := bytes.CutPrefix(line, []byte("solve("))
	if len(line) == 0 || (line[0] != '[' && line[0] != '(') {
		return nil, false
	}
	var pair [2]int
	count := 0
	if isGoal {
		count = -4 // the two endpoints come before the list
	}
	for field := range bytes.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("[](), .", r) }) {
		number, err := strconv.ParseInt(string(field), 10, 32)
		if err != nil {
			return nil, false
		}
		pair[count&1] = int(number)
		if count++; count > 0 && count&1 == 0 {
			cells = append(cells, coords.Cell(pair))
		}
	}
	return cells, true
}
