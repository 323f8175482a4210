package prolog

import (
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// readOther reads any other clause, and notes what it means for a maze.
func (p *parser) readOther() {
	start := p.scanner
	c := readClause(&p.scanner)
	for _, predicate := range c.dynamic {
		p.declared[predicate] = c.Span
	}
	for _, functor := range c.asserted {
		p.noteAssertion(&c, functor)
	}
	if c.directive {
		p.noteCondition(start)
	} else if !p.noteExitList(&c, start) && !p.noteQualified(&c, start) && !p.noteSuspect(&c, start) {
		p.noteHead(&c)
	}
	if c.broken {
		p.noteSwallowed(&c)
	}
}

func (p *parser) noteCondition(directive scanner) {
	directive.next()
	switch t := directive.next(); {
	case p.is(t, "if"):
		p.conditions++
	case p.is(t, "endif"):
		p.conditions = max(p.conditions-1, 0)
	}
}

// noteExitList reads exits that share a fact: finale([pos(1, 9), pos(5, 9)]).
func (p *parser) noteExitList(c *clause, s scanner) bool {
	candidates := formsByFunctor[string(p.word(c.functor))]
	if c.arity != 1 || len(candidates) == 0 || candidates[0].role != exitRole || candidates[0].weight == loose {
		return false
	}
	f := candidates[0]
	sees := func(word string) bool { return s.is(s.next(), word) }
	if !sees(f.functor()) || !sees("(") || !sees("[") {
		return false
	}
	var exits []maze.Endpoint
	for pair, separator := compile(f.vocabulary.pair), ","; separator == ","; separator = string(s.word(s.next())) {
		t, ok := pair.match(&s)
		if !ok || t.wanted != "" {
			return false
		}
		exits = append(exits, f.endpoint(t.row.n, t.col.n, t.Span))
	}
	if c.rule || c.broken {
		return false
	}
	d := p.draft(f.vocabulary, token{})
	d.listedExits = append(d.listedExits, exits...)
	return true
}

// noteQualified notes a wall such as user:barrier(1, 2), which would else pass for floor.
func (p *parser) noteQualified(c *clause, s scanner) bool {
	if s.next().kind != atom || !s.is(s.next(), ":") {
		return false
	}
	t, ok := readTerm(&s)
	if !ok || t.form.role != wallRole || s.next().kind != fullStop {
		return false
	}
	d := p.draft(t.form.vocabulary, t.name)
	d.flaws = append(d.flaws, flaw{qualified, t.form, c.Span, maze.Span{}})
	return true
}

func (p *parser) noteAssertion(c *clause, functor token) {
	cause := assertedByRule
	if c.directive {
		cause = assertedOnLoad
	}
	for i := range vocabularies {
		if f := closestForm(&vocabularies[i], string(p.word(functor)), anyArity, ""); f != nil {
			d := p.draft(f.vocabulary, token{})
			d.flaws = append(d.flaws, flaw{cause, f, functor.Span, maze.Span{}})
		}
	}
}

// noteHead notes a clause that has a maze's functor but is none of its facts.
func (p *parser) noteHead(c *clause) {
	if formsByFunctor[string(p.word(c.functor))] == nil {
		return
	}
	arity := c.arity
	if c.numeric {
		arity = anyArity // barrier(22) is a slip for barrier(2, 2), not for barrier([2, 2])
	}
	for i := range vocabularies {
		f := closestForm(&vocabularies[i], string(p.word(c.functor)), arity, string(p.word(c.last)))
		if f == nil {
			continue
		}
		cause, ok := causeOf(c, f)
		if !ok {
			if f.role >= startRole && f.weight != loose && c.arity == f.arity && !c.rule && c.first.kind == punctuation {
				p.draft(f.vocabulary, token{}).unread[f.role] = f
			}
			continue
		}
		var name token
		if f.has(nameSlot) && (c.first.kind == atom || c.first.kind == number) {
			name = c.first
		}
		d := p.draft(f.vocabulary, name)
		d.flaws = append(d.flaws, flaw{cause, f, reader.FirstLine(p.text, c.Span), maze.Span{}})
	}
}

const anyArity = -1

// closestForm returns the form of a vocabulary that a head comes nearest to,
// or nil if none has its functor.
func closestForm(v *vocabulary, functor string, arity int, last string) (closest *form) {
	best := 0
	for _, f := range formsByFunctor[functor] {
		score := 1
		if f.arity == arity {
			score++
			if f.tag() == last {
				score++
			}
		}
		if f.vocabulary == v && score > best {
			closest, best = f, score
		}
	}
	return closest
}

// noteSwallowed finds the facts that a broken clause has run into. Prolog drops
// them with it. A line that is indented further is taken for a goal of its own.
func (p *parser) noteSwallowed(c *clause) {
	culprit := c.quote
	if culprit.Empty() {
		culprit = c.Span
	}
	culprit = reader.FirstLine(p.text, culprit)
	try := func(start, end int) {
		s := p.scannerAt(start, end)
		t, ok := readTerm(&s)
		if !ok || t.Start != start || s.next().kind != fullStop || p.commentAt(start) >= 0 {
			return
		}
		d := p.draft(t.form.vocabulary, t.name)
		d.told = d.told || t.form.weight == telling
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
