package selection

import (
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
func (f *folder) reads(name string) bool {
	return slices.Contains(extensions(), extensionOf(name)) || (!isHidden(name) && f.config.Names(f.abs+name))
}

func (f *folder) ignores(name string, isDir bool) bool {
	if f.git.matcher == nil && f.config.Path == "" {
		return false
	}
	return f.git.match(f.abs+name, isDir) || f.config.Excludes(f.abs+name)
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
		g = ignores{top: withSeparator(dir)}.with(dir, filepath.Join(".git", "info", "exclude"))
	} else if g.top == "" {
		g.top = withSeparator(dir)
	}
	return g.with(dir, ignoreFile)
}

func (g ignores) with(dir, name string) ignores {
	path := filepath.Join(dir, name)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxIgnoreSize {
		return g
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return g // as git does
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
