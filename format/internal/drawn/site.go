package drawn

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"mazels/format/internal/ascii"
	"mazels/format/internal/grid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/internal/textgrid"
	"mazels/format/internal/thinwall"
	"mazels/format/maze"
)

// A place is some text that may hold one maze.
type place struct {
	in         *reader.Input
	blocks     []textgrid.Block // the ways to delimit it
	hasLattice bool             // the last block is a line drawing
	previous   *sheet.Level
	embedded   *Embedded // nil unless it is a grid in a program
	insisted   bool      // the settings leave no room for "no maze"
}

// A site is a place with its readings.
type site struct {
	place
	settings   reader.Settings
	context    infer.Context
	candidates []*infer.Candidate
	builders   []builder // one for each candidate
	outcome    infer.Outcome
}

// A builder makes the maze of a candidate, given its legend.
type builder func(*reader.Input, legend.Legend) *sheet.Level

// choose scores the site's readings as the file has them, without the endpoints
// that one run asks for.
func (s *site) choose() {
	s.gather()
	s.outcome = infer.Choose(s.candidates, &s.context)
	s.insisted = s.outcome.Best != nil && s.isInsisted(s.outcome.Best)
}

func (s *site) gather() {
	var unreported maze.Maze // building the maze settles them again
	s.settings = s.in.WithoutChosenEndpoints().Settle(&unreported, s.blocks[0].Comments)
	s.context, s.candidates, s.builders = s.newContext(), nil, nil
	format := s.settings.Format
	for extent, b := range s.blocks {
		if isLattice := s.hasLattice && extent == len(s.blocks)-1; !isLattice && (format == "" || format == "ascii") {
			s.addSplits(extent, b)
		} else if isLattice && (format == "thinwall" || (format == "" && !s.asksForBlocks())) {
			s.addLattice(extent, b)
		}
	}
}

// release frees the site's readings for the next one.
func (s *site) release() {
	for _, c := range s.candidates {
		c.Release()
	}
}

// asksForBlocks reports whether a setting makes sense only for a grid of characters.
func (s *site) asksForBlocks() bool {
	return s.settings.Preset != "" || strings.ContainsAny(s.settings.Wall, "+-|_") || (s.settings.Layout != "" && s.settings.Layout != "plain")
}

func (s *site) newContext() infer.Context {
	set, name := &s.settings, strings.ToLower(filepath.Base(s.in.Name))
	isCell := func(spots []reader.Spot) bool { return spots != nil && reader.Markers(spots) == "" }
	ctx := infer.Context{
		Name: name, Extension: s.in.Extension(), NamesMaze: reader.NamesMaze(name) || slices.Contains(legend.Extensions(), s.in.Extension()), NamesMap: reader.NamesMap(name),
		Preset: set.Preset, Pinned: set.Format != "" && set.Layout != "" && set.Floor != "",
		MustRead:    s.in.MustHoldMaze() || set.Wall != "" || s.isDirected() || s.blocks[0].Header.Keyed,
		StartPlaced: isCell(set.Start) || s.in.Flags.Start != nil, ExitPlaced: isCell(set.Exits) || s.in.Flags.Exits != nil,
	}
	if s.embedded != nil {
		ctx.Code = &s.embedded.Code
	}
	if p := s.previous; p != nil {
		ctx.Previous, ctx.PreviousPreset = p.Cells.Decode(p.Legend.Wall), p.Legend.Preset
	}
	return ctx
}

func (s *site) addSplits(extent int, b textgrid.Block) {
	for _, layout := range s.promisingLayouts(extent, b) {
		c, canvas := s.split(extent, b, layout)
		s.candidates = append(s.candidates, c)
		s.builders = append(s.builders, func(in *reader.Input, g legend.Legend) *sheet.Level {
			return ascii.Build(in, b, canvas, &c.Census, g)
		})
	}
}

func (s *site) split(extent int, b textgrid.Block, layout grid.Layout) (*infer.Candidate, *grid.Canvas) {
	indent := 0 // a program counts the blanks that begin its rows
	if s.embedded == nil {
		indent = grid.Indent(b.Text, b.Lines)
	}
	canvas := grid.SplitFrom(indent, b.Text, b.Lines, layout)
	c := s.newCandidate(extent, &b, &canvas.Tiles)
	c.Layout, c.HeaderFit = layout, b.Header.Fit(canvas.Rows, canvas.Cols)
	if s.embedded != nil && s.embedded.Layout != "" {
		c.Layout = grid.Plain // the separators are not the program's
	}
	return c, canvas
}

// possibleLayouts returns the splits of a block that the settings and its program leave.
func (s *site) possibleLayouts(b textgrid.Block) []grid.Layout {
	if s.embedded == nil {
		return b.Layouts(s.settings.Layout)
	}
	layout := cmp.Or(s.embedded.Layout, s.settings.Layout)
	if layout == "" && s.embedded.Code.ExplainsTiles() { // it tests each character of "##  ##"
		return slices.DeleteFunc(slices.Clone(b.Layouts("")), func(l grid.Layout) bool { return l == grid.Wide })
	}
	return b.Layouts(layout)
}

