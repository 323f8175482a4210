package prolog

import (
	"bytes"
	"slices"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// A fact is a whole clause that fits a form. It is small because a file may
// hold millions.
type fact struct {
	start, end int32
	row, col   int32 // as written
	formID     uint8
	role       role
}

func (f fact) form() *form     { return forms[f.formID] }
func (f fact) isCell() bool    { return f.role == wallRole || f.role == openRole }
func (f fact) span() maze.Span { return maze.Span{Start: int(f.start), End: int(f.end)} }
func (f fact) cell() maze.Cell { return Coords.Cell([2]int{int(f.row), int(f.col)}) }

// A draft is what a file says about one name in one vocabulary. It may turn
// out to be no maze.
type draft struct {
	draftKey
	written string // the name with its quotes, if it has any
	facts   []fact // in the order of the text
	flaws   []flaw
	forms   formSet // those of its facts
	told    bool    // something shows that it is a maze
}

type draftKey struct {
	vocabulary *vocabulary
	name       string
}

// A formSet has a bit for each form.
type formSet uint64

func (s formSet) has(f *form) bool { return s>>f.id&1 != 0 }
func (s *formSet) add(f *form)     { *s |= 1 << f.id }

// A parser sorts the clauses of a file into drafts.
type parser struct {
	scanner
	drafts   []*draft
	byKey    map[draftKey]*draft
	declared map[string]maze.Span // the directive that makes each predicate dynamic
	suspects []suspect
	// conditions counts the ":- if" directives that are open.
	conditions int
}

func parse(text []byte) *parser {
	p := &parser{scanner: scanner{text: text}, byKey: map[draftKey]*draft{}, declared: map[string]maze.Span{}}
	for p.skipLayout(); p.at < len(text) && !p.sees("end_of_file."); p.skipLayout() {
		if !p.readFact() {
			p.readOther()
		}
	}
	return p
}

func (p *parser) draft(v *vocabulary, name token) *draft {
	key := draftKey{v, string(p.word(name))}
	d := p.byKey[key]
	if d == nil {
		d = &draft{draftKey: key, written: string(p.text[name.Start:name.End])}
		p.byKey[key], p.drafts = d, append(p.drafts, d)
	}
	return d
}

// readFact reads a fact of a maze, even one whose full stop is amiss.
func (p *parser) readFact() bool {
	ahead := p.scanner
	t, ok := readTerm(&ahead)
	if !ok {
		return false
	}
	afterTerm := ahead
	switch stop := ahead.next(); {
	case stop.kind == fullStop:
		plain := len(ahead.comments) == len(p.comments)
		p.scanner = ahead
		p.addFact(t, plain)
	case stop.kind == symbol && !p.is(stop, "."):
		return false
	case stop.kind == symbol || p.is(stop, ",") || p.is(stop, ";"):
		p.scanner = ahead
		p.addStopless(t, stop)
	case stop.kind == endOfText || stop.kind == atom:
		p.scanner = afterTerm
		p.addStopless(t, token{Span: maze.Span{Start: t.End, End: t.End}})
	default:
		return false
	}
	return true
}

// addFact adds the fact that has just been read and, if it is plain of
// comments, those that follow in the same shape.
func (p *parser) addFact(t term, plain bool) {
	d := p.draft(t.form.vocabulary, t.name)
	f := fact{int32(t.Start), int32(p.at), int32(t.row.n), int32(t.col.n), t.form.id, t.form.role}
	if t.form.weight == telling && f.isCell() && d.name == "" && !d.forms.has(t.form) {
		// Growing step by step would take several times the memory.
		rest := p.text[t.Start:]
		most := min(bytes.Count(rest, []byte(".")), len(rest)/len("barrier(1,1)."))
		d.facts = append(make([]fact, 0, len(d.facts)+most+1), d.facts...)
	}
	d.facts = append(d.facts, f)
	d.forms.add(t.form)
	d.told = d.told || t.form.weight == telling
	switch {
	case p.conditions > 0:
		d.flaws = append(d.flaws, flaw{conditional, t.form, f.span(), maze.Span{}})
	case plain && f.isCell():
		d.facts, p.at = stencilOf(p.text, t, p.at).readRun(p.text, p.at, f, d.facts)
	}
}

func (p *parser) addStopless(t term, stop token) {
	d := p.draft(t.form.vocabulary, t.name)
	d.flaws = append(d.flaws, flaw{stopless, t.form, t.Span, stop.Span})
	// With a semicolon it may be a call in another language.
	d.told = d.told || (t.form.weight == telling && !p.is(stop, ";"))
}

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
	} else if !p.noteSuspect(&c, start) {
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
			continue
		}
		var name token
		if f.has(nameSlot) && (c.first.kind == atom || c.first.kind == number) {
			name = c.first
		}
		d := p.draft(f.vocabulary, name)
		d.flaws = append(d.flaws, flaw{cause, f, p.firstLine(c.Span), maze.Span{}})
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
	culprit = p.firstLine(culprit)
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

func (p *parser) firstLine(span maze.Span) maze.Span {
	return maze.Span{Start: span.Start, End: lines.End(p.text[:span.End], span.Start)}
}

// scannerAt returns a scanner for a part of the text.
func (p *parser) scannerAt(start, end int) scanner {
	return scanner{text: p.text[:end], at: start, flatFrom: p.flatFrom}
}

// commentAt returns the index of the comment that holds the byte at offset, or -1.
func (p *parser) commentAt(offset int) int {
	if i := p.commentFrom(offset); i < len(p.comments) && p.comments[i].Start <= offset {
		return i
	}
	return -1
}

// commentFrom returns the index of the first comment that ends after offset.
func (p *parser) commentFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(p.comments, offset+1, func(c maze.Span, end int) int { return c.End - end })
	return i
}

func (p *parser) hasComment(span maze.Span) bool {
	i := p.commentFrom(span.Start)
	return i < len(p.comments) && p.comments[i].Start < span.End
}
