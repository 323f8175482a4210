package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"strconv"
	"strings"
	"unicode"
)

// Sizes on a page, in pixels.
const (
	titleSize    = 20
	captionSize  = 14
	lineHeight   = leastMark + 6
	leastWidth   = 440
	greatestText = imageSize
)

// A page is an image file: a maze between its title and its legend.
type page struct {
	size   image.Point
	scenes []placedScene // the maze first
	labels []label
}

type placedScene struct {
	*scene
	at image.Point
}

type label struct {
	text     string
	size     int
	baseline image.Point // its left end
}

func newPage(s *scene) page {
	p := page{size: image.Pt(max(s.x.size(), leastWidth), 0)}
	addLine := func(text string, size int) {
		p.labels = append(p.labels, label{text, size, image.Pt(imageMargin, p.size.Y+lineHeight*2/3)})
		p.size = image.Pt(max(p.size.X, textWidth(text, size)+2*imageMargin), p.size.Y+lineHeight)
	}
	if s.Title != "" {
		p.size.Y = imageMargin * 3 / 4
		addLine(shortened(printable(s.Title), titleSize), titleSize)
		p.size.Y -= imageMargin / 2
	}
	p.scenes = append(p.scenes, placedScene{s, image.Pt(0, p.size.Y)})
	p.size.Y += s.y.size()
	p.addLegend(s)
	for _, note := range s.notes() {
		addLine(note, captionSize)
	}
	p.size.Y += imageMargin / 2
	return p
}

func (p *page) addLegend(s *scene) {
	const gap = 6
	var at image.Point
	for i, example := range s.samples() {
		symbol, meaning := s.sampleScene(example, leastMark), shortened(printable(example.meaning), captionSize)
		width := symbol.x.size() + gap + textWidth(meaning, captionSize)
		if i == 0 || at.X+width > p.size.X-imageMargin {
			at = image.Pt(imageMargin, p.size.Y)
			p.size = image.Pt(max(p.size.X, width+2*imageMargin), p.size.Y+lineHeight)
		}
		p.scenes = append(p.scenes, placedScene{symbol, at})
		p.labels = append(p.labels, label{meaning, captionSize, at.Add(image.Pt(symbol.x.size()+gap, leastMark/2+captionSize/3+1))})
		at.X += width + 2*gap
	}
}

// printable spells out the characters that would not show, or would steer others.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// shortened cuts the middle out of a text that is too wide, since both ends of a title tell much.
func shortened(text string, size int) string {
	runes := []rune(text)
	for keep := min(len(runes)/2, greatestText/size); textWidth(text, size) > greatestText; keep-- {
		text = string(runes[:keep]) + "…" + string(runes[len(runes)-keep:])
	}
	return text
}

func (p page) svg(t *Theme) []byte {
	var out bytes.Buffer
	writeText := func(open, text, end string) {
		out.WriteString(open)
		_ = xml.EscapeText(&out, []byte(text)) // a buffer takes everything
		out.WriteString(end + "\n")
	}
	fmt.Fprintf(&out, svgOpening, p.size.X, p.size.Y)
	if title := p.scenes[0].Title; title != "" {
		writeText("<title>", printable(title), "</title>")
	}
	fmt.Fprintf(&out, `<rect width="%d" height="%d" rx="%d" fill="%s"/>`+"\n", p.size.X, p.size.Y, imageMargin*3/4, Hex(t.background))
	for _, s := range p.scenes {
		fmt.Fprintf(&out, `<g transform="translate(%d %d)">`+"\n%s</g>\n", s.at.X, s.at.Y, s.svgElements(t))
	}
	for _, l := range p.labels {
		writeText(fmt.Sprintf(`<text x="%d" y="%d" font-family="Helvetica, Arial, sans-serif" font-size="%d" fill="%s">`,
			l.baseline.X, l.baseline.Y, l.size, Hex(t.text)), l.text, "</text>")
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func (p page) png(t *Theme) []byte {
	c := newPixelCanvas(p.size, t)
	for _, s := range p.scenes {
		pixels := s.pixels(t)
		draw.Draw(c.RGBA, pixels.Rect.Add(s.at), pixels.RGBA, image.Point{}, draw.Src)
	}
	for _, l := range p.labels {
		write(c, t.text, l.text, l.size, vector{float64(l.baseline.X) + .5, float64(l.baseline.Y) - .5})
	}
	return c.encode(p.scenes[0].dense())
}
