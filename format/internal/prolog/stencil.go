package prolog

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A stencil is the text of a fact around its two numbers. Large mazes are
// written by programs, so the next fact nearly always differs only in those,
// and comparing three strings is many times faster than reading tokens.
type stencil struct{ before, between, after piece }

func stencilOf(text []byte, t term, end int) *stencil {
	return &stencil{pieceOf(text[t.Start:t.row.Start]), pieceOf(text[t.row.End:t.col.Start]), pieceOf(text[t.col.End:end])}
}

// readRun appends the facts from offset on that fit the stencil and have only
// blanks between them, as copies of model. It returns where they end.
func (st *stencil) readRun(text []byte, offset int, model fact, facts []fact) ([]fact, int) {
	for {
		at := offset
		for at < len(text) && text[at] <= ' ' {
			at++
		}
		start := at
		row, at := digits(text, st.before.skip(text, at))
		col, at := digits(text, st.between.skip(text, at))
		if at = st.after.skip(text, at); at == failed || !endsClause(text, at) {
			return facts, offset
		}
		facts, offset = append(facts, model), at
		added := &facts[len(facts)-1]
		added.start, added.end, added.row, added.col = int32(start), int32(at), row, col
	}
}

// failed is an offset past any text, at which every later step fails too.
const failed = math.MaxInt32

// A piece is a stretch of a stencil. Most fit a machine word, which is then
// compared in one step.
type piece struct {
	text       []byte
	word, mask uint64
}

func pieceOf(text []byte) piece {
	var word [8]byte
	length := copy(word[:], text)
	return piece{text, binary.LittleEndian.Uint64(word[:]), 1<<(8*length) - 1}
}

// skip returns the end of the piece if it stands at offset. It fails within a
// word of the end of the text, which is left to the tokens.
func (p *piece) skip(text []byte, offset int) int {
	if offset > len(text)-8 || binary.LittleEndian.Uint64(text[offset:])&p.mask != p.word ||
		(len(p.text) > 8 && !bytes.HasPrefix(text[offset:], p.text)) {
		return failed
	}
	return offset + len(p.text)
}

// digits reads a number that is too short to overflow, and returns its end.
func digits(text []byte, offset int) (n int32, end int) {
	for end = offset; end < len(text) && isDigit(text[end]); end++ {
		n = 10*n + int32(text[end]-'0')
	}
	if end == offset || end-offset > 9 {
		return 0, failed
	}
	return n, end
}
