// Package dictcode finds, edits and lays out dicts of cells in source code. A
// [Language] supplies the spelling of entries.
//
// The scanner knows only tokens and braces, so it survives code that
// does not parse. Where a whole entry follows a brace or a comma, it goes back
// to that brace and reads the dict item by item.
package dictcode

import (
	"mazels/format/internal/celldict"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Identifier is a pattern for a name.
const Identifier = `[\w\x{A1}-\x{10FFFF}]+`

// NoKey is what an item lacks that does not even begin like an entry.
const NoKey = "a key"

// Causes that [Language.Computed] may give.
const (
	Expression = "code computes this entry"
	Loop       = "a comprehension computes the cells"
)

// A Language is how one programming language writes a dict.
type Language struct {
	*lex.Language
	Format string // the name of the format
	Sample string // an entry, for messages

	// Entry reads an entry, up to its comma. If it fails, the cursor is left at
	// what does not fit.
	Entry func(*Cursor, *celldict.Entry) bool
	// Names are tried in turn on the line of code that ends before the opening
	// brace. Their first group is the dict's name.
	Names []reader.Regexp
	// EndsStatement reports whether the byte at offset can't stand directly in a dict.
	EndsStatement func(text []byte, offset int) bool
	// Computed says what computes an item that is no entry, or returns "". The
	// item's brackets are balanced, and rest is the part at which Entry gave up.
	Computed func(item, rest []byte) string
	// Resembles, if not nil, reports whether a dict's first item, which is at the
	// cursor and is no entry, is one that is half typed or repeated by a loop.
	Resembles func(*Cursor) bool
	// Extended says what code in or around a dict changes its entries, or returns "".
	Extended func(*Literal) (string, maze.Span)
}
