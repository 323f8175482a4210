package picture

import (
	"bytes"
	"fmt"
	"image/color"
	"sync"
)

// Colors says what a terminal can show.
type Colors uint8

// The kinds of terminal.
const (
	NoColor Colors = iota
	Colors256
	TrueColor
)

// Terminal returns the picture and its legend as text to print.
func (x Text) Terminal(t *Theme, colors Colors) []byte {
	if colors == NoColor {
		t = nil
	}
	var out []byte
	for _, line := range x.Lines(t) {
		for _, r := range line {
			if r.Ink.A == 0 && r.Paper.A == 0 {
				out = append(out, r.Text...)
				continue
			}
			out = fmt.Appendf(out, "\x1b[%s;%sm%s\x1b[m", colors.code(3, r.Ink), colors.code(4, r.Paper), r.Text)
		}
		out = append(bytes.TrimRight(out, " "), '\n')
	}
	return out
}

// code returns the parameters that set the foreground (layer 3) or the background (4).
func (colors Colors) code(layer int, c color.RGBA) string {
	switch {
	case c.A == 0:
		return fmt.Sprintf("%d9", layer)
	case colors == TrueColor:
		return fmt.Sprintf("%d8;2;%d;%d;%d", layer, c.R, c.G, c.B)
	}
	return fmt.Sprintf("%d8;5;%d", layer, 16+xtermPalette().Index(c))
}

// xtermPalette returns colours 16 to 255. Users change the ones below.
var xtermPalette = sync.OnceValue(func() (p color.Palette) {
	levels := [...]uint8{0, 95, 135, 175, 215, 255}
	for i := range 216 {
		p = append(p, color.RGBA{levels[i/36], levels[i/6%6], levels[i%6], 0xff})
	}
	for grey := uint32(8); grey <= 238; grey += 10 {
		p = append(p, rgb(grey*0x010101))
	}
	return p
})
