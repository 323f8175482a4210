package dictcode

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"mazels/format/internal/celldict"
	"mazels/format/internal/comments"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A File is source code with the mazes in it.
type File struct {
	*lex.Notes
	Literals []*Literal

	in       *reader.Input
	language *Language
	fences   func() comments.Fences
}

// Read finds the mazes in source code.
func Read(in *reader.Input, language *Language) *File {
	s := &scanner{Cursor: Cursor{Scanner: lex.NewScanner(in.Text, language.Language)}, language: language}
	f := &File{Notes: s.Notes, in: in, language: language}
	f.fences = sync.OnceValue(func() comments.Fences {
		return comments.FindFences(in.Text, f.Comments(maze.Span{End: len(in.Text)}), "fmt")
	})
	s.file = f
	s.findDicts()
	for i, l := range f.Literals {
		l.limit = len(in.Text)
		if i+1 < len(f.Literals) {
			l.limit = f.Literals[i+1].Braces.Start
		}
		// Fixes wait for the end of the text, which may cast doubt on all of it.
		l.dict.ReportFixable()
		l.readPath()
	}
	if n := len(f.Literals); n > 0 {
		f.Literals[n-1].reportDirectivesBelow()
	}
	return f
}

// Document returns the mazes, with the given formatter unless nothing may be written.
func (f *File) Document(format func() []maze.Edit) reader.Document {
	var doc reader.Document
	if f.Unsure == nil {
		doc.Format = format
	}
	for _, l := range f.Literals {
		doc.Mazes = append(doc.Mazes, l.Maze)
	}
	return doc
}

// A scanner makes one pass over a file.
type scanner struct {
	Cursor
	language *Language
	file     *File
	entry    celldict.Entry

	// Looking ahead reuses these, since it happens at every comma.
	ahead      Cursor
	entryAhead celldict.Entry

	// braces are the open ones since the last dict that was read. Forgetting
	// those around it keeps nested dicts from being read again at every level.
	braces []uint32
	depth  int // counts the forgotten ones too
}

func (s *scanner) findDicts() {
	justClosed := -1 // the brace that the token before has closed
	for t := s.Next(); t.Kind != lex.End; t = s.Next() {
		closed := -1
		switch {
		case t.Mark == '{':
			s.open(t.Start)
			if s.atEntry() || s.resemblesEntry() {
				s.readInnermost()
			}
		case t.Mark == '}':
			closed = s.close()
		case (t.Mark == ',' || t.Unclosed) && s.atEntry():
			s.mendBraces(justClosed)
			s.readInnermost()
		}
		justClosed = closed
	}
}

func (s *scanner) open(brace int) { s.braces, s.depth = append(s.braces, uint32(brace)), s.depth+1 }

// close returns the brace that it closes, or -1 if that is not known.
func (s *scanner) close() int {
	s.depth = max(s.depth-1, 0)
	if len(s.braces) == 0 {
		return -1
	}
	brace := s.braces[len(s.braces)-1]
	s.braces = s.braces[:len(s.braces)-1]
	return int(brace)
}

// atEntry moves to the next token, and reports whether a whole entry begins there.
func (s *scanner) atEntry() bool {
	s.Peek()
	return s.isEntry(s.At)
}

func (s *scanner) isEntry(offset int) bool {
	s.ahead.Scanner = lex.Scanner{Text: s.Text, At: offset, Language: s.Language}
	return s.language.Entry(&s.ahead, &s.entryAhead)
}

func (s *scanner) resemblesEntry() bool {
	return s.language.Resembles != nil && s.language.Resembles(&s.Cursor)
}

// mendBraces is for an entry that follows a broken one, which may have closed
// the dict's brace or left its own open. The indent shows which is the dict's:
//
//	maze = {
//	    (1, 1): "E": 1, "W": 0, "N": 0, "S": 0},
//	    (1, 2): {"E": 0, "W": 1, "N": 0, "S": 0},
func (s *scanner) mendBraces(justClosed int) {
	if n := len(s.braces); n > 0 && s.Text[s.firstItem(int(s.braces[n-1]))] == s.Text[s.At] {
		return // the innermost brace's items begin as this entry does
	}
	if justClosed >= 0 && s.linesUpWithFirstItem(justClosed) {
		s.open(justClosed)
		return
	}
	const mostLeftOpen = 2 // a C# entry has two
	for spare := range min(mostLeftOpen+1, len(s.braces)) {
		if kept := len(s.braces) - spare; s.linesUpWithFirstItem(int(s.braces[kept-1])) {
			s.braces, s.depth = s.braces[:kept], s.depth-spare
			return
		}
	}
}

