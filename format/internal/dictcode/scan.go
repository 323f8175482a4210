package dictcode

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"mazels/format/internal/celldict"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A File is source code with the mazes in it.
type File struct {
	Literals []*Literal

	in            *reader.Input
	mayHaveFences func() bool
	language      *Language
	notes
}

// A scanner makes one pass over a file.
type scanner struct {
	Cursor
	file    *File
	entry   celldict.Entry
	pattern celldict.Pattern
	// braces are the open ones since the last dict that was read. Forgetting
	// those around it keeps nested dicts from being read again at every level.
	braces []uint32
}

var concernsScanner = byteSet("{},\"'#/\\")

// Read finds the mazes in source code.
func Read(in *reader.Input, language *Language) *File {
	f := &File{in: in, language: language}
	f.mayHaveFences = sync.OnceValue(func() bool { return bytes.Contains(in.Text, []byte("off")) })
	s := &scanner{Cursor: Cursor{Text: in.Text, language: language, notes: &f.notes}, file: f}
	for text := in.Text; ; {
		at := s.At
		for at < len(text) && !concernsScanner[text[at]] {
			at++
		}
		if s.At = at; at == len(text) {
			break
		}
		s.step()
	}
	for i, l := range f.Literals {
		l.limit = len(in.Text)
		if i+1 < len(f.Literals) {
			l.limit = f.Literals[i+1].Braces.Start
		}
		l.readPath()
	}
	if n := len(f.Literals); n > 0 {
		f.Literals[n-1].reportDirectivesBelow()
	}
	return f
}

// Document returns the mazes, with the given formatter.
func (f *File) Document(format func() []maze.Edit) reader.Document {
	doc := reader.Document{Format: format}
	for _, l := range f.Literals {
		doc.Mazes = append(doc.Mazes, l.Maze)
	}
	return doc
}

// Comments returns the comments that begin within a span.
func (f *File) Comments(within maze.Span) []maze.Span {
	return f.comments[firstFrom(f.comments, within.Start):firstFrom(f.comments, max(within.Start, within.End))]
}

// firstFrom returns the number of spans that begin before offset.
func firstFrom(spans []maze.Span, offset int) int {
	i, _ := slices.BinarySearchFunc(spans, offset, func(s maze.Span, offset int) int { return s.Start - offset })
	return i
}

func (s *scanner) step() {
	switch b := s.Text[s.At]; {
	case isQuote(b):
		s.skipString()
	case mayBeginTrivia(b):
		if !s.skipTrivia() {
			s.At++
		}
	case b == '}':
		s.braces = s.braces[:max(len(s.braces)-1, 0)]
		s.At++
	default:
		if b == '{' {
			s.braces = append(s.braces, uint32(s.At))
		}
		if s.At++; len(s.braces) > 0 {
			s.tryItem(b == '{')
		}
	}
}

// tryItem reads the innermost dict if the item at the cursor shows it to be one of cells.
func (s *scanner) tryItem(first bool) {
	s.Peek()
	item, brace := s.At, int(s.braces[len(s.braces)-1])
	if s.language.Entry(&s.Cursor, &s.entry) {
		s.accept(s.readLiteral(brace))
		return
	}
	if s.At = item; first && s.language.Resembles != nil && s.language.Resembles(&s.Cursor) {
		s.accept(s.readLiteral(brace))
		return
	}
	s.At = item
}

// accept adds a dict to the file if it is a maze.
func (s *scanner) accept(l *Literal) {
	s.braces = s.braces[:0]
	f, m := s.file, l.Maze
	if n := len(f.Literals); n > 0 {
		l.previous = f.Literals[n-1].Braces.End
	}
	named := l.findName()
	own := l.ownComments()
	evidence := celldict.None
	switch {
	case slices.ContainsFunc(own, func(c maze.Span) bool { return reader.IsDirective(s.Text, c) }):
		evidence = celldict.Declared
	case l.misfits > l.dict.Len(), l.dict.Len() == 0 && !l.looped && m.Problems.Total(maze.Syntax) == 0 && !l.computesFourSides():
		return
	case named, f.in.SuggestsMaze() && l.dict.Len() > 3*l.misfits:
		// A maze's program has other tables too, so the file's name vouches for less.
		evidence = celldict.Named
	}
	if cause, span := s.language.Extended(l); cause != "" {
		l.reportComputed(span, cause)
	} else if span, changed := l.changedNext(); changed {
		l.reportComputed(span, "this statement changes the cells")
	}
	if m.Format = s.language.Format; l.dict.Labelled() {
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
	code := bytes.ReplaceAll(l.Text[start:end], []byte(NoBreakSpace), []byte("  ")) // of the same length
	for _, pattern := range l.language.Names {
		if match := pattern().FindSubmatchIndex(code); match != nil {
			m.Head = maze.Span{Start: start + match[2], End: start + match[3]}
			m.Name, m.Span.Start = strings.ToValidUTF8(string(l.Text[m.Head.Start:m.Head.End]), "\uFFFD"), m.Head.Start
			return reader.NamesMaze(m.Name)
		}
	}
	return reader.NamesMaze(string(code))
}
