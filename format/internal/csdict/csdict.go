// Package csdict reads mazes written as C# dictionaries of cells.
package csdict

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
