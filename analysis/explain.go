package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/spell"
)

// WhyUnreachable says what keeps the start from the open cell c, and what
// would mend that. It returns "" if nothing does or there is no start.
func (a *Analysis) WhyUnreachable(c maze.Cell) string {
	if _, ok := a.start(); !ok || !a.Known() || !a.Maze.Open.Has(c) || a.reach(c) != no {
		return ""
	}
	return cmp.Or(a.obstacle(c), "walls cut it off from the start") + a.adviceToReach(c)
}

func (a *Analysis) unreachableMessage(noun string, c maze.Cell) string {
	start, _ := a.start()
	message := fmt.Sprintf("%s %s is unreachable from start %s", noun, a.Maze.Coords.Label(c), a.Maze.Coords.Label(start))
	if obstacle := a.obstacle(c); obstacle != "" {
		message += ": " + obstacle
	}
	return message + a.adviceToReach(c)
}

// obstacle says what keeps the start from c, if that is anything but walls.
func (a *Analysis) obstacle(c maze.Cell) string {
	if region, _ := a.Regions().Of(c); region != a.Regions().Main() {
		return ""
	}
	if door, lock, ok := a.doorBefore(c); ok {
		return fmt.Sprintf("it is locked behind door %q at %s, %s", lock.Door, a.Maze.Coords.Label(door), a.whereIsKey(lock, c))
	}
	return a.oneWayBefore(c)
}

func (a *Analysis) withoutDoors() *Analysis {
	if !a.hasLocks() {
		return a
	}
	return a.noDoors.get(func() *Analysis { return a.variant(func(m *maze.Maze) { m.Locks = nil }) })
}

// doorBefore returns the door that bars the way to c, and its lock. On the way
// that ignores doors it is the first that can't be reached, or else the last.
func (a *Analysis) doorBefore(c maze.Cell) (door maze.Cell, lock maze.Lock, found bool) {
	if !a.hasLocks() {
		return door, lock, false
	}
	locks := map[maze.Cell]maze.Lock{}
	for _, lock := range a.Maze.Locks {
		for _, door := range lock.Doors {
			locks[door] = lock
		}
	}
	consider := func(at maze.Cell) {
		if l, isDoor := locks[at]; isDoor && (!found || a.reach(door) != no) {
			door, lock, found = at, l, true
		}
	}
	path := a.withoutDoors().PathTo(c)
	for i := 1; i < len(path); i++ {
		if a.Maze.Movement.Diagonal {
			if h, _ := a.Maze.HeadingTo(path[i-1], path[i]); h.Diagonal() {
				consider(a.Maze.Beside(path[i-1], h.Vertical))
				consider(a.Maze.Beside(path[i-1], h.Horizontal))
			}
		}
		consider(path[i])
	}
	return door, lock, found
}

// oneWayBefore names what points away from c, which no door bars.
func (a *Analysis) oneWayBefore(c maze.Cell) string {
	m := a.Maze
	if len(m.Movement.Arrows) > 0 {
		open := a.withoutDoors()
		path := a.noArrows.get(func() *Analysis { return open.variant(func(m *maze.Maze) { m.Movement.Arrows = nil }) }).PathTo(c)
		// The step that leaves what can be reached must go against an arrow.
		if i := slices.IndexFunc(path, func(at maze.Cell) bool { return open.reach(at) == no }); i > 0 {
			if arrow, ok := m.Movement.ArrowAt(path[i-1]); ok {
				return fmt.Sprintf("the one-way tile %q at %s only leads %s", arrow.Tile, m.Coords.Label(path[i-1]), arrow.Side)
			}
		}
	}
	return "a one-way passage leads the wrong way"
}

// whereIsKey says why the lock in front of c can't be opened.
func (a *Analysis) whereIsKey(lock maze.Lock, c maze.Cell) string {
	label := a.Maze.Coords.Label
	switch {
	case len(lock.Keys) == 0:
		return fmt.Sprintf("and the maze has no key %q", lock.Key)
	case a.reachesKey(lock) && a.Maze.Movement.SpendKeys:
		return fmt.Sprintf("and no way there has a key %q left for it", lock.Key)
	case a.reachesKey(lock):
		return fmt.Sprintf("and no way leads there from its key %q", lock.Key)
	case slices.Contains(lock.Keys, c):
		return "which only this key opens"
	}
	key := lock.Keys[0]
	whose := fmt.Sprintf("whose key %q at %s", lock.Key, label(key))
	if door, behind, ok := a.doorBefore(key); ok {
		return fmt.Sprintf("%s is locked behind door %q at %s", whose, behind.Door, label(door))
	}
	if region, _ := a.Regions().Of(key); region == a.Regions().Main() {
		return whose + " is out of reach: " + a.oneWayBefore(key)
	}
	return whose + " is walled off"
}

func (a *Analysis) adviceToReach(c maze.Cell) string {
	if !a.affordsAdvice() {
		return ""
	}
	return advice(a.Maze, a.wallsToReach(c), "reach")
}

func advice(m *maze.Maze, walls []maze.Place, verb string) string {
	if walls == nil {
		return ""
	}
	return fmt.Sprintf("; opening %s would %s it", nameWalls(m, walls), verb)
}

// nameWalls names walls that are given as a repair gives them, from the far
// end, in the order in which one would pass them.
func nameWalls(m *maze.Maze, walls []maze.Place) string {
	const named = 5
	var names []string
	for i := range min(len(walls), named) {
		wall := walls[len(walls)-1-i]
		if m.Thin() {
			names = append(names, "between "+m.Coords.Label(wall.Cell)+" and "+m.Coords.Label(wall.Step(wall.Side)))
		} else {
			names = append(names, m.Coords.Label(wall.Cell))
		}
	}
	if !m.Thin() {
		names[0] = "at " + names[0]
	}
	switch {
	case len(walls) == 1:
		return "the wall " + names[0]
	case len(walls) > named:
		return fmt.Sprintf("%d walls (%s and %d more)", len(walls), strings.Join(names, ", "), len(walls)-named)
	}
	return fmt.Sprintf("the %d walls %s", len(walls), spell.List(names))
}

// assumptions returns what a verdict about these endpoints rests on, to append to its message.
func assumptions(m *maze.Maze, start, exit maze.Endpoint) string {
	var guesses, keys, notes []string
	if start.Assumed {
		guesses, keys = append(guesses, "the start is "+start.Origin), append(keys, "start")
	}
	if exit.Assumed {
		guesses, keys = append(guesses, "the exit is "+exit.Origin), append(keys, "exit")
	}
	if guesses != nil {
		notes = append(notes, fmt.Sprintf("assuming %s; if not, set %s in a directive or mazefmt.toml", spell.List(guesses), spell.List(keys)))
	}
	// A lesser doubt has a finding of its own, and the fault holds either way or is quoted there.
	if m.Doubt != "" && m.Doubted <= maze.DoubtedMarkers {
		notes = append(notes, m.Doubt)
	}
	if notes == nil {
		return ""
	}
	return " (" + strings.Join(notes, "; ") + ")"
}
