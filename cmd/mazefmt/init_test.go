package main

import (
	"strings"
	"testing"

	"mazels/internal/propose"
	"mazels/internal/selection"
)

func TestInitAsksAboutDoubts(t *testing.T) {
	for answers, want := range map[string]string{"1\n": "hashes", "what\n 2\n": "blanks", "\n": "hashes in doubt", "": "failed"} {
		g := &propose.Group{
			Files:   []*propose.File{{Source: selection.File{Path: "a.txt"}, Rows: []string{"###", "#\x1b#"}}},
			Reading: propose.Reading{Summary: "hashes"}, Other: &propose.Reading{Summary: "blanks"},
		}
		var out strings.Builder
		a := newApp(strings.NewReader(answers), &out, &out)
		a.canAsk = true
		err := a.resolveDoubts([]*propose.Group{g})
		got := g.Reading.Summary
		if err != nil {
			got = "failed"
		} else if g.Other != nil {
			got += " in doubt"
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", answers, got, want)
		}
		must(t, a.flush())
		expectContains(t, out.String(), "a.txt can be read in two ways\n | ###   1: hashes\n | #␛#   2: blanks\n")
	}
}
