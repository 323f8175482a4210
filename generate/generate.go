// Package generate makes random mazes. [mazels/format.Convert] writes them as files.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"mazels/compare"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// Options say what mazes to make. Only the size is required.
type Options struct {
	Rows, Cols int    // in cells, which in a block maze include its walls and border
	Thin       bool   // walls stand between cells
	Algorithm  string // one of [Algorithms]; the first by default
	Loops      int    // the percentage of dead ends that are opened into loops
	Seed       uint64 // equal options give equal mazes, on every platform
	// Keep, if not nil, says whether a maze will do.
	Keep func(*maze.Maze) bool
}

// Algorithms returns the names of the algorithms.
func Algorithms() []string {
	names := make([]string, len(algorithms))
	for i, a := range algorithms {
		names[i] = a.name
	}
	return names
}

// ErrGaveUp is the cause when too many mazes in a row were repeats or would not do.
var ErrGaveUp = errors.New("gave up")

// The search for one more maze ends after this many tries, or cells in all.
// They are counts and not times, so that a seed fails or succeeds everywhere.
const (
	mostTries   = 20_000
	fewestTries = 10
	mostCells   = 200_000_000
)

// Mazes returns count mazes, of which no two are duplicates to [compare.Duplicates].
// Each runs from its upper left to its lower right, and has no cut-off cell.
func Mazes(ctx context.Context, o Options, count int) ([]*maze.Maze, error) {
	carve, err := o.check()
	if err != nil {
		return nil, err
	}
	var (
		d                 dice
		mazes             []*maze.Maze
		seen              = map[string]bool{}
		rejected, repeats int
	)
	d.Seed(o.Seed, 0x6d617a65)
	for len(mazes) < count && ctx.Err() == nil {
		m, err := o.next(&d, carve)
		if err != nil {
			return nil, err
		}
		switch {
		case o.Keep != nil && !o.Keep(m):
			rejected++
		case count > 1 && !isNew(m, seen):
			repeats++
		default:
			mazes, rejected, repeats = append(mazes, m), 0, 0
		}
		if rejected+repeats >= min(mostTries, max(fewestTries, mostCells/(m.Rows*m.Cols))) {
			return nil, gaveUp(len(mazes), count, rejected, repeats)
		}
	}
	return mazes, ctx.Err()
}

// isNew goes by the walls alone, which is stricter than duplicates need be.
func isNew(m *maze.Maze, seen map[string]bool) bool {
	shape, err := compare.ShapeOf(m)
	if err != nil {
		return true // too large to compare, and far too large to recur
	}
	key := shape.Key()
	defer func() { seen[key] = true }()
	return !seen[key]
}

func gaveUp(made, count, rejected, repeats int) error {
	why := fmt.Sprintf("none of %d tries met the condition", rejected)
	if repeats > 0 {
		why = fmt.Sprintf("%d tries brought no new one; a larger size has more", rejected+repeats)
	}
	if count == 1 {
		return fmt.Errorf("%w: %s", ErrGaveUp, why)
	}
	return fmt.Errorf("%w after %d of %d mazes: %s", ErrGaveUp, made, count, why)
}

func (o Options) check() (carve func(*rooms), err error) {
	i := slices.Index(Algorithms(), cmp.Or(o.Algorithm, algorithms[0].name))
	rows, cols := o.rooms()
	tooSmall := min(rows, cols) < 1 || max(rows, cols) < 2
	switch {
	case i < 0:
		return nil, spell.Unknown("algorithm", o.Algorithm, Algorithms())
	case o.Loops < 0 || o.Loops > 100:
		return nil, fmt.Errorf("loops must be a percentage from 0 to 100, not %d", o.Loops)
	case tooSmall && o.Thin:
		return nil, fmt.Errorf("%d×%d has no room for a start and an exit; the least is 1×2", o.Rows, o.Cols)
	case tooSmall:
		return nil, fmt.Errorf("%d×%d has no room for a border, a start and an exit; the least is 3×5", o.Rows, o.Cols)
	}
	return algorithms[i].carve, nil
}

func (o Options) rooms() (rows, cols int) {
	if o.Thin {
		return o.Rows, o.Cols
	}
	return (o.Rows - 1) / 2, (o.Cols - 1) / 2
}

func (o Options) next(d *dice, carve func(*rooms)) (*maze.Maze, error) {
	grid, err := maze.NewGrid(o.Rows, o.Cols, o.Thin)
	if err != nil {
		return nil, err
	}
	rows, cols := o.rooms()
	r := newRooms(rows, cols, d)
	if carve(r); o.Loops > 0 {
		r.addLoops(o.Loops)
	}
	start, exit := maze.Cell{}, maze.Cell{Row: rows - 1, Col: cols - 1}
	if o.Thin {
		r.drawThin(&grid)
	} else {
		start, exit = maze.Cell{Row: 1, Col: 1}, r.drawBlocks(&grid)
	}
	return &maze.Maze{
		Grid: grid, Number: 1, Bordered: !o.Thin, Coords: maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}},
		Starts: []maze.Endpoint{{Cell: start}}, Exits: []maze.Endpoint{{Cell: exit}},
	}, nil
}
