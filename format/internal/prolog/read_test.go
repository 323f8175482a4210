package prolog_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

var kindNames = map[maze.Kind]string{
	maze.Syntax: "syntax", maze.NotStatic: "not-static", maze.TooLarge: "too-large", maze.SizeMismatch: "size-mismatch",
	maze.OutOfRange: "out-of-range", maze.DuplicateCell: "duplicate-cell", maze.MisspeltFact: "misspelt-fact",
	maze.StaleDrawing: "stale-drawing",
}

// summary writes each maze as its name, its rows with S and E for marked
// endpoints and s and e for assumed ones, and the kinds of its problems.
func summary(f *format.File) string {
	var mazes []string
	for _, m := range f.Mazes {
		words := []string{m.Name}
		if m.Complete() {
			words = append(words, rows(m))
		}
		for _, p := range m.Problems.Listed {
			words = append(words, kindNames[p.Kind])
		}
		mazes = append(mazes, strings.TrimSpace(strings.Join(words, " ")))
	}
	return strings.Join(mazes, "; ")
}

func rows(m *maze.Maze) string {
	drawn := make([]string, m.Rows)
	for i := range m.Rows * m.Cols {
		c, mark := maze.Cell{Row: i / m.Cols, Col: i % m.Cols}, "."
		if !m.Open.Has(c) {
			mark = "x"
		}
		for j, endpoints := range [][]maze.Endpoint{m.Exits, m.Starts} {
			if k := slices.IndexFunc(endpoints, func(e maze.Endpoint) bool { return e.Cell == c }); k >= 0 {
				if mark = "ES"[j : j+1]; endpoints[k].Assumed {
					mark = strings.ToLower(mark)
				}
			}
		}
		drawn[c.Row] += mark
	}
	return strings.Join(drawn, "/")
}

func findings(m *maze.Maze) []analysis.Finding {
	return analysis.New(m).Check(context.Background(), nil)
}

const (
	small     = "mazeSize(2, 3).\nbarrier(1, 2).\n"
	smallRows = "sx./..e"
	drawn     = "%    1 2 3\n%   +-----+\n% 1 |. x .|\n% 2 |. . .|\n%   +-----+\n"
)

