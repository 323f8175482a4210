// Package comments reads and writes what mazefmt keeps in the comments of
// source code: inserted path blocks and formatting fences.
package comments

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/drawing"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

const (
	lineWidth = 76
	// pinned ends the first line of a block that does not follow the maze's endpoints.
	pinned = "pinned"
	// The largest maze whose drawing is still of use in a comment.
	maxDrawnRows, maxDrawnWidth = 40, 100
)

// A Block is the place of one maze's inserted path, whether or not it has one:
//
//	# mazefmt: path start=1,1 exit=2,1 moves=1
//	# [(1, 1), (2, 1)]
//	#
//	# +---+---+
//	# | *   * |
//	# +---+---+
//	# mazefmt: end path
type Block struct {
	Leader string // begins a comment, such as "%"
	Indent string // goes before the leader in a new block
	Goal   bool   // write the list as a Prolog goal, solve(From, To, Path).
	Apart  bool   // an empty line above it belongs to a block that is not indented
	After  int    // end of the line after which a new block goes; a comment must be legal there

	// Span covers the lines of the block that [Block.Read] found, without the last line end.
	Span    maze.Span
	text    []byte
	foreign []string // lines that the user typed into the block
}

var drawingPattern = reader.Lazy(`^(\d( \d)*|\+[-+ ^v]*|(\d+ )?[|<>*#]?[|<>*#x. ]*)$`)

// Read looks for the block among the one-line comments that follow m, and sets
// m.Path. m's grid and coordinates must be set.
func (b *Block) Read(text []byte, m *maze.Maze, comments []maze.Span) {
	b.text = text
	first := slices.IndexFunc(comments, func(c maze.Span) bool { return b.says(c, "path") })
	if first < 0 {
		return
	}
	head := comments[first]
	for last := first; last < len(comments) && b.ownsLine(comments[last]); last++ {
		if last > first && lines.Next(text, comments[last-1].End) != lines.Start(text, comments[last].Start) {
			break
		}
		if b.says(comments[last], "end path") {
			b.Span = maze.Span{Start: lines.Start(text, head.Start), End: lines.End(text, comments[last].End)}
			b.Indent = lines.Indent(text, head.Start)
			b.readContent(m, head, comments[first+1:last])
			return
		}
	}
	m.Problems.Addf(maze.Syntax, head,
		"this path block has no \"%s end path\" line in its run of comments; restore that line or delete the block", reader.Prefix)
}

func (b *Block) says(comment maze.Span, words string) bool {
	span, ok := reader.Instruction(b.text, comment)
	rest, found := bytes.CutPrefix(b.text[span.Start:span.End], []byte(words))
	return ok && found && (len(rest) == 0 || rest[0] == ' ')
}

// ownsLine reports whether the comment is all that its line holds, so that
// deleting the line deletes no code.
func (b *Block) ownsLine(comment maze.Span) bool {
	return bytes.HasPrefix(b.text[comment.Start:], []byte(b.Leader)) &&
		lines.Start(b.text, comment.Start)+len(lines.Indent(b.text, comment.Start)) == comment.Start
}

func (b *Block) readContent(m *maze.Maze, head maze.Span, content []maze.Span) {
	var cells []maze.Cell
	var drawn []string
	for _, comment := range content {
		line := bytes.TrimSpace(b.text[comment.Start+len(b.Leader) : comment.End])
		longer, isList := appendListed(cells, m.Coords, line)
		switch {
		case isList:
			cells = longer
		case drawingPattern().Match(line):
			drawn = append(drawn, string(line))
		default:
			b.foreign = append(b.foreign, string(b.text[lines.Start(b.text, comment.Start):comment.End]))
		}
	}
	m.Path = &maze.Path{Cells: cells, Span: head, Inserted: true, Block: b.Span}
	m.Path.Pinned = slices.Contains(strings.Fields(string(b.text[head.Start:head.End])), pinned)
	if picture := strings.Join(drawn, "\n"); strings.TrimSpace(picture) != "" && m.Complete() {
		m.Path.Outdated = !drawable(m) || !sameLines(drawn, drawing.Lines(m, cells))
	}
}

// sameLines compares two drawings, whatever their indents and empty lines.
func sameLines(a, b []string) bool {
	tidy := func(in []string) (out []string) {
		for _, line := range in {
			if line = strings.TrimSpace(line); line != "" {
				out = append(out, line)
			}
		}
		return out
	}
	return slices.Equal(tidy(a), tidy(b))
}

func drawable(m *maze.Maze) bool {
	cellWidth := 2
	if m.Thin() {
		cellWidth = 4
	}
	return m.Rows <= maxDrawnRows && m.Cols*cellWidth <= maxDrawnWidth
}

// Edits writes the block for a path, or removes the block if there are no
// cells. A block brings the line end before it, not the one after it, so that
// removing it also restores a file that has no final newline.
func (b *Block) Edits(m *maze.Maze, path []maze.Cell) []maze.Edit {
	if b.Span.Empty() && len(path) == 0 {
		return nil
	}
	out := append(b.write(m, path), b.foreign...)
	isApart := b.Apart && b.Indent == ""
	if b.Span.Empty() {
		if isApart {
			out = slices.Insert(out, 0, "")
		}
		ending := lines.Ending(b.text, b.After)
		return []maze.Edit{{Span: maze.Span{Start: b.After, End: b.After}, Text: ending + strings.Join(out, ending)}}
	}
	span := b.Span
	switch {
	case len(out) > 0:
	case span.Start > 0:
		span.Start = lines.EndBefore(b.text, span.Start)
		if followsEmptyLine := span.Start > 0 && lines.Start(b.text, span.Start) == span.Start; isApart && followsEmptyLine {
			span.Start = lines.EndBefore(b.text, span.Start)
		}
	default:
		span.End = lines.Next(b.text, span.End)
	}
	return []maze.Edit{{Span: span, Text: strings.Join(out, lines.Ending(b.text, b.Span.Start))}}
}

func (b *Block) write(m *maze.Maze, path []maze.Cell) []string {
	if len(path) == 0 {
		return nil
	}
	from, to := path[0], path[len(path)-1]
	out := []string{fmt.Sprintf("%s path start=%s exit=%s moves=%d", reader.Prefix,
		reader.CellValue(m.Coords, from), reader.CellValue(m.Coords, to), len(path)-1)}
	if !m.IsStart(from) || !m.IsExit(to) || reader.IsChosen(m.Starts[0]) || reader.IsChosen(m.Exits[0]) {
		out[0] += " " + pinned
	}
	words := listWords(m.Coords, path)
	if b.Goal {
		words[0] = "solve(" + pairText(m.Coords, from) + ", " + pairText(m.Coords, to) + ", " + words[0]
		words[len(words)-1] += ")."
	}
	out = append(out, wrap(words, lineWidth-len(b.Indent))...)
	if drawable(m) {
		out = append(append(out, ""), drawing.Lines(m, path)...)
	}
	out = append(out, reader.Prefix+" end path")
	for i, line := range out {
		out[i] = strings.TrimRight(b.Indent+b.Leader+" "+line, " ")
	}
	return out
}
