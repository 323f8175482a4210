package propose

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/selection"
)

const grid = "#########\n#S..#...#\n#.#.#.#.#\n#.#...#E#\n#########\n"

func choice(wall, floor string, score float64) maze.Choice {
	return maze.Choice{Summary: "walls " + wall, Score: score, Settings: []maze.Setting{
		{Key: "format", Values: []string{"ascii"}}, {Key: "wall", Values: []string{wall}}, {Key: "floor", Values: []string{floor}},
	}}
}

func hashes(score float64) maze.Choice { return choice("#", ".", score) }
func dots(score float64) maze.Choice   { return choice(".", "#", score) }
func noMaze(score float64) maze.Choice { return maze.Choice{Summary: "no maze", Score: score} }

// survey writes the grid, and has it read with these choices. A lead below 2 is in doubt.
func survey(t *testing.T, name string, choices ...maze.Choice) *File {
	t.Helper()
	source, err := selection.Selector{Configs: &config.Cache{}}.Named(name)
	if err != nil || os.WriteFile(name, []byte(grid), 0o644) != nil {
		t.Fatalf("can't write %s: %v", name, err)
	}
	f, guess := check.Parse(source, []byte(grid), format.Settings{}), maze.Guess{Choices: choices}
	m := f.Mazes[0]
	m.Doubt, m.CloseCall, m.Guess = "", false, func() maze.Guess { return guess }
	if margin, _ := guess.Margin(); margin < 2 {
		m.Doubt = "in doubt"
	}
	if choices[0].Settings == nil {
		f.Mazes, f.Analyses, f.CloseCalls = nil, nil, []format.CloseCall{{Span: m.Span, Guess: guess}}
	}
	return Survey(f)
}

// describe returns each override as its patterns, its wall and its comment.
func describe(t *testing.T, files []*File) string {
	t.Helper()
	groups, failed := Verify(Weigh(files))
	if len(failed) > 0 {
		t.Fatalf("%s is not pinned", failed[0].Source.Path)
	}
	var all []string
	for _, g := range Merge(groups) {
		o, err := g.Override(filepath.Join(filepath.Dir(files[0].Source.Abs), config.FileName), files)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, fmt.Sprint(o.Files, " ", g.Reading.Summary, " ", o.Comments[:min(len(o.Comments), 1)]))
	}
	return strings.Join(all, "; ")
}

func TestSiblingsAreWeighedTogether(t *testing.T) {
	const doubt = "[In doubt. The other reading is: walls .]"
	for name, c := range map[string]struct {
		files map[string][]maze.Choice
		want  string
	}{
		"a sure file settles a doubt": {
			map[string][]maze.Choice{"a.txt": {hashes(9), noMaze(0)}, "b.txt": {dots(1), hashes(0)}}, "[./*.txt] walls # []",
		},
		"and a close call": {
			map[string][]maze.Choice{"a.txt": {hashes(9), dots(0)}, "b.txt": {noMaze(1), hashes(0)}}, "[./*.txt] walls # []",
		},
		"but not for another extension": {
			map[string][]maze.Choice{"a.txt": {hashes(9), dots(0)}, "b.maze": {noMaze(1), hashes(0)}}, "[./*.txt] walls # []",
		},
		"doubts add up, and stay doubts": {
			map[string][]maze.Choice{"a.txt": {dots(1), hashes(0)}, "b.txt": {hashes(1.9), dots(0)}, "c.txt": {hashes(1.9), dots(0)}},
			"[./*.txt] walls # " + doubt,
		},
		"a file of another kind has no vote": {
			map[string][]maze.Choice{"a.txt": {choice("#~", ".", 50), dots(30), hashes(0)}, "b.txt": {hashes(1), dots(0)}},
			"[./a.txt] walls #~ []; [./b.txt] walls # " + doubt,
		},
		"settings that serve both make one group": {
			map[string][]maze.Choice{"a.txt": {hashes(9), dots(0)}, "b.txt": {choice("#", ".,", 9), dots(0)}}, "[./*.txt] walls # []",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var files []*File
			for _, name := range slices.Sorted(maps.Keys(c.files)) {
				files = append(files, survey(t, name, c.files[name]...))
			}
			if got := describe(t, files); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestSettingsThatWouldChangeASureMazeAreNotPinned(t *testing.T) {
	t.Chdir(t.TempDir())
	if got := describe(t, []*File{survey(t, "a.txt", dots(9), hashes(0))}); got != "[./*.txt] ascii []" {
		t.Errorf("got %s", got)
	}
}

func TestPatternsCatchNoOtherFile(t *testing.T) {
	root := t.TempDir()
	for _, c := range []struct{ members, others, want string }{
		{"a.txt b.txt x/c.lvl", "a.md y/d.txt", "./*.txt x/*.lvl"},
		{"level1.txt level2.txt boss.txt", "levels.txt", "./boss.txt ./level[0-9]*.txt"},
		{"cave_a.txt cave_b.txt 01.txt", "notes.txt", "./[0-9]*.txt ./cave_*.txt"},
		{"level1.txt level2.txt", "level3.txt", "./level1.txt ./level2.txt"},
		{"main.c game.lua a.json", "", "./a.json ./game.lua ./main.c"},
		{"maze.py data_1.py", "", "./data_[0-9]*.py ./maze.py"},
		{"[x]/{a}1.txt", "[x]/b.txt", `\[x\]/\{a\}[0-9]*.txt`},
	} {
		var all []*File
		for name := range strings.FieldsSeq(c.members + " " + c.others) {
			all = append(all, &File{Source: selection.File{Abs: filepath.Join(root, name)}})
		}
		g := Group{Files: all[:len(strings.Fields(c.members))]}
		if o, err := g.Override(filepath.Join(root, config.FileName), all); err != nil || strings.Join(o.Files, " ") != c.want {
			t.Errorf("%+v: got %q (%v)", c, o.Files, err)
		}
	}
}