func (s *scanner) firstItem(brace int) int {
	inside := lex.Scanner{Text: s.Text[:s.At], At: brace + 1, Language: s.Language}
	inside.Peek()
	return inside.At
}

// linesUpWithFirstItem reports whether the next token and the first item after
// brace each begin a line, with about one indent: a slip may change it a little.
func (s *scanner) linesUpWithFirstItem(brace int) bool {
	firstIndent, firstBegins := lex.Indent(s.Text, s.firstItem(brace))
	nextIndent, nextBegins := lex.Indent(s.Text, s.At)
	const slack = 2
	return firstBegins && nextBegins && max(len(firstIndent)-len(nextIndent), len(nextIndent)-len(firstIndent)) <= slack
}

// readInnermost reads the dict of the innermost open brace, if there is one.
func (s *scanner) readInnermost() {
	if len(s.braces) == 0 {
		return
	}
	reached := s.At
	l := s.readLiteral(int(s.braces[len(s.braces)-1]))
	s.At, s.braces = max(s.At, reached), s.braces[:0]
	if s.depth--; s.depth == 0 {
		l.reportSpareBrace()
	}
	s.file.addIfMaze(l)
}

func (f *File) addIfMaze(l *Literal) {
	m := l.Maze
	if n := len(f.Literals); n > 0 {
		l.previous = f.Literals[n-1].Braces.End
	}
	named := l.findName()
	own := l.ownComments()
	evidence := celldict.None
	mostlyMisfits := l.misfits > l.dict.Len()
	fewMisfits := 3*l.misfits < l.dict.Len()
	noSignOfCells := l.dict.Len() == 0 && !l.looped && m.Problems.Total(maze.Syntax) == 0 && !l.computesFourSides()
	switch {
	case slices.ContainsFunc(own, func(c maze.Span) bool { return reader.IsDirective(l.Text, c) }):
		evidence = celldict.Certain
	case mostlyMisfits, noSignOfCells:
		return
	case named, f.in.SuggestsMaze() && fewMisfits:
		// A maze's program has other tables too, so the file's name vouches for less.
		evidence = celldict.Named
	}
	if cause, span := f.language.Extended(l); cause != "" {
		l.reportComputed(span, cause)
	} else if span, changed := l.changedNext(); changed {
		l.reportComputed(span, "this statement changes the cells")
	}
	if m.Format = f.language.Format; l.dict.Labelled() {
		m.Format = "pyamaze"
	}
	settings := f.in.Settle(m, own)
	settings.RejectMarkers(m)
	l.sorts = settings.Sorts()
	if l.dict.Build(f.in, m, &settings, evidence) {
		f.Literals = append(f.Literals, l)
	}
}

// findName sets the maze's name, head and span, and reports whether the name
// or, failing one, the code before the brace speaks of a maze.
func (l *Literal) findName() bool {
	const reach = 200 // keeps the search short on a line with many dicts
	m, end := l.Maze, l.CodeBefore()
	start := max(end-reach, l.previous)
	start += bytes.LastIndexAny(l.Text[start:end], "\r\n") + 1
	m.Span, m.Head = l.Braces, maze.Span{Start: l.Braces.Start, End: l.Braces.Start + 1}
	code := bytes.ReplaceAll(l.Text[start:end], []byte(lex.NoBreakSpace), []byte("  ")) // of the same length
	for _, pattern := range l.language.Names {
		if match := pattern().FindSubmatchIndex(code); match != nil {
			m.Head = maze.Span{Start: start + match[2], End: start + match[3]}
			m.Name, m.Span.Start = strings.ToValidUTF8(string(l.Text[m.Head.Start:m.Head.End]), "\uFFFD"), m.Head.Start
			return reader.NamesMaze(m.Name)
		}
	}
	return reader.NamesMaze(string(code))
}
