package infer

import (
	"cmp"
	"slices"
	"strings"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// A walling is a candidate with a legend that may still lack its markers.
type walling struct {
	*Candidate
	ctx    *Context
	legend legend.Legend

	wallCells, openCells int
	floor                kind                      // the most frequent open tile that may be floor
	walls, open          [legend.Separator + 1]int // cells by their look
	unknown              [256]bool
	doors                int     // open cells in a rim that is mostly wall
	rim                  float64 // the walls' share of it
	window               window
	ends                 []Ends // beside a grid in a program, in one way or two
	squares              squares
	regions              *regions // found when first asked for
}

// Only the few most frequent tiles are tried as walls.
const frequentKinds = 4

// proposeWallings returns the legends that the settings leave for a candidate.
func (c *Candidate) proposeWallings(ctx *Context) []walling {
	all := c.wallings[:0]
	for _, p := range legend.Presets {
		guessed := ctx.Preset == "" && !ctx.Pinned && c.mayBe(p, ctx)
		if c.Lattice == nil && (p.Name == ctx.Preset || guessed) {
			all = append(all, newWalling(c, ctx, c.presetLegend(p)))
		}
	}
	if ctx.Preset != "" {
		return all
	}
	sets := c.wallSets()
	if ctx.Code != nil && c.Lattice == nil && c.Given.Wall == "" {
		sets = c.withoutThings(c.appendWallsInCode(sets, ctx.Code), ctx.Code)
	}
	for _, walls := range sets {
		g := legend.Plain.With(&c.Given)
		g.Wall, g.Floor = walls, grid.Without(g.Floor, walls)
		all = append(all, newWalling(c, ctx, g))
	}
	return all
}

// mayBe reports whether the grid has any sign of a preset, and no setting speaks against it.
func (c *Candidate) mayBe(p *legend.Preset, ctx *Context) bool {
	given, own := &c.Given, &p.Legend
	otherWall := given.Wall != "" && !grid.Has(given.Wall, own.Wall[0])
	itemAsFloor := slices.ContainsFunc(own.Items, func(kind legend.ItemKind) bool { return strings.ContainsAny(given.Floor, kind.Tiles) })
	addedExit := given.Exit != "" && own.Exit == "" && !p.LoneItemExit
	switch {
	case otherWall || itemAsFloor || addedExit:
		return false
	case p.Keyed:
		return c.Keyed
	}
	if c.Census.Sum(own.Wall) <= 2 {
		return false
	}
	leastSigns := len(p.Signs)/2 + 1
	if ctx.Code != nil {
		leastSigns = len(p.Signs) // programs have '@' and '$' for a player and a treasure
	}
	// One tile may be two signs, as Sokoban's '+' is.
	hasSeveralSigns := c.countKinds(func(k kind) bool { return grid.Has(strings.Join(p.Signs, ""), k.tile) }) > 1
	return ctx.expects(p) || (c.hasSignBesideMarks(p) && hasSeveralSigns && c.signs(p) >= leastSigns)
}

// hasSignBesideMarks keeps a path of stars on dots from passing for boxes and targets.
func (c *Candidate) hasSignBesideMarks(p *legend.Preset) bool {
	return slices.ContainsFunc(p.Signs, func(sign string) bool { return c.Census.Sum(grid.Without(sign, legend.Plain.Marks)) > 0 })
}

// expects reports whether the file's extension, or the level before, is of the preset.
func (ctx *Context) expects(p *legend.Preset) bool {
	return p == ctx.PreviousPreset || slices.Contains(p.Extensions, ctx.Extension)
}

func (c *Candidate) signs(p *legend.Preset) (present int) {
	for _, sign := range p.Signs {
		if c.Census.Sum(sign) > 0 {
			present++
		}
	}
	return present
}

func (w *walling) hasAllSigns() bool { return w.signs(w.legend.Preset) == len(w.legend.Preset.Signs) }

func (c *Candidate) presetLegend(p *legend.Preset) legend.Legend {
	g := p.Legend
	if p.LoneItemExit && c.Census.Sum(g.Items[0].Tiles) == 1 && c.Given.Exit == "" {
		g.Exit, g.Items = g.Items[0].Tiles, g.Items[1:]
	}
	g = g.With(&c.Given)
	g.Preset = p
	for _, k := range c.survey.kinds {
		if p.AllElseWall && !g.Knows(k.tile) && !grid.Has(g.Marks, k.tile) && !grid.IsBlank(k.tile) {
			g.Wall += grid.Set(k.tile)
		}
	}
	return g
}

// wallSets returns the sets of tiles that may be the walls: each frequent tile,
// all that look like walls, and each of those with the tiles that frame the grid.
func (c *Candidate) wallSets() (sets []string) {
	if c.Lattice != nil {
		return []string{"#" + c.Given.Wall}
	}
	if c.Given.Wall != "" {
		return []string{c.Given.Wall}
	}
	free := slices.DeleteFunc(slices.Clone(c.survey.kinds), func(k kind) bool {
		return grid.IsBlank(k.tile) || c.Given.Knows(k.tile) || (k.count == 1 && !mayBeLoneWall(k))
	})
	add := func(test func(kind) bool) { sets = c.appendSet(sets, free, test) }
	isLine := func(k kind) bool { return k.look == legend.Line || k.look == legend.Dash }
	// Dots along the edge are a path, unless they are the corners of ".---.".
	mayBeOuterWall := func(k kind) bool { return k.tile != '.' || slices.ContainsFunc(free, isLine) }
	frames := func(k kind) bool { return 4*k.onOutline >= 3*k.count && mayBeOuterWall(k) }
	isSolid := func(k kind) bool { return k.look == legend.Block || k.look == legend.Brick }
	for i, first := range free[:min(len(free), frequentKinds)] {
		if isMark(first) && slices.ContainsFunc(free[:i], isSolid) {
			continue // fewer stars than '#' are a path or floor
		}
		add(func(k kind) bool { return k == first })
		if first.look == legend.Empty {
			continue // dots among other walls are floor, or a path
		}
		add(func(k kind) bool { return k == first || frames(k) })
		add(func(k kind) bool { return k == first || isLine(k) })
	}
	add(func(k kind) bool { return isLine(k) || frames(k) })
	add(isSolid)
	add(func(k kind) bool { return isSolid(k) || isDigit(k.tile) }) // numbered pieces of wall
	add(func(k kind) bool { return 8*k.onOutline >= c.survey.outline && mayBeOuterWall(k) })
	if len(free) == 0 || (len(free) == 1 && !isSolid(free[0])) {
		sets = append(sets, "") // a field without walls
	}
	return sets
}

// appendSet adds the tiles that pass a test, unless they are among the sets.
// Each set lists its tiles by frequency, so equal sets are equal strings.
func (c *Candidate) appendSet(sets []string, kinds []kind, test func(kind) bool) []string {
	var set []byte
	for _, k := range kinds {
		if test(k) {
			set = append(set, k.tile)
		}
	}
	if slices.Contains(sets, string(set)) || len(set) == 0 || c.leavesOnlyPath(string(set)) {
		return sets
	}
	return append(sets, string(set))
}

// leavesOnlyPath reports whether two tiles are the wall and the floor of a solved
// maze, so that all that they leave open is its path.
//
//	. . 0
//	1 . 1
func (c *Candidate) leavesOnlyPath(walls string) bool {
	hasFloor := c.countKinds(func(k kind) bool {
		return (k.look == legend.Hollow || k.look == legend.Dash) && grid.Has(walls, k.tile)
	}) > 0
	return len(walls) == 2 && hasFloor && c.hasOnlyPathBeside(walls)
}

// hasOnlyPathBeside reports whether the grid has these tiles, a path's marks, and else only single ones.
func (c *Candidate) hasOnlyPathBeside(tiles string) bool {
	others := c.countKinds(func(k kind) bool { return k.count > 1 && !grid.Has(tiles, k.tile) && !isMark(k) })
	return others == 0 && c.countKinds(isMark) > 0
}

// mayBeLoneWall reports whether a tile that occurs once may still be a wall, as '╗' is.
func mayBeLoneWall(k kind) bool {
	return k.look == legend.Block || k.tile == '1' || (k.look == legend.Line && k.tile != '+')
}

func isMark(k kind) bool { return grid.Has(legend.Plain.Marks, k.tile) }

func isDigit(tile byte) bool { return tile >= '0' && tile <= '9' }

func newWalling(c *Candidate, ctx *Context, g legend.Legend) walling {
	w := walling{Candidate: c, ctx: ctx, legend: g, window: c.windowOf(g.Wall)}
	for _, k := range c.survey.kinds {
		if grid.Has(g.Wall, k.tile) {
			if w.wallCells += k.count; c.Lattice == nil {
				w.walls[k.look] += k.count
			}
			continue
		}
		w.openCells, w.open[k.look] = w.openCells+k.count, w.open[k.look]+k.count
		// In ". . . 0", the path has more cells than the floor that it leaves.
		underPath := isMark(w.floor) && k.look == legend.Hollow && g.Preset == nil && c.hasOnlyPathBeside(g.Wall+grid.Set(k.tile))
		mayBeFloor := !g.Reserves(k.tile) && (k.count > 1 || grid.IsBlank(k.tile))
		if mayBeFloor && (w.floor.count == 0 || underPath) {
			w.floor = k
		}
	}
	for _, k := range c.survey.kinds {
		meaning := w.meaning(k.tile)
		isExplained := meaning == legend.NamedThing || (meaning == legend.NamedFloor && k.count > 1)
		w.unknown[k.tile] = !g.Knows(k.tile) && !isExplained && (k.tile != w.floor.tile || g.Preset != nil)
	}
	w.squares, w.doors = w.window.squares(), w.countDoors()
	w.rim = ratio(w.window.rim(0))
	w.ends = w.proposeEnds()
	return w
}

// isUnknown reports whether the legend has no place for a tile, unless as a marker.
func (w *walling) isUnknown(k kind) bool { return w.unknown[k.tile] }

func (w *walling) itemCells() (n int) {
	for _, kind := range w.legend.Items {
		n += w.Census.Sum(kind.Tiles)
	}
	return n
}

func (w *walling) findRegions() *regions {
	if w.regions == nil {
		w.regions = new(findRegions(&w.window))
	}
	return w.regions
}

// chooseFloor puts first in g.Floor the tile that edits write. No verdict rests
// on it. Dots and stars come last, since they may be a path.
func (w *walling) chooseFloor(g *legend.Legend) {
	mostFrequent := func(test func(byte) bool) kind {
		if i := slices.IndexFunc(w.survey.kinds, func(k kind) bool { return test(k.tile) }); i >= 0 {
			return w.survey.kinds[i]
		}
		return kind{}
	}
	prefer := func(k kind) {
		if k.count > 0 {
			g.Floor = grid.Set(k.tile) + g.Floor
		}
	}
	switch {
	case w.Lattice != nil:
		g.Floor = " " + g.Floor
	case w.Given.Floor != "":
		prefer(mostFrequent(func(tile byte) bool { return grid.Has(w.Given.Floor, tile) }))
	case g.Preset != nil:
		prefer(mostFrequent(func(tile byte) bool { return grid.Has(g.Floor, tile) }))
	default:
		spaces, dots := w.Census.Count(grid.Blank), w.Census.Count('.')
		if grid.Has(g.Wall, '.') || g.Reserves('.') {
			dots = 0
		}
		best := mostFrequent(func(tile byte) bool { return !g.Knows(tile) && tile > grid.Blank && tile != '*' })
		if best.count < 3 && spaces+dots == 0 && w.floor.tile == '*' {
			best = w.floor
		}
		usual := grid.Has("0-", best.tile) && best.count > spaces && (4*best.count > dots || (best.tile == '0' && g.Wall == "1"))
		fillsMost := best.count > max(spaces, dots, 2) && 2*best.count >= w.openCells-w.Census.Sum(grid.Without(g.Marks, g.Wall))
		switch {
		case usual:
			prefer(best)
		case fillsMost:
			prefer(best)
			g.Marks = grid.Without("*.", grid.Without("*.", g.Marks)) // a path of dots would pass for the floor
		case spaces == 0 && dots > 0:
			g.Floor = "." + g.Floor
		case spaces == 0 && w.ctx.Code != nil: // a program would not know a blank
			isNamed := func(tile byte) bool { return !g.Knows(tile) && w.meaning(tile) == legend.NamedFloor }
			prefer(cmp.Or(mostFrequent(isNamed), best))
		}
	}
	if g.Floor == "" {
		g.Floor = "."
	}
}

// IsWallsAndFloor reports whether the grid has both, and little else.
func (w *walling) IsWallsAndFloor() bool {
	return w.wallCells > 1 && w.openCells > 0 && !w.IsWords() && unknownCells(&Reading{walling: w}) < 1 && 10*w.wallCells >= w.openCells
}
