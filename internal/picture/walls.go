package picture

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mazels/format/maze"
)

// wallLooks is the number of kinds of wall that look different. Rarer kinds share the last look.
const wallLooks = 6

// longestTile is in bytes, and leaves room for an emoji or a constant such as WATER.
const longestTile = 8

// addWallKinds tells the walls of a block maze apart by their characters, the commonest first.
func (s *scene) addWallKinds() {
	m := s.maze
	if s.Text == nil || m.Thin() || s.Overview() {
		return
	}
	cells := map[string][]maze.Cell{}
	for place, span := range m.Source.Places(m.Span) {
		// The wall of a fact is its whole text, which no other shares.
		if m.IsWall(place) && span.End-span.Start <= longestTile {
			kind := strings.TrimSpace(string(s.Text[span.Start:span.End]))
			if kind != "" && !strings.ContainsFunc(kind, isNoLine) {
				kind = "+-|"
			}
			cells[kind] = append(cells[kind], place.Cell)
		}
	}
	if len(cells) < 2 {
		return
	}
	kinds := slices.SortedFunc(maps.Keys(cells), func(a, b string) int { return cmp.Or(len(cells[b])-len(cells[a]), cmp.Compare(a, b)) })
	s.wallNames = make([]string, min(len(kinds), wallLooks))
	for i, kind := range kinds {
		look := min(i, wallLooks-1)
		s.wallNames[look] = strings.TrimSpace(s.wallNames[look] + " " + kind)
		for _, c := range cells[kind] {
			s.showing(c).look = uint8(look)
		}
	}
}

// isNoLine is false for the corners and edges that together draw one kind of wall.
func isNoLine(r rune) bool { return !strings.ContainsRune("+-|", r) && (r < '─' || r > '╿') }

// wallPattern tells a rarer kind of wall by more than its colour.
func (p pen) wallPattern(at tile, t *Theme) {
	ink := mix(t.tileColor(at), t.background, .55)
	switch at.look {
	case 1:
		p.line(ink, .07, vector{-.22, .22}, vector{.22, -.22})
	case 2:
		p.line(ink, .18, vector{})
	case 3:
		p.line(ink, .07, vector{-.25, 0}, vector{.25, 0})
	case 4:
		p.line(ink, .07, vector{0, -.25}, vector{0, .25})
	default:
		p.ring(ink, .18, .06)
	}
}
