package analysis

import (
	"fmt"

	"mazels/format/maze"
)

func duplicateStart() Rule {
	return Rule{
		Name:     "duplicate-start",
		Severity: Warning,
		Summary:  "The maze has more than one start.",
		Doc:      `The first start counts, and each further one is reported.`,
		run: func(p *pass) {
			for i := 1; i < len(p.m.Starts); i++ {
				first, extra := p.m.Starts[0], p.m.Starts[i]
				p.report(Warning, func() Finding {
					return Finding{
						Span:    p.spanOfEndpoint(extra),
						Message: fmt.Sprintf("another start at %s; only the first, at %s, counts", p.label(extra.Cell), p.label(first.Cell)),
						Related: []maze.Related{{Span: p.spanOfEndpoint(first), Message: "the first start"}},
					}
				})
			}
		},
	}
}
