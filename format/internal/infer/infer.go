// Package infer chooses how to read a grid. Every split of its rows, with every
// set of walls and every pair of markers, is scored on one scale, on which "no
// maze" scores zero. A score is a sum of terms (terms.go) times their weights
// (weights.go), and the best reading's lead over the runner-up is its doubt.
package infer

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
	"mazels/format/maze"
)

// Scores are natural logarithms of odds, so these are 12 to 1 and 2 to 1.
const (
	// DoubtMargin is the lead below which a reading is in doubt.
	DoubtMargin = 2.5
	// CloseCallMargin is the same for the lead over "no maze".
	CloseCallMargin = 0.7
)

// A Candidate is one way to split some text into cells.
type Candidate struct {
	// Tiles are the cells. Rooms between thin walls come as blocks, with '#' for walls and posts.
	Tiles  *grid.Tiles
	Census grid.Census
	Layout grid.Layout
	// Lattice is set for rooms between thin walls.
	Lattice *Lattice
	// Extent tells apart the candidates that cover other lines. No setting chooses
	// between those, so none of them is a runner-up for another.
	Extent int

	HeaderFit float64 // 1 if a header gives the size, a half if it gives one side
	Keyed     bool    // the header has "height" and "width" lines
	OnLattice float64 // how well its text reads as thin walls too
	Coverage  float64 // its share of the text that no earlier maze takes

	Given legend.Legend // what the settings say

	survey survey
	// These hold the first few of each, so that a small maze needs no more memory.
	wallings [4]walling
	readings [32]Reading
	bare     Reading // without markers
}

// A candidate is larger than a small maze, so it is used again.
var spareCandidates = sync.Pool{New: func() any { return new(Candidate) }}

// NewCandidate returns the candidate that has these tiles.
func NewCandidate(tiles *grid.Tiles) *Candidate {
	c := spareCandidates.Get().(*Candidate)
	c.Tiles = tiles
	c.Census.Take(tiles)
	return c
}

// Release ends the life of a candidate, and of all readings that were proposed with it.
func (c *Candidate) Release() {
	*c = Candidate{}
	spareCandidates.Put(c)
}

// A Lattice says how well a line drawing keeps to its posts.
type Lattice struct {
	Misfits   int  // how many lines lack their posts, or have one out of line
	OutOfStep bool // a line seems to be missing
	Text      *grid.Tiles
}

// Misfit is 0 for a drawing that keeps to its lattice but for one slip, and at most 1.
func (l *Lattice) Misfit() float64 { return ratio(l.Misfits-1, 3) }

// Context is what is known of a grid apart from its cells.
type Context struct {
	Name      string // of the file, in lower case
	Extension string
	NamesMaze bool // "maze1.txt"
	NamesMap  bool // "level1.txt"
	// Previous are the walls of the maze before it in the file, and PreviousPreset its preset.
	Previous       string
	PreviousPreset *legend.Preset

	Code *Code // nil unless the grid is in a program

	Preset string // the one that the settings ask for
	// MustRead says that the settings may leave no room for "no maze", however low the best scores.
	MustRead bool
	// Pinned says that the settings leave only the usual markers to be found.
	Pinned bool
	// These say that a cell in the settings, or a flag, gives the endpoint whatever marks it.
	StartPlaced, ExitPlaced bool
}

func (ctx *Context) namesMap() bool { return ctx.NamesMap || (ctx.Code != nil && ctx.Code.NamesMap) }

func (ctx *Context) hasNoExit() bool { return ctx.Code != nil && ctx.Code.HasNoExit }

// A Reading is a candidate with a meaning for its tiles.
type Reading struct {
	*walling
	markers
	variant int // which of the walling's ends it has
	Score   float64
}

// An Outcome is the best reading, and the best of those that give another maze.
// RunnerUp is nil if there is none.
type Outcome struct {
	Best, RunnerUp *Reading
	// Doubted is the widest difference between the best reading and one that is too near for a verdict.
	Doubted maze.Doubted
}

// Doubtful reports whether the runner-up is too near for a verdict, or a
// single slip would explain the best reading's lead.
func (o Outcome) Doubtful() bool {
	return o.RunnerUp != nil && (o.RunnerUp.isNear(o.Best) || o.Best.RestsOnOneTile())
}

// isNear reports whether r trails the best reading by too little for a verdict.
func (r *Reading) isNear(best *Reading) bool {
	lead := best.Score - r.Score
	return lead < DoubtMargin || (lead < best.marginOverWalls() && r.sharesSomeWalls(best))
}

// sharesSomeWalls reports whether two readings have a kind of wall in common, and differ in others.
func (r *Reading) sharesSomeWalls(o *Reading) bool {
	isShared := func(tile byte) bool { return grid.Has(o.legend.Wall, tile) }
	return !r.SameWalls(o) && slices.ContainsFunc([]byte(r.legend.Wall), isShared)
}

// marginOverWalls returns the lead that a reading needs over one with more or fewer kinds of wall. It is wider for a
// program's grid with more than two kinds of tile, whose right walls may not have been proposed.
func (r *Reading) marginOverWalls() float64 {
	const wideMargin = 4
	if r.ctx.Code != nil && len(r.survey.kinds) > 2 {
		return wideMargin
	}
	return DoubtMargin
}

// NearMiss is how far a reading may trail "no maze" and still be worth a mention.
const NearMiss = 2.5

