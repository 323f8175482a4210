package literal

import (
	"cmp"
	"slices"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// This file tells what a program does when a condition holds.

// These match the text of a [codegrid.Clause], or the name of a function.
var (
	asksIfOpen = reader.Lazy(`(?i)safe|valid|free|open|mov|walk|pass|empty|libre|livre`)
	negates    = reader.Lazy(`^[Cc]ant[A-Z_]|(?i)^[a-z]{2,3}?_?(?:not|un|invalid|impass)`)
	asksIfWall = reader.Lazy(`(?i)wall|block|obstac|solid|pared|muro`)
	boundsTest = reader.Lazy(`[<>].*[<>]|(?i)visit|seen`)
	turnsBack  = reader.Lazy(`^(?i:continue|return(?: false| none| null| 0|-1|\[\])?)$`)
	leaves     = reader.Lazy(`^(?:return|continue)\b`)
	succeeds   = reader.Lazy(`^(?i:return[ (]true\)?)$`)
	// It matches x++, row = next and q.push(...), but not canGo[0] = false.
	moves = reader.Lazy(`(?i)(?:[xyij]|\b[rc]|row|col|pos\w*)(?:\+\+|--|[-+]?=[^=])|\](?:\+\+|--|[-+]=|=[^=0f])|\+\+\w|--\w|move|\.(?:append|push|push_back|add|offer|enqueue)\(`)
)

// These match the text after a test, with its strings and comments.
var (
	cheers      = reader.Lazy(`(?i)you win|\bwon\b|winner|\bwin ?[(=]|congrat|victor|reached|escaped|ganas|felici|parab[eé]ns|ganhou|venceu|gagn|bravo|🎉|恭喜|成功|축하|побед`)
	namesNoTile = reader.Lazy(`\bend ?= ?["']|(?m)\bend$|\bexit\(["']`) // print's end="", Lua's end, and exit("Caught")
	drawsWall   = reader.Lazy(`(?i)black|["'] ?[#█■]`)
)

const mostConsequences = 3

// A branch is a condition with the first few statements that depend on it.
type branch struct {
	condition    string
	consequences []string
	words        string         // the consequences as they are written
	answer       int            // what yes means, if it begins a function such as isWall: see [answerTo]
	named        legend.Meaning // by [nameOfResult]
}

func newBranch(text []byte, clauses []codegrid.Clause) branch {
	b, span := branch{condition: clauses[0].Text}, maze.Span{Start: clauses[0].Span.End, End: clauses[0].Span.End}
	for i := 1; i < min(len(clauses), 1+mostConsequences) && !clauses[i-1].EndsBlock && !branches().MatchString(clauses[i].Text); i++ {
		b.consequences, span.End = append(b.consequences, clauses[i].Text), clauses[i].Span.End
		if leaves().MatchString(clauses[i].Text) {
			break // without braces, nothing else shows where the branch ends
		}
	}
	b.words = string(text[span.Start:span.End])
	return b
}

// answerTo is 1 if a function says yes of a cell that may be stepped on, and -1 if of a wall.
func answerTo(function string) (answer int) {
	if asksIfOpen().MatchString(function) {
		answer++
	}
	if asksIfWall().MatchString(function) {
		answer--
	}
	if negates().MatchString(function) {
		return -answer
	}
	return answer
}

// namesTile is [branch.names] where the consequences can be about nothing but the tile that is tested.
func (b branch) namesTile(isNeighbour bool) legend.Meaning {
	named := cmp.Or(b.named, b.names())
	switch {
	case strings.ContainsAny(b.condition, "&!"),
		strings.Contains(b.condition, "|") && named != legend.NamedWall,
		named == legend.NamedStart && isNeighbour,  // it is the player who steps there
		named == legend.NamedExit && b.answer != 0: // its "return true" is no arrival
		return legend.Unnamed
	}
	return named
}

// names returns what the consequences call the tile.
//
//	walls.append(...)        player.goto(...)        print("You win!")
func (b branch) names() legend.Meaning {
	found, words := map[legend.Meaning]bool{}, wordsOf(namesNoTile().ReplaceAllString(b.words, ""))
	for _, word := range words {
		found[legend.MeaningOf(word)] = true
	}
	switch {
	case slices.Contains(words, "no") || slices.Contains(words, "not"): // "No path to the exit"
		return legend.Unnamed
	case cheers().MatchString(b.words):
		return legend.NamedExit
	case found[legend.NamedWall] && !slices.Contains(words, "block") && !slices.Contains(words, "border"): // any tile is drawn as a block
		return legend.NamedWall
	case found[legend.NamedExit], slices.ContainsFunc(b.consequences, succeeds().MatchString):
		return legend.NamedExit
	case found[legend.NamedThing] && !slices.Contains(words, "box"): // boxColor may be any tile's
		return legend.NamedThing
	case found[legend.NamedStart]:
		return legend.NamedStart
	case drawsWall().MatchString(b.words):
		return legend.NamedWall
	}
	return legend.Unnamed
}

// admission is 1 if the program steps on a cell when the condition holds, -1 if
// it turns back, and 0 if the condition is about something else.
func (b branch) admission(isNeighbour bool, operator string) int {
	all, either := strings.Contains(b.condition, "&&"), strings.Contains(b.condition, "||")
	testsBounds, isResult := boundsTest().MatchString(b.condition), strings.HasPrefix(b.condition, "return")
	does := func(pattern reader.Regexp) bool { return slices.ContainsFunc(b.consequences, pattern().MatchString) }
	answersYes := isResult || does(succeeds)
	switch {
	case strings.Contains(b.condition, "!("):
		return 0
	case testsBounds && either && !all:
		return -1
	case answersYes && b.answer != 0:
		return b.answer
	case isResult && !testsBounds:
		return 0 // it may be isWall as well as isFree
	case does(turnsBack) && !does(moves) && !all && !isResult:
		return -1
	case all && (testsBounds || does(succeeds) || does(moves)), isNeighbour && operator != "" && does(moves):
		return 1
	case does(leaves) && !answersYes: // if (maze[0][0] == 0 || maze[n - 1][n - 1] == 0) return paths;
		return 0
	case either && !all && operator == "==" && !strings.Contains(b.condition, "!="): // one of the kinds of floor
		return 1
	}
	return 0
}
