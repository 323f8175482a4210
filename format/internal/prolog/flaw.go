package prolog

import (
	"fmt"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A flaw is a clause that keeps a maze from being read in full.
type flaw struct {
	cause cause
	form  *form
	maze.Span
	// other is what stands in the place of a full stop, or the swallowed fact.
	other maze.Span
}

type cause uint8

const (
	badStop       cause = iota // barrier(1, 2),
	malformed                  // barrier(1 2).
	swallowed                  // a('oops). barrier(1, 2).
	computed                   // barrier(1, C) :- C > 2.
	conditional                // :- if(hard). barrier(1, 2). :- endif.
	qualified                  // user:barrier(1, 2).
	changedOnLoad              // :- assertz(barrier(1, 2)).
	clearedOnLoad              // :- retractall(barrier(_, _)).
	changedByRule              // init :- assertz(barrier(1, 2)).
	unknownShape               // wall(1, 1, 1, 2).
)

func (p *parser) noteBadStop(t term, stop token) {
	d := p.draft(t.form.vocabulary, t.name)
	d.flaws = append(d.flaws, flaw{badStop, t.form, t.Span, stop.Span})
	// With a semicolon it may be a call in another language.
	d.proven = d.proven || (t.form.weight == decisive && !p.is(stop, ";"))
}

// noteQualified notes a wall such as user:barrier(1, 2), which would else pass for floor.
func (p *parser) noteQualified(c *clause, s scanner) bool {
	if s.next().kind != atom || !s.is(s.next(), ":") {
		return false
	}
	t, ok := p.lexicon.readTerm(&s)
	if !ok || t.form.role != wallRole || s.next().kind != fullStop {
		return false
	}
	p.draft(t.form.vocabulary, t.name).addFlaw(qualified, t.form, c.Span)
	return true
}

func (p *parser) noteChange(c *clause, call change) {
	why := changedByRule
	switch {
	case call.clears && !c.directive:
		return
	case call.clears:
		why = clearedOnLoad
	case c.directive:
		why = changedOnLoad
	}
	for _, v := range p.lexicon.vocabularies {
		if f := v.closestForm(string(p.word(call.functor)), anyArity, ""); f != nil {
			p.draft(v, token{}).addFlaw(why, f, call.functor.Span)
		}
	}
}

// noteSwallowed finds the facts that a broken clause has run into. Prolog drops
// them with it. A line that is indented further is taken for a goal of its own.
func (p *parser) noteSwallowed(c *clause) {
	culprit := c.quote
	if culprit.Empty() {
		culprit = c.Span
	}
	culprit = reader.FirstLine(p.text, culprit)
	read := p.listing()
	try := func(start, end int) {
		s := read.scannerAt(start, end)
		t, ok := p.lexicon.readTerm(&s)
		if !ok || t.Start != start || s.next().kind != fullStop || read.commentAt(start) >= 0 {
			return
		}
		d := p.draft(t.form.vocabulary, t.name)
		d.proven = d.proven || t.form.weight == decisive || (t.form.role == startRole && d.hasSpecificName(sizeRole))
		if n := len(d.flaws); n == 0 || d.flaws[n-1].Start < c.Start {
			d.flaws = append(d.flaws, flaw{swallowed, t.form, culprit, t.Span})
		}
	}
	if c.runOn > 0 && !c.rule && !c.directive {
		try(c.runOn, c.End)
	}
	text, indent := p.text[:c.End], c.Start-blanksBefore(p.text, c.Start)
	for line := lines.Next(text, c.Start); line < c.End; line = lines.Next(text, line) {
		if start := blanksAfter(text, line); start-line <= indent || !c.quote.Empty() {
			try(start, lines.End(text, start))
		}
	}
}

// noteHead notes a clause, at which s stands, that has a maze's functor but is none of its facts.
func (p *parser) noteHead(c *clause, s scanner) {
	functor := string(p.word(c.functor))
	if forms := p.lexicon.byFunctor[functor]; forms == nil || hasOtherTag(forms, s) {
		return
	}
	arity := c.arity
	if c.numeric {
		arity = anyArity // barrier(22) is a slip for barrier(2, 2), not for barrier([2, 2])
	}
	for _, v := range p.lexicon.vocabularies {
		f := v.closestForm(functor, arity, string(p.word(c.last)))
		if f == nil {
			continue
		}
		var name token
		if f.has(nameSlot) && (c.first.kind == atom || c.first.kind == number) {
			name = c.first
		}
		namesCell := c.first.kind == punctuation || c.numbers > 0 // start([pos(1, 1), []]) or goal(5, _)
		if why, isFlaw := causeOf(c, f); isFlaw {
			p.draft(v, name).addFlaw(why, f, reader.FirstLine(p.text, c.Span))
		} else if f.role.isEndpoint() && f.weight != generic && c.arity == f.arity && !c.rule && namesCell {
			p.draft(v, name).unread[f.role] = f
		}
	}
}

// hasOtherTag reports whether s stands at a fact like maze(a, 1, 2, coin).
func hasOtherTag(forms []*form, s scanner) bool {
	return slices.ContainsFunc(forms, func(f *form) bool {
		ahead := s
		t, ok := f.match(&ahead)
		return ok && t.wanted != "" && t.wanted == f.tag() && ahead.next().kind == fullStop
	})
}

// causeOf says what is wrong with a clause whose head is near the form, or
// false if it has a purpose of its own.
func causeOf(c *clause, f *form) (cause, bool) {
	switch {
	case f.role != sizeRole && f.role != wallRole:
		return malformed, c.broken && !c.rule && !c.variables
	case c.arity == f.arity && (c.rule || (c.variables && !c.broken)):
		return computed, true
	case c.rule:
		return 0, false
	case c.broken, c.arity == f.arity:
		return malformed, true
	case f.weight == generic:
		return unknownShape, !c.variables
	}
	// Fewer or more numbers are a slip, and so is a blank before the bracket.
	return malformed, c.numeric && !f.has(nameSlot)
}

func (f flaw) kind() maze.Kind {
	if f.cause == badStop || f.cause == malformed || f.cause == swallowed {
		return maze.Syntax
	}
	return maze.NotStatic
}

func (f flaw) describe(text []byte) maze.Problem {
	const consequence = "so the maze can't be checked; only facts with whole numbers are read"
	problem := maze.Problem{Span: f.Span}
	switch f.cause {
	case badStop:
		problem.Message = describeStop(text, f)
	case malformed:
		problem.Message = fmt.Sprintf("can't read this fact: expected %s with whole numbers, and a full stop", f.form.spelledOut())
	case swallowed:
		culprit := "clause has no end"
		switch text[f.Start] {
		case '\'', '"', '`', '{':
			culprit = "quote is not closed"
		case '/':
			culprit = "comment is not closed"
		}
		problem.Message = fmt.Sprintf("this %s, so it runs into %s and Prolog loses that fact", culprit, excerpt(text, f.other))
		problem.Related = []maze.Related{{Span: f.other, Message: "the fact that is lost"}}
	case conditional:
		problem.Message = "this fact is loaded only if a condition holds, so the maze can't be checked"
	case qualified:
		problem.Message = "this fact names a module, which may or may not be the maze's, so the maze can't be checked"
	case changedOnLoad, clearedOnLoad, changedByRule:
		problem.Message = fmt.Sprintf("%s is changed by code here, %s", f.form.predicate, consequence)
	default:
		problem.Message = fmt.Sprintf("%s is computed here, %s", f.form.predicate, consequence)
	}
	return problem
}

func describeStop(text []byte, f flaw) string {
	switch fact, stop := excerpt(text, f.Span), string(text[f.other.Start:f.other.End]); stop {
	case "":
		return fact + " has no full stop after it"
	case ".":
		return "the full stop after " + fact + " needs a blank or a line end after it"
	default:
		return fmt.Sprintf("%s ends in %q where a fact needs a full stop", fact, stop)
	}
}

// excerpt returns a term for a message: on one line, and not too long.
func excerpt(text []byte, span maze.Span) string {
	return fmt.Sprintf("%.60s", appendFormatted(nil, text, span))
}