var readCases = []struct{ name, file, text, want string }{
	{name: "plain", text: small, want: smallRows},
	{name: "size last", text: "barrier(1,2). maze_size(2,3).", want: smallRows},
	{name: "layout", text: "mazeSize( 2 ,\n\t3 ) .\n'barrier'(1 /* row */,\u00a02).% done", want: smallRows},
	{name: "other notations", text: "mazeSize(0x2, 0b11).\nbarrier(01, 2).\n", want: smallRows},
	{name: "script", text: "#!/usr/bin/env swipl\n" + small, want: smallRows},
	{name: "lone CR", text: "% a\rmazeSize(2, 3).\rbarrier(1, 2).\r", want: smallRows},
	{name: "end of file", text: small + "end_of_file.\nbarrier(2, 2).\n", want: smallRows},
	{name: "content alone", file: "notes.txt", text: small, want: smallRows},

	{name: "comments", text: "% barrier(2, 2).\n/* it's\nbarrier(2, 2).\n*/\n" + small, want: smallRows},
	{name: "nested comments", text: "/* /* a */\nbarrier(2, 2).\n*/\n" + small, want: smallRows},
	{name: "comment that does not nest", text: "/* see dir/*.pl */\n" + small + "/* b */", want: smallRows},
	{name: "quotes", text: `a('. barrier(2, 2). ', "\". barrier(2, 2). ", 'it''s', '\x41\', '\\').` + "\n" + small, want: smallRows},
	{name: "string of lines", text: "a(\"\nbarrier(2, 2).\n\").\n" + small, want: smallRows},
	{name: "characters", text: `a(0'', 0''', 0'", 0'%, 0'\', 0'., 0' , 0'(, 0'é, 16'FF, 1.5).` + "\n" + small, want: smallRows},
	{name: "symbols", text: "a(X) :- X =.. [b], X = +/* .\n" + small, want: smallRows},
	{name: "rule bodies", text: small + "a :-\nbarrier(2, 2).\nb :- not barrier(2, 2).\n?- barrier(2, 2).\n", want: smallRows},
	{name: "broken neighbours", text: "a(1,, .\n" + small + "b :- c(\n    barrier(2, 2).\nd :- /*\nbarrier(2, 2).\n*/", want: smallRows},
	{name: "helper of another arity", text: small + "barrier([R, C]) :- barrier(R, C).\nsize([], 0).\nwall(1, 1, 2).\n", want: smallRows},
	{name: "alias", text: small + "maze_size(R, C) :- mazeSize(R, C).\n", want: smallRows},
	{name: "rule that adds walls later", text: small + "add(R, C) :- assertz(barrier(R, C)).\n", want: smallRows},

	{name: "endpoint facts", text: small + "start(2, 1).\ngoal([1, 3]).\nexit(2, 2).\n", want: ".xE/SE."},
	{name: "start alone", text: small + "start(2, 1).\nstart :- go.\n", want: ".x./S.e"},
	{name: "exit alone", text: small + "goal(2, 1).\n", want: "sx./E.."},
	{name: "marked corner", text: small + "start(2, 3).\n", want: ".x./..S"},
	{name: "first corner closed", text: small + "barrier(1, 1).\n", want: "xx./..."},
	{name: "last corner closed", text: small + "barrier(2, 3).\n", want: "sx./..x"},
	{name: "directive beats fact", text: "% mazefmt: start=2,2\n" + small + "start(2, 1).\n", want: ".x./.Se"},
	{name: "directive in a block", text: "/* A maze.\n * mazefmt: start=2,2\n */\n" + small, want: ".x./.Se"},
	{name: "disabled directive", text: "/*\n% mazefmt: start=2,2\n*/\n" + small, want: smallRows},
	{name: "bad directive", text: "% mazefmt: start=S\n" + small, want: "syntax"},

	{name: "named", text: "mazeSize(a, 1, 3).\n% mazefmt: exit=1,2\nmazeSize('b', 2, 2).\nmaze(b, 2, 1, barrier).\n" +
		"maze(a, 1, 2, free).\nmaze(a, 1, 1, coin).\ngoal(a, 1, 2).\n", want: "a sE.; b sE/x."},
	{name: "named by a rule", text: "mazeSize(a, 1, 2).\nmazeSize(b, 1, 2).\nmaze(b, _, 1, barrier).\n", want: "a se; b not-static"},
	{name: "any name by a rule", text: "mazeSize(a, 1, 2).\nmazeSize(b, 1, 2).\nmaze(N, 1, 1, barrier) :- hard(N).\n",
		want: "a not-static; b not-static"},
	{name: "open by a rule", text: "mazeSize(a, 1, 3).\nmaze(N, R, C, open) :- \\+ maze(N, R, C, barrier).\n", want: "a s.e"},
	{name: "named without size", text: "mazeSize(a, 1, 2).\nmaze(b, 1, 1, barrier).\n", want: "a se; b syntax"},
	{name: "open and barrier", text: "mazeSize(a, 1, 3).\nmaze(a, 1, 2, barrier).\nmaze(a, 1, 2, open).\n", want: "a sxe duplicate-cell"},
	{name: "italian", text: "num_col(3).\nnum_righe(2).\niniziale(pos(2,1)).\nfinale(pos(1,3)).\noccupata(pos(1,2)).\n", want: ".xE/S.."},
	{name: "list of exits", text: "num_righe(1). num_col(4). iniziale(pos(1,2)).\nfinale([pos(1,1), pos(1,3)]).\n", want: "ESE."},
	{name: "list of pairs", text: small + "goal([[2, 1], [1, 3]]).\nexit([[2, 2], Rest]).\n", want: "sxE/E.."},
	{name: "italian without walls", text: "numRighe(1).\nnumColonne(3).\niniziale(pos(1,2)).\n", want: ".Se"},
	{name: "italian without columns", text: "num_righe(2).\noccupata(pos(1,2)).\n", want: "syntax"},
	{name: "loose walls", text: "mazeSize(2, 3).\nwall(1, 2).\n", want: smallRows},
	{name: "loose size", text: "size(2, 3).\nbarrier(1, 2).\n", want: smallRows},
	{name: "loose names give way", text: small + "wall(2, 2).\nsize(9, 9).\n", want: smallRows},
	{name: "loose alias of no barriers", text: "mazeSize(1, 2).\n:- dynamic barrier/2.\nblocked(R, C) :- barrier(R, C).\n", want: "se"},
	{name: "loose walls by a rule", text: "mazeSize(2, 3).\nwall(R, 2) :- R < 2.\n", want: "not-static"},

	{name: "ordinary program", text: "size(3, 4).\nwall(1, 2).\nstart(1, 1).\nbarrier(sync).\n"},
	{name: "solver alone", text: "free(R, C) :- mazeSize(H, _), R =< H, \\+ barrier(R, C).\n"},
	{name: "sliding puzzle", text: "num_righe(3).\nnum_col(3).\niniziale([1, 2, v]).\noccupata(pos(1, 1), 1).\n"},
	{name: "generic walls that do not fit", text: "mazeSize(2, 3).\nwall(0, 2).\n"},
	{name: "walls between cells", text: "mazeSize(2, 3).\nwall(1, 1, 1, 2).\n"},
	{name: "perl call", text: "barrier(1, 2);\nbarrier(1, 3);\n"},
	{name: "perl that quotes a maze", text: "use strict;\nprint <<END;\n" + small + "END\n"},
	{name: "prose", file: "README.txt", text: "Write your maze like this.\n\n" + small},

	{name: "from zero by an endpoint", text: "mazeSize(2, 3).\nbarrier(1, 1).\nstart(0, 1).\n", want: ".S./.xe"},
	{name: "from zero by a directive", text: "% mazefmt: exit=0,2\nmazeSize(2, 3).\nbarrier(1, 1).\n", want: "s.E/.x."},
	{name: "from zero by two barriers", text: "mazeSize(2, 3).\nwall(0, 1).\nwall(1, 0).\n", want: "sx./x.e"},
	{name: "one zero", text: small + "barrier(0, 1).\n", want: smallRows + " out-of-range"},
	{name: "zeros that do not fit", text: small + "barrier(0, 1).\nbarrier(0, 2).\ngoal(2, 3).\n", want: "sx./..E out-of-range out-of-range"},
	{name: "own names", text: "% mazefmt: facts=size:area,wall:rock,start:in,exit:out\narea(2, 3).\nrock(pos(1, 2)).\nin([2, 1]).\nout(1, 3).\nbarrier(2, 2).\n", want: ".xE/S.."},
	{name: "own name for walls", text: "mazeSize(2, 3). % mazefmt: facts=wall:rock\nrock(1, 2).\nrok(2, 2).\n", want: smallRows + " misspelt-fact"},
	{name: "own name among named mazes", text: "% mazefmt: facts=wall:maze,exit:out\nmazeSize(a, 1, 3).\nout(a, 1, 2).\n", want: "a sE."},
	{name: "own name in Italian", text: "% mazefmt: facts=size:num_righe,wall:muro\nnum_righe(2).\nnum_col(3).\nmuro(pos(1, 2)).\n", want: smallRows},
	{name: "named endpoint is missing", text: "% mazefmt: facts=start:start,exit:goal\n" + small + "start(1, 1).\n", want: "Sx./..."},
	{name: "own names are missing", text: "% mazefmt: facts=size:area,wall:rock\nboard(2, 3).\n", want: "syntax"},
	{name: "own name that is no atom", text: "% mazefmt: facts=size:%,wall:R\n" + small, want: "syntax"},
	{name: "bad facts setting", text: "% mazefmt: facts=rock\nrock(2, 3).\n", want: "syntax syntax"},
	{name: "facts setting in a string", text: "a(\"\n% mazefmt: facts=wall:rock\n\").\n" + small, want: smallRows},

	{name: "parentheses", text: "(mazeSize(2, 3)).\n(( barrier(1,2) )).\n", want: smallRows},
	{name: "rule in parentheses", text: small + "(barrier(2, C) :- C > 2).\n", want: "not-static"},
	{name: "wide spaces", text: "mazeSize(2,\u20033).\u3000barrier(1, 2).\n", want: smallRows},
	{name: "quasi-quotation", text: "a({|string||it's\nbarrier(2, 2).\n|}).\n" + small, want: smallRows},
	{name: "open quasi-quotation", text: "a({|string||\n" + small, want: "syntax"},
	{name: "cleared before loading", text: ":- retractall(barrier(_, _)).\n" + small, want: smallRows},
	{name: "cleared on loading", text: small + ":- retractall(barrier(_, _)).\nbarrier(1, 2).\n", want: "not-static"},
	{name: "endpoint in another notation", text: small + "goal(2-1).\n", want: "sx./..."},
	{name: "endpoint with a variable", text: small + "goal(2, _).\n", want: "sx./..."},
	{name: "endpoint without a comma", text: small + "goal(2 2).\n", want: "syntax"},
	{name: "no opening bracket", text: small + "barrier2, 3).\n", want: "syntax"},
	{name: "invisible character", text: small + "\u200bbarrier(2, 2).\n", want: smallRows + " misspelt-fact"},
	{name: "no size", text: "barrier(1, 2).\n", want: "syntax"},
	{name: "empty size", text: "mazeSize(0, 3).\n", want: "syntax"},
	{name: "no full stops", text: "mazeSize(2, 3)\nbarrier(1, 2)\nbarrier(2, 2)", want: "syntax syntax syntax"},
	{name: "comma for full stop", text: small + "barrier(2, 1),\nbarrier(2, 2).\n", want: "syntax"},
	{name: "no blank after full stop", text: small + "barrier(2, 1).barrier(2, 2).\n", want: "syntax"},
	{name: "half a fact", text: small + "barrier(2,", want: "syntax"},
	{name: "half a name", text: small + "barr\nbarrier(2, 2).\n", want: "syntax"},
	{name: "half a fact among facts", text: small + "barrier(2, \nbarrier(2, 2).\n", want: "syntax"},
	{name: "blank before bracket", text: small + "barrier (2, 2).\n", want: "syntax"},
	{name: "one number", text: small + "barrier(22).\n", want: "syntax"},
	{name: "three numbers", text: small + "barrier(2, 2, 2).\n", want: "syntax"},
	{name: "fraction", text: small + "barrier(2.2, 1).\n", want: "syntax"},
	{name: "half an endpoint", text: small + "start(2, ", want: "syntax"},
	{name: "clause runs into the size", text: "a(1)\n" + small, want: "syntax"},
	{name: "clause runs on in one line", text: "mazeSize(2, 3). a(1) barrier(1, 2).", want: "syntax"},
	{name: "open quote", text: "a('oops).\n" + small, want: "syntax"},
	{name: "quote closed by the next", text: "mazeSize(2, 3).\na('oops).\nbarrier(1, 2).\nb('c').\n", want: "syntax"},
	{name: "open comment", text: "mazeSize(2, 3).\n/* walls\nbarrier(1, 2).\n", want: "syntax"},
	{name: "rule", text: small + "barrier(2, C) :- C > 2.\n", want: "not-static"},
	{name: "rule with numbers", text: small + "barrier(2, 2) :- hard.\n", want: "not-static"},
	{name: "variable", text: small + "barrier(2, _).\n", want: "not-static"},
	{name: "size by a rule", text: "mazeSize(N, N) :- side(N).\nbarrier(1, 2).\n", want: "not-static"},
	{name: "wall in a module", text: small + "user:barrier(2, 2).\n", want: "not-static"},
	{name: "repeat after a retraction", text: small + ":- retract(barrier(2, 2)).\nbarrier(2, 2).\nbarrier(2, 2).\n", want: "not-static"},
	{name: "endpoints among named cells", text: "mazeSize(a, 1, 3).\nmaze(a, 1, 3, start).\nmaze(a, 1, 2, goal).\n", want: "a .ES"},
	{name: "endpoints of another shape", text: "num_righe(1).\nnum_col(3).\noccupata(pos(1, 2)).\niniziale([pos(1, 3), []]).\n", want: ".x."},
	{name: "asserted on loading", text: small + ":- assertz(barrier(2, 2)).\n", want: "not-static"},
	{name: "only asserted", text: "mazeSize(2, 3).\ninit :- assertz(barrier(2, 2)).\n", want: "not-static"},
	{name: "conditional", text: small + ":- if(hard).\nbarrier(2, 2).\n:- endif.\nbarrier(1, 3).\n", want: "not-static"},
	{name: "too large", text: "mazeSize(100000, 100000).\n", want: "too-large"},
	{name: "overflow", text: "mazeSize(18446744073709551617, 1).\n", want: "too-large"},
	{name: "outside", text: small + "barrier(-1, 2).\nbarrier(1, 4).\nbarrier(4294967297, 1).\n",
		want: smallRows + " out-of-range out-of-range out-of-range"},
	{name: "repeat", text: small + "barrier(1,2).\n", want: smallRows + " duplicate-cell"},
	{name: "second size", text: small + "mazeSize(2, 3).\nmaze_size(3, 3).\n", want: smallRows + " size-mismatch"},
	{name: "misspelt", text: small + "barier(2, 1).\nBarrier(2, 2).\n", want: smallRows + " misspelt-fact misspelt-fact"},
	{name: "misspelt endpoint", text: small + "gol(2, 1).\nstar(1, 3).\n", want: smallRows + " misspelt-fact misspelt-fact"},
	{name: "misspelt second exit", text: small + "goal(2, 3).\ngaol(2, 1).\n", want: "sx./..E misspelt-fact"},
	{name: "words near an endpoint's", text: small + "start(1, 1).\nstar(1, 3).\nstart2(2, 2).\ngoat(2, 1).\ngoat(2, 2).\n", want: "Sx./..e"},
	{name: "misspelt generic name", text: "mazeSize(2, 3).\nwall(1, 2).\nwal(2, 2).\nball(2, 1).\n", want: smallRows + " misspelt-fact"},
	{name: "stray digit in a name", text: small + "barrier2(2, 1).\n", want: smallRows + " misspelt-fact"},
	{name: "misspelt size", text: "mazesize(2, 3).\nbarrier(1, 2).\n", want: "syntax misspelt-fact"},
	{name: "misspelt tag", text: "mazeSize(a, 1, 3).\nmaze(a, 1, 2, barier).\n", want: "a s.e misspelt-fact"},
	{name: "similar names", text: small + "barrier2(2, 1).\nbarrier2(1, 1).\ncarrier(2, 2).\na :- carrier(_, _).\n", want: smallRows},

	{name: "drawing", text: small + drawn, want: smallRows},
	{name: "drawing with a path", text: small + "/*\n+---+\n|*X.|\n|***|\n+---+ */", want: smallRows},
	{name: "stale drawing", text: drawn + small + "barrier(2, 2).\n", want: "sx./.xe stale-drawing"},
	{name: "drawing of another maze", text: small + "% +---+\n% |x .|\n% |. x|\n% +---+\n", want: smallRows},
	{name: "table", text: small + "% +-----+\n% |a b c|\n% |1 2 3|\n% +-----+\n", want: smallRows},
	{name: "drawing of a disabled maze", text: "/*\nmazeSize(2, 3).\n" + drawn + "*/\nmazeSize(2, 3).\n", want: "s../..e"},
	{name: "drawing far from its maze", text: drawn + "mazeSize(a, 2, 3).\nmazeSize(b, 2, 3).\nmaze(b, 1, 2, barrier).\n",
		want: "a s../..e; b " + smallRows},
}

