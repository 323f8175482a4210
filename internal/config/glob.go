package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const globCharacters = `*?[]{}\`

// globs match paths that are relative to the configuration, with slashes.
type globs []string

// add adds a pattern. As in .gitignore, one without a slash matches at any
// depth. A folder's name stands for all it holds; with subtrees, so does any
// pattern that matches a folder.
func (g *globs) add(pattern string, subtrees bool) error {
	if pattern == "" || !doublestar.ValidatePattern(pattern) {
		return fmt.Errorf("%q is not a valid pattern", pattern)
	}
	if pattern == ".." || strings.HasPrefix(pattern, "../") {
		return fmt.Errorf("the pattern %q leaves the folder of %s, so it can never match", pattern, FileName)
	}
	glob, folder := strings.CutSuffix(pattern, "/")
	if subtrees || folder || !strings.ContainsAny(glob, globCharacters) {
		subtrees = !strings.HasSuffix(glob, "**")
	}
	if glob != "." && !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	if subtrees {
		glob += "/**"
	}
	*g = append(*g, strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/"))
	return nil
}

func (g globs) match(path string) bool {
	return slices.ContainsFunc(g, func(glob string) bool { return doublestar.MatchUnvalidated(glob, path) })
}

// literal returns the pattern that matches only the given path.
func literal(path string) string {
	var pattern strings.Builder
	if !strings.Contains(path, "/") {
		pattern.WriteString("./")
	}
	for _, r := range path {
		if strings.ContainsRune(globCharacters, r) {
			pattern.WriteByte('\\')
		}
		pattern.WriteRune(r)
	}
	return pattern.String()
}
