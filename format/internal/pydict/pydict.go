// Package pydict reads mazes written as Python dicts of cells.
package pydict

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
