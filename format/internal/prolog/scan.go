package prolog

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	fullStop
	atom // also one in single quotes
	variable
	number
	quoted // a string or a quasi-quotation
	symbol // a run of characters such as :- or \+
	punctuation
	unclosed // a quote or a comment that runs to the end of the text
)

type token struct {
	maze.Span
	kind tokenKind
}

const symbolChars = `+-*/\^<>=~:.?@#&$`

// A scanner splits text into tokens as SWI-Prolog does. It accepts any bytes.
// A copy goes its own way, which is how callers look ahead.
type scanner struct {
	text     []byte
	at       int
	comments []maze.Span // those passed so far
	// flatFrom, if not zero, is the offset from which comments don't nest.
	flatFrom int
}

func (s *scanner) next() token {
	s.skipLayout()
	start := s.at
	kind := s.advance()
	return token{maze.Span{Start: start, End: s.at}, kind}
}

// nextInParentheses returns the first token that is no "(", and the number of those before it.
func (s *scanner) nextInParentheses() (t token, depth int) {
	for t = s.next(); t.kind == punctuation && s.is(t, "("); t = s.next() {
		depth++
	}
	return t, depth
}

func (s *scanner) advance() tokenKind {
	if s.at == len(s.text) {
		return endOfText
	}
	switch c := s.text[s.at]; {
	case isDigit(c):
		s.skipNumber()
		return number
	case c == '_' || ('A' <= c && c <= 'Z'):
		s.skipWord()
		return variable
	case isWordByte(c):
		s.skipWord()
		return atom
	case c == '\'' || c == '"' || c == '`':
		return s.skipQuoted(c)
	case s.sees("{|"):
		return s.skipQuasiQuotation()
	case s.sees("/*"):
		s.at = len(s.text)
		return unclosed
	case c == '.' && endsClause(s.text, s.at+1):
		s.at++
		return fullStop
	case isSymbol(c):
		for s.at < len(s.text) && isSymbol(s.text[s.at]) {
			s.at++
		}
		return symbol
	}
	s.at++
	return punctuation
}

func (s *scanner) skipLayout() {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c <= ' ':
			s.at++
		case wideSpace(s.text[s.at:]) > 0:
			s.at += wideSpace(s.text[s.at:])
		case c == '%' || (s.at == 0 && s.sees("#!")):
			s.passComment(lines.End(s.text, s.at))
		case c == '/' && s.sees("/*"):
			end, closed := s.commentEnd()
			if !closed {
				return
			}
			s.passComment(end)
		default:
			return
		}
	}
}

func (s *scanner) passComment(end int) {
	s.comments = append(s.comments, maze.Span{Start: s.at, End: end})
	s.at = end
}

// commentEnd finds the end of a block comment. Comments nest in SWI-Prolog but
// not in the standard, so a file in which nesting leaves one open is read the
// standard's way from there on.
func (s *scanner) commentEnd() (end int, closed bool) {
	body := s.at + len("/*")
	if s.flatFrom == 0 || body < s.flatFrom {
		depth := 1
		for i := body; i+1 < len(s.text); i++ {
			switch string(s.text[i : i+2]) {
			case "/*":
				depth, i = depth+1, i+1
			case "*/":
				if depth, i = depth-1, i+1; depth == 0 {
					return i + 1, true
				}
			}
		}
		s.flatFrom = body
	}
	length := bytes.Index(s.text[body:], []byte("*/"))
	return body + length + len("*/"), length >= 0
}

func (s *scanner) skipWord() {
	for s.at < len(s.text) && isWordByte(s.text[s.at]) && wideSpace(s.text[s.at:]) == 0 {
		s.at++
	}
}

func (s *scanner) skipNumber() {
	if s.sees("0'") {
		s.at += len("0'")
		switch {
		case s.sees("''"):
			s.at += len("''")
		case s.sees(`\`):
			s.skipEscape()
		default:
			s.at = min(s.at+1, len(s.text))
		}
		s.skipWord() // the rest of a character of several bytes
		return
	}
	s.skipWord()
	// A fraction, or the digits after a radix as in 16'FF.
	if s.at+1 < len(s.text) && ((s.sees(".") && isDigit(s.text[s.at+1])) || (s.sees("'") && isWordByte(s.text[s.at+1]))) {
		s.at++
		s.skipWord()
	}
}

func (s *scanner) skipQuoted(quote byte) tokenKind {
	for s.at++; s.at < len(s.text); {
		switch c := s.text[s.at]; {
		case c == '\\':
			s.skipEscape()
		case c != quote:
			s.at++
		case s.at+1 < len(s.text) && s.text[s.at+1] == quote:
			s.at += 2
		case quote == '\'':
			s.at++
			return atom
		default:
			s.at++
			return quoted
		}
	}
	return unclosed
}

// skipQuasiQuotation passes {|string||any text|}.
func (s *scanner) skipQuasiQuotation() tokenKind {
	length := bytes.Index(s.text[s.at:], []byte("|}"))
	if length < 0 {
		s.at = len(s.text)
		return unclosed
	}
	s.at += length + len("|}")
	return quoted
}

// skipEscape passes a backslash and what it escapes. A numeric escape may end
// in a backslash of its own, which must not escape a closing quote.
func (s *scanner) skipEscape() {
	s.at++
	if s.at == len(s.text) {
		return
	}
	first := s.text[s.at]
	s.at++
	if first != 'x' && !isDigit(first) {
		return
	}
	for s.at < len(s.text) && (isDigit(s.text[s.at]) || (first == 'x' && strings.IndexByte("abcdefABCDEF", s.text[s.at]) >= 0)) {
		s.at++
	}
	if s.sees(`\`) {
		s.at++
	}
}

func (s *scanner) sees(prefix string) bool {
	return len(s.text)-s.at >= len(prefix) && string(s.text[s.at:s.at+len(prefix)]) == prefix
}

// word returns a token's text, without the quotes of a quoted atom.
func (s *scanner) word(t token) []byte {
	if t.kind == atom && s.text[t.Start] == '\'' {
		return s.text[t.Start+1 : t.End-1]
	}
	return s.text[t.Start:t.End]
}

func (s *scanner) is(t token, word string) bool { return string(s.word(t)) == word }

func (s *scanner) isAny(t token, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s.is(t, word) })
}

// integer returns the value of a whole number. One that no maze has room for
// becomes the largest int32.
func integer(digits []byte) (int, bool) {
	value := int64(0)
	for _, c := range digits {
		if !isDigit(c) {
			value, err := strconv.ParseInt(string(digits), 0, 32) // 0xff and 1_000
			return int(value), err == nil
		}
		value = min(10*value+int64(c-'0'), math.MaxInt32)
	}
	return int(value), true
}

// endsClause reports whether a dot before offset is a full stop.
func endsClause(text []byte, offset int) bool {
	return offset == len(text) || text[offset] <= ' ' || text[offset] == '%' || wideSpace(text[offset:]) > 0
}

// wideSpace returns the length of the space outside ASCII that text begins with, or 0.
func wideSpace(text []byte) int {
	if text[0] < utf8.RuneSelf {
		return 0
	}
	if r, size := utf8.DecodeRune(text); unicode.Is(unicode.Zs, r) {
		return size
	}
	return 0
}

func isDigit(c byte) bool  { return c-'0' <= 9 }
func isSymbol(c byte) bool { return strings.IndexByte(symbolChars, c) >= 0 }
func isWordByte(c byte) bool {
	return (c|0x20)-'a' < 26 || isDigit(c) || c == '_' || c >= 0x80
}
