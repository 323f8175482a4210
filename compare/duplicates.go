package compare

import (
	"maps"
	"math/bits"
	"slices"
)

// A Twin is a member of a group of duplicates, and says how it differs from the group's first.
type Twin struct {
	Index    int    // among the shapes
	Symmetry string // what was done to the first, such as "turned left"; empty for nothing
	Walls    int    // that differ
}

// Duplicates groups the shapes that are the same when turned or mirrored, but
// for at most within walls. Items and doors must agree, and so must the
// endpoints if both mazes mark theirs. The twin of a twin is in the group too.
// The groups and their members are in the order of the shapes.
func Duplicates(shapes []*Shape, within int) [][]Twin {
	g := grouping{shapes, make([]int, len(shapes))}
	for i := range g.parent {
		g.parent[i] = i
	}
	if distinct := g.joinEqual(); within > 0 {
		g.joinNear(distinct, within)
	}
	others := map[int][]int{}
	for i := range shapes {
		if first := g.first(i); first != i {
			others[first] = append(others[first], i)
		}
	}
	var groups [][]Twin
	for _, first := range slices.Sorted(maps.Keys(others)) {
		groups = append(groups, g.describe(first, others[first]))
	}
	return groups
}

// A grouping is a union-find whose roots are the first members.
type grouping struct {
	shapes []*Shape
	parent []int
}

func (g grouping) first(i int) int {
	for g.parent[i] != i {
		g.parent[i] = g.parent[g.parent[i]]
		i = g.parent[i]
	}
	return i
}

func (g grouping) join(i, j int) {
	i, j = g.first(i), g.first(j)
	g.parent[max(i, j)] = min(i, j)
}

// joinEqual returns one of each set of shapes that nothing tells apart. Only
// those that share a digest are turned, which in most collections is few.
func (g grouping) joinEqual() (distinct []int) {
	sharing := make(map[uint64]int, len(g.shapes))
	for _, s := range g.shapes {
		sharing[s.digest]++
	}
	type form struct{ body, endpoints string }
	const unmarked = ""
	firstOf := map[form]int{}
	for i, s := range g.shapes {
		if sharing[s.digest] > 1 {
			var f form
			if f.body, f.endpoints = s.canonical(); !s.marked {
				f.endpoints = unmarked
			}
			if first, ok := firstOf[f]; ok {
				g.join(first, i)
				continue
			}
			firstOf[f] = i
		}
		distinct = append(distinct, i)
	}
	for f, i := range firstOf {
		if bare, ok := firstOf[form{f.body, unmarked}]; ok {
			g.join(bare, i)
		}
	}
	return distinct
}

// joinNear uses the pigeonhole principle: if the cells are dealt into within+1
// parts, near shapes are equal in one of them. So only those are compared.
func (g grouping) joinNear(distinct []int, within int) {
	holders := map[uint64][]int{} // of each part's digest
	upright, triedBy := make([]*Shape, len(g.shapes)), make([]*Shape, len(g.shapes))
	for _, i := range distinct {
		upright[i] = g.shapes[i].turned(0)
		for y := range symmetryCount {
			turned := g.shapes[i].turned(y)
			for _, part := range turned.parts(within) {
				for _, j := range holders[part] {
					if triedBy[j] != turned && g.first(i) != g.first(j) && turned.agrees(upright[j]) && turned.wallsApart(upright[j]) <= within {
						g.join(i, j)
					}
					triedBy[j] = turned
				}
			}
		}
		for _, part := range upright[i].parts(within) {
			holders[part] = append(holders[part], i)
		}
	}
}

// parts returns a digest of each of within+1 parts of the cells.
func (s *Shape) parts(within int) []uint64 {
	common := hashOf(spelled(s.contents)) + scramble(uint64(s.rows)<<32|uint64(s.cols))
	const fewestCells = 8 // smaller parts are equal too often to save any work
	if within >= s.rows*s.cols/fewestCells {
		return []uint64{common}
	}
	parts := make([]uint64, within+1)
	for i := range parts {
		parts[i] = scramble(common + uint64(i))
	}
	for c := range s.open.All() {
		// Dealt in turn, a part might get only a lattice's posts, which never differ.
		digest := scramble(uint64(c.Row*s.cols + c.Col))
		parts[digest%uint64(len(parts))] += digest
	}
	return parts
}

// wallsApart counts the cells that are open in just one of two shapes of one size.
func (s *Shape) wallsApart(o *Shape) (count int) {
	for row := range s.rows {
		others := o.open.Row(row)
		for i, word := range s.open.Row(row) {
			count += bits.OnesCount64(word ^ others[i])
		}
	}
	return count
}

// describe finds the symmetry of the first shape that is closest to each other one.
func (g grouping) describe(first int, others []int) []Twin {
	var versions [symmetryCount]*Shape
	group := []Twin{{Index: first}}
	for _, i := range others {
		twin, s, agreed := Twin{Index: i, Walls: -1}, g.shapes[i].turned(0), false
		for y := symmetry(0); y < symmetryCount && (!agreed || twin.Walls > 0); y++ {
			if versions[y] == nil {
				versions[y] = g.shapes[first].turned(y)
			}
			if versions[y].rows != s.rows {
				continue
			}
			walls, agrees := versions[y].wallsApart(s), versions[y].agrees(s)
			if twin.Walls < 0 || (agrees && !agreed) || (agrees == agreed && walls < twin.Walls) {
				twin.Symmetry, twin.Walls, agreed = symmetryNames[y], walls, agrees
			}
		}
		group = append(group, twin)
	}
	return group
}
