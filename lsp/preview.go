package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"mazels/internal/picture"
	"mazels/internal/report"
)

const summaryCommand = "mazels.summary"

// A summary is a maze in one line, for a status bar, and the key to its pictures.
type summary struct {
	ID       mazeID            `json:"id"`
	Title    string            `json:"title"`
	Text     string            `json:"text"`
	Size     string            `json:"size"` // while it stays the same, so does the cell at each point
	Doubt    string            `json:"doubt,omitzero"`
	Readings []string          `json:"readings,omitzero"` // that mazels.pin chooses from
	Palette  []paletteEntry    `json:"palette,omitzero"`
	Position protocol.Position `json:"position"`        // one that points at this maze
	Cursor   *box              `json:"cursor,omitzero"` // of the place under the cursor, in the image
}

// A mazeID names a maze as it was at one time.
type mazeID struct {
	pointer
	Revision int64 `json:"revision"`
}

type box struct {
	Min picture.Point `json:"min"`
	Max picture.Point `json:"max"`
}

func (*server) summary(_ context.Context, t target, asked *pointer) (*summary, error) {
	if t.maze == nil {
		return nil, nil
	}
	v, a := t.view, t.view.analysisOf(t.maze)
	answer := &summary{
		ID:    mazeID{pointer{URI: asked.URI, Maze: t.maze.Number}, v.serial},
		Title: title(t.maze), Text: headline(a), Size: dimensions(t.maze), Position: v.position(t.maze.Head.Start),
	}
	if v.unsure != nil {
		answer.Text = "not checked"
		return answer, nil
	}
	answer.Palette = paletteOf(t.maze)
	answer.Doubt = report.Escape(doubtAbout(t.maze))
	for _, reading := range readingsOf(t.maze) {
		answer.Readings = append(answer.Readings, report.Escape(reading.Summary))
	}
	if asked.Position != nil {
		if at, ok := v.placeAt(*asked.Position); ok && at.Maze == t.maze {
			answer.Cursor = &box{}
			answer.Cursor.Min, answer.Cursor.Max = picture.NewImage(a).Box(at.Place)
		}
	}
	return answer, nil
}

// pictureOptions say which picture of a maze is meant.
type pictureOptions struct {
	Revision int64  `json:"revision"` // zero for the current one
	Theme    string `json:"theme"`
	Columns  int    `json:"columns"` // the room for a text picture; zero for the image
}

// check fails unless t is the very maze that the client has in mind.
func (o *pictureOptions) check(t target) error {
	if t.view != nil && o.Revision != 0 && o.Revision != t.view.serial {
		return errPictureOutdated
	}
	return t.doubt
}

func (o *pictureOptions) theme() *picture.Theme {
	if o.Theme == "dark" {
		return picture.Dark
	}
	return picture.Light
}

type imagePicture struct {
	SVG    string        `json:"svg"`
	Legend []legendEntry `json:"legend"`
	Notes  []string      `json:"notes"`
	Stops  *placeEdges   `json:"stops,omitzero"` // nil for an overview
}

type legendEntry struct {
	Meaning string `json:"meaning"`
	SVG     string `json:"svg"`
}

func (*server) image(_ context.Context, t target, o *pictureOptions) (*imagePicture, error) {
	if err := o.check(t); err != nil {
		return nil, err
	}
	image := picture.NewImage(t.view.analysisOf(t.maze))
	svg, legend, notes := image.Explained(o.theme())
	answer := &imagePicture{string(svg), []legendEntry{}, append([]string{}, notes...), canvas{image.Layout, t.maze}.placeEdges()}
	for _, symbol := range legend {
		answer.Legend = append(answer.Legend, legendEntry{symbol.Meaning, string(symbol.SVG)})
	}
	return answer, nil
}

type textPicture struct {
	Lines  [][]textRun `json:"lines"`
	Width  int         `json:"width"`
	Height int         `json:"height"` // without the legend's lines
}

type textRun struct {
	Text  string `json:"text"`
	Ink   string `json:"ink,omitzero"`
	Paper string `json:"paper,omitzero"`
}

func (*server) text(_ context.Context, t target, o *pictureOptions) (*textPicture, error) {
	if err := o.check(t); err != nil {
		return nil, err
	}
	if o.Columns <= 0 {
		return nil, invalidParams("a text picture needs a number of columns")
	}
	text, answer := picture.NewText(t.view.analysisOf(t.maze), o.Columns), &textPicture{Lines: [][]textRun{}}
	answer.Width, answer.Height = text.Size()
	for _, line := range text.Lines(o.theme()) {
		runs := make([]textRun, len(line))
		for i, r := range line {
			runs[i] = textRun{r.Text, picture.Hex(r.Ink), picture.Hex(r.Paper)}
		}
		answer.Lines = append(answer.Lines, runs)
	}
	return answer, nil
}
