package verify_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/verify"
)

// grade sums a result up, as in "best 6 moves" or "step 2: why".
func grade(t *testing.T, f *format.File, m *maze.Maze, answer string) string {
	t.Helper()
	r, err := verify.Grade(f, analysis.New(m), []byte(answer))
	switch {
	case err != nil:
		return "error: " + err.Error()
	case r.Shortest:
		return strings.TrimSpace(fmt.Sprintf("best %d %s %s", r.Moves, r.Form, r.Note))
	case r.Reached:
		return fmt.Sprintf("long %d %s", r.Moves, r.Form)
	}
	return fmt.Sprintf("step %d: %s", r.Step, r.Reason)
}

func check(t *testing.T, text string, answers map[string]string) {
	t.Helper()
	name := "a.maze"
	if strings.HasPrefix(text, "maze =") {
		name = "a.py"
	}
	f := format.Parse(name, []byte(text), format.Options{})
	for answer, want := range answers {
		if got := grade(t, f, f.Mazes[0], answer); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", answer, got, want)
		}
	}
}

const room = "######\n#S   #\n# #  #\n#   E#\n######\n"

func TestMovesAndCells(t *testing.T) {
	check(t, room, map[string]string{
		"RRRDD\n": "best 5 moves", "e e e s s": "best 5 moves", "→→→↓↓": "best 5 moves", "vv>>>": "best 5 moves",
		"\ufeffPath: ['Right', 'right', 'EAST', 'down', 'south'].": "best 5 moves", "R -> R -> R -> D -> D": "best 5 moves",
		"RRRDLDR": "long 7 moves",
		"RD":      "step 2: down from (2, 3) runs into the wall at (3, 3)",
		"RR":      "step 0: the path ends at (2, 4), which is no exit",
		"RRRDDL":  "step 0: the path ends at (4, 4), which is no exit; it was at the exit after step 5, and went on",
		"":        "step 0: the answer has no moves",
		"RT":      "step 2: the teleport from (2, 3) leads nowhere",
		"RED":     `step 0: the answer is not moves, cells or a copy of the maze: 'E' in "RED" is no move; write UDLR, NESW or words such as up`,

		"RR down-right": "step 3: down-right from (2, 4) is diagonal, which this maze does not allow",

		"(2,2) (2,3) (2,4) (2,5) (3,5) (4,5)":       "best 5 cells",
		"[2,2]->[3,2]->[4,2]->[4,3]->[4,4]->[4,5]":  "best 5 cells",
		"1 1\n1 2\n1 3\n1 4\n2 4\n3 4\n":            "best 5 cells the list is counted from 0",
		"P = [[2,2],[3,2],[4,2],[5,2],[5,3],[5,4]]": "best 5 cells the list has its axes swapped, with the column first",
		"(2,2) (2,4)":                         "step 1: the path jumps from (2, 2) to (2, 4)",
		"(2,2) (2,2)":                         "step 1: (2, 2) is listed twice in a row",
		"(4,5) (3,5) (2,5) (2,4) (2,3) (2,2)": "step 0: the path begins at (4, 5), and the start is (2, 2); it runs backward",
		"(2,2) (-9,2147483647)":               "step 1: the path jumps from (2, 2) to (-9, 2147483647)",
		"(2,2) (2,3.5)":                       `step 0: the answer is not moves, cells or a copy of the maze: "3.5" is no row or column`,
	})
	check(t, "; mazefmt: doors=D:d\n#######\n#dS DE#\n#######\n", map[string]string{
		"RRR": "step 2: right from (2, 4) meets the locked door at (2, 5) without a key", "LRRRR": "best 5 moves",
		"#######\n#dS*DE#\n#######\n": "best 5 drawing",
	})
}

