package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mazels/internal/mazetest"
)

// recipe returns the shell blocks below a heading of docs/recipes.md, and moves to an empty folder.
func recipe(t *testing.T, heading string, count int) (steps []string) {
	page := strings.ReplaceAll(read(t, filepath.Join(mazetest.Root(t), "docs", "recipes.md")), "\r\n", "\n")
	_, section, _ := strings.Cut(page, "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		steps = append(steps, block[1])
	}
	if len(steps) != count {
		t.Fatalf("the recipe has %d steps, and the test knows %d", len(steps), count)
	}
	t.Chdir(t.TempDir())
	return steps
}

// runSteps runs a script that must end with a status. TestMain has put mazefmt on the PATH.
func runSteps(t *testing.T, want int, script string) string {
	t.Helper()
	cmd := exec.Command(mazetest.Program(t, "sh"), "-ec", script)
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "GIT_") { // a hook that runs the tests points these at its own repository
			cmd.Env = append(cmd.Env, variable)
		}
	}
	cmd.Env = append(cmd.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	out, err := cmd.CombinedOutput()
	if status, err := exitStatus(err); err != nil || status != want {
		t.Fatalf("%s\nended with %d (%v):\n%s", script, status, err, out)
	}
	return string(out)
}

func TestRecipeForAnAssignment(t *testing.T) {
	steps := recipe(t, "A graded assignment", 3)
	runSteps(t, 0, steps[0]+steps[1]+"mazefmt lint --strict mazes; mazefmt duplicates mazes")
	expectContains(t, read(t, "keys/maze-030.svg"), "maze-030.maze", "shortest path")
	if handout := read(t, "handouts/maze-030.svg"); strings.Contains(handout, "shortest path") || !strings.Contains(handout, ">exit<") {
		t.Errorf("the handout is\n%s", handout)
	}
	write(t, "answers/maze-001.txt", read(t, "keys/maze-001.txt"))
	write(t, "answers/maze-002.txt", read(t, "keys/maze-001.txt"))
	write(t, "answers/maze-003.txt", mazefmt("solve", "mazes/maze-003.maze").stdout)
	runSteps(t, 0, steps[2])
	expectContains(t, read(t, "grades.txt"), "001.txt: pass", "002.txt: fail: step ", "003.txt: pass")
}

func TestRecipeForAGame(t *testing.T) {
	mazetest.Program(t, "git")
	steps := recipe(t, "A game's levels", 4)
	pin, rank, review, ci := steps[0], steps[1], steps[2], steps[3]
	const level = "#########\n#S  #   #\n# # # # #\n# #   #E#\n#########\n"
	write(t, "levels/hall.lvl", level)
	write(t, "levels/cave.lvl", mazefmt("generate", "--size", "11x15", "--seed", "1").stdout)
	runSteps(t, 0, "git init -q\n"+pin+rank+ci+"git add .")
	if rows := strings.Split(read(t, "difficulty.csv"), "\n"); !strings.Contains(rows[1], "hall.lvl") || !strings.Contains(rows[2], "cave.lvl") {
		t.Errorf("the order is %q", rows)
	}

	write(t, "levels/hall.lvl", strings.Replace(level, "S  #", "S   ", 1))
	must(t, os.Remove("levels/cave.lvl"))
	expectContains(t, runSteps(t, 0, review), "opened    1 wall: (2, 5)", "12 moves → 8 moves", "levels/cave.lvl: removed")
	expectContains(t, runSteps(t, 1, ci), "unmet-expectation")

	write(t, "levels/hall.lvl", level)
	write(t, "levels/copy.lvl", strings.Replace(level, "# #   #E", "###   #E", 1))
	expectContains(t, runSteps(t, 1, ci), "the same, but for 1 wall")
}
