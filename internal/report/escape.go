package report

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape makes a name or a message safe to print as part of a line: it can't
// end the line, steer a terminal, or pass for a command to a CI runner.
func Escape(s string) string {
	var out []byte
	if rest := strings.TrimLeftFunc(s, unicode.IsSpace); strings.HasPrefix(rest, "::") {
		out, s = append(appendEscaped(nil, []byte(s[:len(s)-len(rest)])), `\x3a`...), rest[1:]
	}
	return string(appendEscaped(out, []byte(s)))
}

func appendEscaped(out, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch {
		case r == utf8.RuneError && size == 1, beginsCommand(out, r):
			out = fmt.Appendf(out, `\x%02x`, text[0])
		case steers(r):
			out = appendCode(out, r)
		default:
			out = append(out, text[:size]...)
		}
		text = text[size:]
	}
	return out
}

// EscapeText makes whole lines of a file safe for a terminal. Line ends, tabs
// and bytes that are not UTF-8 stay, since the text may be kept as data.
func EscapeText(text []byte) []byte {
	var out []byte
	done := 0
	for i := 0; i < len(text); {
		if c := text[i]; (c >= ' ' && c <= '~') || c == '\n' || c == '\t' || bytes.HasPrefix(text[i:], []byte("\r\n")) {
			i++
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if steers(r) {
			out, done = appendCode(append(out, text[done:i]...), r), i+size
		}
		i += size
	}
	if out == nil {
		return text
	}
	return append(out, text[done:]...)
}

// steers reports whether r acts on the display instead of showing in it.
func steers(r rune) bool {
	return unicode.IsControl(r) || (r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp))
}

// beginsCommand reports whether r would complete "##[", which CI runners obey
// anywhere in a line.
func beginsCommand(out []byte, r rune) bool { return r == '[' && bytes.HasSuffix(out, []byte("##")) }

func appendCode(out []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return fmt.Appendf(out, `\x%02x`, r)
	}
	return fmt.Appendf(out, `\u%04x`, r)
}
