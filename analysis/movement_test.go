package analysis_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

var settings = []string{"teleports", "one-way", "costs", "diagonal", "wrap", "spend-keys", "doors"}

// forEachCombination runs a test on random games under every set of settings.
func forEachCombination(t *testing.T, test func(*testing.T, *game)) {
	const gamesEach = 24
	for combination := range 1 << len(settings) {
		on := map[string]bool{}
		for i, name := range settings {
			if combination>>i&1 == 1 {
				on[name] = true
			}
		}
		for seed := range gamesEach {
			g := randomGame(mazetest.Rand(combination*gamesEach+seed), on)
			if test(t, g); t.Failed() {
				t.Fatalf("with %v and seed %d, from %v to %v:\n%s", slices.Sorted(maps.Keys(on)), seed, g.Starts, g.Exits, g)
			}
		}
	}
}

// A game is a maze whose rules are written out plainly, without the model's help.
type game struct {
	*maze.Maze
	tiles map[maze.Cell]rune
}

var (
	arrowSides = map[rune]maze.Side{'<': maze.Left, '>': maze.Right, '^': maze.Up, 'v': maze.Down}
	tileCosts  = map[rune]float64{'~': 4, '=': 0.5, 'U': 2}
	doorKeys   = map[rune]rune{'A': 'a', 'B': 'b', 'C': 'a'}
)

func randomGame(r *rand.Rand, on map[string]bool) *game {
	rows, cols, walls := 1+r.IntN(4), 1+r.IntN(6), 0.15*float64(r.IntN(4))
	m := &maze.Maze{Grid: mazetest.Scatter(r, rows, cols, walls), Source: noText{}}
	if r.IntN(3) == 0 {
		m.Grid = mazetest.ScatterThin(r, rows, cols, walls, 0.2*float64(r.IntN(2)))
		for c := range allCells(&m.Grid) {
			for _, side := range maze.Sides {
				if !m.Contains(c.Step(side)) {
					m.Side(side).Set(c, r.IntN(2) == 0)
				}
			}
		}
	}
	m.Starts = []maze.Endpoint{{Cell: openCell(m, r)}}
	for range 1 + r.IntN(2) {
		m.Exits = append(m.Exits, maze.Endpoint{Cell: openCell(m, r)})
	}
	g := &game{m, map[maze.Cell]rune{}}
	palette := "    "
	for i, tiles := range []string{"TTU", "<>^v", "~~=", "", "", "", "AABCaab"} {
		if on[settings[i]] {
			palette += tiles
		}
	}
	for c := range m.Open.All() {
		if tile := rune(palette[r.IntN(len(palette))]); r.IntN(3) > 0 && (doorKeys[tile] == 0 || !m.IsStart(c)) {
			g.tiles[c] = tile
		}
	}
	g.describe(on)
	return g
}

// describe puts the tiles into the model.
func (g *game) describe(on map[string]bool) {
	find := func(tile rune) maze.Tiles {
		found := maze.Tiles{Tile: tile, Cells: maze.NewBits(g.Rows, g.Cols)}
		for c, held := range g.tiles {
			found.Cells.Set(c, held == tile)
		}
		return found
	}
	rules := &g.Movement
	rules.Diagonal, rules.Wrap, rules.SpendKeys = on["diagonal"], on["wrap"], on["spend-keys"]
	for _, tile := range "TU<>^v~=ABC" {
		switch tiles := find(tile); {
		case tiles.Cells.Count() == 0:
			continue
		case tile == 'T' || tile == 'U':
			rules.Teleports = append(rules.Teleports, tiles)
		case arrowSides[tile] != maze.Whole:
			rules.Arrows = append(rules.Arrows, maze.Arrows{Tiles: tiles, Side: arrowSides[tile]})
		case doorKeys[tile] != 0:
			key := doorKeys[tile]
			g.Locks = append(g.Locks, maze.Lock{Door: tile, Key: key, Doors: slices.Collect(tiles.Cells.All()), Keys: slices.Collect(find(key).Cells.All())})
		}
		if on["costs"] && tileCosts[tile] != 0 {
			rules.Terrain = append(rules.Terrain, maze.Terrain{Tiles: find(tile), Cost: tileCosts[tile]})
		}
	}
}

func (g *game) String() string {
	var text strings.Builder
	for c := range allCells(&g.Grid) {
		tile := max(g.tiles[c], ' ')
		if !g.Open.Has(c) {
			tile = '#'
		}
		if text.WriteRune(tile); c.Col == g.Cols-1 {
			text.WriteString("|\n")
		}
	}
	return text.String()
}

