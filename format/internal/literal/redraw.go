package literal

import (
	"strings"

	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// OwnTiles returns the legend's tiles for a palette.
func (l *literal) OwnTiles() []maze.Tile { return l.level.OwnTiles() }

// PaintCells writes a tile of the palette into the program.
func (l *literal) PaintCells(tile maze.Tile, cells []maze.Cell) ([]maze.Edit, error) {
	edits, err := l.level.PaintCells(tile, cells)
	if err != nil {
		return nil, err
	}
	return l.editsInProgram(edits)
}

// Splice implements [splice.Source]. It changes the drawing, and gives the literal its rows.
func (l *literal) Splice(p *splice.Plan) ([]maze.Edit, error) {
	edits, err := l.level.Maze.Source.(splice.Source).Splice(p)
	if err != nil {
		return nil, err
	}
	text, err := maze.Apply(l.drawing.text, edits)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		words := l.drawing.split(strings.TrimSuffix(line, "\n"))
		for i, tile := range words {
			words[i] = l.ownWord(tile)
		}
		rows = append(rows, words)
	}
	at := p.NewLine()
	if l.maze.Thin() { // a row of rooms is several of the literal, below the top wall
		at = 1 + at*((len(l.grid.Rows)-1)/l.maze.Rows)
	}
	if edits, err = l.grid.Reshape(rows, at); err != nil {
		return nil, err
	}
	return append(edits, l.movePoints(p)...), nil
}
