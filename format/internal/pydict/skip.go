package pydict

import (
	"bytes"
	"slices"

	"mazels/format/internal/comments"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

var skipPattern = reader.Lazy(`[#;]\s*fmt:\s*skip\b`)

// skippedLines returns the lines that end in black's "# fmt: skip".
func skippedLines(text []byte, all []maze.Span) comments.Fences {
	var skipped comments.Fences
	for _, comment := range all {
		if says := text[comment.Start:comment.End]; bytes.Contains(says, []byte("skip")) && skipPattern().Match(says) {
			skipped = append(skipped, maze.Span{Start: lines.Start(text, comment.Start), End: comment.End})
		}
	}
	return skipped
}

// merge returns the fences that cover what either list covers.
func merge(a, b comments.Fences) comments.Fences {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(a, b maze.Span) int { return a.Start - b.Start })
	var merged comments.Fences
	for _, fence := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].Touches(fence) {
			merged[last].End = max(merged[last].End, fence.End)
		} else {
			merged = append(merged, fence)
		}
	}
	return merged
}
