package grid

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The fast way through a row must agree with going cell by cell.
func TestDecodeUsualChangesNothing(t *testing.T) {
	layouts := []Layout{Plain, Wide, {Separator: ' '}, {Separator: ','}, {Separator: ',', Terminated: true}}
	parts := rapid.SampledFrom([]string{"0,", "1,", " 0", " 1", "10", "#", "S", " ", ",", "█", "█", "░", "⬛", "⬛\ufe0f", "é"})
	rapid.Check(t, func(t *rapid.T) {
		var text []byte
		var lines []Line
		for _, row := range rapid.SliceOfN(rapid.SliceOfN(parts, 1, 20), 1, 4).Draw(t, "rows") {
			start := len(text)
			text = append(text, strings.Join(row, "")+"\n"...)
			lines = append(lines, Line{int32(start), int32(len(text) - 1)})
		}
		c := Split(text, lines, rapid.SampledFrom(layouts).Draw(t, "layout"))
		for row := range c.Rows {
			var want []byte
			for k := c.cursor(row); k.col < c.Cols && k.advance(); {
				want = append(want, c.tile(text[k.cell.Start:k.cell.End]))
			}
			if !slices.Equal(c.Row(row), want) {
				t.Fatalf("row %d of %q is %q, want %q", row, text, c.Row(row), want)
			}
		}
	})
}
