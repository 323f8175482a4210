package prolog

import (
	"fmt"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/spell"
)

// A suspect is a fact that would be a maze's but for the spelling of one atom.
type suspect struct {
	draft  draftKey
	odd    token
	wanted string
}

// noteSuspect reports whether the clause, at which start stands, has the shape
// of a maze's fact but another word in it. It notes those that look like a slip.
func (p *parser) noteSuspect(c *clause, start scanner) (otherWord bool) {
	if c.rule || c.broken || c.variables {
		return false
	}
	for _, f := range forms {
		if f.weight == loose || f.arity != c.arity {
			continue
		}
		s := start
		s.comments = nil
		t, ok := f.match(&s)
		if !ok || t.wanted == "" || s.next().kind != fullStop {
			continue
		}
		// One letter from start or goal are words such as star and goat, so only a swap counts for those.
		isEndpoint := f.role == startRole || f.role == exitRole
		if word := string(p.word(t.odd)); isSlip(word, t.wanted) && (!isEndpoint || hasSameLetters(word, t.wanted)) {
			p.suspects = append(p.suspects, suspect{draftKey{f.vocabulary, string(p.word(t.name))}, t.odd, t.wanted})
			return true
		}
		otherWord = otherWord || (!isEndpoint && t.wanted == f.tag())
	}
	return otherWord
}

func isSlip(word, wanted string) bool {
	// barrier2 and barrier_b hold a second maze.
	if rest, ok := strings.CutPrefix(word, wanted); ok && rest != "" && !isName(rest) {
		return false
	}
	tolerance := 1
	if len(wanted) >= len("barrier") && word != "" && word[0]|0x20 == wanted[0] {
		tolerance = 2
	}
	return len(word) <= len(wanted)+tolerance && len(word) >= len(wanted)-tolerance &&
		spell.Distance(strings.ToLower(word), strings.ToLower(wanted)) <= tolerance
}

func hasSameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// reportSuspects reports the suspects whose word the program uses nowhere
// else: carrier(1, 2) is no slip if a rule calls carrier.
func (d *document) reportSuspects(sources map[draftKey]*source) {
	if len(d.suspects) == 0 {
		return
	}
	otherUses := map[string]int{}
	for _, s := range d.suspects {
		otherUses[string(d.word(s.odd))]--
	}
	all := d.scannerAt(0, d.at)
	for t := all.next(); t.kind != endOfText; t = all.next() {
		if _, suspected := otherUses[string(d.word(t))]; suspected && t.kind == atom {
			otherUses[string(d.word(t))]++
		}
	}
	for _, s := range d.suspects {
		word, src := string(d.word(s.odd)), sources[s.draft]
		if src == nil || otherUses[word] > 0 {
			continue
		}
		src.maze.Problems.Add(maze.MisspeltFact, func() maze.Problem {
			return maze.Problem{
				Span:    s.odd.Span,
				Message: fmt.Sprintf("%q is not %s, so this fact is no part of the maze", word, s.wanted),
				Fixes:   []maze.Fix{{Title: "Correct it to " + s.wanted, Edits: []maze.Edit{{Span: s.odd.Span, Text: s.wanted}}}},
			}
		})
	}
}
