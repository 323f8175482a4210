package analysis

import (
	"fmt"

	"mazels/format/maze"
)

func unreachableExit() Rule {
	return Rule{
		Name:     "unreachable-exit",
		Severity: Error,
		Summary:  "The start can't reach an exit.",
		Doc: `Each exit is checked. One-way passages, locked doors and the settings for
movement count. The finding is a warning if the start or the exit is only
assumed, or if there are too many combinations of keys to tell.

The fix opens the fewest walls that reach the exit, never the outer wall.`,
		needsGrid:      true,
		saysUnsolvable: true,
		run: func(p *pass) {
			if _, ok := p.start(); !ok {
				return
			}
			start := p.m.Starts[0]
			for _, exit := range p.m.Exits {
				if !p.m.Open.Has(exit.Cell) {
					continue
				}
				severity := Error
				if start.Assumed || exit.Assumed {
					severity = Warning
				}
				p.checkReach(severity, "exit", exit)
			}
		},
	}
}

// checkReach reports a target unless the start is known to reach it.
func (p *pass) checkReach(severity Severity, noun string, target maze.Endpoint) {
	switch p.reach(target.Cell) {
	case no:
		p.report(severity, func() Finding { return p.unreachable(noun, target) })
	case unknown:
		p.report(min(severity, Warning), func() Finding {
			return Finding{
				Span:    p.spanOfEndpoint(target),
				Message: fmt.Sprintf("whether %s %s can be reached is unknown: %s", noun, p.label(target.Cell), tooManyStates),
			}
		})
	case yes:
	}
}

// unreachable describes something that the start can't reach.
func (p *pass) unreachable(noun string, target maze.Endpoint) Finding {
	a, start := p.Analysis, p.m.Starts[0]
	f := Finding{
		Span:    p.spanOfCutOff(target.Cell, func() []maze.Place { return a.wallsToReach(target.Cell) }),
		Message: a.unreachableMessage(noun, target.Cell) + assumptions(p.m, start, target),
		searchFixes: func() []maze.Fix {
			walls := a.wallsToReach(target.Cell)
			if walls == nil {
				return nil
			}
			return []maze.Fix{wallFix("Open "+nameWalls(a.Maze, walls), true, walls...)}
		},
	}
	if span := p.spanOfEndpoint(start); span != p.m.Head {
		f.Related = []maze.Related{{Span: span, Message: "the start"}}
	}
	return f
}
