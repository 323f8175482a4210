package config

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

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
		return fmt.Errorf("the pattern %q leaves the folder that it is relative to, so it can never match", pattern)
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

// Literal returns the pattern with which the configuration at path names one
// file and no other. Both paths are absolute.
func Literal(path, file string) (string, error) {
	dir, _ := filepath.Split(path)
	relative, ok := (&Config{dir: dir}).relative(file)
	if !ok || !utf8.ValidString(relative) {
		return "", fmt.Errorf("%s can't name %q", path, file)
	}
	if !strings.Contains(relative, "/") {
		relative = "./" + relative
	}
	return Escape(relative), nil
}

// Escape returns text as a part of a pattern, in which it stands for itself.
func Escape(text string) string {
	var pattern strings.Builder
	for _, r := range text {
		if strings.ContainsRune(globCharacters, r) {
			pattern.WriteByte('\\')
		}
		pattern.WriteRune(r)
	}
	return pattern.String()
}
