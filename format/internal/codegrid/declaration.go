package codegrid

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
	"mazels/format/internal/splice"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// This file reads the sizes that a grid is declared with.

// A size is a number that the code may declare a grid with. It is written in
// the declaration, or where the constant that stands there gets its value.
type size struct {
	splice.Number
	name string // of that constant
}

// declaration returns the code that gives the grid its type: from the start of its
// first line to its first row or, for rows that are assigned, the line above that names it.
// It also returns where the name is, or the grid if it has none.
func (g *Grid) declaration() (code maze.Span, name int) {
	text := g.file.text
	own := maze.Span{Start: lines.Start(text, g.Span.Start), End: g.Rows[0].Span.Start}
	gap := g.gapBefore(1)
	if _, assigned := indexIn(string(text[gap.Start:gap.End]), 0); !assigned || g.Name == "" {
		return own, min(g.Head.Start, g.Span.Start)
	}
	at := bytes.LastIndex(text[:own.Start], []byte(g.Name))
	if at < 0 {
		return maze.Span{}, 0
	}
	return maze.Span{Start: lines.Start(text, at), End: lines.End(text, at)}, at
}

// declared returns the numbers of the declaration, the outermost first.
func (g *Grid) declared() (found []size) {
	insideOut := false
	code, name := g.declaration()
	for p := g.file.parserAt(code); p.token.Kind != lex.End; p.advance() {
		// Before the name, only a template has sizes. The 7 of "end": [5, 7], "maze": is none.
		if p.token.Start < name && p.Peek() != '>' {
			continue
		}
		if p.token.Kind != lex.Word || !isMarkOf(p.previous, "[(;,*") {
			continue
		}
		word := string(p.spelling(p.token))
		s, ok := size{name: word}, false
		if s.Number, ok = g.file.numbers[word]; !ok || g.file.constants[word] == "" {
			value, err := strconv.Atoi(word)
			s, ok = size{Number: splice.Number{Value: value, Span: p.token.Span}}, err == nil
		}
		if ok && len(found) == 0 {
			insideOut = p.previous.Mark == ';' || p.previous.Mark == ',' // [[u8; 7]; 5] and array<array<int, 7>, 5>
		}
		if ok {
			found = append(found, s)
		}
	}
	if insideOut {
		slices.Reverse(found)
	}
	return found
}

// The groups are a mark, and the size after it: in an array's type, or else in a template.
var sizeInType = reader.Lazy(`([\[;])([^\[\];]*)\]|,([^<>,]*)>`)

// writtenSizes returns the sizes of the declaration without their blanks, and each factor of a flat list's by itself.
func (g *Grid) writtenSizes() (sizes []string) {
	mark := g.file.language.SizeMark
	if mark == "" {
		return nil
	}
	code, _ := g.declaration()
	separates := func(char rune) bool { return char == ',' || (char == '*' && g.isFlat) }
	for _, match := range sizeInType().FindAllStringSubmatch(string(g.file.text[code.Start:code.End]), -1) {
		if isInTemplate := match[1] == ""; isInTemplate || match[1] == mark {
			sizes = append(sizes, strings.FieldsFunc(strings.ReplaceAll(match[2]+match[3], " ", ""), separates)...)
		}
	}
	return sizes
}

// dimensions returns what stands in each pair of brackets between a name and the "=" before its value, as in
// maze[][COLS] =. A value is 0 unless that is a number or a known constant.
func (f *File) dimensions(name maze.Span, value int) (found []splice.Number) {
	p := f.parserAt(maze.Span{Start: name.End, End: max(value, name.End)})
	for p.take('[') {
		var d splice.Number
		if word := string(p.spelling(p.token)); p.token.Kind == lex.Word {
			d.Span = p.token.Span
			d.Value, _ = f.wholeNumber(word)
			p.advance()
		}
		if !p.take(']') {
			return nil
		}
		found = append(found, d)
	}
	if p.token.Mark != '=' {
		return nil
	}
	return found
}

// wholeNumber returns the value of a number, or of a constant that stands for one.
func (f *File) wholeNumber(word string) (int, bool) {
	value, err := strconv.Atoi(cmp.Or(f.constants[word], word))
	return value, err == nil
}
