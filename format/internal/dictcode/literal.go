package dictcode

import (
	"bytes"

	"mazels/format/internal/celldict"
	"mazels/format/internal/comments"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A Literal is one dict in source code.
type Literal struct {
	*File
	Text   []byte
	Maze   *maze.Maze
	Braces maze.Span

	dict    celldict.Dict
	others  []maze.Span // the items that are no entries
	misfits int         // how many of those speak against its being a maze
	looped  bool        // it is a comprehension, whose commas separate no items
	sorts   bool
	block   comments.Block
	fences  *comments.Fences

	previous, limit int // where the maze before it ends, and the one after it begins
}

// Labelled reports whether the entries name their sides.
func (l *Literal) Labelled() bool { return l.dict.Labelled() }

// Len returns the number of items.
func (l *Literal) Len() int { return l.dict.Len() + len(l.others) }

// CodeBefore returns the end of the last token before the opening brace.
func (l *Literal) CodeBefore() int {
	end, earlier := l.Braces.Start, l.Comments(maze.Span{Start: l.previous, End: l.Braces.Start})
	for end > l.previous {
		switch b, n := l.Text[end-1], len(earlier); {
		case n > 0 && earlier[n-1].End >= end:
			end, earlier = earlier[n-1].Start, earlier[:n-1]
		case isSpace[b] || b == '\\':
			end--
		case isNoBreakSpace(l.Text, end-len(NoBreakSpace)):
			end -= len(NoBreakSpace)
		default:
			return end
		}
	}
	return end
}

// Cursor returns a cursor at offset.
func (l *Literal) Cursor(offset int) *Cursor {
	return &Cursor{Text: l.Text, At: offset, language: l.language}
}

// ownComments returns those whose directives apply: the comments in the dict,
// and those between the maze before and this one.
func (l *Literal) ownComments() []maze.Span {
	return l.Comments(maze.Span{Start: l.previous, End: l.Braces.End})
}

// reportDirectivesBelow is for the last maze of a file: a directive below it would pass unheeded.
func (l *Literal) reportDirectivesBelow() {
	for _, comment := range l.Comments(maze.Span{Start: l.Braces.End, End: len(l.Text)}) {
		if reader.IsDirective(l.Text, comment) {
			l.Maze.Problems.Addf(maze.Syntax, comment, "bad directive: no maze follows it; move it above the dict")
		}
	}
}

var changePattern = reader.Lazy(`^(?:del\s+)?(?:\w+\.)*(` + Identifier + `)(?:\[|\.(?:update|pop|Add|Remove)\()`)

// changedNext returns the statement right after the dict if that changes its
// cells. A later one may belong to a game that moves walls as it runs.
func (l *Literal) changedNext() (maze.Span, bool) {
	const reach = 200
	c := l.Cursor(l.Braces.End)
	c.Take(';')
	c.Peek()
	match := changePattern().FindSubmatch(l.Text[c.At:min(c.At+reach, len(l.Text))])
	if match == nil || string(match[1]) != l.Maze.Name {
		return maze.Span{}, false
	}
	own, _ := Indent(l.Text, l.Maze.Span.Start)
	next, _ := Indent(l.Text, c.At)
	return maze.Span{Start: c.At, End: c.At + len(match[0]) - 1}, len(next) >= len(own)
}

// computesFourSides reports whether the first item, which is no entry, has the commas of one.
func (l *Literal) computesFourSides() bool {
	return !l.Maze.Complete() && len(l.others) > 0 && bytes.Count(l.Text[l.others[0].Start:l.others[0].End], []byte(",")) >= 4
}

func (l *Literal) reportComputed(span maze.Span, cause string) {
	l.Maze.Problems.Addf(maze.NotStatic, span, "%s, so the maze is not fully known and was not checked for a way out", cause)
}

// readLiteral reads the dict that opens at brace, and leaves the cursor after it.
func (s *scanner) readLiteral(brace int) *Literal {
	l := &Literal{File: s.file, Text: s.Text, Maze: &maze.Maze{}, Braces: maze.Span{Start: brace, End: brace + 1}}
	l.dict.Text, l.dict.Host = s.Text, l
	for s.At = brace + 1; !s.Take('}'); {
		if s.At == len(s.Text) || !s.readItem(l) {
			l.Maze.Problems.Addf(maze.Syntax, maze.Span{Start: brace, End: brace + 1},
				"this dict is never closed; put a } after its last entry")
			return l
		}
	}
	l.Braces.End = s.At
	return l
}

// readItem reads an item and its comma. It returns false if the code after the
// dict has begun instead.
func (s *scanner) readItem(l *Literal) bool {
	start, e := s.At, &s.entry
	read := s.readEntry()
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
	case end == balanced && isQuote(s.Text[start]) && bytes.Contains(code, []byte(":")):
		l.misfits++
		l.Maze.Reading = []string{"entries whose key is a string are no cells"}
	case end == balanced && cause != "":
		l.looped = cause == Loop
		l.reportComputed(reader.FirstLine(s.Text, item), cause)
	default:
		if end == balanced {
			l.misfits++
		}
		l.Maze.Problems.Addf(maze.Syntax, reader.FirstLine(s.Text, item),
			"this entry can't be read: expected %s; an entry looks like %s", expected, l.sample())
	}
	return true
}

func (s *scanner) readEntry() bool {
	if s.pattern.Match(s.Text, s.At, &s.entry) {
		s.At = s.entry.Span.End
		return true
	}
	read := s.language.Entry(&s.Cursor, &s.entry)
	if read {
		s.pattern.Learn(s.Text, &s.entry)
	}
	return read
}

func (l *Literal) sample() string {
	if l.Labelled() {
		return "(1, 1): {'E': 1, 'W': 0, 'N': 0, 'S': 1}"
	}
	return l.language.Sample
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

func (s *scanner) atEntry() bool {
	ahead := Cursor{Text: s.Text, At: s.At, language: s.language}
	return s.language.Entry(&ahead, new(celldict.Entry))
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
		_, beginsLine := Indent(s.Text, s.At)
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
		if !isQuote(b) {
			s.At++
		} else if s.skipString() {
			return maze.Span{Start: item.Start, End: s.At}, interrupted
		}
		item.End = s.At
	}
	return item, endOfStatement
}
