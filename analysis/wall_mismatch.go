package analysis

import (
	"fmt"

	"mazels/format/maze"
)

func wallMismatch() Rule {
	return Rule{
		Name:     "wall-mismatch",
		Severity: Error,
		Summary:  "Two neighbours disagree about the wall between them.",
		Doc: `One cell is open toward the other, which is closed toward it. That makes a
one-way passage, and distances follow it. Each pair is reported once, on the
open side. If one-way passages are intended, ignore this rule.

The fixes open both sides or close both.`,
		run: func(p *pass) {
			// Code may replace the very entries that disagree.
			if p.m.Problems.Total(maze.NotStatic) > 0 || !p.hasOneWay() {
				return
			}
			for open := range oneWayPassages(&p.m.Grid) {
				p.report(Error, func() Finding { return p.mismatch(open) })
			}
		},
	}
}

func (p *pass) mismatch(open maze.Place) Finding {
	closed := open.Facing()
	isClosed := fmt.Sprintf("the %s side of %s is closed", closed.Side, p.label(closed.Cell))
	return Finding{
		Span:    p.spanOf(open),
		Message: fmt.Sprintf("the %s side of %s is open, but %s", open.Side, p.label(open.Cell), isClosed),
		Related: []maze.Related{{Span: p.spanOf(closed), Message: isClosed}},
		fixes:   []maze.Fix{wallFix("Open both sides", true, open), wallFix("Close both sides", false, open)},
	}
}
