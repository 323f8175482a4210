package pydict_test

// These tests need Python's own tools. What the dict-like formats share is
// tested in celldict, for Python too.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/internal/pydict"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// Each puts a dict into the variable maze.
var (
	ordinary = []string{
		"maze = %s\n",
		"def level():\n    cells: dict = %s\n    return cells\n\n\nmaze = level()\n",
		"def level():\n    return %s\n\n\nmaze = level()\n",
		"class Level:\n    cells = %s\n\n    def size(self):\n        return 1\n\n\nmaze = Level.cells\n",
	}
	nested = []string{
		"maze = dict(%s)\n",
		"maze = [0, %s, 1][1]\n",
		"levels = {'easy': [%s], 'hard': None}\nmaze = levels['easy'][0]\n",
		"maze = dict(size=3, cells=%s)['cells']\n",
	}
)

// untidy writes a random maze in no style, with a repeated key. Comments that
// are long or inside an entry make black and ruff split it.
func untidy(seed int, comments []string) string {
	r := mazetest.Rand(seed)
	g := mazetest.PerfectThin(r, 2+r.IntN(2), 4)
	if len(comments) == 0 {
		g = mazetest.PerfectThin(r, 1, 2)
	}
	cells := slices.Collect(g.Open.All())
	r.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var entries []string
	for i, c := range append(cells[:1:1], cells...) {
		var sides []string
		for _, side := range maze.Sides {
			sides = append(sides, map[bool]string{false: "False", true: "True"}[i > 0 && g.Side(side).Has(c)])
		}
		gaps := append([]string{"", " ", "\n", "\n\n       "}, comments...)
		entries = append(entries, fmt.Sprintf("%s(%d,%d) :(%s)", gaps[r.IntN(len(gaps))], c.Col+1, c.Row+1, strings.Join(sides, ",")))
	}
	return "{" + strings.Join(entries, ",") + "}"
}

var shortComments = []string{" # beside\n", "\n # above\n"}

func programs(places []string, comments ...[]string) (texts []string) {
	for _, place := range places {
		for _, kind := range comments {
			texts = append(texts, fmt.Sprintf(place, untidy(len(texts), kind)))
		}
	}
	return texts
}

// rewrite formats a text and then makes changes to its maze.
func rewrite(t *testing.T, text string, sort bool, changes ...func(*maze.Maze) maze.Change) string {
	t.Helper()
	var opts format.Options
	if err := opts.Flags.Set("sort", fmt.Sprint(sort)); err != nil {
		t.Fatal(err)
	}
	f := format.Parse("level.py", []byte(text), opts)
	edits, err := f.Format()
	for i := 0; ; i++ {
		if err != nil || len(f.Mazes) != 1 {
			t.Fatalf("%d mazes, %v:\n%s", len(f.Mazes), err, f.Text)
		}
		data, applyErr := maze.Apply(f.Text, edits)
		if applyErr != nil {
			t.Fatal(applyErr)
		}
		if i == len(changes) {
			return string(data)
		}
		f = format.Parse("level.py", data, opts)
		edits, err = f.Change(f.Mazes[0], changes[i](f.Mazes[0]))
	}
}

func insertPath(m *maze.Maze) maze.Change {
	path, _ := analysis.New(m).Solve()
	return maze.SetPath{Cells: path}
}

func setStart(*maze.Maze) maze.Change { return maze.SetStart{} }

// run starts a program once, on a file for each text, and returns its output
// and what the files hold afterwards.
func run(t *testing.T, texts []string, command ...string) (output string, after []string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), mazetest.Program(t, command[0]), command[1:]...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "BLACK_CACHE_DIR="+cmd.Dir, "BLACK_NUM_WORKERS=1", "XDG_CONFIG_HOME="+cmd.Dir)
	for i, text := range texts {
		cmd.Args = append(cmd.Args, filepath.Join(cmd.Dir, fmt.Sprintf("level%d.py", i)))
		if err := os.WriteFile(cmd.Args[len(cmd.Args)-1], []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command[0], err, out)
	}
	for _, path := range cmd.Args[len(command):] {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		after = append(after, string(data))
	}
	return string(out), after
}

