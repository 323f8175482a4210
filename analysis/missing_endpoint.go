package analysis

import (
	"slices"

	"mazels/format/maze"
)

func missingEndpoint() Rule {
	return Rule{
		Name:     "missing-endpoint",
		Severity: Warning,
		Summary:  "The maze can't be checked for a way out.",
		Doc: `It has no start, or it has neither an exit nor items. The finding is a hint if
it has no marked endpoint and no items. Mark the endpoints, or set ` + "`start`" + ` and ` + "`exit`" + ` in a
directive or in mazefmt.toml.`,
		needsGrid: true,
		run: func(p *pass) {
			m := p.m
			if len(m.Starts) > 0 && len(m.Exits)+len(m.Items) > 0 {
				return
			}
			severity, span := Hint, m.Head
			if len(m.Items) > 0 {
				severity = Warning // a level with things to collect has lost its player
			}
			endpoints := slices.Concat(m.Starts, m.Exits)
			if i := slices.IndexFunc(endpoints, func(e maze.Endpoint) bool { return !e.Assumed }); i >= 0 {
				severity, span = Warning, p.spanOfEndpoint(endpoints[i])
			}
			p.report(severity, func() Finding { return Finding{Span: span, Message: missingEndpoints(m)} })
		},
	}
}

func missingEndpoints(m *maze.Maze) string {
	switch {
	case len(m.Starts) > 0:
		return "the maze has no exit; mark one, or set exit in a directive or mazefmt.toml"
	case len(m.Exits)+len(m.Items) > 0:
		return "the maze has no start; mark one, or set start in a directive or mazefmt.toml"
	}
	return "the maze has no start and no exit; mark them, or set start and exit in a directive or mazefmt.toml"
}
