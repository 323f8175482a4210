// Package analysis answers questions about a maze: its regions, its distances,
// the fewest walls that would mend it, and what the rules find in it. It knows
// nothing of file formats and does no I/O.
package analysis

import (
	"sync"

	"mazels/format/maze"
)

// An Analysis computes each answer about one maze when it is first asked for,
// and keeps it. It may be used from several goroutines.
type Analysis struct {
	Maze *maze.Maze

	engine engine

	regions    lazy[*Regions]
	oneWay     lazy[bool]
	solution   lazy[solution]
	reaching   lazy[*repairs]
	joining    lazy[*repairs]
	keyRepairs lazy[[]keyRepair]
	figures    lazy[Figures]
	stuck      lazy[[]maze.Cell]
	// What is in the way shows on a path through the maze without it.
	noDoors, noArrows lazy[*Analysis]
}

// New returns the analysis of m.
func New(m *maze.Maze) *Analysis {
	a := &Analysis{Maze: m}
	if m.Movement.Plain() && !a.hasLocks() {
		a.engine = &plainEngine{a: a}
	} else {
		a.engine = &stateEngine{a: a}
	}
	return a
}

// Known reports whether the whole maze could be read. If not, nothing can be
// said of its regions and distances.
func (a *Analysis) Known() bool {
	for _, name := range a.Maze.Ignored {
		if isBadRuleName(name) {
			return false
		}
	}
	return a.Maze.Complete()
}

// start returns the start if there is one to stand on.
func (a *Analysis) start() (maze.Cell, bool) {
	start, ok := a.Maze.Start()
	return start.Cell, ok && a.Maze.Open.Has(start.Cell)
}

// exits returns the exits that one can stand on.
func (a *Analysis) exits() []maze.Cell {
	var cells []maze.Cell
	for _, exit := range a.Maze.Exits {
		if a.Maze.Open.Has(exit.Cell) {
			cells = append(cells, exit.Cell)
		}
	}
	return cells
}

func (a *Analysis) hasLocks() bool { return len(a.Maze.Locks) > 0 }

func (a *Analysis) hasOneWay() bool {
	return a.Maze.Thin() && a.oneWay.get(func() bool {
		for range oneWayPassages(&a.Maze.Grid) {
			return true
		}
		return false
	})
}

// reversible reports whether every move can be taken back at no loss.
func (a *Analysis) reversible() bool {
	rules := &a.Maze.Movement
	spendsKeys := rules.SpendKeys && a.hasLocks()
	return len(rules.Arrows) == 0 && !spendsKeys && !a.hasOneWay()
}

// reachesWholeRegion reports whether the start reaches all of its region, whatever the maze's shape.
func (a *Analysis) reachesWholeRegion() bool { return a.reversible() && !a.hasLocks() }

// An answer is yes, no, or unknown because a search reached its limit.
type answer uint8

const (
	no answer = iota
	unknown
	yes
)

func answerOf(b bool) answer {
	if b {
		return yes
	}
	return no
}

// reach says whether c can be reached from the start. For most mazes the
// regions already know, so they need no search.
func (a *Analysis) reach(c maze.Cell) answer {
	if _, ok := a.start(); !ok || !a.Maze.Open.Has(c) {
		return no
	}
	if !a.reachesWholeRegion() {
		return a.engine.reach(c)
	}
	region, _ := a.Regions().Of(c)
	return answerOf(region == a.Regions().Main())
}

// reachExit says whether any exit can be reached from the start.
func (a *Analysis) reachExit() answer {
	best := no
	for _, exit := range a.Maze.Exits {
		best = max(best, a.reach(exit.Cell))
	}
	return best
}

// variant returns the analysis of a changed copy of the maze.
func (a *Analysis) variant(change func(*maze.Maze)) *Analysis {
	m := *a.Maze
	change(&m)
	return New(&m)
}

// lazy is a value that is computed at most once.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
