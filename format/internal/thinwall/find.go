package thinwall

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazels/format/internal/sheet"
)

// The characters of a drawing. The first of each kind is the usual one.
const (
	posts       = "+" + weakPosts + "┌┬┐├┼┤└┴┘╭╮╰╯╴╵╶╷┏┳┓┣╋┫┗┻┛╸╹╺╻╔╦╗╠╬╣╚╩╝"
	weakPosts   = "o.*" // are posts only in a drawing that begins with them
	horizontals = "-─━═"
	verticals   = "|│┃║"
	solids      = "#█"
	boxLead     = 0xe2 // the first byte of every box-drawing character
)

// A role is the part that a character can play.
type role uint8

const (
	content role = iota
	post
	horizontal
	vertical
	solid // fills a room, or any wall
)

func roleOf(r rune) role {
	if r > ' ' {
		for i, characters := range [...]string{posts, horizontals, verticals, solids} {
			if strings.ContainsRune(characters, r) {
				return post + role(i)
			}
		}
	}
	return content
}

// isLid reports whether a line could be the top or the bottom of a drawing: it
// begins with a post and is mostly wall.
func isLid(line []byte) bool {
	const enough = 128
	first, _ := utf8.DecodeRune(line)
	if roleOf(first) != post {
		return false
	}
	walls, others := 0, 0
	for _, r := range string(line[:min(len(line), enough)]) {
		if role := roleOf(r); role == horizontal {
			walls++
		} else if role != post {
			others++
		}
	}
	return walls > 0 && others <= walls+1
}

// isOpenTop reports whether a line is a row of posts with few walls, or none.
func isOpenTop(line []byte) bool {
	return len(line) > 2 && line[0] == '+' && line[len(line)-1] == '+' && len(bytes.Trim(line, "+- ")) == 0
}

func isDrawn(line []byte) bool {
	first, size := utf8.DecodeRune(line)
	if roleOf(first) == post && (!strings.ContainsRune(weakPosts, first) || (size < len(line) && line[size] == '-')) {
		return true
	}
	return bytes.ContainsAny(line, verticals) || (roleOf(first) == post && len(line) > 2 && line[0] == line[len(line)-1] && line[1] == ' ')
}

// find returns the lines of the drawing that begins at the next line, if one does.
func find(s *sheet.Scanner) []sheet.Line {
	first := s.Next()
	if top := sheet.Trim(first.In(s.Text)); !isLid(top) && !isOpenTop(top) {
		return nil
	}
	lines := []sheet.Line{first}
	for s.More() && continues(*s, lines) {
		lines = append(lines, s.Next())
	}
	if len(lines) < 2 {
		return nil
	}
	return lines
}

// continues reports whether the next line belongs to the drawing.
func continues(s sheet.Scanner, lines []sheet.Line) bool {
	above, raw := lines[len(lines)-1].In(s.Text), s.Next().In(s.Text)
	last, line := sheet.Trim(above), sheet.Trim(raw)
	if sheet.IsComment(line) {
		return false
	}
	if isDrawn(line) {
		return len(lines) == 1 || !isBottom(last) || !isBottom(line)
	}
	// A row of rooms without any wall is known by the posts around it.
	below := sheet.Trim(s.Peek().In(s.Text))
	if !isDrawn(below) || utf8.RuneCount(below) != utf8.RuneCount(last) {
		return false
	}
	if len(lines) == 1 || !isBottom(last) || !isBottom(below) {
		return true
	}
	// Between two lids it may be a title, or part two drawings.
	if len(line) == 0 {
		return len(raw) == utf8.RuneCount(above)
	}
	return raw[0] == ' ' && !slices.ContainsFunc(bytes.Fields(line), func(word []byte) bool {
		return len(bytes.Trim(word, "#")) > 1 || unicode.IsDigit(rune(word[0]))
	})
}

// isBottom reports whether a line is a lid with no more than one door.
func isBottom(line []byte) bool { return isLid(line) && len(bytes.Fields(line)) <= 2 }
