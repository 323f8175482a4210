package literal

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/legend"
	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
)

// This file tells what a tile is from the conditions that test for it.

const (
	// The groups are an array and its indexes, or else a variable that holds a cell.
	cell = `(?:\w+\.)*(?:(\w+)\(?\)?((?:\[\+?\]){2,3}|\[\+?,\+?\])|\b((?i:\w*(?:cell|tile|char|character|celda|celula|symbol|sprite|square)|ch))\b)`
	// The groups are a tile that is bare, and one in quotes.
	tileValue = `(?:(-?[\w.]+)|'(.{1,2})')`
)

// These match the text of a [codegrid.Clause].
var (
	// After a negation and the groups of a cell come an operator and those of a tile.
	cellTest   = reader.Lazy(`(!?)` + cell + `(?:\)?(==|!=|[<>]=?)=?` + tileValue + `|\)|&&|\|\||$)`)
	cellSwitch = reader.Lazy(`^(?:switch|match|when)[( ]` + cell + `\)?$`)
	caseLabel  = reader.Lazy(`^case ?` + tileValue + `$`)
	branches   = reader.Lazy(`^(?:if|el(?:se|if|seif)|case|default|switch|while|for|break|end)\b`)

	// The group is the name in def is_free(x, y), and in canMove = (x, y) =>.
	question       = reader.Lazy(`(?:^|[ :])((?i:is|can|es|eh|pode|puede)_?[A-Za-z_]+)(?:\(|=\([\w,: ]*\)=>|=lambda|=function)`)
	beginsFunction = reader.Lazy(`^(?:def|function|func|fun|fn) |\)=>$`)
	// The group is the word after "is".
	resultName = reader.Lazy(`^(?:\w+ )?is_?([A-Za-z]+)(?:=[^=]|$)`)

	// A solver keeps other arrays beside the maze.
	bookkeeping = reader.Lazy(`(?i)^vi?$|vis|seen|sol|path|dist|^dp$|used|mark|book|flag|step|memo|check`)
)

// A guard is what one place of a program says of some tiles of an array.
type guard struct {
	array          string // empty if a variable holds the cell
	operator, tile string // the tiles are those that compare so; "==" if it is about one
	isQuoted       bool   // the tile is no name of a constant
	meaning        legend.Meaning
	// admits says that the program steps only on such tiles.
	admits bool
}

func (g *guard) isOf(grid *codegrid.Grid) bool {
	return g.array != "" && strings.EqualFold(g.array, grid.Name)
}

func (g *guard) isAbout(tile string) bool {
	if g.operator == "==" {
		return tile == g.tile
	}
	number, err := strconv.Atoi(tile)
	limit, limitErr := strconv.Atoi(g.tile)
	relation := []string{"<", "=", ">"}[cmp.Compare(number, limit)+1]
	return err == nil && limitErr == nil && strings.Contains(g.operator, relation)
}

var opposites = map[string]string{"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

// readGuards finds the places where a program tests a cell. All of these say that 1 is the floor:
//
//	if x >= 0 && x < n && maze[x][y] == 1        if maze[x][y] != 1: continue
//	if maze[x + 1][y] == 1: x += 1               def is_free(x, y): return maze[x][y] == 1
func readGuards(text []byte, clauses []codegrid.Clause) (guards []guard) {
	var switched []string   // the groups of the cell that the latest switch is about
	answer, askedAt := 0, 0 // of the latest function that is named like a question
	for i, clause := range clauses {
		clause.Text = plainTests(clause.Text)
		has := func(part string) bool { return strings.Contains(clause.Text, part) }
		if match := question().FindStringSubmatch(clause.Text); match != nil && !has("return") && !branches().MatchString(clause.Text) {
			answer, askedAt = answerTo(match[1]), i
		} else if i > askedAt+mostConsequences || beginsFunction().MatchString(clause.Text) {
			answer = 0
		}
		if strings.HasPrefix(clause.Text, "switch") || strings.HasPrefix(clause.Text, "match") {
			switched = cellSwitch().FindStringSubmatch(clause.Text)
		}
		if label := caseLabel().FindStringSubmatch(clause.Text); label != nil && switched != nil {
			guards = append(guards, guard{array: switched[1], operator: "==", tile: label[1] + label[2], isQuoted: label[2] != "", meaning: newBranch(text, clauses[i:]).names()})
		}
		if mayTestCell := slices.ContainsFunc([]string{"==", "!=", "][", ",]", ",+]"}, has); mayTestCell {
			b := newBranch(text, clauses[i:])
			b.condition, b.answer, b.named = clause.Text, answer, nameOfResult(text, clauses[max(i-1, 0)], clause)
			if isChoice := isFollowedBy(text, clause, "?"); isChoice && slices.Equal(b.consequences, []string{"false"}) {
				b.answer = -b.answer // return cell === 1 ? false : true
			}
			guards = append(guards, b.guards()...)
		}
	}
	return guards
}

// nameOfResult returns what the variable or field that takes the result of a test
// calls the tile. A field's name is the clause before.
//
//	isWall = cell === 1        isStart: cell === 'S'
func nameOfResult(text []byte, before, test codegrid.Clause) legend.Meaning {
	match := resultName().FindStringSubmatch(test.Text)
	if match == nil && isFollowedBy(text, before, ":") {
		match = resultName().FindStringSubmatch(before.Text)
	}
	isChoice := isFollowedBy(text, test, "?") || strings.Contains(test.Text, "if ") // isOpen = cell === 1 ? false : true
	if match == nil || isChoice {
		return legend.Unnamed
	}
	return legend.MeaningOf(strings.ToLower(match[1]))
}

func isFollowedBy(text []byte, c codegrid.Clause, mark string) bool {
	return bytes.HasPrefix(text[lex.BlanksAfter(text, c.Span.End):], []byte(mark))
}

func (b branch) guards() (guards []guard) {
	for _, match := range cellTest().FindAllStringSubmatch(b.condition, -1) {
		isNegated, array, indexes, operator := match[1] != "", match[2], match[3], match[5]
		tiles := []string{match[6] + match[7]}
		// A bare variable, or one that is less than something, is seldom a tile.
		if array == "" && operator != "==" && operator != "!=" {
			continue
		}
		if operator == "" { // maze[x][y] is maze[x][y] != 0
			tiles = []string{"0", "false", "False"}
		}
		isNeighbour := strings.Contains(indexes, "+")
		vote := b.admission(isNeighbour, operator)
		if isUnequal := operator == "" || operator == "!="; isUnequal != isNegated {
			vote = -vote
		}
		for _, tile := range tiles {
			g := guard{array: array, operator: "==", tile: tile, isQuoted: match[7] != ""}
			switch named := b.namesTile(isNeighbour); {
			case operator == "==" && named != legend.Unnamed:
				g.meaning = named
				guards = append(guards, g)
			case vote == 0:
			case opposites[operator] != "":
				other := g
				g.operator, other.operator = operator, opposites[operator]
				guards = append(guards, g.voting(vote), other.voting(-vote))
			default:
				guards = append(guards, g.voting(vote))
			}
		}
	}
	return guards
}

func (g guard) voting(vote int) guard {
	if g.meaning, g.admits = legend.NamedWall, vote > 0; g.admits {
		g.meaning = legend.NamedFloor
	}
	return g
}
