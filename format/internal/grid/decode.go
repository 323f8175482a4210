package grid

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// decode turns the text of each cell into its tile.
func (c *Canvas) decode() {
	c.rows = make([]Line, c.Rows)
	for row := range c.rows {
		start := len(c.data)
		for k := c.cursor(row); k.advance(); {
			c.data = append(c.data, c.tile(c.text[k.cell.Start:k.cell.End]))
			if k.at < k.end && !c.Layout.Counted {
				k.at += c.decodeUsual(c.text[k.at:k.end])
			}
		}
		c.rows[row] = Line{int32(start), int32(len(c.data))}
		if row == 0 {
			c.data = slices.Grow(c.data, min(len(c.data)*c.Rows, int(c.lines[c.Rows-1].End-c.lines[0].Start)))
		}
	}
}

// decodeUsual is the fast way through a row. It takes the cells with which the
// text begins, for as long as they are of the usual kind, and returns how many
// bytes that is.
func (c *Canvas) decodeUsual(text []byte) int {
	switch separator := c.Layout.Separator; {
	case c.Layout == Plain:
		return c.decodePlain(text)
	case separator == ' ' && text[0] == ' ':
		return c.decodeDigits(text[1:], separator) // the blank before each cell, not after it
	case separator != 0 && separator != ' ':
		return c.decodeDigits(text, separator)
	}
	return 0
}

// decodeDigits takes cells of one digit with a separator after each: "0,1,1,".
func (c *Canvas) decodeDigits(text []byte, separator byte) int {
	data, at := c.data, 0
	for ; at+1 < len(text) && text[at]-'0' <= 9 && text[at+1] == separator; at += 2 {
		data = append(data, text[at])
	}
	c.data = data
	return at
}

// decodePlain takes ASCII and the first other character of the grid, which is
// usually a wall of three bytes: "█S █".
func (c *Canvas) decodePlain(text []byte) int {
	if len(c.names) == 0 || len(c.names[0]) != 3 || c.Rune(utf8.RuneSelf) == 0 {
		return 0
	}
	known, data, at := [3]byte([]byte(c.names[0])), c.data, 0
	for at < len(text) {
		if text[at] < utf8.RuneSelf {
			data, at = append(data, text[at]), at+1
			continue
		}
		rest := text[at:]
		mayBeEmoji := len(rest) > 3 && rest[3] == emojiSelector[0]
		if len(rest) < 3 || [3]byte(rest) != known || mayBeEmoji {
			break
		}
		data, at = append(data, utf8.RuneSelf), at+3
	}
	c.data = data
	return at
}

// tile returns the tile for a cell's text.
func (c *Canvas) tile(text []byte) byte {
	if c.Layout.Counted {
		text = withoutCount(text)
	}
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		return text[0]
	}
	if text = Trim(text); len(text) == 0 {
		return Blank
	}
	if c.Layout.Separator != 0 {
		text = Whole(text)
	}
	// A wide cell repeats its character, or fills up with floor: "##", "S.", ".S".
	if first := characterSize(text); c.Layout.Separator == 0 && first < len(text) {
		switch a, b := text[:first], text[first:]; {
		case bytes.Equal(a, b) || string(b) == ".":
			text = a
		case string(a) == ".":
			text = b
		}
	}
	return c.intern(bytes.TrimSuffix(text, []byte(emojiSelector)))
}

// Whole returns a cell's text without the zeros that programs write after a
// whole number, as in "1.0" and "1.000e+00".
func Whole(text []byte) []byte {
	number, fraction, _ := bytes.Cut(text, []byte(".0"))
	if len(number) == 0 || len(bytes.TrimLeft(bytes.TrimSuffix(fraction, []byte("e+00")), "0")) > 0 {
		return text
	}
	return number
}

const emojiSelector = "\ufe0f"

func characterSize(text []byte) int {
	if text[0] < utf8.RuneSelf {
		return 1
	}
	_, size := utf8.DecodeRune(text)
	if bytes.HasPrefix(text[size:], []byte(emojiSelector)) {
		size += len(emojiSelector)
	}
	return size
}
