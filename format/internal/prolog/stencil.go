package prolog

import "bytes"

// A stencil is the text of a fact around its two numbers. Large mazes are
// written by programs, so the next fact nearly always differs only in those,
// and comparing three strings is ten times faster than reading tokens.
type stencil struct{ before, between, after []byte }

func stencilOf(text []byte, t term, end int) stencil {
	return stencil{text[t.Start:t.row.Start], text[t.row.End:t.col.Start], text[t.col.End:end]}
}

// readRun appends the facts from offset on that fit the stencil and have only
// blanks between them, as copies of model. It returns where they end.
func (st stencil) readRun(text []byte, offset int, model fact, facts []fact) ([]fact, int) {
	for {
		at := offset
		for at < len(text) && text[at] <= ' ' {
			at++
		}
		next := model
		next.start = int32(at)
		if next.row, at = digitsAfter(text, at, st.before); at < 0 {
			return facts, offset
		}
		if next.col, at = digitsAfter(text, at, st.between); at < 0 || !bytes.HasPrefix(text[at:], st.after) {
			return facts, offset
		}
		if at += len(st.after); !endsClause(text, at) {
			return facts, offset
		}
		next.end = int32(at)
		facts, offset = append(facts, next), at
	}
}

// digitsAfter reads the prefix and a number of at most nine digits. It returns
// the number and its end, which is negative if they are not there.
func digitsAfter(text []byte, at int, prefix []byte) (n int32, end int) {
	if !bytes.HasPrefix(text[at:], prefix) {
		return 0, -1
	}
	at += len(prefix)
	for end = at; end < len(text) && isDigit(text[end]); end++ {
		n = 10*n + int32(text[end]-'0')
	}
	if end == at || end > at+9 {
		return 0, -1
	}
	return n, end
}
