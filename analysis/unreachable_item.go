package analysis

import (
	"fmt"
	"iter"
	"slices"

	"mazels/format/maze"
)

func unreachableItem() Rule {
	return Rule{
		Name:     "unreachable-item",
		Severity: Error,
		Summary:  "The start can't reach an item or a key.",
		Doc: `Items are a preset's food, boxes, targets and collectibles, the characters of
the ` + "`items`" + ` setting, and the keys of ` + "`doors`" + `. Each is checked on its own, and
boxes block nothing. The finding is a hint for a Sokoban box that is already on
its target, and a warning if there are too many combinations of keys to tell.

The fix opens the fewest walls that reach the item, never the outer wall.`,
		needsGrid:      true,
		saysUnsolvable: true,
		run:            checkItems,
	}
}

func checkItems(p *pass) {
	if _, ok := p.start(); !ok || (len(p.m.Items) == 0 && !p.hasLocks()) {
		return
	}
	if p.Regions().Count() == 1 && p.reachesWholeRegion() {
		return
	}
	check := func(severity Severity, noun string, cells iter.Seq[maze.Cell]) {
		for c := range cells {
			p.checkReach(severity, noun+" at", maze.Endpoint{Cell: c})
		}
	}
	for i, lock := range p.m.Locks {
		// Several doors may share a key.
		if slices.IndexFunc(p.m.Locks, func(l maze.Lock) bool { return l.Key == lock.Key }) == i {
			check(Error, fmt.Sprintf("key %q", lock.Key), slices.Values(lock.Keys))
		}
	}
	for _, severity := range []Severity{Error, Hint} {
		for _, items := range p.m.Items {
			underBox := items.Settled && items.Role == maze.Target // the box speaks for both
			if items.Settled == (severity == Hint) && !underBox {
				check(severity, items.Name, items.Cells.All())
			}
		}
	}
}
