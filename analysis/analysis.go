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

	regions    lazy[*Regions]
	oneWay     lazy[bool]
	fromStart  lazy[*field]
	toExit     lazy[*field]
	solution   lazy[solution]
	access     lazy[*access]
	keyed      lazy[map[maze.Cell]arrival]
	reaching   lazy[*repairs]
	joining    lazy[*repairs]
	keyRepairs lazy[[]keyRepair]
	figures    lazy[Figures]
}

// New returns the analysis of m.
func New(m *maze.Maze) *Analysis { return &Analysis{Maze: m} }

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

// reaches reports whether c can be reached from the start. Without doors and
// one-way passages the regions already know, so most mazes need no search.
func (a *Analysis) reaches(c maze.Cell) bool {
	if _, ok := a.start(); !ok || !a.Maze.Open.Has(c) {
		return false
	}
	switch {
	case a.hasLocks():
		return a.keyAccess().reaches(c)
	case a.hasOneWay():
		return a.startField().at(c).OK()
	}
	region, _ := a.Regions().Of(c)
	return region == a.Regions().Main()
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
