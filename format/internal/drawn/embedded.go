package drawn

import (
	"math"

	"mazels/format/internal/infer"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
)

// An Embedded is a grid that another reader has found in a program, and has
// written out as a drawing of nothing but its rows.
type Embedded struct {
	Input *reader.Input // its text is the drawing, and its settings are settled
	// Layout is how the rows were written out, unless they were text already.
	Layout string
	Code   infer.Code
	// Insisted says that a directive stands above it.
	Insisted bool
	// Previous is the maze before it in the program, if any.
	Previous *sheet.Level
}

// Read returns the grid as a maze or, if "no maze" wins, how near it came. With
// force, "no maze" is not among the choices.
func (e *Embedded) Read(force bool) (level *sheet.Level, score float64, closeCall *maze.Guess) {
	s := e.site()
	defer s.release()
	if s.choose(); s.outcome.Best == nil {
		return nil, math.Inf(-1), nil
	}
	score, s.insisted = s.outcome.Best.Score, s.insisted || force
	switch {
	case score > 0 || s.insisted:
		return s.level(), score, nil
	case score > -infer.NearMiss:
		return nil, score, new(s.guess())
	}
	return nil, score, nil
}

// Alternatives returns every reading, the best first.
func (e *Embedded) Alternatives() []Alternative { return e.site().alternatives() }

func (e *Embedded) site() *site {
	scanner := textgrid.NewScanner(e.Input.Text)
	ahead := *scanner
	s := &site{place: place{in: e.Input, blocks: []textgrid.Block{scanner.Rest()}, previous: e.Previous, embedded: e}}
	if lattice, ok := ahead.Lattice(); ok && e.Layout == "" {
		s.blocks, s.hasLattice = append(s.blocks, lattice), true
	}
	return s
}

// buildWithEnds gives the maze the endpoints that stand beside the grid in the program.
func buildWithEnds(in *reader.Input, r *infer.Reading, build builder) *sheet.Level {
	ends, with := r.EndsBeside(), in.WithText(in.Text)
	for i, spots := range []*[]reader.Spot{&with.Config.Start, &with.Config.Exits} {
		if ends.Of[i] != nil && *spots == nil {
			*spots = []reader.Spot{{Pair: sheet.CoordsOf(in).Pair(ends.Cell(i)), Span: ends.Of[i].Span}}
		}
	}
	l := build(&with, r.Legend())
	for i, endpoints := range [][]maze.Endpoint{l.Maze.Starts, l.Maze.Exits} {
		if len(endpoints) > 0 && ends.Of[i] != nil && endpoints[0].Span == ends.Of[i].Span {
			endpoints[0].Assumed, endpoints[0].Origin = true, "the value beside the grid"
		}
	}
	return l
}
