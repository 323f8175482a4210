package sheet_test

import (
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func randomLevel(seed int) string {
	r := mazetest.Rand(seed)
	directive, palette := "; mazefmt: wall=#", "        ##"
	for i, setting := range [][2]string{{"teleports=T", "T"}, {"one-way=>:right,^:up", ">^"}, {"costs=~:3,=:0.5", "~=="}, {"diagonal=true"}, {"wrap=true"}} {
		if seed>>i&1 == 1 {
			directive, palette = directive+" "+setting[0], palette+setting[1]
		}
	}
	const rows, cols = 6, 9
	cells := make([]byte, rows*cols)
	for i := range cells {
		cells[i] = palette[r.IntN(len(palette))]
	}
	cells[cols+1], cells[len(cells)-cols-2] = 'S', 'E'
	text := directive + "\n" + strings.Repeat("#", cols+2) + "\n"
	for row := range rows {
		edge := string(" ##"[row%3])
		text += edge + string(cells[row*cols:][:cols]) + edge + "\n"
	}
	return text + strings.Repeat("#", cols+2) + "\n"
}

func TestShortestPathsCanBeDrawnUnderAnyMovement(t *testing.T) {
	drawn, refused := 0, 0
	for seed := range 1600 {
		text := randomLevel(seed)
		file := format.Parse("level.maze", []byte(text), format.Options{})
		path, err := analysis.New(file.Mazes[0]).Solve()
		if err != nil {
			continue
		}
		edits, err := file.Change(file.Mazes[0], maze.SetPath{Cells: path})
		if err != nil {
			refused++
			t.Logf("%v in\n%s", err, text)
			continue
		}
		marked, err := maze.Apply(file.Text, edits)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range analysis.New(format.Parse("level.maze", marked, format.Options{}).Mazes[0]).Check(t.Context(), nil) {
			if f.Rule == "stale-path" {
				t.Errorf("%s in\n%s", f.Message, marked)
			}
		}
		drawn++
	}
	// Marks can't tell apart two equally cheap ways over tiles that stay unmarked.
	if drawn < 1000 || refused > drawn/50 {
		t.Errorf("%d paths were drawn, and %d refused", drawn, refused)
	}
}
