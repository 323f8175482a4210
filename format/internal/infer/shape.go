package infer

import (
	"math/bits"
	"slices"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// This file measures the shape that the walls have in the window.

func (w *walling) wallShare() float64 { return ratio(w.window.count(), w.window.rows*w.window.cols) }

// outlineShare is the walls' share of the rim, for any outline:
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
	return w.doors >= 1 && w.doors <= mostDoors
}

func (w *walling) countDoors() int {
	v := &w.window
	walls, cells := v.rim(0)
	doors := cells - walls
	for _, row := range [2]int{0, v.rows - 1} {
		doors -= int(is(!v.has(row, 0)) + is(!v.has(row, v.cols-1))) // a corner leads nowhere
	}
	return doors * int(is(4*walls >= 3*cells))
}

// cornered finds a corridor along the edge that was taken for an outer wall,
// which has no marker in its corner.
//
//	0 1 1 0
//	0 0 0 E
func cornered(r *Reading) float64 {
	isInCorner := func(k kind) bool {
		at := r.Census.First(k.tile)
		return k.count == 1 && r.isUnknown(k) && (at.Row == 0 || at.Row == r.Tiles.Rows-1) && (at.Col == 0 || at.Col == r.survey.width-1)
	}
	return is(r.walls[legend.Hollow] > 0 && slices.ContainsFunc(r.survey.kinds, isInCorner)) * above(r.rim, 0.5)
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

// corridors finds what generators draw, whatever its tiles: hardly a square of
// two by two cells is all wall, all floor or checkered. A small grid may be so by chance.
func corridors(r *Reading) float64 {
	s := r.squares
	return (1 - ratio(4*(s.wall+s.open+s.checkered), s.all)) * ratio(s.all, 100) * variety(r)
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
	return ratio(walls, 2) * is(3*walls < 2*cells) * above(r.rim, 0.5)
}

// isPadded finds an irregular outer wall in an array that is filled up with floor.
//
//	0 1 1 1 1
//	1 1 0 0 1
func (w *walling) isPadded() bool {
	const closedRim, smallestLevel, mostWallsPerCell = 0.8, 8, 3
	inside := w.findRegions().shutIn
	isLevel := inside >= smallestLevel && mostWallsPerCell*inside >= w.wallCells // and not a pocket of a larger maze
	return w.rim < closedRim && isLevel
}

// ruled is 1 when two solid rows have open cells above and below them.
func ruled(r *Reading) float64 {
	w, strips, wasSolid := &r.window, 0, true
	for _, word := range w.words[:w.rows] {
		solid := word == w.all()
		strips += int(is(wasSolid && !solid))
		wasSolid = solid
	}
	return ratio(strips-1, 2) * (1 - variety(r)/2)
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

// picture finds frames and icons, where nothing else speaks for a maze.
//
//	XXXXXXXX
//	XooXXooX
//	XXooooXX
func picture(r *Reading) float64 {
	hasHalls := ratio(8*r.squares.open, r.squares.all)
	return is(r.isAnonymous() && !r.hasDoors()) * max(1-wallsMeetRim(r), hasHalls)
}
