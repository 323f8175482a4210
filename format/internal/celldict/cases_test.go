package celldict_test

import (
	"bytes"
	"path"
	"slices"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

// The archives are for all the formats that are built on this package.
func TestCases(t *testing.T) { sheettest.Run(t) }

func FuzzPython(f *testing.F) { fuzz(f, ".py") }
func FuzzCSharp(f *testing.F) { fuzz(f, ".cs") }
func FuzzCSV(f *testing.F)    { fuzz(f, ".csv") }

func fuzz(f *testing.F, extension string) {
	cases, err := sheettest.Load("testdata/*.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, c := range cases {
		if path.Ext(c.Name) == extension {
			f.Add([]byte(c.Text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		name := "maze" + extension
		before := format.Parse(name, data, format.Options{})
		if len(before.Mazes) == 0 || before.Mazes[0].Notation == maze.Drawn || !bytes.Equal(before.Text, data) {
			return
		}
		mazetest.Survive(t, name, data)
		checkAgainstText(t, before)
		after := checkSorting(t, name, data)
		if was, is := census(data), census(after.Text); was != is {
			t.Fatalf("sorting lost or added text:\n%q\n%q", data, after.Text)
		}
	})
}

// checkAgainstText compares the grid with the source map, which reads each entry again.
func checkAgainstText(t *testing.T, f *format.File) {
	t.Helper()
	for _, m := range f.Mazes {
		for place := range m.Source.Places(m.Span) {
			span, _ := m.Source.Span(place)
			text := string(f.Text[span.Start:span.End])
			if place.Side != maze.Whole && m.IsWall(place) != slices.Contains([]string{"0", "False", "false"}, text) {
				t.Fatalf("%v is %q in %q", place, text, f.Text)
			}
		}
	}
}

// census counts the bytes that formatting has no business adding or removing.
func census(text []byte) (counts [256]int) {
	for _, b := range text {
		counts[b]++
	}
	for _, b := range []byte(" \t\f\r\n\\,;\u00a0") {
		counts[b] = 0
	}
	return counts
}
