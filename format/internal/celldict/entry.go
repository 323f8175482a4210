package celldict

import (
	"math"
	"slices"

	"mazels/format/maze"
)

// maxNumber is the value of any number in a key that is too large to hold.
const maxNumber = math.MaxInt32

// An Entry is one cell as the text has it.
type Entry struct {
	Span, Key maze.Span
	Numbers   [2]maze.Span
	Pair      [2]int
	Values    [4]maze.Span
	True      uint8        // bit i is the value at Values[i]
	Labels    [4]maze.Side // the side that each value names; zero if only their order tells
	// Throws says that the program fails here if the key has come before.
	Throws bool
}

// Labelled reports whether the entry names its sides, as those of pyamaze do.
func (e *Entry) Labelled() bool { return e.Labels[0] != maze.Whole }

// Compass returns the side that one of pyamaze's labels stands for, or
// [maze.Whole] for any other character.
func Compass(label byte) maze.Side {
	switch label {
	case 'W':
		return maze.Left
	case 'E':
		return maze.Right
	case 'N':
		return maze.Up
	case 'S':
		return maze.Down
	}
	return maze.Whole
}

// ReadNumber reads the i-th number of the key at offset. It returns the end of
// that number, or offset if there is none.
func (e *Entry) ReadNumber(text []byte, offset, i int) int {
	sign, first := 1, offset
	if offset < len(text) && text[offset] == '-' {
		sign, first = -1, offset+1
	}
	end, value := first, int64(0)
	for ; end < len(text) && text[end]-'0' <= 9; end++ {
		value = min(10*value+int64(text[end]-'0'), maxNumber)
	}
	if end == first {
		return offset
	}
	e.Numbers[i], e.Pair[i] = maze.Span{Start: offset, End: end}, sign*int(value)
	return end
}

// SetValue records the i-th value, which is 0 or 1.
func (e *Entry) SetValue(i int, span maze.Span, value uint8) {
	e.Values[i], e.True = span, e.True&^(1<<i)|value<<i
}

var spellings = [...][2]string{{"0", "1"}, {"False", "True"}, {"false", "true"}}

// spelling returns which of the spellings has a word that begins with first.
func spelling(first byte) int {
	return slices.IndexFunc(spellings[:], func(words [2]string) bool { return words[0][0] == first || words[1][0] == first })
}

// spell writes a boolean in the manner of one that begins with the given character.
func spell(value bool, like byte) string {
	words := spellings[spelling(like)]
	if value {
		return words[1]
	}
	return words[0]
}

// holdsComment also holds for a line continuation, which is no part of a spelling either.
func holdsComment(text []byte, e *Entry) bool {
	return slices.ContainsFunc(text[e.Span.Start:e.Span.End], func(b byte) bool { return b == '#' || b == '/' || b == '\\' })
}
