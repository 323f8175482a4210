package picture

import (
	"image/color"
	"strings"
	"unicode"

	"mazels/analysis"
	"mazels/format/maze"
)

// Sizes of text pictures, in characters.
const (
	minTextColumns = 16
	maxTextColumns = 500
	maxTextLines   = 250
)

// Text is a maze laid out in characters, each of them one column wide.
type Text struct {
	Layout
	Options
	analysis *analysis.Analysis
	columns  int
}

// A Run is a piece of a line in one style. A zero colour is the viewer's own.
type Run struct {
	Text       string
	Ink, Paper color.RGBA
}

// NewText lays a maze out to fit a width. It costs nothing until the text is drawn.
func NewText(a *analysis.Analysis, columns int) Text {
	columns = min(max(columns, minTextColumns), maxTextColumns)
	l := newLayout(a.Maze, maxTextLines, columns)
	// A character is twice as high as wide, so a cell takes two where there is room.
	l.x.even, l.x.odd = 2, 2
	if l.Overview() {
		l = newLayout(a.Maze, maxTextLines, columns/2)
		l.x.even, l.x.odd = 2, 2
	} else if l.thin() {
		l.x.even, l.x.odd = 1, 3
	}
	if l.x.size() > columns {
		l.x.even, l.x.odd = 1, 1
	}
	l.y.even, l.y.odd = 1, 1
	return Text{Layout: l, analysis: a, columns: columns}
}

// Size returns the width and height of the picture, to which a [Point] refers.
func (x Text) Size() (columns, lines int) { return x.x.size(), x.y.size() }

// Lines returns the picture and, below it, its legend. With a nil theme they have no colours.
func (x Text) Lines(t *Theme) [][]Run {
	s := newScene(x.analysis, x.Layout, x.Options)
	lines := make([][]Run, s.y.tiles)
	for row := range lines {
		for col := range s.x.tiles {
			lines[row] = appendRun(lines[row], s.run(maze.Cell{Row: row, Col: col}, t))
		}
	}
	return append(lines, s.textLegend(t, x.columns)...)
}

func appendRun(line []Run, r Run) []Run {
	if n := len(line) - 1; n >= 0 && line[n].Ink == r.Ink && line[n].Paper == r.Paper {
		line[n].Text += r.Text
		return line
	}
	return append(line, r)
}

// Lines of text by the set of sides that they join.
var (
	pathGlyphs = []rune(" ───│╯╰┴│╮╭┬│┤├┼")
	wallGlyphs = []rune(" ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋")
)

func (s *scene) run(position maze.Cell, t *Theme) Run {
	at, width, colors := s.at(position), s.x.extent(position.Col), t
	if t == nil {
		colors = Light
	}
	var r Run
	if at.ground != outside {
		r.Paper = colors.groundColor(at.ground)
	}
	if s.Overview() && at.wall > 0 {
		r.Paper = colors.tileColor(at)
	}
	onPath := at.path != 0 || at.leaves != maze.Heading{}
	switch {
	case at.change >= opened:
		r = Run{strings.Repeat(string(changeGlyphs[at.change]), width), colors.background, colors.changeColor(at.change)}
	case at.change == left && at.mark == none:
		r.Text, r.Ink = joined(changeGlyphs[at.change], at.path, width), colors.changeColor(at.change)
	case at.mark != none && (!onPath || (at.mark != pocket && at.mark != terrain)):
		r.Text, r.Ink = joined(s.markGlyph(at), at.path, width), colors.markColor(at)
		if !at.assumed && (at.mark == start || at.mark == exit || at.mark == door) {
			r.Ink, r.Paper = colors.background, r.Ink
		}
	case at.leaves != maze.Heading{}:
		r.Text, r.Ink = joined(leapGlyph(at.leaves), at.path, width), colors.path
	case at.path != 0:
		r.Text, r.Ink = joined(pathGlyphs[at.path], at.path, width), colors.path
	case at.look > 0:
		r = Run{strings.Repeat(string([]rune("▓▒░▚▞")[at.look-1]), width), colors.tileColor(at), r.Paper}
	case at.wall == solid:
		r.Text, r.Ink = strings.Repeat(string(s.wallGlyph(position)), width), colors.wall
		if !s.thin() {
			r.Paper = r.Ink // Some fonts leave gaps between blocks.
		}
	case at.ground == cutOff:
		r.Text, r.Ink = strings.Repeat("╱", width), colors.hatchColor()
	case t == nil:
		r.Text = strings.Repeat(string([]rune(" ░░▒▒▒▓▓")[at.wall]), width)
	default:
		r.Text = strings.Repeat(" ", width)
	}
	if t == nil {
		return Run{Text: r.Text}
	}
	return r
}

// joined pads a glyph to a width, with the path where that leaves sideways.
func joined(glyph rune, path sides, width int) string {
	pad := func(side maze.Side, n int) string {
		if path.has(side) {
			return strings.Repeat("─", n)
		}
		return strings.Repeat(" ", n)
	}
	return pad(maze.Left, (width-1)/2) + string(glyph) + pad(maze.Right, width/2)
}

func (s *scene) wallGlyph(position maze.Cell) rune {
	between := [2]bool{position.Row%2 == 0, position.Col%2 == 0}
	switch {
	case !s.thin() || between == [2]bool{false, false}:
		return '█'
	case between == [2]bool{true, false}:
		return '━'
	case between == [2]bool{false, true}:
		return '┃'
	}
	var walls sides
	for _, side := range maze.Sides {
		if s.at(position.Step(side)).wall == solid {
			walls.add(side)
		}
	}
	return wallGlyphs[walls]
}

func (s *scene) markGlyph(at tile) rune {
	switch at.mark {
	case start:
		if at.onTarget {
			return 'Ŝ'
		}
		return 'S'
	case exit:
		return 'E'
	case item:
		if at.onTarget {
			return '◉'
		}
		return []rune("•◦▴")[at.kind%itemShapes]
	case key:
		return plainOr(s.maze.Locks[at.kind].Key, 'k')
	case door:
		return plainOr(s.maze.Locks[at.kind].Door, 'D')
	case pad:
		return plainOr(s.maze.Movement.Teleports[at.kind].Tile, 'T')
	case terrain:
		return plainOr(s.maze.Movement.Terrain[at.kind].Tile, '~')
	case arrow:
		return []rune(" <>^v")[at.way]
	case pocket:
		return '╱'
	default:
		return []rune(" ←→↑↓")[at.way]
	}
}

// plainOr keeps a character of the file's only if it is sure to take one column and control nothing.
func plainOr(r, otherwise rune) rune {
	if r > ' ' && r < unicode.MaxASCII {
		return r
	}
	return otherwise
}
