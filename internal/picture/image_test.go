package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

type svgDocument struct {
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	Paths  []struct {
		Fill string `xml:"fill,attr"`
		Data string `xml:"d,attr"`
	} `xml:"path"`
}

func decodeSVG(t *testing.T, data []byte) (doc svgDocument) {
	t.Helper()
	if err := xml.Unmarshal(data, &doc); err != nil {
		t.Fatal(err)
	}
	return doc
}

func (doc svgDocument) fills(c color.RGBA, at image.Point) bool {
	for _, path := range doc.Paths {
		for rectangle := range strings.SplitSeq(path.Data, "z") {
			var x, y, width, height int
			_, err := fmt.Sscanf(rectangle, "M%d %dh%dv%d", &x, &y, &width, &height)
			if err == nil && path.Fill == Hex(c) && at.In(image.Rect(x, y, x+width, y+height)) {
				return true
			}
		}
	}
	return false
}

func TestBothImagesShowTheWalls(t *testing.T) {
	r := mazetest.Rand(2)
	for theme, g := range map[*Theme]maze.Grid{Light: mazetest.Perfect(r, 7, 9), Dark: mazetest.PerfectThin(r, 4, 6)} {
		picture := NewImage(between(g))
		doc := decodeSVG(t, picture.scene().svg(theme))
		pixels, err := png.Decode(bytes.NewReader(picture.scene().pixels(theme).encode(false)))
		if err != nil || pixels.Bounds().Size() != image.Pt(doc.Width, doc.Height) {
			t.Fatalf("the PNG does not match the SVG's %d by %d: %v", doc.Width, doc.Height, err)
		}
		pathPixels := 0
		for i := range g.Rows * g.Cols * 5 {
			place := maze.Place{Cell: maze.Cell{Row: i / 5 / g.Cols, Col: i / 5 % g.Cols}, Side: maze.Side(i % 5)}
			if !g.Thin() {
				place.Side = maze.Whole
			}
			p := middle(picture.Layout, place)
			at := image.Pt(int(p.X*float64(doc.Width)), int(p.Y*float64(doc.Height)))
			if want := g.IsWall(place); doc.fills(theme.wall, at) != want || (pixels.At(at.X, at.Y) == theme.wall) != want {
				t.Errorf("%v is drawn wrongly; it is a wall: %v", place, want)
			}
			if pixels.At(at.X, at.Y) == theme.path {
				pathPixels++
			}
		}
		if pathPixels == 0 {
			t.Error("the PNG shows no path")
		}
	}
}

func TestEverySampleCanBeDrawn(t *testing.T) {
	for _, sample := range mazetest.Cases(t) {
		for _, m := range format.Parse(sample.Name, sample.Data, format.Options{}).Mazes {
			a := analysis.New(m)
			svg, legend, _ := NewImage(a).Explained(Dark)
			decodeSVG(t, svg)
			text := string(NewText(a, 200).Terminal(Dark, TrueColor))
			for _, symbol := range legend {
				if decodeSVG(t, symbol.SVG); !strings.Contains(text, symbol.Meaning) {
					t.Errorf("%s: only the image's legend has %q", sample.Name, symbol.Meaning)
				}
			}
			if hasPath := strings.Contains(text, "shortest path"); hasPath != (a.Moves() > 0 && !a.InDoubt() && !m.CloseCall) {
				t.Errorf("%s: it takes %d moves, and the picture is\n%s", sample.Name, a.Moves(), text)
			}
		}
	}
}

func TestImagesAreBounded(t *testing.T) {
	r := mazetest.Rand(1)
	for _, g := range []maze.Grid{
		{}, mazetest.Scatter(r, 119, 119, 0.3), mazetest.ScatterThin(r, 119, 119, 0.4, 0.3),
		mazetest.Scatter(r, 1, 100000, 0), mazetest.ScatterThin(r, 40000, 2, 0.1, 0.1), mazetest.Scatter(r, 1100, 1100, 0.35),
	} {
		svg := NewImage(between(g)).scene().svg(Light)
		if doc := decodeSVG(t, svg); max(doc.Width, doc.Height) > imageSize+2*imageMargin || len(svg) > 4<<20 {
			t.Errorf("%d by %d cells take %d by %d pixels and %d bytes", g.Rows, g.Cols, doc.Width, doc.Height, len(svg))
		}
	}
}

// Lightness is what remains for someone who can't tell hues apart.
func TestInksStandOutByLightness(t *testing.T) {
	luminance := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
		return 0.05 + 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	for _, theme := range []*Theme{Light, Dark} {
		for _, ink := range append(slices.Concat(theme.locks[:], theme.rarerWalls[:]), theme.opened, theme.wall, theme.path, theme.start, theme.exit, theme.item, theme.fault) {
			for g := outside; g <= farthest; g++ {
				ratio := luminance(ink) / luminance(theme.groundColor(g))
				if contrast := max(ratio, 1/ratio); contrast < 2 {
					t.Fatalf("%s on %s has a contrast of %.1f", Hex(ink), Hex(theme.groundColor(g)), contrast)
				}
			}
		}
	}
}
