package lsp

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/expect"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// A term is a key, a value or a rule's name, with its help.
type term struct {
	name   string
	kind   protocol.CompletionItemKind
	help   string   // a sentence or two
	more   []string // further paragraphs, for hover
	insert string   // what completion writes, if that is more than the name
}

// A termSite is the word under the cursor in a directive or in mazefmt.toml, and the terms that may stand there.
type termSite struct {
	maze.Span
	terms []term
}

// termSiteAt reads only the text around the cursor, so it works in a file that is half typed.
func (snap *snapshot) termSiteAt(p protocol.Position) (termSite, bool) {
	m := snap.positions()
	text, offset := m.text[m.origin:], m.offset(p)
	if snap.isConfig() {
		return termSiteInConfig(text, offset)
	}
	return termSiteInDirective(text, offset)
}

// completion must not wait for the file to be parsed: clients ask in every file, at every word.
func (s *server) completion(raw []byte) (job, error) {
	params, err := decode[struct {
		documentParams
		Position protocol.Position `json:"position"`
	}](raw)
	snap := s.documents.current(params.TextDocument.URI)
	if err != nil || snap == nil {
		return nil, err
	}
	return func(context.Context) (result, error) {
		at, ok := snap.termSiteAt(params.Position)
		if !ok {
			return nil, nil
		}
		items := make([]protocol.CompletionItem, len(at.terms))
		for i, t := range at.terms {
			items[i] = protocol.CompletionItem{
				Label: t.name, Kind: t.kind, Documentation: protocol.String(t.help),
				TextEdit: &protocol.TextEdit{Range: snap.positions().rangeOf(at.Span), NewText: cmp.Or(t.insert, t.name)},
			}
		}
		return items, nil
	}, nil
}

func (s *server) settingHover(snap *snapshot, position protocol.Position) *protocol.Hover {
	at, _ := snap.termSiteAt(position)
	m := snap.positions()
	word := string(m.text[m.origin:][at.Start:at.End])
	i := slices.IndexFunc(at.terms, func(t term) bool { return t.name == word })
	if i < 0 {
		return nil
	}
	p := &page{markdown: s.can.markdown}
	p.heading(word)
	p.paragraph(at.terms[i].help)
	p.blocks = append(p.blocks, at.terms[i].more...)
	return &protocol.Hover{Contents: p.content(), Range: new(m.rangeOf(at.Span))}
}

// wordAround returns the name that touches offset, which may be empty.
func wordAround(text []byte, offset int) maze.Span {
	isName := func(b byte) bool {
		return b == '-' || b == '_' || (b >= '0' && b <= '9') || (b|' ' >= 'a' && b|' ' <= 'z')
	}
	word := maze.Span{Start: offset, End: offset}
	for word.Start > 0 && isName(text[word.Start-1]) {
		word.Start--
	}
	for word.End < len(text) && isName(text[word.End]) {
		word.End++
	}
	return word
}

var (
	directiveStart = regexp.MustCompile(`(?:[#%;*]|//|--)[ \t]*mazefmt:(?:[ \t]*(path|end|off|on) )?`)
	// A value is quoted, or runs to the next blank that does not follow a comma.
	assignment = regexp.MustCompile(`([\w-]+)[ \t]*=[ \t]*("[^"]*"?|'[^']*'?|(?:,[ \t]*|[^\s,])*)`)
)

func termSiteInDirective(text []byte, offset int) (termSite, bool) {
	const longest = 1000 // a minified file is one line
	near := max(offset-longest, 0)
	before := text[near+lines.Start(text[near:], offset-near) : offset]
	start := directiveStart.FindSubmatchIndex(before)
	if start == nil || start[2] >= 0 {
		return termSite{}, false
	}
	at := termSite{Span: wordAround(text, offset)}
	before = before[start[1]:]
	if all := assignment.FindAllSubmatchIndex(before, -1); all != nil && all[len(all)-1][1] == len(before) {
		last := all[len(all)-1]
		at.terms = valueTerms(string(before[last[2]:last[3]]))
	} else {
		at.terms = withEnding(keyTerms(func(k format.Key) string { return k.Name + "=" + quoted(k.Example, " ") }), text[at.End:], "=")
	}
	return at, at.terms != nil
}

// quoted puts a value in quotes if it has any of some characters.
func quoted(value, special string) string {
	if strings.ContainsAny(value, special) {
		return `"` + value + `"`
	}
	return value
}

// withEnding has keys bring their equals sign, unless one follows already.
func withEnding(keys []term, following []byte, ending string) []term {
	if !bytes.HasPrefix(bytes.TrimLeft(following, " \t"), []byte("=")) {
		for i := range keys {
			keys[i].insert = keys[i].name + ending
		}
	}
	return keys
}

// keyTerms returns the settings. example spells one with its sample value.
func keyTerms(example func(format.Key) string) (terms []term) {
	for _, key := range format.Keys() {
		t := term{name: key.Name, kind: protocol.CompletionItemKindProperty, help: key.Help}
		if key.Choices != nil {
			t.help += " One of " + strings.Join(key.Choices, ", ") + "."
		} else {
			t.more = []string{"`" + example(key) + "`"}
		}
		terms = append(terms, t)
	}
	return terms
}

func valueTerms(key string) (terms []term) {
	switch key {
	case "ignore":
		return ruleTerms()
	case "expect":
		for _, figure := range expect.Figures() {
			terms = append(terms, term{name: figure.Name, kind: protocol.CompletionItemKindVariable, help: figure.Help})
		}
	}
	for _, known := range format.Keys() {
		if known.Name == key {
			terms = append(terms, choices(known.Help, known.Choices...)...)
		}
	}
	return terms
}

func choices(help string, names ...string) (terms []term) {
	for _, name := range names {
		terms = append(terms, term{name: name, kind: protocol.CompletionItemKindEnumMember, help: help})
	}
	return terms
}

func ruleTerms() (terms []term) {
	for _, rule := range analysis.Rules() {
		terms = append(terms, term{
			name: rule.Name, kind: protocol.CompletionItemKindConstant,
			help: rule.Summary + " Its default severity is " + rule.Severity.String() + ".", more: []string{rule.Doc},
		})
	}
	return terms
}
