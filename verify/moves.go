package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"mazels/analysis"
	"mazels/format/maze"
)

// A move is a step or, without a heading, a teleport.
type move struct {
	heading maze.Heading
	pads    int // how far along its set a teleport leads, in reading order
}

var (
	// The letters for left, right, up, down and a teleport.
	alphabets = [...]string{"LRUDT", "WENST", "←→↑↓T", "<>^VT"}
	// compassDiagonals are one move each only where they stand apart, since SE is also south, then east.
	compassDiagonals = map[string]string{"nw": "upleft", "ne": "upright", "sw": "downleft", "se": "downright"}

	unhyphenated = strings.NewReplacer("-", "", "_", "")
	// leadingLabel matches "Path:" and "moves =".
	leadingLabel = regexp.MustCompile(`^\pL[\pL _]*[:=]`)
)

// movesByWord has no hyphens in its keys: "upleft", "northwest".
var movesByWord = func() map[string]move {
	toCompass := strings.NewReplacer("left", "west", "right", "east", "up", "north", "down", "south")
	words := map[string]move{"teleport": {pads: 1}}
	for _, h := range maze.Headings {
		word := strings.ReplaceAll(h.String(), "-", "")
		words[word], words[toCompass.Replace(word)] = move{heading: h}, move{heading: h}
	}
	return words
}()

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;[]()"'`, r) }

func parseMoves(text string, diagonal bool) (moves []move, err error) {
	text = strings.ReplaceAll(strings.TrimSuffix(text[len(leadingLabel.FindString(text)):], "."), "->", " ")
	apart := diagonal
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if apart = apart && len(word) <= 2; !apart {
			break
		}
	}
	add := func(next move) {
		// TT is one move, to the second pad from here.
		if last := len(moves) - 1; next.pads > 0 && last >= 0 && moves[last].pads > 0 {
			moves[last].pads++
		} else {
			moves = append(moves, next)
		}
	}
	possible := slices.Clone(alphabets[:])
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		name := unhyphenated.Replace(strings.ToLower(word))
		if long, ok := compassDiagonals[name]; ok && apart {
			name = long
		}
		if next, ok := movesByWord[name]; ok {
			add(next)
			continue
		}
		for _, letter := range strings.ToUpper(name) {
			possible = slices.DeleteFunc(possible, func(alphabet string) bool { return !strings.ContainsRune(alphabet, letter) })
			if len(possible) == 0 {
				return nil, fmt.Errorf("%q in %.24q is no move; write UDLR, NESW or words such as up", letter, word)
			}
			if i := slices.Index([]rune(possible[0]), letter); i < len(maze.Sides) {
				add(move{heading: maze.Sides[i].Heading()})
			} else {
				add(move{pads: 1})
			}
		}
	}
	return moves, nil
}

func (g grader) followMoves(moves []move) Result {
	m := g.maze
	return g.follow("moves", len(moves), func(w *analysis.Walker, i int) string {
		from := w.At()
		if moves[i].pads == 0 {
			if w.Step(moves[i].heading) {
				return ""
			}
			return whyBlocked(m, from, moves[i].heading)
		}
		if pads := padsFrom(m, from); len(pads) == 0 || !w.MoveTo(pads[moves[i].pads%len(pads)]) {
			return fmt.Sprintf("the teleport from %s leads nowhere", m.Coords.Label(from))
		}
		return ""
	})
}

// padsFrom returns the set of pads that has c, in reading order from c on and round again.
func padsFrom(m *maze.Maze, c maze.Cell) []maze.Cell {
	set, ok := m.Movement.PadsAt(c)
	if !ok {
		return nil
	}
	pads := slices.Collect(set.Cells.All())
	i := slices.Index(pads, c)
	return slices.Concat(pads[i:], pads[:i])
}

// Moves spells a path through m as [Grade] reads it: the letters UDLR, T for a
// teleport, and a word for a diagonal, as in "RR down-right DT".
func Moves(m *maze.Maze, path []maze.Cell) string {
	var out []byte
	for i := 1; i < len(path); i++ {
		h, isStep := m.HeadingTo(path[i-1], path[i])
		pads := slices.Index(padsFrom(m, path[i-1]), path[i])
		switch {
		// Between pads that touch at a corner, the teleport is cheaper than the step.
		case pads > 0 && (!isStep || h.Diagonal()):
			out = append(out, strings.Repeat("T", pads)...)
		case h.Diagonal():
			out = fmt.Appendf(out, " %s ", h)
		case isStep:
			out = append(out, alphabets[0][slices.Index(maze.Headings[:], h)])
		}
	}
	return strings.Join(strings.Fields(string(out)), " ")
}
