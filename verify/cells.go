package verify

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
)

const digits = "0123456789"

// parsePairs reads numbers in twos, whatever brackets and commas stand between them.
func parsePairs(text string) (pairs [][2]int, err error) {
	if _, path, isJSON := strings.Cut(text, `"path":`); isJSON {
		text = strings.TrimSpace(path)
	}
	text = outerList(strings.TrimSpace(strings.TrimSuffix(text[len(leadingLabel.FindString(text)):], ".")))
	count := 0
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "->", " "), func(r rune) bool { return isSeparator(r) || strings.ContainsRune("{}→", r) }) {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.24q is no row or column", word)
		}
		if count%2 == 0 {
			pairs = append(pairs, [2]int{})
		}
		pairs[count/2][count%2] = int(n)
		count++
	}
	if count%2 == 1 || count == 0 {
		return nil, errors.New("its numbers don't make pairs")
	}
	return pairs, nil
}

// outerList cuts off what follows a list of lists or tuples, such as the drawing that solve prints.
func outerList(text string) string {
	depth, nested := 0, false
	for i := 0; i < len(text) && text[0] == '['; i++ {
		switch text[i] {
		case '[', '(':
			depth++
			nested = nested || depth > 1
		case ']', ')':
			if depth--; depth == 0 && nested {
				return text[:i]
			}
		}
	}
	return text
}

// followPairs reads a list in each numbering in which it begins at the start,
// and takes the one in which it gets farthest. The maze's own wins a tie.
func (g grader) followPairs(pairs [][2]int) Result {
	own, start := g.maze.Coords, g.maze.Starts[0].Cell
	var best Result
	for _, origin := range []maze.Cell{own.Origin, {}, {Row: 1, Col: 1}} {
		for _, columnFirst := range []bool{own.ColumnFirst, !own.ColumnFirst} {
			coords := maze.Coords{Origin: origin, ColumnFirst: columnFirst}
			if coords.Cell(pairs[0]) != start {
				continue
			}
			r := g.followCells("cells", len(pairs), func(i int) maze.Cell { return coords.Cell(pairs[i]) })
			if best.Form == "" || (!best.Reached && (r.Reached || r.Moves > best.Moves)) {
				best, best.Note = r, describeNumbering(coords, own)
			}
		}
	}
	if best.Form == "" {
		return g.followCells("cells", len(pairs), func(i int) maze.Cell { return own.Cell(pairs[i]) })
	}
	return best
}

func describeNumbering(used, own maze.Coords) string {
	var ways []string
	if used.Origin != own.Origin {
		ways = append(ways, fmt.Sprintf("is counted from %d", used.Origin.Row))
	}
	if used.ColumnFirst != own.ColumnFirst {
		first := "row"
		if used.ColumnFirst {
			first = "column"
		}
		ways = append(ways, "has its axes swapped, with the "+first+" first")
	}
	if ways == nil {
		return ""
	}
	return "the list " + strings.Join(ways, " and ")
}

// followCells visits count cells, of which the first must be the start.
func (g grader) followCells(form string, count int, cell func(int) maze.Cell) Result {
	m, label := g.maze, g.maze.Coords.Label
	if first := cell(0); !m.IsStart(first) {
		reason := fmt.Sprintf("the path begins at %s, and the start is %s", label(first), label(m.Starts[0].Cell))
		if m.IsStart(cell(count - 1)) {
			reason += "; it runs backward"
		}
		return g.refused(form, reason)
	}
	return g.follow(form, count-1, func(w *analysis.Walker, i int) string {
		from, to := w.At(), cell(i+1)
		if from == to {
			return label(to) + " is listed twice in a row"
		}
		if w.MoveTo(to) {
			return ""
		}
		for _, h := range maze.Headings {
			if next, _ := m.Next(from, h); next == to {
				return whyBlocked(m, from, h)
			}
		}
		return fmt.Sprintf("the path jumps from %s to %s", label(from), label(to))
	})
}
