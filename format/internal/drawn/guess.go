package drawn

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/internal/grid"
	"mazels/format/internal/infer"
	"mazels/format/internal/reader"
	"mazels/format/internal/sheet"
	"mazels/format/maze"
)

// maxChoices is enough for the files of a folder to find one that they share.
const maxChoices = 8

// guess tells how the site's readings compare.
func (s *site) guess() maze.Guess {
	var chosen []*infer.Reading // nil stands for "no maze"
	ranked := infer.Rank(s.candidates, &s.context)
	for i := range ranked {
		r := &ranked[i]
		if r.Score <= 0 && !s.insisted && !slices.Contains(chosen, nil) {
			chosen = append(chosen, nil)
		}
		isNew := !slices.ContainsFunc(chosen, func(other *infer.Reading) bool { return other != nil && !r.Rivals(other) })
		if isNew && len(chosen) < maxChoices {
			chosen = append(chosen, r)
		}
	}
	if !s.insisted && !slices.Contains(chosen, nil) {
		chosen = append(chosen, nil)
	}
	// A doubt is between two mazes, so those come first even if "no maze" is near too.
	if len(chosen) > 2 && chosen[1] == nil && (infer.Outcome{Best: chosen[0], RunnerUp: chosen[2]}).Doubtful() {
		chosen[1], chosen[2] = chosen[2], nil
	}
	var guess maze.Guess
	for _, r := range chosen {
		choice := maze.Choice{Summary: "no maze"}
		if r != nil {
			choice = maze.Choice{Summary: s.summary(r), Score: r.Score, Settings: s.pins(r)}
		}
		guess.Choices = append(guess.Choices, choice)
	}
	if len(chosen) > 1 {
		guess.Reasons = infer.Reasons(chosen[0], chosen[1])
	}
	return guess
}

// summary describes a reading: wall '#', start 'S', no exit marker.
func (s *site) summary(r *infer.Reading) string {
	g, parts := r.Legend(), []string{}
	switch {
	case r.Lattice != nil:
		parts = append(parts, "thin walls")
	case g.Preset != nil:
		return "the " + g.Preset.Name + " preset"
	default:
		parts = append(parts, "wall "+r.Tiles.Quote(g.Wall))
	}
	if r.Layout != grid.Plain {
		parts = append(parts, r.Layout.Name()+" layout")
	}
	ends := r.EndsBeside()
	for i, marker := range [][2]string{{"start", g.Start}, {"exit", g.Exit}} {
		switch {
		case ends.Of[i] != nil && !r.IsOpen(ends.Cell(i)):
			parts = append(parts, marker[0]+" "+sheet.CoordsOf(s.in).Label(ends.Cell(i))+" blocked")
		case ends.Of[i] != nil:
			parts = append(parts, marker[0]+" "+sheet.CoordsOf(s.in).Label(ends.Cell(i)))
		case marker[1] != "":
			parts = append(parts, marker[0]+" "+r.Tiles.Quote(marker[1]))
		default:
			parts = append(parts, "no "+marker[0]+" marker")
		}
	}
	return strings.Join(parts, ", ")
}

// pins returns the settings that leave only this reading.
func (s *site) pins(r *infer.Reading) (settings []maze.Setting) {
	set := func(key, value string) {
		if value != "" {
			settings = append(settings, maze.Setting{Key: key, Values: []string{value}})
		}
	}
	g, t := r.Legend(), r.Tiles
	if r.Lattice != nil {
		set("format", "thinwall")
	} else {
		set("format", "ascii")
	}
	set("layout", r.Layout.Name())
	if g.Preset != nil {
		set("preset", g.Preset.Name)
		return settings
	}
	if r.Lattice == nil {
		set("wall", t.Decode(g.Wall))
	}
	// Even a pinned grid has its usual markers found, unless they are floor.
	set("floor", t.Decode(g.Floor[:1]+grid.Without(r.Given.Floor+r.SpareMarkers(), g.Floor[:1])))
	marker := func(key, tiles string) {
		if len(tiles) == 1 && t.Rune(tiles[0]) != 0 {
			set(key, t.Decode(tiles))
		} else if len(tiles) == 1 && r.Lattice == nil && r.Census.Count(tiles[0]) > 0 && !r.IsNamedMarker(tiles[0]) {
			at := r.Census.First(tiles[0]) // a setting takes no word for a marker
			set(key, reader.CellValue(sheet.CoordsOf(s.in), at))
		}
	}
	ends, isPlaced := r.EndsBeside(), [2]bool{s.context.StartPlaced, s.context.ExitPlaced}
	for i, key := range []string{"start", "exit"} {
		switch {
		case ends.Of[i] != nil && r.HasOtherEnds():
			set(key, reader.CellValue(sheet.CoordsOf(s.in), ends.Cell(i)))
		case !isPlaced[i]:
			marker(key, []string{g.Start, g.Exit}[i])
		}
	}
	return settings
}

// describeDoubt names the best two readings, and the settings in which they differ.
func (s *site) describeDoubt() string {
	best, other := s.outcome.Best, s.outcome.RunnerUp
	all := slices.Concat(s.pins(best), s.pins(other))
	var keys []string
	for _, a := range all {
		isShared := func(b maze.Setting) bool { return a.Key == b.Key && a.Values[0] == b.Values[0] }
		shared := slices.ContainsFunc(s.pins(best), isShared) && slices.ContainsFunc(s.pins(other), isShared)
		if !shared && !slices.Contains(keys, a.Key) {
			keys = append(keys, a.Key)
		}
	}
	// The floor follows from the others.
	if len(keys) > 1 {
		keys = slices.DeleteFunc(keys, func(key string) bool { return key == "floor" })
	}
	return fmt.Sprintf("read with %s, but it may as well have %s; setting %s decides", s.summary(best), s.summary(other), strings.Join(keys, " or "))
}
