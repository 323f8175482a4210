package celldict_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// eachSize runs work on mazes in every dialect, and on awkward texts, at two
// sizes that are ten times apart. The speed in MB/s should be alike for both.
func eachSize(b *testing.B, work func(name string, data []byte)) {
	run := func(name string, size int, text func() string) {
		b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
			data := []byte(text())
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				work(name, data)
			}
		})
	}
	for _, d := range dialects {
		for _, side := range []int{158, 500} {
			run(d.file, side, func() string {
				g := mazetest.PerfectThin(mazetest.Rand(1), side, side)
				return d.write(&g, slices.Collect(g.Open.All()), 1)
			})
		}
	}
	const small = "{(1,1):(0,1,0,0),(2,1):(1,0,0,0)}"
	for _, awkward := range []struct{ file, unit string }{
		{"many.py", "maze = " + small + "\n"},
		{"many-on-a-line.py", small + ","},
		{"nested.py", "{(1,1):(0,1,0,0),"},
		{"brackets.py", "{([(1,1):("},
		{"f-strings.py", `(1,1):(f"{`},
		{"repeats.py", strings.Repeat("(1,1):(0,1,0,0),", 3) + "}\nmaze={"},
		{"nested.cs", "{{(1,1),new[]{"},
		{"no-maze.py", "def area(shape):\n    return {'w': shape.width, 'h': shape.height}  # unused\n"},
	} {
		for _, count := range []int{10_000, 100_000} {
			run(awkward.file, count, func() string { return strings.Repeat(awkward.unit, count) })
		}
	}
}

func BenchmarkParse(b *testing.B) {
	eachSize(b, func(name string, data []byte) { format.Parse(name, data, format.Options{}) })
}

func BenchmarkSort(b *testing.B) {
	opts := sorting(b)
	eachSize(b, func(name string, data []byte) { _, _ = format.Parse(name, data, opts).Format() })
}

func BenchmarkCloseEveryCell(b *testing.B) {
	eachSize(b, func(name string, data []byte) {
		for _, m := range format.Parse(name, data, format.Options{}).Mazes {
			var change maze.SetWalls
			for place := range m.Source.Places(m.Span) {
				if place.Side == maze.Whole {
					change.Places = append(change.Places, place)
				}
			}
			_, _ = m.Source.Edits(change)
		}
	})
}
