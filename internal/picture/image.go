package picture

import (
	"mazels/analysis"
	"mazels/format/maze"
)

// Sizes of images, in pixels.
const (
	maxImageTiles = 1024
	imageSize     = 1200 // of the longer side, at most, without the margins
	imageMargin   = 16
	maxBlockPitch = 40
	maxThinPitch  = 56
	// With less than this from one cell to the next, shapes can't be told apart.
	finePitch = 10
)

// An Image is a maze laid out in pixels.
type Image struct {
	Layout
	analysis *analysis.Analysis
}

// NewImage lays a maze out. It costs nothing until the image is drawn.
func NewImage(a *analysis.Analysis) Image { return Image{imageLayout(a.Maze), a} }

func imageLayout(m *maze.Maze) Layout {
	l := newLayout(m, maxImageTiles, maxImageTiles)
	longest := max(l.x.tiles, l.y.tiles, 1)
	even := min(maxBlockPitch, imageSize/longest)
	odd := even
	if l.thin() {
		pitch := min(maxThinPitch, imageSize/(longest/2+1))
		even = max(1, (pitch+2)/8)
		odd = pitch - even
	}
	l.x = axis{l.x.tiles, even, odd, imageMargin}
	l.y = axis{l.y.tiles, even, odd, imageMargin}
	if l.dense() {
		across := leastMark * l.scale / odd
		l.visibleCells = across * across / 2
	}
	return l
}

// SVG returns the image as an SVG document, which holds no text from the maze's file.
func (i Image) SVG(t *Theme) []byte { return newScene(i.analysis, i.Layout).svg(t) }

// Explained is [Image.SVG] with its legend, and sentences on what it leaves out.
func (i Image) Explained(t *Theme) (svg []byte, legend []Symbol, notes []string) {
	s := newScene(i.analysis, i.Layout)
	return s.svg(t), s.legend(t), s.notes()
}

// PNG returns the image as a PNG file.
func (i Image) PNG(t *Theme) []byte { return newScene(i.analysis, i.Layout).png(t) }

// dense reports whether the cells of an image are too small to hold shapes.
func (l Layout) dense() bool {
	if l.thin() {
		return l.x.even+l.x.odd < finePitch
	}
	return l.x.odd < finePitch
}

// hatchPitch is the distance between the stripes of a cut-off region.
func (l Layout) hatchPitch() int { return max(6, l.x.odd/4) }
