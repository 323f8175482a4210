package infer

import (
	"slices"
	"strings"

	"mazels/format/internal/grid"
	"mazels/format/internal/legend"
)

// markers are the tiles of the start and the exit. Zero stands for none.
type markers struct {
	start, exit   byte
	starts, exits int          // how often they occur
	pair          *legend.Pair // the row of the table that has both, if any
	lostStray     bool         // [Reading.asScored] has left out a stray partner
}

// A role is what the table of pairs knows of a tile.
type role struct {
	start, exit           bool // in any pair
	usualStart, usualExit bool // in a usual one
	alone                 bool // even without its partner
}

func isUsualMarker(tile byte) bool { return roles[tile].usualStart || roles[tile].usualExit }

var roles = func() (table [256]role) {
	for _, pair := range legend.Pairs {
		start := &table[pair.Start]
		start.start, start.usualStart, start.alone = true, start.usualStart || pair.Usual, start.alone || pair.Alone
		for _, tile := range []byte(pair.Exits) {
			exit := &table[tile]
			exit.exit, exit.usualExit, exit.alone = true, exit.usualExit || pair.Usual, exit.alone || pair.Alone
		}
	}
	return table
}()

func findPair(start, exit byte) *legend.Pair {
	for i := range legend.Pairs {
		if pair := &legend.Pairs[i]; pair.Start == start && grid.Has(pair.Exits, exit) {
			return pair
		}
	}
	return nil
}

// appendReadings adds a reading for each start and exit that the legend and the
// rare tiles allow.
func (w *walling) appendReadings(readings []Reading) []Reading {
	var startStore, exitStore [maxRareKinds + 1]byte
	starts := w.appendMarkers(startStore[:0], w.legend.Start, w.isEvidentStart)
	exits := w.appendMarkers(exitStore[:0], w.legend.Exit, w.isEvidentExit)
	for _, start := range starts {
		for _, exit := range exits {
			if start == exit && start != 0 && (w.legend.Start == "" || w.legend.Exit == "") {
				continue
			}
			m := markers{start: start, exit: exit, starts: w.occurrences(start, w.legend.Start), exits: w.occurrences(exit, w.legend.Exit)}
			if m.both() && w.legend.Preset == nil {
				m.pair = findPair(start, exit)
			}
			// One guessed marker says nothing, unless a door or the program can give the other endpoint.
			guessedStart := start != 0 && w.legend.Start == "" && !w.isEvidentStart(start)
			guessedExit := exit != 0 && w.legend.Exit == "" && !w.isEvidentExit(exit)
			if (guessedStart || guessedExit) && !m.both() && !w.hasDoors() && !w.completesEnds(m) {
				continue
			}
			isSureExit := exit == 0 || w.legend.Exit != "" || m.usualPair() || w.meaning(exit) == legend.NamedExit
			mayBeThing := !isSureExit && w.ctx.hasNoExit() // a ghost or a box
			if mayBeThing || (guessedStart && guessedExit && w.areAmongEquals(start, exit)) {
				continue
			}
			readings = append(readings, Reading{walling: w, markers: m})
			if readings[len(readings)-1].HasOtherEnds() {
				readings = append(readings, Reading{walling: w, markers: m, variant: 1})
			}
		}
	}
	return readings
}

// isEvidentStart reports whether a tile is a usual marker for the start, or is called one.
func (w *walling) isEvidentStart(tile byte) bool {
	return roles[tile].usualStart || w.meaning(tile) == legend.NamedStart
}

func (w *walling) isEvidentExit(tile byte) bool {
	return roles[tile].usualExit || w.meaning(tile) == legend.NamedExit
}

// areAmongEquals reports whether two small letters are among four or more, as
// the players of a game are. Nothing then says that any of them is an endpoint.
//
//	#a  .  y#
//	#b .   x#
func (w *walling) areAmongEquals(start, exit byte) bool {
	const crowd = 4
	isSmall := func(tile byte) bool { return tile >= 'a' && tile <= 'z' && !isUsualMarker(tile) }
	return isSmall(start) && isSmall(exit) && w.countKinds(func(k kind) bool { return k.count == 1 && isSmall(k.tile) }) >= crowd
}

func (w *walling) occurrences(marker byte, fixed string) int {
	if fixed != "" {
		return w.Census.Sum(fixed)
	}
	if marker == 0 {
		return 0
	}
	return w.Census.Count(marker)
}

// Past this many rare tiles, the grid is a map of things, and only those that
// the table of pairs has may be markers.
const maxRareKinds = 6

// appendMarkers adds the tiles that may mark an endpoint, in reading order, and
// zero. Only a usual or named marker may occur several times: several exits, or a slip.
func (w *walling) appendMarkers(tiles []byte, fixed string, isEvident func(byte) bool) []byte {
	if fixed != "" {
		return append(tiles, fixed[0])
	}
	if w.legend.Preset != nil {
		return append(tiles, 0)
	}
	crowded := w.countKinds(func(k kind) bool { return k.count == 1 }) > maxRareKinds
	for _, tile := range w.Census.Kinds() {
		count, r := w.Census.Count(tile), roles[tile]
		isDot := tile == '.' && !grid.Has(w.Given.Floor+w.legend.Wall, tile) && !w.legend.Reserves(tile)
		free := !grid.IsBlank(tile) && tile != 0 && (isDot || !w.legend.Knows(tile)) && (tile != w.floor.tile || count <= 2)
		guessed := count == 1 && !w.ctx.Pinned && (!crowded || r.start || r.exit)
		const few = 4
		isRareEnough := guessed || (isEvident(tile) && count <= max(few, w.openCells/4))
		isCalledOther := w.meaning(tile) == legend.NamedThing || w.meaning(tile) == legend.NamedWall
		if free && isRareEnough && !isCalledOther && len(tiles) < 2*maxRareKinds {
			tiles = append(tiles, tile)
		}
	}
	return append(tiles, 0)
}

