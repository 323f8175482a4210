// Package prolog reads mazes written as Prolog facts.
package prolog

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
