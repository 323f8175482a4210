package codegrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
)

// A value is short, so a binding is read no further than this.
const valueReach = 200

// readBindings finds the constants and the endpoints among the names that the file gives values.
func (f *File) readBindings(bindings []binding) {
	f.constants, f.numbers = map[string]string{}, map[string]splice.Number{}
	var ends endpoints
	for _, b := range slices.Concat(f.defines(), bindings) {
		p := f.parserAt(maze.Span{Start: b.value, End: min(b.value+valueReach, len(f.text))})
		p.previous.Kind, p.previous.End = lex.Mark, b.value
		if !p.skipValues(b.place) {
			continue
		}
		name := string(f.text[b.name.Start:b.name.End])
		ends.read(p, name, b)
		start := p.token.Start
		if word, ok := p.loneTile(); ok {
			if value, err := strconv.Atoi(word); err == nil && p.previous.Kind == lex.Word {
				f.numbers[name] = splice.Number{Value: value, Span: p.since(start)}
			}
			if old, known := f.constants[name]; known && old != word {
				word = ""
			}
			f.constants[name] = word
		}
	}
	f.assignPoints(ends.starts, func(g *Grid) **Point { return &g.Start })
	f.assignPoints(ends.ends, func(g *Grid) **Point { return &g.End })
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

// coordinate reads a number or, as a negative one, a distance from a size:
//
//	4        SIZE - 2        len(maze[0]) - 1
func (p *parser) coordinate() (int, bool) {
	const mostTokens, farthest = 12, 3
	for i, depth := 0, 0; i < mostTokens && p.token.Kind != lex.End && (depth > 0 || i == 0 || !p.endsValue()); i++ {
		number, err := strconv.Atoi(string(p.spelling(p.token)))
		isSubtracted := p.previous.Mark == '-' && i > 1 && depth == 0
		switch mark := p.token.Mark; {
		case err == nil && (i == 0 || (isSubtracted && number > 0 && number <= farthest)):
			if p.advance(); isSubtracted {
				number = -number
			}
			return number, true
		case isOpener(mark):
			depth++
		case isCloser(mark):
			depth--
		case depth == 0 && p.token.Kind != lex.Word && mark != '.' && mark != '-':
			return 0, false
		}
		p.advance()
	}
	return 0, false
}

// loneTile returns the word of the tile in view, if that is the whole value.
func (p *parser) loneTile() (string, bool) {
	t, ok := p.tile()
	if !ok || !p.endsValue() || !t.isCell(p.Text) {
		return "", false
	}
	return string(t.appendWord(nil, p.Text)), true
}

// These match a name in lower case without underscores. The groups of
// endpointName are a start's name, an end's, and the axis.
var (
	endpointName = reader.Lazy(`^(?:maze)?(?:(start|starting|entrance|entry|begin|source|src|origin|player|inicio|entrada)|` +
		`(end|ending|exit|goal|finish|target|dest|des|destination|fin|fim|final|meta|salida|saida))` +
		`(?:pos|position|point|cell|coords?|loc|location|node)?(x|y|row|col|column|r|c)?$`)
	shortEndpointName = reader.Lazy(`^(?:(s)|(e))(x|y|row|col|r|c)$`) // has the same groups
	axisName          = reader.Lazy(`^(?:x|y|row|col|column|r|c)$`)
)

func plainName(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "") }

// A namedPoint is a point as far as it has been read: startX and startY each give a half.
type namedPoint struct {
	Point
	known [2]bool
	scope int
}

type endpoints struct{ starts, ends []namedPoint }

func (e *endpoints) read(p parser, name string, b binding) {
	if !bytes.ContainsAny(p.Text[p.token.Start:], "0123456789") {
		return
	}
	match := endpointName().FindStringSubmatch(plainName(name))
	if match == nil {
		match = shortEndpointName().FindStringSubmatch(plainName(name))
	}
	if match == nil {
		return
	}
	list := &e.starts
	if match[2] != "" {
		list = &e.ends
	}
	point := namedPoint{Point: Point{Span: b.name}, scope: b.scope}
	if axis := match[3]; axis == "" {
		if p.readPair(&point) {
			*list = append(*list, point)
		}
		return
	}
	start := p.token.Start
	number, ok := p.coordinate()
	if !ok || !p.endsValue() {
		return
	}
	if n := len(*list); n == 0 || (*list)[n-1].isWhole() || (*list)[n-1].scope != b.scope {
		*list = append(*list, point)
	}
	(*list)[len(*list)-1].set(match[3], number, p.since(start))
}

func (n *namedPoint) isWhole() bool { return n.known[0] && n.known[1] }

func (n *namedPoint) set(axis string, number int, span maze.Span) {
	i := 1
	if axis == "y" || axis[0] == 'r' {
		i = 0
	}
	n.Pair[i], n.numbers[i], n.known[i], n.Labelled = number, span, true, true
}

// readPair reads two numbers in brackets: (1, 2), new Point(1, 2) or {x: 2, y: 1}.
func (p *parser) readPair(point *namedPoint) bool {
	for !isOpener(p.token.Mark) || p.is("[]") {
		isType := p.token.Kind == lex.Word || p.token.Mark == '.' || p.token.Mark == ':'
		if p.takeMarks("[]") {
			continue
		}
		if !isType || p.startsLine() {
			return false
		}
		p.advance()
	}
	p.advance()
	for i := range point.Pair {
		axis, ahead := "", *p
		if t, ok := ahead.tile(); ok && (ahead.take(':') || ahead.take('=')) {
			axis, *p = strings.ToLower(string(t.appendWord(nil, p.Text))), ahead
		}
		start := p.token.Start
		number, ok := p.coordinate()
		span := p.since(start)
		switch {
		case !ok, axis != "" && !axisName().MatchString(axis), !p.take(',') && i == 0:
			return false
		case axis == "":
			point.Pair[i], point.numbers[i], point.known[i] = number, span, true
		default:
			point.set(axis, number, span)
		}
	}
	return point.isWhole() && isCloser(p.token.Mark)
}

// assignPoints gives each point to the grid that it stands beside. Among the
// grids of one scope, the points all go above their grids or all below. A grid
// that gets two different points has none, and a file's only grid takes them from any scope.
func (f *File) assignPoints(points []namedPoint, field func(*Grid) **Point) {
	byScope := map[int][]*Grid{}
	for _, g := range f.Grids {
		byScope[g.scope] = append(byScope[g.scope], g)
	}
	goAbove, disputed := map[int]bool{}, map[*Grid]bool{}
	for _, point := range points {
		grids := byScope[point.scope]
		if len(f.Grids) == 1 {
			grids = f.Grids
		}
		if len(grids) == 0 || !point.isWhole() {
			continue
		}
		i, _ := slices.BinarySearchFunc(grids, point.Span.Start, func(g *Grid, offset int) int { return g.Span.Start - offset })
		if goAbove[point.scope] = goAbove[point.scope] || i == 0; !goAbove[point.scope] {
			i--
		}
		g := grids[min(i, len(grids)-1)]
		if old := *field(g); old == nil {
			*field(g) = &point.Point
		} else if old.Pair != point.Pair {
			disputed[g] = true
		}
	}
	for g := range disputed {
		*field(g) = nil
	}
}
