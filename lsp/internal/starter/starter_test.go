package starter

import (
	"testing"

	"mazels/format"
)

func TestEveryNewMazeCanBeDrawnOn(t *testing.T) {
	for _, f := range Formats() {
		for _, template := range Templates {
			for _, size := range []string{f.Size, "3x5", "6x6", "5x7", "21x40"} {
				t.Run(f.Name+" "+template.Name+" "+size, func(t *testing.T) {
					made, err := Make(t.Context(), Request{Template: template.Name, Format: f.Name, Size: size})
					if err != nil {
						t.Fatal(err)
					}
					rows, cols, _ := parseSize(size)
					mazes := format.Parse("maze"+made.Extension, []byte(made.Text), format.Options{}).Mazes
					if len(mazes) != 1 {
						t.Fatalf("%d mazes in\n%s", len(mazes), made.Text)
					}
					if m := mazes[0]; m.Format != f.Name || m.Rows != rows || m.Cols != cols || format.Palette(m) == nil {
						t.Errorf("read as %s of %d×%d; doubt: %q\n%s", m.Format, m.Rows, m.Cols, m.Doubt, made.Text)
					}
				})
			}
		}
	}
}
