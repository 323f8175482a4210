package analysis

import (
	"math/bits"
	"sort"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// runs numbers a grid's runs in reading order. A run is a stretch of a row
// whose cells are all joined, so connectivity can be worked out per run
// instead of per cell. Runs are never listed: a run's number is the count of
// run starts up to its cell, which one popcount gives.
//
//	open    ##..#...##.#      (# is a wall)
//	starts  001001000010      runs 0, 1 and 2
type runs struct {
	grid   *maze.Grid
	stride int
	starts bitrow.Ranks // the first cell of each run
}

func findRuns(g *maze.Grid) runs {
	stride := bitrow.Words(g.Cols)
	all := make([]uint64, g.Rows*stride)
	for row := range g.Rows {
		starts := all[row*stride:][:stride]
		linksLeft(g, row, eitherOpen, starts)
		for i, open := range g.Open.Row(row) {
			starts[i] = open &^ starts[i]
		}
	}
	return runs{g, stride, bitrow.NewRanks(all)}
}

// at returns the run of an open cell.
func (r *runs) at(c maze.Cell) int32 { return r.starts.At(c.Row*r.stride, c.Col) }

// first returns the cell at which a run starts.
func (r *runs) first(run int32) maze.Cell {
	word := sort.Search(len(r.starts.Before), func(i int) bool { return r.starts.Before[i] > run }) - 1
	starts := r.starts.Words[word]
	for range run - r.starts.Before[word] {
		starts &= starts - 1
	}
	return maze.Cell{Row: word / r.stride, Col: bitrow.First(word%r.stride, starts)}
}

// join unites the runs that touch from row to row. It returns the union-find
// forest, in which no run's parent comes after it, and its number of trees.
func (r *runs) join() (parent []int32, trees int) {
	parent = make([]int32, r.starts.Total)
	for i := range parent {
		parent[i] = int32(i)
	}
	trees = len(parent)
	links, starts, before := make([]uint64, r.stride), r.starts.Words, r.starts.Before
	for row := 1; row < r.grid.Rows; row++ {
		linksUp(r.grid, row, eitherOpen, links)
		for i, link := range links {
			word := row*r.stride + i
			above := word - r.stride
			trees -= joinWord(parent, link, starts[above], starts[word], before[above]-1, before[word]-1)
		}
	}
	return parent, trees
}

// joinWord unites the runs that link joins within one word of two rows, and
// returns how many trees that merged. upper and lower are the last runs that
// start before the word.
func joinWord(parent []int32, link, upperStarts, lowerStarts uint64, upper, lower int32) (merged int) {
	// A link right after another joins the same two runs, unless a run starts there.
	link &= ^(link << 1) | upperStarts | lowerStarts

	// The carry of an addition travels from each run's start to the next link, which
	// picks at most one link per lower run. Such a run is still a tree of its own, so
	// it is attached without a search for roots or a branch. Most links are of this kind.
	attach := (^link + lowerStarts) & link
	merged = bits.OnesCount64(attach)
	for link &^= attach; attach != 0; attach &= attach - 1 {
		upToHere := attach ^ (attach - 1)
		parent[lower+int32(bits.OnesCount64(lowerStarts&upToHere))] = parent[upper+int32(bits.OnesCount64(upperStarts&upToHere))]
	}

	for ; link != 0; link &= link - 1 {
		upToHere := link ^ (link - 1)
		a := root(parent, upper+int32(bits.OnesCount64(upperStarts&upToHere)))
		b := root(parent, lower+int32(bits.OnesCount64(lowerStarts&upToHere)))
		parent[max(a, b)] = min(a, b)
		if a != b {
			merged++
		}
	}
	return merged
}

// root finds the tree of a run, and shortens the way there for next time (path halving).
func root(parent []int32, run int32) int32 {
	for up := parent[run]; up != parent[up]; up = parent[run] {
		parent[run] = parent[up]
		run = parent[up]
	}
	return parent[run]
}

// addLengths adds the length of each run to the size of its label.
func (r *runs) addLengths(labels, sizes []int32) {
	run := -1
	for row := range r.grid.Rows {
		for i, open := range r.grid.Open.Row(row) {
			starts := r.starts.Words[row*r.stride+i]
			if carried := open & (starts - 1) &^ starts; carried != 0 {
				sizes[labels[run]] += int32(bits.OnesCount64(carried))
				open &^= carried
			}
			for starts != 0 {
				run++
				starts &= starts - 1
				cells := open & (starts - 1) &^ starts
				sizes[labels[run]] += int32(bits.OnesCount64(cells))
				open &^= cells
			}
		}
	}
}