// promisingLayouts spares a large block the splits that are hopeless, to judge
// by its first and last rows. The rows between can add little but markers.
func (s *site) promisingLayouts(extent int, b textgrid.Block) []grid.Layout {
	const largeBlock, edgeRows, markersCouldAdd = 1 << 18, 32, 8
	layouts, span := s.possibleLayouts(b), b.Span()
	if span.End-span.Start < largeBlock || len(b.Lines) <= 4*edgeRows {
		return layouts
	}
	sample, scores := b, make([]float64, len(layouts))
	sample.Lines = slices.Concat(b.Lines[:edgeRows], b.Lines[len(b.Lines)-edgeRows:])
	for i, layout := range layouts {
		c, _ := s.split(extent, sample, layout)
		scores[i] = math.Inf(-1)
		if best := infer.Choose([]*infer.Candidate{c}, &s.context).Best; best != nil {
			scores[i] = best.Score
		}
		c.Release()
	}
	// Markers would help every split alike, but not "no maze".
	bar := slices.Max(scores) - infer.DoubtMargin
	if !s.in.SuggestsMaze() && !s.isDirected() {
		bar = max(bar, -markersCouldAdd)
	}
	var promising []grid.Layout
	for i, layout := range layouts {
		if scores[i] >= bar && !math.IsInf(scores[i], -1) {
			promising = append(promising, layout)
		}
	}
	return promising
}

func (s *site) addLattice(extent int, b textgrid.Block) {
	drawing := thinwall.Measure(s.in, b)
	if drawing == nil {
		return
	}
	c := s.newCandidate(extent, &b, drawing.Blocks())
	c.Layout, c.Lattice, c.HeaderFit = grid.Plain, drawing.Lattice(), b.Header.Fit(drawing.Size())
	for _, other := range s.candidates {
		other.OnLattice = 1 - c.Lattice.Misfit()
	}
	s.candidates, s.builders = append(s.candidates, c), append(s.builders, drawing.Build)
}

func (s *site) newCandidate(extent int, b *textgrid.Block, tiles *grid.Tiles) *infer.Candidate {
	span := b.Span()
	c := infer.NewCandidate(tiles)
	c.Extent, c.Keyed, c.Given = extent, b.Header.Keyed, sheet.Given(&s.settings, tiles)
	c.Coverage = float64(span.End-span.Start) / float64(max(span.End-b.From, 1))
	return c
}

func (s *site) blockOf(r *infer.Reading) *textgrid.Block { return &s.blocks[r.Extent] }

// isOneLine reports whether the site is a single line. Nothing in one line can
// show a maze, so it is one only if the settings or the extension insist.
func (s *site) isOneLine() bool {
	return !s.hasLattice && len(s.blocks[0].Lines) == 1 && !s.blocks[0].IsCounted()
}

func (s *site) isDirected() bool {
	if s.embedded != nil {
		return s.embedded.Insisted
	}
	return slices.ContainsFunc(s.blocks[0].Comments, func(comment maze.Span) bool { return reader.IsDirective(s.in.Text, comment) })
}

// isInsisted reports whether the settings take "no maze" from the choices: a
// directive stands above the site, or it has the walls that they name.
func (s *site) isInsisted(best *infer.Reading) bool {
	if s.isDirected() {
		// A single line may be the title of the maze that the directive is for.
		return best.Tiles.Rows > 1 || best.HeaderFit == 1 || best.IsWallsAndFloor() || best.IsMarkedRow()
	}
	namesWalls := s.settings.Wall != "" || s.settings.Preset != ""
	return best.Keyed || (namesWalls && best.Tiles.Rows > 1 && best.IsWallsAndFloor())
}

// mayBeForced reports whether the site could be the maze of a file that must have one.
func (s *site) mayBeForced() bool {
	best := s.outcome.Best
	return (best.Tiles.Rows > 1 || best.IsMarkedRow()) && !best.IsWords()
}

func (s *site) build(in *reader.Input, r *infer.Reading) *sheet.Level {
	build := s.builders[slices.Index(s.candidates, r.Candidate)]
	if s.embedded != nil {
		return buildWithEnds(in, r, build)
	}
	return build(in, r.Legend())
}

// level returns the maze of the best reading.
func (s *site) level() *sheet.Level {
	best := s.outcome.Best
	var l *sheet.Level
	if own := s.in.WithoutChosenEndpoints(); own != s.in {
		// The file's own endpoints say which of its marks are a path.
		l = s.build(s.in, best)
		l.TakePath(s.build(own, best))
	} else {
		l = s.build(s.in, best)
	}
	m := &l.Maze
	m.Name, m.CloseCall = l.Block.Title(), !s.insisted && best.Score < infer.CloseCallMargin
	asked := s.setDoubt(l)
	// The candidates are larger than a small maze, so they are made again when asked for.
	at := s.place
	m.Guess = func() maze.Guess {
		again := site{place: at}
		again.in = new(at.in.WithText(at.in.Text))
		again.gather()
		guess := again.guess()
		if asked != nil {
			guess = asked.asRunnerUpOf(guess)
		}
		return guess
	}
	return l
}

// setDoubt gives the maze the wider of its doubts, from the scores or from its
// program. It returns the question if that is the wider one.
func (s *site) setDoubt(l *sheet.Level) *question {
	m, asked := &l.Maze, s.ask(l)
	if s.outcome.Doubtful() && (asked == nil || s.outcome.Doubted <= asked.about) {
		m.Doubt, m.Doubted = s.describeDoubt(), s.outcome.Doubted
		return nil
	}
	if asked != nil {
		m.Doubt, m.Doubted = asked.message, asked.about
	}
	return asked
}
