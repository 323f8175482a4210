package mazetest

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
)

// sampled is how many mazes of a file, and fixes of a rule, are tried.
const sampled = 3

// Conform checks what must hold for any input in any format, and returns it
// parsed. Spans lie within the text. Formatting keeps every maze and is
// idempotent. A path can be removed again without a trace. A fix that is
// offered makes progress.
func Conform(t testing.TB, name string, data []byte) *format.File {
	t.Helper()
	c := conformance{t, name, format.Parse(name, data, format.Options{})}
	c.formatting()
	for _, m := range c.file.Mazes[:min(len(c.file.Mazes), sampled)] {
		// A few bytes can declare a huge maze; the limits have tests of their own.
		if m.Rows*m.Cols > 1<<16 {
			continue
		}
		a := analysis.New(m)
		findings := a.Check(context.Background(), nil)
		c.spans(m, findings)
		c.path(a)
		c.fixes(m, findings)
	}
	return c.file
}

type conformance struct {
	t    testing.TB
	name string
	file *format.File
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
	edits, err := c.file.Change(m, maze.SetPath{Cells: cells})
	if err != nil {
		return // not every text has room for a path
	}
	solved := c.apply(c.file, edits)
	m = solved.Mazes[m.Number-1]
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

func (c conformance) fixes(m *maze.Maze, findings []analysis.Finding) {
	c.t.Helper()
	tried := map[string]int{}
	for _, f := range findings {
		if tried[f.Rule]++; tried[f.Rule] > sampled {
			continue
		}
		for _, fix := range f.Fixes() {
			edits, err := c.file.Fix(m, fix)
			if err != nil {
				continue // and so it is not offered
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
