package format

import "mazels/format/maze"

// A Location is a place in a maze, with the text that stands for it.
type Location struct {
	Maze  *maze.Maze
	Place maze.Place
	Span  maze.Span
}

// PlaceAt returns the place whose text holds the byte at offset or, failing
// that, ends there. Of nested places it returns the innermost.
func (f *File) PlaceAt(offset int) (Location, bool) {
	var best Location
	rank := func(s maze.Span) int {
		if s.End == offset {
			return len(f.Text) + s.End - s.Start
		}
		return s.End - s.Start
	}
	for _, m := range f.Mazes {
		for place, span := range m.Source.Places(maze.Span{Start: offset, End: offset}) {
			if best.Maze == nil || rank(span) < rank(best.Span) {
				best = Location{m, place, span}
			}
		}
	}
	return best, best.Maze != nil
}

// MazeAt returns the maze whose text or inserted path is at offset, or nil.
func (f *File) MazeAt(offset int) *maze.Maze {
	if at, ok := f.PlaceAt(offset); ok {
		return at.Maze
	}
	// The facts of named mazes can be interleaved, so the shortest span decides.
	var best *maze.Maze
	shortest := len(f.Text) + 1
	for _, m := range f.Mazes {
		spans := []maze.Span{m.Span, m.Head}
		if m.Path != nil {
			spans = append(spans, m.Path.Span, m.Path.Block)
		}
		for _, span := range spans {
			if length := span.End - span.Start; length > 0 && length < shortest && span.Start <= offset && offset <= span.End {
				best, shortest = m, length
			}
		}
	}
	return best
}
