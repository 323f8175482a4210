package dictcode

import (
	"bytes"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// readLiteral reads the dict that opens at brace, and leaves the cursor after it.
func (s *scanner) readLiteral(brace int) *Literal {
	opening := maze.Span{Start: brace, End: brace + 1}
	l := &Literal{File: s.file, Text: s.Text, Maze: &maze.Maze{}, Braces: opening}
	l.dict.Text, l.dict.Host = s.Text, l
	for s.At = brace + 1; ; {
		closes := s.Peek() == '}'
		if !closes && s.At < len(s.Text) && s.readItem(l) {
			continue
		}
		if s.skipBrokenLine(l) {
			continue
		}
		if closes {
			s.At++
			l.Braces.End = s.At
		} else {
			l.Maze.Problems.Addf(maze.Syntax, opening, "this dict is never closed; put a } after its last entry")
		}
		return l
	}
}

// skipBrokenLine is asked where a dict seems to end. It has not if an entry
// begins the next line, unless this one opens another dict:
//
//	{ (1, 1), new[] false, true, false, false } },
//	{ (2, 1), new[] { true, false, false, false } },
func (s *scanner) skipBrokenLine(l *Literal) bool {
	const reach = 200 // keeps the search short on a line with many dicts
	near := s.Text[:min(s.At+reach, len(s.Text))]
	rest := lex.Scanner{Text: s.Text[:lines.End(near, s.At)], At: s.At, Language: s.Language}
	var last lex.Token
	for t := rest.Next(); t.Kind != lex.End; t = rest.Next() {
		last = t
	}
	if len(rest.Text) == len(near) || last.Kind == lex.End || last.Mark == '{' || !s.isEntry(len(rest.Text)) {
		return false
	}
	if broken := (maze.Span{Start: s.At, End: last.End}); !l.followsBroken(broken) {
		l.reportBroken(broken, "an entry, since more of them follow")
	}
	s.At = last.End
	return true
}

// readItem reads an item and its comma. It returns false if the code after the
// dict has begun instead.
func (s *scanner) readItem(l *Literal) bool {
	start, e := s.At, &s.entry
	read := s.language.Entry(&s.Cursor, e)
	if read && l.dict.Len() > 0 && e.Labelled() != l.dict.Labelled() {
		s.At, read = start, s.Lacks("sides that are written like those of the first entry")
	}
	if read && (s.Take(',') || s.Peek() == '}' || s.lacksComma(l, e.Span)) {
		l.dict.Add(e)
		l.Braces.End = e.Span.End
		return true
	}
	stuck, expected := s.At, s.Expected
	if read {
		expected = "a comma"
	}
	s.At = start
	item, end := s.skipItem()
	if end == endOfStatement {
		return false
	}
	l.others, l.Braces.End = append(l.others, item), item.End
	code := s.Text[item.Start:item.End]
	switch cause := s.language.Computed(code, code[min(stuck-start, len(code)):]); {
	case l.looped:
	case expected == NoKey && l.followsBroken(item):
		l.brokenUntil = item.End // the commas of a broken entry split it into several items
	case end == balanced && bytes.ContainsAny(s.Text[start:start+1], `"'`) && bytes.Contains(code, []byte(":")):
		l.misfits++
		l.Maze.Reading = []string{"entries whose key is a string are no cells"}
	case end == balanced && cause != "":
		l.looped = cause == Loop
		l.reportComputed(reader.FirstLine(s.Text, item), cause)
	default:
		if end == balanced {
			l.misfits++
		}
		l.reportBroken(item, expected)
	}
	return true
}

// followsBroken reports whether an item that could not be read ends on the line where this one begins.
func (l *Literal) followsBroken(item maze.Span) bool {
	const reach = 200
	return l.brokenUntil > 0 && item.Start-l.brokenUntil < reach && !lex.HoldsLineEnd(l.Text, l.brokenUntil, item.Start)
}

func (l *Literal) reportBroken(item maze.Span, expected string) {
	sample := l.language.Sample
	if l.Labelled() {
		sample = "(1, 1): {'E': 1, 'W': 0, 'N': 0, 'S': 1}"
	}
	l.brokenUntil = item.End
	l.Maze.Problems.Addf(maze.Syntax, reader.FirstLine(l.Text, item),
		"this entry can't be read: expected %s; an entry looks like %s", expected, sample)
}

// lacksComma reports whether what follows an entry is no part of it, and
// complains if that is another entry.
func (s *scanner) lacksComma(l *Literal, entry maze.Span) bool {
	if s.atEntry() {
		l.Maze.Problems.Addf(maze.Syntax, reader.FirstLine(s.Text, entry), "a comma is missing after this entry")
		return true
	}
	return s.At == len(s.Text)
}

// An itemEnd says how an item that is no entry ended.
type itemEnd uint8

const (
	balanced       itemEnd = iota // at a comma or the closing brace
	interrupted                   // with brackets or a string open, or at the next entry
	endOfStatement                // in the code after a dict that is not closed
)

// skipItem moves past an item of any shape and its comma.
func (s *scanner) skipItem() (item maze.Span, end itemEnd) {
	item = maze.Span{Start: s.At, End: s.At}
	spread := bytes.HasPrefix(s.Text[s.At:], []byte("**")) // its operand may hold entries
	brackets, braces := 0, 0
	for b := s.Peek(); s.At < len(s.Text); b = s.Peek() {
		_, beginsLine := lex.Indent(s.Text, s.At)
		switch nested := brackets+braces > 0; {
		case beginsLine && !spread && !item.Empty() && s.atEntry():
			return item, interrupted
		case b == '}' && braces == 0 && nested:
			return item, interrupted
		case b == '}' && !nested, !nested && s.Take(','):
			return item, balanced
		case !nested && s.language.EndsStatement(s.Text, s.At):
			return item, endOfStatement
		case b == '(' || b == '[':
			brackets++
		case b == ')' || b == ']':
			brackets = max(brackets-1, 0)
		case b == '{':
			braces++
		case b == '}':
			braces--
		}
		t := s.Next()
		if item.End = t.End; t.Unclosed {
			return item, interrupted
		}
	}
	return item, endOfStatement
}
