package analysis

import (
	"fmt"

	"mazels/internal/spell"
)

func pathLength() Rule {
	return Rule{
		Name:     "path-length",
		Severity: Warning,
		Summary:  "The shortest path is shorter or longer than the settings allow.",
		Doc: "It runs only where `min-moves` or `max-moves` is set. A maze with too many keys\n" +
			"for its distance to be computed is reported too, since it can't be shown to fit.",
		needsGrid: true,
		run:       checkPathLength,
	}
}

func checkPathLength(p *pass) {
	least, most := p.m.MinMoves, p.m.MaxMoves
	if least == 0 && most == 0 {
		return
	}
	var message string
	switch moves := p.Moves(); {
	case moves == Unreachable:
		return
	case moves == NotComputed:
		_, err := p.Solve()
		message = err.Error()
	case int(moves) < least:
		message = fmt.Sprintf("the shortest path takes %s, fewer than min-moves (%d)", spell.Count(int(moves), "move"), least)
	case most > 0 && int(moves) > most:
		message = fmt.Sprintf("the shortest path takes %s, more than max-moves (%d)", spell.Count(int(moves), "move"), most)
	default:
		return
	}
	p.report(Warning, func() Finding {
		return Finding{Span: p.m.Head, Message: message + assumptions(p.m, p.m.Starts[0], p.m.Exits[0])}
	})
}