func TestPythonReadsTheSameDict(t *testing.T) {
	read := func(texts []string, order string) string {
		out, _ := run(t, texts, "python3", "-c",
			"import runpy, sys\nfor path in sys.argv[1:]: print("+order+"(runpy.run_path(path)['maze'].items()))")
		return out
	}
	before := programs(slices.Concat(ordinary, nested), nil, shortComments)
	for sort, order := range map[bool]string{false: "list", true: "sorted"} {
		var after []string
		for _, text := range before {
			after = append(after, rewrite(t, text, sort, setStart, insertPath))
		}
		if diff := cmp.Diff(read(before, order), read(after, "list")); diff != "" {
			t.Errorf("sort=%t: -before +after:\n%s", sort, diff)
		}
	}
}

func ruff(options ...string) []string {
	return append([]string{"ruff", "format", "--no-cache", "--isolated"}, options...)
}

func TestWeLeaveTheirOutput(t *testing.T) {
	texts := programs(slices.Concat(ordinary, nested), nil, append([]string{" #" + strings.Repeat(" long", 15) + "\n"}, shortComments...))
	texts = append(texts, "maze = {(1,1):(0,1,  # inside\n0,0),(2,1): # after the colon\n[1,0,0,0,], **{}}\n", "maze = {(1,1):(0,0,0,0)}\n")
	for _, command := range [][]string{
		{"black", "--fast"},
		{"black", "--fast", "--line-length=24"},
		{"black", "--fast", "--line-length=44", "--unstable"},
		{"black", "--fast", "--line-length=160", "--skip-magic-trailing-comma"},
		ruff(),
		ruff("--line-length=12"),
		ruff("--line-length=40", "--preview"),
		ruff("--line-length=320", "--config=format.skip-magic-trailing-comma=true"),
		ruff("--config=indent-width=2"),
		ruff("--config=format.indent-style='tab'", "--config=format.line-ending='cr-lf'"),
	} {
		t.Run(strings.Join(command, " "), func(t *testing.T) {
			_, theirs := run(t, texts, command...)
			for _, text := range theirs {
				if diff := cmp.Diff(text, rewrite(t, text, false)); diff != "" {
					t.Errorf("-theirs +ours:\n%s", diff)
				}
			}
		})
	}
}

func TestTheyLeaveOurOutput(t *testing.T) {
	var ours []string
	for _, text := range programs(ordinary, nil, shortComments) {
		ours = append(ours, rewrite(t, text, false), rewrite(t, text, true, setStart, insertPath))
	}
	for _, command := range [][]string{{"black"}, ruff()} {
		t.Run(command[0], func(t *testing.T) {
			if _, theirs := run(t, ours, command...); !slices.Equal(ours, theirs) {
				t.Errorf("-ours +theirs:\n%s", cmp.Diff(ours, theirs))
			}
		})
	}
}

func TestPrintReadsBack(t *testing.T) {
	for seed := range 20 {
		r := mazetest.Rand(seed)
		m := &maze.Maze{Grid: mazetest.ScatterThin(r, 2+r.IntN(9), 2+r.IntN(9), 0.4, 0.1), Coords: pydict.Coords}
		m.Starts = []maze.Endpoint{{Cell: maze.Cell{Row: 1}}}
		m.Exits = []maze.Endpoint{{Cell: maze.Cell{Col: 1}}, {}}
		text := pydict.Print(m, false)
		got := mazetest.Conform(t, "level.py", text).Mazes[0]
		if !got.SameWalls(&m.Grid) || got.Coords != m.Coords || !got.IsStart(m.Starts[0].Cell) ||
			!got.IsExit(m.Exits[0].Cell) || !got.IsExit(m.Exits[1].Cell) {
			t.Errorf("seed %d: read another maze in\n%s", seed, text)
		}
		if diff := cmp.Diff(string(text), rewrite(t, string(text), true)); diff != "" {
			t.Errorf("seed %d: -printed +formatted:\n%s", seed, diff)
		}
	}
}
