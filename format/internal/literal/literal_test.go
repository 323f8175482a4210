package literal_test

import (
	"fmt"
	gofmt "go/format"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

func TestCases(t *testing.T) { sheettest.Run(t) }

func FuzzRead(f *testing.F) {
	names := []string{"maze.py", "maze.c", "maze.js", "maze.json", "maze.pl", "maze.lua", "maze.go", "Maze.cs"}
	cases, err := sheettest.Load("testdata/*.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, c := range cases {
		for i, name := range names {
			if filepath.Ext(name) == filepath.Ext(c.Name) {
				f.Add(uint8(i), []byte(c.Text))
			}
		}
	}
	f.Fuzz(func(t *testing.T, name uint8, data []byte) { mazetest.Survive(t, names[int(name)%len(names)], data) })
}

var plan = []string{"#########", "#S  #   #", "### # # #", "#   # # #", "# ### # #", "#     #E#", "#########"}

// A program prints its maze, a row on each line.
type program struct {
	name       string
	source     string // with %s for the rows
	row, joint string // a row, with %s for its tiles, and what goes between those
	tile       string // with %c for a character
	run        []string
}

var programs = []program{
	{"maze.py", "maze = [\n%s]\nfor row in maze:\n    print(''.join(row))\n", "    [%s],  # a row\n", ", ", "'%c'", []string{"python3", "maze.py"}},
	{"maze.py", "maze = \"\"\"\\\n%s\"\"\"\nprint(maze, end='')\n", "%s\n", "", "%c", []string{"python3", "maze.py"}},
	{"maze.py", "maze = [\n%s]\nfor row in maze:\n    print(''.join(row))\n", "    list(\"%s\"),\n", "", "\\x%02x", []string{"python3", "maze.py"}},
	{"maze.js", "const maze =\n%s  '';\nprocess.stdout.write(maze);\n", "  '%s\\n' +\n", "", "%c", []string{"node", "maze.js"}},
	{"maze.js", "const maze = [\n%s];\nmaze.forEach((row) => console.log(row.join('')));\n", "  [%s],\n", ",", "\"%c\"", []string{"node", "maze.js"}},
	{"maze.go", "package main\n\nimport \"fmt\"\n\nvar maze = [][]rune{\n%s}\n\nfunc main() {\n\tfor _, row := range maze {\n\t\tfmt.Println(string(row))\n\t}\n}\n",
		"\t{%s},\n", ", ", "'%c'", []string{"go", "run", "maze.go"}},
	{"maze.c", "#include <stdio.h>\n\nconst char *maze[] = {\n%s};\n\nint main(void) {\n  for (int i = 0; i < sizeof maze / sizeof *maze; i++) puts(maze[i]);\n}\n",
		"  \"%s\", /* a row */\n", "", "%c", []string{"cc", "maze.c", "&&", "./a.out"}},
	{"maze.c", "#include <stdio.h>\n\n#define ROWS 7\n#define COLS 9\nchar maze[ROWS][COLS] = {\n%s};\n\nint main(void) {\n  for (int i = 0; i < ROWS; i++) printf(\"%%.*s\\n\", COLS, maze[i]);\n}\n",
		"  {%s},\n", ", ", "'%c'", []string{"cc", "-Werror", "maze.c", "&&", "./a.out"}},
	{"maze.go", "package main\n\nimport \"fmt\"\n\nvar maze = [7][9]byte{\n%s}\n\nfunc main() {\n\tfor _, row := range maze {\n\t\tfmt.Println(string(row[:]))\n\t}\n}\n",
		"\t{%s},\n", ", ", "'%c'", []string{"go", "run", "maze.go"}},
}

func (p program) write(rows []string) []byte {
	var body strings.Builder
	for _, row := range rows {
		var tiles []string
		for _, tile := range row {
			tiles = append(tiles, fmt.Sprintf(p.tile, tile))
		}
		fmt.Fprintf(&body, p.row, strings.Join(tiles, p.joint))
	}
	return fmt.Appendf(nil, p.source, body.String())
}

func (p program) output(t *testing.T, source []byte) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, p.name), source, 0o644); err != nil {
		t.Fatal(err)
	}
	var out []byte
	for command := range strings.SplitSeq(strings.Join(p.run, " "), " && ") {
		words := strings.Fields(command)
		if !strings.HasPrefix(words[0], "./") {
			words[0] = mazetest.Program(t, words[0])
		}
		run := exec.CommandContext(t.Context(), words[0], words[1:]...)
		run.Dir = dir
		var err error
		if out, err = run.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s\n%s", command, err, out, source)
		}
	}
	return string(out)
}

type edit func(*format.File, *maze.Maze) ([]maze.Edit, error)

func change(c maze.Change) edit {
	return func(f *format.File, m *maze.Maze) ([]maze.Edit, error) { return f.Change(m, c) }
}

func at(row, col int) maze.Place { return maze.Place{Cell: maze.Cell{Row: row, Col: col}} }