func TestCopies(t *testing.T) {
	check(t, room, map[string]string{
		"######\n#S...#\n# # .#\n#   E#\n######\n":                  "best 5 drawing",
		"My way:\r\n######\r\n#→→↓ #\r\n# #↓ #\r\n#  →→#\r\n######": "best 5 drawing",
		"######\n#Sxxx#\n# #xx#\n#  xE#\n######\n":                  "long 7 drawing",
		"######\n#Soo #\n# #  #\n#  oE#\n######\n":                  "step 0: the path breaks off at (2, 4), short of the exit",
		"######\n#Soo #\n# #  #\n#   E#\n######\n":                  "step 0: the path ends at (2, 4), which is no exit",
		"######\n#S***#\n#*#**#\n#***E#\n######\n":                  "step 0: the marks are not one path: the one at (3, 2) is off it",
		"######\n#S.  #\n# ...#\n#   E#\n######\n":                  "step 0: the copy's walls were changed: the wall at (3, 3) is gone",
		"######\n#S...#\n### .#\n##  E#\n######\n":                  "step 0: the copy's walls were changed: the wall at (3, 2) is new, and it differs in 1 other wall",
		"######\n#  S.#\n# # .#\n#   E#\n######\n":                  "step 0: the path breaks off at (2, 2), short of the exit",
		"#####\n#S.E#\n#####\n":                                     "step 0: the copy is 3×5, and the maze 5×6",
		room:                                                        "step 0: no path is drawn in the copy",
	})
	check(t, "1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 0 1\n", map[string]string{
		"1 2 1 1 1\n1 2 2 2 1\n1 1 1 2 1\n1 1 1 2 1\n": "best 5 drawing",
	})
	const rows = "maze = [\n    '#######',\n    '#S    #',\n    '# ### #',\n    '#   #E#',\n    '#######',\n]\n"
	check(t, rows, map[string]string{
		strings.NewReplacer("S    ", "Sxxxx", "### ", "###x").Replace(rows): "best 6 drawing",
		"#######\n#Sxxxx#\n# ###x#\n#   #E#\n#######\n":                     "best 6 drawing",
		rows: "step 0: no path is drawn in the copy",
	})
	check(t, "+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n", map[string]string{
		"+---+---+\n| S---+ |\n+---+ | +\n| E---+ |\n+---+---+\n": "best 3 drawing",
		"+---+---+\n| S     |\n+-*-+   +\n| E     |\n+---+---+\n": "step 0: the copy's walls were changed: the wall on the up side of (2, 1) is gone",
		"D": "step 1: down from (1, 1) runs into a wall",
	})
	check(t, "maze = {(1, 1): (False, True, False, False), (2, 1): (True, False, False, True),\n"+
		"(1, 2): (False, True, False, False), (2, 2): (True, False, True, False)}\n", map[string]string{
		"+---+---+\n| *   * |\n+---+   +\n|     * |\n+---+---+\n": "best 2 drawing",
		"+---+---+\n| *     |\n+   +   +\n| *   * |\n+---+---+\n": "step 0: the copy's walls were changed: the wall on the down side of (1, 1) is gone",
	})
}

// Whatever solve can print or insert is a best answer.
func TestOurOwnSolutionsPass(t *testing.T) {
	graded := 0
	for _, c := range mazetest.Cases(t) {
		f := format.Parse(c.Name, c.Data, format.Options{})
		for _, m := range f.Mazes {
			path, err := analysis.New(m).Solve()
			if err != nil || len(path) < 3 || analysis.New(m).InDoubt() {
				continue
			}
			answers := []string{verify.Moves(m, path)}
			if shown := m.Source.Show(path); !bytes.Equal(shown, m.Source.Show(nil)) {
				answers = append(answers, string(shown))
			}
			if edits, _ := f.Change(m, maze.SetPath{Cells: path}); edits != nil {
				inserted, _ := f.Rewrite(edits)
				answers = append(answers, string(inserted))
			}
			for _, answer := range answers {
				if graded++; !strings.HasPrefix(grade(t, f, m, answer), fmt.Sprint("best ", len(path)-1)) {
					t.Errorf("%s: %s\n%s", c.Name, grade(t, f, m, answer), answer)
				}
			}
		}
	}
	if graded < 100 {
		t.Errorf("graded only %d", graded)
	}
}

