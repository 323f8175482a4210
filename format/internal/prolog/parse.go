package prolog

import (
	"mazels/format/maze"
)

// A fact is a whole clause that fits a form. As an entry of a draft it may
// also span more facts, which are folded into it.
type fact struct {
	start, end int32
	row, col   int32 // as written
	formID     uint8
	role       role
	more       uint8
}

func (f fact) form() *form     { return forms[f.formID] }
func (f fact) isCell() bool    { return f.role == wallRole || f.role == openRole }
func (f fact) span() maze.Span { return maze.Span{Start: int(f.start), End: int(f.end)} }
func (f fact) cell() maze.Cell { return Coords.Cell([2]int{int(f.row), int(f.col)}) }

// A draft is what a file says about one name in one vocabulary. It may turn
// out to be no maze.
type draft struct {
	draftKey
	written     string // the name with its quotes, if it has any
	entries     []fact // in the order of the text
	folded      []foldedCell
	flaws       []flaw
	forms       formSet          // those of its facts
	listedExits []maze.Endpoint  // those in a list, which have no fact of their own
	unread      [roleCount]*form // a fact gives this endpoint in a shape that we don't know
	told        bool             // something shows that it is a maze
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
	f := fact{int32(t.Start), int32(p.at), int32(t.row.n), int32(t.col.n), t.form.id, t.form.role, 0}
	d.entries = append(d.entries, f)
	d.forms.add(t.form)
	d.told = d.told || t.form.weight == telling
	switch {
	case p.conditions > 0:
		d.flaws = append(d.flaws, flaw{conditional, t.form, f.span(), maze.Span{}})
	case plain && f.isCell() && t.form.weight != loose: // loose facts may yet be dropped
		p.fold(d, t)
	}
}

func (p *parser) addStopless(t term, stop token) {
	d := p.draft(t.form.vocabulary, t.name)
	d.flaws = append(d.flaws, flaw{stopless, t.form, t.Span, stop.Span})
	// With a semicolon it may be a call in another language.
	d.told = d.told || (t.form.weight == telling && !p.is(stop, ";"))
}

// scannerAt returns a scanner for a part of the text.
func (p *parser) scannerAt(start, end int) scanner {
	return scanner{text: p.text[:end], at: start, flatFrom: p.flatFrom}
}