func (g *game) with(walls ...maze.Place) *game {
	m := *g.Maze
	m.Grid = m.With(maze.SetWalls{Places: walls, Open: true})
	return &game{&m, g.tiles}
}

// A position is a cell, and a bit for each door and key that was ever entered.
type position struct {
	maze.Cell
	entered uint64
}

func (g *game) bit(c maze.Cell) uint64 { return 1 << (c.Row*g.Cols + c.Col) }

func (g *game) enter(c maze.Cell, entered uint64) position {
	isKey, isSpent := g.tiles[c] == 'a' || g.tiles[c] == 'b', g.Movement.SpendKeys && doorKeys[g.tiles[c]] != 0
	if len(g.Locks) > 0 && (isKey || isSpent) {
		entered |= g.bit(c)
	}
	return position{c, entered}
}

// door says of a cell whether it is open as it stands, and whether a key is at hand for it.
func (g *game) door(c maze.Cell, entered uint64) (open, hasKey bool) {
	key, held := doorKeys[g.tiles[c]], 0
	if key == 0 || entered&g.bit(c) != 0 {
		return true, false
	}
	for at, tile := range g.tiles {
		if entered&g.bit(at) != 0 && tile == key {
			held++
		} else if entered&g.bit(at) != 0 && doorKeys[tile] == key {
			held--
		}
	}
	return held > 0 && !g.Movement.SpendKeys, held > 0
}

// passage returns the cell on one side, and whether the walls let one go there.
func (g *game) passage(c maze.Cell, side maze.Side) (maze.Cell, bool) {
	to := c.Step(side)
	if g.Contains(to) || !g.Movement.Wrap {
		return to, g.CanMove(c, side)
	}
	to = maze.Cell{Row: (to.Row + g.Rows) % g.Rows, Col: (to.Col + g.Cols) % g.Cols}
	return to, to != c && g.Open.Has(to) && (!g.Thin() || (g.Side(side).Has(c) && g.Side(side.Opposite()).Has(to)))
}

func (g *game) aroundCorner(p position, first, second maze.Side) (maze.Cell, bool) {
	corner, ok := g.passage(p.Cell, first)
	if !ok {
		return corner, false
	}
	open, _ := g.door(corner, p.entered)
	to, ok := g.passage(corner, second)
	return to, ok && open
}

func (g *game) isPadPair(c, d maze.Cell) bool {
	return c != d && g.tiles[c] == g.tiles[d] && (g.tiles[c] == 'T' || g.tiles[c] == 'U')
}

// moves returns the cost of each move from a position.
func (g *game) moves(p position) map[position]float64 {
	moves := map[position]float64{}
	offer := func(to maze.Cell, cost float64) {
		if slices.ContainsFunc(g.Movement.Terrain, func(t maze.Terrain) bool { return t.Tile == g.tiles[to] }) {
			cost *= tileCosts[g.tiles[to]]
		}
		open, hasKey := g.door(to, p.entered)
		if old, seen := moves[g.enter(to, p.entered)]; (open || hasKey) && (!seen || cost < old) {
			moves[g.enter(to, p.entered)] = cost
		}
	}
	only := arrowSides[g.tiles[p.Cell]]
	for _, side := range maze.Sides {
		if to, ok := g.passage(p.Cell, side); ok && (only == maze.Whole || only == side) {
			offer(to, 1)
		}
	}
	for i := 0; i < 4 && g.Movement.Diagonal && only == maze.Whole; i++ {
		across, down := maze.Sides[i%2], maze.Sides[2+i/2]
		to, oneWay := g.aroundCorner(p, across, down)
		if _, otherWay := g.aroundCorner(p, down, across); oneWay && otherWay {
			offer(to, math.Sqrt2)
		}
	}
	for pad := range g.tiles {
		if g.isPadPair(p.Cell, pad) {
			offer(pad, 1)
		}
	}
	return moves
}

type way struct {
	cost  float64
	moves int
}

var noWay = way{0, -1}

func sameCost(a, b float64) bool { return math.Abs(a-b) < 1e-7 }

func (w way) beats(o way) bool {
	if sameCost(w.cost, o.cost) && o != noWay {
		return w.moves < o.moves
	}
	return o == noWay || w.cost < o.cost
}

// explore relaxes every move until nothing improves, and returns the best way to each position.
func (g *game) explore(from position, endsAtExit bool) map[position]way {
	best := map[position]way{from: {}}
	for queue := []position{from}; len(queue) > 0; queue = queue[1:] {
		if endsAtExit && g.IsExit(queue[0].Cell) {
			continue
		}
		for next, cost := range g.moves(queue[0]) {
			longer := way{best[queue[0]].cost + cost, best[queue[0]].moves + 1}
			if old, seen := best[next]; !seen || longer.beats(old) {
				best[next], queue = longer, append(queue, next)
			}
		}
	}
	return best
}