func TestEdits(t *testing.T) { sheettest.Run(t) }

func TestRead(t *testing.T) {
	for _, c := range readCases {
		t.Run(c.name, func(t *testing.T) {
			f := mazetest.Conform(t, cmp.Or(c.file, "a.pl"), []byte(c.text))
			if got := summary(f); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestMessages(t *testing.T) {
	for _, c := range []struct{ text, at, message string }{
		{"barrier(1, 2).\n", "barrier(1, 2).", "these barriers have no size; add mazeSize(Rows, Columns)"},
		{"num_righe(2).\noccupata(pos(1,2)).\n", "num_righe(2).", "add num_colonne(Columns)"},
		{small + "barrier(2,1)\n", "barrier(2,1)", "barrier(2, 1) has no full stop"},
		{small + "barrier(a, 1).\n", "barrier(a, 1).", "expected barrier(Row, Column) with whole numbers"},
		{"a('oops).\n" + small, "'oops).", "quote is not closed, so it runs into mazeSize(2, 3)"},
		{small + "barrier(3, 1).\n", "barrier(3, 1).", "2 rows and 3 columns; swapping rows and columns would fit"},
		{small + "barrier(0, 1).\n", "barrier(0, 1).", "2 rows and 3 columns; cells are counted from 1"},
		{small + "barrier(2, 2).\n" + drawn, ".", "the drawing lacks the barrier at [2, 2]"},
	} {
		p := mazetest.Conform(t, "a.pl", []byte(c.text)).Mazes[0].Problems.Listed[0]
		if at := c.text[p.Span.Start:p.Span.End]; at != c.at || !strings.Contains(p.Message, c.message) {
			t.Errorf("%q: got %q at %q, want %q at %q", c.text, p.Message, at, c.message, c.at)
		}
	}
}

func TestPlaces(t *testing.T) {
	const two = "mazeSize(a, 2, 2).\nmazeSize(b, 3, 3).\n"
	for _, c := range []struct{ text, want string }{ // ‸ is the cursor
		{"mazeSize(2, 3).\nbar‸rier(1, 2).\n", "[1, 2] barrier(1, 2)."},
		{"maze‸Size(2, 3).\n", ""},
		{small + "start([2,‸ 1]).\n", "[2, 1] start([2, 1])."},
		{small + "% ?- solve([1, 1], [2,‸3], P).\n", "[2, 3] [2,3]"},
		{small + "go :- solve([‸2, 1], _).\n", "[2, 1] [2, 1]"},
		{small + "step([0,‸ 1]).\n", ""},
		{small + strings.Replace(drawn, "|. . .|", "|. ‸. .|", 1), "[2, 2] ."},
		{"num_righe(2). num_col(2). occupata(pos(1,2)).\ngo :- via(pos(2,‸1)).\n", "[2, 1] pos(2,1)"},
		{two + "go :- solve(a, [1, 1], [2,‸ 2]).\n", "a[2, 2] [2, 2]"},
		{two + "go :- solve(_, [1,‸ 1]).\n", ""},
	} {
		text, got := strings.Replace(c.text, "‸", "", 1), ""
		if at, ok := mazetest.Conform(t, "a.pl", []byte(text)).PlaceAt(strings.Index(c.text, "‸")); ok {
			got = fmt.Sprintf("%s%s %s", at.Maze.Name, at.Maze.Coords.Label(at.Place.Cell), text[at.Span.Start:at.Span.End])
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestOnlyFactsAreACellsOwnText(t *testing.T) {
	m := mazetest.Conform(t, "a.pl", []byte(small+drawn+"start(2, 1).\n% [2, 1]\n")).Mazes[0]
	if span, ok := m.Source.Span(maze.Place{Cell: maze.Cell{Row: 1}}); ok {
		t.Errorf("an open cell has the span %v", span)
	}
	want := maze.Span{Start: len("mazeSize(2, 3).\n"), End: len(small) - 1}
	if span, _ := m.Source.Span(maze.Place{Cell: maze.Cell{Col: 1}}); span != want {
		t.Errorf("the barrier has the span %v, want %v", span, want)
	}
}

func TestGridsOfAFileShareALimit(t *testing.T) {
	var text []byte
	for i := range 50 {
		text = fmt.Appendf(text, "mazeSize(m%d, 11000, 11000).\n", i)
	}
	mazes := format.Parse("a.pl", text, format.Options{}).Mazes
	if first, last := mazes[0], mazes[49]; !first.Complete() || last.Problems.Total(maze.TooLarge) != 1 {
		t.Errorf("the first maze has the problems %v and the last %v", first.Problems.Listed, last.Problems.Listed)
	}
}
