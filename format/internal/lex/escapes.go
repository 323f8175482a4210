package lex

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"mazels/internal/lines"
)

// NoChar is what a backslash at the end of a line stands for.
const NoChar rune = -1

// Char returns the character that is written at offset in the body of a string,
// and where the next begins. text must end with that body. Any line end is LF,
// and a byte that is not UTF-8 is taken for Latin-1.
func (q *Quote) Char(text []byte, offset int) (char rune, next int) {
	switch b := text[offset]; {
	case b == '\\' && q.Backslash <= EscapesAndTrim:
		char, next = readEscape(text, offset)
		if char == NoChar && q.Backslash == EscapesAndTrim {
			next = len(text) - len(bytes.TrimLeft(text[next:], " \t\r\n"))
		}
		return char, next
	case b == '\r':
		return '\n', lines.Next(text, offset)
	case q.isDoubled(rune(b)) && offset+1 < len(text) && text[offset+1] == b:
		return rune(b), offset + 2
	case b < utf8.RuneSelf:
		return rune(b), offset + 1
	}
	char, size := utf8.DecodeRune(text[offset:])
	if size == 1 {
		char = rune(text[offset])
	}
	return char, offset + size
}

// isDoubled reports whether char is written twice to stand for itself.
func (q *Quote) isDoubled(char rune) bool {
	return (q.Doubles && char == rune(q.Close[0])) || (q.Hole == "{" && (char == '{' || char == '}'))
}

// readEscape reads what begins with the backslash at offset. One that begins no
// escape stands for itself, as in Python.
func readEscape(text []byte, offset int) (char rune, next int) {
	char, next = readOneEscape(text, offset)
	if utf16.IsSurrogate(char) && hasAt(text, next, `\u`) {
		second, end := readOneEscape(text, next)
		if pair := utf16.DecodeRune(char, second); pair != unicode.ReplacementChar {
			return pair, end
		}
	}
	return char, next
}

func readOneEscape(text []byte, offset int) (char rune, next int) {
	const letters, meanings = "abefnrstv\\'\"`$?/", "\a\b\x1b\f\n\r \t\v\\'\"`$?/"
	if offset+1 == len(text) {
		return '\\', offset + 1
	}
	b := text[offset+1]
	if i := strings.IndexByte(letters, b); i >= 0 {
		return rune(meanings[i]), offset + 2
	}
	digits, most, base, closer := offset+2, 0, 16, ""
	switch {
	case IsLineEnd(b):
		return NoChar, lines.Next(text, offset)
	case hasAt(text, offset, `\u{`):
		digits, most, closer = offset+3, 6, "}"
	case b == 'x':
		most = 2
	case b == 'u':
		most = 4
	case b == 'U':
		most = 8
	case b >= '0' && b <= '7':
		digits, most, base = offset+1, 3, 8
	}
	end := digits
	for end < min(len(text), digits+most) && strings.IndexByte("0123456789abcdef"[:base], text[end]|0x20) >= 0 {
		end++
	}
	code, err := strconv.ParseInt(string(text[digits:end]), base, 32)
	if err != nil || !hasAt(text, end, closer) {
		return '\\', offset + 1
	}
	return rune(code), end + len(closer)
}

// Spell returns how char is written in such a string, or false if it can't be.
func (q *Quote) Spell(char rune) (string, bool) {
	closes := q.Close != "" && char == rune(q.Close[0]) && q.Fence == ""
	opensHole := char == '$' && q.Hole == "${"
	switch {
	case unicode.IsControl(char) && char != '\t':
		return "", false
	case q.isDoubled(char):
		return string([]rune{char, char}), true
	case q.Backslash <= EscapesAndTrim && (char == '\\' || closes || opensHole):
		return `\` + string(char), true
	}
	return string(char), !closes && (char != '\\' || q.Backslash == Plain)
}
