package prolog

import (
	"mazels/format/maze"
)

// A clause is the outline of a clause that is no fact of a maze.
type clause struct {
	maze.Span
	functor   token // the first token, less any parentheses
	first     token // of the head's arguments
	last      token // of the head's arguments
	arity     int
	variables bool // the head has some
	numeric   bool // the head's arguments are all numbers
	numbers   int  // among the head's arguments, at any depth
	rule      bool
	directive bool

	// broken says that it does not parse, as far as one can tell without
	// knowing the program's operators.
	broken bool
	// runOn is a functor that follows a whole term, as after a lost full stop.
	runOn int
	// quote is the first quote or comment that may have been left open.
	quote maze.Span

	changes []change
	dynamic []string // predicates that it declares dynamic
}

// A change is a call that changes a maze's facts, such as assertz(barrier(2, 2)).
type change struct {
	functor token
	clears  bool // it is retractall
}

var (
	necks    = []string{":-", "-->", "=>"}
	changers = []string{"assert", "asserta", "assertz", "retract", "retractall"}
	// A maze's functor may follow these operators.
	wordOperators = []string{"not", "dynamic", "discontiguous", "multifile", "initialization", "table", "is"}
)

// readClause reads up to the next full stop, in constant memory however deep
// the brackets go.
func readClause(s *scanner, lex *lexicon) clause {
	start := s.at
	t, wrapping := s.nextInParentheses()
	c := clause{Span: maze.Span{Start: start, End: t.End}, functor: t, numeric: true, directive: s.is(t, ":-") || s.is(t, "?-")}
	var before [2]token // the nearer first
	depth, inHead, declares := 0, t.kind != punctuation && s.sees("("), false
	for ; t.kind != fullStop && t.kind != endOfText; t = s.next() {
		c.End = t.End
		if t.kind == punctuation {
			depth += nesting(s.text[t.Start])
		}
		switch {
		case t == c.functor:
		case inHead:
			inHead = depth > 0
			c.noteArgument(s, t, depth)
		case depth == 0 && t.kind == symbol && s.isAny(t, necks):
			c.rule = true
		}
		c.noteOpenQuote(s, before[0], t)
		c.broken = c.broken || (before[0].kind == number && t.kind == number && inHead) // goal(2 2)
		if t.kind == atom && s.sees("(") && lex.byFunctor[string(s.word(t))] != nil {
			c.noteFunctor(s, before, t)
		}
		declares = declares || (c.directive && t.kind == atom && s.is(t, "dynamic"))
		if declares && t.kind == number && s.is(before[0], "/") {
			c.dynamic = append(c.dynamic, string(s.word(before[1]))+"/"+string(s.word(t)))
		}
		c.broken = c.broken || depth < -wrapping
		before = [2]token{t, before[0]}
	}
	if t.kind == fullStop {
		c.End = t.End
	}
	c.broken = c.broken || depth != -wrapping || t.kind != fullStop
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
		if t.kind == number {
			c.numbers++
		}
	}
}

// noteOpenQuote looks for signs of a quote that was left open: either it runs to
// the end of the text, or the next opening quote closed it.
func (c *clause) noteOpenQuote(s *scanner, previous, t token) {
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

// noteFunctor looks at what stands before one of a maze's functors.
func (c *clause) noteFunctor(s *scanner, before [2]token, t token) {
	if s.is(before[0], "(") && s.isAny(before[1], changers) {
		c.changes = append(c.changes, change{t, s.is(before[1], "retractall")})
	}
	if c.runOn == 0 && endsTerm(s, before[0]) {
		c.runOn, c.broken = t.Start, true
	}
}

func endsTerm(s *scanner, t token) bool {
	switch t.kind {
	case atom:
		return !s.isAny(t, wordOperators)
	case variable, number, quoted:
		return true
	case punctuation:
		return nesting(s.text[t.Start]) < 0 || s.is(t, "!")
	default:
		return s.is(t, ".") // a full stop with no blank after it
	}
}
