package lex

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"mazels/internal/lines"
)

// We read bytes, and take those below 0x80 for ASCII. Some encodings break
// that: in Shift-JIS, 表 is 0x95 and a backslash.

var codingLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)`)
})

// The beginnings of the names of encodings, in lower case and without - and _.
var (
	// In these, every byte below 0x80 is ASCII.
	plainEncodings = []string{"utf8", "ascii", "usascii", "latin", "iso8859", "cp125", "windows125", "cp437", "cp85", "cp866", "koi8", "mac", "euc", "gb2312"}
	// These spell other characters in ASCII alone, quotation marks included.
	shiftingEncodings = []string{"utf7", "hz", "iso2022", "csiso2022", "unicodeescape", "rawunicodeescape"}
)

// declaredEncoding returns the name that one of the first two lines gives, or "".
func declaredEncoding(text []byte) string {
	const reach = 1024
	top := text[:min(len(text), reach)]
	top = top[:lines.End(top, lines.Next(top, 0))]
	if !strings.Contains(string(top), "coding") {
		return ""
	}
	match := codingLine().FindSubmatch(top)
	if match == nil {
		return ""
	}
	return strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(string(match[1])))
}

func isAmong(encoding string, beginnings []string) bool {
	for _, beginning := range beginnings {
		if strings.HasPrefix(encoding, beginning) {
			return true
		}
	}
	return false
}

// mayBeDoubleByte reports whether text may be in an encoding like Shift-JIS, GBK or Big5.
func mayBeDoubleByte(text []byte, declared string) bool {
	if declared != "" {
		return !isAmong(declared, plainEncodings)
	}
	return !utf8.Valid(text)
}

// mayBeSecondByte is asked of a byte that would decide where a string or a comment
// ends. If that may be the second half of a character, it notes the doubt.
func (s *Scanner) mayBeSecondByte(offset int) bool {
	const lowestSecond = 0x40
	if s.Text[offset-1] < utf8.RuneSelf || s.Text[offset] < lowestSecond || s.Notes == nil || !s.Notes.doubleByte() {
		return false
	}
	s.Notes.doubt(offset, "the file is not UTF-8, and "+string(s.Text[offset:offset+1])+" may be half of a character; save it as UTF-8")
	return true
}
