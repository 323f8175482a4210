package prolog

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// A leftover is a clause that is neither a maze's fact, a rule nor a directive.
// It is a fact about something else, or a typo:
//
//	coin(2, 3).
//	barier(2, 3).    % misspelt: Prolog loads it, as another predicate
//	barrier2, 3).    % garbled
type leftover struct {
	maze.Span
	broken bool
}

// A misspelling is a fact that would be a maze's but for one atom.
type misspelling struct {
	source *source
	term
}

// findTypos gives each maze a flaw for its garbled facts, and returns the misspelt ones.
func (d *document) findTypos(leftovers []leftover) (found []misspelling) {
	byKey, vocabularies := map[draftKey]*source{}, []*vocabulary(nil)
	var reported []int // where the known flaws begin
	for _, s := range d.sources {
		if byKey[s.draftKey] = s; !slices.Contains(vocabularies, s.vocabulary) {
			vocabularies = append(vocabularies, s.vocabulary)
		}
		for _, f := range s.flaws {
			reported = append(reported, f.Start)
		}
	}
	slices.Sort(reported)
	isNear := map[string]bool{} // by functor; a file may have a million facts about something else
	for _, c := range leftovers {
		if functor, _, _ := bytes.Cut(d.text[c.Start:c.End], []byte("(")); !c.broken && len(functor) > 0 {
			if _, known := isNear[string(functor)]; !known {
				isNear[string(functor)] = d.lexicon.hasFunctorNear(string(functor))
			}
			if !isNear[string(functor)] {
				continue
			}
		}
		if i, _ := slices.BinarySearch(reported, c.Start); i < len(reported) && reported[i] < c.End {
			continue
		}
		if m, hasShape := d.misspellingIn(c, vocabularies, byKey); m.source != nil {
			found = append(found, m)
		} else if !hasShape {
			d.noteGarbled(c)
		}
	}
	return found
}

// No typo is further from a fact than this many characters, and no fact is longer than this many bytes.
const (
	mostTypos   = 2
	longestFact = 200
)

func (lex *lexicon) hasFunctorNear(word string) bool {
	word = simplify(strings.TrimSpace(word))
	for functor := range lex.byFunctor {
		if spell.Distance(word, simplify(functor)) <= mostTypos {
			return true
		}
	}
	return false
}

// misspellingIn compares a clause with the forms, atom by atom. hasShape says
// that all but one atom fit some form, as in coin(2, 3).
func (d *document) misspellingIn(c leftover, vocabularies []*vocabulary, sources map[draftKey]*source) (m misspelling, hasShape bool) {
	for _, v := range vocabularies {
		for _, f := range v.forms {
			s := d.scannerAt(c.Start, min(c.End, c.Start+longestFact))
			t, ok := f.match(&s)
			if !ok || s.next().kind != fullStop {
				continue
			}
			hasShape = true
			owner := sources[draftKey{v, string(s.word(t.name))}]
			if owner != nil && owner.expects(f) && isNearMiss(string(s.word(t.odd)), t.wanted) {
				return misspelling{owner, t}, true
			}
		}
	}
	return misspelling{}, hasShape
}

func isNearMiss(word, wanted string) bool {
	if word == wanted {
		return false
	}
	word, wanted = simplify(word), simplify(wanted)
	tolerance := 1
	isLong := len(wanted) >= len("barrier")
	if isLong && word != "" && word[0] == wanted[0] && !hasSuffixMark(word, wanted) {
		tolerance = mostTypos
	}
	return max(len(word)-len(wanted), len(wanted)-len(word)) <= tolerance && spell.Distance(word, wanted) <= tolerance
}

// simplify gives each character one byte, in lower case, so that an accent is one typo.
func simplify(word string) string {
	return strings.Map(func(r rune) rune { return min(unicode.ToLower(r), unicode.MaxASCII) }, word)
}

// hasSuffixMark reports whether a word is like barrier2 or barrier_b, which may hold a second maze.
func hasSuffixMark(word, wanted string) bool {
	rest, ok := strings.CutPrefix(word, wanted)
	return ok && rest != "" && !isName(rest)
}

// everydayWords are a letter away from a name of the table, and may well be meant.
var everydayWords = strings.Fields(`star stars starts smart goat goals coal foal edit exist exits final tree
	ball call fall hall mall tall well walk will walls locked closet and send side site`)