// A path that wanders through an open room touches itself, so its marks have no plain order.
func TestAWanderingDrawingCountsEveryMove(t *testing.T) {
	const rows, cols = 8, 10
	for seed := range 300 {
		r := mazetest.Rand(seed)
		blank := []byte(strings.Repeat("#", cols) + "\n" + strings.Repeat("#"+strings.Repeat(" ", cols-2)+"#\n", rows-2) + strings.Repeat("#", cols) + "\n")
		drawn, at, moves := bytes.Clone(blank), 3*(cols+1)+4, 0
		blank[at], drawn[at] = 'S', 'S'
		for range 80 {
			if next := at + []int{-1, 1, -cols - 1, cols + 1}[r.IntN(4)]; drawn[next] == ' ' {
				at, drawn[next] = next, ".*ox+1"[seed%6]
				moves++
			}
		}
		blank[at], drawn[at] = 'E', 'E'
		f := format.Parse("a.maze", append([]byte("; mazefmt: wall=# start=S exit=E\n"), blank...), format.Options{})
		if got := grade(t, f, f.Mazes[0], string(drawn)); !strings.HasSuffix(got, fmt.Sprintf(" %d drawing", moves)) {
			t.Fatalf("%s, not %d moves:\n%s", got, moves, drawn)
		}
	}
}

func TestMovesFollowEveryRuleOfMovement(t *testing.T) {
	f, leaps := format.Parse("", nil, format.Options{}), 0
	for seed := range 400 {
		r := mazetest.Rand(seed)
		m := &maze.Maze{Grid: mazetest.Scatter(r, 6, 7, 0.25), Movement: maze.Movement{Diagonal: seed&1 != 0, Wrap: seed&2 != 0}}
		tiles := [3]maze.Tiles{{Cells: maze.NewBits(6, 7)}, {Cells: maze.NewBits(6, 7)}, {Cells: maze.NewBits(6, 7)}}
		for c := range m.Open.All() {
			if m.Exits = []maze.Endpoint{{Cell: c}}; m.Starts == nil {
				m.Starts = m.Exits
			}
			if kind := r.IntN(12); kind < len(tiles) {
				tiles[kind].Cells.Set(c, true)
			}
		}
		m.Movement.Teleports, m.Movement.Arrows = tiles[:1], []maze.Arrows{{Tiles: tiles[1], Side: maze.Down}}
		m.Movement.Terrain = []maze.Terrain{{Tiles: tiles[2], Cost: 2.5}}
		path, err := analysis.New(m).Solve()
		if err != nil {
			continue
		}
		moves := verify.Moves(m, path)
		leaps += strings.Count(moves, "TT") + strings.Count(moves, "-")
		for _, answer := range []string{moves, fmt.Sprint(path)} {
			if got := grade(t, f, m, answer); !strings.HasPrefix(got, fmt.Sprint("best ", len(path)-1)) {
				t.Fatalf("seed %d: %s: %s", seed, answer, got)
			}
		}
	}
	if leaps < 50 {
		t.Errorf("only %d moves were diagonal or far teleports", leaps)
	}
}

func FuzzGrade(f *testing.F) {
	files := []*format.File{}
	for _, text := range []string{room, "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n", "X,X,X\nS,.,E\nX,X,X\n", "S\n# #\n#  E\n", "mazeSize(2, 2).\nbarrier(1, 2).\n"} {
		files = append(files, format.Parse("a.maze", []byte(text), format.Options{}))
		f.Add(text)
	}
	f.Add("RRRDD")
	f.Add("[(2, 2), (2, 3)]")
	f.Fuzz(func(t *testing.T, answer string) {
		for _, file := range files {
			for _, m := range file.Mazes {
				a := analysis.New(m)
				if r, err := verify.Grade(file, a, []byte(answer)); err == nil && (r.Reached == (r.Reason != "") || (r.Reached && r.Moves < int(a.Moves()))) {
					t.Fatalf("%+v", r)
				}
			}
		}
	})
}
