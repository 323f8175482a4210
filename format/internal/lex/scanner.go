package lex

import (
	"bytes"
	"slices"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A Kind is a type of token.
type Kind uint8

// The kinds of token. Blanks and comments are none.
const (
	End    Kind = iota // of the text
	Word               // a name or a number
	Mark               // one byte of punctuation
	String             // or a character in quotes
	Regexp
)

// A Token is one piece of code.
type Token struct {
	maze.Span
	Kind Kind
	Mark byte // the byte of a Mark, and otherwise 0

	// The rest is for strings.
	Unclosed bool // it is taken to end with its first line
	HasHoles bool // code computes some of it
	Quote    *Quote
	Body     maze.Span // without the prefix and the delimiters
}

// A Scanner reads tokens. A copy of it reads on from the same place, which is
// the way to look ahead.
type Scanner struct {
	Text     []byte
	At       int
	Language *Language
	Notes    *Notes // nil when text is read a second time

	afterValue bool // so a slash divides
	runaways   int  // the unclosed strings that were followed past their first line
}

// NewScanner returns a scanner at the start of text, which takes notes.
func NewScanner(text []byte, language *Language) Scanner {
	return Scanner{Text: text, Language: language, Notes: newNotes(text, language)}
}

// Peek moves to the next token and returns its first byte, or 0 at the end.
func (s *Scanner) Peek() byte {
	for s.At < len(s.Text) {
		b := s.Text[s.At]
		switch begins := s.Language.begins[b]; {
		case begins == beginsSpace:
			s.At++
		case begins&beginsTrivia == 0 || !s.skipTrivia():
			return b
		}
	}
	return 0
}

// Take moves past the next byte of code if it is b.
func (s *Scanner) Take(b byte) bool {
	if (s.At < len(s.Text) && s.Text[s.At] == b) || s.Peek() == b {
		s.At++
		return true
	}
	return false
}

// Next moves past the next token and returns it.
func (s *Scanner) Next() (t Token) {
	s.Read(&t)
	return t
}

// Read is [Scanner.Next] without the copy, which takes as long as the scanning.
func (s *Scanner) Read(t *Token) {
	b := s.Peek()
	*t = Token{}
	t.Start, t.End = s.At, WordEnd(s.Text, s.At)
	switch {
	case s.At == len(s.Text):
		return
	case t.End < len(s.Text) && s.Language.begins[s.Text[t.End]]&beginsQuote != 0 && s.readString(t):
	case t.End > t.Start:
		t.Kind = Word
	case b == '/' && s.Language.Regexps && !s.afterValue && s.readRegexp(t):
	default:
		t.Kind, t.Mark, t.End = Mark, b, t.Start+1
	}
	if s.At = t.End; s.Language.Regexps {
		s.afterValue = endsValue(s.Text[t.Start:t.End])
	}
}

// skipTrivia moves past a comment, a line continuation or a no-break space, if one is next.
func (s *Scanner) skipTrivia() bool {
	start := s.At
	switch end := s.commentEnd(start); {
	case end > start:
		s.At = end
		s.Notes.addComment(maze.Span{Start: start, End: BlanksBefore(s.Text, end)})
	case hasAt(s.Text, start, NoBreakSpace):
		s.At += len(NoBreakSpace)
	case hasAt(s.Text, start, "\\\n"), hasAt(s.Text, start, "\\\r"):
		s.At = lines.Next(s.Text, start)
	default:
		return false
	}
	s.Notes.addIfMultiline(maze.Span{Start: start, End: s.At})
	return true
}

// commentEnd returns the end of the comment that begins at offset, or offset.
func (s *Scanner) commentEnd(offset int) int {
	l := s.Language
	if body, closer, ok := l.BlockComment.match(s.Text, offset); ok {
		return s.blockCommentEnd(offset, body, closer)
	}
	if hasAt(s.Text, offset, l.LineComment) {
		return s.lineCommentEnd(offset)
	}
	if !l.Preprocessor || s.Text[offset] != '#' {
		return offset
	}
	if _, first := Indent(s.Text, offset); !first {
		return offset
	}
	end := s.lineCommentEnd(offset)
	// In C, a block comment that begins on such a line may run past its end.
	if code, _, found := bytes.Cut(s.Text[offset:end], []byte("/*")); found && l.SplicedComments && !bytes.ContainsAny(code, `"/`) {
		return offset + len(code)
	}
	return end
}

func (s *Scanner) lineCommentEnd(offset int) int {
	end := lines.End(s.Text, offset)
	for s.Language.SplicedComments && end < len(s.Text) && s.Text[end-1] == '\\' && !s.mayBeSecondByte(end-1) {
		end = lines.End(s.Text, lines.Next(s.Text, end))
	}
	return end
}

func (s *Scanner) blockCommentEnd(start, at int, closer string) int {
	opener := s.Language.BlockComment.Open
	for depth := 1; at < len(s.Text); {
		switch b := s.Text[at]; {
		case b == closer[0] && hasAt(s.Text, at, closer):
			at += len(closer)
			if depth--; depth == 0 {
				return at
			}
		case b == opener[0] && s.Language.NestedComments && hasAt(s.Text, at, opener):
			at, depth = at+len(opener), depth+1
		default:
			at++
		}
	}
	s.Notes.doubt(start, "a comment is never closed")
	return len(s.Text)
}

// readRegexp reads /.../ if that ends on its line.
func (s *Scanner) readRegexp(t *Token) bool {
	const longest = 2000 // keeps a line full of slashes from being searched once for each
	inClass := false
	for at := t.Start + 1; at < min(len(s.Text), t.Start+longest) && !IsLineEnd(s.Text[at]); at++ {
		switch b := s.Text[at]; {
		case b == '\\' && !EndsLine(s.Text, at+1):
			at++
		case b == '[' || b == ']':
			inClass = b == '['
		case b == '/' && !inClass:
			t.Kind, t.End = Regexp, at+1
			return true
		}
	}
	return false
}

var keywordsBeforeValue = []string{"return", "case", "typeof", "in", "of", "else", "yield", "await", "throw", "void"}

// endsValue reports whether a slash after the token would begin no regular
// expression. After < it closes a tag.
func endsValue(token []byte) bool {
	if len(token) == 1 {
		return IsWordByte(token[0]) || bytes.ContainsAny(token, ")]}<")
	}
	return !slices.Contains(keywordsBeforeValue, string(token))
}
