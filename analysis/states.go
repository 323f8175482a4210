package analysis

import (
	"slices"

	"mazels/format/maze"
)

// The way through doors depends on the inventory, and a cell can be reached with
// exponentially many. A search keeps every cell with the inventory that it began
// with, and this many states besides.
const (
	maxStates     = 1 << 20
	tooManyStates = "there are too many combinations of keys and doors to search (the limit is 1,048,576 states)"
)

// A state is all that decides where a player can go next.
type state struct {
	at   int32
	have inventory
}

// A label is the best way to a state that is known.
type label struct {
	weight weight
	moves  int32 // plus one, so that untouched memory means not reached
	parent int32
}

func (l label) length() length { return length{Distance(l.moves - 1), l.weight.cost()} }

func (l label) before(o label) bool {
	return l.weight < o.weight || (l.weight == o.weight && l.moves < o.moves)
}

// A stage says how far a search has got with a state.
type stage uint8

const (
	unseen stage = iota
	queued
	settled
)

// A stateSearch is Dijkstra's algorithm over states. It finds the cheapest ways,
// and among those the ones with the fewest moves.
//
// States are numbered. Those with the first inventory have the index of their
// cell, so a maze without doors needs no map.
type stateSearch struct {
	*graph
	backward bool // it goes against the moves, which it can only without doors

	first   inventory
	labels  []label
	stages  []stage // most moves lead to a state that is settled, which this tells without fetching its label
	others  []state // from number len(cells) on
	numbers map[state]int32
	cutOff  bool // it reached its limit

	// Steps have few different weights, and those of one weight are found in the
	// order in which they are due. So a queue for each does the work of a heap.
	queues   []queue
	usedPads map[state]bool // by the first pad of a set
}

// A queue holds ways to states. The parent of each label stands for the state itself.
type queue struct {
	ways []label
	head int
}

func (q *queue) push(way label) {
	if len(q.ways) == cap(q.ways) && 2*q.head >= len(q.ways) {
		q.ways, q.head = q.ways[:copy(q.ways, q.ways[q.head:])], 0
	}
	q.ways = append(q.ways, way)
}

// newSearch returns a search from some cells, all with one inventory.
func (g *graph) newSearch(have inventory, sources ...maze.Cell) *stateSearch {
	s := &stateSearch{
		graph: g, first: have, labels: make([]label, len(g.cells)), stages: make([]stage, len(g.cells)),
		numbers: map[state]int32{},
		queues:  make([]queue, len(g.weights)), usedPads: map[state]bool{},
		cutOff: g.locks != nil && g.locks.overflow,
	}
	for _, c := range sources {
		at := g.index(c)
		s.labels[at], s.stages[at] = label{moves: 1, parent: at}, queued
		s.queues[0].push(s.labels[at])
	}
	return s
}

func (s *stateSearch) state(number int32) state {
	if other := int(number) - len(s.cells); other >= 0 {
		return s.others[other]
	}
	return state{number, s.first}
}

// find returns the number of a state, or false if it was not reached.
func (s *stateSearch) find(st state) (int32, bool) {
	if st.have == s.first {
		return st.at, s.stages[st.at] != unseen
	}
	number, ok := s.numbers[st]
	return number, ok
}

// next returns the number of the nearest state that it has not yet returned, or
// false if there is none or the search is cut off. The way to it is final.
func (s *stateSearch) next() (int32, bool) {
	for !s.cutOff {
		var due *queue
		for i := range s.queues {
			if q := &s.queues[i]; q.head < len(q.ways) && (due == nil || q.ways[q.head].before(due.ways[due.head])) {
				due = q
			}
		}
		if due == nil {
			break
		}
		way := due.ways[due.head]
		due.head++
		if s.stages[way.parent] != settled {
			s.stages[way.parent] = settled
			return way.parent, true
		}
	}
	return 0, false
}

// expand offers the moves from a state.
func (s *stateSearch) expand(number int32) {
	var store [len(maze.Headings)]edge
	from, here := s.state(number), s.labels[number]
	var steps []edge
	if s.backward {
		steps = s.stepsInto(store[:0], from.at)
	} else {
		steps = s.steps(store[:0], from.at)
	}
	for _, step := range s.withTeleports(steps, from, s.usedPads) {
		to, entered := step.to, step.to
		if s.backward {
			entered = from.at
		}
		if s.locks != nil {
			have, ok := s.take(step, from.have)
			if !ok {
				continue
			}
			to = s.number(state{to, have})
		}
		if s.stages[to] == settled {
			continue
		}
		kind := s.weightIndex(entered, step)
		way := label{here.weight + s.weights[kind], here.moves + 1, number}
		if s.stages[to] == unseen || way.before(s.labels[to]) {
			s.labels[to], s.stages[to] = way, queued
			way.parent = to
			s.queues[kind].push(way)
		}
	}
}

// withTeleports adds the moves from a pad, unless another of its set has had
// them with that inventory: the nearest pad is the best way to all the rest.
func (g *graph) withTeleports(steps []edge, from state, used map[state]bool) []edge {
	if g.cells[from.at]&isPad == 0 {
		return steps
	}
	pads := g.pads[g.padSets[from.at]]
	if set := (state{pads[0], from.have}); !used[set] {
		used[set] = true
		for _, pad := range pads {
			steps = append(steps, edge{to: pad})
		}
	}
	return steps
}

// number returns the number of a state, which it adds if need be.
func (s *stateSearch) number(st state) int32 {
	number, found := s.find(st)
	if !found && st.have != s.first {
		number = int32(len(s.labels))
		s.numbers[st], s.others = number, append(s.others, st)
		s.labels, s.stages = append(s.labels, label{}), append(s.stages, unseen)
		s.cutOff = len(s.others) > maxStates
	}
	return number
}

// path returns the cells on the way to a state.
func (s *stateSearch) path(number int32) []maze.Cell {
	path := make([]maze.Cell, s.labels[number].moves)
	for i := range slices.Backward(path) {
		path[i], number = s.cell(s.state(number).at), s.labels[number].parent
	}
	return path
}

// failure says why the search has not found what it was after.
func (s *stateSearch) failure() length {
	if s.cutOff {
		return length{moves: NotComputed}
	}
	return length{moves: Unreachable}
}
