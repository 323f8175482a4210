package prolog

import (
	"fmt"
	"strings"

	"mazels/format/internal/drawing"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/spell"
)

// checkPictures finds the maze that each drawing shows, and reports those that
// disagree with it.
func (d *document) checkPictures() {
	disabled := map[int]bool{}
	var byWalls map[string]*source
	for _, p := range d.findPictures() {
		before, after := d.neighbours(p.Start)
		if before.block.Span.Touches(p.Span) {
			p.source, d.pictures = before, append(d.pictures, p)
			continue
		}
		var l likeness
		p.source, l = d.closer(p, before, after)
		if !l.exact() && len(d.sources) > 1 {
			if byWalls == nil {
				byWalls = d.indexByWalls()
			}
			if other := byWalls[p.walls(d.text)]; other != nil {
				p.source, l = other, likeness{sameSize: true}
			}
		}
		if !l.exact() && (!l.related() || d.inDisabledCode(p, disabled)) {
			continue
		}
		d.pictures = append(d.pictures, p)
		if m := p.source.maze; !l.exact() && m.Complete() {
			m.Problems.Add(maze.StaleDrawing, func() maze.Problem { return p.describeStale(d.text, l) })
		}
	}
}

// closer returns the one of two mazes that the picture is more like.
func (d *document) closer(p *picture, a, b *source) (*source, likeness) {
	likeA, likeB := p.compare(d.text, a.maze), p.compare(d.text, b.maze)
	if likeB.related() && (!likeA.related() || likeB.exact() || (!likeA.exact() && likeB.differing <= likeA.differing)) {
		return b, likeB
	}
	return a, likeA
}

// indexByWalls finds mazes by [picture.walls], for drawings that stand far from their facts.
func (d *document) indexByWalls() map[string]*source {
	index, budget := map[string]*source{}, 4*len(d.text)
	for _, s := range d.sources {
		m := s.maze
		if m.Rows*m.Cols > budget {
			continue
		}
		budget -= m.Rows * m.Cols
		var key []byte
		for i := range m.Rows * m.Cols {
			c := maze.Cell{Row: i / m.Cols, Col: i % m.Cols}
			key = appendKey(key, c, !m.Open.Has(c))
		}
		index[string(key)] = s
	}
	return index
}

func (p *picture) walls(text []byte) string {
	var key []byte
	for c, mark := range p.cells(text) {
		key = appendKey(key, c, isWallMark(text, mark))
	}
	return string(key)
}

func appendKey(key []byte, c maze.Cell, wall bool) []byte {
	if c.Col == 0 {
		key = append(key, '\n')
	}
	return append(key, markFor(wall)...)
}

func markFor(wall bool) string {
	if wall {
		return "x"
	}
	return "."
}

func (p *picture) describeStale(text []byte, l likeness) maze.Problem {
	m := p.source.maze
	fix := maze.Fix{Title: "Redraw the drawing"}
	if !l.sameSize {
		problem := maze.Problem{
			Span:    maze.Span{Start: p.Start, End: lines.End(text, p.Start)},
			Message: "this drawing is not the size of the maze, which has " + p.source.dimensions(),
			Related: []maze.Related{{Span: m.Head, Message: "the size"}},
		}
		// A sketch of one corner is not to be replaced with pages of drawing.
		if m.Rows*m.Cols <= 16*(p.End-p.Start) {
			fix.Edits = []maze.Edit{p.redraw(text)}
			problem.Fixes = []maze.Fix{fix}
		}
		return problem
	}
	var problem maze.Problem
	for c, mark := range p.cells(text) {
		wall := isWallMark(text, mark)
		if wall != m.Open.Has(c) {
			continue
		}
		if fix.Edits = append(fix.Edits, maze.Edit{Span: mark, Text: markFor(!wall)}); len(fix.Edits) > 1 {
			continue
		}
		problem.Span = mark
		problem.Message = fmt.Sprintf("the drawing has a barrier at %s, but the facts have none", Coords.Label(c))
		if fact, ok := p.source.Span(maze.Place{Cell: c}); ok && !wall {
			problem.Message = fmt.Sprintf("the drawing lacks the barrier at %s", Coords.Label(c))
			problem.Related = []maze.Related{{Span: fact, Message: "the barrier"}}
		}
	}
	if l.differing > 1 {
		problem.Message += "; it differs in " + spell.Count(l.differing, "cell")
	}
	problem.Fixes = []maze.Fix{fix}
	return problem
}

// redraw replaces the whole drawing, with the leader that its first row has.
func (p *picture) redraw(text []byte) maze.Edit {
	first := lines.Start(text, p.rows[0].Start)
	leader := string(text[first:trimComment(text, maze.Span{Start: first, End: p.rows[0].End}).Start])
	ending := lines.Ending(text, p.Start)
	edit := maze.Edit{Span: p.Span, Text: leader + strings.Join(drawing.Lines(p.source.maze, nil), ending+leader)}
	start := lines.Start(text, p.Start)
	if strings.Trim(string(text[start:p.Start]), "%* \t") == "" {
		edit.Start = start
	} else { // the line also opens the comment
		edit.Start, edit.Text = blanksBefore(text, p.Start), ending+edit.Text
	}
	return edit
}

// redrawCells keeps the user's drawings of the maze in step with changed facts.
// That of an inserted path is refreshed with its path.
func (s *source) redrawCells(cells maze.Bits, wall bool) (edits []maze.Edit) {
	text := s.doc.text
	for _, p := range s.doc.pictures {
		if p.source != s || s.block.Span.Touches(p.Span) || !p.compare(text, s.maze).sameSize {
			continue
		}
		for c, mark := range p.cells(text) {
			if cells.Has(c) && isWallMark(text, mark) != wall {
				edits = append(edits, maze.Edit{Span: mark, Text: markFor(wall)})
			}
		}
	}
	return edits
}
