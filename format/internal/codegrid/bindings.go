package codegrid

import (
	"bytes"
	"slices"
	"strconv"

	"mazels/format/internal/lex"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// A value is short, so a binding is read no further than this.
const valueReach = 300

// readBindings finds the constants and the endpoints among the names that the file gives values.
func (f *File) readBindings(bindings []binding) {
	f.constants, f.numbers = map[string]string{}, map[string]splice.Number{}
	bindings = slices.Concat(f.defines(), bindings)
	points := pointReader{calculator: calculator{values: map[string]amount{}}, first: f.Grids[0], latest: map[string]variable{}}
	changing := f.changingNames(bindings)
	points.isRomance = bytes.Contains(f.text, []byte("aberinto")) || bytes.Contains(f.text, []byte("abirinto"))
	f.eachValue(bindings, func(b binding, name string, p parser) {
		if b.kind == assignment || b.kind == enumeration {
			f.readOrdinals(p, b.kind == enumeration)
		}
		if b.kind != assignment {
			return
		}
		if f.readConstant(name, p); !changing[name] {
			points.learn(name, p)
		}
	})
	points.indexes, points.steppers = f.indexNames(f.Grids[0].Name, changing), f.steppers(bindings)
	f.eachValue(bindings, func(b binding, name string, p parser) {
		switch b.kind {
		case assignment:
			points.readValue(p, f.ownerOf(b), name, b)
			points.latest[name] = variable{b, p}
			if name == f.Grids[0].Name {
				points.readMarking(f.parserAt(maze.Span{Start: b.name.End, End: len(p.Text)}), b)
			}
		case call:
			f.readArguments(&points, name, b, p)
		case comparison:
			points.readTest(p, b)
		}
	})
	if len(points.starts)+len(points.ends) > 0 {
		largest := slices.MaxFunc(f.Grids, func(a, b *Grid) int { return len(a.Rows)*a.Cols - len(b.Rows)*b.Cols })
		p := placer{f, points.tileSize, readHabits(f.text, f.Grids[0].Name), largest}
		p.place(points.starts, func(g *Grid) *[]Point { return &g.Starts })
		p.place(points.ends, func(g *Grid) *[]Point { return &g.Ends })
	}
}

// eachValue visits the bindings with a parser that has their value in view.
func (f *File) eachValue(bindings []binding, visit func(b binding, name string, p parser)) {
	for _, b := range bindings {
		p := f.parserAt(maze.Span{Start: b.value, End: min(b.value+valueReach, len(f.text))})
		p.previous.Kind, p.previous.End = lex.Mark, b.value
		if p.skipValues(b.place) {
			visit(b, string(f.text[b.name.Start:b.name.End]), p)
		}
	}
}

// changingNames returns those that get several values, or are counted up or down.
func (f *File) changingNames(bindings []binding) map[string]bool {
	first, changing := map[string]string{}, map[string]bool{}
	f.eachValue(bindings, func(b binding, name string, p parser) {
		if b.kind != assignment && b.kind != step {
			return
		}
		value, _ := p.loneTile()
		if old, known := first[name]; b.kind == step || (known && old != value) {
			changing[name] = true
		}
		first[name] = value
	})
	return changing
}

func (f *File) readConstant(name string, p parser) {
	start := p.token.Start
	word, ok := p.loneTile()
	if !ok {
		return
	}
	if value, err := strconv.Atoi(word); err == nil && p.previous.Kind == lex.Word {
		f.numbers[name] = splice.Number{Value: value, Span: p.since(start)}
	}
	if old, known := f.constants[name]; known && old != word {
		word = ""
	}
	f.constants[name] = word
}

// ownerOf returns "player" for the x of player.x, and of player = {x: 1}.
func (f *File) ownerOf(b binding) string {
	if b.isField {
		return string(f.text[b.owner.Start:b.owner.End])
	}
	before, isField := bytes.CutSuffix(f.text[:b.name.Start], []byte("."))
	if !isField {
		before, isField = bytes.CutSuffix(before, []byte("->"))
	}
	start := len(before)
	for isField && start > 0 && lex.IsWordByte(before[start-1]) {
		start--
	}
	return string(before[start:])
}

// defines returns the bindings of C's "#define WALL 1".
func (f *File) defines() (found []binding) {
	const define = "#define"
	for _, c := range f.Comments(maze.Span{End: len(f.text)}) {
		if f.language.Preprocessor && bytes.HasPrefix(f.text[c.Start:], []byte(define)) {
			start := lex.BlanksAfter(f.text, c.Start+len(define))
			name := maze.Span{Start: start, End: lex.WordEnd(f.text, start)}
			found = append(found, binding{name: name, value: name.End, scope: -1})
		}
	}
	return found
}

// skipValues moves past some values and their commas.
func (p *parser) skipValues(count int) bool {
	for depth := 0; count > 0; p.advance() {
		switch mark := p.token.Mark; {
		case p.token.Kind == lex.End:
			return false
		case isOpener(mark):
			depth++
		case isCloser(mark) && depth == 0:
			return false
		case isCloser(mark):
			depth--
		case mark == ',' && depth == 0:
			count--
		}
	}
	return true
}

func (p *parser) endsValue() bool {
	return p.token.Kind == lex.End || p.token.Mark == ',' || p.token.Mark == ';' || isCloser(p.token.Mark) || p.startsLine()
}

// loneTile returns the word of the tile in view, if that is the whole value.
func (p *parser) loneTile() (string, bool) {
	t, ok := p.tile()
	if !ok || !p.endsValue() || !t.isCell(p.Text) {
		return "", false
	}
	return string(t.appendWord(nil, p.Text)), true
}
