package selection

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/git-pkgs/gitignore"

	"mazels/format"
	"mazels/internal/config"
)

const (
	ignoreFile    = ".gitignore"
	maxIgnoreSize = 8 << 20
)

var extensions = sync.OnceValue(format.Extensions)

// A folder is a directory with the rules that hold in it.
type folder struct {
	abs    string // with a final separator
	config *config.Config
	err    error // of the configuration
	git    ignores
}

// top returns the folder at which a walk begins.
func (s Selector) top(abs string) folder {
	f := folder{abs: withSeparator(abs), git: ignoresAbove(abs).enter(abs)}
	f.config, f.err = s.Configs.For(abs)
	return f
}

func (s Selector) child(parent folder, name string) folder {
	abs := parent.abs + name
	f := folder{abs: withSeparator(abs), git: parent.git.enter(abs)}
	f.config, f.err = s.Configs.For(abs)
	return f
}

// reads reports whether a file of this name may hold a maze.
func (s Selector) reads(f *folder, name string) bool {
	return slices.Contains(extensions(), extensionOf(name)) || (!isHidden(name) && (s.AnyExtension || f.config.Names(f.abs+name)))
}

// WhyExcluded is why a path that the configuration or a flag excludes is passed over.
const WhyExcluded = "exclude matches it"

// whyIgnored is empty unless git or an exclude leaves out an entry of the folder.
func (s Selector) whyIgnored(f *folder, name string, isDir bool) string {
	switch {
	case f.git.matcher != nil && f.git.match(f.abs+name, isDir):
		return "git ignores it"
	case (f.config.Path != "" || s.Exclude != nil) && s.excludes(f.config, f.abs+name):
		return WhyExcluded
	}
	return ""
}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// ignores are the .gitignore files that hold in a directory. The user's global
// one is left out, so that every machine selects the same files.
type ignores struct {
	top     string // with a final separator; patterns and paths are relative to it
	files   []patterns
	matcher *gitignore.Matcher // nil without files
}

type patterns struct {
	text []byte
	dir  string
}

// ignoresAbove returns what the folders above dir say, up to the top of its
// repository. Whoever names an ignored directory means it, so then they say nothing.
func ignoresAbove(dir string) ignores {
	var above []string
	for at := dir; !isRepository(at); {
		if at == filepath.Dir(at) {
			return ignores{}
		}
		at = filepath.Dir(at)
		above = append(above, at)
	}
	var g ignores
	for _, at := range slices.Backward(above) {
		g = g.enter(at)
	}
	if g.match(dir, true) {
		return ignores{}
	}
	return g
}

func isRepository(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

// enter returns the rules for dir, given those of its parent.
func (g ignores) enter(dir string) ignores {
	if isRepository(dir) {
		g = ignores{top: withSeparator(dir)}.with(dir, filepath.Join(commonGitDir(dir), "info", "exclude"))
	} else if g.top == "" {
		g.top = withSeparator(dir)
	}
	return g.with(dir, filepath.Join(dir, ignoreFile))
}

// commonGitDir returns the folder that holds a repository's info/exclude. In a
// linked worktree or a submodule, .git is a file that says "gitdir: PATH". That
// folder, in a worktree, names the shared one in its file commondir.
func commonGitDir(top string) string {
	follow := func(from string, link []byte) string {
		path := strings.TrimRight(string(link), "\r\n")
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(from, path)
	}
	dir := filepath.Join(top, ".git")
	if link, ok := bytes.CutPrefix(readSmall(dir), []byte("gitdir: ")); ok {
		dir = follow(top, link)
	}
	return follow(dir, readSmall(filepath.Join(dir, "commondir")))
}

// readSmall returns nil for what can't be read, which git passes over too.
func readSmall(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxIgnoreSize {
		return nil
	}
	text, _ := os.ReadFile(path)
	return text
}

// with adds the patterns of the file at path, which hold below dir.
func (g ignores) with(dir, path string) ignores {
	text := readSmall(path)
	if len(text) == 0 {
		return g
	}
	scope := strings.TrimSuffix(g.relative(withSeparator(dir)), "/")
	g.files = append(slices.Clip(g.files), patterns{text, scope})
	// A matcher can't be copied, and the parent's still serves its other children.
	g.matcher = gitignore.New("")
	for _, file := range g.files {
		g.matcher.AddPatterns(file.text, file.dir)
	}
	return g
}

func (g ignores) relative(path string) string { return filepath.ToSlash(path[len(g.top):]) }

func (g ignores) match(path string, isDir bool) bool {
	return g.matcher != nil && g.matcher.MatchPath(g.relative(path), isDir)
}
