package reader

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/spell"
)

// A Key is one setting. Its texts are the one source of help about it.
type Key struct {
	Name    string
	Help    string   // a sentence or two
	Choices []string // all values that it allows, if they are few
	Example string   // a value, if it has no choices
	Several bool     // it takes a list of values

	// set gets the values, and the same joined by commas. A value is among the choices, if there are any.
	set func(s *Settings, value string, values []string) error
}

// text makes the parser of a key whose value needs no parsing.
func text(field func(*Settings) *string) func(*Settings, string, []string) error {
	return parsed(field, func(value string) (string, error) { return value, nil })
}

// parsed makes the parser of a key that fills one field.
func parsed[T any](field func(*Settings) *T, parse func(string) (T, error)) func(*Settings, string, []string) error {
	return func(s *Settings, value string, _ []string) (err error) {
		*field(s), err = parse(value)
		return err
	}
}

func switchKey(name, help string, field func(*Settings) **bool) Key {
	return Key{Name: name, Help: help, Choices: []string{"true", "false"},
		set: parsed(field, func(value string) (*bool, error) { return new(value == "true"), nil })}
}

// Keys lists the settings, in the order of the manual.
var Keys = []Key{
	{Name: "format", Choices: Formats, Help: "The format, in place of detection.",
		set: text(func(s *Settings) *string { return &s.Format })},
	{Name: "layout", Choices: Layouts, Help: "How a grid's rows are split into cells: one character each, two each, at a separator, or by Sokoban's counts.",
		set: text(func(s *Settings) *string { return &s.Layout })},
	{Name: "preset", Choices: Presets, Help: "A game's legend, conventions and rules.",
		set: text(func(s *Settings) *string { return &s.Preset })},
	{Name: "wall", Example: "#~", Help: "The characters that are walls. A space may be one.",
		set: text(func(s *Settings) *string { return &s.Wall })},
	{Name: "floor", Example: "._", Help: "The characters that are floor.",
		set: text(func(s *Settings) *string { return &s.Floor })},
	{Name: "items", Example: "$*", Help: "The characters of things that must be reachable.",
		set: text(func(s *Settings) *string { return &s.Items })},
	{Name: "start", Example: "2,2", Help: "The start: a cell, or a marker character.",
		set: func(s *Settings, _ string, values []string) (err error) {
			s.Start, err = parseSpots("start", values)
			return err
		}},
	{Name: "exit", Example: "2,6", Several: true, Help: "The exits: one or several cells or marker characters.",
		set: func(s *Settings, _ string, values []string) (err error) {
			s.Exits, err = parseSpots("exit", values)
			return err
		}},
	{Name: "doors", Example: "D:d,R:r", Several: true, Help: "Each door's character with its key's. A door passes only once its key has been collected.",
		set: parsed(func(s *Settings) *[]maze.Lock { return &s.Doors }, parseDoors)},
	switchKey("spend-keys", "Whether a key opens only one door, which then stays open.",
		func(s *Settings) **bool { return &s.SpendKeys }),
	{Name: "teleports", Example: "TU", Several: true, Help: "The characters of pads. One move leads from a pad to any other with its character.",
		set: func(s *Settings, _ string, values []string) (err error) {
			s.Teleports, err = parseTeleports(values)
			return err
		}},
	{Name: "one-way", Example: ">:right,^:up", Several: true, Help: "Characters, each with the only way in which it can be left.",
		set: parsed(func(s *Settings) *[]maze.Arrows { return &s.Arrows }, parseArrows)},
	{Name: "costs", Example: "~:4,=:0.5", Several: true, Help: "Characters, each with the cost of entering it. Any other costs 1.",
		set: parsed(func(s *Settings) *[]maze.Terrain { return &s.Terrain }, parseCosts)},
	switchKey("diagonal", "Whether a move may be diagonal, at √2 times the cost, where both cells beside it are open.",
		func(s *Settings) **bool { return &s.Diagonal }),
	switchKey("wrap", "Whether opposite edges join.",
		func(s *Settings) **bool { return &s.Wrap }),
	{Name: "expect", Example: "perfect and moves >= 20", Several: true, Help: "Conditions that the maze's figures must meet.",
		set: func(s *Settings, _ string, values []string) (err error) {
			s.Expect, err = parseConditions(values)
			return err
		}},
	{Name: "min-moves", Example: "20", Help: "The fewest moves that the shortest path may take.",
		set: parsed(func(s *Settings) *int { return &s.MinMoves }, func(value string) (int, error) { return parseMoves("min-moves", value, 0) })},
	{Name: "max-moves", Example: "80", Help: "The most moves that the shortest path may take.",
		set: parsed(func(s *Settings) *int { return &s.MaxMoves }, func(value string) (int, error) { return parseMoves("max-moves", value, 1) })},
	{Name: "ignore", Example: "open-border,trap", Several: true, Help: "The rules to turn off.",
		set: func(s *Settings, value string, _ []string) error {
			s.Ignore = slices.Clip(s.Ignore) // a copy of s may share the array
			for _, name := range splitList(value) {
				s.Ignore = append(s.Ignore, maze.Word{Text: name})
			}
			return nil
		}},
	{Name: "order", Example: "up,down,left,right", Several: true, Help: "The order of the sides in a dict's entries.",
		set: parsed(func(s *Settings) *[]maze.Side { return &s.Order }, parseOrder)},
	{Name: "facts", Example: "size:board,wall:rock,start:from,exit:to", Several: true, Help: "The names of a Prolog maze's facts, for any of these four roles.",
		set: parsed(func(s *Settings) *map[string]string { return &s.Facts }, parseFacts)},
	switchKey("sort", "Whether formatting sorts entries and facts.",
		func(s *Settings) **bool { return &s.Sort }),
	{Name: "line-ending", Choices: []string{"lf", "crlf"}, Help: "The line ends that formatting writes.",
		set: func(s *Settings, value string, _ []string) error {
			s.LineEnding = map[string]string{"lf": "\n", "crlf": "\r\n"}[value]
			return nil
		}},
	switchKey("final-newline", "Whether formatting ends the file with a line end.",
		func(s *Settings) **bool { return &s.FinalNewline }),
}

// Set sets one key.
func (s *Settings) Set(name string, values ...string) error {
	i := slices.IndexFunc(Keys, func(k Key) bool { return k.Name == name })
	if i < 0 {
		var names []string
		for _, key := range Keys {
			names = append(names, key.Name)
		}
		return spell.Unknown("setting", name, names)
	}
	key, value := &Keys[i], strings.Join(values, ",")
	switch {
	case value == "":
		return fmt.Errorf("%s needs a value", name)
	case len(values) > 1 && !key.Several:
		return fmt.Errorf("%s takes one value, not %d", name, len(values))
	case key.Choices == nil || slices.Contains(key.Choices, value):
		if slices.Contains(tileRules, name) {
			s.tileRule = maze.Word{Text: name}
		}
		return key.set(s, value, values)
	case key.Choices[0] == "true":
		return fmt.Errorf("%s must be true or false, not %q", name, value)
	}
	return spell.Unknown(name, value, key.Choices)
}
