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
	Options
	analysis *analysis.Analysis
}

// Options say what a picture shows other than the maze and its analysis.
type Options struct {
	Title string // of an image file
	// Plain leaves only walls and endpoints, so that the picture tells nothing of the path.
	Plain bool
	// Text is that of the maze's file. With it, different kinds of wall look different.
	Text    []byte
	Changes Changes
}

// NewImage lays a maze out. It costs nothing until the image is drawn.
func NewImage(a *analysis.Analysis) Image { return Image{Layout: imageLayout(a.Maze), analysis: a} }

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

func (i Image) scene() *scene { return newScene(i.analysis, i.Layout, i.Options) }

// Explained returns the maze alone as an SVG document, which holds no text from
// the maze's file, and apart from it the legend and sentences on what it leaves out.
func (i Image) Explained(t *Theme) (svg []byte, legend []Symbol, notes []string) {
	s := i.scene()
	return s.svg(t), s.legend(t), s.notes()
}

// SVG returns an SVG file of the maze with its title and legend.
func (i Image) SVG(t *Theme) []byte { return newPage(i.scene()).svg(t) }

// PNG is [Image.SVG] for a PNG file.
func (i Image) PNG(t *Theme) []byte { return newPage(i.scene()).png(t) }

// dense reports whether the cells of an image are too small to hold shapes.
func (l Layout) dense() bool {
	if l.thin() {
		return l.x.even+l.x.odd < finePitch
	}
	return l.x.odd < finePitch
}

// hatchPitch is the distance between the stripes of a cut-off region.
func (l Layout) hatchPitch() int { return max(6, l.x.odd/4) }
