package literal

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A program gives the evidence that its names and comments hold.
type program struct {
	file       *codegrid.File
	saysMaze   func() bool
	saysSolver func() bool
	// legends are the meanings that comments give to tiles.
	legends func() map[string]legend.Meaning
}

func newProgram(name string, text []byte, file *codegrid.File) *program {
	const telling = 32 << 10 // a program has said what it is about by then
	p, lower := &program{file: file}, sync.OnceValue(func() string {
		return strings.ToLower(filepath.Base(name) + " " + string(text[:min(len(text), telling)]))
	})
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower(), word) })
	}
	p.saysMaze = sync.OnceValue(func() bool { return reader.NamesMaze(lower()) || says("pacman", "pac-man") })
	p.saysSolver = sync.OnceValue(func() bool { return p.saysMaze() && says("solv", "solut", "visited", "path", "bfs", "dfs") })
	p.legends = sync.OnceValue(func() map[string]legend.Meaning {
		meanings := map[string]legend.Meaning{}
		if p.saysMaze() {
			for _, comment := range file.Comments(maze.Span{End: len(text)}) {
				readLegend(bytes.ToLower(text[comment.Start:comment.End]), text[comment.Start:comment.End], meanings)
			}
		}
		if p.saysMaze() && len(meanings) == 0 && ratInAMaze().MatchString(lower()) {
			meanings["1"], meanings["true"], meanings["True"] = legend.NamedFloor, legend.NamedFloor, legend.NamedFloor
		}
		return meanings
	})
	return p
}

// In the textbook exercise "rat in a maze", 1 is the floor.
var ratInAMaze = reader.Lazy(`rat.?in.?(a.?|the.?)?maze|rat.?maze`)

// A tile, a few words, and a word for what it is, as in
//
//	# 0 = path, 1 = wall        // '#' represents a wall
var legendEntry = reader.Lazy(`(?:^|[\s,;(*/])(?:(\d)|['"](.)['"])(?:'?s)?\s*(?:[=:\-–>]+|is|are|as|for|means?|represents?|denotes?|indicates?|es|representa)\s*(?:an?\s+|the\s+|una?\s+|uma?\s+)?(\pL+)`)

func readLegend(lower, comment []byte, meanings map[string]legend.Meaning) {
	if len(lower) != len(comment) {
		comment = lower
	}
	for _, match := range legendEntry().FindAllSubmatchIndex(lower, -1) {
		tile := comment[max(match[2], match[4]):max(match[3], match[5])]
		if meaning := legend.MeaningOf(string(lower[match[6]:match[7]])); meanings[string(tile)] == legend.Unnamed {
			meanings[string(tile)] = meaning
		}
	}
}

func (p *program) describe(g *codegrid.Grid) infer.Code {
	code := infer.Code{
		NamesMaze: reader.NamesMaze(g.Name), NamesMap: reader.NamesMap(g.Name), SaysMaze: p.saysMaze(),
		SaysSolver: p.saysSolver(),
		Meanings:   map[string]legend.Meaning{}, Ends: endsBeside(g),
	}
	for _, tile := range g.Words {
		if meaning := p.meaningOf(tile); meaning != legend.Unnamed {
			code.Meanings[tile] = meaning
		}
	}
	return code
}

// meaningOf looks at a tile's own name, at what it stands for, at the constants
// that stand for it, and at the comments:
//
//	WALL        W = Tile.Wall        WALL = 1        # 1 is a wall
func (p *program) meaningOf(tile string) legend.Meaning {
	value, _ := p.file.Constant(tile)
	for _, name := range []string{tile, value} {
		if meaning := legend.MeaningOf(wordsOf(name)...); meaning != legend.Unnamed {
			return meaning
		}
	}
	for _, name := range p.file.Names(tile) {
		// In start_row = 1, the 1 is no tile.
		words := slices.DeleteFunc(wordsOf(name), func(word string) bool { return word == "tile" || word == "cell" || word == "char" })
		if meaning := legend.MeaningOf(words...); len(words) == 1 && meaning != legend.Unnamed {
			return meaning
		}
	}
	return p.legends()[tile]
}

// wordsOf splits a name such as Tile.WallPiece or TILE_WALL into words in lower case.
func wordsOf(name string) []string {
	var spaced strings.Builder
	before := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || (unicode.IsUpper(r) && unicode.IsLower(before)) {
			spaced.WriteByte(' ')
		}
		if before = r; unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(spaced.String())
}

// endsBeside returns the start and the end as they are written, and with their
// numbers swapped: people write (x, y), and x for the row too.
func endsBeside(g *codegrid.Grid) [][2]infer.End {
	if g.Start == nil && g.End == nil {
		return nil
	}
	var written, swapped [2]infer.End
	for i, point := range []*codegrid.Point{g.Start, g.End} {
		if point == nil {
			continue
		}
		end := func(row, col int) infer.End {
			if row < 0 {
				row += len(g.Rows)
			}
			if col < 0 {
				col += g.Cols
			}
			return infer.End{Cell: maze.Cell{Row: row, Col: col}, Span: point.Span, Given: true}
		}
		written[i], swapped[i] = end(point.Pair[0], point.Pair[1]), end(point.Pair[1], point.Pair[0])
	}
	return [][2]infer.End{written, swapped}
}
