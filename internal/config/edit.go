package config

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// The functions here take the absolute path of a configuration and its text,
// which is empty for a new one. Their edits only insert, so nothing is lost.

// An Override is a table to add to a configuration.
type Override struct {
	Comments []string // one line each
	Files    []string // patterns
	Settings []maze.Setting
}

// AddEdit returns the edit that appends overrides, which so win over the present ones.
func AddEdit(path string, text []byte, overrides ...Override) (maze.Edit, error) {
	if _, err := Parse(path, text); err != nil {
		return maze.Edit{}, err
	}
	var added []string
	if lines.Start(text, len(text)) < len(text) {
		added = append(added, "") // ends the last line
	}
	for i, o := range overrides {
		if i > 0 || len(text) > 0 {
			added = append(added, "")
		}
		added = append(added, o.lines()...)
	}
	newline := lines.Ending(text, len(text))
	return insertion(path, text, len(text), strings.Join(added, newline)+newline)
}

// PinEdit returns the edit that gives settings to one file, whose path is absolute.
func PinEdit(path string, text []byte, file string, settings []maze.Setting) (maze.Edit, error) {
	pattern, err := Literal(path, file)
	if err != nil {
		return maze.Edit{}, err
	}
	return AddEdit(path, text, Override{Files: []string{pattern}, Settings: settings})
}

// IgnoreEdit returns the edit that turns a rule off for one file, whose path is absolute.
func IgnoreEdit(path string, text []byte, file, rule string) (maze.Edit, error) {
	pattern, err := Literal(path, file)
	if err != nil {
		return maze.Edit{}, err
	}
	o := Override{Files: []string{pattern}}
	// An earlier edit may have made an override for this file.
	earlier := strings.Join(append(o.lines(), `ignore = ["`), lines.Ending(text, len(text)))
	if at := bytes.Index(text, []byte(earlier)); at >= 0 && at == lines.Start(text, at) {
		return insertion(path, text, at+len(earlier)-len(`"`), quote(rule)+", ")
	}
	o.Settings = []maze.Setting{{Key: "ignore", Values: []string{rule}}}
	return AddEdit(path, text, o)
}

// insertion reads the result back.
func insertion(path string, text []byte, at int, added string) (maze.Edit, error) {
	after := slices.Concat(text[:at], []byte(added), text[at:])
	if len(after) > maxSize {
		return maze.Edit{}, fmt.Errorf("can't add an override: the file would pass the limit of %d MiB", maxSize>>20)
	}
	if _, err := Parse(path, after); err != nil {
		return maze.Edit{}, fmt.Errorf("can't add an [[override]] table: %v", err) //nolint:errorlint // as an *Error it would pass for a fault in the file
	}
	return maze.Edit{Span: maze.Span{Start: at, End: at}, Text: added}, nil
}

func (o Override) lines() []string {
	var all []string
	for _, comment := range o.Comments {
		all = append(all, "# "+strings.Map(printable, comment))
	}
	const widest = 100
	all = append(all, "[[override]]")
	if line := "files = " + list(o.Files); len(line) <= widest || len(o.Files) == 1 {
		all = append(all, line)
	} else {
		all = append(all, "files = [")
		for _, pattern := range o.Files {
			all = append(all, "  "+quote(pattern)+",")
		}
		all = append(all, "]")
	}
	for _, s := range o.Settings {
		all = append(all, Assignment(s))
	}
	return all
}

// Assignment returns a setting as a line of TOML.
func Assignment(s maze.Setting) string {
	if len(s.Values) == 1 && s.Key != "ignore" {
		return s.Key + " = " + quote(s.Values[0])
	}
	return s.Key + " = " + list(s.Values)
}

func list(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = quote(value)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// printable replaces what a TOML comment can't hold.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return utf8.RuneError
	}
	return r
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
