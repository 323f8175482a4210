// Package config reads mazefmt.toml, for the command line and the server alike.
package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazels/analysis"
	"mazels/format"
)

// FileName is the name of the configuration file.
const FileName = "mazefmt.toml"

// A Config is one mazefmt.toml. The zero value sets nothing. It is not modified
// once it has been read. Its methods take absolute paths.
type Config struct {
	Path       string // absolute; empty if there is no file
	Severities map[string]analysis.Severity

	dir       string // with a final separator
	workDir   string // if the command line gave it: patterns see files outside dir from here
	exclude   globs
	settings  []setting // for every file
	overrides []override
}

type override struct {
	files    globs
	settings []setting
}

type setting struct {
	key    string
	values []string
}

// An Error is a fault in a configuration file. Lines and columns count from 1.
type Error struct {
	Path         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

// Excludes reports whether a file or folder is to be left alone.
func (c *Config) Excludes(path string) bool {
	relative, ok := c.relative(path)
	return ok && c.exclude.match(relative)
}

// Names reports whether an override names the file.
func (c *Config) Names(path string) bool {
	relative, ok := c.relative(path)
	return ok && slices.ContainsFunc(c.overrides, func(o override) bool { return o.files.match(relative) })
}

// Settings returns the settings of a file. Of its overrides the last one wins.
func (c *Config) Settings(path string) format.Settings {
	var all format.Settings
	for _, s := range c.settingsOf(path) {
		_ = all.Set(s.key, s.values...) // Parse has tried each
	}
	return all
}

// Sets reports whether the file's settings give a key a value.
func (c *Config) Sets(path, key string) bool {
	return slices.ContainsFunc(c.settingsOf(path), func(s setting) bool { return s.key == key })
}

// Ignores reports whether the file's settings turn a rule off.
func (c *Config) Ignores(path, rule string) bool {
	return slices.ContainsFunc(c.settingsOf(path), func(s setting) bool {
		return s.key == "ignore" && slices.Contains(s.values, rule)
	})
}

func (c *Config) settingsOf(path string) []setting {
	relative, ok := c.relative(path)
	if !ok && c.workDir != "" && path == "" {
		return c.settings // standard input
	} else if !ok {
		return nil
	}
	all := slices.Clip(c.settings)
	for _, o := range c.overrides {
		if o.files.match(relative) {
			all = append(all, o.settings...)
		}
	}
	return all
}

// relative returns path as patterns see it. They never see the configuration
// itself, which a wide override would otherwise turn into a faulty maze.
func (c *Config) relative(path string) (string, bool) {
	relative, ok := strings.CutPrefix(path, c.dir)
	if !ok && c.workDir != "" {
		fromWorkDir, err := filepath.Rel(c.workDir, path)
		relative, ok = fromWorkDir, err == nil
	}
	return filepath.ToSlash(relative), ok && c.dir != "" && relative != FileName && path != c.Path
}

// Excluding returns a configuration that only excludes, by patterns that are
// relative to the working directory.
func Excluding(patterns []string) (*Config, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	c := &Config{dir: workDir + string(filepath.Separator), workDir: workDir}
	for _, pattern := range patterns {
		if relative, err := filepath.Rel(workDir, pattern); err == nil {
			pattern = "./" + filepath.ToSlash(relative) // it was absolute
		}
		if err := c.exclude.add(pattern, true); err != nil {
			return nil, err
		}
	}
	return c, nil
}
