package picture

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func TestAPlainImageTellsNothingOfThePath(t *testing.T) {
	// The mazes differ in one wall, at (2, 5), which decides whether there is a path.
	var images [2]Image
	for i, text := range []string{"#########\n#S     E#\n#########\n", "#########\n#S  #  E#\n#########\n"} {
		images[i] = NewImage(read(t, "a.maze", text))
		images[i].Options = Options{Title: "a", Plain: true}
	}
	open, err := png.Decode(bytes.NewReader(images[0].PNG(Paper)))
	shut, shutErr := png.Decode(bytes.NewReader(images[1].PNG(Paper)))
	if err != nil || shutErr != nil || open.Bounds() != shut.Bounds() {
		t.Fatalf("the images don't match: %v, %v", err, shutErr)
	}
	differ, size := 0, open.Bounds().Size()
	for i := range size.X * size.Y {
		here := open.At(i%size.X, i/size.X)
		if r, g, b, _ := here.RGBA(); r != g || g != b {
			t.Fatalf("pixel %d has a colour", i)
		}
		if here != shut.At(i%size.X, i/size.X) {
			differ++
		}
	}
	if differ != maxBlockPitch*maxBlockPitch {
		t.Errorf("%d pixels differ, which is not one cell", differ)
	}
}

func TestATitleStaysText(t *testing.T) {
	image := NewImage(read(t, "a.maze", "#####\n#S E#\n#####\n"))
	for title, want := range map[string]string{
		"</text><script>&\x1b\u202e\xff": `</text><script>&\x1b\u202e` + "\ufffd",
		strings.Repeat("long ", 100_000): "…",
	} {
		image.Title = title
		var doc struct {
			Width int      `xml:"width,attr"`
			Texts []string `xml:"text"`
		}
		err := xml.Unmarshal(image.SVG(Light), &doc)
		if err != nil || !strings.Contains(doc.Texts[0], want) || doc.Texts[1] != "start" || doc.Width > imageSize+2*imageMargin {
			t.Errorf("%v: %.200q in %d pixels", err, doc.Texts, doc.Width)
		}
	}
}

func TestEveryASCIICharacterHasItsOwnGlyph(t *testing.T) {
	seen := map[string]rune{}
	for r := ' '; r <= '~'; r++ {
		image := NewImage(between(maze.Grid{}))
		image.Title = "." + string(r) + "."
		drawn := string(image.PNG(Paper))
		if other, ok := seen[drawn]; ok || (r != ' ' && glyphs[r] == "") {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[drawn] = r
	}
}

func TestKindsOfWallLookDifferent(t *testing.T) {
	const text = "; mazefmt: wall=#~+-\n#######\n#S ~ E#\n#  +- #\n#     #\n#######\n"
	image := NewImage(read(t, "a.maze", text))
	image.Text = []byte(text)
	s := image.scene()
	color := func(row, col int) string { return Hex(Light.tileColor(s.at(maze.Cell{Row: row, Col: col}))) }
	rock, water, corner, edge := color(0, 0), color(1, 3), color(2, 3), color(2, 4)
	if rock == water || rock == corner || water == corner || corner != edge || !strings.Contains(string(image.SVG(Light)), water) {
		t.Errorf("the walls are %s, %s, %s and %s", rock, water, corner, edge)
	}
}

func TestRulesOfMovement(t *testing.T) {
	m := between(mazetest.Scatter(mazetest.Rand(0), 3, 12, 0)).Maze
	tiles := func(tile rune, cells ...maze.Cell) maze.Tiles {
		set := maze.Tiles{Tile: tile, Cells: maze.NewBits(m.Rows, m.Cols)}
		for _, c := range cells {
			set.Cells.Set(c, true)
		}
		return set
	}
	m.Exits[0].Cell = maze.Cell{Row: 1, Col: 7}
	m.Movement = maze.Movement{
		Diagonal:  true,
		Teleports: []maze.Tiles{tiles('T', maze.Cell{Row: 2, Col: 2}, maze.Cell{Row: 1, Col: 9})},
		Arrows:    []maze.Arrows{{Tiles: tiles('<', maze.Cell{Col: 5}), Side: maze.Left}},
		Terrain:   []maze.Terrain{{Tiles: tiles('~', maze.Cell{Row: 2, Col: 4}), Cost: 4}},
	}
	const want = `S         <
  ↘           E───T
    T   ~

S start  E exit  T teleporter  < one-way tile  ~ costs 4  ── shortest path
`
	if got := string(NewText(analysis.New(m), 80).Terminal(nil, NoColor)); got != want {
		t.Errorf("got\n%s", got)
	}
	m.Movement.Wrap, m.Exits[0].Cell = true, maze.Cell{Row: 0, Col: 10}
	if leaps := NewImage(analysis.New(m)).scene().leaps; len(leaps) != 1 || !leaps[0].wraps {
		t.Errorf("around the edge, the leaps are %+v", leaps)
	}
}
