package codegrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

const (
	minRows, minCols = 3, 3
	// Box drawing with keys and doors stays well below this many kinds of tile.
	mostWords = 64
	// With more kinds than this, most tiles must be repeats.
	fewWords  = 20
	mostFlaws = maze.MaxListed
)

// A draft is where the rows of a literal are, before their tiles are read.
type draft struct {
	name, span maze.Span
	sharesName bool // with the grid before, as the levels in one list do
	isRigid    bool // as in [Grid]
	isFlat     bool // likewise
	rows       []rowDraft
	strings    []lex.Token
	flaws      flaws
	null       maze.Span // the latest item, if that is one of [nulls]
}

type rowDraft struct {
	span    maze.Span
	pieces  []lex.Token // nil if it is a list
	length  int         // in tiles; known only for an item
	parts   []part      // as in [Row]
	isZeros bool        // it is written {0}
}

func (d *draft) addRow(row rowDraft) {
	d.rows, d.strings = append(d.rows, row), append(d.strings, row.pieces...)
}

type flaws []Flaw

func (f *flaws) add(span maze.Span, message string) { f.addAll(flaws{{span, false, message}}) }

func (f *flaws) addComputed(span maze.Span, message string) { f.addAll(flaws{{span, true, message}}) }

func (f *flaws) addAll(more flaws) { *f = append(*f, more[:min(len(more), mostFlaws-len(*f))]...) }

// build reads the tiles, or returns nil if they are too few or too varied for a grid.
func (f *File) build(d *draft) *Grid {
	if len(d.rows) < minRows {
		return nil
	}
	g := &Grid{Span: d.span, Head: maze.Span{Start: d.span.Start, End: d.span.Start + 1}, Flaws: d.flaws, file: f, valueStart: d.span.Start, isRigid: d.isRigid, isFlat: d.isFlat, strings: d.strings}
	if !d.name.Empty() {
		g.Name = strings.ToValidUTF8(string(f.text[d.name.Start:d.name.End]), "\uFFFD")
		g.SharesList = d.sharesName
		if !d.sharesName {
			g.Head, g.Span.Start = d.name, d.name.Start
		}
	}
	if f.endsInCaption(d) {
		d.rows, g.isRigid = d.rows[:len(d.rows)-1], true
	}
	if f.beginsWithSize(d) {
		d.rows, g.isRigid = d.rows[1:], true
	}
	f.fillZeroRows(d)
	words := wordTable{grid: g, byWord: map[string]uint8{}}
	count := 0
	for _, draft := range d.rows {
		row := Row{Span: draft.span, Text: draft.pieces != nil, parts: draft.parts}
		if n := len(g.Rows); n > 0 {
			row.Tiles = make([]uint8, 0, min(len(g.Rows[n-1].Tiles), row.Span.End-row.Span.Start))
		}
		g.eachTile(&row, func(t tile) { row.Tiles = append(row.Tiles, words.index(&t)) })
		g.Rows, count = append(g.Rows, row), count+len(row.Tiles)
		isProse := len(g.Words) > fewWords && 5*len(g.Words) > count
		if isProse || len(g.Words) > mostWords || words.hasSeveralKeys {
			return nil
		}
	}
	g.Cols = reader.UsualLength(len(g.Rows), func(row int) int { return len(g.Rows[row].Tiles) })
	wordsRepeat := count >= 2*len(g.Words)
	if g.Cols < minCols || len(g.Words) < 2 || !wordsRepeat || g.isFlatLevels() || g.isWords(count) {
		return nil
	}
	if words.mixesQuotes {
		g.Flaws.addAll(g.mixedQuotes())
	}
	return g
}

// beginsWithSize finds the header of a level file that a program has in a string. One of its
// numbers counts the rows. The other is not checked, since only the reading tells the columns.
//
//	"3 5\n" + "#####\n" + ...
func (f *File) beginsWithSize(d *draft) bool {
	first := d.rows[0]
	if isOneText := d.isFlat && first.pieces != nil; !isOneText || len(d.rows) <= minRows {
		return false
	}
	sizes := twoNumbers().FindStringSubmatch(string(f.text[first.span.Start:first.span.End]))
	return slices.Contains(sizes, strconv.Itoa(len(d.rows)-1))
}

var twoNumbers = reader.Lazy(`^\s*([1-9]\d*) ([1-9]\d*)\s*$`)

