// Package thinwall reads mazes written as drawings whose walls run between posts.
package thinwall

import "mazels/format/internal/reader"

// Read finds no mazes yet.
func Read(*reader.Input) reader.Document { return reader.Document{} }
