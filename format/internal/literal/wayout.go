package literal

import (
	"slices"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/reader"
)

// This file tells whether a program looks for a way out, and whether any edge will do.

// These match the text of a [codegrid.Clause], which has no comments and no messages.
var (
	wayOutWord = reader.Lazy(`(?i)(?:\b|_)solv|bfs|dfs|queue|stack|goal|reward|terminal_?state|finish|visit|find_?(?:path|way)|exit|salida|saida|sortie`)
	// These have such a word in another sense, as exit(0) and e.StackTrace do.
	otherUse = reader.Lazy(`(?i)^(?:import|from|using) .*|stacktrace|finished|(?:exit|finish)\(|exit_(?:on|success|failure)`)

	isFirstIndex  = reader.Lazy(`[^\]]===?0\b`)
	isLastIndex   = reader.Lazy(`[^\]]===?[\w.()\[\]]+-1\b`)
	returnsLength = reader.Lazy(`(?i)^return\b.*(?:step|dist|move|count|level|\+1)`)
)

// seeksWayOut reports whether the code has a word of a search or a goal. The first match spares most clauses the rewriting.
func seeksWayOut(clauses []codegrid.Clause) bool {
	return slices.ContainsFunc(clauses, func(c codegrid.Clause) bool {
		return wayOutWord().MatchString(c.Text) && wayOutWord().MatchString(otherUse().ReplaceAllString(c.Text, ""))
	})
}

// endsAtBorder reports whether a search returns its length at any of the four edges.
// Helpers that draw or build the outer wall test for them too.
//
//	if r == 0 or c == 0 or r == rows - 1 or c == cols - 1: return steps
func endsAtBorder(text []byte, clauses []codegrid.Clause) bool {
	const sides = 4
	count := func(pattern reader.Regexp, condition string) int { return len(pattern().FindAllString(condition, -1)) }
	for i, clause := range clauses {
		hasAllSides := strings.Count(clause.Text, "||") >= sides-1 && count(isFirstIndex, clause.Text) >= 2 && count(isLastIndex, clause.Text) >= 2
		if hasAllSides && slices.ContainsFunc(newBranch(text, clauses[i:]).consequences, returnsLength().MatchString) {
			return true
		}
	}
	return false
}
