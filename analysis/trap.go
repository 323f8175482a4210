package analysis

import (
	"fmt"
	"slices"

	"mazels/format/maze"
)

func trap() Rule {
	return Rule{
		Name:     "trap",
		Severity: Warning,
		Summary:  "After some move, the exit can no longer be reached.",
		Doc: `Such a move is a one-way drop, or spends a key on the wrong door. The rule runs
only under the settings for movement, and only where an exit can be reached.
Play ends at an exit, so moves beyond one don't count. If there are too many
combinations of keys to tell, the finding says that.

If traps are part of the game, ignore this rule.`,
		needsGrid: true,
		run:       checkTraps,
	}
}

func checkTraps(p *pass) {
	if p.m.Movement.Plain() || p.reachExit() != yes {
		return
	}
	traps, known := p.engine.traps()
	if !known {
		p.report(Warning, func() Finding {
			return Finding{Span: p.m.Head, Message: "whether the maze has traps is unknown: " + tooManyStates}
		})
	}
	for _, fatal := range traps {
		p.report(Warning, func() Finding {
			return Finding{
				Span:    p.spanOf(maze.Place{Cell: fatal.to}),
				Message: p.describeTrap(fatal) + assumptions(p.m, p.m.Starts[0], p.m.Exits[0]),
			}
		})
	}
}

func (p *pass) describeTrap(fatal move) string {
	what := fmt.Sprintf("the move from %s to %s", p.label(fatal.from), p.label(fatal.to))
	for _, lock := range p.m.Locks {
		if p.m.Movement.SpendKeys && slices.Contains(lock.Doors, fatal.to) {
			return fmt.Sprintf("%s can waste a key %q on door %q, and then no exit can be reached", what, lock.Key, lock.Door)
		}
	}
	for _, c := range []maze.Cell{fatal.to, fatal.from} {
		if arrow, ok := p.m.Movement.ArrowAt(c); ok {
			what += fmt.Sprintf(", where %q only leads %s,", arrow.Tile, arrow.Side)
			break
		}
	}
	if p.withoutDoors().ToExit(fatal.to).OK() {
		return what + " can leave the player without a key that is needed, and then no exit can be reached"
	}
	return what + " is a trap: after it no exit can be reached"
}
