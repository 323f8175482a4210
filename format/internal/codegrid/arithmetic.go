package codegrid

import (
	"math"
	"strconv"
	"strings"

	"mazels/format/internal/lex"
	"mazels/format/internal/reader"
)

// This file works out the sums that programs give positions by:
//
//	4        SIZE - 2        len(maze[0]) - 1        TILE * 1.5

// An amount is the value of an expression.
type amount struct {
	value float64
	// fromSize says that the value is added to something unknown, which is taken for the grid's size.
	fromSize bool
	inPixels bool // the size of a tile is a part of it
}

// A calculator knows the names that have one value throughout a file.
type calculator struct {
	values   map[string]amount
	tileSize float64 // in pixels; 0 if the file gives none
}

// It matches a name in lower case without underscores.
var tileSizeName = reader.Lazy(`^(?:maze|map|tam|tamanho|tamano|taille|largura|ancho)?` +
	`(?:(?:tile|cell|block|square|grid|box|case|casilla|celda|celula|bloco|bloque)(?:size|width|w|px|side|scale)?|size|scale|tam)$`)

// learn takes the value in view for that of a name.
func (c *calculator) learn(name string, p parser) {
	const smallestTile, largestTile = 8, 128
	a, ok := c.sum(&p, 0)
	if !ok || !p.endsValue() || a == (amount{fromSize: true}) {
		return
	}
	mayBeTile := !a.fromSize && a.value >= smallestTile && a.value <= largestTile
	if mayBeTile && c.tileSize == 0 && tileSizeName().MatchString(plainName(name)) {
		c.tileSize, a.inPixels = a.value, true
	}
	c.values[name] = a
}

// position reads an expression that may be one of a cell's two numbers.
func (c *calculator) position(p *parser) (amount, bool) {
	a, ok := c.sum(p, 0)
	return a, ok && a.fromSize == (a.value < 0)
}

func (c *calculator) sum(p *parser, depth int) (amount, bool) {
	a, ok := c.product(p, depth)
	for ok && (p.token.Mark == '+' || p.token.Mark == '-') {
		sign := 1.0
		if p.token.Mark == '-' {
			sign = -1
		}
		p.advance()
		b, isKnown := c.product(p, depth)
		a.value, a.inPixels, ok = a.value+sign*b.value, a.inPixels || b.inPixels, isKnown && !b.fromSize
	}
	return a, ok
}

func (c *calculator) product(p *parser, depth int) (amount, bool) {
	a, ok := c.factor(p, depth)
	for ok && (p.token.Mark == '*' || p.token.Mark == '/') {
		divides := p.token.Mark == '/'
		p.advance()
		p.take('/') // Python's //
		b, isKnown := c.factor(p, depth)
		if divides {
			a.value, ok = a.value/b.value, isKnown && !a.fromSize && !b.fromSize && b.value != 0
			a.inPixels = a.inPixels && !b.inPixels
			continue
		}
		// In (COLS - 2) * TILE, the size stays a size.
		keepsSize := (!a.fromSize || b.inPixels) && (!b.fromSize || a.inPixels)
		a, ok = amount{a.value * b.value, a.fromSize || b.fromSize, a.inPixels || b.inPixels}, isKnown && keepsSize
	}
	return a, ok
}

func (c *calculator) factor(p *parser, depth int) (amount, bool) {
	const deepest = 3
	switch {
	case p.token.Mark == '(' && depth < deepest:
		p.advance()
		a, ok := c.sum(p, depth+1)
		return a, ok && p.take(')')
	case p.token.Kind != lex.Word:
		return amount{}, false
	case isDigit(p.Text[p.token.Start]):
		return p.number()
	}
	name := ""
	for p.token.Kind == lex.Word {
		name = string(p.spelling(p.token))
		for p.advance(); isOpener(p.token.Mark) && p.token.Start == p.previous.End; name = "" {
			if !p.skipBrackets() {
				return amount{}, false
			}
		}
		if !p.take('.') && !p.takeMarks("->") && !p.takeMarks("::") {
			break
		}
	}
	if a, known := c.values[name]; known {
		return a, true
	}
	return amount{fromSize: true}, true
}

// number reads 4, 1.5 or 1.5f.
func (p *parser) number() (amount, bool) {
	start := p.token.Start
	if p.advance(); p.token.Start == p.previous.End && p.take('.') && p.token.Kind == lex.Word && p.token.Start == p.previous.End {
		p.advance()
	}
	value, err := strconv.ParseFloat(strings.TrimSuffix(string(p.Text[start:p.previous.End]), "f"), 32)
	return amount{value: value}, err == nil && value < math.MaxInt32
}

// skipBrackets moves past the bracket in view and its partner, unless a comma is between them.
func (p *parser) skipBrackets() bool {
	p.advance()
	ahead := *p
	if ahead.skipValues(1) || !isCloser(ahead.token.Mark) {
		return false
	}
	*p = ahead
	p.advance()
	return true
}
