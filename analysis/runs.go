package analysis

import (
	"math/bits"
	"sort"

	"mazels/format/maze"
)

// runs numbers a grid's runs in reading order. A run is a stretch of a row
// whose cells are all joined, so connectivity can be worked out per run
// instead of per cell. Runs are never listed: a run's number is the count of
// run starts up to its cell, which one popcount gives.
type runs struct {
	grid   *maze.Grid
	stride int
	starts []uint64 // the first cell of each run
	before []int32  // for each word, the runs that start in earlier words
	count  int32
}

func findRuns(g *maze.Grid) runs {
	stride := wordsPerRow(g)
	r := runs{grid: g, stride: stride, starts: make([]uint64, g.Rows*stride), before: make([]int32, g.Rows*stride)}
	for row := range g.Rows {
		starts, before := r.starts[row*stride:][:stride], r.before[row*stride:][:stride]
		linksLeft(g, row, eitherOpen, starts)
		for i, open := range g.Open.Row(row) {
			starts[i] = open &^ starts[i]
			before[i] = r.count
			r.count += int32(bits.OnesCount64(starts[i]))
		}
	}
	return r
}

// at returns the run of an open cell.
func (r *runs) at(c maze.Cell) int32 {
	word := c.Row*r.stride + c.Col>>6
	return r.before[word] + int32(bits.OnesCount64(r.starts[word]<<(63-c.Col&63))) - 1
}

// first returns the cell at which a run starts.
func (r *runs) first(run int32) maze.Cell {
	word := sort.Search(len(r.before), func(i int) bool { return r.before[i] > run }) - 1
	starts := r.starts[word]
	for range run - r.before[word] {
		starts &= starts - 1
	}
	return maze.Cell{Row: word / r.stride, Col: word%r.stride<<6 + bits.TrailingZeros64(starts)}
}

// join unites the runs that touch from row to row. It returns the union-find
// forest, in which no run's parent comes after it, and its number of trees.
func (r *runs) join() (parent []int32, trees int) {
	parent = make([]int32, r.count)
	for i := range parent {
		parent[i] = int32(i)
	}
	trees = len(parent)
	links := make([]uint64, r.stride)
	for row := 1; row < r.grid.Rows; row++ {
		linksUp(r.grid, row, eitherOpen, links)
		for i, link := range links {
			word := row*r.stride + i
			above := word - r.stride
			trees -= joinWord(parent, link, r.starts[above], r.starts[word], r.before[above]-1, r.before[word]-1)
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

// root finds the tree of a run, and halves the way there for next time.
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
			starts := r.starts[row*r.stride+i]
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
