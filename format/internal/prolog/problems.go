package prolog

import (
	"fmt"
	"slices"

	"mazels/format/maze"
	"mazels/internal/spell"
)

func (s *source) reportNoSize() {
	if slices.ContainsFunc(s.flaws, func(f flaw) bool { return f.form.role == sizeRole || f.cause == swallowed }) {
		return
	}
	var missing []string
	needsRows, needsCols := s.size.rows == nil, s.size.cols == nil
	for _, f := range s.vocabulary.forms {
		if f.role == sizeRole && (needsRows && f.has(rowSlot) || needsCols && f.has(colSlot)) {
			missing = append(missing, f.spelledOut())
			needsRows, needsCols = needsRows && !f.has(rowSlot), needsCols && !f.has(colSlot)
		}
	}
	subject := "these barriers have"
	if s.facts.span.Empty() {
		subject = "the maze has"
	}
	if s.name != "" {
		subject = fmt.Sprintf("the maze %.60q has", s.name)
	}
	s.maze.Problems.Addf(maze.Syntax, s.maze.Head, "%s no size; add %s", subject, spell.List(missing))
}

func (s *source) dimensions() string { return dimensions(int(s.size.rows.row), int(s.size.cols.col)) }

func dimensions(rows, cols int) string {
	return spell.Count(rows, "row") + " and " + spell.Count(cols, "column")
}

func (s *source) checkSizes() {
	for _, f := range s.size.facts {
		if s.agreesWithSize(f) {
			continue
		}
		s.maze.Problems.Add(maze.SizeMismatch, func() maze.Problem {
			first := s.size.cols
			if s.form(f).has(rowSlot) {
				first = s.size.rows
			}
			counts := excerpt(s.doc.text, first.span())
			return maze.Problem{
				Span:    f.span(),
				Message: fmt.Sprintf("this size differs from the first, which counts: the maze has %s", s.dimensions()),
				Related: []maze.Related{{Span: first.span(), Message: "the first size"}},
				Fixes:   []maze.Fix{{Title: "Correct the size: keep only " + counts, Edits: s.doc.remove([]fact{f})}},
			}
		})
	}
}

func (s *source) reportOutside(outside []fact) {
	if len(outside) == 0 {
		return
	}
	advice, swapped := "", s.coords
	if swapped.ColumnFirst = true; s.cellsFit(swapped) {
		advice = "; swapping rows and columns would fit all barriers"
	}
	for _, f := range outside {
		s.maze.Problems.Add(maze.OutOfRange, func() maze.Problem {
			problem := maze.Problem{
				Span:    f.span(),
				Message: fmt.Sprintf("%s is outside the maze, which has %s%s", s.describe(f), s.dimensions(), advice),
				Related: []maze.Related{{Span: s.maze.Head, Message: "the size"}},
				Fixes:   []maze.Fix{{Title: "Remove " + s.describe(f), Edits: s.removeCells([]fact{f})}},
			}
			if f.row < 1 || f.col < 1 {
				problem.Message += "; cells are counted from 1"
			} else {
				problem.Fixes = append(problem.Fixes, s.growToHold(f))
			}
			return problem
		})
	}
}

func (s *source) growToHold(outside fact) maze.Fix {
	rows, cols := int(max(outside.row, s.size.rows.row)), int(max(outside.col, s.size.cols.col))
	fix := maze.Fix{Title: "Grow the maze to " + dimensions(rows, cols)}
	for _, f := range s.size.facts {
		if s.agreesWithSize(f) {
			fix.Edits = append(fix.Edits, s.renumber(f, rows, cols)...)
		}
	}
	return fix
}

func (s *source) reportRepeats(repeats []fact) {
	for _, f := range repeats {
		s.maze.Problems.Add(maze.DuplicateCell, func() maze.Problem {
			first, _ := s.factAt(s.cell(f))
			problem := maze.Problem{
				Span:    f.span(),
				Related: []maze.Related{{Span: first.span(), Message: "the first fact for this cell"}},
			}
			if first.role != f.role {
				problem.Weight = maze.Harmful
				problem.Message = s.coords.Label(s.cell(f)) + " is both open and a barrier; it is read as a barrier"
				return problem
			}
			problem.Message = s.describe(f) + " is stated more than once"
			problem.Fixes = []maze.Fix{{Title: "Remove the repeat", Safe: s.isIdle(f, first), Edits: s.doc.remove([]fact{f})}}
			return problem
		})
	}
}

// isIdle reports whether the program and its comments stay the same without a repeat.
func (s *source) isIdle(repeat, first fact) bool {
	// A directive may retract the first, or put the repeat in another module or test unit.
	sameScope := !s.doc.hasDirective(maze.Span{Start: int(first.end), End: int(repeat.start)})
	// Beside a broken clause, removing a fact may change how that is read.
	wellRead := s.maze.Complete()
	keptByUser := s.doc.hasComment(repeat.span()) || s.doc.fences.Cover(repeat.span())
	return repeat.formID == first.formID && sameScope && wellRead && !keptByUser
}

// describe names a cell's fact, as in "the barrier at [2, 4]".
func (s *source) describe(f fact) string {
	if f.role == openRole {
		return "the open cell at " + s.coords.Label(s.cell(f))
	}
	return "the barrier at " + s.coords.Label(s.cell(f))
}
