package analysis

import "mazels/format/maze"

func staleDrawing() Rule {
	return Rule{
		Name:     "stale-drawing",
		Severity: Warning,
		Summary:  "A drawing in a comment disagrees with the maze.",
		Doc: `The facts or entries count, since they are what the program reads.

The fix redraws the picture. That is safe only for the one in an inserted path
block, which ` + "`--fix`" + ` therefore redraws.`,
		run: func(p *pass) {
			p.reportProblems(maze.StaleDrawing)
			// A stale path is reported as such, and refreshing it redraws the block too.
			if path := p.m.Path; path != nil && path.Outdated && p.Known() && p.pathAnalysis().pathFault() == "" {
				redraw := maze.Fix{Title: "Redraw the inserted path", Safe: true, Change: maze.SetPath{Cells: path.Cells}}
				p.report(Warning, func() Finding {
					return Finding{Span: path.Span, Message: "the drawing in this path block no longer matches the maze", fixes: []maze.Fix{redraw}}
				})
			}
		},
	}
}