// checkEdits piles the edits up, so that one run of each program checks them all.
func checkEdits(t *testing.T, rows []string, want string, edits ...edit) {
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			text := p.write(rows)
			for i, edit := range edits {
				f := format.Parse(p.name, text, format.Options{})
				if len(f.Mazes) != 1 {
					t.Fatalf("read %sin:\n%s", sheettest.Summary(f), text)
				}
				made, err := edit(f, f.Mazes[0])
				if text, _ = maze.Apply(f.Text, made); err != nil || len(made) == 0 {
					t.Fatalf("step %d gave %d edits, %v in:\n%s", i, len(made), err, f.Text)
				}
			}
			if got := p.output(t, text); got != want {
				t.Errorf("the program printed:\n%sfrom:\n%s", got, text)
			}
		})
	}
}

func TestPathInGoSuitsGofmt(t *testing.T) {
	const grid = "[]string{\n%[1]s\t\"#######\",\n%[1]s\t\"#S  #E#\",\n%[1]s\t\"### # #\",\n%[1]s\t\"#     #\",\n%[1]s\t\"#######\",\n%[1]s}\n"
	for _, source := range []string{
		fmt.Sprintf("package p\n\nvar maze = "+grid, ""),
		fmt.Sprintf("package p\n\nvar maze = "+grid+"\nfunc f() {}\n", ""),
		fmt.Sprintf("package p\n\nfunc f() {\n\tmaze := "+grid+"\t_ = maze\n}\n", "\t"),
	} {
		withPath := func(text []byte, solves bool) []byte {
			f := format.Parse("maze.go", text, format.Options{})
			var path maze.SetPath
			if solves {
				path.Cells, _ = analysis.New(f.Mazes[0]).Solve()
			}
			edits, err := f.Change(f.Mazes[0], path)
			if err != nil || len(edits) == 0 {
				t.Fatalf("%d edits, %v in:\n%s", len(edits), err, text)
			}
			text, _ = maze.Apply(text, edits)
			return text
		}
		solved := withPath([]byte(source), true)
		if formatted, err := gofmt.Source(solved); err != nil || string(formatted) != string(solved) {
			t.Errorf("gofmt gives %v, and changes:\n%s", err, solved)
		}
		if cleared := withPath(solved, false); string(cleared) != source {
			t.Errorf("without its path:\n%s", cleared)
		}
	}
}

func TestRealProgramsReadTheEditedGrid(t *testing.T) {
	short := append([]string{}, plan...)
	short[6] = "#######"
	checkEdits(t, short, "#########\n#       #\n### # # #\n#S# # # #\n# ###E# #\n#     # #\n#########\n",
		func(f *format.File, m *maze.Maze) ([]maze.Edit, error) {
			return f.Fix(m, m.Problems.Listed[0].Fixes[1])
		},
		change(maze.SetWalls{Places: []maze.Place{at(1, 4)}, Open: true}),
		change(maze.SetWalls{Places: []maze.Place{at(3, 2)}}),
		change(maze.SetStart{Cell: at(3, 1).Cell}),
		change(maze.SetExit{Cell: at(4, 5).Cell}),
		change(maze.IgnoreRule{Name: "open-border"}),
		func(f *format.File, m *maze.Maze) ([]maze.Edit, error) {
			path, _ := analysis.New(m).Solve()
			return f.Change(m, maze.SetPath{Cells: path})
		})
}

func TestRealProgramsReadTheResizedGrid(t *testing.T) {
	insert := func(p maze.Place) edit {
		return func(f *format.File, m *maze.Maze) ([]maze.Edit, error) { return f.Insert(m, p) }
	}
	below := maze.Place{Cell: at(2, 1).Cell, Side: maze.Down}
	beside := maze.Place{Cell: at(1, 4).Cell, Side: maze.Right}
	checkEdits(t, plan, "##########\n#S  ##   #\n### ## # #\n### ## # #\n#   ## # #\n# #### # #\n#      #E#\n##########\n",
		insert(below), insert(below), insert(beside), insert(beside),
		func(f *format.File, m *maze.Maze) ([]maze.Edit, error) { return f.DeleteRow(m, 3) },
		func(f *format.File, m *maze.Maze) ([]maze.Edit, error) { return f.DeleteColumn(m, 5) })
}

// Every cell's span holds its tile and leads back to it.
func TestSourceMap(t *testing.T) {
	for _, p := range programs {
		f := format.Parse(p.name, p.write(plan), format.Options{})
		m, count := f.Mazes[0], 0
		for place, span := range m.Source.Places(m.Span) {
			own, _ := m.Source.Span(place)
			at, _ := f.PlaceAt(span.Start)
			if tile := fmt.Sprintf(p.tile, plan[place.Row][place.Col]); own != span || at.Place != place || string(f.Text[span.Start:span.End]) != tile {
				t.Fatalf("%s: %v has the spans %v and %v, where %v is", p.name, place, span, own, at.Place)
			}
			count++
		}
		if count != m.Rows*m.Cols {
			t.Errorf("%s: %d places", p.name, count)
		}
	}
}

