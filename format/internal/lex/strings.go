package lex

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

const (
	// Strings nest through their holes, in no compiler as deep as this.
	deepest = 200
	// Following an unclosed string may cost a pass over the text. After this
	// many, the next one takes in all that was passed.
	mostRunaways = 8
)

// match returns where the body begins and what closes it, if the delimiters open at offset.
func (d *Delimiters) match(text []byte, offset int) (body int, closer string, ok bool) {
	if d.Fence == "" {
		return offset + len(d.Open), d.Close, d.Open != "" && hasAt(text, offset, d.Open)
	}
	const longestFence = 255
	before, after, _ := strings.Cut(d.Open, "*")
	if !hasAt(text, offset, before) {
		return 0, "", false
	}
	start := offset + len(before)
	end := start
	for end < min(len(text), start+longestFence) && strings.IndexByte(d.Fence, text[end]) >= 0 {
		end++
	}
	if !hasAt(text, end, after) {
		return 0, "", false
	}
	return end + len(after), strings.Replace(d.Close, "*", string(text[start:end]), 1), true
}

// Inside returns a span without the delimiters, if they open and close it.
func (d *Delimiters) Inside(text []byte, span maze.Span) maze.Span {
	body, closer, ok := d.match(text, span.Start)
	if end := span.End - len(closer); ok && body <= end && hasAt(text, end, closer) {
		return maze.Span{Start: body, End: end}
	}
	return span
}

func (q *Quote) takesPrefix(prefix []byte) bool {
	if q.Prefixes == nil {
		return len(prefix) == 0
	}
	return slices.ContainsFunc(q.Prefixes, func(p string) bool { return len(p) == len(prefix) && strings.EqualFold(p, string(prefix)) })
}

// An openString is one whose end is being looked for.
type openString struct {
	*Quote
	closer   string
	holes    int  // those that are open; they nest, as in f"{x:{width}}"
	inCode   bool // of the innermost hole
	brackets int  // open in that code
	last     byte // of that code, blanks aside
}

// open returns the string that begins with a prefix, which may be empty, and where its body begins.
func (s *Scanner) open(prefix maze.Span) (_ openString, body int, ok bool) {
	for i := range s.Language.Quotes {
		q := &s.Language.Quotes[i]
		body, closer, ok := q.match(s.Text, prefix.End)
		if ok && q.takesPrefix(s.Text[prefix.Start:prefix.End]) && (!q.OneChar || q.charEnd(s.Text, body) > 0) {
			return openString{Quote: q, closer: closer}, body, true
		}
	}
	return openString{}, 0, false
}

// charEnd returns the end of the body of a [Quote.OneChar], or 0 if it is none.
func (q *Quote) charEnd(text []byte, body int) int {
	if body == len(text) || IsLineEnd(text[body]) {
		return 0
	}
	_, size := utf8.DecodeRune(text[body:])
	end := body + size
	switch {
	case text[body] == '\\':
		_, end = readEscape(text, body)
	case q.Close == "" && hasAt(text, body, "''"): // Prolog's 0'''
		end++
	}
	if !hasAt(text, end, q.Close) {
		return 0
	}
	return end
}

// readString reads a string, if one begins with the prefix that t spans.
func (s *Scanner) readString(t *Token) bool {
	outer, body, ok := s.open(t.Span)
	if !ok {
		return false
	}
	t.Kind, t.Quote = String, outer.Quote
	t.End, t.Unclosed, t.HasHoles = s.stringEnd(outer, body)
	t.Body = maze.Span{Start: body, End: t.End - len(outer.closer)}
	if t.Unclosed {
		s.confine(t)
	}
	s.Notes.addIfMultiline(t.Span)
	return true
}

// confine ends an unclosed string with its first line, so that a quote which has just been typed hides no code.
func (s *Scanner) confine(t *Token) {
	if end := lines.End(s.Text, t.Body.Start); end < t.End && s.runaways < mostRunaways {
		t.End = end
		s.runaways++
	}
	t.Body.End = t.End
	// An apostrophe in markup does no harm unless it hides the start of something longer than its line.
	hidden := s.Text[t.Start:t.End]
	if !s.Language.Markup || bytes.ContainsAny(hidden, "`\\") || bytes.Contains(hidden, []byte("/*")) {
		s.Notes.doubt(t.Start, "a string is never closed")
	}
}

