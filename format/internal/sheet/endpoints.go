package sheet

import (
	"cmp"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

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

// AssumeGaps makes endpoints of the gaps in the border, where there are just
// enough of them. holds reports whether a gap has an endpoint already.
func (l *Level) AssumeGaps(gaps [][]maze.Place, holds func([]maze.Place) bool) {
	if len(gaps) == 0 || len(gaps) > 2 {
		return
	}
	doorways := make([]Doorway, len(gaps))
	for i, gap := range gaps {
		doorways[i] = Doorway{gap[0].Cell, "the gap in the border", holds(gap)}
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
	// So many can only be markers.
	return m.Contains(c) && (Has(l.Legend.Start, l.Cells.At(c)) || Has(l.Legend.Exit, l.Cells.At(c)) ||
		m.IsStart(c) || (l.exitSpots != nil && markersOf(l.exitSpots) == "" && m.IsExit(c)))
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
