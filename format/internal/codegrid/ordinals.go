package codegrid

import (
	"strconv"
	"strings"

	"mazels/format/internal/lex"
)

// readOrdinals takes the names in the list in view for constants that count from 0.
// Any list of strings could pass for such, so it must have "wall" among them.
//
//	enum Tile { PATH, WALL, EXIT = 9 }        tiles = ["empty", "wall", "goal"]
func (f *File) readOrdinals(p parser, isEnum bool) {
	for isEnum && p.token.Kind == lex.Word {
		p.advance()
	}
	if !isOpener(p.token.Mark) {
		return
	}
	found, hasWall := map[string]int{}, false
	p.advance()
	for next := 0; (isEnum && p.token.Kind == lex.Word) || p.token.Kind == lex.String; next++ {
		t, _ := p.tile()
		name := string(t.appendWord(nil, p.Text))
		if p.take('=') {
			word, _ := p.loneTile()
			value, err := strconv.Atoi(word)
			if err != nil {
				break
			}
			next = value
		}
		if found[name], hasWall = next, hasWall || strings.EqualFold(name, "wall"); !p.take(',') {
			break
		}
	}
	for name, value := range found {
		if _, known := f.constants[name]; !known && (isEnum || hasWall) {
			f.constants[name] = strconv.Itoa(value)
		}
	}
}
