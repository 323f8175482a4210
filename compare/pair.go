package compare

import (
	"slices"
	"sort"

	"mazels/format/maze"
)

// A Pair is two versions of one level. Before is nil for a level that is new,
// and After for one that is gone.
type Pair struct {
	Before, After *maze.Maze
	Reordered     bool // it has been moved past other levels
}

// Pairs matches the levels of two packs, so that one new level does not make all
// later ones differ: first those that are alike, then those of one name, then
// the rest in order. The pairs follow the second pack, and the levels that are gone come last.
func Pairs(before, after []*maze.Maze) []Pair {
	partner, taken := slices.Repeat([]int{-1}, len(after)), make([]bool, len(before))
	match := func(key func(*maze.Maze) string) {
		waiting := map[string][]int{}
		for i, m := range before {
			if !taken[i] {
				k := key(m)
				waiting[k] = append(waiting[k], i)
			}
		}
		for j, m := range after {
			if partner[j] >= 0 {
				continue
			}
			if k := key(m); k != "" && len(waiting[k]) > 0 {
				partner[j], waiting[k] = waiting[k][0], waiting[k][1:]
				taken[partner[j]] = true
			}
		}
	}
	if len(before) > 1 || len(after) > 1 {
		match(contentKey)
		match(func(m *maze.Maze) string { return m.Name })
	}
	match(func(*maze.Maze) string { return "any" })

	var pairs []Pair
	inOrder := longestRise(partner)
	for j, m := range after {
		if i := partner[j]; i >= 0 {
			pairs = append(pairs, Pair{before[i], m, !inOrder[j]})
		} else {
			pairs = append(pairs, Pair{After: m})
		}
	}
	for i, m := range before {
		if !taken[i] {
			pairs = append(pairs, Pair{Before: m})
		}
	}
	return pairs
}

func contentKey(m *maze.Maze) string {
	s, err := ShapeOf(m)
	if err != nil {
		return ""
	}
	upright := s.turned(0)
	return upright.body() + spelled(upright.endpoints)
}

// longestRise marks a longest rising subsequence, by patience sorting. It passes over negative numbers.
func longestRise(numbers []int) []bool {
	var tops []int // for each length, where the rise with the lowest end ends
	previous := make([]int, len(numbers))
	for i, n := range numbers {
		if n < 0 {
			continue
		}
		pile := sort.Search(len(tops), func(k int) bool { return numbers[tops[k]] >= n })
		if previous[i] = -1; pile > 0 {
			previous[i] = tops[pile-1]
		}
		if pile == len(tops) {
			tops = append(tops, i)
		}
		tops[pile] = i
	}
	rising := make([]bool, len(numbers))
	if len(tops) > 0 {
		for i := tops[len(tops)-1]; i >= 0; i = previous[i] {
			rising[i] = true
		}
	}
	return rising
}
