package report

import (
	"fmt"
	"slices"
	"strconv"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// SolutionJSON returns the element for a maze's shortest path, for [NewArray].
func SolutionJSON(f *check.File, a *analysis.Analysis) []byte {
	path, _ := a.Solve()
	// A path may have millions of cells, so it is not copied for the encoder.
	out := make([]byte, 0, len(path)*len("[1234,1234],")+len(f.Source.Path)+64)
	out = appendJSON(append(out, ",\n"+`{"file":`...), Name(f.Source.Path))
	out = appendJSON(fmt.Appendf(out, `,"maze":%d,"moves":`, a.Maze.Number), known(a.Moves()))
	out = appendJSON(append(out, `,"cost":`...), knownCost(a))
	if a.Maze.Doubt != "" {
		out = appendJSON(append(out, `,"doubt":`...), a.Maze.Doubt)
	}
	out = append(out, `,"path":[`...)
	for i, c := range path {
		if i > 0 {
			out = append(out, ',')
		}
		pair := a.Maze.Coords.Pair(c)
		out = strconv.AppendInt(append(out, '['), int64(pair[0]), 10)
		out = append(strconv.AppendInt(append(out, ','), int64(pair[1]), 10), ']')
	}
	return append(out, "]}"...)
}

// Route says where the shortest path leads, and what was assumed about its ends.
func Route(a *analysis.Analysis, path []maze.Cell) string {
	m := a.Maze
	start, last := m.Starts[0], path[len(path)-1]
	exit := m.Exits[slices.IndexFunc(m.Exits, func(e maze.Endpoint) bool { return e.Cell == last })]
	route := fmt.Sprintf("%s from %s to %s", spell.Count(len(path)-1, "move"), m.Coords.Label(start.Cell), m.Coords.Label(last)) + costNote(a)
	switch {
	case start.Assumed && exit.Assumed:
		route += "; both ends are assumed, and --from and --to choose others"
	case start.Assumed:
		route += "; the start is assumed, and --from chooses another"
	case exit.Assumed:
		route += "; the exit is assumed, and --to chooses another"
	}
	return route
}
