package report

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"mazels/format/maze"
	"mazels/internal/check"
)

// Diff returns the unified diff of edits to a file, which must be in order. It
// applies with patch, unless the file is UTF-16.
func Diff(f *check.File, edits []maze.Edit) ([]byte, error) {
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
	hunks, err := udiff.ToUnified(oldName, newName, text, lineEdits(text, len(before)-len(f.Text), edits), udiff.DefaultContextLines)
	return fmt.Appendf(nil, "diff %s.orig %s\n%s", name, name, hunks), err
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
				line, _, _ := strings.Cut(text[done:], "\n")
				end = min(done+len(line)+1, len(text))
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
