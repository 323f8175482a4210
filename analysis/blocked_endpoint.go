package analysis

import (
	"fmt"

	"mazels/format/maze"
)

func blockedEndpoint() Rule {
	return Rule{
		Name:     "blocked-endpoint",
		Severity: Error,
		Summary:  "The start or an exit is on a wall or off the grid.",
		Doc: `Check the order of the two numbers. They are the file's own, such as (x, y) in a
Python dict and (row, column) from 1 in a drawn grid; ` + "`mazefmt info`" + ` shows them.`,
		needsGrid: true,
		run: func(p *pass) {
			check := func(noun string, e maze.Endpoint) {
				if !p.m.Open.Has(e.Cell) {
					p.report(Error, func() Finding {
						return Finding{Span: p.spanOfEndpoint(e), Message: blockedMessage(p.m, noun, e)}
					})
				}
			}
			if start, ok := p.m.Start(); ok {
				check("start", start)
			}
			for _, exit := range p.m.Exits {
				check("exit", exit)
			}
		},
	}
}

func blockedMessage(m *maze.Maze, noun string, e maze.Endpoint) string {
	where := "is on a wall"
	switch {
	case !m.Contains(e.Cell):
		where = fmt.Sprintf("is off the grid, which runs from %s to %s",
			m.Coords.Label(maze.Cell{}), m.Coords.Label(maze.Cell{Row: m.Rows - 1, Col: m.Cols - 1}))
	case m.Outside.Has(e.Cell):
		where = "is outside the outer wall"
	case m.Thin():
		where = "is not an open cell"
	}
	return fmt.Sprintf("%s %s, from %s, %s", noun, m.Coords.Label(e.Cell), e.Origin, where)
}
