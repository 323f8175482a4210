package codegrid

import (
	"bytes"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// A parser is a scanner with one token in view. A copy of it is a place to go back to.
type parser struct {
	lex.Scanner
	token, previous lex.Token
	inStatement     bool // and not in a list, so a line end may end an item
}

func newParser(s lex.Scanner) parser {
	p := parser{Scanner: s}
	p.advance()
	return p
}

// parserAt reads a stretch of the file a second time.
func (f *File) parserAt(span maze.Span) parser {
	return newParser(lex.Scanner{Text: f.text[:span.End], At: span.Start, Language: f.language})
}

func (p *parser) advance() {
	p.previous = p.token
	p.Read(&p.token)
}

func (p *parser) take(mark byte) bool {
	if p.token.Mark != mark {
		return false
	}
	p.advance()
	return true
}

// is reports whether the code goes on with s, such as "::".
func (p *parser) is(s string) bool { return bytes.HasPrefix(p.Text[p.token.Start:], []byte(s)) }

// takeMarks moves past an operator of several marks.
func (p *parser) takeMarks(marks string) bool {
	if !p.is(marks) {
		return false
	}
	for range marks {
		p.advance()
	}
	return true
}

// takeWord moves past the token in view if it is that word.
func (p *parser) takeWord(word string) bool {
	if string(p.spelling(p.token)) != word {
		return false
	}
	p.advance()
	return true
}

func (p *parser) spelling(t lex.Token) []byte { return p.Text[t.Start:t.End] }

// startsLine reports whether the token in view is the first of its line.
func (p *parser) startsLine() bool {
	return p.previous.Kind == lex.End || lex.HoldsLineEnd(p.Text, p.previous.End, p.token.Start)
}

// endsLine reports whether the token in view is the last of its line.
func (p *parser) endsLine() bool {
	ahead := p.Scanner
	ahead.Peek()
	return lex.HoldsLineEnd(p.Text, p.token.End, ahead.At)
}

// skipLine moves to the first token of a later line.
func (p *parser) skipLine() {
	for p.advance(); p.token.Kind != lex.End && !p.startsLine(); {
		p.advance()
	}
}

// since returns the span from offset to the end of the last token that was passed.
func (p *parser) since(offset int) maze.Span {
	return maze.Span{Start: offset, End: max(offset, p.previous.End)}
}

// isMarkOf reports whether a token is one of some marks.
func isMarkOf(t lex.Token, marks string) bool { return strings.IndexByte(marks, t.Mark) >= 0 }

func isOpener(mark byte) bool { return mark == '(' || mark == '[' || mark == '{' }
func isCloser(mark byte) bool { return mark == ')' || mark == ']' || mark == '}' }
func isDigit(b byte) bool     { return b >= '0' && b <= '9' }
