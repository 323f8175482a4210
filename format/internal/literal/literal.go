// Package literal reads the mazes that are literals in source code and JSON.
// Each grid that codegrid finds is written out as a drawing, and read like any
// other. Its spans and edits are then mapped back to the program.
//
//	[[1, 1, 1],      111
//	 [0, 0, 1],  ▶   001
//	 [1, 0, 1]]      101
package literal

import (
	"slices"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/comments"
	"mazels/format/internal/drawn"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// Format is the format's name.
const Format = "literal"

// Read finds the mazes of a program, apart from those of another syntax that it also has.
func Read(in *reader.Input, language *lex.Language, others []*maze.Maze) reader.Document {
	var doc reader.Document
	var likeliest *literal
	var accepted []*literal
	highest, from := 0.0, 0
	all := find(in, language, others)
	for _, l := range all {
		var previous *sheet.Level
		if n := len(accepted); n > 0 {
			previous, from = accepted[n-1].level, accepted[n-1].grid.Span.End
		}
		embedded := l.embed(max(from, l.above), previous) // this finds its directives too
		if isLettering(l.grid) && !l.isInsisted() {
			continue
		}
		level, score, closeCall := embedded.Read(false)
		switch {
		case level != nil:
			l.level, accepted = level, append(accepted, l)
		case closeCall != nil && len(doc.CloseCalls) < maze.MaxListed:
			doc.CloseCalls = append(doc.CloseCalls, reader.CloseCall{Span: l.grid.Span, Guess: l.ownGuess(*closeCall)})
		}
		if likeliest == nil || score > highest {
			likeliest, highest = l, score
		}
	}
	if len(accepted)+len(others) == 0 && in.MustHoldMaze() && likeliest != nil {
		if likeliest.level, _, _ = likeliest.embed(likeliest.above, nil).Read(true); likeliest.level != nil {
			accepted, doc.CloseCalls = []*literal{likeliest}, nil
		}
	}
	if len(accepted) > 0 {
		accepted = byCompany(all)
		doc.CloseCalls = slices.DeleteFunc(doc.CloseCalls, func(c reader.CloseCall) bool {
			return slices.ContainsFunc(accepted, func(l *literal) bool { return l.grid.Span == c.Span })
		})
	}
	for i, l := range accepted {
		if i+1 < len(accepted) {
			l.below = min(l.below, accepted[i+1].grid.Span.Start)
		}
		doc.Mazes = append(doc.Mazes, l.finish())
	}
	return doc
}

// A literal is a grid of a program, and the [maze.Source] of its maze.
type literal struct {
	in       *reader.Input
	language *lex.Language
	file     *codegrid.File
	grid     *codegrid.Grid
	program  *program
	drawing  drawing

	above, below int // the text between these is no other maze's
	comments     []maze.Span
	settled      maze.Maze // has what settling its directives gave
	wall         string    // as the settings give it

	level *sheet.Level // the maze of the drawing
	maze  maze.Maze
	block comments.Block
}

func find(in *reader.Input, language *lex.Language, others []*maze.Maze) (found []*literal) {
	if !isWorthLexing(in) {
		return nil
	}
	// Lexing a large dict again would take ten times as long as reading it.
	if len(others) > 0 && len(codegrid.Find(textAround(in.Text, spansOf(others)), language).Grids) == 0 {
		return nil
	}
	file := codegrid.Find(in.Text, language)
	program := newProgram(in.Name, in.Text, file)
	for _, g := range file.Grids {
		l := &literal{in: in, language: language, file: file, grid: g, program: program, below: len(in.Text)}
		isTaken := false
		for _, m := range others {
			switch {
			case m.Span.End <= g.Span.Start:
				l.above = max(l.above, m.Span.End)
			case m.Span.Start >= g.Span.End:
				l.below = min(l.below, m.Span.Start)
			default:
				isTaken = true
			}
		}
		if !isTaken {
			found = append(found, l)
		}
	}
	return found
}

// isWorthLexing is the quick check, which rules out most files of a source tree.
func isWorthLexing(in *reader.Input) bool {
	switch {
	case in.AsksForMaze():
		return true
	case codegrid.IsMachineMade(in.Text):
		return false
	}
	return in.SuggestsMaze() || namesGame(in.Name) || codegrid.MayHoldGrid(in.Text)
}

func spansOf(mazes []*maze.Maze) (spans []maze.Span) {
	for _, m := range mazes {
		spans = append(spans, m.Span)
	}
	return spans
}

// textAround returns the text that is in none of the spans, which are in order.
func textAround(text []byte, spans []maze.Span) (rest []byte) {
	done := 0
	for _, span := range spans {
		rest = append(rest, text[done:max(span.Start, done)]...)
		done = min(max(span.End, done), len(text))
	}
	return append(rest, text[done:]...)
}

// embed writes the grid out, under the directives that stand after an offset.
func (l *literal) embed(above int, previous *sheet.Level) *drawn.Embedded {
	l.above, l.settled, l.drawing = above, maze.Maze{}, draw(l.grid)
	l.comments = l.file.CommentLines(maze.Span{Start: above, End: l.grid.Span.End})
	settings := l.in.WithoutChosenEndpoints().Settle(&l.settled, l.comments)
	l.wall = settings.Wall
	// A pinned literal has the walls of blocks, or else thin ones.
	if isPinned := settings.Format == Format && settings.Layout != ""; !isPinned {
		settings.Format = ""
	} else if settings.Format = "ascii"; settings.Wall == "" && settings.Preset == "" {
		settings.Format = "thinwall"
	}
	flags := reader.Settings{Start: l.in.Flags.Start, Exits: l.in.Flags.Exits}
	hasDirective := l.hasDirective()
	return &drawn.Embedded{
		Input:  &reader.Input{Name: l.in.Name, Text: l.drawing.text, Config: settings, Flags: flags, InProgram: true},
		Layout: l.drawing.layout, Code: l.program.describe(l.grid, hasDirective), Previous: previous,
		Insisted: hasDirective,
	}
}

func (l *literal) hasDirective() bool {
	return slices.ContainsFunc(l.comments, func(c maze.Span) bool { return reader.IsDirective(l.in.Text, c) })
}

func (l *literal) isInsisted() bool { return l.in.AsksForMaze() || l.hasDirective() }

// finish returns the maze of the drawing in the program's terms.
func (l *literal) finish() *maze.Maze {
	l.maze = l.level.Maze
	m := &l.maze
	m.Format, m.Notation, m.Source = Format, maze.Labelled, l
	m.Name, m.Head, m.Span, m.Path = l.grid.Name, l.grid.Head, l.grid.Span, nil
	if l.drawing.layout != "" {
		m.Reading = slices.DeleteFunc(slices.Clone(m.Reading), func(phrase string) bool { return strings.HasPrefix(phrase, "cells are separated") })
	}
	m.Guess = func() maze.Guess { return l.ownGuess(l.level.Maze.Guess()) }
	m.Problems = l.problems()
	reader.CreditDirectives(m)
	if !l.language.NoNewComments {
		l.block = comments.Block{Leader: l.language.LineComment, Apart: l.language.CommentsApart}
		l.block.Read(l.in.Text, m, l.file.Comments(maze.Span{Start: m.Span.End, End: l.below}))
	}
	return m
}

// ownGuess makes the settings of each choice those of a literal.
func (l *literal) ownGuess(guess maze.Guess) maze.Guess {
	for _, choice := range guess.Choices {
		for i, s := range choice.Settings {
			if s.Key == "format" {
				choice.Settings[i].Values = []string{Format}
			}
		}
	}
	return guess
}

// Alternatives returns every reading of each grid of a program, for fitting the weights.
func Alternatives(in *reader.Input, language *lex.Language) (grids [][]drawn.Alternative) {
	for _, l := range find(in, language, nil) {
		if all := l.embed(0, nil).Alternatives(); all != nil {
			grids = append(grids, all)
		}
	}
	return grids
}

// Comments returns the comments of a literal's maze that are addressed to
// mazefmt: its directives and its path.
func Comments(m *maze.Maze) (spans []maze.Span) {
	l, ok := m.Source.(*literal)
	if !ok {
		return nil
	}
	spans = slices.Concat(l.comments, l.file.Comments(l.block.Span))
	return slices.DeleteFunc(spans, func(c maze.Span) bool {
		return !reader.IsDirective(l.in.Text, c) && c.Start < m.Span.End
	})
}