func (g *game) fromStart() map[position]way { return g.explore(g.enter(g.Starts[0].Cell, 0), false) }

func bestWay(ways map[position]way, to func(maze.Cell) bool) way {
	best := noWay
	for p, w := range ways {
		if to(p.Cell) && w.beats(best) {
			best = w
		}
	}
	return best
}

func is(c maze.Cell) func(maze.Cell) bool { return func(d maze.Cell) bool { return c == d } }

func checkWay(t *testing.T, what string, moves analysis.Distance, cost float64, want way) {
	t.Helper()
	if int(moves) != want.moves || !sameCost(cost, want.cost) {
		t.Errorf("%s: %d moves at %v, want %+v", what, moves, cost, want)
	}
}

func checkWalk(t *testing.T, g *game, path []maze.Cell, want way) {
	t.Helper()
	walker, err := analysis.NewWalker(g.Maze)
	if err != nil {
		t.Fatal(err)
	}
	for i := 1; i < len(path); i++ {
		if !walker.MoveTo(path[i]) {
			t.Errorf("%v can't be walked at %v", path, path[i])
		}
	}
	checkWay(t, fmt.Sprint("walking ", path), analysis.Distance(len(path)-1), walker.Cost(), want)
}

func TestWaysEqualPlainSearch(t *testing.T) {
	forEachCombination(t, func(t *testing.T, g *game) {
		a, ways := analysis.New(g.Maze), g.fromStart()
		solution := bestWay(ways, g.IsExit)
		cost, _ := a.Cost()
		checkWay(t, "the solution", a.Moves(), cost, solution)
		path, _ := a.Solve()
		checkWalk(t, g, path, solution)
		for c := range g.Open.All() {
			from := bestWay(ways, is(c))
			cost, _ := a.CostFromStart(c)
			checkWay(t, fmt.Sprint("to ", c), a.FromStart(c), cost, from)
			checkWalk(t, g, a.PathTo(c), from)
			if why := a.WhyUnreachable(c); (why == "") != (from != noWay) {
				t.Errorf("%v: %q, but the way there is %v", c, why, from)
			}
			checkWayOn(t, g, a, c, ways)
		}
	})
}

// checkWayOn checks the way from c to an exit.
func checkWayOn(t *testing.T, g *game, a *analysis.Analysis, c maze.Cell, ways map[position]way) {
	from, onward := bestWay(ways, is(c)), []way(nil)
	if from == noWay {
		onward = append(onward, bestWay(g.explore(g.enter(c, 0), true), g.IsExit))
	}
	// Equally short ways to c may bring different keys.
	for p, w := range ways {
		if p.Cell == c && !from.beats(w) {
			onward = append(onward, bestWay(g.explore(p, true), g.IsExit))
		}
	}
	cost, _ := a.CostToExit(c)
	if !slices.ContainsFunc(onward, func(w way) bool { return w.moves == int(a.ToExit(c)) && sameCost(w.cost, cost) }) {
		t.Errorf("from %v: %d moves at %v, want one of %v", c, a.ToExit(c), cost, onward)
	}
	want := from != noWay && onward[0] != noWay && sameCost(from.cost+onward[0].cost, bestWay(ways, g.IsExit).cost)
	if len(g.Locks) == 0 && a.OnShortestPath(c) != want {
		t.Errorf("%v on a shortest path: want %v", c, want)
	}
}

func TestWalkerMakesJustThePlainMoves(t *testing.T) {
	r := mazetest.Rand(1)
	forEachCombination(t, func(t *testing.T, g *game) {
		walker, err := analysis.NewWalker(g.Maze)
		if err != nil {
			t.Fatal(err)
		}
		at := g.enter(walker.At(), 0)
		for range 100 {
			to := maze.Cell{Row: r.IntN(g.Rows), Col: r.IntN(g.Cols)}
			_, allowed := g.moves(at)[g.enter(to, at.entered)]
			if walker.MoveTo(to) != allowed {
				t.Errorf("from %v to %v: want %v", at, to, allowed)
				return
			}
			if allowed {
				at = g.enter(to, at.entered)
			}
		}
	})
}

