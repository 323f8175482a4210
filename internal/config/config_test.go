package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
)

var root = filepath.Join(os.TempDir(), "project")

func at(name string) string { return filepath.Join(root, filepath.FromSlash(name)) }

func parse(t *testing.T, text string) *Config {
	t.Helper()
	c, err := Parse(at(FileName), []byte(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return c
}

// expectSettings takes each wanted setting as its key and values, with spaces between.
func expectSettings(t *testing.T, c *Config, file string, settings ...string) {
	t.Helper()
	var want format.Settings
	for _, s := range settings {
		words := strings.Fields(s)
		if err := want.Set(words[0], words[1:]...); err != nil {
			t.Fatal(err)
		}
	}
	if got := c.Settings(at(file)); !reflect.DeepEqual(got, want) {
		t.Errorf("%q has %+v, want %q", file, got, settings)
	}
}

func TestSettings(t *testing.T) {
	c := parse(t, "\ufeff"+`sort = true
[rules]
disconnected-region = "error"
[[override]]
files = ["levels/**/*.txt"]
wall = "#~"
start = [2, 3]
exit = [">", "4,5", [6, 7]]
doors = { D = "d", R = "r" }
ignore = ["open-border"]
max-moves = 1_000
[[override]]
files = "levels/last.txt"
sort = false
ignore = "ragged-row"
[override.doors]
Q = "q"
`)
	all := []string{"sort true", "wall #~", "start 2,3", "exit > 4,5 6,7", "doors D:d R:r", "ignore open-border", "max-moves 1000"}
	expectSettings(t, c, "a.txt", "sort true")
	expectSettings(t, c, "levels/x/a.txt", all...)
	expectSettings(t, c, "levels/last.txt", append(all, "sort false", "ignore ragged-row", "doors Q:q")...)
	expectSettings(t, c, "../a.txt")
	expectSettings(t, c, FileName)
	if got := c.Severities["disconnected-region"]; got != analysis.Error {
		t.Errorf("the severity is %v", got)
	}
	inline := parse(t, `override = [{files = ["a"], wall = "X"}, {files = ["b"], doors.D = "d"}]`)
	expectSettings(t, inline, "a", "wall X")
	expectSettings(t, inline, "b", "doors D:d")
}

func TestPairsMayBeTables(t *testing.T) {
	c := parse(t, `one-way = { ">" = "right", v = "down" }
teleports = ["T", "U"]
facts.wall = "rock"
expect = ["perfect", "moves>9"]
[costs]
"~" = 4
"," = 0.5
`)
	expectSettings(t, c, "a", "one-way >:right,v:down", "teleports TU", "facts wall:rock", "expect perfect moves>9", "costs ~:4,,:0.5")
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern, path   string
		excludes, names bool
	}{
		{"vendor/**", "vendor/a/b.maze", true, true},
		{"vendor/**", "x/vendor/b.maze", false, false},
		{"vendor", "x/vendor/b.maze", true, true},
		{"vendor/", "vendor/b.maze", true, true},
		{"vendor", "vendors/b.maze", false, false},
		{"*.lvl", "x/y/b.lvl", true, true},
		{"./*.lvl", "x/b.lvl", false, false},
		{"/b.lvl", "b.lvl", true, true},
		{"x/*", "x/y/b.lvl", true, false},
		{"x/*.{a,b}", "x/c.b", true, true},
		{"**", "x/c.b", true, true},
		{".", "x/c.b", true, true},
	} {
		config := parse(t, "exclude = ['"+c.pattern+"']\n[[override]]\nfiles = ['"+c.pattern+"']")
		if excludes, names := config.Excludes(at(c.path)), config.Names(at(c.path)); excludes != c.excludes || names != c.names {
			t.Errorf("%+v: excludes %v, names %v", c, excludes, names)
		}
	}
}

func TestErrors(t *testing.T) {
	const override = "[[override]]\nfiles = ['a']\n"
	for text, want := range map[string]string{
		"\nexclud = []":                         `2:1: unknown key "exclud"; did you mean "exclude"?`,
		"[rule]":                                `1:2: unknown key "rule"; did you mean "rules"?`,
		"[[overrides]]":                         `1:3: unknown key "overrides"; did you mean "override"?`,
		"[[override]]\nfile = ['a']":            `2:1: unknown key "file"; did you mean "files"?`,
		override + "wal = '#'":                  `3:1: unknown setting "wal"; did you mean "wall"?`,
		override + "preset = 'sokobon'":         `3:1: unknown preset "sokobon"; did you mean "sokoban"?`,
		override + "ignore = [\n 'open-bordr']": `4:2: unknown rule "open-bordr"; did you mean "open-border"?`,
		override + "min-moves = 1.5":            `3:13: min-moves takes strings`,
		override + "doors = {D = 'dd'}":         `3:10: doors must pair`,
		override + "wall = {a = 'b'}":           `3:1: wall needs a value`,
		override + "exclude = ['a']":            `3:1: exclude belongs at the top`,
		override + "[override.rules]":           `3:11: an override can't set severities`,
		"[rules]\nopen-bordr = 'off'":           `2:1: unknown rule "open-bordr"; did you mean "open-border"?`,
		"[rules]\nopen-border = 'warn'":         `2:15: unknown severity "warn"; did you mean "warning"?`,
		"[rules]\nopen-border = []":             `2:1: open-border must be set to one of`,
		"rules = 3":                             `1:1: rules must be a table`,
		"open-border = 'off'":                   `1:1: open-border is a rule, so it belongs under [rules]`,
		"[override]\nfiles = ['a']":             `1:2: override is a list of tables`,
		override + "[[override]]\nwall = '#'":   `3:3: this override names no files`,
		"override = [{files = 'a'}, 3]":         `1:1: this list mixes`,
		"exclude = ['[a']":                      `1:12: "[a" is not a valid pattern`,
		"exclude = ['../a']":                    `1:12: the pattern "../a" leaves`,
		"a = {b = {c = {d = 1}}}":               `1:16: no setting is nested as deeply as a.b.c.d`,
		"sort = true\nsort = true":              `2:1: `,
		"\nexclude = [":                         `2:`,
		"\xff\xfea\x00":                         `1:1: the file is UTF-16`,
		"a = " + strings.Repeat("[", maxSize):   `1:`,
	} {
		if _, err := Parse(at(FileName), []byte(text)); err == nil || !strings.HasPrefix(err.Error(), at(FileName)+":"+want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestCache(t *testing.T) {
	top := t.TempDir()
	deep := filepath.Join(top, "a", "b")
	write := func(dir, text string) string {
		path := filepath.Join(dir, FileName)
		if err := errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	var cache Cache
	expect := func(dir, path string, faulty bool) {
		if c, err := cache.For(dir); c.Path != path || (err != nil) != faulty {
			t.Errorf("%s has %q (%v), want %q", dir, c.Path, err, path)
		}
	}
	outer := write(top, "")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() { expect(deep, outer, false) })
	}
	group.Wait()
	inner := write(filepath.Dir(deep), "oops")
	expect(deep, outer, false)
	cache.Reset()
	expect(deep, inner, true)
	expect(top, outer, false)
}

func TestIgnoreEdit(t *testing.T) {
	for _, start := range []string{"", "# mine", "[rules]\r\nsyntax = 'off'\r\n", "[[override]]\nfiles = ['other']\n"} {
		for _, file := range []string{"a.txt", "x/[1] {b}*\"é\x7f.txt"} {
			text := []byte(start)
			for _, rule := range []string{"open-border", "ragged-row"} {
				edit, err := IgnoreEdit(at(FileName), text, at(file), rule)
				if err != nil {
					t.Fatal(err)
				}
				if text, err = maze.Apply(text, []maze.Edit{edit}); err != nil {
					t.Fatal(err)
				}
			}
			c := parse(t, string(text))
			expectSettings(t, c, file, "ignore ragged-row open-border")
			expectSettings(t, c, "sub/"+file)
			if !strings.HasPrefix(string(text), start) || (strings.Contains(start, "\r") && strings.Count(string(text), "\n") != strings.Count(string(text), "\r")) {
				t.Errorf("%q became %q", start, text)
			}
		}
	}
	for text, file := range map[string]string{"oops": "a.txt", "": "../a.txt", "override = [{files = 'b'}]": "a.txt"} {
		if edit, err := IgnoreEdit(at(FileName), []byte(text), at(file), "syntax"); err == nil {
			t.Errorf("%q, %s: got %q, want an error", text, file, edit.Text)
		}
	}
}

func TestPinEditKeepsWhatIsThere(t *testing.T) {
	const start = "# mine\r\n[[override]]\r\nfiles = ['*.txt']\r\nwall = 'X'\r\nmin-moves = 3"
	edit, err := PinEdit(at(FileName), []byte(start), at("a*.txt"), []maze.Setting{
		{Key: "layout", Values: []string{"plain"}}, {Key: "wall", Values: []string{`"\`}}, {Key: "exit", Values: []string{"E", "2,3"}},
	})
	if err != nil || edit.Start != len(start) {
		t.Fatalf("%+v, %v", edit, err)
	}
	c := parse(t, start+edit.Text)
	expectSettings(t, c, "a*.txt", "layout plain", `wall "\`, "exit E 2,3", "min-moves 3")
	expectSettings(t, c, "ab.txt", "wall X", "min-moves 3")
}

func TestSettingsOfLayoutAndLineEnds(t *testing.T) {
	c := parse(t, "layout = 'wide'\nline-ending = 'crlf'\nfinal-newline = false\n")
	expectSettings(t, c, "a.txt", "layout wide", "line-ending crlf", "final-newline false")
	var want format.Settings
	if err := want.Set("wall", " "); err != nil || !reflect.DeepEqual(parse(t, "wall = ' '").Settings(at("a.txt")), want) {
		t.Errorf("a space is not taken as the wall: %v", err)
	}
}
