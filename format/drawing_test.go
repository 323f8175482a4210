package format_test

import (
	"fmt"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

func TestDrawing(t *testing.T) { sheettest.Run(t) }

func TestPalette(t *testing.T) {
	for name, c := range map[string]struct{ text, own string }{
		"a.xsb":  {"######\n#@$ .#\n######\n", "[{box $} {target .} {box in place *}]"},
		"a.lay":  {"%%%%%%%\n%P ..G%\n%%%%%%%\n", "[{food .} {capsule o} {ghost G}]"},
		"a.maze": {"; mazefmt: wall=#~ items=ab\n######\n#Sa~E#\n######\n", "[{item a} {item b} {wall ~}]"},
		"a.pl":   {"mazeSize(2, 2).\nbarrier(1, 2).\n", "[]"},
	} {
		palette := format.Palette(format.Parse(name, []byte(c.text), format.Options{}).Mazes[0])
		if got := fmt.Sprint(palette[4:]); got != c.own {
			t.Errorf("%s has the tiles %s, want %s", name, got, c.own)
		}
	}
}

// Every sound sample takes a new line anywhere, stays sound, and is itself again without it.
func TestInsertedLinesKeepAMazeSound(t *testing.T) {
	for _, c := range mazetest.Cases(t) {
		f := format.Parse(c.Name, c.Data, format.Options{})
		if len(f.Mazes) == 0 || format.Palette(f.Mazes[0]) == nil || len(warnings(t, f.Mazes[0])) > 0 {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			m := f.Mazes[0]
			for _, cell := range []maze.Cell{{}, {Row: m.Rows / 2, Col: m.Cols / 2}, {Row: m.Rows - 1, Col: m.Cols - 1}} {
				for _, side := range maze.Sides {
					checkInsertion(t, c.Name, f, maze.Place{Cell: cell, Side: side})
				}
			}
		})
	}
}

func checkInsertion(t *testing.T, name string, f *format.File, at maze.Place) {
	m := f.Mazes[0]
	edits, err := f.Insert(m, at)
	if err != nil {
		t.Errorf("%v: %v", at, err)
		return
	}
	text, _ := maze.Apply(f.Text, edits)
	after := format.Parse(name, text, format.Options{})
	grown := after.Mazes[0]
	if found := warnings(t, grown); len(found) > 0 || grown.Rows+grown.Cols != m.Rows+m.Cols+1 {
		t.Errorf("%v: %v in\n%s", at, found, text)
	}
	remove, count := after.DeleteRow, grown.Rows
	if grown.Cols > m.Cols {
		remove, count = after.DeleteColumn, grown.Cols
	}
	for line := range count {
		if edits, err := remove(grown, line); err == nil {
			back, _ := maze.Apply(text, edits)
			if format.Parse(name, back, format.Options{}).Mazes[0].Equal(m) {
				return
			}
		}
	}
	t.Errorf("%v: no deletion gives the maze back from\n%s", at, text)
}

// warnings leaves out the rules that a maze of another size is right to break.
func warnings(t *testing.T, m *maze.Maze) (rules []string) {
	off := map[string]analysis.Severity{"stale-path": analysis.Off, "path-length": analysis.Off, "unmet-expectation": analysis.Off}
	if m.Outside.Count() > 0 {
		off["ragged-row"] = analysis.Off // an outline is told from a slip by the lengths that most rows have
	}
	for _, found := range analysis.New(m).Check(t.Context(), off) {
		if found.Severity != analysis.Hint {
			rules = append(rules, found.Rule)
		}
	}
	return rules
}
