package mazetest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
)

// sampled is how many mazes of a file, walls of a maze and fixes of a rule are tried.
const sampled = 3

// Survive checks what must hold for any bytes at all, and returns them parsed.
// An edit may be refused, but one that is made does no harm. Spans lie within
// the text. Formatting keeps every maze and is idempotent. A path can be removed
// again without a trace. A fix makes progress.
func Survive(t testing.TB, name string, data []byte) *format.File {
	t.Helper()
	return conformance{t: t, name: name, file: format.Parse(name, data, format.Options{})}.run()
}

// Conform is [Survive] for a file that someone might write, so edits must also
// work. A readable file can be formatted, and its fixes apply. In a maze without
// findings, walls can be opened and closed and the path can be inserted.
func Conform(t testing.TB, name string, data []byte) *format.File {
	t.Helper()
	return conformance{t: t, name: name, file: format.Parse(name, data, format.Options{}), mustEdit: true}.run()
}

type conformance struct {
	t        testing.TB
	name     string
	file     *format.File
	mustEdit bool
}

func (c conformance) run() *format.File {
	c.t.Helper()
	c.formatting()
	isReadable := !slices.ContainsFunc(c.file.Mazes, func(m *maze.Maze) bool { return !m.Complete() })
	for _, m := range c.file.Mazes[:min(len(c.file.Mazes), sampled)] {
		// A few bytes can declare a huge maze; the limits have tests of their own.
		if m.Rows*m.Cols > 1<<16 {
			continue
		}
		a := analysis.New(m)
		findings := a.Check(context.Background(), nil)
		c.spans(m, findings)

		sure := c.onlyIf(isReadable && m.Doubt == "" && !m.CloseCall)
		sure.fixes(m, findings)
		sound := sure.onlyIf(len(findings) == 0)
		sound.path(a)
		sound.walls(m)
	}
	return c.file
}

// onlyIf lets edits be refused unless the condition holds.
func (c conformance) onlyIf(condition bool) conformance {
	c.mustEdit = c.mustEdit && condition
	return c
}

// try returns the edits of a fix. A refusal fails the test, unless it has an excuse.
func (c conformance) try(m *maze.Maze, fix maze.Fix) ([]maze.Edit, bool) {
	c.t.Helper()
	edits, err := c.file.Fix(m, fix)
	if err != nil && c.mustEdit && !isExcused(c.name, c.file, m, fix, err) {
		c.t.Errorf("%s: %q is refused: %v\nin %.2000q", c.name, fix.Title, err, c.file.Text)
	}
	return edits, err == nil
}

func (c conformance) fail(what string, after []byte) {
	c.t.Helper()
	c.t.Fatalf("%s: %s\nbefore: %.2000q\nafter:  %.2000q", c.name, what, c.file.Text, after)
}

func (c conformance) apply(f *format.File, edits []maze.Edit) *format.File {
	c.t.Helper()
	text, err := maze.Apply(f.Text, edits)
	if err != nil {
		c.fail(err.Error(), nil)
	}
	// The BOM keeps a text that itself begins like one from being decoded again.
	return format.Parse(c.name, append([]byte("\ufeff"), text...), format.Options{})
}

func (c conformance) spans(m *maze.Maze, findings []analysis.Finding) {
	c.t.Helper()
	spans := []maze.Span{m.Span, m.Head}
	for place, span := range m.Source.Places(maze.Span{End: len(c.file.Text)}) {
		spans = append(spans, span)
		if own, ok := m.Source.Span(place); ok {
			spans = append(spans, own)
		}
	}
	for _, f := range findings {
		spans = append(spans, f.Span)
		for _, related := range f.Related {
			spans = append(spans, related.Span)
		}
	}
	for _, span := range spans {
		if span.Start < 0 || span.End < span.Start || span.End > len(c.file.Text) {
			c.t.Fatalf("%s: span %v is not within the text %.2000q", c.name, span, c.file.Text)
		}
	}
}

func (c conformance) formatting() {
	c.t.Helper()
	edits, err := c.file.Format()
	if _, isUnreadable := errors.AsType[*format.UnreadableError](err); err != nil && !isUnreadable && c.mustEdit {
		c.fail("formatting is refused: "+err.Error(), nil)
	}
	if err != nil || len(edits) == 0 {
		return
	}
	once := c.apply(c.file, edits)
	if !slices.EqualFunc(c.file.Mazes, once.Mazes, (*maze.Maze).Equal) {
		c.fail("formatting changed a maze", once.Text)
	}
	if again, err := once.Format(); err != nil || len(again) > 0 {
		c.fail("formatting is not idempotent", once.Text)
	}
}

