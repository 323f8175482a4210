package analysis

import (
	"fmt"

	"mazels/format/maze"
)

func blockedEndpoint() Rule {
	return Rule{
		Name:     "blocked-endpoint",
		Severity: Error,
		Summary:  "The start or an exit is on a wall or off the grid, or a wall divides the goal.",
		Doc: `Check the order of the two numbers. They are the file's own, such as (x, y) in a
Python dict and (row, column) from 1 in a drawn grid; ` + "`mazefmt info`" + ` shows them.
The endpoints of a Dante maze are its corners, whatever stands there.

The goal cells of a micromouse maze must be one room. The fix opens a wall
between two of them.`,
		needsGrid: true,
		run: func(p *pass) {
			check := func(noun string, e maze.Endpoint) {
				if !p.m.Open.Has(e.Cell) && !p.meantUnsolvable {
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
			if p.m.GoalRoom {
				checkGoalRoom(p)
			}
		},
	}
}

func checkGoalRoom(p *pass) {
	goal := map[maze.Cell]bool{}
	for _, exit := range p.m.Exits {
		goal[exit.Cell] = p.m.Open.Has(exit.Cell)
	}
	for _, exit := range p.m.Exits {
		for _, side := range []maze.Side{maze.Right, maze.Down} {
			wall := maze.Place{Cell: exit.Cell, Side: side}
			if !goal[exit.Cell] || !goal[exit.Step(side)] || !p.m.IsWall(wall) {
				continue
			}
			p.report(Error, func() Finding {
				name := nameWalls(p.m, []maze.Place{wall})
				return Finding{
					Span:    p.spanOf(wall),
					Message: name + " runs through the goal, which must be one room",
					fixes:   []maze.Fix{wallFix("Open "+name, true, wall)},
				}
			})
		}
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
