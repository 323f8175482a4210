package prolog

import (
	"encoding/binary"
	"math"
)

// A stencil is the text of a fact around its two numbers. Comparing three
// strings is many times faster than reading tokens.
type stencil struct {
	before, between, after piece

	// lead is the last fact up to its column, with the blanks before it. The
	// next is usually in the same row, and then begins alike.
	lead   piece
	blanks int
	row    uint16
}

func stencilOf(text []byte, t term, end int) stencil {
	return stencil{
		before:  pieceOf(text[t.Start:t.row.Start]),
		between: pieceOf(text[t.row.End:t.col.Start]),
		after:   pieceOf(text[t.col.End:end]),
	}
}

// read reads the fact after the blanks at offset. If that does not fit, end is [failed].
func (st *stencil) read(text []byte, offset int) (start, end int, c foldedCell) {
	if end = st.lead.skip(text, offset); end == failed || end == offset {
		end = st.readLead(text, offset)
	}
	col, end := digits(text, end)
	if end = st.after.skip(text, end); end == failed || text[end] > ' ' {
		end = failed
	}
	return offset + st.blanks, end, foldedCell{st.row, col}
}

// readRow is [stencil.read] for up to limit facts that begin like the last,
// without a call for each. It returns their end.
func (st *stencil) readRow(text []byte, at, limit int, cells []foldedCell) (int, []foldedCell) {
	const (
		mostDigits = 4
		margin     = 4 * pieceWidth // wider than that of read, which must be able to unfold these facts
	)
	lead, after := len(st.lead.text), len(st.after.text)
	if lead == 0 || max(lead, after) > pieceWidth {
		return at, cells
	}
	for ; limit > 0 && at < len(text)-margin && st.lead.begins(text[at:at+pieceWidth]); limit-- {
		col, end := uint16(0), at+lead
		for ; isDigit(text[end]) && end < at+lead+mostDigits; end++ {
			col = 10*col + uint16(text[end]-'0')
		}
		if end == at+lead || !st.after.begins(text[end:end+pieceWidth]) || text[end+after] > ' ' {
			break
		}
		at, cells = end+after, append(cells, foldedCell{st.row, col})
	}
	return at, cells
}

func (st *stencil) readLead(text []byte, offset int) (end int) {
	for end = offset; end < len(text) && text[end] <= ' '; {
		end++
	}
	st.blanks = end - offset
	st.row, end = digits(text, st.before.skip(text, end))
	if end = st.between.skip(text, end); end != failed {
		st.lead = pieceOf(text[offset:end])
	}
	return end
}

// failed is an offset past any text, at which every later step fails too.
const failed = math.MaxInt32

// A piece is a stretch of a stencil. Most fit two machine words, which are then
// compared without a loop or a call.
type piece struct {
	text        []byte
	words, mask [2]uint64
}

const pieceWidth = 16

func pieceOf(text []byte) piece {
	var padded [pieceWidth]byte
	length := copy(padded[:], text)
	return piece{
		text,
		[2]uint64{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:])},
		[2]uint64{1<<(8*length) - 1, 1<<(8*max(length-8, 0)) - 1},
	}
}

// skip returns the end of the piece if it stands at offset. It fails near the
// end of the text, which is left to the tokens.
func (p *piece) skip(text []byte, offset int) int {
	if offset >= len(text)-pieceWidth-len(p.text) {
		return failed
	}
	if !p.begins(text[offset:]) || (len(p.text) > pieceWidth && string(text[offset:offset+len(p.text)]) != string(p.text)) {
		return failed
	}
	return offset + len(p.text)
}

// begins compares no more than [pieceWidth] bytes, which text must have.
func (p *piece) begins(text []byte) bool {
	return binary.LittleEndian.Uint64(text)&p.mask[0] == p.words[0] && binary.LittleEndian.Uint64(text[8:])&p.mask[1] == p.words[1]
}

// digits reads a number that is small enough to fold, and returns its end.
func digits(text []byte, offset int) (uint16, int) {
	n, end := 0, offset
	for ; end < len(text) && isDigit(text[end]) && n <= math.MaxUint16; end++ {
		n = 10*n + int(text[end]-'0')
	}
	if end == offset || n > math.MaxUint16 {
		return 0, failed
	}
	return uint16(n), end
}
