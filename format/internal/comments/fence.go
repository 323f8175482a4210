package comments

import (
	"bytes"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// Fences are the stretches of a text that the formatter must leave alone, in order.
type Fences []maze.Span

// FindFences pairs each "mazefmt: off" comment with the next "mazefmt: on", or
// with the end of the text. others names further tools whose fences count,
// such as "fmt" for black's.
func FindFences(text []byte, comments []maze.Span, others ...string) Fences {
	var fences Fences
	closer := "" // the tool whose fence is open
	for _, comment := range comments {
		body := reader.Body(text, comment)
		tool, rest, _ := bytes.Cut(text[body.Start:body.End], []byte(":"))
		if string(tool)+":" != reader.Prefix && !slices.Contains(others, string(tool)) {
			continue
		}
		switch word, _, _ := bytes.Cut(bytes.TrimSpace(rest), []byte(" ")); {
		case string(word) == "off" && closer == "":
			fences, closer = append(fences, maze.Span{Start: comment.Start, End: len(text)}), string(tool)
		case string(word) == "on" && closer == string(tool):
			fences[len(fences)-1].End, closer = comment.End, ""
		}
	}
	return fences
}

// Cover reports whether any part of span is fenced.
func (f Fences) Cover(span maze.Span) bool {
	i, _ := slices.BinarySearchFunc(f, span.Start+1, func(fence maze.Span, offset int) int { return fence.End - offset })
	return i < len(f) && f[i].Start < span.End
}
