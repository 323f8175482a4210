package analysis

import (
	"iter"
	"slices"
	"sync"

	"mazels/format/maze"
	"mazels/internal/bitrow"
)

// Regions are a maze's sets of open cells that are joined by passages or
// pads, in either direction and through any door. They are numbered from zero,
// in the reading order of their first cells.
type Regions struct {
	runs  runs
	count int
	start *maze.Cell

	// Counting needs only the forest. A maze with one region never pays for the rest.
	labelOnce sync.Once
	labels    []int32 // of each run; until labelled, its parent
	firstRuns []int32
	sizes     lazy[[]int32]
	main      lazy[int]
}

// Regions returns the maze's regions. They mean something only if it is [Analysis.Known].
func (a *Analysis) Regions() *Regions {
	return a.regions.get(func() *Regions {
		r := &Regions{runs: findRuns(&a.Maze.Grid)}
		r.labels, r.count = r.runs.join()
		for _, cells := range farLinks(a.Maze) {
			for _, c := range cells {
				r.unite(cells[0], c)
			}
		}
		if start, ok := a.start(); ok {
			r.start = &start
		}
		return r
	})
}

// unite merges the trees of two open cells, before the forest is labelled.
func (r *Regions) unite(c, d maze.Cell) {
	first, second := root(r.labels, r.runs.at(c)), root(r.labels, r.runs.at(d))
	if first != second {
		r.labels[max(first, second)] = min(first, second)
		r.count--
	}
}

// farLinks returns the groups of open cells that are one move from each other
// without being neighbours: each set of pads, and each pair across the edges.
func farLinks(m *maze.Maze) (groups [][]maze.Cell) {
	for _, pads := range m.Movement.Teleports {
		groups = append(groups, openCells(m, pads.Cells))
	}
	for way := range crossings(m) {
		groups = append(groups, []maze.Cell{way.Cell, m.Beside(way.Cell, way.Side)})
	}
	return groups
}

func openCells(m *maze.Maze, cells maze.Bits) []maze.Cell {
	return slices.DeleteFunc(slices.Collect(cells.All()), func(c maze.Cell) bool { return !m.Open.Has(c) })
}

// crossings yields each passage between opposite edges, from its left or upper end.
func crossings(m *maze.Maze) iter.Seq[maze.Place] {
	return func(yield func(maze.Place) bool) {
		for i := 0; m.Movement.Wrap && i < m.Rows+m.Cols; i++ {
			way := maze.Place{Cell: maze.Cell{Row: i}, Side: maze.Left}
			if i >= m.Rows {
				way = maze.Place{Cell: maze.Cell{Col: i - m.Rows}, Side: maze.Up}
			}
			if m.Passes(way.Cell, way.Side) && !yield(way) {
				return
			}
		}
	}
}

// Count returns the number of regions.
func (r *Regions) Count() int { return r.count }

// Of returns the region of c, or false if c is not open.
func (r *Regions) Of(c maze.Cell) (int, bool) {
	if open := r.runs.grid.Open.Has(c); !open || r.count == 1 {
		return 0, open
	}
	r.label()
	return int(r.labels[r.runs.at(c)]), true
}

// Main returns the region that holds the start, or else the largest.
func (r *Regions) Main() int {
	if r.count <= 1 {
		return 0
	}
	return r.main.get(func() int {
		if r.start != nil {
			region, _ := r.Of(*r.start)
			return region
		}
		return slices.Index(r.allSizes(), slices.Max(r.allSizes()))
	})
}

// Size returns the number of cells in a region.
func (r *Regions) Size(region int) int { return int(r.allSizes()[region]) }

// Cells yields the cells of a region in reading order.
func (r *Regions) Cells(region int) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		left := r.Size(region)
		for row := r.first(region).Row; left > 0; row++ {
			for col := range bitrow.Columns(r.runs.grid.Open.Row(row)) {
				c := maze.Cell{Row: row, Col: col}
				if int(r.labels[r.runs.at(c)]) != region {
					continue
				}
				if left--; !yield(c) {
					return
				}
			}
		}
	}
}

func (r *Regions) first(region int) maze.Cell {
	r.label()
	return r.runs.first(r.firstRuns[region])
}

// label turns the forest into region numbers in place. One pass does it,
// because a run's parent comes before it and so is already labelled.
func (r *Regions) label() {
	r.labelOnce.Do(func() {
		labels, firstRuns := r.labels, make([]int32, 0, r.count)
		for run, parent := range labels {
			if int(parent) == run {
				labels[run] = int32(len(firstRuns))
				firstRuns = append(firstRuns, parent)
			} else {
				labels[run] = labels[parent]
			}
		}
		r.firstRuns = firstRuns
	})
}

func (r *Regions) allSizes() []int32 {
	return r.sizes.get(func() []int32 {
		r.label()
		sizes := make([]int32, r.count)
		r.runs.addLengths(r.labels, sizes)
		return sizes
	})
}
