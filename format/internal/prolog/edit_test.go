package prolog_test

import (
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func at(row, col int) maze.Cell { return maze.Cell{Row: row - 1, Col: col - 1} }

func walls(open bool, cells ...maze.Cell) maze.SetWalls {
	change := maze.SetWalls{Open: open}
	for _, c := range cells {
		change.Places = append(change.Places, maze.Place{Cell: c})
	}
	return change
}

// checkEdits checks what edits make of a text, with LF and with CRLF.
func checkEdits(t *testing.T, text, want string, edit func(*format.File) ([]maze.Edit, error)) {
	t.Helper()
	for _, ending := range []string{"\n", "\r\n"} {
		f := mazetest.Conform(t, "a.pl", []byte(strings.ReplaceAll(text, "\n", ending)))
		edits, err := edit(f)
		if err != nil {
			t.Fatal(err)
		}
		got, err := maze.Apply(f.Text, edits)
		if want := strings.ReplaceAll(want, "\n", ending); err != nil || string(got) != want {
			t.Errorf("got %q (%v)\nwant %q", got, err, want)
		}
		if !strings.Contains(text, "\n") {
			return
		}
	}
}

const (
	size   = "mazeSize(2, 3).\n"
	twoFor = "mazeSize(a, 1, 2).\nmazeSize(b, 1, 2).\n"
	block  = "% mazefmt: path start=1,1 exit=1,2 moves=1\n% solve([1,1], [1,2], [[1,1], [1,2]]).\n%\n" +
		"%    1 2\n%   +---+\n% 1 |* *|\n%   +---+\n% mazefmt: end path\n"
)

var oneMove = maze.SetPath{Cells: []maze.Cell{at(1, 1), at(1, 2)}}

// The change is made to the last maze.
var changeCases = []struct {
	name, text string
	change     maze.Change
	want       string
}{
	{"open with repeats", small + "barrier(2, 2).\n  barrier(1, 2).", walls(true, at(1, 2)), size + "barrier(2, 2)."},
	{"open redraws", small + "barrier(2, 2).\n% +-----+\n% |. x .|\n% |. x .|\n% +-----+\n", walls(true, at(2, 2)),
		small + "% +-----+\n% |. x .|\n% |. . .|\n% +-----+\n"},
	{"close redraws", "% +-----+\n% |* x .|\n% |* * *|\n% +-----+\n" + small, walls(false, at(2, 1)),
		"% +-----+\n% |* x .|\n% |x * *|\n% +-----+\n" + small + "barrier(2, 1).\n"},
	{"open keeps a comment", small + "barrier(2, 2). % why\n", walls(true, at(2, 2)), small + "% why\n"},
	{"open in a line", "mazeSize(2,3). barrier(1,2). barrier(2,1). barrier(2,2).", walls(true, at(1, 2), at(2, 2)),
		"mazeSize(2,3). barrier(2,1)."},
	{"open the last", small + "barrier(2, 2).", walls(true, at(1, 2), at(2, 2)), size + ":- dynamic barrier/2."},
	{"open the last of a dynamic", ":- dynamic a/1, barrier/2.\n" + small, walls(true, at(1, 2)), ":- dynamic a/1, barrier/2.\n" + size},
	{"open the last in Italian", "num_righe(1). num_col(2). iniziale(pos(1,1)).\noccupata(pos(1,2)).\n", walls(true, at(1, 2)),
		"num_righe(1). num_col(2). iniziale(pos(1,1)).\n:- dynamic occupata/1.\n"},
	{"open the last of one maze", twoFor + "maze(a, 1, 1, barrier).\nmaze(b, 1, 1, barrier).\n", walls(true, at(1, 1)),
		twoFor + "maze(a, 1, 1, barrier).\n"},
	{"open a listed cell", twoFor + "maze(b, 1, 1, barrier).\nmaze(b, 1, 2, free).\n", walls(true, at(1, 1)),
		twoFor + "maze(b, 1, 1, free).\nmaze(b, 1, 2, free).\n"},

	{"close in order", size + "barrier(1, 2). % a\nbarrier(2, 2).\nfree(_).\n", walls(false, at(2, 3), at(1, 1), at(2, 1)),
		size + "barrier(1, 1).\nbarrier(1, 2). % a\nbarrier(2, 1).\nbarrier(2, 2).\nbarrier(2, 3).\nfree(_).\n"},
	{"close out of order", "  barrier(2,2).\n  barrier(1,2).\n" + size, walls(false, at(1, 1)),
		"  barrier(2,2).\n  barrier(1,2).\n  barrier(1,1).\n" + size},
	{"close before another clause", "barrier(1, 2). " + size, walls(false, at(2, 2)), "barrier(1, 2). barrier(2, 2). " + size},
	{"close the first", size + "free(_).\n", walls(false, at(1, 2)), small + "free(_).\n"},
	{"close the first of a dynamic", size + ":- dynamic(barrier/2).\n", walls(false, at(1, 2)), size + ":- dynamic(barrier/2).\nbarrier(1, 2).\n"},
	{"close with the declared name", size + ":- dynamic wall/2.\n", walls(false, at(1, 2)), size + ":- dynamic wall/2.\nwall(1, 2).\n"},
	{"close in Italian", "num_righe(2). num_col(2).\noccupata(pos(1,2)).\n", walls(false, at(2, 1)),
		"num_righe(2). num_col(2).\noccupata(pos(1,2)).\noccupata(pos(2,1)).\n"},
	{"close a listed cell", twoFor + "maze(b, 1, 1, open).\n", walls(false, at(1, 1)), twoFor + "maze(b, 1, 1, barrier).\n"},
	{"close after another maze", twoFor + "maze(a, 1, 1, open).\n" + block, walls(false, at(1, 1)),
		twoFor + "maze(a, 1, 1, open).\n" + block + "maze(b, 1, 1, barrier).\n"},

	{"close from zero", size + "start(0, 0).\nbarrier(1, 1).\n", walls(false, at(1, 3)), size + "start(0, 0).\nbarrier(0, 2).\nbarrier(1, 1).\n"},
	{"close with an own name", "% mazefmt: facts=wall:rock\n" + size, walls(false, at(1, 2)), "% mazefmt: facts=wall:rock\n" + size + "rock(1, 2).\n"},

	{"exit from zero", size + "goal(0, 1).\n", maze.SetExit{Cell: at(1, 3)}, size + "goal(0, 2).\n"},
	{"start by its fact", small + "start(1,1).\n", maze.SetStart{Cell: at(2, 1)}, small + "start(2,1).\n"},
	{"exit by its facts", small + "goal([1, 3]).\ngoal([2, 3]).\n", maze.SetExit{Cell: at(2, 2)}, small + "goal([2, 2]).\n"},
	{"exit beside a list", small + "goal([[1, 3]]).\nexit(2, 3).\n", maze.SetExit{Cell: at(2, 2)},
		"% mazefmt: exit=2,2\n" + small + "goal([[1, 3]]).\nexit(2, 3).\n"},
	{"start by a directive", "% Title\n" + small, maze.SetStart{Cell: at(2, 1)}, "% Title\n% mazefmt: start=2,1\n" + small},
	{"start that a directive overrides", "% mazefmt: start=2,2\n" + small + "start(1, 1).\n", maze.SetStart{Cell: at(2, 1)},
		"% mazefmt: start=2,1\n" + small + "start(1, 1).\n"},
	{"ignore in the second maze", "mazeSize(a, 1, 2). mazeSize(b, 1, 2).\n", maze.IgnoreRule{Name: "stale-path"},
		"mazeSize(a, 1, 2).\n% mazefmt: ignore=stale-path\nmazeSize(b, 1, 2).\n"},

	{"path", "mazeSize(1, 2).\n\ngo.\n", oneMove, "mazeSize(1, 2).\n" + block + "\ngo.\n"},
	{"path after a long comment", "mazeSize(1, 2). a('\n'). /* b\n*/\n", oneMove, "mazeSize(1, 2). a('\n'). /* b\n*/\n" + block},
	{"path of the second maze", "mazeSize(a, 1, 2).\n" + block + "mazeSize(b, 1, 2).\n", oneMove,
		"mazeSize(a, 1, 2).\n" + block + "mazeSize(b, 1, 2).\n" + block},
	{"path removed", "mazeSize(1, 2).\n" + block, maze.SetPath{}, "mazeSize(1, 2).\n"},
}

func TestChange(t *testing.T) {
	for _, c := range changeCases {
		t.Run(c.name, func(t *testing.T) {
			checkEdits(t, c.text, c.want, func(f *format.File) ([]maze.Edit, error) {
				return f.Change(f.Mazes[len(f.Mazes)-1], c.change)
			})
		})
	}
}

func TestRefusedChange(t *testing.T) {
	for _, c := range []struct {
		text   string
		change maze.Change
		want   string
	}{
		{small, walls(false, at(3, 1)), "[3, 1] is outside"},
		{small, maze.SetWalls{Places: []maze.Place{{Side: maze.Right}}}, "whole cell"},
		{"barrier(1, 1).\n", walls(true, at(1, 1)), "not all of the maze"},
		{"mazeSize(999999, 999999).\n", oneMove, "not all of the maze"},
	} {
		f := mazetest.Conform(t, "a.pl", []byte(c.text))
		if _, err := f.Change(f.Mazes[0], c.change); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestFix(t *testing.T) {
	const wide = "mazeSize(2, 4).\nbarrier(1, 2).\nbarrier(2, 2).\n"
	for _, c := range []struct {
		title, text, want string
		safe              bool
	}{
		{"Remove the repeat", small + "barrier(1,2).\n", small, true},
		{"Remove the repeat", small + "barrier(1, /* again */ 2).\n", small, false},
		{"Remove the repeat", small + "% mazefmt: off\nbarrier(1, 2).\n", small + "% mazefmt: off\n", false},
		{"Remove the repeat", small + ":- begin_tests(a).\nbarrier(1, 2).\n", small + ":- begin_tests(a).\n", false},
		{"Remove the repeat", ":- module(a, []).\n" + small + "(barrier(1, 2)).\n", ":- module(a, []).\n" + small, true},
		{"Remove the barrier", size + "barrier(3, 1).\n", size + ":- dynamic barrier/2.\n", false},
		{"Grow", small + "barrier(4, 1).\n", "mazeSize(4, 3).\nbarrier(1, 2).\nbarrier(4, 1).\n", false},
		{"Grow", "num_righe(1). num_col(2). occupata(pos(2,3)).", "num_righe(2). num_col(3). occupata(pos(2,3)).", false},
		{"Correct it", size + "barier(1, 2).\n", small, false},
		{"Correct the size", small + "mazeSize(3, 3).\n", small, false},
		{"Redraw", small + "% +-----+\n% |* * x|\n% |. * *|\n% +-----+\n", small + "% +-----+\n% |* x .|\n% |. * *|\n% +-----+\n", false},
		{"Redraw", wide + strings.Replace(drawn, ". . .", ". x .", 1),
			wide + "%    1 2 3 4\n%   +-------+\n% 1 |. x . .|\n% 2 |. x . .|\n%   +-------+\n", false},
		{"Redraw", wide + "/* +---+\n|.x.|\n|.x.|\n+---+ */", wide + "/*\n   1 2 3 4\n  +-------+\n1 |. x . .|\n2 |. x . .|\n  +-------+ */", false},
	} {
		t.Run(c.title, func(t *testing.T) {
			checkEdits(t, c.text, c.want, func(f *format.File) ([]maze.Edit, error) {
				for _, finding := range findings(f.Mazes[0]) {
					for _, fix := range finding.Fixes() {
						if strings.HasPrefix(fix.Title, c.title) && fix.Safe == c.safe {
							return f.Fix(f.Mazes[0], fix)
						}
					}
				}
				return nil, nil
			})
		})
	}
}

const sorts = "% mazefmt: sort=true\n" + size

var formatCases = []struct{ name, text, want string }{
	{"formatted", "% a\n" + small + "\nfree( R,C ):-  \\+barrier( R,C ). \n", ""},
	{"no final newline", size + "barrier(1, 2).", ""},
	{"one line", "mazeSize(2,3).  barrier( 1\t,2 ) .", small},
	{"over lines", "  mazeSize(2,\n  3).  \n\n\tbarrier(1,2).\n", size + "\nbarrier(1, 2).\n"},
	{"beside other clauses", "a.  mazeSize(2,3). b.  c.\n", "a.\n" + size + "b.  c.\n"},
	{"comments", "/* a */ mazeSize(2,3).   % b\nbarrier(1,2). /* c */ barrier(2,/* d */2).\n",
		"/* a */ mazeSize(2, 3).   % b\nbarrier(1, 2). /* c */\nbarrier(2,/* d */2).\n"},
	{"spelling stays", "mazeSize('a , b',0x2,3).\nstart('a , b',1,1).\n", "mazeSize('a , b', 0x2, 3).\nstart('a , b', 1, 1).\n"},
	{"italian", "num_righe( 2 ). num_col(2).\noccupata(pos(1,2)).\n", "num_righe(2).\nnum_col(2).\noccupata(pos(1, 2)).\n"},
	{"with a rule", "mazeSize(2,3).\nbarrier(R,2):-R>1.\n", size + "barrier(R,2):-R>1.\n"},
	{"fence", "mazeSize(2,3).\n% mazefmt: off\nbarrier(1,2). barrier(2,1).\n% mazefmt: on\nbarrier(2,2).\n",
		size + "% mazefmt: off\nbarrier(1,2). barrier(2,1).\n% mazefmt: on\nbarrier(2, 2).\n"},
	{"order stays", size + "barrier(2, 1).\nbarrier(1, 2).\n", ""},
	{"sort", sorts + "barrier(2,1). barrier(1,3). barrier(1,2).\nz.\n", sorts + "barrier(1, 2).\nbarrier(1, 3).\nbarrier(2, 1).\nz.\n"},
	{"sort with comments", sorts + "% a\nbarrier(2, 1). % b\n\n% c\n\n/* d */ barrier(1, 2).",
		sorts + "/* d */ barrier(1, 2).\n\n% c\n\n% a\nbarrier(2, 1). % b"},
	{"sort under a heading", "% Title\nbarrier(2, 1).\nbarrier(1, 2).\n" + sorts, "% Title\nbarrier(1, 2).\nbarrier(2, 1).\n" + sorts},
	{"sort under a drawing", sorts + drawn + "barrier(2, 1).\nbarrier(1, 2).\n", sorts + drawn + "barrier(1, 2).\nbarrier(2, 1).\n"},
	{"sort beside a fence", sorts + "barrier(2, 2).\nbarrier(2, 1).\n% mazefmt: off\nbarrier(1,3).\n% mazefmt: on\nbarrier(1, 2).\n",
		sorts + "barrier(2, 1).\nbarrier(2, 2).\n% mazefmt: off\nbarrier(1,3).\n% mazefmt: on\nbarrier(1, 2).\n"},
	{"no sort across a directive", sorts + "barrier(2, 2).\n:- begin_tests(a).\nbarrier(1, 2).\n", ""},
	{"wide spaces and parentheses", size + "\u3000( barrier(1,2) ).\n", size + "(barrier(1, 2)).\n"},
	{"no sort among rules", sorts + "barrier(2, 2).\nbarrier(1, _) :- !, fail.\nbarrier(1, 2).\n", ""},
}

func TestFormat(t *testing.T) {
	for _, c := range formatCases {
		t.Run(c.name, func(t *testing.T) {
			if c.want == "" {
				c.want = c.text
			}
			checkEdits(t, c.text, c.want, (*format.File).Format)
		})
	}
}
