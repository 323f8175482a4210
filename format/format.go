// Package format reads the mazes in a file, whatever its syntax and encoding,
// and turns changes to them into checked text edits. It does no I/O.
package format

import (
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// MaxSize is the size in bytes of the largest file that is read.
const MaxSize = 256 << 20

// Settings hold the keys of a directive or of mazefmt.toml. The zero value
// sets nothing, and a copy is independent.
type Settings struct{ values reader.Settings }

// Set sets a key, with values written as in a directive: "2,6" for a cell,
// "D:d" for a door. [Keys] says which take several values. Ignored
// rules add up; any other key forgets its earlier value.
func (s *Settings) Set(key string, values ...string) error { return s.values.Set(key, values...) }

// Options steer [Parse].
type Options struct {
	Config Settings // a directive in the file overrides these
	Flags  Settings // these override a directive
	// AllRepeats lists every repeated cell, past [maze.MaxListed], so that one
	// pass can remove them all.
	AllRepeats bool
}

// A File is a parsed file. It is not modified once it has been parsed.
type File struct {
	// Text is the content as UTF-8 without a byte order mark. Spans index it.
	Text  []byte
	Mazes []*maze.Maze
	// Problems are those that belong to no maze.
	Problems maze.Problems
	// Skipped says why a file without mazes has none, such as "it is empty".
	Skipped string
	// CloseCalls are the grids that narrowly lost to "no maze". They are not among Mazes.
	CloseCalls []CloseCall

	input    reader.Input
	data     []byte
	encoding textEncoding
	format   func() []maze.Edit
	isCode   bool
}

// A CloseCall is text that may be a maze, and was not read as one.
type CloseCall struct {
	Span  maze.Span
	Guess maze.Guess
}

// Parse reads the mazes in data, which it keeps and the caller must not
// change. The name, which may be empty, helps to tell the format. Parse can't
// fail: what it can't read becomes a problem of the file or of a maze.
func Parse(name string, data []byte, opts Options) *File {
	if len(data) > MaxSize {
		return ParseOversized(name, data[:1<<20], opts)
	}
	text, encoding := decode(data)
	f := read(reader.Input{Name: name, Text: text, Config: opts.Config.values.Under(opts.Flags.values), Flags: opts.Flags.values, AllRepeats: opts.AllRepeats})
	f.data, f.encoding = data, encoding
	return f
}

// ParseOversized stands in for [Parse] on a file larger than [MaxSize], of
// which head is the beginning. The result has no mazes. It has a problem if
// the head shows a maze or the name promises one.
func ParseOversized(name string, head []byte, opts Options) *File {
	start := Parse(name, head, opts)
	if lastLine := lines.Start(start.Text, len(start.Text)); len(start.Mazes) == 0 && lastLine > 0 {
		// A grid is known by its border, so the top wall stands in for the row that was cut.
		start = read(start.input.WithText(slices.Concat(start.Text[:lastLine], start.Text[:lines.Next(start.Text, 0)])))
	}
	f := &File{}
	if len(start.Mazes) > 0 || start.input.MustHoldMaze() {
		f.Problems.Addf(maze.TooLarge, maze.Span{}, "the file is larger than the limit of %d MiB", MaxSize>>20)
	}
	return f
}

func read(in reader.Input) *File {
	f := &File{Text: in.Text, input: in}
	if marker, found := findConflict(&f.input); found {
		f.Skipped = conflictMessage
		f.Problems.Addf(maze.Syntax, marker, conflictMessage)
		return f
	}
	doc := detect(&f.input)
	f.Mazes, f.format, f.isCode = doc.Mazes, doc.Format, doc.IsCode
	for _, call := range doc.CloseCalls {
		f.CloseCalls = append(f.CloseCalls, CloseCall(call))
	}
	for i, m := range f.Mazes {
		m.Number = i + 1
	}
	if len(f.Mazes) == 0 {
		f.Skipped = whyNoMaze(&f.input)
		if f.input.MustHoldMaze() {
			f.Problems.Addf(maze.Syntax, maze.Span{End: lines.End(f.Text, 0)}, "no maze found: %s", f.Skipped)
		}
	}
	return f
}