func (g *game) traps() []string {
	played := g.explore(g.enter(g.Starts[0].Cell, 0), true)
	moves, alive := map[position]map[position]float64{}, map[position]bool{}
	for p := range played {
		if alive[p] = g.IsExit(p.Cell); !alive[p] {
			moves[p] = g.moves(p)
		}
	}
	traps := map[string]bool{}
	for changed := true; changed; {
		changed = false
		clear(traps)
		for p := range moves {
			for next := range moves[p] {
				if alive[next] && !alive[p] {
					alive[p], changed = true, true
				} else if alive[p] && !alive[next] {
					traps[fmt.Sprintf("the move from %s to %s", g.Coords.Label(p.Cell), g.Coords.Label(next.Cell))] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(traps))
}

func TestTrapsEqualPlainSearch(t *testing.T) {
	total := 0
	forEachCombination(t, func(t *testing.T, g *game) {
		var got, want []string
		if !g.Movement.Plain() {
			want = g.traps()
		}
		for _, f := range check(t, g.Maze) {
			if f.Rule == "trap" {
				got = append(got, f.Message[:len("the move from (0, 0) to (0, 0)")])
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		total += len(want)
	})
	if total < 300 {
		t.Errorf("only %d traps were tried", total)
	}
}

// neighbours returns the other end of each passage of a cell, in either direction.
func (g *game) neighbours(c maze.Cell) (cells []maze.Cell) {
	for _, side := range maze.Sides {
		if to, ok := g.passage(c, side); ok || g.CanMove(c.Step(side), side.Opposite()) {
			cells = append(cells, to)
		}
	}
	for pad := range g.tiles {
		if g.isPadPair(c, pad) {
			cells = append(cells, pad)
		}
	}
	return cells
}

func (g *game) region(of maze.Cell) []maze.Cell {
	cells := []maze.Cell{of}
	for i := 0; i < len(cells); i++ {
		for _, next := range g.neighbours(cells[i]) {
			if !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	slices.SortFunc(cells, func(a, b maze.Cell) int { return (a.Row-b.Row)*g.Cols + a.Col - b.Col })
	return cells
}

func TestRegionsAndFiguresFollowPadsAndEdges(t *testing.T) {
	forEachCombination(t, func(t *testing.T, g *game) {
		a := analysis.New(g.Maze)
		var regions, ends int
		var degrees [4]int
		for c := range g.Open.All() {
			region, _ := a.Regions().Of(c)
			want := g.region(c)
			if got := slices.Collect(a.Regions().Cells(region)); !slices.Equal(got, want) {
				t.Errorf("the region of %v is %v, want %v", c, got, want)
			}
			if want[0] == c {
				regions++
			}
			ends += len(g.neighbours(c))
			degrees[min(len(g.neighbours(c)), 3)]++
		}
		f := a.Figures()
		got, want := []int{a.Regions().Count(), f.DeadEnds, f.Junctions, f.Loops}, []int{regions, degrees[1], degrees[3], ends/2 - g.Open.Count() + regions}
		if !slices.Equal(got, want) {
			t.Errorf("regions, dead ends, junctions, loops: %v, want %v", got, want)
		}
	})
}

func TestOpeningsAndRepairsFollowTheRules(t *testing.T) {
	repaired := 0
	forEachCombination(t, func(t *testing.T, g *game) {
		g.Exits = g.Exits[:1]
		a, walls := analysis.New(g.Maze), innerWalls(g.Maze)
		for _, wall := range walls[:min(len(walls), 2)] {
			if !g.IsWall(wall) {
				wall = wall.Facing()
			}
			opening := a.IfOpened(wall)
			checkWay(t, fmt.Sprint("without ", wall), opening.Moves, opening.Cost, bestWay(g.with(wall).fromStart(), g.IsExit))
		}
		for _, f := range a.Check(t.Context(), nil) {
			if f.Rule == "unreachable-exit" || f.Rule == "disconnected-region" {
				repaired += checkGameRepair(t, g, f)
			}
		}
	})
	if repaired < 500 {
		t.Errorf("only %d repairs were tried", repaired)
	}
}

func checkGameRepair(t *testing.T, g *game, f analysis.Finding) int {
	mended := func(grid *maze.Grid) bool {
		after := g.with()
		after.Grid = *grid
		if f.Rule == "unreachable-exit" {
			return bestWay(after.fromStart(), g.IsExit) != noWay
		}
		return slices.ContainsFunc(after.region(g.Starts[0].Cell), func(c maze.Cell) bool { return strings.Contains(f.Message, g.Coords.Label(c)+" is cut off") })
	}
	repair, ok := repairOf(f)
	// Doors, and diagonals past arrows, can leave a smaller repair unfound.
	isSmallest := f.Rule == "disconnected-region" || (len(g.Locks) == 0 && (len(g.Movement.Arrows) == 0 || !g.Movement.Diagonal))
	switch {
	case isSmallest:
		return checkRepair(t, g.Maze, f, mended)
	case ok && !mended(&g.with(repair.Places...).Grid):
		t.Errorf("%s: %v does not mend it", f.Message, repair)
	}
	return 0
}
