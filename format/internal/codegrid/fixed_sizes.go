package codegrid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// This file finds the sizes that could not follow a new row or column.

// checkPlainSizes fails if the declaration has a size that is no number and no constant of this file.
// A product of two such may be that of a flat list, and COLS + 1 that of a string.
//
//	int maze[N + 2][N + 2]        int maze[kRows][kCols]
func (g *Grid) checkPlainSizes() error {
	for _, size := range g.writtenSizes() {
		term, addsOne := strings.CutSuffix(size, "+1")
		value, isKnown := g.file.wholeNumber(term)
		addsNUL := g.Rows[0].Text && value == g.Cols
		isCounted := size == "..." // by Go's compiler
		if isPlain := isKnown && (!addsOne || addsNUL); !isPlain && !isCounted {
			return fmt.Errorf("its size %s is worked out, or given elsewhere", size)
		}
	}
	return nil
}

// checkNoOtherSize fails if the code has an old size anywhere that is not known to be a
// size, a tile or an endpoint. Whether such a number must follow can't be told.
//
//	void show(int m[7][9])        maze[y * 9 + x]        for (i = 0; i < 7; i++)
func (f *File) checkNoOtherSize(isStale func(int) bool, sizes []size) error {
	known := map[maze.Span]bool{}
	for _, g := range f.Grids {
		sizes = append(sizes, g.declared()...)
		for _, point := range slices.Concat(g.Starts, g.Ends) {
			known[point.numbers[0]], known[point.numbers[1]] = true, true
		}
	}
	for _, s := range sizes {
		known[s.Span] = true
	}
	for _, word := range f.wordsBesideGrids() {
		if n, err := strconv.Atoi(string(f.text[word.Start:word.End])); err == nil && isStale(n) && !known[word] {
			return fmt.Errorf("the %d on line %d may be its size too", n, len(lines.NewIndex(f.text[:word.Start])))
		}
	}
	return nil
}

// wordsBesideGrids returns the names and numbers of the code, and the values of its #define lines.
func (f *File) wordsBesideGrids() (words []maze.Span) {
	grids := f.Grids
	for p := f.parserAt(maze.Span{End: len(f.text)}); p.token.Kind != lex.End; p.advance() {
		for len(grids) > 0 && grids[0].Rows[len(grids[0].Rows)-1].Span.End <= p.token.Start {
			grids = grids[1:]
		}
		if isInGrid := len(grids) > 0 && p.token.Start >= grids[0].Rows[0].Span.Start; p.token.Kind == lex.Word && !isInGrid {
			words = append(words, p.token.Span)
		}
	}
	for _, b := range f.defines() {
		words = append(words, f.parserAt(maze.Span{Start: b.value, End: lines.End(f.text, b.value)}).token.Span)
	}
	return words
}
