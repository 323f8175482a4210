package prolog

import (
	"mazels/format/maze"
)

// A parser sorts the clauses of a file into drafts.
type parser struct {
	scanner
	lexicon    *lexicon
	drafts     []*draft
	byKey      map[draftKey]*draft
	dynamic    map[string]maze.Span // the directive that makes each predicate dynamic
	directives []int                // where each begins
	leftovers  []leftover
	// conditions counts the ":- if" directives that are open.
	conditions int
}

func parse(text []byte, lex *lexicon) *parser {
	p := &parser{scanner: scanner{text: text}, lexicon: lex, byKey: map[draftKey]*draft{}, dynamic: map[string]maze.Span{}}
	for p.skipLayout(); p.at < len(text) && !p.sees("end_of_file."); p.skipLayout() {
		if !p.readFact() {
			p.readOtherClause()
		}
	}
	return p
}

// listing returns what is known of the text as far as it has been read.
func (p *parser) listing() *listing {
	return &listing{text: p.text, comments: p.comments, directives: p.directives, flatFrom: p.flatFrom}
}

func (p *parser) draft(v *vocabulary, name token) *draft {
	key := draftKey{v, string(p.word(name))}
	d := p.byKey[key]
	if d == nil {
		d = newDraft(key)
		d.writtenName = string(p.text[name.Start:name.End])
		p.byKey[key], p.drafts = d, append(p.drafts, d)
	}
	return d
}

// readFact reads a fact of a maze, even one whose full stop is amiss.
func (p *parser) readFact() bool {
	ahead := p.scanner
	t, ok := p.lexicon.readTerm(&ahead)
	if !ok {
		return false
	}
	afterTerm := ahead
	switch stop := ahead.next(); {
	case stop.kind == fullStop:
		hasComments := len(ahead.comments) > len(p.comments)
		p.scanner = ahead
		p.addFact(t, hasComments)
	case stop.kind == symbol && !p.isMistypedStop(stop):
		return false
	case stop.kind == symbol || p.is(stop, ",") || p.is(stop, ";"):
		p.scanner = ahead
		p.noteBadStop(t, stop)
	case stop.kind == endOfText || stop.kind == atom:
		p.scanner = afterTerm
		p.noteBadStop(t, token{Span: maze.Span{Start: t.End, End: t.End}})
	default:
		return false
	}
	return true
}

// isMistypedStop tells ".-", or a "/" at the end of a line, from an operator such as ":-".
func (p *parser) isMistypedStop(t token) bool {
	return p.text[t.Start] == '.' || p.text[t.End-1] == '.' || (t.End-t.Start == 1 && endsLine(p.text, t.End))
}

// addFact adds the fact that has just been read.
func (p *parser) addFact(t term, hasComments bool) {
	d := p.draft(t.form.vocabulary, t.name)
	f := newFact(t.form, t, p.at)
	d.add(f)
	switch {
	case p.conditions > 0:
		d.addFlaw(conditional, t.form, f.span())
	case f.isCell() && !hasComments:
		p.at = d.facts.addAlike(p.text, t)
	}
}

// readOtherClause reads a clause that is no plain fact of a maze, and notes
// what it means for one.
func (p *parser) readOtherClause() {
	start := p.scanner
	c := readClause(&p.scanner, p.lexicon)
	for _, predicate := range c.dynamic {
		p.dynamic[predicate] = c.Span
	}
	for _, change := range c.changes {
		p.noteChange(&c, change)
	}
	switch {
	case c.directive:
		p.readDirective(&c, start)
	case p.readExitList(&c, start), p.noteQualified(&c, start):
	default:
		p.noteHead(&c, start)
		if mayBeFact := !c.rule && (c.broken || !c.variables); mayBeFact {
			p.leftovers = append(p.leftovers, leftover{c.Span, c.broken})
		}
	}
	if c.broken {
		p.noteSwallowed(&c)
	}
}

func (p *parser) readDirective(c *clause, s scanner) {
	p.directives = append(p.directives, c.Start)
	s.next()
	switch t := s.next(); {
	case s.is(t, "if"):
		p.conditions++
	case s.is(t, "endif"):
		p.conditions = max(p.conditions-1, 0)
	}
}

// readExitList reads exits that share a fact: finale([pos(1, 9), pos(5, 9)]).
func (p *parser) readExitList(c *clause, s scanner) bool {
	candidates := p.lexicon.byFunctor[string(p.word(c.functor))]
	if c.arity != 1 || c.rule || c.broken || len(candidates) == 0 {
		return false
	}
	f := candidates[0]
	takes := func(word string) bool { return s.is(s.next(), word) }
	if f.role != exitRole || f.weight == generic || !takes(f.functor()) || !takes("(") || !takes("[") {
		return false
	}
	var exits []fact
	for separator := ","; separator == ","; separator = string(s.word(s.next())) {
		t, ok := f.vocabulary.pair.match(&s)
		if !ok || t.wanted != "" {
			return false
		}
		exits = append(exits, newFact(f, t, t.End))
	}
	d := p.draft(f.vocabulary, token{})
	d.listedExits = append(d.listedExits, exits...)
	return true
}
