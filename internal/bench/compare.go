//go:build bench && unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// A race sets the product beside a peer.
type race struct {
	name, work, peer string
	needs            []string // a command that succeeds if the peer is there
	speedup          float64  // the least that meets the target
	memory           int64    // the most, in MiB; zero if there is no target
	byWall           bool     // compare wall time, not CPU time
	// prepare writes the input and checks that both give the same answer.
	prepare func() (ours, theirs func() cost)
}

func races() []race {
	fill, search := compile("fill"), compile("search")
	opencv := []string{*python, "-c", "import cv2"}
	return []race{
		{"lint-perfect", "`lint`, 4001² perfect maze", "C flood fill", fill, 1, 64, false, lintGrid(perfect)},
		{"lint-random", "`lint`, 4001², 40% random walls", "C flood fill", fill, 1, 64, false, lintGrid(scattered)},
		{"regions-perfect", "parsing and regions in process, perfect", "OpenCV", opencv, 2, 0, false, regions(perfect)},
		{"regions-random", "parsing and regions in process, random", "OpenCV", opencv, 2, 0, false, regions(scattered)},
		{"solve", "`solve`, 4001²", "C search", search, 0.5, 128, false, solve},
		{"diagonal", "`solve` with `diagonal`, 1001² perfect maze", "C search", search, 0.1, 0, false, solveDiagonally(perfect)},
		{"diagonal-open", "`solve` with `diagonal`, 1001², 10% random walls", "C search", search, 0.05, 0, false, solveDiagonally(sparse)},
		{"dict", "`lint`, dict of 500² entries", "`ruff check`", []string{"ruff", "--version"}, 15, 48, false, lintDict},
		{"prolog", "`lint`, 1001² as barrier facts", "SWI-Prolog", []string{"swipl", "--version"}, 100, 48, false, lintFacts},
		{"files", "`lint`, 10,000 files of 41²", "`cat`", []string{"cat", "/dev/null"}, 0.5, 32, false, lintFiles},
		{"keystroke-break", "a keystroke that breaks a 1001² maze, wall time", "C search", search, 0.5, 0, true, keystroke(true)},
		{"keystroke-mend", "a keystroke that mends it, wall time", "C search", search, 0.5, 0, true, keystroke(false)},
		{"keystroke-numbers", "a keystroke in 5 MB of numbers, wall time", "C search", search, 0.2, 0, true, keystrokeIn(numbers)},
		{"keystroke-tables", "in 5 MB of tables", "C search", search, 0.2, 0, true, keystrokeIn(tables)},
		{"keystroke-banners", "in 5 MB of banners", "C search", search, 0.2, 0, true, keystrokeIn(banners)},
		{"source-tree", "`lint`, Go's source tree", "ripgrep", []string{"rg", "--version"}, 1.0 / 3, 0, false, lintSourceTree},
	}
}

func compile(peer string) []string { return []string{"cc", "-O2", "-o", peer, peer + ".c"} }

func compare() {
	printHeader("Row", "Work", "Time", "Peer", "Peer's time", "Ratio", "Target", "Cores busy", "Peak memory", "Result")
	for _, r := range slices.Concat(races(), toolRaces()) {
		if !wanted(r.name) {
			continue
		}
		probe := exec.Command(r.needs[0], r.needs[1:]...)
		probe.Dir = workDir
		if err := probe.Run(); err != nil {
			printRow(r.name, r.work, "", r.peer, "", "", "", "", "", fmt.Sprintf("no peer: `%s` failed", strings.Join(r.needs, " ")))
			continue
		}
		r.report(interleave(r.prepare()))
	}
}

func (r race) report(ours, theirs cost) {
	ourTime, theirTime, cores, memory := ours.CPU, theirs.CPU, "", ""
	if r.byWall {
		ourTime, theirTime = ours.Wall, theirs.Wall
	} else if ours.Wall > 0 {
		cores = fmt.Sprintf("%.1f of %d", ours.CPU.Seconds()/ours.Wall.Seconds(), runtime.NumCPU())
	}
	if ours.Peak > 0 {
		memory = mebibytes(ours.Peak)
	}
	if r.memory > 0 {
		memory += " of " + mebibytes(r.memory*mebibyte)
	}
	speedup := theirTime.Seconds() / ourTime.Seconds()
	printRow(r.name, r.work, milliseconds(ourTime), r.peer, milliseconds(theirTime), ratio(speedup), ratio(r.speedup), cores, memory,
		verdict(speedup >= r.speedup && (r.memory == 0 || ours.Peak <= r.memory*mebibyte)))
}

func ratio(speedup float64) string {
	switch {
	case speedup == 1:
		return "no slower"
	case speedup < 1:
		return fmt.Sprintf("%.3g× its time", 1/speedup)
	}
	return fmt.Sprintf("%.3g× faster", speedup)
}

func agree[T comparable](what string, ours, theirs T) {
	if ours != theirs {
		fatalf("%s: we say %.200s and the peer says %.200s", what, fmt.Sprint(ours), fmt.Sprint(theirs))
	}
}

func command(args ...string) func() cost { return func() cost { return timed(args...) } }

type figures struct{ Rows, Columns, Open, Regions int }

