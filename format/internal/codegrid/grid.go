// Package codegrid finds the grids that are written as literals in source code
// and JSON. It knows nothing of what a tile means, so it is generous: a bitmap
// is a grid too. The shapes are:
//
//	[[1, 0, 1], [1, 0, 0], ...]   lists of numbers, characters, booleans or names
//	["#.#", "#..", ...]           a list of strings
//	"#.#\n" + "#..\n" + ...       one string, or several that are joined
//	{1, 0, 1,                     a flat list with a row on each line
//	 1, 0, 0, ...}
//	maze[0] = ROW; maze[1] = ROW  rows that are assigned or appended
//	row1 = ROW; row2 = ROW        a variable for each row
//
// A row may stand in a wrapper, such as list("#.#") or new int[]{1, 0, 1}, and a
// tile in an object, such as {"value": 1}.
package codegrid

import (
	"bytes"
	"iter"
	"maps"
	"slices"

	"mazels/format/internal/lex"
	"mazels/format/internal/splice"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// Telling is how much of a program is read for its topic and its habits. It has shown them by then.
const Telling = 32 << 10

// A File is source code with the grids in it, in the order of the text.
type File struct {
	Grids []*Grid
	// Notes has the comments, the places for new ones, and whether anything may be written.
	*lex.Notes

	text      []byte
	language  *lex.Language
	constants map[string]string
	numbers   map[string]splice.Number // the constants that are whole numbers
}

// A Grid is one literal.
type Grid struct {
	Name  string    // of its variable or key; may be empty
	Owner string    // the name of the value that it is a field of, as in mazes = {easy: ...}
	Head  maze.Span // the name, or else the first byte
	Span  maze.Span // from the head to the end of the literal
	// SharesList says that it has its name from the same list as the grid before.
	SharesList bool

	Words []string // the distinct tiles, such as "1", "#", "True" and "Tile.Wall"
	Rows  []Row
	Cols  int // the length of most rows; the others are ragged

	// Flaws are the first few places that could not be read. The tiles are then not fully known.
	Flaws flaws
	// Starts and Ends are the cells beside the grid that may be such, the likeliest first.
	Starts, Ends []Point
	// Writes are the statements that give one of its cells one of its tiles.
	Writes []Write

	file       *File
	valueStart int         // the offset of the literal's first bracket or quote
	isRigid    bool        // no row or column can be added, as when each row has its own variable or a size or a caption is among the rows
	isFlat     bool        // it is one list or one text, and only its lines show the rows
	scope      int         // the offset of the bracket around its name, or -1
	strings    []lex.Token // those that hold rows of characters
	examples   []tile      // the first tile of each word
}

// A Row is the tiles of one row. Their spans are found again on demand.
type Row struct {
	Span  maze.Span // from its first tile to its last
	Tiles []uint8   // indexes into [Grid.Words]
	// Text says that the tiles are the characters of a string, so blanks and commas are among them.
	Text bool

	parts []part // nil unless it is in short form: a sum such as [1] + [0] * 13 + [1], or C's {0}
}

// A Write is a statement such as maze[3][7] = 0.
type Write struct {
	maze.Cell
	Word string
}

// A Flaw is a part of a grid that is half typed, or that code computes.
type Flaw struct {
	Span     maze.Span
	Computed bool
	Message  string
}

// Word returns the tile in a row and a column.
func (g *Grid) Word(row, col int) string { return g.Words[g.Rows[row].Tiles[col]] }

// Has reports whether a cell is written in the grid.
func (g *Grid) Has(c maze.Cell) bool {
	return uint(c.Row) < uint(len(g.Rows)) && uint(c.Col) < uint(len(g.Rows[c.Row].Tiles))
}

// Count returns how many tiles are the word.
func (g *Grid) Count(word string) (count int) {
	tile := []byte{uint8(slices.Index(g.Words, word))} // 255 if there is none, which no tile is
	for _, row := range g.Rows {
		count += bytes.Count(row.Tiles, tile)
	}
	return count
}

// CommentLines returns the comments that begin within a span, with each line of a block by itself.
// A line comment in a block is left out, since it belongs to code that is switched off.
func (f *File) CommentLines(within maze.Span) (found []maze.Span) {
	for _, comment := range f.Comments(within) {
		comment = f.language.BlockComment.Inside(f.text, comment)
		text := f.text[:comment.End]
		for at := comment.Start; at < comment.End; at = lines.Next(text, at) {
			if at == comment.Start || !bytes.HasPrefix(text[lex.BlanksAfter(text, at):], []byte(f.language.LineComment)) {
				found = append(found, maze.Span{Start: at, End: lines.End(text, at)})
			}
		}
	}
	return found
}

// Constant returns the word that a name stands for: "1" after WALL = 1, and
// "Tile.Wall" after W = Tile.Wall. A name with two values has none.
func (f *File) Constant(name string) (word string, ok bool) {
	word = f.constants[name]
	return word, word != ""
}

// Constants returns each name with the word that [File.Constant] gives it, in any order.
func (f *File) Constants() iter.Seq2[string, string] { return maps.All(f.constants) }

// Names returns the names of the constants that stand for a word, sorted.
func (f *File) Names(word string) (names []string) {
	for name, value := range f.constants {
		if value == word {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