// isMeant reports whether the odd word may be no typo, though no rule calls it.
// facts is the number of facts that have it.
func (m misspelling) isMeant(word string, facts int) bool {
	r := m.form.role
	fillsGap := facts == 1 && r != openRole && m.source.formIn(r) == nil // star(1, 1) where there is no start
	switch {
	case slices.Contains(everydayWords, word):
		return !fillsGap
	case hasSuffixMark(word, m.wanted):
		isLoneWall := facts == 1 && r == wallRole // a second maze would have more
		return !fillsGap && !isLoneWall
	}
	return false
}

// reportMisspellings reports those whose word the program uses nowhere else:
// carrier(1, 2) is no typo if a rule calls carrier.
func (d *document) reportMisspellings(misspellings []misspelling) {
	if len(misspellings) == 0 {
		return
	}
	s := d.scannerAt(0, len(d.text))
	facts, uses := map[string]int{}, map[string]int{}
	for _, m := range misspellings {
		facts[string(s.word(m.odd))]++
	}
	for t := s.next(); t.kind != endOfText; t = s.next() {
		if t.kind == atom && facts[string(s.word(t))] > 0 {
			uses[string(s.word(t))]++
		}
	}
	for _, m := range misspellings {
		word := string(s.word(m.odd))
		if uses[word] > facts[word] || m.isMeant(word, facts[word]) {
			continue
		}
		m.source.maze.Problems.Add(maze.MisspeltFact, func() maze.Problem {
			return maze.Problem{
				Span:    m.odd.Span,
				Message: fmt.Sprintf("%q is not %s, so this fact is no part of the maze", word, m.wanted),
				Fixes:   []maze.Fix{{Title: "Correct it to " + m.wanted, Edits: []maze.Edit{{Span: m.odd.Span, Text: m.wanted}}}},
			}
		})
	}
}

// otherNotation matches a cell that is written on purpose as in start(1-2) or start(1/2).
var otherNotation = reader.Lazy(`^\w+\(\d+[-/:]\d+\)\.$`)

// noteGarbled gives a flaw to a maze beside the clause, if it is that maze's fact
// but for blanks and one character, or two where it does not parse.
func (d *document) noteGarbled(c leftover) {
	tolerance := 1
	if c.broken {
		tolerance = mostTypos
	}
	before, after := d.neighbours(c.Start)
	// Without its full stop, a fact runs on into the next line.
	for _, span := range []maze.Span{c.Span, reader.FirstLine(d.text, c.Span)} {
		text := d.text[span.Start:span.End]
		if len(text) > longestFact || otherNotation().Match(text) {
			continue
		}
		chars := bytes.Runes(bytes.Join(bytes.Fields(text), nil))
		for _, s := range []*source{before, after} {
			for _, f := range s.vocabulary.forms {
				if s.expects(f) && f.isWithin(tolerance, chars) {
					s.addFlaw(malformed, f, span)
					return
				}
			}
		}
	}
}

// isWithin reports whether so many inserted, deleted or replaced characters
// make a fact of the form. It is the Wagner-Fischer edit distance, in which a
// variable of the pattern takes a run of digits, or of letters for a name.
func (f *form) isWithin(tolerance int, chars []rune) bool {
	// costs[j] turns the first j characters into the pattern so far.
	costs := make([]int, len(chars)+1)
	for j := range costs {
		costs[j] = j
	}
	step := func(fits func(rune) bool, repeats bool) bool {
		diagonal := costs[0]
		costs[0]++
		for j, c := range chars {
			cost := min(diagonal, costs[j], costs[j+1]) + 1
			if fits(c) {
				if cost = min(cost, diagonal); repeats {
					cost = min(cost, costs[j])
				}
			}
			diagonal, costs[j+1] = costs[j+1], cost
		}
		return slices.Min(costs) <= tolerance
	}
	for _, word := range f.tokens {
		switch word {
		case rowSlot, colSlot:
			step(func(c rune) bool { return '0' <= c && c <= '9' }, true)
		case nameSlot:
			step(func(c rune) bool { return c >= 0x80 || c == '\'' || isWordByte(byte(c)) }, true)
		default:
			for _, want := range word {
				if !step(func(c rune) bool { return c == want }, false) {
					return false
				}
			}
		}
	}
	step(func(c rune) bool { return c == '.' }, false)
	return costs[len(chars)] <= tolerance
}
