// Package prolog reads mazes written as Prolog facts, such as mazeSize(5, 9)
// and barrier(1, 8).
//
// The scanner splits the text into tokens. The parser matches each clause with
// the forms of the vocabularies, and sorts facts and flaws into drafts. A draft
// that proves to be a maze becomes a source, which builds the maze, maps it back
// to the text and edits it.
package prolog

import (
	"bytes"
	"iter"
	"slices"
	"sync"

	"mazels/format/internal/comments"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Coords are those of every Prolog maze: [row, column], from 1.
var Coords = maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}, Brackets: true}

// A document is a file that holds mazes.
type document struct {
	*parser
	in      *reader.Input
	sources []*source
	fences  comments.Fences
	// owners holds the facts of all mazes in order, as runs of one maze's.
	owners     []run
	pictures   []*picture
	mentions   sync.Once
	factCounts func() map[string]int // by predicate
}

// A source is one maze of a document. It implements [maze.Source].
type source struct {
	*draft
	doc      *document
	maze     *maze.Maze
	size     size
	settings reader.Settings
	// above and below are the one-line comments that come before and after its facts.
	above, below []maze.Span
	block        comments.Block
	byCell       func() []fact // its cells' entries in reading order
	mentions     []fact        // the pairs and drawn cells that name its cells
}

func (s *source) facts() iter.Seq[fact] { return s.doc.unfold(s.entries) }

// Read finds the mazes of a Prolog file.
func Read(in *reader.Input) reader.Document {
	hasSign := slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(in.Text, []byte(sign)) })
	if !hasSign || !isProlog(in) {
		return reader.Document{}
	}
	d := newDocument(in)
	var mazes []*maze.Maze
	for _, s := range d.sources {
		mazes = append(mazes, s.maze)
	}
	if len(mazes) == 0 {
		return reader.Document{}
	}
	return reader.Document{Mazes: mazes, Format: d.format}
}

func newDocument(in *reader.Input) *document {
	d := &document{parser: parse(in.Text), in: in}
	byKey := map[draftKey]*source{}
	for _, draft := range d.drafts {
		if draft.settle(d.parser) {
			s := &source{draft: draft, doc: d}
			d.sources, byKey[draft.draftKey] = append(d.sources, s), s
		}
	}
	if len(d.sources) == 0 {
		return d
	}
	slices.SortStableFunc(d.sources, func(a, b *source) int { return a.span().Start - b.span().Start })
	d.factCounts = sync.OnceValue(d.countFacts)
	d.findOwners()
	d.shareComments()
	for _, s := range d.sources {
		s.build()
	}
	d.reportSuspects(byKey)
	d.checkPictures()
	return d
}

var perl = reader.Lazy(`\A#!.*perl|(?m)^[ \t]*(use (strict|warnings|v?5)\b|package [\w:]+;|` +
	`(my|our|local) [($@%]|sub \w+\s*\{|print\b.*;|__(END|DATA)__)`)

// isProlog tells a program from Perl, prose or another language that quotes one.
func isProlog(in *reader.Input) bool {
	s := scanner{text: in.Text}
	first := s.next()
	opens := s.is(first, ":-") || s.is(first, "?-") || (first.kind == atom && s.sees("("))
	if second := s.next(); first.kind == atom && (second.kind == fullStop || among(&s, second, necks)) {
		opens = true
	}
	// Scripts in other languages often begin with print(...).
	if (opens && !s.is(first, "print")) || in.Config.Format != "" {
		return true
	}
	return (in.Extension() == ".pl" || in.Extension() == ".pro" || in.MustHoldMaze()) && !perl().Match(in.Text)
}

// Print writes a block maze as facts.
func Print(m *maze.Maze) []byte {
	plain := &vocabularies[0]
	wall := firstForm(plain, wallRole)
	last := maze.Cell{Row: m.Rows - 1, Col: m.Cols - 1}
	out := []byte(reader.EndpointDirective("%", m) + firstForm(plain, sizeRole).write("", last, ", ") + "\n")
	if m.Open.Count() == m.Rows*m.Cols {
		return append(out, declaration(wall)+"\n"...)
	}
	for row := range m.Rows {
		for col := range m.Cols {
			if c := (maze.Cell{Row: row, Col: col}); !m.Open.Has(c) {
				out = append(append(out, wall.write("", c, ", ")...), '\n')
			}
		}
	}
	return out
}
