package sheet

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"mazels/format/internal/grid"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// PlaceMarkers sets the endpoints that the legend's markers and the settings give,
// and the tiles that steer movement. A drawn path can be read only after both.
func (l *Level) PlaceMarkers(census *grid.Census, s *reader.Settings) {
	g, m := &l.Legend, &l.Maze
	l.placeMovement(census, s)
	// One run may ask for other markers than the file's own.
	if start := reader.Markers(s.Start); start != "" {
		g.Start, g.StartAssumed = l.Cells.Encode(start), false
	}
	exits := reader.Markers(s.Exits)
	if exits != "" {
		g.Exit, g.ExitAssumed = l.Cells.Encode(exits), false
	}
	m.Starts, m.Exits = l.endpoints(census, g.Start, g.StartAssumed), l.endpoints(census, g.Exit, g.ExitAssumed)
	marked := m.Exits
	s.PlaceEndpoints(m)
	if exits != "" && utf8.RuneCountInString(exits) < len(s.Exits) {
		m.Exits = append(m.Exits, marked...) // the setting lists both cells and markers
	}
}

func (l *Level) originOf(marker byte, isOnly bool) string {
	switch {
	case isOnly:
		return "the only " + l.Cells.Quote(grid.Set(marker))
	case marker == 'S': // the usual markers are worth no allocation
		return "the marker 'S'"
	case marker == 'E':
		return "the marker 'E'"
	}
	return "the marker " + l.Cells.Quote(grid.Set(marker))
}

func (l *Level) endpoints(census *grid.Census, markers string, assumed bool) []maze.Endpoint {
	count := census.Sum(markers)
	if count == 0 {
		return nil
	}
	found := make([]maze.Endpoint, 0, count)
	var origin string
	var last byte
	add := func(c maze.Cell) {
		if tile := l.Cells.At(c); tile != last {
			last, origin = tile, l.originOf(tile, assumed && census.Count(tile) == 1)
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

// Lacks reports which endpoints a convention may supply: those that the maze
// does not have and the settings do not name.
func (l *Level) Lacks() (start, exit bool) {
	return len(l.Maze.Starts) == 0 && l.startSpots == nil, len(l.Maze.Exits) == 0 && l.exitSpots == nil
}

// A Doorway is a place that a convention offers as an endpoint.
type Doorway struct {
	Cell   maze.Cell
	Origin string
	Taken  bool // an endpoint is there already
}

// Assume makes endpoints of doorways, which are in reading order: of two for
// a maze without endpoints, or of one or two for the endpoint it lacks.
func (l *Level) Assume(doorways []Doorway) {
	m := &l.Maze
	start, exit := l.Lacks()
	if len(doorways) == 0 || len(doorways) > 2 || (start && exit && len(doorways) < 2) {
		return
	}
	first, last := doorways[0], doorways[len(doorways)-1]
	if (start && first.Taken) || (exit && last.Taken) {
		first, last = last, first
	}
	if start && !first.Taken {
		m.Starts = []maze.Endpoint{{Cell: first.Cell, Assumed: true, Origin: first.Origin}}
	}
	if exit && !last.Taken {
		m.Exits = []maze.Endpoint{{Cell: last.Cell, Assumed: true, Origin: last.Origin}}
	}
}

// GapOrigin is that of the endpoints that [Level.AssumeGaps] makes.
const GapOrigin = "the gap in the border"

// AssumeGaps makes endpoints of the gaps in the border, where there are just
// enough of them. holds reports whether a gap has an endpoint already.
func (l *Level) AssumeGaps(gaps [][]maze.Place, holds func([]maze.Place) bool) {
	if areTunnels := l.Maze.Movement.Wrap; areTunnels || len(gaps) == 0 || len(gaps) > 2 {
		return
	}
	doorways := make([]Doorway, len(gaps))
	for i, gap := range gaps {
		doorways[i] = Doorway{gap[0].Cell, GapOrigin, holds(gap)}
	}
	l.Assume(doorways)
}

// Mark adds endpoints to a set of cells, or removes them.
func (l *Level) Mark(cells maze.Bits, endpoints []maze.Endpoint, member bool) {
	for _, e := range endpoints {
		if l.Maze.Contains(e.Cell) {
			cells.Set(e.Cell, member)
		}
	}
}

// IsEndpoint reports whether a cell is a start or an exit.
func (l *Level) IsEndpoint(c maze.Cell) bool {
	const fewEnough = 16
	m := &l.Maze
	if len(m.Starts)+len(m.Exits) <= fewEnough {
		return m.IsExit(c) || slices.ContainsFunc(m.Starts, func(e maze.Endpoint) bool { return e.Cell == c })
	}
	// So many are mostly markers, which need no search.
	if !m.Contains(c) {
		return false
	}
	isMarker := grid.Has(l.Legend.Start, l.Cells.At(c)) || grid.Has(l.Legend.Exit, l.Cells.At(c))
	exitsAreCells := l.exitSpots != nil && reader.Markers(l.exitSpots) == ""
	return isMarker || m.IsStart(c) || (exitsAreCells && m.IsExit(c))
}

// InReadingOrder compares two places.
func InReadingOrder(a, b maze.Place) int {
	return cmp.Or(a.Row-b.Row, a.Col-b.Col, int(a.Side)-int(b.Side))
}

// PrintEndpoints returns the markers for a maze's endpoints or, if markers
// can't show them all, a directive. Assumed endpoints get neither.
func PrintEndpoints(m *maze.Maze) (markers map[maze.Cell]byte, directive []byte) {
	const mostMarkers = 4 // more might pass for terrain
	markers = map[maze.Cell]byte{}
	for i, e := range slices.Concat(m.Starts[:min(len(m.Starts), 1)], m.Exits) {
		if e.Assumed {
			continue
		}
		if markers[e.Cell] != 0 || !m.Open.Has(e.Cell) || len(m.Exits) > mostMarkers {
			return nil, []byte(reader.EndpointDirective(";", m))
		}
		markers[e.Cell] = 'E'
		if i == 0 && len(m.Starts) > 0 {
			markers[e.Cell] = 'S'
		}
	}
	return markers, nil
}
