package expect

import "slices"

// A Figure is a fact about a maze that an expression can name.
type Figure struct {
	Name    string
	Help    string // one sentence
	Boolean bool   // it is true or false, not a number
}

var figures = []Figure{
	{Name: "rows", Help: "The number of rows."},
	{Name: "columns", Help: "The number of columns."},
	{Name: "open", Help: "The number of open cells."},
	{Name: "regions", Help: "The number of regions."},
	{Name: "connected", Help: "There is at most one region.", Boolean: true},
	{Name: "solvable", Help: "The start reaches every item and, if there are exits, one of them.", Boolean: true},
	{Name: "moves", Help: "The moves of the shortest path."},
	{Name: "cost", Help: "The cost of the shortest path."},
	{Name: "turns", Help: "The changes of direction on the shortest path."},
	{Name: "farthest_moves", Help: "The moves from the start to the farthest cell."},
	{Name: "dead_ends", Help: "The number of cells with one passage."},
	{Name: "junctions", Help: "The number of cells with three passages or more."},
	{Name: "loops", Help: "The number of passages that could all be closed without splitting a region."},
	{Name: "perfect", Help: "There is exactly one way from any cell to any other.", Boolean: true},
	{Name: "gaps", Help: "The number of openings in a border that is otherwise closed."},
}

// Figures returns every figure.
func Figures() []Figure { return slices.Clone(figures) }

func findFigure(name string) (Figure, bool) {
	if i := slices.IndexFunc(figures, func(f Figure) bool { return f.Name == name }); i >= 0 {
		return figures[i], true
	}
	return Figure{}, false
}