func (m *markers) both() bool { return m.starts > 0 && m.exits > 0 }

func (m *markers) isHalfMarked() bool { return (m.starts > 0) != (m.exits > 0) }

func (m *markers) usualPair() bool { return m.pair != nil && m.pair.Usual }

func (r *Reading) pairFitsName() bool {
	return r.pair != nil && slices.ContainsFunc(r.pair.Names, func(name string) bool { return strings.Contains(r.ctx.Name, name) })
}

// asScored returns the reading without the stray partner of a usual marker. A slip
// on the exit leaves one, so it may never outscore the maze that has lost its exit.
//
//	#S   k#
func (r *Reading) asScored() *Reading {
	if !r.both() || r.pair != nil || r.legend.Preset != nil {
		return r
	}
	mayBeStray := func(tile byte, fixed string) bool { return fixed == "" && r.meaning(tile) == legend.Unnamed }
	half := markers{lostStray: true}
	switch {
	case isUsualMarker(r.exit) && !roles[r.start].usualStart && mayBeStray(r.start, r.legend.Start):
		half.exit, half.exits = r.exit, r.exits
	case isUsualMarker(r.start) && mayBeStray(r.exit, r.legend.Exit):
		half.start, half.starts = r.start, r.starts
	default:
		return r
	}
	return &Reading{walling: r.walling, markers: half, variant: r.variant}
}

// Legend returns the whole meaning of the tiles.
func (r *Reading) Legend() legend.Legend {
	g := r.legend
	if code := r.ctx.Code; code != nil {
		g.Tunnels, g.NoConventions, g.BorderExits = code.SaysPacman, code.HasNoExit, code.EndsAtBorder
	}
	// Beside another marker than its own partner, 'A' is a letter like any other.
	conventional := func(tile byte, usual bool) bool { return r.usualPair() || (usual && (roles[tile].alone || !r.both())) }
	if g.Start == "" && r.start != 0 {
		g.Start, g.StartAssumed = grid.Set(r.start), !conventional(r.start, roles[r.start].usualStart)
	}
	if g.Exit == "" && r.exit != 0 {
		g.Exit, g.ExitAssumed = grid.Set(r.exit), !conventional(r.exit, roles[r.exit].usualExit)
	}
	if roles[r.start].usualExit && roles[r.exit].usualStart {
		g.StartAssumed, g.ExitAssumed = false, false // they are markers, whichever is which
	}
	if r.hasLostExit() {
		g.StartAssumed = false
	}
	if g.Wall == "" {
		g.Wall = "#"
	}
	r.chooseFloor(&g)
	return g
}

// SpareMarkers returns the usual markers that the grid has, and the reading does not use.
func (r *Reading) SpareMarkers() (tiles string) {
	for _, k := range r.survey.kinds {
		if isUsualMarker(k.tile) && r.isUnknown(k) && k.tile != r.start && k.tile != r.exit {
			tiles += grid.Set(k.tile)
		}
	}
	return tiles
}

// IsMarkedRow reports whether a reading has the usual markers and no unknown tile: "S  #  E".
func (r *Reading) IsMarkedRow() bool { return r.usualPair() && r.countKinds(r.isUnknown) <= 2 }

// RestsOnOneTile reports whether a marker could as well be a slip of the
// keyboard: it is the odd partner of a known marker, or an odd tile by itself.
//
//	#S   k#     #   k#
func (r *Reading) RestsOnOneTile() bool {
	isGuessed := func(tile byte, count int, fixed string, placed bool) bool {
		return count > 0 && fixed == "" && !placed && tile != 0
	}
	start := isGuessed(r.start, r.starts, r.legend.Start, r.ctx.StartPlaced) && r.meaning(r.start) != legend.NamedStart
	exit := isGuessed(r.exit, r.exits, r.legend.Exit, r.ctx.ExitPlaced) && r.meaning(r.exit) != legend.NamedExit
	isKnown := func(tile byte) bool { return roles[tile].start || roles[tile].exit }
	isEvident := func(tile byte) bool { return isUsualMarker(tile) || grid.Has(legend.Players, tile) }
	if r.both() {
		isOdd := (start && !roles[r.start].usualStart) || (exit && !roles[r.exit].usualExit)
		// A slip seldom makes a capital, so two of them are initials such as R and J.
		areInitials := start && exit && !isEvident(r.start) && !isEvident(r.exit) && isCapital(r.start) && isCapital(r.exit)
		return r.pair == nil && isOdd && !areInitials && (isKnown(r.start) || isKnown(r.exit))
	}
	isExpectedExit := roles[r.exit].exit && r.completesEnds(r.markers) // the program has the start, and its grid the 'X'
	return (start && !isEvident(r.start)) || (exit && !isEvident(r.exit) && !isExpectedExit)
}

func isCapital(tile byte) bool { return tile >= 'A' && tile <= 'Z' }
