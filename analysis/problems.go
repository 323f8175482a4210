package analysis

import "mazels/format/maze"

// The rules here have no logic of their own. Each gives a name and a severity
// to one kind of problem that the readers report.

func problemRule(kind maze.Kind, name string, severity Severity, summary, doc string) Rule {
	return Rule{Name: name, Severity: severity, Summary: summary, Doc: doc, run: func(p *pass) { p.reportProblems(kind) }}
}

func (p *pass) reportProblems(kind maze.Kind) {
	total := p.m.Problems.Total(kind)
	if total == 0 {
		return
	}
	worst := Off
	for _, problem := range p.m.Problems.Listed {
		if problem.Kind != kind {
			continue
		}
		severity := p.rule.Severity
		switch problem.Weight {
		case maze.Harmless:
			severity = Hint
		case maze.Harmful:
			severity = Error
		case maze.Usual:
		}
		worst = max(worst, severity)
		p.total++
		p.add(severity, Finding{Span: problem.Span, Message: problem.Message, Related: problem.Related, fixes: problem.Fixes})
	}
	p.skip(worst, total-p.total)
}

func aboutWalls(r Rule) Rule {
	r.aboutWalls = true
	return r
}

func raggedRow() Rule {
	return aboutWalls(problemRule(maze.RaggedRow, "ragged-row", Warning,
		"A row of a rectangular grid is longer or shorter than the others.",
		`A short row is read as continuing with floor. The finding is a hint if all that
is missing is a door, an endpoint or borderless floor, which editors trim.

The fixes pad the row with floor or with wall.`))
}

func sizeMismatch() Rule {
	return aboutWalls(problemRule(maze.SizeMismatch, "size-mismatch", Warning,
		"A stated size disagrees with the maze.",
		`A size header fits the grid in neither order, or a second size fact differs from
the first. The finding is a hint if the last row of a pyamaze CSV, from which its
loader takes the size, is not the far corner. A C array may be too small for its
literal, or cut a flat list at another width than its lines.

The fix corrects a header or a fact.`))
}

func outOfRange() Rule {
	return problemRule(maze.OutOfRange, "out-of-range", Error,
		"A barrier lies outside the maze's size.",
		`The message says so if swapping rows and columns would make every barrier fit.

The fixes remove the barrier or grow the maze.`)
}

func duplicateCell() Rule {
	return problemRule(maze.DuplicateCell, "duplicate-cell", Warning,
		"A key or a barrier is repeated.",
		`The last entry for a key counts, as in Python. The finding is an error if the
two entries differ, or if they are in a C# collection initializer, which throws
on a repeated key.

Removing an identical repeat is safe, so `+"`--fix`"+` does it.`)
}

func misspeltFact() Rule {
	return problemRule(maze.MisspeltFact, "misspelt-fact", Warning,
		"A fact has almost the name of one of the maze's.",
		"Prolog takes `barier(3, 4).` for another predicate, so the cell stays open.\nThe size, the start and the goal are checked too.\n\nThe fix corrects the name.")
}

func sideOrder() Rule {
	return problemRule(maze.SideOrder, "side-order", Warning,
		"A dict's sides seem to be in another order than left, right, up, down.",
		`Many neighbours disagree, and one other order would end that. The maze is read
in that order, and this finding replaces the mismatches.

The fix adds an `+"`order`"+` directive.`)
}

func unknownTile() Rule {
	return problemRule(maze.UnknownTile, "unknown-tile", Hint,
		"A character of a grid is not in its legend.",
		"It is read as floor, and reported once. Give it a meaning with `wall`, `floor`,\n`items`, `doors` or a setting for movement.")
}

func tileCount() Rule {
	return problemRule(maze.TileCount, "tile-count", Error,
		"A level has tiles that its game does not allow, or lacks some that it needs.",
		`A Sokoban level needs a player, and as many boxes as targets. A so_long map needs
a player, exactly one exit and a collectible. It may have no exit in its outer
wall, and no tile besides 0, 1, P, E and C unless a setting names it.`)
}

func notStatic() Rule {
	return problemRule(maze.NotStatic, "not-static", Warning,
		"Some cells are computed by code.",
		"mazels never runs code, so a `barrier` rule, a `**spread` or a comprehension\n"+
			"leaves the maze unknown. It gets no verdict on regions or reachability.")
}

func tooLarge() Rule {
	return problemRule(maze.TooLarge, "too-large", Error,
		"The file or the maze is past a limit.",
		`A file may have 256 MiB, and a maze 2^27 cells in at most 2^22 rows. A dict is as
large as the rectangle around its keys, so one mistyped key can pass the limit.`)
}
