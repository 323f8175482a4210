package picture

import (
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// glyphs are the strokes of the letters in a PNG, which can't leave text to the
// viewer. Capitals are 10 high and small letters 7, with y upward from the
// baseline. A semicolon lifts the pen, and the line bends toward a point in parentheses.
var glyphs = map[rune]string{
	' ': "", '!': "0,10 0,3;0,0", '"': "0,10 0,7;2.5,10 2.5,7", '#': "1,0 2.5,10;4.5,0 6,10;0,3 6.5,3;.5,7 7,7",
	'$': "5.5,8 (5,9) 3,9 (0,9) 0,7 (0,5.5) 3,5 (6,4.5) 6,3 (6,1) 3,1 (1,1) 0,2;3,11 3,-1", '\'': "0,10 0,7",
	'%': "1,0 7,10;1.5,10 (4.5,8) 1.5,6 (-1.5,8) 1.5,10;6.5,4 (9.5,2) 6.5,0 (3.5,2) 6.5,4",
	'&': "8,0 2,7 (0,10) 3,10 (6,9.5) 3.5,6.5 1,4 (-1,0) 3,0 (6,0) 7,5", '(': "2.5,11 (-2,4.5) 2.5,-2", ')': "0,11 (4.5,4.5) 0,-2",
	'*': "2.5,9 2.5,3;0,7.5 5,4.5;0,4.5 5,7.5", '+': "0,4.5 6,4.5;3,1.5 3,7.5", ',': "1,.5 0,-2", '-': "0,4 3.5,4", '.': "0,0",
	'/': "0,-1 4,11", ':': "0,0;0,6", ';': "1,.5 0,-2;1,6", '<': "6,8 0,4.5 6,1", '=': "0,3 6,3;0,6 6,6", '>': "0,8 6,4.5 0,1",
	'?': "0,9 (1,10) 2.5,10 (5,10) 5,8 (5,6.5) 2.5,5 2.5,3;2.5,0", '[': "2.5,11 0,11 0,-2 2.5,-2", ']': "0,11 2.5,11 2.5,-2 0,-2",
	'@':  "7,7 (3,8) 3,4 (3,0) 6.5,3 7,7 6.5,3 (10,0) 10,5 (10,10) 5,10 (0,10) 0,4 (0,-2) 7,-1",
	'\\': "0,11 4,-1", '^': "0,6 3,10 6,6", '_': "0,-2 6,-2", '`': "0,11 1.5,9", '|': "0,11 0,-2", '~': "0,4 (1.5,7) 3.5,4.5 (5.5,2) 7,5",
	'{': "3,11 (1.5,11) 1.5,8 (1.5,4.5) 0,4.5 (1.5,4.5) 1.5,1 (1.5,-2) 3,-2", '}': "0,11 (1.5,11) 1.5,8 (1.5,4.5) 3,4.5 (1.5,4.5) 1.5,1 (1.5,-2) 0,-2",
	'→': "0,4.5 10,4.5;7,7.5 10,4.5 7,1.5", '…': "0,0;3,0;6,0", '×': "0,2 5,7;0,7 5,2",

	'0': "3,10 (6,10) 6,5 (6,0) 3,0 (0,0) 0,5 (0,10) 3,10", '1': "0,8 3,10 3,0", '2': "0,8.5 (1,10) 3,10 (6,10) 6,7.5 (6,5.5) 0,0 6,0",
	'3': "0,9 (1,10) 3,10 (5.5,10) 5.5,8 (5.5,5.5) 2,5.5 (6,5.5) 6,3 (6,0) 3,0 (1,0) 0,1", '4': "5,0 5,10 0,3 6.5,3",
	'5': "5.5,10 1,10 .5,5.5 (1.5,6.2) 3,6.2 (6,6.2) 6,3 (6,0) 3,0 (1,0) 0,1", '7': "0,10 6,10 2,0",
	'6': "5,10 (0,10) 0,3.5 (0,0) 3,0 (6,0) 6,3 (6,6) 3,6 (1,6) 0,4.5", '9': "1,0 (6,0) 6,6.5 (6,10) 3,10 (0,10) 0,7 (0,4) 3,4 (5,4) 6,5.5",
	'8': "3,5.5 (.5,5.5) .5,7.8 (.5,10) 3,10 (5.5,10) 5.5,7.8 (5.5,5.5) 3,5.5 (0,5.5) 0,2.8 (0,0) 3,0 (6,0) 6,2.8 (6,5.5) 3,5.5",

	'A': "0,0 4,10 8,0;1.3,3 6.7,3", 'B': "0,5.5 3,5.5 (6,5.5) 6,7.8 (6,10) 3,10 0,10 0,0 3.5,0 (6.5,0) 6.5,2.8 (6.5,5.5) 3,5.5",
	'C': "7.5,8.5 (6.5,10) 4.5,10 (0,10) 0,5 (0,0) 4.5,0 (6.5,0) 7.5,1.5", 'D': "0,0 0,10 3,10 (7.5,10) 7.5,5 (7.5,0) 3,0 0,0",
	'E': "6,10 0,10 0,0 6,0;0,5 5,5", 'F': "6,10 0,10 0,0;0,5 5,5", 'H': "0,0 0,10;7,0 7,10;0,5 7,5", 'I': "0,0 0,10",
	'G': "7.5,8.5 (6.5,10) 4.5,10 (0,10) 0,5 (0,0) 4.5,0 (6.5,0) 8,1 8,4.5 5,4.5", 'J': "4,10 4,2.5 (4,0) 2,0 (.5,0) 0,1",
	'K': "0,0 0,10;6.5,10 0,4;2,5.8 7,0", 'L': "0,10 0,0 5.5,0", 'M': "0,0 0,10 4.5,2 9,10 9,0", 'N': "0,0 0,10 7,0 7,10",
	'O': capitalO, 'P': capitalP, 'Q': capitalO + ";5,2.5 8.5,-1", 'R': capitalP + " 6.5,0",
	'S': "6,9 (5,10) 3,10 (0,10) 0,7.6 (0,5.8) 3,5.2 (6.5,4.5) 6.5,2.6 (6.5,0) 3,0 (1,0) 0,1", 'T': "0,10 7,10;3.5,10 3.5,0",
	'U': "0,10 0,3.5 (0,0) 3.5,0 (7,0) 7,3.5 7,10", 'V': "0,10 4,0 8,10", 'W': "0,10 2.7,0 5.5,9 8.3,0 11,10",
	'X': "0,0 7,10;0,10 7,0", 'Y': "0,10 3.5,4.5 7,10;3.5,4.5 3.5,0", 'Z': "0,10 7,10 0,0 7,0",

	'a': smallO + ";6,7 6,0", 'b': smallO + ";0,10.5 0,0", 'c': "5,6.2 (4.3,7) 3,7 (0,7) 0,3.5 (0,0) 3,0 (4.3,0) 5,.8",
	'd': smallO + ";6,10.5 6,0", 'e': "0,3.7 6,3.7 (6,7) 3,7 (0,7) 0,3.5 (0,0) 3.2,0 (4.6,0) 5.5,.7", 'f': "4,10.5 (1.3,10.8) 1.3,8 1.3,0;0,7 3.7,7",
	'g': smallO + ";6,7 6,0 (6,-3) 3,-3 (1.5,-3) .5,-2.3", 'h': "0,10.5 0,0;" + arch, 'i': "0,0 0,7;0,10", 'j': "1.5,7 1.5,-1 (1.5,-3) 0,-3;1.5,10",
	'k': "0,10.5 0,0;4.7,7 0,2.8;1.6,4.2 5,0", 'l': "0,10.5 0,0", 'n': "0,7 0,0;" + arch, 'o': smallO,
	'm': "0,7 0,0;0,5 (.8,7) 2.5,7 (4.5,7) 4.5,4.5 4.5,0;4.5,5 (5.3,7) 7,7 (9,7) 9,4.5 9,0", 'p': smallO + ";0,7 0,-3", 'q': smallO + ";6,7 6,-3",
	'r': "0,7 0,0;0,4.5 (.8,7) 3.3,7", 's': "4.7,6.4 (4,7) 2.5,7 (0,7) 0,5.3 (0,4) 2.5,3.6 (5,3.1) 5,1.8 (5,0) 2.4,0 (.8,0) 0,.7",
	't': "1.3,9.3 1.3,2 (1.3,-.3) 3.8,0;0,7 3.8,7", 'u': "5.5,7 5.5,0;5.5,2 (4.5,0) 2.5,0 (0,0) 0,2.5 0,7", 'v': "0,7 3,0 6,7",
	'w': "0,7 2.2,0 4.5,6.5 6.8,0 9,7", 'x': "0,0 5.5,7;0,7 5.5,0", 'y': "0,7 3,0;6,7 2.4,-1.6 (1.8,-3) .4,-3", 'z': "0,7 5,7 0,0 5,0",
}

const (
	capitalO = "4.3,10 (8.6,10) 8.6,5 (8.6,0) 4.3,0 (0,0) 0,5 (0,10) 4.3,10"
	capitalP = "0,0 0,10 3,10 (6.3,10) 6.3,7.2 (6.3,4.4) 3,4.4 0,4.4 3,4.4"
	smallO   = "3,7 (6,7) 6,3.5 (6,0) 3,0 (0,0) 0,3.5 (0,7) 3,7"
	arch     = "0,5 (1,7) 3,7 (5.5,7) 5.5,4.5 5.5,0"
	unknown  = "0,0 0,10 7,10 7,0 0,0"

	glyphUnits   = 14 // to a font's size
	glyphSpacing = 2.6
)

// strokesOf returns the lines that write a text from the origin, in the units
// of glyphs, and their width. A letter loses its accent, and one that is unknown is a box.
func strokesOf(text string) (strokes [][]vector, width float64) {
	for _, r := range norm.NFD.String(text) {
		glyph, ok := glyphs[r]
		if unicode.Is(unicode.Mn, r) {
			continue
		} else if !ok {
			glyph = unknown
		}
		left := width
		for stroke := range strings.SplitSeq(glyph, ";") {
			points := parseStroke(stroke)
			for i := range points {
				points[i].x += left
				width = max(width, points[i].x)
			}
			strokes = append(strokes, points)
		}
		if width += glyphSpacing; r == ' ' {
			width += glyphSpacing / 2
		}
	}
	return strokes, width
}

func parseStroke(stroke string) (points []vector) {
	var bend *vector
	for word := range strings.FieldsSeq(stroke) {
		x, y, _ := strings.Cut(strings.Trim(word, "()"), ",")
		var p vector
		p.x, _ = strconv.ParseFloat(x, 64)
		p.y, _ = strconv.ParseFloat(y, 64)
		switch {
		case word[0] == '(':
			bend = &p
		case bend != nil:
			points, bend = append(points, bezier(points[len(points)-1], *bend, p)...), nil
		default:
			points = append(points, p)
		}
	}
	return points
}

// bezier returns points along a quadratic curve, without the first.
func bezier(from, bend, to vector) []vector {
	points := make([]vector, 5)
	for i := range points {
		t := float64(i+1) / float64(len(points))
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		points[i] = vector{a*from.x + b*bend.x + c*to.x, a*from.y + b*bend.y + c*to.y}
	}
	return points
}

// textWidth returns the pixels to leave for a text, which an SVG's viewer sets in a font of its own.
func textWidth(text string, size int) int {
	const slack = 1.1
	_, width := strokesOf(text)
	for _, r := range text {
		if r >= '\u2e80' { // East Asian scripts and emoji
			width += glyphUnits / 3
		}
	}
	return int(math.Ceil(width * slack * float64(size) / glyphUnits))
}

// write draws a text from the left end of its baseline.
func write(c canvas, ink color.RGBA, text string, size int, at vector) {
	strokes, _ := strokesOf(text)
	unit := float64(size) / glyphUnits
	for _, points := range strokes {
		for i, p := range points {
			points[i] = vector{at.x + p.x*unit, at.y - p.y*unit}
		}
		width := 1.3 * unit
		if len(points) == 1 {
			width *= 1.5
		}
		c.line(ink, width, points...)
	}
}
