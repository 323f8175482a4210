package prolog

import "slices"

// appendAlike appends the facts that follow the last of facts, whose term is t,
// as long as they differ from it only in their two numbers:
//
//	barrier(1, 8).
//	barrier(2, 10).
//
// Large mazes are written that way by programs, and comparing the text around
// the numbers is many times faster than reading tokens. The parser would read
// the same facts without it.
func appendAlike(facts []fact, text []byte, t term) []fact {
	last := facts[len(facts)-1]
	before, between, after := text[t.Start:t.row.Start], text[t.row.End:t.col.Start], text[t.col.End:last.end]
	for {
		start := int(last.end)
		for start < len(text) && text[start] <= ' ' {
			start++
		}
		row, at := numberAfter(text, start, before)
		col, at := numberAfter(text, at, between)
		end := at + len(after)
		if end >= len(text) || string(text[at:end]) != string(after) || text[end] > ' ' {
			return facts
		}
		// Growing step by step would take several times the memory. Named mazes share their file.
		if len(facts) == cap(facts) && t.name.Empty() {
			facts = slices.Grow(facts, (len(text)-start)/(end-start))
		}
		last = fact{t.form, int32(start), int32(end), row, col}
		facts = append(facts, last)
	}
}

// numberAfter reads the prefix and then a number at an offset. If they are not
// there, end is the end of the text.
func numberAfter(text []byte, at int, prefix []byte) (n int32, end int) {
	const mostDigits = 9 // which can't overflow
	first := at + len(prefix)
	if first >= len(text) || string(text[at:first]) != string(prefix) {
		return 0, len(text)
	}
	for end = first; end < len(text) && isDigit(text[end]); end++ {
		n = 10*n + int32(text[end]-'0')
	}
	if end == first || end > first+mostDigits {
		return 0, len(text)
	}
	return n, end
}
