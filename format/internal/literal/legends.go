package literal

import (
	"slices"
	"strings"

	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
)

var (
	// The groups are a tile that is a digit, one in quotes, one before a sign, and else a word.
	legendPiece = reader.Lazy(`(?:^|[^\w.-]|\s)(-?\d)(?:'?s)?\b|['"](.)['"]|(?:^|[\s,])([A-Z#*.@$+])\s*(?:[=:]|->|-\s)|(\pL+)`)
	// In running text, a lone digit explains a tile only with one of these after it.
	legendLink = reader.Lazy(`^\s*(?:[=:：\-–>]|(?:is|are|as|for|means?|represents?|denotes?|indicates?|es|representa)\b|\p{Han}|\p{Hangul})`)
	// A line with nothing but a digit and a word or two needs none: // 1 wall
	bareEntry = reader.Lazy(`^[\s/#*]*\d +[\pL-]+(?: \pL+)?\s*$`)
)

var articles = []string{"a", "an", "the"}

// A piece is a tile or a word for what one is, in a line of prose.
type piece struct {
	tile     string
	meaning  legend.Meaning
	isLinked bool
}

// readLegend adds what the lines of a comment say of tiles. Tiles and their words take turns:
//
//	# 0 = open path, 1 = wall        // '#' represents a wall        /* wall 1, floor 0 */
func readLegend(prose string, meanings map[string]legend.Meaning) {
	for line := range strings.Lines(prose) {
		pieces := legendPieces(line)
		isList := len(pieces) >= 4 && len(pieces)%2 == 0
		for i := 0; isList && i < len(pieces); i += 2 {
			isList = (pieces[i].tile == "") != (pieces[i+1].tile == "")
		}
		isListOfOne := len(pieces) == 2 && pieces[0].tile != "" && bareEntry().MatchString(line)
		isList = isList || isListOfOne
		for i := 0; i+1 < len(pieces); i++ {
			a, b := pieces[i], pieces[i+1]
			isEntry := (isList && i%2 == 0) || (!isList && a.isLinked && b.tile == "")
			if tile := a.tile + b.tile; isEntry && meanings[tile] == legend.Unnamed {
				meanings[tile] = max(a.meaning, b.meaning)
			}
		}
	}
}

// legendPieces keeps only the first of the words between two tiles: "blocked path" is a wall.
func legendPieces(line string) (pieces []piece) {
	const mostWordsBetween = 4
	wordsSinceTile, isNegated := 0, false
	for _, at := range legendPiece().FindAllStringSubmatchIndex(line, -1) {
		if at[8] < 0 {
			tile := line[max(at[2], at[4], at[6]):max(at[3], at[5], at[7])]
			pieces, wordsSinceTile = append(pieces, piece{tile: tile, isLinked: at[6] >= 0 || legendLink().MatchString(line[at[1]:])}), 0
			isNegated = false
			continue
		}
		word, last := strings.ToLower(line[at[8]:at[9]]), len(pieces)-1
		meaning := legend.MeaningOf(word)
		if isNegated {
			meaning = meaning.Negated()
		}
		isNegated = legend.IsNegation(word) || (isNegated && slices.Contains(articles, word))
		if wordsSinceTile++; last >= 0 && wordsSinceTile > mostWordsBetween && pieces[last].tile != "" {
			pieces[last].isLinked = false
		}
		if meaning != legend.Unnamed && (last < 0 || pieces[last].tile != "") {
			pieces = append(pieces, piece{meaning: meaning})
		}
	}
	return pieces
}
