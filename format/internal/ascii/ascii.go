// Package ascii reads mazes written as grids of wall and floor characters.
package ascii

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
