package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/color"
	"math"
)

type svgCanvas struct{ bytes.Buffer }

const svgOpening = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">` + "\n"

func (s *scene) svg(t *Theme) []byte {
	return fmt.Appendf(nil, svgOpening+"%[3]s</svg>\n", s.x.size(), s.y.size(), s.svgElements(t))
}

func (s *scene) svgElements(t *Theme) []byte {
	var c svgCanvas
	width, height := s.x.size(), s.y.size()
	if s.dense() {
		// Enlarged, it should stay sharp; reduced, it must be smoothed.
		fmt.Fprintf(&c, "<style>@media (min-width: %dpx) { image { image-rendering: pixelated } }</style>\n", width*3/2)
		// As shapes, so many tiles would take megabytes and stall a viewer.
		fmt.Fprintf(&c, `<image width="%d" height="%d" href="data:image/png;base64,%s"/>`+"\n",
			width, height, base64.StdEncoding.EncodeToString(s.pixels(t).encode(true)))
	} else {
		fmt.Fprintf(&c, `<rect width="%d" height="%d" rx="%d" fill="%s"/>`+"\n", width, height, s.x.margin*3/4, Hex(t.background))
		c.tiles(s, t)
		c.WriteString(`<g fill="none" stroke-linecap="round" stroke-linejoin="round">` + "\n")
		s.drawShapes(&c, t)
		c.WriteString("</g>\n")
	}
	return c.Bytes()
}

func (c *svgCanvas) tiles(s *scene, t *Theme) {
	var grounds [farthest + 1][]byte
	s.rectangles(func(at tile) ground { return at.ground }, grounds[:])
	c.WriteString(`<g shape-rendering="crispEdges">` + "\n")
	for g := floor; g <= farthest; g++ {
		c.fill(Hex(t.groundColor(g)), grounds[g])
	}
	c.WriteString("</g>\n")
	if len(grounds[cutOff]) > 0 {
		pitch := float64(s.hatchPitch()) / math.Sqrt2
		id := fmt.Sprintf("hatch%d", s.x.size()) // a page has one for the maze and one for the legend
		fmt.Fprintf(c, `<pattern id="%[4]s" width="%.2[1]f" height="%[1]f" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">`+
			`<rect width="%.2[2]f" height="%[1]f" fill="%[3]s"/></pattern>`+"\n", pitch, pitch*hatchShare, Hex(t.hatchColor()), id)
		c.fill("url(#"+id+")", grounds[cutOff])
	}
	var walls [1 + wallLooks][]byte
	s.rectangles(func(at tile) ground { return ground(at.wall / solid * (1 + at.look)) }, walls[:])
	for look, data := range walls[1:] {
		c.fill(Hex(t.tileColor(tile{wall: solid, look: uint8(look)})), data)
	}
}

// rectangles outlines each run of tiles of one class, as SVG path data by class. Class 0 is left out.
func (s *scene) rectangles(class func(tile) ground, data [][]byte) {
	for row := range s.y.tiles {
		tiles := s.row(row)
		for from, to := 0, 0; from < len(tiles); from = to {
			k := class(tiles[from])
			for to < len(tiles) && class(tiles[to]) == k {
				to++
			}
			if width := s.x.start(to) - s.x.start(from); k != 0 {
				data[k] = fmt.Appendf(data[k], "M%d %dh%dv%dh-%dz", s.x.start(from), s.y.start(row), width, s.y.extent(row), width)
			}
		}
	}
}

func (c *svgCanvas) fill(paint string, data []byte) {
	if len(data) > 0 {
		fmt.Fprintf(c, `<path fill="%s" d="%s"/>`+"\n", paint, data)
	}
}

func (c *svgCanvas) line(ink color.RGBA, width float64, points ...vector) {
	if len(points) == 1 {
		fmt.Fprintf(c, `<circle fill="%s" cx="%.1f" cy="%.1f" r="%.1f"/>`+"\n", Hex(ink), points[0].x, points[0].y, width/2)
		return
	}
	fmt.Fprintf(c, `<path stroke="%s" stroke-width="%.1f" d="%s"/>`+"\n", Hex(ink), width, pathData(points))
}

func (c *svgCanvas) polygon(ink color.RGBA, corners ...vector) { c.fill(Hex(ink), pathData(corners)) }

func pathData(points []vector) []byte {
	data := []byte("M")
	for _, p := range points {
		data = fmt.Appendf(data, "%.1f %.1f ", p.x, p.y)
	}
	return data[:len(data)-1]
}
