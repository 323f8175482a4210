package grid

import "strings"

// The characters of a line drawing. The first of each kind is the usual one.
const (
	Posts       = "+" + WeakPosts + "┌┬┐├┼┤└┴┘╭╮╰╯╴╵╶╷┏┳┓┣╋┫┗┻┛╸╹╺╻╔╦╗╠╬╣╚╩╝"
	WeakPosts   = "o.*" // are posts only in a drawing that begins with them
	Horizontals = "-─━═"
	Verticals   = "|│┃║"
	Solids      = "#█"
)

// A Shape is what a character looks like in a line drawing.
type Shape uint8

// The shapes.
const (
	NoLine Shape = iota
	Post
	Horizontal
	Vertical
	Solid // fills a room, or any wall
)

// ShapeOf returns the shape of a character.
func ShapeOf(r rune) Shape {
	if uint(r) < uint(len(asciiShapes)) {
		return asciiShapes[r]
	}
	return findShape(r)
}

var asciiShapes = func() (shapes [128]Shape) {
	for r := range shapes {
		shapes[r] = findShape(rune(r))
	}
	return shapes
}()

func findShape(r rune) Shape {
	for i, characters := range [...]string{Posts, Horizontals, Verticals, Solids} {
		if strings.ContainsRune(characters, r) {
			return Post + Shape(i)
		}
	}
	return NoLine
}