// info returns the figures of the mazes under a path, of which there must be count.
func info(path string, count int) (mazes []figures) {
	check(json.Unmarshal(output("./mazefmt", "info", "--output", "json", path), &mazes))
	agree("the number of mazes in "+path, len(mazes), count)
	return mazes
}

func number(out []byte) (n int) {
	must(fmt.Sscan(string(out), &n))
	return n
}

func lintGrid(grid func(side int) maze.Grid) func() (ours, theirs func() cost) {
	return func() (ours, theirs func() cost) {
		file := write("lint.maze", draw(grid(4001)))
		agree("regions", info(file, 1)[0].Regions, number(output("./fill", file)))
		return command("./mazefmt", "lint", file), command("./fill", file)
	}
}

func regions(grid func(side int) maze.Grid) func() (ours, theirs func() cost) {
	return func() (ours, theirs func() cost) {
		text := draw(grid(4001))
		file := write("regions.maze", text)
		label := func() int { return analysis.New(format.Parse(file, text, format.Options{}).Mazes[0]).Regions().Count() }
		ourCount := label()
		ours = func() cost {
			runtime.GC()
			before := cpuTime()
			label()
			return cost{CPU: cpuTime() - before}
		}
		theirs = func() (c cost) {
			var count int
			must(fmt.Sscan(string(output(*python, "components.py", file)), &count, &c.CPU))
			agree("regions", ourCount, count)
			return c
		}
		return ours, theirs
	}
}

func solve() (ours, theirs func() cost) {
	file := write("solve.maze", draw(perfect(4001)))
	agree("the solved grid", string(output("./mazefmt", "solve", file)), string(output("./search", file)))
	return command("./mazefmt", "solve", file), command("./search", file)
}

// solveDiagonally races a peer that takes no diagonals, so its path only bounds
// ours: a diagonal step replaces two straight ones at most.
func solveDiagonally(grid func(side int) maze.Grid) func() (ours, theirs func() cost) {
	return func() (ours, theirs func() cost) {
		file := write("diagonal.maze", draw(grid(1001)))
		solve := []string{"./mazefmt", "solve", "--set", "diagonal=true", file}
		var solved []struct{ Cost float64 }
		check(json.Unmarshal(output(append(solve, "--output", "json")...), &solved))
		straight := float64(bytes.Count(output("./search", file), []byte(".")) + 1)
		agree("whether diagonals save up to 30%", straight/math.Sqrt2 <= solved[0].Cost && solved[0].Cost <= straight, true)
		return command(solve...), command("./search", file)
	}
}

func lintDict() (ours, theirs func() cost) {
	file := write("maze.py", pythonDict.write(perfectThin(500)))
	lint, ruff := []string{"./mazefmt", "lint", file}, []string{"ruff", "check", "--no-cache", "--isolated", file}
	agree("the dict", info(file, 1)[0], figures{500, 500, 500 * 500, 1})
	agree("the exit status", timed(lint...).Status, timed(ruff...).Status)
	return command(lint...), command(ruff...)
}

func lintFacts() (ours, theirs func() cost) {
	file := write("maze.pl", facts(perfect(1001), "barrier(%d, %d).\n"))
	swipl := []string{"swipl", "-f", "none", "-g", "predicate_property(barrier(_, _), number_of_clauses(N)), print(N)", "-t", "halt", file}
	m := info(file, 1)[0]
	agree("barriers", m.Rows*m.Columns-m.Open, number(output(swipl...)))
	return command("./mazefmt", "lint", file), command(swipl...)
}

func lintFiles() (ours, theirs func() cost) {
	const count = 10_000
	cat, open := []string{"cat"}, 0
	for i := range count {
		cat = append(cat, write(fmt.Sprintf("levels/%05d.maze", i), draw(mazetest.Perfect(mazetest.Rand(i), 41, 41))))
	}
	for _, m := range info("levels", count) {
		open += m.Open
	}
	agree("open cells", open, bytes.Count(output(cat...), []byte(" "))+len("SE")*count)
	return command("./mazefmt", "lint", "levels"), command(cat...)
}

// keystroke walls up a cell of the path and opens it again, at several places,
// and times one of the two from sending the edit to reading its diagnostics.
func keystroke(breaking bool) func() (ours, theirs func() cost) {
	return func() (ours, theirs func() cost) {
		text := draw(perfect(1001))
		file := write("keystroke.maze", text)
		var path []int
		for offset, c := range output("./search", file) {
			if c == '.' {
				path = append(path, offset)
			}
		}
		ours = func() cost {
			const places = 20
			server := startServer(0)
			server.open(file, text)
			var times []time.Duration
			for i := range places {
				at := positionOf(text, path[i*len(path)/places])
				for _, char := range []string{"#", " "} {
					start := time.Now()
					diagnostics := server.replace(at, char)
					if breaking == (char == "#") {
						times = append(times, time.Since(start))
					}
					agree("whether the exit is cut off", slices.ContainsFunc(diagnostics, isUnreachableExit), char == "#")
				}
			}
			return cost{Wall: median(times), Peak: server.stop().Peak}
		}
		return ours, command("./search", file)
	}
}

func isUnreachableExit(diagnostic json.RawMessage) bool {
	return bytes.Contains(diagnostic, []byte(`"unreachable-exit"`))
}
