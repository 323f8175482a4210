package codegrid

import (
	"bytes"
	"strings"

	"mazels/format/internal/reader"
)

// This file tells which of a cell's two numbers is the row. People write (x, y)
// and (row, column), and they use x for the row too.

// A labelling is how a program calls the two numbers of a cell.
type labelling uint8

const (
	byPlace  labelling = iota // (1, 2), or p[0] and p[1]
	byXY                      // x is the first
	byRowCol                  // the row is the first
)

// An axis is what one of the two numbers is called.
type axis struct {
	labelling
	place int
}

var axes = map[string]axis{
	"0": {byPlace, 0}, "1": {byPlace, 1}, "x": {byXY, 0}, "y": {byXY, 1},
	"row": {byRowCol, 0}, "r": {byRowCol, 0}, "i": {byRowCol, 0}, "fila": {byRowCol, 0}, "f": {byRowCol, 0}, "linha": {byRowCol, 0}, "zeile": {byRowCol, 0}, "l": {byRowCol, 0},
	"col": {byRowCol, 1}, "c": {byRowCol, 1}, "j": {byRowCol, 1}, "column": {byRowCol, 1}, "columna": {byRowCol, 1}, "coluna": {byRowCol, 1}, "spalte": {byRowCol, 1},
}

// axisOfFirst returns the axis of a, if the letters in which two expressions first
// differ show that they are the numbers of one cell.
//
//	ny + 1 and nx        p.row and p.col        pos[1] and pos[0]
func axisOfFirst(a, b []byte) (axis, bool) {
	a, b = bytes.TrimSpace(a), bytes.TrimSpace(b)
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			continue
		}
		first, isAxis := axes[strings.ToLower(string(a[i]))]
		second, isOtherAxis := axes[strings.ToLower(string(b[i]))]
		isPair := isAxis && isOtherAxis && first.labelling == second.labelling && first.place != second.place
		return first, isPair && (first.labelling != byPlace || (i > 0 && a[i-1] == '['))
	}
	return axis{}, false
}

const index = `((?:[^\[\],\n]|\[\d\]){1,40})`

var (
	twoIndexes = reader.Lazy(`\w\[` + index + `(?:\]\[|,)` + index + `\]`)
	twoNames   = reader.Lazy(`(\w+), ?(?:\w+ )?(\w+)`)
	// It matches the text before the first index.
	opensIndexes = reader.Lazy(`\w\[$`)
)

// habits count, for each labelling, how often a program has either number first.
type habits struct {
	indexes [3][2]int // maze[y][x]
	lists   [3][2]int // x, y = start
}

// readHabits lets the indexes of the grid outvote those of any copy, which may be turned:
//
//	map[x, y] = labyrinth[y][x]
func readHabits(text []byte, grid string) (h habits) {
	const gridVotes = 100
	text = text[:min(len(text), Telling)]
	// The groups of a match are two expressions.
	vote := func(counts *[3][2]int, at []int) {
		a, b, votes := text[at[2]:at[3]], text[at[4]:at[5]], 1
		if grid != "" && bytes.HasSuffix(text[:at[2]], []byte(grid+"[")) {
			votes = gridVotes
		}
		// Loops run over i and j, whatever they stand for.
		if first, ok := axisOfFirst(a, b); ok && !bytes.ContainsAny(a[:1], "ij") {
			counts[first.labelling][first.place] += votes
		}
	}
	for _, at := range twoIndexes().FindAllSubmatchIndex(text, -1) {
		vote(&h.indexes, at)
	}
	for _, at := range twoNames().FindAllSubmatchIndex(text, -1) {
		if !follows(text, at[2], opensIndexes) { // maze[y, x] is no list
			vote(&h.lists, at)
		}
	}
	return h
}

// columnFirst reports whether the first number of a point is likelier its column, and whether the program shows that.
func (h *habits) columnFirst(l labelling) (likelier, isShown bool) {
	xIsRow, yIsRow := h.indexes[byXY][0], h.indexes[byXY][1]
	switch l {
	case byRowCol:
		return false, true
	case byXY:
		return yIsRow >= xIsRow, yIsRow != xIsRow
	}
	if places := h.indexes[byPlace]; places[0] != places[1] {
		return places[1] > places[0], true
	}
	rowFirst, columnFirst := xIsRow, yIsRow
	if listsYFirst := h.lists[byXY][1] > h.lists[byXY][0]; listsYFirst {
		rowFirst, columnFirst = yIsRow, xIsRow
	}
	rowFirst += h.indexes[byRowCol][0]
	return columnFirst > rowFirst, columnFirst != rowFirst
}
