// Package sheet holds what the readers of drawn mazes share: the text around a
// drawing, the map between cells and bytes, markers, drawn paths, edits and
// formatting. Finding a drawing and telling its walls are left to them.
package sheet

import (
	"bytes"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A Block is a run of lines that may be a maze.
type Block struct {
	Text     []byte
	Lines    []Line
	Comments []maze.Span // the ";" lines since the previous maze
	Previous *Level      // the maze before it in the file, if any
}

// from returns the offset at which the text after the previous maze begins.
func (b *Block) from() int {
	if b.Previous == nil {
		return 0
	}
	return b.Previous.Maze.Span.End
}

// A Syntax is one kind of drawing.
type Syntax struct {
	// Find takes at least one line from the scanner, and returns the rows of
	// the drawing that begins there, if one does.
	Find func(*Scanner) []Line
	// Read returns nil if the block is no maze, unless it is told to insist.
	Read func(in *reader.Input, b Block, insist bool) *Level
}

// A directive must outlast the rules and titles between it and its maze, but
// settling a long list again for each of them would take quadratic time.
const maxCarriedComments = 16

// ReadAll finds and reads each maze of a file.
func (x Syntax) ReadAll(in *reader.Input) reader.Document {
	var mazes []*maze.Maze
	b := Block{Text: in.Text}
	for s := newScanner(in); s.More(); {
		if line := s.Peek(); IsComment(line.In(in.Text)) {
			b.Comments = append(b.Comments, s.Next().Span())
			s.learnTiles(in, line)
			continue
		}
		if b.Lines = x.Find(s); len(b.Lines) == 0 {
			continue
		}
		if l := x.readBlock(in, b); l != nil {
			l.Maze.Name = l.title()
			mazes, b.Previous, b.Comments = append(mazes, &l.Maze), l, nil
			s.Floor, s.Tiles = l.Maze.Span.End, tilesOf(&in.Config)
		} else if len(b.Comments) > maxCarriedComments {
			b.Comments = nil
		}
	}
	last := b.Previous
	if last == nil {
		return reader.Document{}
	}
	return reader.Document{Mazes: mazes, Format: func() []maze.Edit { return x.format(in, last, mazes) }}
}

// readBlock lets the file's own endpoints, not those of the command line,
// decide whether the block is a maze and which of its marks are a path.
func (x Syntax) readBlock(in *reader.Input, b Block) *Level {
	if in.Flags.Start == nil && in.Flags.Exits == nil {
		return x.Read(in, b, false)
	}
	unflagged := *in
	unflagged.Flags.Start, unflagged.Flags.Exits = nil, nil
	own := x.Read(&unflagged, b, false)
	if own == nil {
		return nil
	}
	l := x.Read(in, b, true)
	if l == nil {
		return own
	}
	l.Maze.Path, l.marks, l.mark, l.Legend.Floor = own.Maze.Path, own.marks, own.mark, own.Legend.Floor
	return l
}

// IsComment reports whether a line is a ";" comment, and no row of cells that
// are separated by semicolons and begin with an empty one.
func IsComment(line []byte) bool {
	line = TrimLeft(line)
	if len(line) == 0 || line[0] != ';' {
		return false
	}
	separators := bytes.Count(line, []byte(";"))
	return separators < 2 || separators == len(line) || 2*separators < len(line) || bytes.Contains(line, []byte("; "))
}

// Trust says how much, apart from the drawing itself, speaks for a maze.
type Trust uint8

// The degrees of trust.
const (
	Unnamed  Trust = iota // only the drawing
	Named                 // the file's name, or an earlier maze in it
	Declared              // the configuration, or the extension .maze
	Directed              // a directive above the drawing
)

// Trust returns how much speaks for the block's being a maze.
func (b *Block) Trust(in *reader.Input) Trust {
	for _, comment := range b.Comments {
		if reader.IsDirective(b.Text, comment) {
			return Directed
		}
	}
	switch {
	case in.MustHoldMaze() || in.Config.Wall != "":
		return Declared
	case b.Previous != nil || in.SuggestsMaze() || tilesOf(&in.Config) != "":
		return Named
	}
	return Unnamed
}
