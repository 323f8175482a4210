package format_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

var updateDrawings = flag.Bool("update-drawings", false, "write the answers into testdata/drawing.txtar")

var insertSides = map[string]maze.Side{"above": maze.Up, "below": maze.Down, "left": maze.Left, "right": maze.Right}

// draw makes the edit that words such as "above 2,3" or "paint wall 2,3 2,4,left" name.
func draw(f *format.File, words []string) ([]maze.Edit, error) {
	m := f.Mazes[0]
	var places []maze.Place
	for _, word := range words[1:] {
		var p maze.Place
		if n, _ := fmt.Sscanf(word, "%d,%d", &p.Row, &p.Col); n == 2 {
			p.Side = insertSides[word[strings.LastIndex(word, ",")+1:]]
			places = append(places, p)
		}
	}
	switch c := places[0].Cell; words[0] {
	case "paint":
		return f.Paint(m, words[1], places)
	case "delete-row":
		return f.DeleteRow(m, c.Row)
	case "delete-column":
		return f.DeleteColumn(m, c.Col)
	default:
		return f.Insert(m, maze.Place{Cell: c, Side: insertSides[words[0]]})
	}
}

func TestDrawing(t *testing.T) {
	path := filepath.Join("testdata", "drawing.txtar")
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var source txtar.File
	for i, file := range archive.Files {
		words := strings.Fields(file.Name)
		if len(words) == 1 {
			source = file
			continue
		}
		t.Run(source.Name+" "+file.Name, func(t *testing.T) {
			for _, ending := range []string{"\n", "\r\n"} {
				f := format.Parse(source.Name, []byte(strings.ReplaceAll(string(source.Data), "\n", ending)), format.Options{})
				if len(f.Mazes) == 0 {
					t.Fatal(f.Skipped)
				}
				edits, err := draw(f, words)
				got := []byte(fmt.Sprint("refused: ", err, ending))
				if err == nil {
					got, _ = maze.Apply(f.Text, edits)
				}
				if *updateDrawings && ending == "\n" {
					archive.Files[i].Data = got
				} else if want := strings.ReplaceAll(string(archive.Files[i].Data), "\n", ending); string(got) != want {
					t.Errorf("got:\n%s\nwant:\n%s", got, want)
				}
			}
		})
	}
	if *updateDrawings {
		if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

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
			if c.Name == "literals/ends-beside.json" {
				t.Skip("the exit's column equals the number of rows, and is raised with it")
			}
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
