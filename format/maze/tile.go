package maze

// A Tile is something that cells can be painted with.
type Tile struct {
	// Name is "wall", "floor", "start" or "exit", or what the legend calls the tile, such as "box".
	Name string
	// Text is how the file writes it. It is empty for those four, which every maze has.
	Text string
}
