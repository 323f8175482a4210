package analysis

import (
	"math/bits"
)

// An inventory is what a player has done that matters at a door. It has a bit
// for each kind of key that was collected or, where keys are spent, for each
// key that was collected and each door that was opened.
type inventory uint64

// locks holds the doors and keys of a graph.
type locks struct {
	spent    bool
	tiles    map[int32]lockTile
	kinds    map[rune]*lockKind // by key
	overflow bool               // an inventory has too few bits, so only tiles and their keys are right
}

// A lockTile is a door or a key.
type lockTile struct {
	key  rune
	gain inventory // what entering it adds
}

// A lockKind is the bits of the keys of one character, and of the doors that they open.
type lockKind struct{ keys, doors inventory }

// newLocks also marks the doors and keys in the graph. It returns nil if there are none.
func newLocks(g *graph) *locks {
	m := g.maze
	if len(m.Locks) == 0 {
		return nil
	}
	l := &locks{spent: m.Movement.SpendKeys, tiles: map[int32]lockTile{}, kinds: map[rune]*lockKind{}}
	next := inventory(1)
	newBit := func() (bit inventory) {
		bit, next, l.overflow = next, next<<1, next == 0
		return bit
	}
	for _, lock := range m.Locks {
		kind, shared := l.kinds[lock.Key] // several kinds of door may take one key
		if !shared {
			kind = &lockKind{}
			l.kinds[lock.Key] = kind
			for _, key := range lock.Keys {
				gain := kind.keys
				if l.spent || gain == 0 {
					gain = newBit()
				}
				kind.keys |= gain
				g.cells[g.index(key)] |= isKey
				l.tiles[g.index(key)] = lockTile{lock.Key, gain}
			}
		}
		for _, door := range lock.Doors {
			if m.IsStart(door) {
				continue // who starts in a doorway has opened it
			}
			tile := lockTile{key: lock.Key}
			if l.spent {
				tile.gain = newBit()
			}
			kind.doors |= tile.gain
			g.cells[g.index(door)] |= isDoor
			l.tiles[g.index(door)] = tile
		}
	}
	return l
}

// isOpen reports whether a door lets the player pass without using up a key.
func (l *locks) isOpen(door lockTile, have inventory) bool {
	if l.spent {
		return have&door.gain != 0
	}
	return have&l.kinds[door.key].keys != 0
}

// take returns the inventory after a step, or false if a door bars it. A shut
// door at a corner bars a diagonal step as a wall would.
func (g *graph) take(step edge, have inventory) (inventory, bool) {
	l := g.locks
	if l == nil {
		return have, true
	}
	for _, corner := range [2]int32{step.corner, step.otherCorner} {
		if g.cells[corner]&isDoor != 0 && !l.isOpen(l.tiles[corner], have) {
			return have, false
		}
	}
	if g.cells[step.to]&(isDoor|isKey) == 0 {
		return have, true
	}
	tile := l.tiles[step.to]
	if g.cells[step.to]&isKey != 0 || l.isOpen(tile, have) {
		return have | tile.gain, true
	}
	kind := l.kinds[tile.key]
	hasSpare := bits.OnesCount64(uint64(have&kind.keys)) > bits.OnesCount64(uint64(have&kind.doors))
	return have | tile.gain, hasSpare
}

// gain returns what entering a cell adds to an inventory.
func (g *graph) gain(at int32) inventory {
	if g.cells[at]&(isDoor|isKey) == 0 {
		return 0
	}
	return g.locks.tiles[at].gain
}
