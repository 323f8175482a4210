package picture

import (
	"fmt"
	"image/color"
)

// A Theme is a set of colours. They keep apart along blue and orange and by
// lightness, and every meaning but distance also has a shape of its own.
type Theme struct {
	background, floor, wall color.RGBA
	near, middle, far       color.RGBA // the shades of distance from the start
	cutOff, fault           color.RGBA
	path, start, exit, item color.RGBA
	text, opened            color.RGBA
	rarerWalls              [wallLooks - 1]color.RGBA
	locks                   [4]color.RGBA
}

// The themes, named for the background that they suit.
var (
	Light = &Theme{
		background: rgb(0xffffff), floor: rgb(0xeef0f5), wall: rgb(0x2c3650),
		near: rgb(0xe9faf5), middle: rgb(0xb4e1f3), far: rgb(0xa9b9f8),
		cutOff: rgb(0xfde6f1), fault: rgb(0xc2187a),
		path: rgb(0xd95700), start: rgb(0x0b62d6), exit: rgb(0xd95700), item: rgb(0x6b46c1),
		locks: [...]color.RGBA{rgb(0x946200), rgb(0x00727d), rgb(0x8a35c9), rgb(0x424b60)},
		text:  rgb(0x2c3650), opened: rgb(0x00795c),
		rarerWalls: [...]color.RGBA{rgb(0x3f7050), rgb(0x33659c), rgb(0x7d5a3c), rgb(0x74507f), rgb(0x666b74)},
	}
	Dark = &Theme{
		background: rgb(0x16181f), floor: rgb(0x1f232e), wall: rgb(0x8793b5),
		near: rgb(0x0c5a63), middle: rgb(0x0f376b), far: rgb(0x1b1150),
		cutOff: rgb(0x38172d), fault: rgb(0xff7ac1),
		path: rgb(0xffb13d), start: rgb(0x6cc4ff), exit: rgb(0xffb13d), item: rgb(0xd3bfff),
		locks: [...]color.RGBA{rgb(0xf5df6b), rgb(0x5fe3dc), rgb(0xd59bff), rgb(0xe3e8f5)},
		text:  rgb(0xe3e8f5), opened: rgb(0x5fe3a8),
		rarerWalls: [...]color.RGBA{rgb(0x74ad88), rgb(0x6aa9e0), rgb(0xbf9a74), rgb(0xb592c4), rgb(0xc5c9d1)},
	}
	// Paper is black on white, and has only the colours of a plain picture.
	Paper = &Theme{
		background: rgb(0xffffff), floor: rgb(0xffffff), wall: rgb(0), fault: rgb(0), start: rgb(0), exit: rgb(0), text: rgb(0),
	}
)

func rgb(v uint32) color.RGBA { return color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xff} }

// Hex returns a colour as "#rrggbb", or "" for the zero colour.
func Hex(c color.RGBA) string {
	if c.A == 0 {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// mix returns the colour that is a share of the way from a to b.
func mix(a, b color.RGBA, share float64) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff}
}

func (t *Theme) groundColor(g ground) color.RGBA {
	switch g {
	case outside:
		return t.background
	case floor:
		return t.floor
	case cutOff:
		return t.cutOff
	}
	share := 2 * float64(g-nearest) / float64(farthest-nearest)
	if share < 1 {
		return mix(t.near, t.middle, share)
	}
	return mix(t.middle, t.far, share-1)
}

// tileColor blends a tile's ground with its share of wall.
func (t *Theme) tileColor(at tile) color.RGBA {
	if at.look > 0 {
		return t.rarerWalls[at.look-1]
	}
	if at.wall == solid {
		return t.wall
	}
	// At full strength the walls of an overview would drown its shading.
	return mix(t.groundColor(at.ground), t.wall, 0.5*float64(at.wall)/solid)
}

// withSoftWalls suits a picture whose walls are so close that they would drown all else.
func (t *Theme) withSoftWalls() *Theme {
	soft := *t
	soft.wall = mix(t.wall, t.middle, 0.4)
	return &soft
}

func (t *Theme) hatchColor() color.RGBA { return mix(t.cutOff, t.fault, 0.55) }

func (t *Theme) changeColor(c change) color.RGBA {
	if c == opened {
		return t.opened
	}
	return t.fault
}

func (t *Theme) markColor(at tile) color.RGBA {
	switch at.mark {
	case start:
		return t.start
	case exit:
		return t.exit
	case item, arrow:
		return t.item
	case key, door, pad, terrain:
		return t.locks[int(at.kind)%len(t.locks)]
	default:
		return t.fault
	}
}
