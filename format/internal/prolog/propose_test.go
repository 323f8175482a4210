package prolog_test

import (
	"strings"
	"testing"

	"mazels/format/internal/prolog"
	"mazels/format/internal/reader"
)

func TestPropose(t *testing.T) {
	const rocks = "rock(1, 2).\nrock(2, 2).\nrock(3, 4).\n"
	for _, c := range []struct{ file, text, want string }{
		{"a.pl", "board(3, 4).\n" + rocks, "size:board,wall:rock"},
		{"a.pl", "leavePos(3, 1). entryPos(1, 1). area(3, 4).\n" + rocks, "size:area,wall:rock,start:entryPos,exit:leavePos"},
		{"a.pl", "size(3, 4).\nwall([0, 1]).\nwall([0, 2]).\nwall([2, 2]).\n", "size:size,wall:wall"},
		{"maze.pl", "taille(3, 4).\n" + strings.ReplaceAll(rocks, "rock", "x"), "size:taille,wall:x"},
		{"a.pl", "taille(3, 4).\n" + strings.ReplaceAll(rocks, "rock", "x"), ""},
		{"maze.pl", "size(3, 4).\n" + strings.ReplaceAll(rocks, "rock", "edge"), ""},
		{"maze.pl", "board(3, 3).\n" + rocks, ""},
		{"maze.pl", rocks, ""},
		{"maze.pl", "use strict;\nboard(3, 4).\n" + rocks, ""},
	} {
		got := ""
		if guess, _, ok := prolog.Propose(&reader.Input{Name: c.file, Text: []byte(c.text)}); ok {
			got = strings.Join(guess.Choices[1].Settings[1].Values, ",")
		}
		if got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.file, c.text, got, c.want)
		}
	}
}
