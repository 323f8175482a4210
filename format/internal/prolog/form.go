package prolog

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"mazels/format/maze"
)

// The variables of a pattern.
const rowSlot, colSlot, nameSlot = "R", "C", "N"

// A form is a pattern of a vocabulary, split into tokens.
type form struct {
	vocabulary *vocabulary
	id         uint8 // its place among the vocabulary's forms
	role       role
	weight     weight
	pattern    string
	tokens     []string
	arity      int
	predicate  string // such as "barrier/2"
}

func compile(pattern string) *form {
	f := &form{pattern: pattern}
	s, depth := scanner{text: []byte(pattern)}, 0
	for t := s.next(); t.kind != endOfText; t = s.next() {
		word := pattern[t.Start:t.End]
		f.tokens = append(f.tokens, word)
		depth += nesting(word[0])
		if depth == 1 && (word == "(" || word == ",") {
			f.arity++
		}
	}
	f.predicate = f.functor() + "/" + strconv.Itoa(f.arity)
	return f
}

// nesting returns 1 for an opening bracket, -1 for a closing one, and else 0.
func nesting(c byte) int {
	switch c {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	}
	return 0
}

func (f *form) functor() string      { return f.tokens[0] }
func (f *form) has(slot string) bool { return slices.Contains(f.tokens, slot) }

func (f *form) samePredicate(o *form) bool { return f.predicate == o.predicate }

// tag returns the atom that ends the form, such as the barrier of
// maze(N, R, C, barrier), or "" if there is none.
func (f *form) tag() string {
	if last := f.tokens[len(f.tokens)-2]; isName(last) {
		return last
	}
	return ""
}

func isName(word string) bool { return ('a' <= word[0] && word[0] <= 'z') || word[0] >= utf8.RuneSelf }

// fill returns the pattern with other text for its variables and commas.
func (f *form) fill(name, row, col, comma string) string {
	out := make([]byte, 0, 64)
	for _, word := range f.tokens {
		switch word {
		case nameSlot:
			word = name
		case rowSlot:
			word = row
		case colSlot:
			word = col
		case ",":
			word = comma
		}
		out = append(out, word...)
	}
	return string(out)
}

// write returns the fact with two numbers.
func (f *form) write(name string, pair [2]int, comma string) string {
	return f.fill(name, strconv.Itoa(pair[0]), strconv.Itoa(pair[1]), comma) + "."
}

// spelledOut returns the pattern as messages show it.
func (f *form) spelledOut() string {
	if f.role == sizeRole {
		return f.fill("Name", "Rows", "Columns", ", ")
	}
	return f.fill("Name", "Row", "Column", ", ")
}

// A term is a stretch of text that fits a form.
type term struct {
	maze.Span
	form     *form
	name     token
	row, col value
	// odd is the one atom that differs from the form's, if any, and wanted the form's.
	odd    token
	wanted string
}

type value struct {
	maze.Span
	n int
}

// match reads a term of the form, perhaps in parentheses, in which one atom may
// differ. If it fails, the scanner is left somewhere in between.
func (f *form) match(s *scanner) (term, bool) {
	s.skipLayout()
	found := term{form: f, Span: maze.Span{Start: s.at}}
	t, wrapping := s.nextInParentheses()
	for i, want := range f.tokens {
		if i > 0 {
			t = s.next()
		}
		ok := false
		switch {
		case want == rowSlot:
			found.row, ok = readValue(s, t)
		case want == colSlot:
			found.col, ok = readValue(s, t)
		case want == nameSlot:
			found.name, ok = t, t.kind == atom || (t.kind == number && f.weight != generic)
		case !isName(want):
			// With a blank before its bracket, a name is no functor.
			ok = t.kind == punctuation && s.is(t, want) && (want != "(" || t.Start == found.End)
		case s.is(t, want):
			ok = true
		case found.wanted == "":
			found.odd, found.wanted, ok = t, want, t.kind == atom || (t.kind == variable && i == 0)
		}
		if !ok {
			return term{}, false
		}
		found.End = s.at
	}
	for range wrapping {
		if t = s.next(); t.kind != punctuation || !s.is(t, ")") {
			return term{}, false
		}
		found.End = s.at
	}
	return found, true
}

func readValue(s *scanner, t token) (value, bool) {
	start, sign := t.Start, 1
	if t.kind == symbol && s.is(t, "-") && s.at < len(s.text) && isDigit(s.text[s.at]) {
		t, sign = s.next(), -1
	}
	if t.kind != number {
		return value{}, false
	}
	n, ok := integer(s.word(t))
	return value{maze.Span{Start: start, End: t.End}, sign * n}, ok
}