func TestMachineMadeFilesAreSkipped(t *testing.T) {
	text := append([]byte("# Code generated by a tool. DO NOT EDIT.\n"), programs[0].write(plan)...)
	if f := format.Parse("maze.py", text, format.Options{}); len(f.Mazes) > 0 {
		t.Errorf("read %s", sheettest.Summary(f))
	}
}

func TestFewMazesAmongManyGridsAreGlyphs(t *testing.T) {
	const box, letter = `["#####", "#   #", "#   #", "#####"],`, `["#########", "#   #   #", "### # # #", "#   # # #", "# ### # #", "#     # #", "#########"],`
	for name, want := range map[string]int{"chars": 0, "levels": 12} {
		text := name + " = [\n" + letter + strings.Repeat("\n"+box, 11) + "\n]\n"
		if f := format.Parse("main.py", []byte(text), format.Options{}); len(f.Mazes) != want {
			t.Errorf("%s: read %s", name, sheettest.Summary(f))
		}
	}
	if f := format.Parse("main.py", []byte("chars = ["+letter+"]"), format.Options{}); len(f.Mazes) != 1 {
		t.Errorf("alone, the letter is read as %s", sheettest.Summary(f))
	}
}

func TestFlatLevelsAreNoRows(t *testing.T) {
	level := "[" + strings.Repeat("1, 1, 0, 1, 0, 0, 0, 1, ", 20) + "],\n"
	if f := format.Parse("main.py", []byte("mazes = [\n"+strings.Repeat(level, 4)+"]\n"), format.Options{}); len(f.Mazes) != 0 {
		t.Errorf("read %s", sheettest.Summary(f))
	}
}

func TestTablesBesideAMazeAreNoMazes(t *testing.T) {
	const game = "let player = {x: 1, y: 1};\nif (maze[ny][nx] === 1) return;\nif (maze[ny][nx] === 0) { player.x += dx; }\n"
	for _, table := range []string{
		`cube = [[0,0,0],[1,0,0],[1,1,0],[0,1,0],[0,0,1],[1,0,1],[1,1,1],[0,1,1]]; drawBox(cube)`,
		`steps = [[0,1,0],[1,0,1],[0,-1,2],[-1,0,3]]; shuffle(steps); for (const step of steps) {}`,
		`ghost = ["0011100","0111110","1101011","1111111","1111111","1010101"]; fill(ghost[y][x])`,
		`ramp = ["#111111","#101010","#1f1f1f","#000000","#ff0000","#00ff00"]`,
		`levelNames = ["Level 1","Level 2","Level 3","Level 10"]`,
		`doorLocations = ["1-2", "11-3", "1-11", "1-1"]; place(doorLocations)`,
		`mazeDirs = [[0,1,0],[1,0,1],[0,-1,2],[-1,0,3]]`,
		`TITLE = ["#   #  ###  #####", "## ## #   #    # ", "# # # #####   #  ", "#   # #   # #####"]; show(TITLE)`,
		`hWalls = [[1,1,1,1],[0,1,1,0],[1,0,1,0],[0,1,0,1],[1,1,1,1]]; if (hWalls[y][x] === 1) return`,
		`maze = [[[1,0,1,1],[1,0,0,0],[1,1,1,0]], [[1,0,0,1],[0,0,1,0],[1,1,0,0]], [[0,0,1,1],[1,1,1,0],[0,1,1,1]]]`,
		`files = [join(p,e,a),join(s,e,a),join(r,e,a),join(o,e,a)]`,
		`levels = [{grid: ["###", "#S#", "###"].map(f), enemies: [[1,1,0],[3,1,0],[1,3,1],[3,3,1]]}]`,
	} {
		f := format.Parse("main.js", []byte(table+";\n"+game), format.Options{})
		if slices.ContainsFunc(f.Mazes, func(m *maze.Maze) bool { return m.Name != "grid" }) {
			t.Errorf("read %sin %s", sheettest.Summary(f), table)
		}
	}
}

func TestAMazeMayGoOnUnderAnotherName(t *testing.T) {
	const rows, test = "[[1,1,0,0],[0,1,1,1],[1,0,1,0],[0,0,1,0]]", "if (maze[y][x] === 0) return;\n"
	for _, use := range []string{
		"easy = %s; walk(easy, 0)", "easy = %s; maze = easy", "easy = %s; all = [easy, hard]", "easy = %s; maze = easy.map(copy)",
		"easy = %s; drawMaze(easy)", "walker = new Walker(4, %s)", "console.log(walk(%s))", "mazes = {easy: %s}", "easy = %s; if (easy[y][x] === 0) return",
	} {
		f := format.Parse("main.js", fmt.Appendf(nil, use+";\n"+test, rows), format.Options{})
		if len(f.Mazes) != 1 || f.Mazes[0].Open.Count() != 8 || !f.Mazes[0].Open.Has(maze.Cell{}) {
			t.Errorf("read %sin %s", sheettest.Summary(f), use)
		}
	}
}
