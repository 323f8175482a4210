//go:build bench && unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"mazels/format"
	"mazels/format/maze"
)

const memoryCap = 1024 * mebibyte

// A trial is a hostile input, and what the product must say about it.
type trial struct {
	name, input string
	want        string // a part of the output
	run         func() (output string, c cost)
}

const (
	tinyMaze = "#####\n#S E#\n#####\n"
	tinyDict = "maze = {(1, 1): (False, True, False, False), (2, 1): (True, False, False, False)}\n"
	depth    = 5_000_000
)

var trials = []trial{
	{"huge-maze", "a 3 GiB `.maze` file", "too-large", lintSparse("huge.maze", tinyMaze)},
	{"huge-other", "a 3 GiB `.txt` file without a maze", "skipped 1", lintSparse("huge.txt", "a log\n")},
	{"overflow-prolog", "`mazeSize` of 2^32 by 2^32", "too-large", lintText("overflow.pl", func() string {
		return "mazeSize(4294967296, 4294967296).\n"
	})},
	{"overflow-dict", "dict keys 2^63 apart", "too-large", lintText("overflow.py", func() string {
		return strings.Replace(tinyDict, "(2, 1)", "(9223372036854775808, 9223372036854775808)", 1)
	})},
	{"far-key", "a dict with one key 4 million rows away", "wall-mismatch", lintText("far.py", func() string {
		return strings.Replace(tinyDict, "}", ", (1, 2): (1, 1, 1, 1), (2, 2): (0, 0, 1, 0), (1, 4000000): (0, 0, 0, 0)}", 1)
	})},
	{"overflow-header", "a size header of 2^64 by 2^64", "1 maze", lintText("overflow.map", func() string {
		return "type octile\nheight 18446744073709551616\nwidth 18446744073709551616\nmap\n@@@@\n@..@\n@..@\n@@@@\n"
	})},
	{"long-row", "a row of 200,000 above 200,000 short ones", "too-large", lintText("long.maze", func() string {
		return strings.Repeat("#", 200_000) + "\n" + strings.Repeat("# #\n", 200_000)
	})},
	{"nested-python", "5 million nested brackets in Python", "1 maze", lintText("nested.py", func() string {
		return "x = " + nested("[", "]") + "\n" + tinyDict
	})},
	{"nested-csharp", "5 million nested braces in C#", "1 maze", lintText("nested.cs", func() string {
		return nested("{", "}") + "\n" + string(csharpDict.write(perfectThin(3)))
	})},
	{"nested-prolog", "5 million nested terms in Prolog", "1 maze", lintText("nested.pl", func() string {
		return nested("f([", "])") + ".\nmazeSize(2, 2).\n"
	})},
	{"checkerboard", "a checkerboard of 8 million regions", "disconnected-region", lintText("checkerboard.maze", checkerboard)},
	{"message", "an LSP message past 256 MiB, then a small one", "unreachable-exit", oversizedMessage},
}

func nested(open, closing string) string {
	return strings.Repeat(open, depth) + strings.Repeat(closing, depth)
}

func checkerboard() string {
	const side = 4001
	g := must(maze.NewGrid(side, side, false))
	for i := 0; i < side*side; i += 2 {
		g.Open.Set(maze.Cell{Row: i / side, Col: i % side}, true)
	}
	return string(draw(g))
}

func lintText(file string, text func() string) func() (string, cost) {
	return func() (string, cost) { return lintCapped(write(file, []byte(text()))) }
}

func lintSparse(file, head string) func() (string, cost) {
	return func() (string, cost) {
		path := filepath.Join(workDir, write(file, bytes.Repeat([]byte(head), 10_000)))
		defer os.Remove(path)
		check(os.Truncate(path, 3<<30))
		return lintCapped(file)
	}
}

func lintCapped(file string) (string, cost) {
	var out strings.Builder
	p := newProcess(memoryCap, "./mazefmt", "lint", "--output", "concise", file)
	p.Stdout, p.Stderr = &out, &out
	check(p.Start())
	c := p.wait()
	return out.String(), c
}

func oversizedMessage() (string, cost) {
	server := startServer(memoryCap)
	server.notify("textDocument/didOpen", `{"textDocument":{"uri":"untitled:huge.maze","languageId":"maze","version":0,"text":"`+
		strings.Repeat(`#####\n`, format.MaxSize/6)+`"}}`)
	diagnostics := server.open("small.maze", []byte(strings.Replace(tinyMaze, " ", "#", 1)))
	return fmt.Sprintf("%s", diagnostics), server.stop()
}

func strain() {
	fmt.Printf("Each run is capped at %s of data and %v.\n\n", mebibytes(memoryCap), timeCap)
	printHeader("Row", "Input", "Outcome", "CPU time", "Peak memory", "Result")
	for _, t := range trials {
		if !wanted(t.name) {
			continue
		}
		out, c := t.run()
		outcome, ok := t.want, strings.Contains(out, t.want) && (c.Status == 0 || c.Status == 1)
		if !ok {
			outcome = fmt.Sprintf("%.100q", out)
		}
		printRow(t.name, t.input, fmt.Sprintf("status %d, %s", c.Status, outcome), milliseconds(c.CPU), mebibytes(c.Peak), verdict(ok))
	}
}
