//go:build bench && unix

package main

import (
	"bytes"
	"fmt"

	"mazels/internal/mazetest"
)

func toolRaces() []race {
	return []race{
		{"generate", "`generate`, 4001²", "C search", compile("search"), 1.0 / 3, 0, false, generateLarge},
		{"duplicates", "`duplicates`, 100,000 levels of 21²", "`lint`", []string{"true"}, 0.5, 0, false, findDuplicates},
	}
}

func generateLarge() (ours, theirs func() cost) {
	generate := []string{"./mazefmt", "generate", "--size", "4001x4001", "--seed", "1"}
	file := write("generated.maze", output(generate...))
	agree("the solved grid", string(output("./mazefmt", "solve", file)), string(output("./search", file)))
	return command(generate...), command("./search", file)
}

// findDuplicates has packs in which one level in ten repeats another.
func findDuplicates() (ours, theirs func() cost) {
	const packs, levels, repeats = 100, 1000, 10_000
	for pack := range packs {
		var text []byte
		for level := range levels {
			seed := (pack*levels + level) % (packs*levels - repeats)
			text = fmt.Appendf(text, "; %d\n%s\n", level, draw(mazetest.Perfect(mazetest.Rand(seed), 21, 21)))
		}
		write(fmt.Sprintf("packs/%03d.txt", pack), text)
	}
	duplicates := []string{"./mazefmt", "duplicates", "packs"}
	agree("the twins", bytes.Count(output(duplicates...), []byte(": the same")), repeats)
	return command(duplicates...), command("./mazefmt", "lint", "packs")
}
