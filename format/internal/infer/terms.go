package infer

import (
	"math"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// These are all the terms of a score. After a change here, fit the weights again
// as CONTRIBUTING.md says.

// A stage says what a term depends on, and so how often it is computed.
type stage uint8

const (
	perGrid    stage = iota // the same for every legend
	perWalls                // the same for any markers
	perMarkers              // differs for each reading
	perRegions              // per walls too, but costly: only if the outcome hangs on it
)

// A group of terms counts only for the readings that it applies to.
type group struct {
	stage   stage
	applies func(*Reading) bool
	terms   []Term
}

func always(*Reading) bool       { return true }
func inText(r *Reading) bool     { return r.ctx.Code == nil }
func inCode(r *Reading) bool     { return r.ctx.Code != nil }
func hasNames(r *Reading) bool   { return inCode(r) || r.survey.hasWords }
func inRooms(r *Reading) bool    { return r.Lattice != nil }
func byPreset(r *Reading) bool   { return r.legend.Preset != nil }
func byNoPreset(r *Reading) bool { return r.legend.Preset == nil }

// Without caps, a broken maze could be explained away as a sound one with other
// walls. The lower one is for a term that one wrong cell can turn from 1 to 0,
// or that says much the same as another.
const regionCap, lowerCap = 4, 2

// What a program says of its tiles may be misread, so the shape must keep a say.
const namingCap = 7.0

// Many programs have a map, a player or a goal, and no grid of walls. Few of them are among the labelled files.
const gameCap = 3

// A maze may follow any amount of text.
const coverageCap = 5

var groups = []group{
	{perGrid, always, []Term{
		against("any maze", "most grids are no mazes", one),
		favours("header", "the header gives the size", func(r *Reading) float64 { return r.HeaderFit }),
		capped(coverageCap, favours("coverage", "the grid is most of the text", func(r *Reading) float64 { return r.Coverage })),
		against("list", "the rows are many short records", isList),
		against("long cells", "cells have several characters", longCells),
		against("separators", "separators are taken for cells", func(r *Reading) float64 {
			return ratio(3*(r.walls[legend.Separator]+r.open[legend.Separator]), r.Census.Total)
		}),
		favours("spaced", "the cells are evenly apart", when(func(r *Reading) bool { return r.Layout != grid.Plain && r.Layout != grid.Wide })),
		against("wide", "few grids have cells of two characters", when(func(r *Reading) bool { return r.Layout == grid.Wide })),
		against("lattice as blocks", "a lattice is taken for blocks", func(r *Reading) float64 { return r.OnLattice * is(!r.startsOnCharacter()) }),
	}},
	{perGrid, inText, []Term{
		favours("named maze", "the name speaks of a maze", when(func(r *Reading) bool { return r.ctx.NamesMaze })),
	}},
	{perGrid, inCode, []Term{
		against("in code", "most grids in programs are no mazes", one),
		favours("maze variable", "the variable's name speaks of a maze", when(func(r *Reading) bool { return r.ctx.Code.NamesMaze })),
		capped(gameCap, favours("map variable", "the variable's name speaks of a level", when(func(r *Reading) bool { return r.ctx.Code.NamesMap && !r.ctx.Code.NamesMaze }))),
		favours("solver", "the program or its name speaks of solving a maze", when(func(r *Reading) bool { return r.ctx.Code.SaysSolver })),
		favours("maze program", "the program speaks of a maze", when(func(r *Reading) bool { return r.ctx.Code.SaysMaze })),
		capped(gameCap, favours("game", "the program speaks of a player", when(func(r *Reading) bool { return r.ctx.Code.SaysGame }))),
		favours("explained", "the program tells walls from floor", when(func(r *Reading) bool { return r.ctx.Code.ExplainsTiles() })),
		against("other variable", "the variable's name speaks of something else", when(func(r *Reading) bool { return r.ctx.Code.NamesOther })),
	}},
	{perGrid, inRooms, []Term{
		favours("lattice", "lines stand on a lattice of posts", one),
		against("off lattice", "posts are missing or out of line", func(r *Reading) float64 { return r.Lattice.Misfit() }),
		against("strip of rooms", "it has a single row or column of rooms", when(func(r *Reading) bool {
			return min(r.Tiles.Rows, r.Tiles.Cols) <= 3 && !r.Lattice.OutOfStep && r.ctx.Previous == ""
		})),
	}},

	{perWalls, always, []Term{
		favours("block walls", "the walls are like '#'", wallsLook(legend.Block)),
		favours("brick walls", "the walls are like 'X'", wallsLook(legend.Brick)),
		favours("spot walls", "the walls are like '1' or '*'", wallsLook(legend.Spot)),
		against("empty walls", "dots are walls", wallsLook(legend.Empty)),
		against("spare floor", "there are many blanks or dots beside the floor", when(func(r *Reading) bool {
			return r.floor.look != legend.Empty && 8*r.open[legend.Empty] > r.openCells
		})),
		against("kinds of wall", "there are several kinds of wall", kindsOfWall),
		against("rival walls", "other frequent tiles are as like walls", rivalWalls),
		against("unknown cells", "many cells have no meaning", unknownCells),
		against("unknown kinds", "many tiles have no meaning", func(r *Reading) float64 { return ratio(r.countKinds(r.isUnknown)-3, 10) }),
		against("words", "the rows hold words", func(r *Reading) float64 { return min(2*r.wordRows(), 1) }),
		against("ragged", "the rows differ in length", func(r *Reading) float64 { return min(2*r.survey.ragged, 1) * is(r.floor.tile != grid.Blank) }),
		against("ragged blanks", "the outline is irregular", func(r *Reading) float64 { return r.survey.ragged * is(r.floor.tile == grid.Blank) }),
		favours("like previous", "the maze before it has these walls", when(func(r *Reading) bool {
			return r.ctx.Previous != "" && r.ctx.Previous == r.Tiles.Decode(r.legend.Wall)
		})),

		favours("closed", "walls close the outline", func(r *Reading) float64 { return above(r.outlineShare(), 0.8) }),
		against("cornered", "a marker is a corner of an outer wall of '0'", cornered),
		favours("walled level", "it has an outer wall and the name of a level", func(r *Reading) float64 { return is(r.ctx.namesMap()) * above(r.rim, 0.7) }),
		favours("doors", "a closed rim has a door or two", func(r *Reading) float64 { return is(r.hasDoors()) * ratio(r.window.rows+r.window.cols-6, 8) }),
		favours("corridors", "thin walls and corridors fill it", corridors),
		favours("varied", "the rows vary", variety),
		favours("walls at rim", "inner walls meet the outer one", wallsMeetRim),
		favours("doubled", "the walls come in pairs", doubled),
		against("picture", "no name, marker or door speaks for it", picture),
		against("mirrored", "its halves mirror each other", mirrored),
		against("halls", "the floor is halls, not corridors", func(r *Reading) float64 { return ratio(r.squares.open, r.squares.all-r.squares.wall) }),
		against("little floor", "there is little floor", func(r *Reading) float64 { return above(r.wallShare(), 0.6) }),
		against("ruled", "solid rows divide the grid", ruled),
		against("open columns", "open columns cut through the grid", openColumns),
	}},
	{perWalls, hasNames, []Term{
		capped(namingCap, favours("named walls", "they are called walls", calls(true, legend.NamedWall))),
		against("named floor", "the walls are called floor", calls(true, legend.NamedFloor)),
		capped(namingCap, favours("named floor open", "open tiles are called floor", calls(false, legend.NamedFloor))),
		favours("ends open", "the start and the end beside it are open", endsOpen),
	}},
	{perWalls, inCode, []Term{
		capped(namingCap/2, against("unlisted floor", "the program never steps on some open tiles", when((*Reading).hasUnlistedFloor))),
		favours("tile set", "the walls are the numbered pieces of a tile set", when((*Reading).isTileSet)),
		capped(gameCap, favours("both ends", "the program gives a start and an end", when((*Reading).hasBothEnds))),
	}},
	{perWalls, byPreset, []Term{
		favours("preset", "the preset has a meaning for its tiles", func(r *Reading) float64 {
			hasNoOuterWall := r.legend.Preset.Keyed || r.legend.Preset.Corners
			return max(above(r.outlineShare(), 0.5), is(hasNoOuterWall))
		}),
		favours("preset signs", "it has the tiles of the preset", when((*Reading).hasAllSigns)),
		favours("preset expected", "the extension, the header or the level before is of the preset", when(func(r *Reading) bool {
			return r.legend.Preset.Keyed || r.ctx.expects(r.legend.Preset)
		})),
		against("no items", "it has none of the preset's items", when(func(r *Reading) bool {
			return r.itemCells() == 0 && !r.hasAllSigns() && !r.ctx.expects(r.legend.Preset)
		})),
		against("foreign to preset", "tiles are foreign to the preset", foreignToPreset),
		against("unbalanced", "boxes and targets differ in number", unbalanced),
	}},

	{perMarkers, always, []Term{
		against("several starts", "there are several starts", func(r *Reading) float64 { return math.Sqrt(ratio(r.starts-1, 4)) }),
		against("several exits", "there are several exits", func(r *Reading) float64 { return math.Sqrt(ratio(r.exits-1, 4)) }),
		against("spare tiles", "tiles that occur once have no meaning", spareTiles),
	}},
	{perMarkers, hasNames, []Term{
		favours("named markers", "they are called start and exit", namedMarkers),
	}},
	{perMarkers, inCode, []Term{
		favours("lone exit", "only the exit is marked, as programs do", when(func(r *Reading) bool { return r.isHalfMarked() && roles[r.exit].exit })),
		against("start twice", "the program puts the start elsewhere", when((*Reading).startsElsewhere)),
	}},
	// A preset's markers are among its signs.
	{perMarkers, byNoPreset, []Term{
		favours("usual pair", "the markers are a convention", when((*Reading).usualPair)),
		favours("lettered ones", "beside usual markers, the walls are like '1'", func(r *Reading) float64 { return is(r.usualPair()) * wallsLook(legend.Spot)(r) }),
		favours("known pair", "the markers are a known pair", when(func(r *Reading) bool { return r.pair != nil && !r.usualPair() })),
		favours("first exit", "the exit is the most usual one for that start", when(func(r *Reading) bool { return r.pair != nil && r.pair.Exits[0] == r.exit })),
		favours("pair of language", "the markers suit the language of the name", when((*Reading).pairFitsName)),
		atMost(-0.5, against("stray marker", "a stray tile is the partner of a usual marker", func(r *Reading) float64 {
			return is(r.lostStray) * ratio(r.countKinds(r.isUnknown)-1, 3)
		})),
		favours("usual start", "the start has a usual marker", when(func(r *Reading) bool { return r.starts > 0 && roles[r.start].usualStart && roles[r.start].alone })),
		favours("usual exit", "the exit has a usual marker", when(func(r *Reading) bool { return r.exits > 0 && roles[r.exit].usualExit && roles[r.exit].alone })),
		favours("player", "the start is a player", when(func(r *Reading) bool { return r.starts > 0 && grid.Has(legend.Players, r.start) })),
		favours("known start", "the start's tile is known as one", when(func(r *Reading) bool { return r.starts > 0 && roles[r.start].start })),
		favours("far apart", "the markers are far apart", farApart),
		against("among things", "other tiles may as well be the markers", func(r *Reading) float64 { return is(r.both()) * otherThings(r) }),
		against("pair among things", "the markers may be a pair by chance", func(r *Reading) float64 { return is(r.pair != nil) * otherThings(r) }),
		against("half marked", "only one endpoint is marked", when((*Reading).isHalfMarked)),
		favours("marker and door", "one endpoint is marked, and a door or the program gives the other", when(func(r *Reading) bool {
			return r.isHalfMarked() && (r.doors == 1 || r.completesEnds(r.markers))
		})),
		favours("half a usual pair", "the only marker is one of a usual pair", when(func(r *Reading) bool {
			return !r.both() && (roles[r.start].usualStart || roles[r.exit].usualExit)
		})),
	}},

	{perRegions, always, []Term{
		capped(regionCap, against("pockets", "the floor falls into many pockets", func(r *Reading) float64 {
			found := r.findRegions()
			return ratio(8*(found.count-1), found.open)
		})),
		capped(lowerCap, against("shattered", "it has more regions than a slip or two would make", func(r *Reading) float64 {
			return ratio(r.findRegions().count-3, 5)
		})),
		capped(lowerCap, favours("corners joined", "a way leads from corner to corner", when(func(r *Reading) bool {
			return r.findRegions().joinsCorners && r.floor.tile != grid.Blank
		}))),
	}},
	{perRegions, inCode, []Term{
		capped(regionCap, favours("padded", "floor fills the array around an irregular outer wall", when((*Reading).isPadded))),
	}},
}
