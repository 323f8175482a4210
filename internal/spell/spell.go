// Package spell holds the wording that every layer needs: the nearest valid
// name for a misspelt one, and counts with their nouns.
package spell

import (
	"fmt"
	"strings"
)

// longestName bounds the quadratic comparison; no name of ours comes near it.
const longestName = 64

// Distance returns how many insertions, deletions, replacements and swaps of
// neighbours turn a into b.
func Distance(a, b string) int {
	if max(len(a), len(b)) > longestName {
		return max(len(a), len(b))
	}
	var older, old, row [longestName + 1]int
	for j := range len(b) + 1 {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old = old, row
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := old[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Nearest returns the valid name of which name is most likely a slip or a part.
// It returns false if more than a third of the letters would have to change.
func Nearest(name string, valid []string) (string, bool) {
	name = strings.ToLower(name)
	nearest, least := "", max(len(name)/3, 1)+1
	for _, candidate := range valid {
		distance := Distance(name, candidate)
		if len(name) > 3 && strings.Contains(candidate, name) {
			distance = min(distance, 1) // a part of a name is a better lead than its length suggests
		}
		if distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest, nearest != ""
}

// Unknown returns the error for a name that is not among the valid ones. It
// suggests one that is near, or else lists them. what says what kind of name it is.
func Unknown(what, name string, valid []string) error {
	if nearest, ok := Nearest(name, valid); ok {
		return fmt.Errorf("unknown %s %.64q; did you mean %q?", what, name, nearest)
	}
	return fmt.Errorf("unknown %s %.64q; it must be one of %s", what, name, strings.Join(valid, ", "))
}

// Count returns n with its noun, such as "1 move" or "2 mazes".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins words as prose does: "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
