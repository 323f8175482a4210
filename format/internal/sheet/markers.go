package sheet

import (
	"strings"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// markerPairs are the usual markers: a start, and its exits in order of preference.
var markerPairs = []struct {
	start byte
	exits string
	alone bool // each is a marker even without the other
}{
	{'S', "EGFegf", true},
	{'s', "egfEGF", true},
	{'A', "B", false},
}

// Of two unusual markers, these tell which is which. Otherwise the first in
// reading order is the start.
const (
	likelyStarts = "P@OoIAa12MmRrp^>"
	likelyExits  = "XxTDBZb$39"
)

// These stand out even among other tiles that occur once, such as a key and its door.
const (
	evidentStarts = "P@p"
	evidentExits  = "X"
)

// Markers says what kind of markers a grid has.
type Markers uint8

// The kinds of markers.
const (
	NoPair      Markers = iota
	UnusualPair         // at least one of the two is a guess
	UsualPair           // a start and an exit of the legend
)

// PlaceMarkers completes the legend's markers and sets the endpoints that they
// and the settings give. gaps is the number of openings in a closed border.
func (l *Level) PlaceMarkers(census *Census, s *reader.Settings, gaps int) Markers {
	g, m := &l.Legend, &l.Maze
	if !g.Complete {
		l.chooseUsual(census)
	}
	hadStart, hadExit := g.Start != "", g.Exit != ""
	switch {
	case g.Complete || (hadStart && hadExit):
	case hadStart || hadExit:
		l.completePair(census, gaps)
	default:
		l.guessPair(census, gaps)
	}
	m.Starts, m.Exits = l.endpoints(census, g.Start, !hadStart), l.endpoints(census, g.Exit, !hadExit)
	found := NoPair
	if len(m.Starts) > 0 && len(m.Exits) > 0 {
		found = UnusualPair
		if hadStart && hadExit {
			found = UsualPair
		}
	}
	marked := m.Exits
	s.PlaceEndpoints(m)
	if markersOf(s.Exits) != "" && len(markersOf(s.Exits)) < len(s.Exits) {
		m.Exits = append(m.Exits, marked...) // the setting lists both cells and markers
	}
	return found
}

// mayMark reports whether a tile is free to be a marker, and too rare to be terrain.
func (l *Level) mayMark(census *Census, tile byte) bool {
	const few, most = 4, 1000
	n := census.Count(tile)
	return n > 0 && !l.Legend.Knows(tile) &&
		(n <= few || (n <= most && 4*n <= census.Total-census.Sum(l.Legend.Wall)))
}

func (l *Level) firstMarker(census *Census, tiles string) string {
	for i := range len(tiles) {
		if l.mayMark(census, tiles[i]) {
			return tiles[i : i+1]
		}
	}
	return ""
}

func (l *Level) chooseUsual(census *Census) {
	g := &l.Legend
	var start, exit string
	for _, pair := range markerPairs {
		s, e := l.firstMarker(census, Set(pair.start)), l.firstMarker(census, pair.exits)
		// Beside a single goal, a crowd of 'E' is enemies.
		if goal := l.firstMarker(census, "Gg"); pair.alone && census.Sum(e) > 1 && census.Sum(goal) == 1 {
			e = goal
		}
		if s != "" && e != "" {
			start, exit = s, e
			break
		}
		if pair.alone && start == "" {
			start = s
		}
		if pair.alone && exit == "" {
			exit = e
		}
	}
	if g.Start == "" {
		g.Start = start
	}
	if g.Exit == "" {
		g.Exit = exit
	}
}

// loners returns the tiles without a meaning that occur once. A lone path mark
// counts only if one more is wanted.
func (l *Level) loners(census *Census, wanted int) string {
	var found, marks string
	for _, tile := range census.Kinds() {
		switch {
		case census.Count(tile) != 1 || tile <= Blank || l.Legend.Reserves(tile) || Has(l.Legend.Wall, tile):
		case Has(l.Legend.Marks, tile) && tile != l.Legend.Floor[0]:
			marks += Set(tile)
		case !Has(l.Legend.Floor, tile):
			found += Set(tile)
		}
	}
	if len(found) == wanted-1 && len(marks) == 1 {
		return found + marks
	}
	return found
}

// completePair guesses the marker that goes with the one the legend has.
func (l *Level) completePair(census *Census, gaps int) {
	g, evident := &l.Legend, evidentExits
	if g.Start == "" {
		evident = evidentStarts
	}
	lone := l.loners(census, 1)
	if len(lone) > 1 {
		lone = without(lone, without(lone, evident))
	}
	switch {
	case len(lone) != 1:
	case g.Start == "" && (gaps == 0 || !Has(g.Marks, lone[0])):
		g.Start = lone
	case g.Exit == "" && (gaps == 0 || Has(likelyExits, lone[0])):
		g.Exit = lone
	}
}

func (l *Level) guessPair(census *Census, gaps int) {
	g := &l.Legend
	switch lone := l.loners(census, 2); {
	case strings.EqualFold(lone, "AD"): // arrivée and départ, which their ranks would swap
		g.Start, g.Exit = lone[1:], lone[:1]
	case strings.EqualFold(lone, "DA"):
		g.Start, g.Exit = lone[:1], lone[1:]
	case len(lone) == 2:
		g.Start, g.Exit = lone[:1], lone[1:]
		if startRank(lone[1]) > startRank(lone[0]) {
			g.Start, g.Exit = g.Exit, g.Start
		}
	case len(lone) == 1 && gaps == 1 && startRank(lone[0]) > 0:
		g.Start = lone
	case len(lone) == 1 && gaps == 1 && (startRank(lone[0]) < 0 || l.isOnEdge(census.First(lone[0]))):
		g.Exit = lone
	}
}

func (l *Level) isOnEdge(c maze.Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == l.Maze.Rows-1 || c.Col == l.Maze.Cols-1
}

func startRank(tile byte) int {
	if i := strings.IndexByte(likelyStarts, tile); i >= 0 {
		return len(likelyStarts) - i
	}
	if i := strings.IndexByte(likelyExits+"*.", tile); i >= 0 {
		return i - len(likelyExits+"*.")
	}
	return 0
}

func (l *Level) originOf(marker byte, assumed bool) string {
	switch {
	case assumed:
		return "the only " + l.Cells.Quote(Set(marker))
	case marker == 'S': // the usual markers are worth no allocation
		return "the marker 'S'"
	case marker == 'E':
		return "the marker 'E'"
	}
	return "the marker " + l.Cells.Quote(Set(marker))
}

func (l *Level) endpoints(census *Census, markers string, assumed bool) []maze.Endpoint {
	count := census.Sum(markers)
	if count == 0 {
		return nil
	}
	found := make([]maze.Endpoint, 0, count)
	var origin string
	var last byte
	add := func(c maze.Cell) {
		if tile := l.Cells.At(c); tile != last {
			last, origin = tile, l.originOf(tile, assumed)
		}
		found = append(found, maze.Endpoint{Cell: c, Assumed: assumed, Origin: origin})
	}
	if count == census.Count(markers[0]) && count == 1 {
		add(census.First(markers[0]))
		return found
	}
	for c := range l.Cells.Find(markers).All() {
		add(c)
	}
	return found
}
