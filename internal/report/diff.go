package report

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"mazels/format/maze"
	"mazels/internal/check"
)

// Diff returns the unified diff of edits to a file, which must be in order. It
// applies with patch, unless the file is UTF-16.
func Diff(f *check.File, edits []maze.Edit) []byte {
	before := f.Text
	if bytes.HasSuffix(f.Data, f.Text) {
		before = f.Data // with its byte order mark
	}
	name := Escape(filepath.ToSlash(Name(f.Source.Path)))
	oldName, newName := name+".orig", name
	if strings.Contains(name, " ") { // patch would end the name there
		oldName, newName = oldName+"\t", newName+"\t"
	}
	text := string(before)
	head := fmt.Appendf(nil, "diff %s.orig %s\n--- %s\n+++ %s\n", name, name, oldName, newName)
	return appendHunks(head, text, lineEdits(text, len(before)-len(f.Text), edits))
}

// appendHunks lays out edits of whole lines. The library's own printer counts
// lines from the top for each edit, which is quadratic.
func appendHunks(out []byte, text string, edits []udiff.Edit) []byte {
	const context = 3
	line, counted, grown := 0, 0, 0 // lines before the offset counted, and lines added so far
	for len(edits) > 0 {
		start := linesBack(text, edits[0].Start, context)
		var h hunk
		done := start
		for isFirst := true; len(edits) > 0 && (isFirst || edits[0].Start <= linesOn(text, done, 2*context)); isFirst = false {
			var change udiff.Edit
			change, edits = joinAdjacent(edits)
			h.add(' ', text[done:change.Start])
			h.add('-', text[change.Start:change.End])
			h.add('+', change.New)
			done = change.End
		}
		h.add(' ', text[done:linesOn(text, done, context)])
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		out = fmt.Appendf(out, "@@ -%s +%s @@\n%s", lineRange(line, h.before), lineRange(line+grown, h.after), h.body)
		grown += h.after - h.before
	}
	return out
}

// joinAdjacent makes one edit of the first and those that follow without a gap.
func joinAdjacent(edits []udiff.Edit) (joined udiff.Edit, rest []udiff.Edit) {
	var added strings.Builder
	joined = udiff.Edit{Start: edits[0].Start, End: edits[0].Start}
	for rest = edits; len(rest) > 0 && rest[0].Start == joined.End; rest = rest[1:] {
		joined.End = rest[0].End
		added.WriteString(rest[0].New)
	}
	joined.New = added.String()
	return joined, rest
}

type hunk struct {
	body          []byte
	before, after int // lines of the old text and of the new
}

func (h *hunk) add(sign byte, text string) {
	for line := range strings.Lines(text) {
		if h.body = append(append(h.body, sign), line...); !strings.HasSuffix(line, "\n") {
			h.body = append(h.body, "\n\\ No newline at end of file\n"...)
		}
		if sign != '+' {
			h.before++
		}
		if sign != '-' {
			h.after++
		}
	}
}

// lineRange writes the count lines that follow the first above lines.
func lineRange(above, count int) string {
	switch count {
	case 0:
		return fmt.Sprintf("%d,0", above)
	case 1:
		return strconv.Itoa(above + 1)
	}
	return fmt.Sprintf("%d,%d", above+1, count)
}

// linesBack and linesOn move from the start of a line. For patch, only LF ends one.
func linesBack(text string, offset, count int) int {
	for ; count > 0 && offset > 0; count-- {
		offset = strings.LastIndexByte(text[:offset-1], '\n') + 1
	}
	return offset
}

func linesOn(text string, offset, count int) int {
	for range count {
		line, _, _ := strings.Cut(text[offset:], "\n")
		offset = min(offset+len(line)+1, len(text))
	}
	return offset
}

// lineEdits compares only the lines that edits touch, which begin at base in
// text. Given two large texts that differ in many places, the library would
// give up and replace every line.
func lineEdits(text string, base int, edits []maze.Edit) []udiff.Edit {
	var all []udiff.Edit
	for len(edits) > 0 {
		start := strings.LastIndexByte(text[:base+edits[0].Start], '\n') + 1
		var after strings.Builder
		done, end := start, start
		for ; len(edits) > 0 && (end == start || base+edits[0].Start <= end); edits = edits[1:] {
			after.WriteString(text[done : base+edits[0].Start])
			after.WriteString(edits[0].Text)
			if done = base + edits[0].End; done >= end {
				end = linesOn(text, done, 1)
			}
		}
		after.WriteString(text[done:end])
		for _, e := range udiff.Lines(text[start:end], after.String()) {
			all = append(all, udiff.Edit{Start: start + e.Start, End: start + e.End, New: e.New})
		}
	}
	return all
}

// ColorDiff returns a diff for a terminal.
func ColorDiff(diff []byte, color Color) []byte {
	var out []byte
	styles := map[byte]style{'d': bold, '@': accent, '-': red, '+': green}
	for line := range bytes.Lines(EscapeText(diff)) {
		text := bytes.TrimRight(line, "\r\n")
		out = append(append(out, color.paint(styles[line[0]], string(text))...), '\n')
	}
	return out
}