// stringEnd follows a string, and those in its holes, from the start of its body.
func (s *Scanner) stringEnd(outer openString, at int) (end int, unclosed, hasHoles bool) {
	var room [4]openString
	stack := append(room[:0], outer)
	for len(stack) > 0 {
		switch o := &stack[len(stack)-1]; {
		case o.OneChar:
			at, stack = o.charEnd(s.Text, at)+len(o.closer), stack[:len(stack)-1]
		case at >= len(s.Text) || len(stack) > deepest:
			return len(s.Text), true, hasHoles
		case o.inCode:
			hasHoles = true
			word := maze.Span{Start: at, End: WordEnd(s.Text, at)}
			if inner, body, ok := s.open(word); ok {
				o.last = '"'
				at, stack = body, append(stack, inner)
			} else {
				at = s.stepCode(o, word)
			}
		case IsLineEnd(s.Text[at]) && !o.Multiline && o.holes == 0:
			return at, true, hasHoles
		default:
			var closed bool
			if at, closed = s.stepText(o, at); closed {
				stack = stack[:len(stack)-1]
			}
		}
	}
	return at, false, hasHoles
}

// stepCode moves past a word in a hole or, if the word is empty, past what stands there.
func (s *Scanner) stepCode(o *openString, word maze.Span) int {
	at, b := word.Start, s.Text[word.Start]
	if end := s.commentEnd(at); end > at {
		return end
	}
	regexp := Token{Span: word}
	if b == '/' && s.Language.Regexps && !endsValue([]byte{o.last}) && s.readRegexp(&regexp) {
		o.last = ')'
		return regexp.End
	}
	switch {
	case b == '(' || b == '[' || b == '{':
		o.brackets++
	case o.brackets > 0 && (b == ')' || b == ']' || b == '}'):
		o.brackets--
	case o.brackets == 0 && b == ':' && o.Hole[0] == '{': // a format follows, as in {x:#x}
		o.inCode = false
	case b == '}':
		o.holes, o.inCode = o.holes-1, false
	}
	if b > ' ' {
		o.last = b
	}
	return max(word.End, at+1)
}

// stepText moves past some of the string's own text, and reports whether that closed it.
func (s *Scanner) stepText(o *openString, at int) (next int, closed bool) {
	text := s.Text
	switch b := text[at]; {
	case b == o.closer[0] && hasAt(text, at, o.closer) && !s.mayBeSecondByte(at):
		if next = at + len(o.closer); o.Doubles && hasAt(text, next, o.closer) {
			return next + len(o.closer), false
		}
		return next, true
	case b == '\\' && o.Backslash != Plain:
		return s.stepBackslash(o, at), false
	case o.Hole != "" && hasAt(text, at, o.Hole) && !s.mayBeSecondByte(at):
		return o.stepHole(text, at), false
	case b == '}' && o.holes > 0:
		o.holes--
	}
	for at++; at < len(text) && !endsPlainText[text[at]]; {
		at++
	}
	return at, false
}

var endsPlainText = [256]bool{'"': true, '\'': true, '`': true, ')': true, ']': true, '\\': true, '$': true, '{': true, '}': true, '\r': true, '\n': true}

func (s *Scanner) stepBackslash(o *openString, at int) int {
	next := at + 1
	switch {
	case next == len(s.Text), s.Text[next] == '{' && o.Hole == "{": // f"\{x}" has a hole
		return next
	case endsPlainText[s.Text[next]] && s.mayBeSecondByte(at):
		return next
	case IsLineEnd(s.Text[next]):
		return lines.Next(s.Text, next)
	}
	return next + 1
}

// stepHole moves past what may open a hole. Where one brace would, two stand for a brace.
func (o *openString) stepHole(text []byte, at int) int {
	end := at + len(o.Hole)
	for o.Hole[0] == '{' && hasAt(text, end, "{") {
		end++
	}
	if o.Hole != "{" || (end-at)%2 == 1 {
		o.holes, o.inCode, o.last = o.holes+1, true, '{'
	}
	return end
}
