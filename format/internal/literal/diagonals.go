package literal

import (
	"strings"

	"mazels/format/internal/reader"
)

// This file tells whether a program has steps to all eight neighbours.

var (
	// The groups are the two numbers of a step.
	stepPair     = reader.Lazy(`[(\[{]\s*\+?(0|-?1)\s*,\s*\+?(0|-?1)\s*[)\]}]`)
	eightOffsets = reader.Lazy(`[(\[{](?:\s*[-+]?[01]\s*,){7}\s*[-+]?[01]\s*,?\s*[)\]}]`)
)

// listsDiagonals reports whether some code has all eight steps, as pairs or one axis at a time.
//
//	[(0, 1), (1, 1), (1, 0), (1, -1), ...]        dx = {-1, -1, -1, 0, 0, 1, 1, 1}
func listsDiagonals(code string) bool {
	const neighbours, stepsEachWay = 8, 3
	if strings.Count(code, "-1") < stepsEachWay {
		return false
	}
	steps := map[[2]string]bool{}
	for _, match := range stepPair().FindAllStringSubmatch(code, -1) {
		steps[[2]string(match[1:])] = true
	}
	for _, list := range eightOffsets().FindAllString(code, -1) {
		if strings.Count(list, "-1") == stepsEachWay && strings.Count(list, "1") == 2*stepsEachWay {
			return true
		}
	}
	delete(steps, [2]string{"0", "0"})
	return len(steps) == neighbours
}
