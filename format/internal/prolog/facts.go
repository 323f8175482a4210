package prolog

import (
	"iter"
	"math"
	"sync"

	"mazels/format/maze"
)

// A fact is a whole clause that fits a form. It is small, since a file may hold millions.
type fact struct {
	start, end int32
	row, col   int32 // as written
	formID     uint8
	role       role
}

// newFact returns the fact of a term, whose text ends at end.
func newFact(f *form, t term, end int) fact {
	return fact{int32(t.Start), int32(end), int32(t.row.n), int32(t.col.n), f.id, f.role}
}

func (f fact) isCell() bool    { return f.role.isCell() }
func (f fact) span() maze.Span { return maze.Span{Start: int(f.start), End: int(f.end)} }
func (f fact) pair() [2]int    { return [2]int{int(f.row), int(f.col)} }

// A factList holds facts in the order of the text.
//
// Large mazes are written by programs, so one fact nearly always differs from
// the next only in its numbers. Of such facts the list keeps just those, which
// is all that a sound maze needs, and reads them again when asked for more. The
// parser would find the same facts without [factList.addAlike].
type factList struct {
	text    []byte
	span    maze.Span // from the first to the last
	whole   []fact
	series  []series
	numbers [][2]uint16 // of all series

	expand   sync.Once
	expanded []fact
}

// A series is the facts that follow a whole one and are like it.
type series struct {
	form  *form
	index int // of the whole one
	count int
}

func (l *factList) add(f fact) {
	if len(l.whole) == 0 {
		l.span.Start = int(f.start)
	}
	l.whole, l.span.End = append(l.whole, f), int(f.end)
}

// addAlike adds the facts that follow the last one, whose term is t, as long as
// they are like it. It returns their end.
func (l *factList) addAlike(text []byte, t term) int {
	l.text = text
	// Growing step by step would take several times the memory. Named mazes share their file.
	if l.numbers == nil && t.name.Empty() {
		l.numbers = make([][2]uint16, 0, (len(text)-t.Start)/(l.span.End-t.Start))
	}
	known := len(l.numbers)
	if l.numbers, l.span.End = readAlike(l.numbers, text, t, l.span.End, l.span.End, len(text)); len(l.numbers) > known {
		l.series = append(l.series, series{t.form, len(l.whole) - 1, len(l.numbers) - known})
	}
	return l.span.End
}

// all returns every fact. None may be added afterwards.
func (l *factList) all() []fact {
	l.expand.Do(func() {
		facts, done := make([]fact, 0, len(l.whole)+len(l.numbers)), 0
		for _, s := range l.series {
			model := l.whole[s.index]
			facts, done = append(facts, l.whole[done:s.index+1]...), s.index+1
			t, _ := s.form.match(&scanner{text: l.text, at: int(model.start)})
			var one [1][2]uint16
			for end, i := int(model.end), 0; i < s.count; i++ {
				start := skipBlanks(l.text, end)
				_, end = readAlike(one[:0], l.text, t, int(model.end), start, 1)
				facts = append(facts, fact{int32(start), int32(end), int32(one[0][0]), int32(one[0][1]), model.formID, model.role})
			}
		}
		facts = append(facts, l.whole[done:]...)
		l.expanded = facts
	})
	return l.expanded
}

// pairs yields the role and the numbers of each of [factList.all], at less cost.
func (l *factList) pairs() iter.Seq2[role, [2]int] {
	return func(yield func(role, [2]int) bool) {
		series, numbers := l.series, l.numbers
		for i, f := range l.whole {
			if !yield(f.role, f.pair()) {
				return
			}
			if len(series) == 0 || series[0].index != i {
				continue
			}
			for _, pair := range numbers[:series[0].count] {
				if !yield(f.role, [2]int{int(pair[0]), int(pair[1])}) {
					return
				}
			}
			series, numbers = series[1:], numbers[series[0].count:]
		}
	}
}

// withRole returns the facts of a size or an endpoint, which are never in a series.
func (l *factList) withRole(r role) (found []fact) {
	for _, f := range l.whole {
		if f.role == r {
			found = append(found, f)
		}
	}
	return found
}

// withZero returns the facts of cells that have a 0, which are never in a series either.
func (l *factList) withZero() (found []fact) {
	for _, f := range l.whole {
		if f.isCell() && (f.row == 0 || f.col == 0) {
			found = append(found, f)
		}
	}
	return found
}

// first returns the first fact, of which there must be one.
func (l *factList) first() fact { return l.whole[0] }

// readAlike appends the numbers of the facts from an offset on that have the text
// of the model around their numbers, and returns their end. Comparing that is many
// times faster than reading tokens.
func readAlike(numbers [][2]uint16, text []byte, model term, modelEnd, offset, most int) ([][2]uint16, int) {
	before, between, after := text[model.Start:model.row.Start], text[model.row.End:model.col.Start], text[model.col.End:modelEnd]
	// The lead is a fact up to its column. The next is usually in the same row, and then has the same lead.
	var lead []byte
	var pair [2]uint16
	for range most {
		start := skipBlanks(text, offset)
		at := skip(text, start, lead)
		if lead == nil || at == len(text) {
			pair[0], at = readNumber(text, skip(text, start, before))
			at = skip(text, at, between)
			lead = text[start:at]
		}
		pair[1], at = readNumber(text, at)
		for _, b := range after { // too short to be worth a call
			if at++; at >= len(text) || text[at-1] != b {
				return numbers, offset
			}
		}
		if text[at] > ' ' {
			break
		}
		numbers, offset = append(numbers, pair), at
	}
	return numbers, offset
}

func skipBlanks(text []byte, at int) int {
	for at < len(text) && text[at] <= ' ' {
		at++
	}
	return at
}

// skip returns the end of want if it stands at an offset. Otherwise it returns
// the end of the text, where every later step fails too.
func skip(text []byte, at int, want []byte) int {
	if end := at + len(want); end < len(text) && string(text[at:end]) == string(want) {
		return end
	}
	return len(text)
}

// readNumber reads a number from 1 that fits 16 bits, and fails as [skip] does.
func readNumber(text []byte, at int) (uint16, int) {
	n, end := 0, at
	for ; end < len(text) && isDigit(text[end]) && n <= math.MaxUint16; end++ {
		n = 10*n + int(text[end]-'0')
	}
	if n == 0 || n > math.MaxUint16 {
		return 0, len(text)
	}
	return uint16(n), end
}
