// Package starter makes the text of a new maze to begin drawing with.
package starter

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"mazels/format"
	"mazels/format/maze"
	"mazels/generate"
	"mazels/internal/spell"
)

// A Template is a kind of new maze. Each has a start and an exit in opposite corners.
type Template struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// redraw changes the walls of a generated maze.
	redraw func(*maze.Maze)
}

// Templates begins with the default.
var Templates = []Template{
	{"generated", "generated", func(*maze.Maze) {}},
	{"frame", "an empty frame", func(m *maze.Maze) { setInnerWalls(m, true) }},
	{"solid", "a solid block", func(m *maze.Maze) { setInnerWalls(m, false) }},
}

// setInnerWalls opens or closes everything inside the border but the endpoints.
func setInnerWalls(m *maze.Maze, open bool) {
	if !m.Thin() { // with an even size, a generated exit stops short of the corner
		m.Exits[0].Cell = maze.Cell{Row: m.Rows - 2, Col: m.Cols - 2}
		m.Open.Set(m.Exits[0].Cell, true)
	}
	change := maze.SetWalls{Open: open}
	for i := range m.Rows * m.Cols {
		c := maze.Cell{Row: i / m.Cols, Col: i % m.Cols}
		for _, side := range []maze.Side{maze.Right, maze.Down} {
			if m.Thin() && m.Contains(c.Step(side)) {
				change.Places = append(change.Places, maze.Place{Cell: c, Side: side})
			}
		}
		inside := m.Thin() || (c.Row > 0 && c.Col > 0 && c.Row < m.Rows-1 && c.Col < m.Cols-1)
		if inside && !m.IsStart(c) && !m.IsExit(c) {
			change.Places = append(change.Places, maze.Place{Cell: c})
		}
	}
	m.Grid = m.With(change)
}

// A Format is one in which a new maze can be written.
type Format struct {
	Name      string `json:"name"`
	Extension string `json:"extension"`
	Size      string `json:"size"` // the default
	thin      bool
	write     func(*maze.Maze) ([]byte, error)
}

// Formats begins with the default.
func Formats() (formats []Format) {
	const blockSize, thinSize = "11x21", "5x8"
	for _, name := range format.ConvertTargets() {
		thin, extension, _ := format.DescribeTarget(name) // it knows each of its own names
		f := Format{name, extension, blockSize, thin, func(m *maze.Maze) ([]byte, error) {
			text, _, err := format.Convert(m, name)
			return text, err
		}}
		if thin {
			f.Size = thinSize
		}
		formats = append(formats, f)
	}
	// Converted, a solid block would get a directive, which under its extension it does not need.
	formats[0].write = func(m *maze.Maze) ([]byte, error) { return writeRows(m, "", "%s\n", ""), nil }
	inPython := func(m *maze.Maze) ([]byte, error) { return writeRows(m, "maze = [\n", "    %q,\n", "]\n"), nil }
	return append(formats, Format{"literal", ".py", blockSize, false, inPython})
}

// writeRows writes a block maze as characters, each row by a pattern of package fmt.
func writeRows(m *maze.Maze, head, pattern, tail string) []byte {
	text := []byte(head)
	for row := range m.Rows {
		tiles := make([]byte, m.Cols)
		for col := range tiles {
			switch c := (maze.Cell{Row: row, Col: col}); {
			case m.IsStart(c):
				tiles[col] = 'S'
			case m.IsExit(c):
				tiles[col] = 'E'
			case m.Open.Has(c):
				tiles[col] = ' '
			default:
				tiles[col] = '#'
			}
		}
		text = fmt.Appendf(text, pattern, tiles)
	}
	return append(text, tail...)
}

// A Request says what to make. Each part may be left out.
type Request struct {
	Template string `json:"template"`
	Size     string `json:"size"` // ROWSxCOLUMNS
	Format   string `json:"format"`
	// Extension is that of the empty file that the maze is for. It picks the format, if none is named.
	Extension string `json:"extension"`
}

// A File is a new maze, and the extension under which it is read.
type File struct {
	Text      string `json:"text"`
	Extension string `json:"extension"`
}

// Make returns another maze each time, if the template is a generated one.
func Make(ctx context.Context, asked Request) (*File, error) {
	formats := Formats()
	suited := max(slices.IndexFunc(formats, func(f Format) bool { return strings.EqualFold(f.Extension, asked.Extension) }), 0)
	to, err := named("format", cmp.Or(asked.Format, formats[suited].Name), formats, func(f Format) string { return f.Name })
	if err != nil {
		return nil, err
	}
	from, err := named("template", cmp.Or(asked.Template, Templates[0].Name), Templates, func(t Template) string { return t.Name })
	if err != nil {
		return nil, err
	}
	rows, cols, err := parseSize(cmp.Or(asked.Size, to.Size))
	if err != nil {
		return nil, err
	}
	mazes, err := generate.Mazes(ctx, generate.Options{Rows: rows, Cols: cols, Thin: to.thin, Seed: rand.Uint64()}, 1)
	if err != nil {
		return nil, err
	}
	from.redraw(mazes[0])
	text, err := to.write(mazes[0])
	return &File{string(text), to.Extension}, err
}

func named[T any](what, name string, choices []T, nameOf func(T) string) (none T, err error) {
	var names []string
	for _, choice := range choices {
		if names = append(names, nameOf(choice)); nameOf(choice) == name {
			return choice, nil
		}
	}
	return none, spell.Unknown(what, name, names)
}

// mostCells keeps a slip such as 1100x2100 from filling an editor with millions of lines.
const mostCells = 1 << 18

func parseSize(size string) (rows, cols int, err error) {
	first, second, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(size), "x")
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	switch {
	case rowsErr != nil || colsErr != nil || min(rows, cols) < 1:
		return 0, 0, fmt.Errorf("expected a size as ROWSxCOLUMNS, such as 11x21, but found %q", size)
	case rows > mostCells/cols:
		return 0, 0, fmt.Errorf("a new maze has at most %d cells; mazefmt generate makes larger ones", mostCells)
	}
	return rows, cols, nil
}
