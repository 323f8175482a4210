package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// IgnoreEdit returns the edit that makes the configuration at path ignore a
// rule for one file. text is its content, which is empty for a new one. Both
// paths are absolute.
func IgnoreEdit(path string, text []byte, file, rule string) (maze.Edit, error) {
	before, err := Parse(path, text)
	if err != nil {
		return maze.Edit{}, err
	}
	relative, ok := before.relative(file)
	if !ok || !utf8.ValidString(relative) {
		return maze.Edit{}, fmt.Errorf("%s can't name %q", path, file)
	}
	newline := lines.Ending(text, len(text))
	files := "files = [" + quote(literal(relative)) + "]" + newline + "ignore = ["
	edit := maze.Edit{Span: maze.Span{Start: len(text), End: len(text)}}
	if at := strings.Index(string(text), "[[override]]"+newline+files+`"`); at >= 0 && at == lines.Start(text, at) {
		// An earlier edit made an override for this file.
		at += len("[[override]]" + newline + files)
		edit = maze.Edit{Span: maze.Span{Start: at, End: at}, Text: quote(rule) + ", "}
	} else {
		if lines.Start(text, len(text)) < len(text) {
			edit.Text = newline
		}
		if len(text) > 0 {
			edit.Text += newline
		}
		edit.Text += "[[override]]" + newline + files + quote(rule) + "]" + newline
	}
	if _, err := Parse(path, slices.Concat(text[:edit.Start], []byte(edit.Text), text[edit.End:])); err != nil {
		return maze.Edit{}, fmt.Errorf("can't add an override: %w", err)
	}
	return edit, nil
}

// quote returns a TOML string, whose escapes are not Go's.
func quote(s string) string {
	quoted := []byte{'"'}
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case unicode.IsControl(r):
			quoted = fmt.Appendf(quoted, `\u%04X`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(quoted) + `"`
}
