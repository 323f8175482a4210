package sheettest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// perform runs a command and returns its output. These print what was read:
//
//	read        a line for each maze; the weights of the grid reader are fitted to these
//	lint        the findings of each maze, with their text
//	explain     what was assumed, and why
//	places      the text of each cell and side
//	show        the maze with its path
//
// These print the edited file, "unchanged", or the error:
//
//	format, solve, clear, ignore RULE
//	open PLACE..., close PLACE..., start PLACE, exit PLACE, paint TILE PLACE...
//	insert PLACE, delete-row PLACE, delete-column PLACE
//	sort                 format with sort=true
//	fix TITLE            the first fix whose title begins so
//	fixes TITLE          all those at once; so do safe-fixes and unsafe-fixes, for their kind
//
// A place is "2,3" or "2,3,left", in the maze's own coordinates. "maze 2" before
// a command applies it to another maze than the first.
func (c Case) perform(t *testing.T, text, command string) string {
	t.Helper()
	words, number, opts := strings.Fields(command), 1, c.options(t)
	if words[0] == "maze" {
		number, _ = strconv.Atoi(words[1])
		words = words[2:]
	}
	if words[0] == "sort" {
		words[0] = "format"
		if err := opts.Flags.Set("sort", "true"); err != nil {
			t.Fatal(err)
		}
	}
	f := format.Parse(c.Name, []byte(text), opts)
	switch {
	case words[0] == "read":
		return Summary(f)
	case words[0] == "lint":
		return lint(t, f)
	case words[0] == "format":
		edits, err := f.Format()
		return c.edited(t, f, edits, err)
	case number > len(f.Mazes):
		return "error: no maze to " + words[0] + "\n"
	}
	m := f.Mazes[number-1]
	s := subject{t, f, m, analysis.New(m)}
	switch words[0] {
	case "explain":
		return explain(m)
	case "places":
		return placeTexts(f, m)
	case "show":
		return string(m.Source.Show(s.path()))
	}
	edits, err := s.edit(words[0], words[1:])
	return c.edited(t, f, edits, err)
}

func (c Case) edited(t *testing.T, f *format.File, edits []maze.Edit, err error) string {
	t.Helper()
	if err != nil {
		return "error: " + err.Error() + "\n"
	} else if len(edits) == 0 {
		return "unchanged\n"
	}
	edited, err := maze.Apply(f.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	mazetest.Survive(t, c.Name, edited)
	return string(edited)
}

// A subject is the maze that a command is about.
type subject struct {
	t        *testing.T
	file     *format.File
	maze     *maze.Maze
	analysis *analysis.Analysis
}

func (s subject) path() []maze.Cell {
	cells, _ := s.analysis.Solve()
	return cells
}

func (s subject) edit(verb string, words []string) ([]maze.Edit, error) {
	f, m := s.file, s.maze
	switch verb {
	case "solve":
		return f.Change(m, maze.SetPath{Cells: s.path()})
	case "clear":
		return f.Change(m, maze.SetPath{})
	case "ignore":
		return f.Change(m, maze.IgnoreRule{Name: words[0]})
	case "open", "close":
		return f.Change(m, maze.SetWalls{Places: s.places(words), Open: verb == "open"})
	case "start":
		return f.Change(m, maze.SetStart{Cell: s.places(words)[0].Cell})
	case "exit":
		return f.Change(m, maze.SetExit{Cell: s.places(words)[0].Cell})
	case "paint":
		return f.Paint(m, words[0], s.places(words[1:]))
	case "insert":
		return f.Insert(m, s.places(words)[0])
	case "delete-row":
		return f.DeleteRow(m, s.places(words)[0].Row)
	case "delete-column":
		return f.DeleteColumn(m, s.places(words)[0].Col)
	case "fix", "fixes", "safe-fixes", "unsafe-fixes":
		return s.fix(verb, strings.Join(words, " "))
	}
	s.t.Fatalf("unknown command %q", verb)
	return nil, nil
}

func (s subject) places(words []string) (places []maze.Place) {
	for _, word := range words {
		var pair [2]int
		if _, err := fmt.Sscanf(word, "%d,%d", &pair[0], &pair[1]); err != nil {
			s.t.Fatalf("%q is no place: %v", word, err)
		}
		place := maze.Place{Cell: s.maze.Coords.Cell(pair)}
		if i := slices.IndexFunc(maze.Sides[:], func(side maze.Side) bool { return strings.HasSuffix(word, side.String()) }); i >= 0 {
			place.Side = maze.Sides[i]
		}
		places = append(places, place)
	}
	return places
}

func (s subject) fix(verb, title string) (edits []maze.Edit, err error) {
	for _, finding := range s.analysis.Check(s.t.Context(), nil) {
		for _, fix := range finding.Fixes() {
			isOtherKind := (verb == "safe-fixes" && !fix.Safe) || (verb == "unsafe-fixes" && fix.Safe)
			if isOtherKind || !strings.HasPrefix(fix.Title, title) {
				continue
			}
			more, err := s.file.Fix(s.maze, fix)
			if err != nil || verb == "fix" {
				return more, err
			}
			edits = append(edits, more...)
		}
	}
	if edits == nil {
		return nil, errors.New("no fix begins with " + strconv.Quote(title))
	}
	return edits, nil
}
