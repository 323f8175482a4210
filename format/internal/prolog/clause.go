package prolog

import (
	"slices"

	"mazels/format/maze"
)

// A clause is the outline of a clause that is no fact of a maze.
type clause struct {
	maze.Span
	functor   token // the first token
	first     token // of the head's arguments
	last      token // of the head's arguments
	arity     int
	variables bool // the head has some
	numeric   bool // the head's arguments are all numbers
	rule      bool
	directive bool

	// broken says that it does not parse, as far as one can tell without
	// knowing the program's operators.
	broken bool
	// runOn is a functor that follows a whole term, as after a lost full stop.
	runOn int
	// quote is the first quote or comment that may have been left open.
	quote maze.Span

	asserted []token  // functors that it asserts or retracts
	dynamic  []string // predicates that it declares dynamic
}

var (
	necks     = []string{":-", "-->", "=>"}
	asserting = []string{"assert", "asserta", "assertz", "retract"}
	// A maze's functor may follow these operators.
	wordOperators = []string{"not", "dynamic", "discontiguous", "multifile", "initialization", "table", "is"}
)

// readClause reads up to the next full stop, in constant memory however deep
// the brackets go.
func readClause(s *scanner) clause {
	t := s.next()
	c := clause{Span: t.Span, functor: t, numeric: true, directive: s.is(t, ":-") || s.is(t, "?-")}
	var before [2]token // the nearer first
	depth, inHead, declares := 0, t.kind != punctuation && s.sees("("), false
	for ; t.kind != fullStop && t.kind != endOfText; t = s.next() {
		c.End = t.End
		if t.kind == punctuation {
			depth += nesting(s.text[t.Start])
		}
		switch {
		case t.Start == c.Start:
		case inHead:
			inHead = depth > 0
			c.noteArgument(s, t, depth)
		case depth == 0 && t.kind == symbol && among(s, t, necks):
			c.rule = true
		}
		c.noteDamage(s, before[0], t)
		if t.kind == atom {
			c.noteFunctor(s, before, t)
			declares = declares || (c.directive && s.is(t, "dynamic"))
		}
		if declares && t.kind == number && s.is(before[0], "/") {
			c.dynamic = append(c.dynamic, string(s.word(before[1]))+"/"+string(s.word(t)))
		}
		c.broken = c.broken || depth < 0
		before = [2]token{t, before[0]}
	}
	if t.kind == fullStop {
		c.End = t.End
	}
	c.broken = c.broken || depth != 0 || t.kind != fullStop
	return c
}

func (c *clause) noteArgument(s *scanner, t token, depth int) {
	switch {
	case depth == 0:
	case depth == 1 && t.kind == punctuation && (s.is(t, ",") || c.arity == 0):
		c.arity++
	default:
		if c.last = t; c.first.Empty() {
			c.first = t
		}
		c.variables = c.variables || t.kind == variable
		c.numeric = c.numeric && t.kind == number
	}
}

// noteDamage looks for signs of a quote that was left open: either it runs to
// the end of the text, or the next opening quote closed it.
func (c *clause) noteDamage(s *scanner, previous, t token) {
	quote := t
	if t.kind != unclosed {
		quote = previous
		isQuote := previous.kind == quoted || (previous.kind == atom && s.text[previous.Start] == '\'')
		if !isQuote || t.Start != previous.End || t.kind == punctuation || t.kind == symbol {
			return
		}
	}
	if c.broken = true; c.quote.Empty() {
		c.quote = quote.Span
	}
}

func (c *clause) noteFunctor(s *scanner, before [2]token, t token) {
	if !s.sees("(") || formsByFunctor[string(s.word(t))] == nil {
		return
	}
	if s.is(before[0], "(") && among(s, before[1], asserting) {
		c.asserted = append(c.asserted, t)
	}
	if c.runOn == 0 && endsTerm(s, before[0]) {
		c.runOn, c.broken = t.Start, true
	}
}

func endsTerm(s *scanner, t token) bool {
	switch t.kind {
	case atom:
		return !among(s, t, wordOperators)
	case variable, number, quoted:
		return true
	case punctuation:
		return nesting(s.text[t.Start]) < 0 || s.is(t, "!")
	default:
		return s.is(t, ".") // a full stop with no blank after it
	}
}

func among(s *scanner, t token, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s.is(t, word) })
}
