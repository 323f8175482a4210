package infer

import (
	"math"
	"math/bits"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// The terms come in four tables, by what they depend on. After a change here,
// fit the weights again as CONTRIBUTING.md says.

func is(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// gridTerms are the same for every legend.
var gridTerms = []Term{
	speaksAgainst("any maze", "most grids of text are no mazes", func(*Reading) float64 { return 1 }),
	speaksFor("named maze", "the name speaks of a maze", func(r *Reading) float64 { return is(r.ctx.NamesMaze && r.ctx.Code == nil) }),
	speaksFor("named map", "the name speaks of a level", func(r *Reading) float64 { return is(r.ctx.NamesMap && !r.ctx.NamesMaze && r.ctx.Code == nil) }),
	speaksAgainst("in code", "most grids in programs are no mazes", codeTerm(func(*Code) bool { return true })),
	speaksFor("maze variable", "the variable's name speaks of a maze", codeTerm(func(c *Code) bool { return c.NamesMaze })),
	speaksFor("map variable", "the variable's name speaks of a level", codeTerm(func(c *Code) bool { return !c.NamesMaze && c.NamesMap })),
	speaksFor("grid variable", "the variable's name speaks of a grid", codeTerm(func(c *Code) bool { return !c.NamesMaze && !c.NamesMap && c.NamesGrid })),
	speaksFor("maze source", "the program's name speaks of a maze", func(r *Reading) float64 { return is(r.ctx.NamesMaze && r.ctx.Code != nil) }),
	speaksFor("maze program", "the program speaks of a maze", codeTerm(func(c *Code) bool { return c.SaysMaze })),
	speaksFor("solver", "the program solves a maze", codeTerm(func(c *Code) bool { return c.SaysSolver })),
	speaksFor("only grid", "it is the only grid of a program about mazes", func(r *Reading) float64 { return is(r.isInMazeProgram() && r.ctx.Code.OnlyGrid) }),
	speaksFor("example", "programs about mazes have small examples", func(r *Reading) float64 {
		return is(r.isInMazeProgram()) * ratio(50-r.Census.Total, 34)
	}),
	speaksFor("header", "the header gives the size", func(r *Reading) float64 { return r.HeaderFit }),
	speaksFor("coverage", "the grid is most of the text", func(r *Reading) float64 { return r.Coverage }),
	speaksAgainst("cut lines", "a line that looks like a row is left out", func(r *Reading) float64 { return is(r.Cut) }),
	speaksAgainst("small", "the grid is small", func(r *Reading) float64 { return min(3/math.Sqrt(float64(r.Census.Total)), 1) }),
	speaksAgainst("narrow", "the grid is a strip", func(r *Reading) float64 { return ratio(3-min(r.Tiles.Rows, r.survey.width), 2) }),
	speaksAgainst("list", "the rows are many short records", isList),
	speaksAgainst("long cells", "cells have several characters", longCells),
	speaksAgainst("separators", "separators are taken for cells", func(r *Reading) float64 {
		return ratio(3*(r.walls[legend.Separator]+r.open[legend.Separator]), r.Census.Total)
	}),
	speaksFor("spaced", "the cells are evenly apart", func(r *Reading) float64 { return is(r.Layout != grid.Plain && r.Layout != grid.Wide) }),
	speaksFor("lattice", "lines stand on a lattice of posts", func(r *Reading) float64 { return is(r.Lattice != nil) }),
	speaksAgainst("off lattice", "lines leave the lattice", latticeTerm(func(l *Lattice) float64 { return l.Crooked })),
	speaksAgainst("postless", "rows of the lattice lack their posts", latticeTerm(func(l *Lattice) float64 { return l.Postless })),
	speaksAgainst("lattice as blocks", "a lattice is taken for blocks", func(r *Reading) float64 { return r.OnLattice }),
	speaksAgainst("one row of rooms", "it has a single row of rooms", func(r *Reading) float64 {
		return is(r.Lattice != nil && r.Tiles.Rows <= 3 && !r.Lattice.OutOfStep && r.ctx.Previous == "")
	}),
	speaksAgainst("out of step", "a line of the lattice is missing", latticeTerm(func(l *Lattice) float64 { return is(l.OutOfStep) })),
	speaksAgainst("wordy rooms", "rooms hold words", latticeTerm(func(l *Lattice) float64 { return min(3*l.Wordy, 1) })),
}

func (w *walling) isAnonymous() bool {
	isNamed := w.ctx.NamesMaze || w.ctx.NamesMap || (w.ctx.Code != nil && (w.ctx.Code.SaysMaze || w.ctx.Code.NamesMap))
	return !isNamed && w.countKinds(func(k kind) bool { return k.count <= 2 }) == 0
}

func latticeTerm(value func(*Lattice) float64) func(*Reading) float64 {
	return func(r *Reading) float64 {
		if r.Lattice == nil {
			return 0
		}
		return value(r.Lattice)
	}
}

// isList grows as a narrow grid gets longer, like the four sides of each room:
//
//	0 1 1 0
//	0 1 0 1
//	...
func isList(r *Reading) float64 {
	const mostFields = 6
	if r.survey.width > mostFields {
		return 0
	}
	return ratio(r.Tiles.Rows-r.survey.width*3/2, r.survey.width*3/2)
}

func longCells(r *Reading) float64 {
	kinds := r.countKinds(func(k kind) bool { return r.Tiles.Rune(k.tile) == 0 && r.meaning(k.tile) == legend.Unnamed })
	return ratio(kinds-1, 5)
}

// wallTerms depend on which tiles are walls.
var wallTerms = []Term{
	speaksFor("block walls", "the walls are like '#'", wallsLook(legend.Block)),
	speaksFor("brick walls", "the walls are like 'X'", wallsLook(legend.Brick)),
	speaksFor("spot walls", "the walls are like '1' or '*'", wallsLook(legend.Spot)),
	speaksFor("line walls", "the walls are lines", func(r *Reading) float64 {
		return ratio(4*min(r.walls[legend.Line], r.walls[legend.Dash]), r.wallCells)
	}),
	speaksAgainst("empty walls", "dots are walls", wallsLook(legend.Empty)),
	speaksAgainst("hollow walls", "the walls are like '0'", wallsLook(legend.Hollow)),
	speaksAgainst("open blocks", "tiles like '#' are open", openLook(legend.Block, 8)),
	speaksAgainst("open lines", "lines are open", openLook(legend.Line, 8)),
	speaksFor("empty floor", "the floor is spaces or dots", openLook(legend.Empty, 1)),
	speaksFor("hollow floor", "the floor is like '0'", openLook(legend.Hollow, 1)),
	speaksAgainst("kinds of wall", "there are several kinds of wall", kindsOfWall),
	speaksAgainst("unknown cells", "many cells have no meaning", unknownCells),
	speaksAgainst("rival walls", "other frequent tiles are as like walls", rivalWalls),
	speaksAgainst("words", "the rows hold words", func(r *Reading) float64 { return min(2*r.wordRows(), 1) }),
	speaksAgainst("unknown kinds", "many tiles have no meaning", func(r *Reading) float64 { return ratio(r.countKinds(r.isUnknown)-3, 10) }),
	speaksAgainst("ragged", "the rows differ in length", func(r *Reading) float64 { return min(2*r.survey.ragged, 1) * is(r.floor.tile != grid.Blank) }),
	speaksAgainst("ragged blanks", "the outline is irregular", func(r *Reading) float64 { return r.survey.ragged * is(r.floor.tile == grid.Blank) }),
	speaksFor("named walls", "the program calls them walls", calls(true, legend.NamedWall)),
	speaksAgainst("named floor", "the program calls the walls floor", calls(true, legend.NamedFloor)),
	speaksAgainst("named walls open", "the program calls open tiles walls", calls(false, legend.NamedWall)),
	speaksFor("ends open", "the start and the end beside it are open", func(r *Reading) float64 {
		_, share := r.openEnds()
		return share
	}),
	speaksFor("like previous", "the maze before it has these walls", func(r *Reading) float64 {
		return is(r.ctx.Previous != "" && r.ctx.Previous == r.Tiles.Decode(r.legend.Wall))
	}),

	speaksFor("rim", "walls own the rim", func(r *Reading) float64 { return above(r.rimShare(), 0.5) }),
	speaksFor("closed", "walls close the outline", func(r *Reading) float64 { return above(r.outlineShare(), 0.8) }),
	speaksFor("doors", "a closed rim has a door or two", func(r *Reading) float64 { return is(r.hasDoors()) * ratio(r.window.rows+r.window.cols-6, 8) }),
	speaksAgainst("picture", "no name, marker or door speaks for it", func(r *Reading) float64 {
		return is(r.isAnonymous() && !r.hasDoors()) * max(1-wallsMeetRim(r), min(8*ratio(r.squares.open, r.squares.all), 1))
	}),
	speaksFor("corridors", "thin walls and corridors fill it", corridors),
	speaksAgainst("no walls", "it has hardly a wall", func(r *Reading) float64 { return 1 - ratio(r.wallCells, 6) }),
	speaksAgainst("dense field", "without a border, it is mostly wall", func(r *Reading) float64 {
		return min(3*above(r.wallShare(), 0.4), 1) * (1 - above(r.rimShare(), 0.7))
	}),
	speaksFor("open corners", "the first and the last corner are open", openCorners),
	speaksAgainst("few walls", "there are few walls", func(r *Reading) float64 { return above(1-r.wallShare(), 0.6) }),
	speaksAgainst("little floor", "there is little floor", func(r *Reading) float64 { return above(r.wallShare(), 0.6) }),
	speaksAgainst("halls", "the floor is halls, not corridors", func(r *Reading) float64 { return ratio(r.squares.open, r.squares.all-r.squares.wall) }),
	speaksAgainst("thick walls", "the walls are thick", func(r *Reading) float64 { return ratio(r.squares.wall, r.squares.all-r.squares.open) }),
	speaksAgainst("checkered", "walls touch only at corners", func(r *Reading) float64 { return ratio(5*r.squares.checkered, r.squares.all) }),
	speaksFor("varied", "the rows vary", variety),
	speaksFor("walls at rim", "inner walls meet the outer one", wallsMeetRim),
	speaksAgainst("ruled", "solid rows divide the grid", ruled),
	speaksAgainst("open columns", "open columns cut through the grid", openColumns),
	speaksAgainst("symmetric", "it is a symmetric matrix", symmetric),
	speaksAgainst("mirrored", "its halves mirror each other", mirrored),
	speaksFor("doubled", "the walls come in pairs", doubled),
	speaksAgainst("wide", "few grids have cells of two characters", func(r *Reading) float64 { return is(r.Layout == grid.Wide) }),

	speaksFor("preset signs", "it has the tiles or the extension of the preset", presetTerm(func(r *Reading, p *legend.Preset) float64 {
		return is(r.signs(p) == len(p.Signs) || slices.Contains(p.Extensions, r.ctx.Extension))
	})),
	speaksFor("preset", "the preset has a meaning for its tiles", presetTerm(func(*Reading, *legend.Preset) float64 { return 1 })),
	speaksFor("preset expected", "the extension, the header or the level before is of the preset", presetTerm(func(r *Reading, p *legend.Preset) float64 {
		return is(p.Keyed || r.ctx.expects(p))
	})),
	speaksAgainst("no items", "it has none of the preset's items", presetTerm(func(r *Reading, p *legend.Preset) float64 {
		return is(len(p.Legend.Items) > 0 && r.itemCells() == 0 && r.signs(p) < len(p.Signs) && !r.ctx.expects(p))
	})),
	speaksAgainst("foreign to preset", "tiles are foreign to the preset", presetTerm(func(r *Reading, _ *legend.Preset) float64 {
		markers := r.countKinds(func(k kind) bool { return r.isUnknown(k) && roles[k.tile].alone })
		return ratio(r.countKinds(r.isUnknown)-1+2*markers, 4)
	})),
	speaksAgainst("unbalanced", "boxes and targets differ in number", presetTerm(func(r *Reading, p *legend.Preset) float64 {
		a, b := r.Census.Sum(p.Balanced[0]), r.Census.Sum(p.Balanced[1])
		return ratio(max(a-b, b-a)-1, 3)
	})),
}

// above returns how far a share has got from a threshold toward 1.
func above(share, threshold float64) float64 { return max(share-threshold, 0) / (1 - threshold) }

func wallsLook(look legend.Look) func(*Reading) float64 {
	return func(r *Reading) float64 { return ratio(r.walls[look], max(r.wallCells, 3)) }
}

// openLook is 1 when one in every n open cells has the look.
func openLook(look legend.Look, n int) func(*Reading) float64 {
	return func(r *Reading) float64 { return ratio(n*r.open[look], max(r.openCells, 3*n)) }
}

func presetTerm(value func(*Reading, *legend.Preset) float64) func(*Reading) float64 {
	return func(r *Reading) float64 {
		if r.legend.Preset == nil {
			return 0
		}
		return value(r, r.legend.Preset)
	}
}

// kindsOfWall counts all lines as one kind, and so the digits in a grid whose floor is none.
func kindsOfWall(r *Reading) float64 {
	const corners = 4 // as in ".---."
	var kinds, lines, digits int
	for _, k := range r.survey.kinds {
		switch {
		case !grid.Has(r.legend.Wall, k.tile):
		case k.look == legend.Line && k.onOutline == k.count: // it only frames the grid
		case k.look == legend.Line || k.look == legend.Dash || (k.count <= corners && r.walls[legend.Line] > 0):
			lines = 1
		case isDigit(k.tile) && r.floor.look == legend.Empty:
			digits = 1
		default:
			kinds++
		}
	}
	return math.Sqrt(ratio(kinds+lines+digits-1, 4)) * is(r.legend.Preset == nil)
}

// rivalWalls finds a table of numbers, in which one is no likelier a wall than the next.
func rivalWalls(r *Reading) float64 {
	rivals := r.countKinds(func(k kind) bool { return r.isUnknown(k) && 3*k.count >= r.wallCells })
	return ratio(rivals, 2) * is(r.walls[legend.Block] == 0)
}

// unknownCells leaves out the tiles that occur once, which may be markers.
func unknownCells(r *Reading) float64 {
	cells := 0
	for _, k := range r.survey.kinds {
		if r.isUnknown(k) {
			cells += k.count - 1
		}
	}
	return ratio(2*cells, r.openCells)
}

func (w *walling) wallShare() float64 { return ratio(w.window.count(), w.window.rows*w.window.cols) }

func (w *walling) rimShare() float64 { return ratio(w.window.rim(0)) }

// outlineShare is rimShare for any outline:
//
//	  ####
//	###  #
func (w *walling) outlineShare() float64 {
	walls := 0
	for _, k := range w.survey.kinds {
		if grid.Has(w.legend.Wall, k.tile) {
			walls += k.onOutline
		}
	}
	return ratio(walls, w.survey.outline)
}

func (w *walling) hasDoors() bool {
	const mostDoors = 6 // two of three cells each
	doors := w.doors()
	return doors >= 1 && doors <= mostDoors
}

// doors counts the open cells of a rim that is mostly wall.
func (w *walling) doors() int {
	v := &w.window
	walls, cells := v.rim(0)
	doors := cells - walls
	for _, row := range [2]int{0, v.rows - 1} {
		doors -= int(is(!v.has(row, 0)) + is(!v.has(row, v.cols-1))) // a corner leads nowhere
	}
	return doors * int(is(4*walls >= 3*cells))
}

// corridors finds what generators draw, whatever its tiles: hardly a square of
// two by two cells is all wall, all floor or checkered. A small grid may be so by chance.
func corridors(r *Reading) float64 {
	s := r.squares
	return (1 - ratio(4*(s.wall+s.open+s.checkered), s.all)) * ratio(s.all, 100) * variety(r)
}

func openCorners(r *Reading) float64 {
	w := &r.window
	return is(!w.has(0, 0) && !w.has(w.rows-1, w.cols-1) && r.floor.tile != grid.Blank)
}

// variety counts, up to five, how often a row differs from the one before. Solid
// rows don't count, so a box and a ruled table have none.
func variety(r *Reading) float64 {
	w, changes := &r.window, 0
	before := w.all()
	for _, word := range w.words[min(1, w.rows):max(w.rows-1, 1)] {
		if word != w.all() {
			changes += int(is(word != before && before != w.all()))
			before = word
		}
	}
	return ratio(changes, 5)
}

// wallsMeetRim tells a maze from a framed picture, which keeps its distance.
//
//	#######     #######
//	#  #  #     #     #
//	#  #  #     # ### #
func wallsMeetRim(r *Reading) float64 {
	walls, cells := r.window.rim(1)
	return ratio(walls, 2) * is(3*walls < 2*cells) * above(r.rimShare(), 0.5)
}

// ruled is 1 when two solid rows have open cells above and below them.
func ruled(r *Reading) float64 {
	w, strips, wasSolid := &r.window, 0, true
	for _, word := range w.words[:w.rows] {
		solid := word == w.all()
		strips += int(is(wasSolid && !solid))
		wasSolid = solid
	}
	return ratio(strips-1, 2)
}

// openColumns is the share of the columns without a wall, as between large
// letters, or between cells whose separators were taken for floor.
func openColumns(r *Reading) float64 {
	var walled uint64
	for _, word := range r.window.words[:r.window.rows] {
		walled |= word
	}
	return ratio(3*(r.window.cols-bits.OnesCount64(walled)), r.window.cols) * is(walled != 0 && r.Census.Count(grid.Blank) > 0)
}

// symmetric finds the adjacency matrix of a graph.
func symmetric(r *Reading) float64 {
	w := &r.window
	if w.rows != w.cols {
		return 0
	}
	for row := range w.rows {
		for col := range row {
			if w.has(row, col) != w.has(col, row) {
				return 0
			}
		}
	}
	return 1 - above(r.rimShare(), 0.5)
}

// mirrored finds glyphs, icons and ornaments. The levels of games are mirrored too.
func mirrored(r *Reading) float64 {
	w := &r.window
	for _, word := range w.words[:w.rows] {
		if word != bits.Reverse64(word)>>(windowSize-w.cols) {
			return 0
		}
	}
	return is(r.isAnonymous())
}

// doubled grows with the number of walls that end at the edge of a wide cell.
// A few could do so by chance.
func doubled(r *Reading) float64 {
	if r.Layout != grid.Wide {
		return 0
	}
	w, edges := &r.window, 0
	for _, word := range w.words[:w.rows] {
		edges += bits.OnesCount64((word ^ word>>1) & (w.all() >> 1))
	}
	return ratio(edges, 10)
}

// markerTerms depend on the start and the exit.
var markerTerms = []Term{
	speaksFor("usual pair", "the markers are a convention", markerTerm(func(r *Reading) float64 { return is(r.usualPair()) })),
	speaksFor("known pair", "the markers are a known pair", markerTerm(func(r *Reading) float64 { return is(r.pair != nil && !r.usualPair()) })),
	speaksFor("first exit", "the exit is the most usual one for that start", markerTerm(func(r *Reading) float64 { return is(r.pair != nil && r.pair.Exits[0] == r.exit) })),
	speaksFor("pair of language", "the markers suit the language of the name", markerTerm(func(r *Reading) float64 { return is(r.pairFitsName()) })),
	speaksFor("any pair", "two tiles occur once", markerTerm(func(r *Reading) float64 { return is(r.both() && r.pair == nil) })),
	speaksFor("like pair", "the markers are of one kind", markerTerm(func(r *Reading) float64 { return is(r.both() && r.class(r.start) == r.class(r.exit)) })),
	speaksAgainst("stray marker", "a stray tile is the partner of a usual marker", markerTerm(hasStray)),
	speaksFor("usual start", "the start has a usual marker", markerTerm(func(r *Reading) float64 { return is(r.starts > 0 && roles[r.start].usualStart && roles[r.start].alone) })),
	speaksFor("usual exit", "the exit has a usual marker", markerTerm(func(r *Reading) float64 { return is(r.exits > 0 && roles[r.exit].usualExit && roles[r.exit].alone) })),
	speaksFor("named markers", "the program calls them start and exit", namedMarkers),
	speaksFor("player", "the start is a player", markerTerm(func(r *Reading) float64 { return is(r.starts > 0 && grid.Has(legend.Players, r.start)) })),
	speaksFor("known start", "the start's tile is known as one", markerTerm(func(r *Reading) float64 { return is(r.starts > 0 && roles[r.start].start) })),
	speaksFor("known exit", "the exit's tile is known as one", markerTerm(func(r *Reading) float64 { return is(r.exits > 0 && roles[r.exit].exit) })),
	speaksFor("marker and door", "one endpoint is marked, and the rim has one door", markerTerm(func(r *Reading) float64 { return is((r.starts > 0) != (r.exits > 0) && r.doors() == 1) })),
	speaksFor("half a usual pair", "the only marker is one of a usual pair", markerTerm(func(r *Reading) float64 {
		return is(!r.both() && (roles[r.start].usualStart || roles[r.exit].usualExit))
	})),
	speaksAgainst("half marked", "only one endpoint is marked", markerTerm(func(r *Reading) float64 { return is((r.starts > 0) != (r.exits > 0)) })),
	speaksAgainst("several starts", "there are several starts", func(r *Reading) float64 { return math.Sqrt(ratio(r.starts-1, 4)) }),
	speaksAgainst("several exits", "there are several exits", func(r *Reading) float64 { return math.Sqrt(ratio(r.exits-1, 4)) }),
	speaksAgainst("spare tiles", "tiles that occur once have no meaning", func(r *Reading) float64 {
		return math.Sqrt(ratio(r.countKinds(func(k kind) bool { return k.count == 1 && k.tile != r.start && k.tile != r.exit && r.isUnknown(k) }), 4))
	}),
}

// markerTerm is for markers that were guessed. A preset's come with its signs.
func markerTerm(value func(*Reading) float64) func(*Reading) float64 {
	return func(r *Reading) float64 {
		if r.legend.Preset != nil {
			return 0
		}
		return value(r)
	}
}

// hasStray finds what a slip on the exit leaves:
//
//	#S   k#
func hasStray(r *Reading) float64 {
	isUsual := func(tile byte) bool { return roles[tile].usualStart || roles[tile].usualExit }
	return is(r.both() && r.pair == nil && (isUsual(r.start) || isUsual(r.exit)))
}

// Without a cap, a broken maze could be explained away as a sound one with other walls.
const regionCap = 2

// regionTerms need a search of the window.
var regionTerms = []Term{
	// One wrong wall can cut a region in two, so it takes the largest two.
	capped(regionCap, speaksFor("joined", "most floor is joined", func(r *Reading) float64 {
		found := r.findRegions()
		return above(ratio(found.largest[0]+found.largest[1], found.open), 0.5)
	})),
	capped(regionCap, speaksAgainst("pockets", "the floor falls into many pockets", func(r *Reading) float64 {
		found := r.findRegions()
		return ratio(8*(found.count-1), found.open)
	})),
	// Where a border shows the walls, a way between the markers would only hide a fault.
	capped(regionCap, speaksFor("rare joined", "the tiles that occur once are joined", func(r *Reading) float64 {
		return is(r.findRegions().mostRare >= 2) * (1 - above(r.rimShare(), 0.8))
	})),
	capped(regionCap, speaksFor("corners joined", "a way leads from corner to corner", func(r *Reading) float64 {
		return is(r.findRegions().joinsCorners && r.floor.tile != grid.Blank)
	})),
}