// Choose returns the outcome, which has no best reading if the settings leave
// none, or all are hopeless. Its scores may lack the terms about regions, which are costly, but only
// if they could change neither the order nor which side of a margin it is on.
func Choose(candidates []*Candidate, ctx *Context) Outcome {
	readings := propose(candidates, ctx, true)
	if len(readings) == 0 {
		return Outcome{}
	}
	outcome := lead(readings)
	gain, loss := reach(perRegions, ctx.medium())
	best := outcome.Best
	if best.Score+gain < -NearMiss {
		return outcome
	}
	margin := best.marginOverWalls()
	inReach := func(r Reading) bool { return r.Score+gain > best.Score-loss-margin }
	contested := slices.ContainsFunc(readings, func(r Reading) bool { return r.walling != best.walling && inReach(r) })
	if !contested && best.Score-loss >= CloseCallMargin {
		return outcome
	}
	floor := *best
	best = &floor
	readings = slices.DeleteFunc(readings, func(r Reading) bool { return r.walling != best.walling && !inReach(r) })
	addRegions(readings)
	return lead(readings)
}

// Rank returns every reading with its whole score, the best first. Like [Choose],
// it takes the place of the readings that were proposed with the candidates before.
func Rank(candidates []*Candidate, ctx *Context) []Reading {
	readings := propose(candidates, ctx, false)
	addRegions(readings)
	slices.SortStableFunc(readings, func(a, b Reading) int { return cmp.Compare(b.Score, a.Score) })
	return readings
}

func addRegions(readings []Reading) {
	for i := range readings {
		readings[i].Score += sum(perRegions, &readings[i])
	}
}

// lead finds the best and the runner-up. Of equals it takes the first.
func lead(readings []Reading) (o Outcome) {
	for i := range readings {
		if o.Best == nil || readings[i].Score > o.Best.Score {
			o.Best = &readings[i]
		}
	}
	o.Doubted = maze.DoubtedEnds
	if o.Best.RestsOnOneTile() {
		o.Doubted = maze.DoubtedMarkers
	}
	for i := range readings {
		r := &readings[i]
		isNear := r.isNear(o.Best)
		isSecond := o.RunnerUp == nil || r.Score > o.RunnerUp.Score
		if (!isNear && !isSecond) || !r.Rivals(o.Best) {
			continue
		}
		if isNear {
			o.Doubted = min(o.Doubted, r.differsFrom(o.Best))
		}
		if isSecond {
			o.RunnerUp = r
		}
	}
	return o
}

func (r *Reading) differsFrom(rival *Reading) maze.Doubted {
	switch {
	case !r.SameWalls(rival):
		return maze.DoubtedWalls
	case r.markers != rival.markers:
		return maze.DoubtedMarkers
	}
	return maze.DoubtedEnds
}

// Rivals reports whether r gives another maze than the better reading o, and a
// setting could choose between them. Start and exit may change places, and an
// odd tile that o ignores may be half a pair: no verdict rests on either.
func (r *Reading) Rivals(o *Reading) bool {
	if (r.Lattice == nil) != (o.Lattice == nil) {
		return true
	}
	if r.Extent != o.Extent {
		return false
	}
	sameWalls := r.SameWalls(o)
	a, b := r.endpoints(), o.endpoints()
	if r.walling == o.walling && r.markers == o.markers {
		return r.variant != o.variant
	}
	if !sameWalls || a == b || a == [2]byte{b[1], b[0]} {
		return !sameWalls
	}
	hasUsualMarker := slices.ContainsFunc([]byte{a[0], a[1], b[0], b[1]}, isUsualMarker)
	return r.both() || b != [2]byte{} || hasUsualMarker
}

// SameWalls reports whether two readings differ in their markers at most.
func (r *Reading) SameWalls(o *Reading) bool {
	if r.walling == o.walling {
		return true
	}
	sameShape := (r.Lattice == nil) == (o.Lattice == nil) && r.Tiles.Cols == o.Tiles.Cols
	return sameShape && r.wallCells == o.wallCells && r.window == o.window && r.itemCells() == o.itemCells()
}

// endpoints returns the markers that have a say.
func (r *Reading) endpoints() (tiles [2]byte) {
	beside := r.EndsBeside()
	if !r.ctx.StartPlaced && r.starts > 0 && beside.Of[0] == nil {
		tiles[0] = r.start
	}
	if !r.ctx.ExitPlaced && r.exits > 0 && beside.Of[1] == nil {
		tiles[1] = r.exit
	}
	return tiles
}

// markersCouldAdd is more than the best markers add to a score, beside none.
const markersCouldAdd = 20

// propose returns the readings, scored but for the terms about regions. With
// prune it leaves out what is hopeless: text, and walls that trail by more than
// markers could add.
func propose(candidates []*Candidate, ctx *Context, prune bool) (readings []Reading) {
	type scored struct {
		*walling
		score float64
	}
	all, bar := make([]scored, 0, 8), math.Inf(-1)
	for _, c := range candidates {
		if c.Census.Total == 0 {
			continue
		}
		if c.survey.take(c); prune && !ctx.MustRead && ctx.Code == nil && c.isText() {
			continue
		}
		wallings, gridScore := c.proposeWallings(ctx), 0.0
		for i := range wallings {
			c.bare = Reading{walling: &wallings[i]}
			if i == 0 {
				gridScore, readings = sum(perGrid, &c.bare), c.readings[:0]
			}
			all = append(all, scored{&wallings[i], gridScore + sum(perWalls, &c.bare)})
			bar = max(bar, all[len(all)-1].score)
		}
	}
	if !ctx.MustRead {
		bar = max(bar, 0)
	}
	for _, w := range all {
		if prune && w.score+markersCouldAdd < bar-NearMiss {
			continue
		}
		from := len(readings)
		readings = w.appendReadings(readings)
		for i := from; i < len(readings); i++ {
			readings[i].Score = w.score + sum(perMarkers, readings[i].asScored())
		}
	}
	return readings
}
