// Package check is the one way from a path or a buffer to its mazes and their
// findings, so that the command line and the server can't disagree.
package check

import (
	"cmp"
	"context"
	"slices"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/selection"
)

// A File is a file as its configuration has it read. It may be used from
// several goroutines.
type File struct {
	*format.File
	Source    selection.File
	Data      []byte               // as it is stored
	Truncated bool                 // the file is past the size limit, and Data is only its start
	Analyses  []*analysis.Analysis // one for each of Mazes

	flags format.Settings
}

// A Finding is a finding with its maze, which is nil if it concerns the whole file.
type Finding struct {
	analysis.Finding
	Maze *maze.Maze
}

// Parse reads data, which it keeps, as the content of source. An excluded file
// has no mazes and no findings.
func Parse(source selection.File, data []byte, flags format.Settings) *File {
	return newFile(source, data, flags, format.Parse)
}

// ParseOversized is [Parse] for a file past the size limit, of which head is the beginning.
func ParseOversized(source selection.File, head []byte, flags format.Settings) *File {
	f := newFile(source, head, flags, format.ParseOversized)
	f.Truncated = true
	return f
}

func newFile(source selection.File, data []byte, flags format.Settings, parse func(string, []byte, format.Options) *format.File) *File {
	f := &File{Source: source, Data: data, flags: flags}
	if source.Excluded {
		f.File = &format.File{Text: data}
		return f
	}
	f.File = parse(source.Abs, data, format.Options{Config: source.Config.Settings(source.Abs), Flags: flags})
	f.Analyses = make([]*analysis.Analysis, len(f.Mazes))
	for i, m := range f.Mazes {
		f.Analyses[i] = analysis.New(m)
	}
	return f
}

// Findings returns what the rules find, hints included, in the order of the
// text. If ctx ends, it returns early with a part of them.
func (f *File) Findings(ctx context.Context) []Finding {
	var all []Finding
	config := f.Source.Config
	for _, found := range analysis.CheckProblems(f.Problems, config.Severities) {
		// A maze knows its ignored rules, but these have none.
		if !config.Ignores(f.Source.Abs, found.Rule) {
			all = append(all, Finding{Finding: found})
		}
	}
	for _, a := range f.Analyses {
		if ctx.Err() != nil {
			break
		}
		for _, found := range a.Check(ctx, config.Severities) {
			all = append(all, Finding{found, a.Maze})
		}
	}
	return inOrder(all)
}

func inOrder(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return findings
}

// Format is [format.File.Format], but also stops at the one syntax finding that
// no reader can see: a directive that ignores a rule which does not exist.
func (f *File) Format() ([]maze.Edit, error) {
	for _, m := range f.Mazes {
		for _, name := range m.Ignored {
			if _, err := analysis.FindRule(name.Text); err != nil {
				problem := maze.Problem{Kind: maze.Syntax, Span: name.Span, Message: "bad directive: " + err.Error()}
				return nil, &format.UnreadableError{Problem: problem}
			}
		}
	}
	return f.File.Format()
}
