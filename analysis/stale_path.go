package analysis

import (
	"fmt"

	"mazels/format/maze"
	"mazels/internal/spell"
)

func stalePath() Rule {
	return Rule{
		Name:     "stale-path",
		Severity: Warning,
		Summary:  "A drawn or inserted path is broken or no longer shortest.",
		Doc: `A path must run from the start to an exit. A block that was inserted with
` + "`--from` or `--to`" + ` says "pinned", and is checked between its own two ends.

The fixes write the path again or remove it. Refreshing an inserted block is
safe, so ` + "`--fix`" + ` does it.`,
		needsGrid: true,
		run:       checkPath,
	}
}

func checkPath(p *pass) {
	path := p.m.Path
	if path == nil {
		return
	}
	a := p.pathAnalysis()
	fault := a.pathFault()
	if fault == "" {
		return
	}
	var fixes []maze.Fix
	if cells := a.solve().path; cells != nil && path.Inserted {
		fixes = append(fixes, maze.Fix{Title: "Refresh the inserted path", Safe: true, Change: maze.SetPath{Cells: cells}})
	} else if cells != nil {
		fixes = append(fixes, maze.Fix{Title: "Redraw the path", Change: maze.SetPath{Cells: cells}})
	}
	fixes = append(fixes, maze.Fix{Title: "Remove the stale path", Change: maze.SetPath{}})
	p.report(Warning, func() Finding { return Finding{Span: path.Span, Message: fault, fixes: fixes} })
}

// pathAnalysis returns the analysis between the endpoints that the maze's
// written path must have.
func (a *Analysis) pathAnalysis() *Analysis {
	cells := a.Maze.Path.Cells
	if !a.Maze.Path.Pinned || len(cells) == 0 {
		return a
	}
	return a.variant(func(m *maze.Maze) {
		m.Starts, m.Exits = []maze.Endpoint{{Cell: cells[0]}}, []maze.Endpoint{{Cell: cells[len(cells)-1]}}
	})
}

// pathFault says what is wrong with the maze's written path, or returns "".
func (a *Analysis) pathFault() string {
	m, cells := a.Maze, a.Maze.Path.Cells
	label := m.Coords.Label
	if len(cells) == 0 {
		return "the path lists no cells"
	}
	if len(m.Starts) == 0 || len(m.Exits) == 0 {
		return "" // there is nothing to hold it against
	}
	walker, err := NewWalker(m)
	if err != nil || walker.At() != cells[0] {
		return fmt.Sprintf("the path begins at %s, which is not the start or not open", label(cells[0]))
	}
	for _, next := range cells[1:] {
		if walker.MoveTo(next) {
			continue
		}
		if _, adjacent := walker.At().Toward(next); adjacent {
			return fmt.Sprintf("the path is broken: the way from %s to %s is blocked", label(walker.At()), label(next))
		}
		return fmt.Sprintf("the path is broken between %s and %s", label(walker.At()), label(next))
	}
	if !m.IsExit(walker.At()) {
		return fmt.Sprintf("the path ends at %s, which is no exit", label(walker.At()))
	}
	switch least, ok := a.Cost(); {
	case !ok || walker.Cost() <= least:
		return ""
	case m.Movement.Weighted():
		return fmt.Sprintf("the path costs %s, but the cheapest costs %s", FormatCost(walker.Cost()), FormatCost(least))
	}
	return fmt.Sprintf("the path takes %s, but the shortest takes %d", spell.Count(len(cells)-1, "move"), a.Moves())
}
