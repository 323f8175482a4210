package format_test

import (
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
)

func TestLineEndSettings(t *testing.T) {
	const grid, soLong = "#####\n#S E#\n#####", "11111\n1PCE1\n11111"
	const csv, dict = "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0", "maze = {\n    (1, 1): (False, True, False, False),\n    (2, 1): (True, False, False, False),\n}"
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for _, c := range []struct{ name, text, settings, want string }{
		{"a.ber", soLong, "", soLong},
		{"a.ber", soLong + "\n", "", soLong + "\n"},
		{"a.ber", soLong + "\n\n", "final-newline=false", soLong},
		{"a.ber", soLong, "final-newline=true", soLong + "\n"},
		{"a.maze", grid, "line-ending=crlf", crlf(grid + "\n")},
		{"a.maze", crlf(grid), "line-ending=lf final-newline=false", grid},
		{"a.maze", "; mazefmt: final-newline=false\n" + grid + "\n", "", "; mazefmt: final-newline=false\n" + grid},
		{"maze.txt", "D553\n9556\nC557\n", "line-ending=crlf", "D553\r\n9556\r\nC557\r\n"},
		{"maze.csv", csv + "\n", "line-ending=crlf final-newline=false", crlf(csv)},
		{"maze.py", dict + "\n", "line-ending=crlf final-newline=false", dict + "\n"},
	} {
		var opts format.Options
		for setting := range strings.FieldsSeq(c.settings) {
			key, value, _ := strings.Cut(setting, "=")
			if err := opts.Config.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		f := format.Parse(c.name, []byte(c.text), opts)
		edits, err := f.Format()
		got, rewriteErr := f.Rewrite(edits)
		if err != nil || rewriteErr != nil || string(got) != c.want {
			t.Errorf("%s with %q gives %q, want %q: %v, %v", c.name, c.settings, got, c.want, err, rewriteErr)
		}
		if again, _ := format.Parse(c.name, got, opts).Format(); len(again) > 0 {
			t.Errorf("%s with %q is formatted again: %v", c.name, c.settings, again)
		}
	}
}

func TestMergeConflicts(t *testing.T) {
	const grid = "#######\n#S  # #\n# #   #\n#   #E#\n#######\n"
	conflict := func(ours, theirs string) string {
		return "<<<<<<< HEAD\n" + ours + "=======\n" + theirs + ">>>>>>> mate\n"
	}
	for name, text := range map[string]string{
		"around.txt": conflict(grid, grid),
		"theirs.txt": conflict("", grid),
		"diff3.txt":  "#######\n#S  # #\n<<<<<<< HEAD\n# #   #\n||||||| base\n# # # #\n=======\n#     #\n>>>>>>> mate\n#   #E#\n#######\n",
		"half.txt":   grid + ">>>>>>> mate\n",
		"maze.pl":    "mazeSize(3, 3).\n" + conflict("barrier(2, 2).\n", "barrier(1, 2).\n"),
		"maze.py":    "maze = {\n" + conflict("    (1, 1): (False, True, False, False),\n", "") + "    (2, 1): (True, False, False, False),\n}\n",
	} {
		f := format.Parse(name, []byte(text), format.Options{})
		if _, err := f.Format(); len(f.Mazes) > 0 || f.Problems.Total(maze.Syntax) != 1 || err == nil || !strings.Contains(err.Error(), "merge conflict") {
			t.Errorf("%s has %d mazes and the problems %v", name, len(f.Mazes), f.Problems.Listed)
		}
	}
	if f := format.Parse("notes.txt", []byte(conflict("one\n", "two\n")), format.Options{}); len(f.Problems.Listed) > 0 {
		t.Errorf("a file without a maze has the problems %v", f.Problems.Listed)
	}
}
