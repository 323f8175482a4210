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

// Diff returns the unified diff of formatting a file, given the edits and the
// content that results. It applies with patch, unless the file is UTF-16.
func Diff(f *check.File, edits []maze.Edit, after []byte) ([]byte, error) {
	before := f.Data
	if !bytes.HasSuffix(before, f.Text) {
		var err error
		if after, err = maze.Apply(f.Text, edits); err != nil {
			return nil, err
		}
		before = f.Text
	}
	name := Escape(filepath.ToSlash(Name(f.Source.Path)))
	oldName, newName := name+".orig", name
	if strings.Contains(name, " ") { // patch would end the name there
		oldName, newName = oldName+"\t", newName+"\t"
	}
	return fmt.Appendf(nil, "diff %s.orig %s\n%s", name, name, udiff.Unified(oldName, newName, string(before), string(after))), nil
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
