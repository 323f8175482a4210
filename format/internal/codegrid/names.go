package codegrid

import (
	"bytes"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// names follows the tokens of a file, and knows which name the next value gets.
// One rule serves all languages: it is the last word before a = or a :, unless
// a word such as var has pointed to another.
//
//	static int maze[5][5] =    const PLAN: [u8; 63] =    var plan [5][5]int =    "maze":
type names struct {
	text     []byte
	levels   []level // one for the file, and one for each open bracket
	depth    int     // counts the brackets too deep for a level as well
	bindings []binding
}

// A level is what is known inside of one pair of brackets.
type level struct {
	opener    int
	inherited maze.Span   // the name of the value that the brackets are part of
	name      maze.Span   // of the value that is being read
	last      maze.Span   // the latest word or string, which may become the name
	fixed     bool        // last is the name, and a type follows
	listed    []maze.Span // a and b in "a, b, c = ", while the line is such a list
	isList    bool
}

// A binding is a name and the offset of its value, which is the place-th of a list of them.
type binding struct {
	kind         bindingKind
	name         maze.Span
	value, place int
	scope        int
	isField      bool      // as the x of {x: 1}
	owner        maze.Span // the name of the value that a field is part of
}

type bindingKind uint8

const (
	assignment  bindingKind = iota
	step                    // x += 1, x--
	enumeration             // the value is the rest of it
	call                    // the value is its arguments
	comparison              // the name is all of the left side, as in pos[0] == 8
)

func newNames(text []byte) names {
	return names{text: text, levels: []level{{opener: -1}}}
}

func (n *names) top() *level { return &n.levels[len(n.levels)-1] }

// scope returns the offset of the innermost open bracket that is no part of a named value, or -1.
func (n *names) scope() int {
	i := len(n.levels) - 1
	for i > 0 && n.levels[i].name == n.levels[i].inherited && !n.levels[i].name.Empty() {
		i--
	}
	return n.levels[i].opener
}

// current returns the name of a value that begins with t. Without an assignment
// it is the word before a bracket, as in C++'s maze{...} and Prolog's maze([...]).
func (n *names) current(t, previous *lex.Token) maze.Span {
	name := n.top().name
	mayBeRenamed := name.Empty() || Prints(string(n.text[name.Start:name.End])) // print(solve([...]))
	if mayBeRenamed && isOpener(t.Mark) && previous.Kind == lex.Word && !n.isKeyword(previous.Span) {
		return previous.Span
	}
	return name
}

// Prints reports whether a name is that of a language's function for output.
func Prints(name string) bool {
	switch name {
	case "print", "printf", "println", "Print", "Printf", "Println", "puts", "log", "WriteLine":
		return true
	}
	return false
}

func (n *names) isKeyword(word maze.Span) bool {
	switch string(n.text[word.Start:word.End]) {
	case "return", "in", "of", "yield", "default":
		return true
	}
	return false
}

func (n *names) see(t, previous *lex.Token, startsLine bool) {
	const deepest = 100
	l := n.top()
	if startsLine {
		l.fixed, l.listed, l.isList = false, l.listed[:0], true
		endedStatement := previous.Kind != lex.Mark || isCloser(previous.Mark) || previous.Mark == '.'
		if endedStatement && t.Kind == lex.Word {
			l.name = l.inherited
		}
	}
	switch {
	case t.Kind == lex.Word:
		n.seeWord(t, previous, startsLine)
	case t.Kind == lex.String && !l.fixed:
		l.last = t.Body
	case t.Mark == '=' && previous.Mark != '=' && previous.Mark != '!' && bytes.HasPrefix(n.text[t.End:], []byte("=")):
		n.seeComparison(t, previous)
	case (t.Mark == '+' || t.Mark == '-') && previous.Kind == lex.Word && t.End < len(n.text) && (n.text[t.End] == '=' || n.text[t.End] == t.Mark):
		n.bindings = append(n.bindings, binding{kind: step, name: previous.Span, value: t.End})
	case t.Mark == '=' || t.Mark == ':':
		n.seeAssignment(t, previous)
	case t.Mark == ',' || t.Mark == ';':
		if l.isList && previous.Kind == lex.Word {
			l.listed = append(l.listed, l.last)
		}
		l.name, l.fixed = l.inherited, false
	case isOpener(t.Mark):
		name := l.name
		if t.Mark == '(' {
			name = n.current(t, previous)
		}
		if t.Mark == '(' && previous.Kind == lex.Word && n.depth < deepest && hasCommaSoon(n.text[t.End:]) {
			n.bindings = append(n.bindings, binding{kind: call, name: previous.Span, value: t.End, scope: l.opener})
		}
		if l.name.Empty() && n.beginsInitializer(t, previous) {
			n.bindings = append(n.bindings, binding{name: previous.Span, value: t.Start, scope: l.opener})
		}
		if n.depth++; n.depth < deepest {
			n.levels = append(n.levels, level{opener: t.Start, inherited: name, name: name})
		}
	case isCloser(t.Mark) && n.depth > 0:
		if n.depth--; n.depth < deepest-1 {
			n.levels = n.levels[:len(n.levels)-1]
			n.seeUnpacking(l.opener)
		}
	}
}

// seeUnpacking is asked after a closing bracket, and takes the first of the names in it:
//
//	const [level, setLevel] = useState([...])
func (n *names) seeUnpacking(opener int) {
	l := n.top()
	if n.text[opener] != '[' || string(n.text[l.last.Start:l.last.End]) != "const" {
		return
	}
	start := lex.BlanksAfter(n.text, opener+1)
	l.last = maze.Span{Start: start, End: lex.WordEnd(n.text, start)}
}

// beginsInitializer reports whether t is the brace of C++'s start{1, 1}.
func (n *names) beginsInitializer(t, previous *lex.Token) bool {
	return t.Mark == '{' && previous.Kind == lex.Word && t.End < len(n.text) && isDigit(n.text[t.End])
}

// hasCommaSoon spares most calls a second reading.
func hasCommaSoon(text []byte) bool {
	const reach = 80
	line, _, _ := bytes.Cut(text[:min(len(text), reach)], []byte(";"))
	return bytes.IndexByte(line, ',') >= 0
}

func (n *names) seeWord(t, previous *lex.Token, startsLine bool) {
	l := n.top()
	if string(n.text[t.Start:t.End]) == "enum" {
		n.bindings = append(n.bindings, binding{kind: enumeration, name: t.Span, value: t.End})
	}
	if n.isKeyword(t.Span) {
		l.name = l.inherited
	}
	before := n.text[previous.Start:previous.End]
	followsType := (previous.Kind == lex.Word || previous.Mark == '>') && string(before) != "local" // local x, y = 1, 1
	if followsType && !startsLine {
		l.isList = false
	}
	if l.fixed {
		return
	}
	l.last = t.Span
	if string(before) == "var" || string(before) == "val" {
		l.fixed = true
	}
}

func (n *names) seeComparison(t, previous *lex.Token) {
	const longestSide = 40
	from := max(previous.End-longestSide, 0)
	left := maze.Span{Start: from + bytes.LastIndexAny(n.text[from:previous.End], " \t\n(&|") + 1, End: previous.End}
	value := len(n.text) - len(bytes.TrimLeft(n.text[t.End:], "="))
	n.bindings = append(n.bindings, binding{kind: comparison, name: left, value: value, scope: n.top().opener})
}

func (n *names) seeAssignment(t, previous *lex.Token) {
	l, rest := n.top(), n.text[t.Start:]
	isDoubled := (len(rest) > 1 && rest[1] == t.Mark) || (previous.Mark == t.Mark && previous.End == t.Start) // == and ::
	isOtherOperator := t.Mark == '=' && previous.End == t.Start && isMarkOf(*previous, "!<+-*/|&")
	followsName := previous.Kind == lex.Word || previous.Kind == lex.String
	if isDoubled || isOtherOperator || bytes.HasPrefix(rest, []byte("=>")) || (t.Mark == ':' && !followsName) || l.last.Empty() {
		return
	}
	l.name, l.fixed = l.last, t.Mark == ':'
	if !l.isList || t.Mark == ':' && !bytes.HasPrefix(rest, []byte(":=")) {
		l.listed = l.listed[:0]
	}
	if bytes.HasPrefix(rest, []byte(":=")) {
		return
	}
	for place, name := range append(l.listed, l.last) {
		n.bindings = append(n.bindings, binding{name: name, value: t.End, place: place, scope: l.opener, isField: t.Mark == ':' || !l.inherited.Empty(), owner: l.inherited})
	}
	l.listed, l.isList = l.listed[:0], false
}
