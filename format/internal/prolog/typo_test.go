package prolog_test

import (
	"strings"
	"testing"

	"mazels/format"
)

// Whatever one character does to a fact, the fact is either still read or reported.
func TestNoTypoLosesAFactSilently(t *testing.T) {
	for _, facts := range [][]string{
		{"mazeSize(3, 3).", "barrier(1, 2).", "start(2, 1).", "goal(1, 3).", "barrier(3, 2)."},
		{"mazeSize(m, 3, 3).", "maze(m, 1, 2, barrier).", "maze(m, 3, 2, barrier)."},
		{"num_righe(3).", "num_colonne(3).", "occupata(pos(1, 2)).", "iniziale(pos(2, 1)).", "finale(pos(1, 3))."},
	} {
		text := strings.Join(facts, "\n") + "\n"
		read := func(text string) *format.File { return format.Parse("a.pl", []byte(text), format.Options{}) }
		want := summary(read(text))
		for i := range len(text) {
			for _, typed := range strings.Split("|a|r|x|(|)|,|.|'|/|-|=| |\n", "|") {
				for _, typo := range []string{text[:i] + typed + text[i:], text[:i] + typed + text[i+1:]} {
					f := read(typo)
					reported := false
					for _, m := range f.Mazes {
						reported = reported || len(findings(m)) > 0
					}
					if got := summary(f); got != want && !reported {
						t.Errorf("%q is read as %q", typo, got)
					}
				}
			}
		}
	}
}
