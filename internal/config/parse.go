package config

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"mazels/analysis"
	"mazels/format"
	"mazels/internal/lines"
	"mazels/internal/spell"
)

var errLateExclude = errors.New("exclude belongs at the top of the file, above the first table")

// Parse reads the text of the configuration at path, which is absolute. Its
// error is an [*Error].
func Parse(path string, text []byte) (*Config, error) {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")) {
		return nil, &Error{path, 1, 1, "the file is UTF-16, but TOML must be saved as UTF-8"}
	}
	if err := validate(path, text); err != nil {
		return nil, err
	}
	c := &Config{Path: path, Severities: map[string]analysis.Severity{}}
	c.dir, _ = filepath.Split(path)
	if bad := c.fill(text); bad != nil {
		column := utf8.RuneCount(text[lines.Start(text, bad.offset):bad.offset])
		return nil, &Error{path, lines.NewIndex(text).Line(bad.offset) + 1, column + 1, bad.Error()}
	}
	return c, nil
}

func (c *Config) fill(text []byte) *fault {
	all, bad := entries(text)
	if bad != nil {
		return bad
	}
	var headers []int
	for _, e := range all {
		switch {
		case e.key[0] == "rules":
			bad = c.addRule(e)
		case e.key[0] == "exclude":
			bad = addPatterns(&c.exclude, e, true)
		case e.key[0] != "override":
			bad = addSetting(&c.settings, e, "exclude", "rules", "override")
		case len(e.key) == 1 && e.inList:
			c.overrides, headers = append(c.overrides, override{}), append(headers, e.offset)
		case len(e.key) == 1 || len(c.overrides) == 0:
			bad = &fault{e.offset, errors.New("override is a list of tables: write [[override]] above each")}
		default:
			e.key = e.key[1:]
			bad = c.overrides[len(c.overrides)-1].add(e)
		}
		if bad != nil {
			return bad
		}
	}
	for i, o := range c.overrides {
		if o.files == nil {
			return &fault{headers[i], errors.New(`this override names no files; add a line such as files = ["levels/*.txt"]`)}
		}
	}
	return nil
}

func (o *override) add(e entry) *fault {
	switch e.key[0] {
	case "files":
		return addPatterns(&o.files, e, false)
	case "exclude":
		return &fault{e.offset, errLateExclude}
	case "rules":
		return &fault{e.offset, errors.New("an override can't set severities; turn rules off for its files with ignore")}
	}
	return addSetting(&o.settings, e, "files")
}

func addPatterns(to *globs, e entry, subtrees bool) *fault {
	if e.table || len(e.key) > 1 {
		return &fault{e.offset, fmt.Errorf("%s must be a list of patterns", e.key[0])}
	}
	for _, v := range e.values {
		if err := to.add(v.text, subtrees); err != nil {
			return &fault{v.offset, err}
		}
	}
	return nil
}

func (c *Config) addRule(e entry) *fault {
	if len(e.key) == 1 && e.table && !e.inList {
		return nil
	}
	if len(e.key) != 2 {
		return &fault{e.offset, errors.New(`rules must be a table with lines such as open-border = "error"`)}
	}
	rule := e.key[1]
	if rule == "exclude" {
		return &fault{e.offset, errLateExclude}
	}
	if _, err := analysis.FindRule(rule); err != nil {
		return &fault{e.offset, err}
	}
	if len(e.values) != 1 {
		return &fault{e.offset, fmt.Errorf("%s must be set to one of error, warning, hint and off", rule)}
	}
	severity, err := analysis.ParseSeverity(e.values[0].text)
	if err != nil {
		return &fault{e.values[0].offset, err}
	}
	c.Severities[rule] = severity
	return nil
}

// pairedKeys take a list of pairs, which may be written as a table: doors = { D = "d" }.
var pairedKeys = []string{"doors", "one-way", "costs", "facts"}

// addSetting takes a key that directives have too. others are the remaining
// keys that are valid in its place.
func addSetting(to *[]setting, e entry, others ...string) *fault {
	s := setting{key: e.key[0]}
	if slices.ContainsFunc(others, func(other string) bool { return spell.Distance(strings.ToLower(s.key), other) <= 2 }) {
		return &fault{e.offset, spell.Unknown("key", s.key, others)}
	}
	if _, err := analysis.FindRule(s.key); err == nil {
		return &fault{e.offset, fmt.Errorf("%s is a rule, so it belongs under [rules]", s.key)}
	}
	for _, v := range e.values {
		if s.key != "ignore" {
			s.values = append(s.values, v.text)
			continue
		}
		for name := range strings.FieldsFuncSeq(v.text, func(r rune) bool { return r == ',' || r == ' ' }) {
			if _, err := analysis.FindRule(name); err != nil {
				return &fault{v.offset, err}
			}
			s.values = append(s.values, name)
		}
	}
	isPaired := slices.Contains(pairedKeys, s.key)
	switch {
	case len(e.key) == 1 && len(e.values) == 0 && (isPaired || s.key == "ignore" && !e.table):
		return nil
	case len(e.key) == 2 && isPaired:
		s.values = []string{e.key[1] + ":" + strings.Join(s.values, ",")}
		// Each pair is an entry of its own, but one setting must hold them all.
		if i := slices.IndexFunc(*to, func(old setting) bool { return old.key == s.key }); i >= 0 {
			s.values = append((*to)[i].values, s.values...)
			*to = slices.Delete(*to, i, i+1)
		}
	case len(e.key) > 1:
		s.values = nil
	}
	if err := new(format.Settings).Set(s.key, s.values...); err != nil {
		return &fault{e.offset, err}
	}
	*to = append(*to, s)
	return nil
}