// endsInCaption finds a last row of words below a solid one. Above a grid, such a row would count in its coordinates.
//
//	"#########",
//	"LEVEL 1  "
func (f *File) endsInCaption(d *draft) bool {
	last, wall := d.rows[len(d.rows)-1], d.rows[len(d.rows)-2]
	if len(d.rows) <= minRows || last.pieces == nil || wall.pieces == nil || wall.span.Empty() {
		return false
	}
	caption, solid := f.text[last.span.Start:last.span.End], f.text[wall.span.Start:wall.span.End]
	isSolid := solid[0] > ' ' && bytes.Count(solid, solid[:1]) == len(solid)
	return isSolid && !bytes.Contains(caption, solid[:1]) && hasSyllable().Match(caption)
}

// It matches a vowel between letters, as the "LEVE" of "LEVEL 1", which rows of tiles seldom have.
var hasSyllable = reader.Lazy(`(?i)[a-z][aeiou][b-df-hj-np-tv-z][a-z]`)

// isFlatLevels finds very long rows, each of which is a whole level without its
// line ends. They are few for their length, or most differ in it.
func (g *Grid) isFlatLevels() bool {
	const longRow, mostColsPerRow = 128, 16
	if g.Cols <= longRow {
		return false
	}
	usual := 0
	for _, row := range g.Rows {
		if len(row.Tiles) == g.Cols {
			usual++
		}
	}
	areFew, mostDiffer := g.Cols > mostColsPerRow*len(g.Rows), 2*usual < len(g.Rows)
	return areFew || mostDiffer
}

// isWords finds a list of short strings such as "Level 1". It has many kinds of
// character for its size, and no two of them fill half, as wall and floor would.
func (g *Grid) isWords(tiles int) bool {
	const manyKinds, fewRepeats = 8, 8
	if !g.Rows[0].Text || len(g.Words) < manyKinds || tiles >= fewRepeats*len(g.Words) {
		return false
	}
	var counts []int
	for _, word := range g.Words {
		counts = append(counts, g.Count(word))
	}
	slices.Sort(counts)
	return 2*(counts[len(counts)-1]+counts[len(counts)-2]) < tiles
}

func (g *Grid) eachTile(row *Row, visit func(tile)) {
	if row.parts == nil {
		g.eachTileIn(row.Span, row.Text, visit)
	}
	for _, part := range row.parts {
		for range part.times {
			g.eachTileIn(part.span, row.Text, visit)
		}
	}
}

func (g *Grid) eachTileIn(span maze.Span, isText bool, visit func(tile)) {
	if isText {
		eachChar(g.file.text, g.strings, span, func(_ rune, t tile) { visit(t) })
	} else {
		g.file.eachListed(span, visit)
	}
}

// A wordTable numbers the words of a grid as they appear.
type wordTable struct {
	grid   *Grid
	byWord map[string]uint8
	byByte [utf8.RuneSelf]uint8 // from 1; spares most tiles the map
	buffer []byte
	// Among {wall: true} and {start: true}, the values say nothing by themselves.
	key            []byte // the first
	hasSeveralKeys bool
	mixesQuotes    bool // some tile is written with quotes, and some without
}

func (w *wordTable) index(t *tile) uint8 {
	if key := t.key(w.grid.file.text); w.key == nil {
		w.key = key
	} else if key != nil && !bytes.Equal(key, w.key) {
		w.hasSeveralKeys = true
	}
	if examples := w.grid.examples; len(examples) > 0 && (t.quote == nil) != (examples[0].quote == nil) {
		w.mixesQuotes = true
	}
	w.buffer = t.appendWord(w.buffer[:0], w.grid.file.text)
	isByte := len(w.buffer) == 1 && w.buffer[0] < utf8.RuneSelf
	if isByte && w.byByte[w.buffer[0]] > 0 {
		return w.byByte[w.buffer[0]] - 1
	}
	g := w.grid
	i, known := w.byWord[string(w.buffer)]
	if !known && len(g.Words) <= mostWords {
		i = uint8(len(g.Words))
		g.Words, g.examples = append(g.Words, string(w.buffer)), append(g.examples, *t)
		w.byWord[g.Words[i]] = i
	}
	if isByte {
		w.byByte[w.buffer[0]] = i + 1
	}
	return i
}