func (c conformance) path(a *analysis.Analysis) {
	c.t.Helper()
	m := a.Maze
	cells, err := a.Solve()
	if a.Known() {
		m.Source.Show(cells)
	}
	if err != nil || m.Path != nil {
		return
	}
	edits, ok := c.try(m, maze.Fix{Title: "Insert the path", Change: maze.SetPath{Cells: cells}})
	if !ok {
		return
	}
	solved := c.apply(c.file, edits)
	m = solved.Mazes[m.Number-1]
	// Marks go on bare floor only, so a way over items leaves none.
	if m.Path == nil && c.mustEdit && (m.Notation != maze.Drawn || c.crossesBlank(a.Maze, cells)) {
		c.fail("the path is not there", solved.Text)
	}
	if count(m, "stale-path") > 0 || (m.Path != nil && m.Path.Outdated) {
		c.fail("a fresh path is stale", solved.Text)
	}
	if edits, err = solved.Change(m, maze.SetPath{}); err != nil {
		c.fail("the path can't be removed: "+err.Error(), solved.Text)
	}
	cleared := c.apply(solved, edits)
	if m.Notation == maze.Drawn {
		// A grid can't recall which kind of blank, if any, a mark replaced.
		if !cleared.Mazes[m.Number-1].Equal(a.Maze) {
			c.fail("removing the path changed the maze", cleared.Text)
		}
	} else if !bytes.Equal(cleared.Text, c.file.Text) {
		c.fail("removing the path did not restore the file", cleared.Text)
	}
}

func (c conformance) crossesBlank(m *maze.Maze, path []maze.Cell) bool {
	return slices.ContainsFunc(path, func(cell maze.Cell) bool {
		span, ok := m.Source.Span(maze.Place{Cell: cell})
		return ok && !m.IsStart(cell) && !m.IsExit(cell) && len(bytes.TrimSpace(c.file.Text[span.Start:span.End])) == 0
	})
}

// walls toggles a few of the inner walls, spread over the maze.
func (c conformance) walls(m *maze.Maze) {
	c.t.Helper()
	places := innerPlaces(m)
	for i := range min(sampled, len(places)) {
		p := places[(2*i+1)*len(places)/(2*sampled)]
		title := fmt.Sprintf("Toggle %s %s", m.Coords.Label(p.Cell), p.Side)
		edits, ok := c.try(m, maze.Fix{Title: title, Change: maze.SetWalls{Places: []maze.Place{p}, Open: m.IsWall(p)}})
		if !ok {
			continue
		}
		if after := c.apply(c.file, edits); after.Mazes[m.Number-1].IsWall(p) == m.IsWall(p) {
			c.fail(title+" leaves it as it was", after.Text)
		}
	}
}

// innerPlaces returns the sides between open cells or, in a block maze, the cells
// off the rim that are neither an endpoint nor outside.
func innerPlaces(m *maze.Maze) (places []maze.Place) {
	if !m.Complete() {
		return nil
	}
	for i := range m.Rows * m.Cols {
		cell := maze.Cell{Row: i / m.Cols, Col: i % m.Cols}
		if m.Thin() {
			for _, side := range []maze.Side{maze.Right, maze.Down} {
				if m.Open.Has(cell) && m.Open.Has(cell.Step(side)) {
					places = append(places, maze.Place{Cell: cell, Side: side})
				}
			}
			continue
		}
		isOnRim := slices.ContainsFunc(maze.Sides[:], func(side maze.Side) bool {
			return !m.Contains(cell.Step(side)) || m.Outside.Has(cell.Step(side))
		})
		if !isOnRim && !m.Outside.Has(cell) && !m.IsStart(cell) && !m.IsExit(cell) {
			places = append(places, maze.Place{Cell: cell})
		}
	}
	return places
}

func (c conformance) fixes(m *maze.Maze, findings []analysis.Finding) {
	c.t.Helper()
	tried := map[string]int{}
	for _, f := range findings {
		if tried[f.Rule]++; tried[f.Rule] > sampled {
			continue
		}
		for _, fix := range f.Fixes() {
			edits, ok := c.try(m, fix)
			if !ok {
				continue
			}
			fixed := c.apply(c.file, edits)
			if bytes.Equal(fixed.Text, c.file.Text) {
				c.fail(fix.Title+" changes nothing", fixed.Text)
			}
			if fix.Safe && !fixed.Mazes[m.Number-1].Equal(m) {
				c.fail(fix.Title+" is called safe but changes the maze", fixed.Text)
			}
		}
	}
}

func count(m *maze.Maze, rule string) (n int) {
	for _, f := range analysis.New(m).Check(context.Background(), nil) {
		if f.Rule == rule {
			n++
		}
	}
	return n
}
