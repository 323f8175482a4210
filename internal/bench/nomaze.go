//go:build bench && unix

package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"mazels/internal/mazetest"
)

// The rows in this file are about text that holds no maze.

func numbers(r *rand.Rand) string {
	var row []string
	for range 40 {
		row = append(row, fmt.Sprint(r.IntN(2)))
	}
	return strings.Join(row, ",") + "\n"
}

func tables(r *rand.Rand) string {
	const rule = "+------+------+\n"
	return fmt.Sprintf(rule+"| id   | size |\n"+rule+"| %4d | %4d |\n| %4d | %4d |\n"+rule+"\n", r.IntN(1e4), r.IntN(1e4), r.IntN(1e4), r.IntN(1e4))
}

func banners(r *rand.Rand) string {
	rule := strings.Repeat("#", 30) + "\n"
	return fmt.Sprintf(rule+"#  Section %-6d of notes   #\n"+rule+"\nSome words below it.\n\n", r.IntN(1e6))
}

// keystrokeIn times an edit from sending it to the answer to a hover, which needs
// the file read again. Text without a maze gets no diagnostics to wait for.
func keystrokeIn(piece func(*rand.Rand) string) func() (ours, theirs func() cost) {
	return func() (ours, theirs func() cost) {
		var text []byte
		for r := mazetest.Rand(seed); len(text) < 5<<20; {
			text = append(text, piece(r)...)
		}
		file := write("notes.txt", text)
		info(file, 0)
		ours = func() cost {
			server := startServer(0)
			server.sendOpen(file, text)
			server.hover(position{})
			var times []time.Duration
			for range 5 {
				start := time.Now()
				server.sendReplace(position{}, string(text[:1]))
				server.hover(position{})
				times = append(times, time.Since(start))
			}
			return cost{Wall: median(times), Peak: server.stop().Peak}
		}
		return ours, command("./search", write("keystroke.maze", draw(perfect(1001))))
	}
}

func lintSourceTree() (ours, theirs func() cost) {
	tree := filepath.Join(strings.TrimSpace(string(output("go", "env", "GOROOT"))), "src")
	info(tree, 0)
	return command("./mazefmt", "lint", tree), command("rg", "--count", "labyrinth|Copyright 2009", tree)
}
