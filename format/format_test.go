package format_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

const (
	grid  = "#######\n#S    #\n# ### #\n#    E#\n#######\n"
	facts = "mazeSize(2, 3).\nbarrier(1, 2).\n"
	dict  = "maze = {\n    (1, 1): (False, True, False, False),\n    (2, 1): (True, False, False, False),\n}\n"
)

func parse(name, text string) *format.File { return format.Parse(name, []byte(text), format.Options{}) }

// change makes a change to the first maze, and returns the new text.
func change(t *testing.T, f *format.File, c maze.Change) string {
	t.Helper()
	edits, err := f.Change(f.Mazes[0], c)
	if err != nil {
		t.Fatal(err)
	}
	text, err := maze.Apply(f.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func shortestPath(t *testing.T, f *format.File) maze.SetPath {
	t.Helper()
	cells, err := analysis.New(f.Mazes[0]).Solve()
	if err != nil {
		t.Fatal(err)
	}
	return maze.SetPath{Cells: cells}
}

func FuzzAnyFile(f *testing.F) {
	for _, c := range mazetest.AllCases(f) {
		f.Add(c.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { mazetest.Survive(t, "", data) })
}

func TestNameAndContentDecideTheFormat(t *testing.T) {
	program := "class Level {\n  // The level that the tutorial begins with.\n  String rows = \"\"\"\n" + grid + "\"\"\";\n}\n"
	for _, c := range []struct{ name, text, want string }{
		{"", grid, "ascii"}, {"", facts, "prolog"}, {"", dict, "pydict"},
		{"a.maze", facts, "prolog"}, {"A.TXT", dict, "pydict"}, {"level1", grid, "ascii"}, {"a.lvl", grid, "ascii"},
		{"a.py", grid, ""}, {"a.py", facts, ""}, {"a.pl", dict, ""},
		{"README.md", grid, ""}, {"Level.java", program, "literal"}, {"level.unknown", program, ""}, {"a.txt", "\x00" + grid, ""},
	} {
		got := ""
		if f := parse(c.name, c.text); len(f.Mazes) > 0 {
			got = f.Mazes[0].Format
		}
		if got != c.want {
			t.Errorf("%q with %.20q is read as %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

func TestOversizedFiles(t *testing.T) {
	text, _, _ := format.Convert(&maze.Maze{Grid: mazetest.Perfect(mazetest.Rand(1), 41, 4001)}, "ascii")
	hugeGrid := string(text)
	for _, c := range []struct {
		name, head string
		want       int
	}{{"a.txt", grid, 1}, {"a.maze", "notes", 1}, {"a.txt", "notes", 0}, {"a.txt", hugeGrid[:len(hugeGrid)/2], 1}} {
		if got := format.ParseOversized(c.name, []byte(c.head), format.Options{}).Problems.Total(maze.TooLarge); got != c.want {
			t.Errorf("%s with %.10q: %d problems, want %d", c.name, c.head, got, c.want)
		}
	}
}

func TestAPathComesAndGoesWithoutATrace(t *testing.T) {
	for name, text := range map[string]string{"a.maze": grid, "a.pl": "% é\n" + facts, "a.py": dict} {
		for storage, data := range mazetest.Storages(text) {
			content := data
			for _, c := range []maze.Change{shortestPath(t, parse(name, text)), maze.SetPath{}} {
				f := format.Parse(name, content, format.Options{})
				edits, err := f.Change(f.Mazes[0], c)
				if err != nil || len(edits) == 0 {
					t.Fatalf("%s, %s: %d edits, %v", name, storage, len(edits), err)
				}
				if content, err = f.Rewrite(edits); err != nil {
					t.Fatalf("%s, %s: %v", name, storage, err)
				}
			}
			if !bytes.Equal(content, data) {
				t.Errorf("%s, %s: %q became %q", name, storage, data, content)
			}
		}
	}
}

// Users' files hold these blocks, so every release must read them.
func TestPathBlocksKeepTheirForm(t *testing.T) {
	for _, c := range []struct{ name, text, block string }{
		{"a.pl", facts, `% mazefmt: path start=1,1 exit=2,3 moves=3
% solve([1,1], [2,3], [[1,1], [2,1], [2,2], [2,3]]).
%
%    1 2 3
%   +-----+
% 1 |* x .|
% 2 |* * *|
%   +-----+
% mazefmt: end path
`},
		{"a.py", dict, `# mazefmt: path start=1,1 exit=2,1 moves=1
# [(1, 1), (2, 1)]
#
# +---+---+
# | *   * |
# +---+---+
# mazefmt: end path
`},
	} {
		f := parse(c.name, c.text)
		if got := change(t, f, shortestPath(t, f)); got != c.text+c.block {
			t.Errorf("got\n%s", got)
		}
		solved := parse(c.name, c.text+c.block)
		if path := solved.Mazes[0].Path; path.Outdated || !slices.Equal(path.Cells, shortestPath(t, f).Cells) {
			t.Errorf("%s: read %+v", c.name, path)
		}
		if again := change(t, solved, shortestPath(t, f)); again != c.text+c.block {
			t.Errorf("inserting again gave\n%s", again)
		}
	}
}

func TestABlockNeverTakesTheUsersLinesWithIt(t *testing.T) {
	const head, list, end = "% mazefmt: path start=1,1 exit=2,1 moves=1\n", "% solve([1,1], [2,1], [[1,1], [2,1]]).\n", "% mazefmt: end path\n"
	if got := change(t, parse("a.pl", facts+head+"% my own note\n"+list+end), maze.SetPath{}); got != facts+"% my own note\n" {
		t.Errorf("got\n%s", got)
	}
	for _, broken := range []string{head + list + "% mine\n", head + list + "go :- true.\n" + end} {
		if m := parse("a.pl", facts+broken).Mazes[0]; m.Path != nil || m.Problems.Total(maze.Syntax) != 1 {
			t.Errorf("%q is read as %+v", broken, m.Path)
		}
	}
}

func TestRewriteRefusesToChangeAMaze(t *testing.T) {
	at := func(old, replacement string) []maze.Edit {
		i := strings.Index(facts, old)
		return []maze.Edit{{Span: maze.Span{Start: i, End: i + len(old)}, Text: replacement}}
	}
	for want, edits := range map[string][]maze.Edit{
		"different maze":        at("(1, 2)", "(2, 2)"),
		"no longer be readable": at("3).", "3)"),
		"number of mazes":       at(facts, ""),
	} {
		if _, err := parse("a.pl", facts).Rewrite(edits); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoEditAddsABareCarriageReturn(t *testing.T) {
	f := parse("a.pl", "% mazefmt: sort=true\r\r\nmazeSize(3, 3). barrier(2, 1).\r\r\nbarrier(1, 2). % c\r\r\n")
	edits, _ := f.Format()
	if text, err := f.Rewrite(edits); err == nil || !strings.Contains(err.Error(), "CR CR LF") {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAPathBetweenChosenEndpointsIsPinned(t *testing.T) {
	var opts format.Options
	if err := opts.Flags.Set("exit", "2,2"); err != nil {
		t.Fatal(err)
	}
	f := format.Parse("a.pl", []byte(facts), opts)
	solved := change(t, f, shortestPath(t, f))
	findings := analysis.New(parse("a.pl", solved).Mazes[0]).Check(t.Context(), nil)
	if !strings.Contains(solved, "% mazefmt: path start=1,1 exit=2,2 moves=2 pinned\n") || len(findings) > 0 {
		t.Errorf("%v in\n%s", findings, solved)
	}
}

func TestBrokenUTF16IsNotWrittenBack(t *testing.T) {
	loneSurrogate := slices.Concat(mazetest.Storages("mazeSize(2,3).\n%")["utf-16le"], []byte{0x00, 0xd8})
	f := format.Parse("a.pl", loneSurrogate, format.Options{})
	edits, _ := f.Format()
	if _, err := f.Rewrite(edits); err == nil || !strings.Contains(err.Error(), "UTF-16") {
		t.Errorf("got %v", err)
	}
}
