package check

import (
	"cmp"
	"context"
	"slices"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// maxRounds keeps fixing linear, and ends a fix that fails to remove its finding.
const maxRounds = 8

// SafeFixes returns the edits that make every safe fix, in order. They have
// been read back, and keep every maze as it is.
func (f *File) SafeFixes(ctx context.Context) ([]maze.Edit, error) {
	var edits []maze.Edit
	// Fixes that overlap, or that another fix brings to light, take another round.
	for round, current := 0, f.uncapped(); round < maxRounds; round++ {
		next := current.fixRound(ctx)
		if len(next) == 0 {
			break
		}
		text, err := maze.Apply(current.Text, next)
		if err != nil {
			return nil, err
		}
		if edits = next; round > 0 {
			start, end, changed := lines.Difference(f.Text, text)
			edits = []maze.Edit{{Span: maze.Span{Start: start, End: end}, Text: string(changed)}}
		}
		current = Parse(f.Source, text, f.flags).uncapped()
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if _, err := f.Rewrite(edits); err != nil {
		return nil, err
	}
	return edits, nil
}

// uncapped returns the file with all its repeated cells listed. Removing them a
// hundred at a time would be quadratic.
func (f *File) uncapped() *File {
	if !slices.ContainsFunc(f.Mazes, func(m *maze.Maze) bool { return m.Problems.Total(maze.DuplicateCell) > maze.MaxListed }) {
		return f
	}
	return newFile(f.Source, f.Data, f.flags, func(name string, data []byte, opts format.Options) *format.File {
		opts.AllRepeats = true
		return format.Parse(name, data, opts)
	})
}

// fixRound returns the edits of those safe fixes that don't overlap. It leaves
// the reading back to its caller, since once per fix would be quadratic.
func (f *File) fixRound(ctx context.Context) []maze.Edit {
	byStart := func(a, b maze.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
	var fixes [][]maze.Edit
	for _, finding := range f.Findings(ctx) {
		fix, ok := finding.SafeFix()
		if !ok || finding.Maze == nil || !finding.Maze.Complete() {
			continue
		}
		edits := fix.Edits
		if fix.Change != nil {
			// If the text can't hold the change, the finding stays and is reported.
			edits, _ = finding.Maze.Source.Edits(fix.Change)
		}
		if len(edits) > 0 {
			fixes = append(fixes, slices.SortedStableFunc(slices.Values(edits), byStart))
		}
	}
	slices.SortStableFunc(fixes, func(a, b []maze.Edit) int { return byStart(a[0], b[0]) })
	var all []maze.Edit
	for _, edits := range fixes {
		if len(all) == 0 || all[len(all)-1].End <= edits[0].Start {
			all = append(all, edits...)
		}
	}
	return all
}
