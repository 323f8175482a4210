package celldict

import (
	"bytes"
	"encoding/binary"

	"mazels/format/maze"
)

// A Pattern is the spelling of one entry, with holes for its numbers and
// values. Large dicts are written by programs, so nearly every entry is spelled
// like the one before, and comparing eight bytes at a time is several times
// quicker than reading tokens. The zero Pattern matches nothing.
type Pattern struct {
	learnt bool
	fixed  [7]piece // before, between and after the two numbers and four values
	words  [2]piece // false and true
	labels [4]maze.Side
}

// A piece is fixed text, with its first eight bytes as a number.
type piece struct {
	text       []byte
	head, mask uint64
}

func newPiece(text []byte) piece {
	var head [8]byte
	size := copy(head[:], text)
	return piece{text, binary.LittleEndian.Uint64(head[:]), 1<<(8*size) - 1}
}

// Learn takes the spelling of an entry that has been read in full.
func (p *Pattern) Learn(text []byte, e *Entry) {
	// A comment must be noted wherever it stands.
	if p.learnt = !holdsComment(text, e); !p.learnt {
		return
	}
	done := e.Span.Start
	for i, hole := range [...]maze.Span{e.Numbers[0], e.Numbers[1], e.Values[0], e.Values[1], e.Values[2], e.Values[3]} {
		p.fixed[i], done = newPiece(text[done:hole.Start]), hole.End
	}
	p.fixed[6], p.labels = newPiece(text[done:e.Span.End]), e.Labels
	p.words = wordPieces[spelling(text[e.Values[0].Start])]
}

var wordPieces = func() (pieces [len(spellings)][2]piece) {
	for i, words := range spellings {
		pieces[i] = [2]piece{newPiece([]byte(words[0])), newPiece([]byte(words[1]))}
	}
	return pieces
}()

// Match reads the entry at offset if it is spelled like the pattern. It sets
// what [Dict.Add] needs, which of the spans is only that of the whole entry.
func (p *Pattern) Match(text []byte, offset int, e *Entry) bool {
	if !p.learnt {
		return false
	}
	at := offset
	for i := range e.Numbers {
		if !p.fixed[i].at(text, at) {
			return false
		}
		start := at + len(p.fixed[i].text)
		if at = e.ReadNumber(text, start, i); at == start {
			return false
		}
	}
	var values uint8
	for i := range e.Values {
		before := &p.fixed[2+i]
		if !before.at(text, at) || at+len(before.text) == len(text) {
			return false
		}
		at += len(before.text)
		// A table lookup, since a branch on the value could not be predicted.
		value := beginsTrue[text[at]] & 1
		word := &p.words[value]
		if !word.at(text, at) {
			return false
		}
		at, values = at+len(word.text), values|value<<i
	}
	e.Span, e.True, e.Labels = maze.Span{Start: offset, End: at + len(p.fixed[6].text)}, values, p.labels
	return p.fixed[6].at(text, at)
}

var beginsTrue = [256]uint8{'1': 1, 'T': 1, 't': 1}

// at reports whether the piece stands at offset, which is not within eight
// bytes of the end.
func (p *piece) at(text []byte, offset int) bool {
	rest := text[offset:]
	return len(rest) >= 8 && binary.LittleEndian.Uint64(rest)&p.mask == p.head && (len(p.text) <= 8 || bytes.HasPrefix(rest, p.text))
}
