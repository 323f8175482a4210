// Package prolog reads mazes written as Prolog facts, such as mazeSize(5, 9)
// and barrier(1, 8). It works in four steps:
//
//  1. The parser matches each clause with the forms of the vocabularies, and
//     sorts facts and flaws into drafts (scan.go, clause.go, parse.go, flaw.go).
//  2. A draft that proves to be a maze becomes a source (draft.go).
//  3. The clauses left over are searched for typos of its facts (typo.go).
//  4. The source builds the maze, maps it back to the text and edits it.
package prolog

import (
	"cmp"
	"slices"
	"sync"

	"mazels/format/internal/comments"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Coords are those of a Prolog maze that does not count from 0: [row, column], from 1.
var Coords = maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}, Brackets: true}

// A document is a file that holds mazes.
type document struct {
	*listing
	in      *reader.Input
	lexicon *lexicon
	sources []*source
	dynamic map[string]maze.Span // the directive that makes each predicate dynamic
	fences  comments.Fences
	// runs holds the facts of all mazes in the order of the text.
	runs       []run
	pictures   []*picture
	mentions   sync.Once
	factCounts func() map[string]int // by predicate
}

// A source is one maze of a document. It implements [maze.Source].
type source struct {
	*draft
	doc      *document
	maze     *maze.Maze
	settings reader.Settings
	// above and below are the one-line comments that come before and after its facts.
	above, below []maze.Span
	block        comments.Block
	byCell       func() []fact // its cells' facts in reading order
	mentions     []fact        // the pairs and drawn cells that name its cells
}

// Read finds the mazes of a Prolog file.
func Read(in *reader.Input) reader.Document {
	d := newDocument(in)
	if d == nil {
		return reader.Document{}
	}
	var mazes []*maze.Maze
	for _, s := range d.sources {
		mazes = append(mazes, s.maze)
	}
	return reader.Document{Mazes: mazes, Format: d.format}
}

// newDocument returns nil if the file holds no maze.
func newDocument(in *reader.Input) *document {
	names, directive := factsSetting(in)
	lex := lexiconFor(names)
	if (directive.Empty() && !lex.hasSign(in.Text)) || !isProlog(in) {
		return nil
	}
	p := parse(in.Text, lex)
	d := &document{listing: p.listing(), in: in, lexicon: lex, dynamic: p.dynamic}
	for _, draft := range p.drafts {
		if draft.resolve(p) {
			d.sources = append(d.sources, &source{draft: draft, doc: d})
		}
	}
	if len(d.sources) == 0 {
		if directive.Empty() {
			return nil
		}
		// The directive promises a maze, so what it lacks is reported.
		empty := newDraft(draftKey{vocabulary: lex.vocabularies[0]})
		empty.span = directive
		d.sources = []*source{{draft: empty, doc: d}}
	}
	slices.SortStableFunc(d.sources, func(a, b *source) int { return a.span.Start - b.span.Start })
	d.factCounts = sync.OnceValue(d.countFacts)
	d.findRuns()
	d.shareComments()
	misspellings := d.findTypos(p.leftovers)
	for _, s := range d.sources {
		s.build()
	}
	d.reportMisspellings(misspellings)
	d.checkPictures()
	return d
}

var factsKey = reader.Lazy(reader.Prefix + `.*\bfacts[ \t]*=`)

// factsSetting returns the names that the settings give to the roles, and the
// directive that sets them, if one does. They hold for the whole file, since
// they say how to find its mazes.
func factsSetting(in *reader.Input) (names map[string]string, directive maze.Span) {
	var directives []maze.Span
	if matches := factsKey().FindAllIndex(in.Text, -1); matches != nil {
		s := scanner{text: in.Text}
		for last := matches[len(matches)-1]; s.at < last[1]; {
			s.next()
		}
		for line := range (&listing{text: in.Text, comments: s.comments}).liveCommentLines() {
			if reader.IsDirective(in.Text, line) && factsKey().Match(in.Text[line.Start:line.End]) {
				directives, directive = append(directives, line), line
			}
		}
	}
	// A bad directive is reported later, to the maze that it stands above.
	return in.Settle(&maze.Maze{}, directives).Facts, directive
}

var perl = reader.Lazy(`\A#!.*perl|(?m)^[ \t]*(use (strict|warnings|v?5)\b|package [\w:]+;|` +
	`(my|our|local) [($@%]|sub \w+\s*\{|print\b.*;|__(END|DATA)__)`)

// isProlog tells a program from Perl, prose or another language that quotes one.
func isProlog(in *reader.Input) bool {
	formatIsSet := cmp.Or(in.Flags.Format, in.Config.Format) != ""
	if formatIsSet || opensWithClause(in.Text) {
		return true
	}
	return (in.Extension() == ".pl" || in.Extension() == ".pro" || in.MustHoldMaze()) && !perl().Match(in.Text)
}

func opensWithClause(text []byte) bool {
	s := scanner{text: text}
	first := s.next()
	if first.kind != atom {
		return s.is(first, ":-") || s.is(first, "?-")
	}
	hasArguments := s.sees("(")
	second := s.next()
	isScript := s.is(first, "print") // other languages often begin with print(...)
	return !isScript && (hasArguments || second.kind == fullStop || s.isAny(second, necks))
}

// Print writes a block maze as facts.
func Print(m *maze.Maze) []byte {
	plain := builtIn().vocabularies[0]
	wall := plain.firstForm(wallRole)
	out := []byte(reader.EndpointDirective("%", m) + plain.firstForm(sizeRole).write("", [2]int{m.Rows, m.Cols}, ", ") + "\n")
	if m.Open.Count() == m.Rows*m.Cols {
		return append(out, declaration(wall)+"\n"...)
	}
	for row := range m.Rows {
		for col := range m.Cols {
			if c := (maze.Cell{Row: row, Col: col}); !m.Open.Has(c) {
				out = append(append(out, wall.write("", Coords.Pair(c), ", ")...), '\n')
			}
		}
	}
	return out
}
