// Package pyamaze reads mazes written as the CSV files of pyamaze.
package pyamaze

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
