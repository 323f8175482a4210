package codegrid

import (
	"bytes"
	"slices"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A Clause is a condition or a simple statement.
type Clause struct {
	// Text is spelt alike in all languages. Long strings are left out, and so are
	// indexes, but for a + where one leads to a neighbour:
	//
	//	if 0 <= x and maze[x][y + 1] != "#": continue
	//	if 0<=x&&maze[][+]!='#'        continue
	Text string
	Span maze.Span
	// EndsBlock says that a closing brace follows, or a line that is indented less.
	EndsBlock bool
}

// Clauses cuts the code of a span into clauses. It also returns the long
// strings, which may explain the program as its comments do.
func (f *File) Clauses(within maze.Span) (clauses []Clause, texts []maze.Span) {
	var w clauseWriter
	for p := f.parserAt(within); p.token.Kind != lex.End; p.advance() {
		if p.token.Kind == lex.String && p.commonSpelling() == "''" {
			texts = append(texts, p.token.Body)
		}
		w.see(&p)
	}
	w.end(true)
	return w.clauses, texts
}

type clauseWriter struct {
	clauses  []Clause
	text     []byte // of the clause that is being written
	span     maze.Span
	brackets []byte // those that are open, but for braces
	indent   int    // of the latest line
	inChoice bool   // between the ? and the : of a conditional expression
}

func (w *clauseWriter) end(endsBlock bool) {
	if len(w.text) > 0 {
		w.clauses = append(w.clauses, Clause{Text: string(w.text), Span: w.span})
	}
	if w.text = w.text[:0]; endsBlock && len(w.clauses) > 0 {
		w.clauses[len(w.clauses)-1].EndsBlock = true
	}
}

func (w *clauseWriter) see(p *parser) {
	word, mark, isOutdented := p.commonSpelling(), p.token.Mark, false
	if blanks, startsLine := lex.Indent(p.Text, p.token.Start); startsLine && len(w.brackets) == 0 {
		isOutdented, w.indent = len(blanks) < w.indent && mark != '{', len(blanks)
	}
	switch {
	case mark == '{' || mark == '}' || mark == ';':
		w.brackets = w.brackets[:0] // which also mends what a slip left open
		w.end(mark == '}')
		w.inChoice = false
		return
	case len(w.brackets) == 0 && (p.is("? ") || (mark == ':' && w.inChoice)): // a ? b : c is if a {b} c
		w.end(mark == ':')
		w.inChoice = mark == '?'
		return
	case mark == '[' && string(p.spelling(p.previous)) == "in": // a list, and no index
		word, mark = "(", '('
	case p.is("?.["), mark == '.' && p.previous.Mark == '?' && p.is(".["): // maze[r]?.[c]
		return
	case p.takeGetter(): // .get(x) is [x]
		word, mark = "[", '['
	case mark == ')' && bytes.HasSuffix(w.brackets, []byte("[")):
		word, mark = "]", ']'
	case len(w.brackets) == 0 && p.beginsClause(word, w.text):
		w.end(isOutdented)
	}
	if isCloser(mark) && len(w.brackets) > 0 {
		w.brackets = w.brackets[:len(w.brackets)-1]
	}
	if len(w.text) == 0 {
		w.span.Start = p.token.Start
	}
	w.span.End = p.token.End
	w.write(p, word)
	if isOpener(mark) && len(w.brackets) < deepestClause {
		w.brackets = append(w.brackets, mark)
	}
}

func (w *clauseWriter) write(p *parser, word string) {
	isIndex, last := slices.Contains(w.brackets, '['), byte(0)
	if len(w.text) > 0 {
		last = w.text[len(w.text)-1]
	}
	isStep := p.is("++") || p.is("--") || (p.token.Mark != 0 && p.previous.Mark == p.token.Mark) // in maze[y++], the step is made already
	switch {
	case isIndex && !isStep && last != '+' && leadsOn().MatchString(word):
		w.text = append(w.text, '+')
	case (isIndex && word != ",") || word == ":" || word == "then":
	case lex.IsWordByte(last) && lex.IsWordByte(word[0]):
		w.text = append(append(w.text, ' '), word...)
	default:
		w.text = append(w.text, word...)
	}
}

const deepestClause = 16

// It matches a token of the index of a neighbour: x + 1, newX, nx.
var leadsOn = reader.Lazy(`^(?i:[-+]$|new|next|nuev|nov|n_?[xyrcij]$)`)

// takeGetter moves on to the bracket of a method that indexes, if its dot is in view.
func (p *parser) takeGetter() bool {
	if p.token.Mark != '.' || !slices.ContainsFunc([]string{".get(", ".at(", ".charAt("}, p.is) {
		return false
	}
	p.advance()
	p.advance()
	return true
}

func (p *parser) commonSpelling() string {
	if t := (tile{p.token.Span, p.token.Body, p.token.Quote}); p.token.Kind == lex.String {
		const longestTile = 4 // in bytes
		if t.body.End-t.body.Start > longestTile {
			return "''"
		}
		return "'" + string(t.appendWord(nil, p.Text)) + "'"
	}
	switch word := string(p.spelling(p.token)); word {
	case "and":
		return "&&"
	case "or":
		return "||"
	case "not", "~":
		return "!"
	default:
		return word
	}
}

// beginsClause is asked outside of all brackets.
func (p *parser) beginsClause(word string, before []byte) bool {
	isJoined := strings.ContainsAny(word[:1], "&|") || bytes.HasSuffix(before, []byte("&")) || bytes.HasSuffix(before, []byte("|"))
	followsCondition := p.previous.Mark == ')' && p.token.Kind == lex.Word && word != "in" // if (...) return
	return word == ":" || word == "then" || (!isJoined && (p.startsLine() || followsCondition))
}
