package literal

import (
	"slices"
	"strings"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/reader"
)

// These match the text of a [codegrid.Clause].
var (
	isFirstIndex = reader.Lazy(`[^\]]===?0\b`)
	isLastIndex  = reader.Lazy(`[^\]]===?[\w.()\[\]]+-1\b`)
	givesResult  = reader.Lazy(`^return\b.`)
)

// testsForBorder reports whether a function returns a result at any of the four edges.
// One that draws or builds the outer wall tests for them too, and goes on.
//
//	if r == 0 or c == 0 or r == rows - 1 or c == cols - 1: return steps
func testsForBorder(text []byte, clauses []codegrid.Clause) bool {
	count := func(pattern reader.Regexp, condition string) int { return len(pattern().FindAllString(condition, -1)) }
	for i, clause := range clauses {
		const sides = 4
		hasAllSides := strings.Count(clause.Text, "||") >= sides-1 && count(isFirstIndex, clause.Text) >= 2 && count(isLastIndex, clause.Text) >= 2
		if !hasAllSides {
			continue
		}
		arrives := func(s string) bool { return givesResult().MatchString(s) && !turnsBack().MatchString(s) }
		statements := []string{clause.Text}
		// The test for an open cell may stand between the edges and the result.
		for next := i; next < min(i+2, len(clauses)) && branches().MatchString(clauses[next].Text); next++ {
			statements = append(statements, newBranch(text, clauses[next:]).consequences...)
		}
		if slices.ContainsFunc(statements, arrives) {
			return true
		}
	}
	return false
}
