// Package drawn reads the mazes that are drawn in plain text:
//
//	text ─textgrid─▶ candidates ─infer─▶ best reading ─ascii, thinwall─▶ maze
package drawn

import (
	"bytes"
	"slices"
	"unicode"

	"mazels/format/internal/infer"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
)

const (
	// A directive must outlast the rules and titles between it and its maze, but
	// settling a long list again for each of them would take quadratic time.
	maxCarriedComments = 16
	// After this many blocks in a row that are no maze, the text is something
	// else, and only paragraphs with a start marker or a directive are still scored.
	maxMisses     = 200
	maxCloseCalls = maze.MaxListed
)

// Read finds and reads each drawn maze of a file.
func Read(in *reader.Input) reader.Document { return (&search{in: in}).run() }

// A search goes through a file from the top.
type search struct {
	in      *reader.Input
	observe func(*site) // sees every site, if it is not nil

	scanner    *textgrid.Scanner
	comments   []maze.Span // since the last maze
	misses     int         // since the last maze
	heedUntil  int         // even after many misses
	levels     []*sheet.Level
	closeCalls []reader.CloseCall
	likeliest  *place  // of those that lost to "no maze"
	highest    float64 // its score
}

func (s *search) run() reader.Document {
	in := s.in
	s.scanner = textgrid.NewScanner(in.Text)
	s.scanner.Tiles = in.Config.Tiles()
	for s.scanner.More() {
		if s.misses >= maxMisses && s.scanner.Offset() > s.heedUntil {
			s.skipToStart()
		}
		if line := s.scanner.Peek(); textgrid.IsComment(line.In(in.Text)) {
			s.noteComment(s.scanner.Next().Span())
		} else if here := s.findSite(); here != nil {
			s.decide(here)
			here.release()
		}
	}
	// For such a file, "no maze" is not among the choices.
	if len(s.levels) == 0 && in.MustHoldMaze() && s.likeliest != nil {
		forced := &site{place: *s.likeliest}
		forced.choose()
		forced.insisted, s.closeCalls = true, nil
		s.accept(forced)
	}
	doc := reader.Document{CloseCalls: s.closeCalls}
	for _, l := range s.levels {
		doc.Mazes = append(doc.Mazes, &l.Maze)
	}
	if levels := s.levels; len(levels) > 0 {
		doc.Format = func() []maze.Edit { return format(in, levels, doc.Mazes) }
	}
	return doc
}

func (s *search) noteComment(comment maze.Span) {
	const plenty = 256
	s.comments = append(s.comments, comment)
	if !reader.IsDirective(s.in.Text, comment) {
		return
	}
	if s.misses = 0; len(s.scanner.Tiles) < plenty {
		settings := s.in.Settle(new(maze.Maze), []maze.Span{comment})
		s.scanner.Tiles += settings.Tiles()
	}
}

// findSite moves past the next line, or past all that may be a drawing with it.
func (s *search) findSite() *site {
	ahead := *s.scanner
	lattice, isLattice := ahead.Lattice()
	blocks := s.scanner.Blocks()
	if ahead.Offset() > s.scanner.Offset() {
		*s.scanner = ahead
	}
	if !isLattice && blocks == nil {
		return nil
	}
	here := &site{place: place{in: s.in, blocks: blocks}}
	if isLattice {
		here.blocks, here.hasLattice = append(here.blocks, lattice), true
	}
	for i := range here.blocks {
		here.blocks[i].Comments = s.comments
	}
	if here.isOneLine() && !here.isDirected() && (len(s.levels) > 0 || !s.in.MustHoldMaze()) {
		return nil
	}
	if len(s.levels) > 0 {
		here.previous = s.levels[len(s.levels)-1]
	}
	return here
}

// skipToStart moves on to the next paragraph that has a directive or an 'S' by
// itself, and looks at that one as at any other.
func (s *search) skipToStart() {
	rest := s.in.Text[s.scanner.Offset():]
	isLetter := func(at int) bool { return at >= 0 && at < len(rest) && unicode.IsLetter(rune(rest[at])) }
	found := len(rest)
	for at := 0; at < found; at++ {
		next := bytes.IndexByte(rest[at:], 'S')
		if next < 0 {
			break
		}
		if at += next; !isLetter(at-1) && !isLetter(at+1) {
			found = at
		}
	}
	if directive := bytes.Index(rest[:found], []byte(reader.Prefix)); directive >= 0 {
		found = directive
	}
	s.heedUntil = s.scanner.Offset() + found
	s.scanner.SkipToParagraph(s.heedUntil)
}

func (s *search) decide(here *site) {
	if s.observe != nil && !here.isOneLine() {
		s.observe(here)
	}
	here.choose()
	best := here.outcome.Best
	if best != nil && ((best.Score > 0 && !here.isOneLine()) || here.insisted) {
		s.accept(here)
		return
	}
	if s.misses++; len(s.comments) > maxCarriedComments {
		s.comments = nil
	}
	if best == nil {
		return
	}
	if here.mayBeForced() && (s.likeliest == nil || best.Score > s.highest) {
		s.likeliest, s.highest = &here.place, best.Score
	}
	if best.Score > -infer.NearMiss && !here.isOneLine() && len(s.closeCalls) < maxCloseCalls {
		span := here.blockOf(best).Span()
		s.closeCalls = append(s.closeCalls, reader.CloseCall{Span: span, Guess: here.guess()})
	}
}

func (s *search) accept(here *site) {
	l := here.level()
	s.levels, s.comments, s.misses = append(s.levels, l), nil, 0
	// What the maze leaves of its site may begin the next one.
	s.scanner.Skip(l.Block.Lines[len(l.Block.Lines)-1])
	s.scanner.From, s.scanner.Tiles = l.Maze.Span.End, s.in.Config.Tiles()
}

// format leaves the blanks past the grids' width if the file would be read
// otherwise without them: the lengths of rows are evidence too.
func format(in *reader.Input, levels []*sheet.Level, mazes []*maze.Maze) []maze.Edit {
	edits, trimmed := sheet.Format(levels, true)
	if !trimmed {
		return edits
	}
	text, err := maze.Apply(in.Text, edits)
	if after := in.WithText(text); err != nil || !slices.EqualFunc(mazes, Read(&after).Mazes, (*maze.Maze).Equal) {
		edits, _ = sheet.Format(levels, false)
	}
	return edits
}
