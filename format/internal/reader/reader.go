// Package reader holds what the readers of all formats share: their input and
// result, and the settings that steer them.
package reader

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"mazels/format/maze"
)

// Input is a file to read.
type Input struct {
	Name   string   // may be empty
	Text   []byte   // without a BOM; UTF-8, except for stray bytes
	Config Settings // directives override these
	Flags  Settings // these override directives

	AllRepeats bool // see [maze.Problems]
	// InProgram says that the drawing is a literal written out: its cells are
	// [row, column] from 0, and no editor has trimmed its blanks.
	InProgram bool

	gridCells float64 // of all grids so far
}

// A Document is what a reader found. Without mazes it says that the text is
// not in the reader's format.
type Document struct {
	Mazes []*maze.Maze
	// Format returns the edits that format the file, in order. It is not
	// called while a maze has a syntax problem.
	Format     func() []maze.Edit
	CloseCalls []CloseCall
	// IsCode says that the file is a program, and no data file.
	IsCode bool
}

// A CloseCall is text that may be a maze, and was not read as one.
type CloseCall struct {
	Span  maze.Span
	Guess maze.Guess
}

// WithText returns the input for reading another text under the same name and settings.
func (in *Input) WithText(text []byte) Input {
	return Input{Name: in.Name, Text: text, Config: in.Config, Flags: in.Flags, InProgram: in.InProgram}
}

// WithoutChosenEndpoints returns the input as the next run will have it. That is
// in itself if the flags choose no endpoints.
func (in *Input) WithoutChosenEndpoints() *Input {
	if in.Flags.Start == nil && in.Flags.Exits == nil {
		return in
	}
	own := in.WithText(in.Text)
	own.Flags.Start, own.Flags.Exits = nil, nil
	return &own
}

// Extension returns the file name's extension in lower case.
func (in *Input) Extension() string { return strings.ToLower(filepath.Ext(in.Name)) }

// MustHoldMaze reports whether it is a fault for the file to hold no maze.
func (in *Input) MustHoldMaze() bool {
	return in.Extension() == ".maze" || in.Config.Format != "" || in.Config.Preset != ""
}

// SuggestsMaze reports whether the file's name or its configuration speaks of
// a maze, so that weaker evidence in the text will do.
func (in *Input) SuggestsMaze() bool {
	return in.AsksForMaze() || NamesMaze(filepath.Base(in.Name))
}

// AsksForMaze reports whether the file must hold a maze, or the settings give its walls.
func (in *Input) AsksForMaze() bool { return in.MustHoldMaze() || in.Config.Wall != "" }

var (
	mazeWords = []string{"maze", ".maz", "labyrin", "labirin", "labiryn", "laberin", "labirent", "migong", "meiro", "doolhof", "irrgarten", "bludiste", "лабиринт", "迷宫", "迷路", "미로"}
	mapWords  = []string{"level", "lvl", "map", "dungeon", "stage", "world", "room", "nivel", "niveau"}
)

// NamesMaze reports whether the name of a file or a variable speaks of a maze.
func NamesMaze(name string) bool {
	return hasWord(strings.ReplaceAll(strings.ToLower(name), "amazed", ""), mazeWords)
}

// NamesMap reports whether a name speaks of a game's level, which may be a maze.
func NamesMap(name string) bool { return hasWord(strings.ToLower(name), mapWords) }

func hasWord(name string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// AppendEdit appends the edit that turns the span into want, less what the two
// share at either end, unless they are equal.
func AppendEdit(edits []maze.Edit, text []byte, span maze.Span, want []byte) []maze.Edit {
	have := text[span.Start:span.End]
	if bytes.Equal(have, want) {
		return edits
	}
	// Only ASCII other than CR and LF is trimmed, so no edit splits a character or a CRLF.
	trims := func(a, b byte) bool { return a == b && a < 0x80 && a != '\r' && a != '\n' }
	for len(have) > 0 && len(want) > 0 && trims(have[0], want[0]) {
		have, want, span.Start = have[1:], want[1:], span.Start+1
	}
	for len(have) > 0 && len(want) > 0 && trims(have[len(have)-1], want[len(want)-1]) {
		have, want, span.End = have[:len(have)-1], want[:len(want)-1], span.End-1
	}
	return append(edits, maze.Edit{Span: span, Text: string(want)})
}
