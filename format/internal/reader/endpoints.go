package reader

import (
	"strings"

	"mazels/format/maze"
)

// The origins of the endpoints that settings give.
const (
	fromConfig    = "the configuration"
	fromDirective = "the directive"
	fromFlags     = "the command line"
)

// IsChosen reports whether an endpoint holds for this run only, and is not the file's own.
func IsChosen(e maze.Endpoint) bool { return e.Origin == fromFlags }

// PlaceEndpoints replaces the start and the exits that the text marks with
// those that the settings give as cells. Finding markers is left to the
// readers of grids. m.Coords must be set.
func (s *Settings) PlaceEndpoints(m *maze.Maze) {
	if starts := endpoints(m.Coords, s.Start); starts != nil {
		m.Starts = starts
	}
	if exits := endpoints(m.Coords, s.Exits); exits != nil {
		m.Exits = exits
	}
}

// RejectMarkers reports a directive or a flag that names a marker or another tile, in a format that has
// none. The configuration may: one override can cover files of several formats.
func (s *Settings) RejectMarkers(m *maze.Maze) {
	s.rejectTileRules(m)
	for _, spots := range [][]Spot{s.Start, s.Exits} {
		for _, spot := range spots {
			const advice = "only a drawn maze has markers such as %q; give a cell such as 2,6"
			switch {
			case spot.Marker == 0:
			case spot.Origin == fromDirective:
				m.Problems.Addf(maze.Syntax, spot.Span, "bad directive: "+advice, spot.Marker)
			case spot.Origin == fromFlags:
				m.Problems.Addf(maze.Syntax, m.Head, advice, spot.Marker)
			}
		}
	}
}

func endpoints(coords maze.Coords, spots []Spot) []maze.Endpoint {
	var found []maze.Endpoint
	for _, spot := range spots {
		if spot.Marker == 0 {
			found = append(found, maze.Endpoint{Cell: coords.Cell(spot.Pair), Origin: spot.Origin, Span: spot.Span})
		}
	}
	return found
}

// EndpointDirective returns the comment line that sets those endpoints of m
// which are not assumed, or "" if there are none.
func EndpointDirective(leader string, m *maze.Maze) string {
	var settings []string
	if start, ok := m.Start(); ok && !start.Assumed {
		settings = append(settings, "start="+CellValue(m.Coords, start.Cell))
	}
	for _, exit := range m.Exits {
		if !exit.Assumed {
			settings = append(settings, "exit="+CellValue(m.Coords, exit.Cell))
		}
	}
	if settings == nil {
		return ""
	}
	return leader + " " + Prefix + " " + strings.Join(settings, " ") + "\n"
}

// CreditDirectives is for a maze that was read with its directives settled
// already, and so passed for the configuration. Only they have a span.
func CreditDirectives(m *maze.Maze) {
	for _, endpoints := range [][]maze.Endpoint{m.Starts, m.Exits} {
		for i, e := range endpoints {
			if e.Origin == fromConfig && !e.Span.Empty() {
				endpoints[i].Origin = fromDirective
			}
		}
	}
}
