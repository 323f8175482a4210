package selection

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/internal/config"
)

var project = map[string]string{
	".git/info/exclude":         "private.maze\n",
	".gitignore":                "build/\n*.gen.txt\n/top.maze\n",
	"mazefmt.toml":              "exclude = ['vendor/**']\n[[override]]\nfiles = ['levels/*']\n",
	"a.maze":                    "",
	"B.TXT":                     "",
	"private.maze":              "",
	"top.maze":                  "",
	"notes.md":                  "",
	"LICENSE":                   "",
	".hidden/a.maze":            "",
	"build/a.maze":              "",
	"vendor/x/a.maze":           "",
	"levels/.gitignore":         "!keep.gen.txt\n!build/\n",
	"levels/.DS_Store":          "",
	"levels/1.lvl":              "",
	"levels/drop.gen.txt":       "",
	"levels/keep.gen.txt":       "",
	"levels/top.maze":           "",
	"levels/build/a.maze":       "",
	"nested/.git":               "",
	"nested/a.gen.txt":          "",
	"own/mazefmt.toml":          "",
	"own/vendor/a.maze":         "",
	"unsound/mazefmt.toml":      "oops",
	"unsound/a.maze":            "",
	"unsound/b.maze":            "",
	"unsound/deeper/below.maze": "",
}

func enterProject(t *testing.T) (Selector, string) {
	t.Helper()
	root := t.TempDir()
	t.Chdir(root)
	for name, text := range project {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return Selector{Configs: &config.Cache{}}, root
}

// list writes an error as "!".
func list(files iter.Seq2[File, error]) []string {
	var paths []string
	for file, err := range files {
		if err != nil {
			file.Path = "!"
		}
		paths = append(paths, filepath.ToSlash(file.Path))
	}
	return paths
}

func TestFiles(t *testing.T) {
	s, _ := enterProject(t)
	const levels = "levels/1.lvl levels/build/a.maze levels/keep.gen.txt levels/top.maze"
	for paths, want := range map[string]string{
		".":                             "B.TXT a.maze " + levels + " nested/a.gen.txt own/vendor/a.maze !",
		"levels":                        levels,
		"levels/ levels/1.lvl ./levels": levels,
		"build .hidden":                 "build/a.maze .hidden/a.maze",
		"top.maze notes.md":             "top.maze notes.md",
		"vendor vendor/x/a.maze":        "",
		"absent a.maze":                 "! a.maze",
		"unsound/a.maze unsound/b.maze": "!",
	} {
		if got := strings.Join(list(s.Files(t.Context(), strings.Fields(paths), nil)), " "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", paths, got, want)
		}
	}
}

func TestTally(t *testing.T) {
	s, _ := enterProject(t)
	if err := errors.Join(os.Symlink(".", "loop"), os.Symlink("a.maze", "link.maze")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	var got Tally
	list(s.Files(t.Context(), []string{"."}, &got))
	if diff := cmp.Diff(Tally{Ignored: 5, Irregular: 2, Extensions: map[string]int{"": 1, ".md": 1}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestBelowAndSelectsAgreeWithAWalk(t *testing.T) {
	s, root := enterProject(t)
	whole := slices.DeleteFunc(list(s.Files(t.Context(), []string{root}, nil)), func(path string) bool { return path == "!" })
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		want := slices.DeleteFunc(slices.Clone(whole), func(file string) bool {
			return !strings.HasPrefix(file+"/", filepath.ToSlash(path)+"/")
		})
		got := slices.DeleteFunc(list(s.Below(t.Context(), root, path)), func(path string) bool { return path == "!" })
		if !slices.Equal(got, want) {
			t.Errorf("below %s: got %q, want %q", path, got, want)
		}
		if selects := s.Selects(root, path); !entry.IsDir() && selects != (len(want) == 1) {
			t.Errorf("Selects(%s) is %v", path, selects)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEntering(t *testing.T) {
	s, root := enterProject(t)
	var got []string
	s.Entering = func(dir string) { got = append(got, filepath.ToSlash(strings.TrimPrefix(dir, root))) }
	list(s.Files(t.Context(), []string{"."}, nil))
	if diff := cmp.Diff([]string{"", "/levels", "/levels/build", "/nested", "/own", "/own/vendor", "/unsound"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestFolderDeletedDuringTheWalk(t *testing.T) {
	s, _ := enterProject(t)
	s.Entering = func(dir string) {
		if filepath.Base(dir) == "build" {
			_ = os.RemoveAll(dir)
		}
	}
	if got := strings.Join(list(s.Files(t.Context(), []string{"levels"}, nil)), " "); got != "levels/1.lvl levels/keep.gen.txt levels/top.maze" {
		t.Errorf("got %s", got)
	}
}

func TestCancel(t *testing.T) {
	s, _ := enterProject(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	count := 0
	for range s.Files(ctx, []string{".", "top.maze"}, nil) {
		count++
		cancel()
	}
	if count != 1 {
		t.Errorf("%d files were yielded", count)
	}
}

func TestLinkedWorktreeAndSubmoduleHaveAnExcludeFile(t *testing.T) {
	s, root := enterProject(t)
	for name, text := range map[string]string{
		".git/worktrees/linked/commondir": "../..\n",
		".git/modules/sub/info/exclude":   "a.maze\n",
		"linked/.git":                     "gitdir: " + filepath.Join(root, ".git", "worktrees", "linked") + "\n",
		"sub/.git":                        "gitdir: ../.git/modules/sub\n",
		"linked/private.maze":             "", "linked/a.maze": "", "sub/private.maze": "", "sub/a.maze": "",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	if got := strings.Join(list(s.Files(t.Context(), []string{"linked", "sub"}, nil)), " "); got != "linked/a.maze sub/private.maze" {
		t.Errorf("got %s", got)
	}
}
