package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
)

// hatchShare is how much of a cut-off region its stripes cover.
const hatchShare = 0.3

type pixelCanvas struct{ *image.RGBA }

func newPixelCanvas(size image.Point, t *Theme) pixelCanvas {
	c := pixelCanvas{image.NewRGBA(image.Rectangle{Max: size})}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(t.background), image.Point{}, draw.Src)
	return c
}

func (s *scene) pixels(t *Theme) pixelCanvas {
	if s.dense() && !s.Plain {
		t = t.withSoftWalls()
	}
	c := newPixelCanvas(image.Pt(s.x.size(), s.y.size()), t)
	c.tiles(s, t)
	s.drawShapes(c, t)
	return c
}

// encode returns a PNG file. Packing a dense picture well would take long and gain little.
func (c pixelCanvas) encode(dense bool) []byte {
	var encoder png.Encoder
	if dense {
		encoder.CompressionLevel = png.BestSpeed
	}
	var out bytes.Buffer
	_ = encoder.Encode(&out, c.RGBA) // It fails only for an empty image or a failing writer.
	return out.Bytes()
}

func (c pixelCanvas) tiles(s *scene, t *Theme) {
	pitch := s.hatchPitch()
	stripes := make([]color.RGBA, pitch)
	for i := range stripes {
		fromMiddle := math.Abs(float64(i - pitch/2))
		stripes[i] = mix(t.cutOff, t.hatchColor(), coverage(fromMiddle-hatchShare*float64(pitch)/2))
	}
	for row := range s.y.tiles {
		for col, at := range s.row(row) {
			ink, hatched := t.tileColor(at), at.ground == cutOff && at.wall < solid
			for y := s.y.start(row); y < s.y.start(row+1); y++ {
				for x := s.x.start(col); x < s.x.start(col+1); x++ {
					if hatched {
						ink = stripes[(x+y)%pitch]
					}
					c.SetRGBA(x, y, ink)
				}
			}
		}
	}
}

func (c pixelCanvas) line(ink color.RGBA, width float64, points ...vector) {
	c.paint(ink, points, width/2, func(p vector) float64 {
		least := math.Inf(1)
		for i, to := range points {
			least = min(least, distanceToSegment(p, points[max(i-1, 0)], to))
		}
		return least - width/2
	})
}

func (c pixelCanvas) polygon(ink color.RGBA, corners ...vector) {
	c.paint(ink, corners, 0, func(p vector) float64 {
		most := math.Inf(-1)
		for i, from := range corners {
			edge := corners[(i+1)%len(corners)].minus(from)
			most = max(most, vector{edge.y, -edge.x}.dot(p.minus(from))/math.Sqrt(edge.dot(edge)))
		}
		return most
	})
}

// paint fills a shape that lies within reach of some points. Its outline is
// smoothed by each pixel's distance from it, which is negative inside.
func (c pixelCanvas) paint(ink color.RGBA, points []vector, reach float64, distance func(vector) float64) {
	var box image.Rectangle
	for _, p := range points {
		box = box.Union(image.Rect(int(p.x-reach), int(p.y-reach), int(p.x+reach)+1, int(p.y+reach)+1))
	}
	box = box.Intersect(c.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if share := coverage(distance(vector{float64(x) + 0.5, float64(y) + 0.5})); share > 0 {
				c.SetRGBA(x, y, mix(c.RGBAAt(x, y), ink, share))
			}
		}
	}
}

// coverage returns how much of a pixel is inside an outline at a distance from its centre.
func coverage(distance float64) float64 { return min(max(0.5-distance, 0), 1) }

func distanceToSegment(p, from, to vector) float64 {
	along, offset := to.minus(from), p.minus(from)
	if from != to {
		share := min(max(offset.dot(along)/along.dot(along), 0), 1)
		offset = offset.minus(vector{along.x * share, along.y * share})
	}
	return math.Sqrt(offset.dot(offset))
}

func (v vector) plus(o vector) vector { return vector{v.x + o.x, v.y + o.y} }

func (v vector) times(factor float64) vector { return vector{v.x * factor, v.y * factor} }

func (v vector) minus(o vector) vector { return vector{v.x - o.x, v.y - o.y} }

func (v vector) dot(o vector) float64 { return v.x*o.x + v.y*o.y }
