package dictcode

import (
	"slices"

	"mazels/internal/lines"
)

// A Quote says how a string ends.
type Quote struct {
	Mark      byte
	Marks     int  // how many in a row close it
	Multiline bool // otherwise a line end closes it too, which confines half-typed code
	Escapes   bool // a backslash protects the next character
	Doubles   bool // two marks stand for one
	Braces    int  // how many in a row open a hole of code; 0 if it has no holes
}

// A nesting is a string that is being skipped.
type nesting struct {
	Quote
	holes    int32 // the holes that are open; they nest through format specifications
	brackets int32 // open in the code of the innermost hole
	inCode   bool
}

// skipString returns the end of the string whose first mark is at offset,
// whether a line end cut it short, and whether it would take in any lines that
// were added after the text.
func (l *Language) skipString(text []byte, offset int) (end int, cut, endless bool) {
	const deepest = 200 // more than a compiler accepts
	var room [4]nesting
	q, at := l.Quote(text, offset)
	stack := append(room[:0], nesting{Quote: q})
	for at < len(text) && len(stack) > 0 {
		switch n, b := &stack[len(stack)-1], text[at]; {
		case isLineEnd(b) && !n.Multiline:
			stack, cut = stack[:len(stack)-1], true
		case n.inCode && isQuote(b) && len(stack) < deepest:
			q, at = l.Quote(text, at)
			stack = append(stack, nesting{Quote: q})
		case n.inCode:
			end := at
			if mayBeginTrivia(b) {
				end, _ = l.Trivia(text, at)
			}
			n.readCode(b)
			at = max(end, at+1)
		default:
			var closed bool
			if at, closed = n.readText(text, at); closed {
				stack = stack[:len(stack)-1]
			}
		}
	}
	return min(at, len(text)), cut, slices.ContainsFunc(stack, func(n nesting) bool { return n.Multiline })
}

func (n *nesting) readCode(b byte) {
	switch {
	case b == '(' || b == '[' || b == '{':
		n.brackets++
	case n.brackets > 0 && (b == ')' || b == ']' || b == '}'):
		n.brackets--
	case n.brackets == 0 && b == ':':
		n.inCode = false
	case b == '}':
		n.holes, n.inCode = n.holes-1, false
	}
}

// readText steps over some of the string's own text, and reports whether that closed it.
func (n *nesting) readText(text []byte, at int) (next int, closed bool) {
	switch b := text[at]; {
	case b == n.Mark && n.Doubles:
		count := Run(text, at)
		return at + count, count%2 == 1
	case b == n.Mark:
		count := Run(text[:min(at+n.Marks, len(text))], at)
		return at + count, count == n.Marks
	case b == '\\' && n.Escapes && at+1 < len(text) && text[at+1] != '{':
		if isLineEnd(text[at+1]) {
			return lines.Next(text, at), false
		}
		return at + 2, false
	case b == '{' && n.Braces > 0:
		count := Run(text, at)
		if count >= n.Braces && (n.Braces > 1 || count%2 == 1) {
			n.holes, n.inCode = n.holes+1, true
		}
		return at + count, false
	case b == '}' && n.holes > 0:
		n.holes--
	}
	for at++; at < len(text) && !endsPlainText[text[at]]; {
		at++
	}
	return at, false
}

var endsPlainText = byteSet("\"'\\{}\r\n")

// Run returns how many times the byte at offset stands there in a row.
func Run(text []byte, offset int) int {
	end := offset + 1
	for end < len(text) && text[end] == text[offset] {
		end++
	}
	return end - offset
}
