package codegrid_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/lex"
	"mazels/format/maze"
)

func find(name, text string) *codegrid.File {
	return codegrid.Find([]byte(text), lex.ByExtension(path.Ext(name)))
}

// A sample is a file of an archive, and the file named ">" after it, which describes its grids.
type sample struct{ name, text, want string }

func samples(t testing.TB) (all []sample) {
	archive, err := txtar.ParseFile("testdata/grids.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(archive.Files, 2) {
		all = append(all, sample{pair[0].Name, string(pair[0].Data), string(pair[1].Data)})
	}
	return all
}

func describe(text string, f *codegrid.File) string {
	var out strings.Builder
	for _, g := range f.Grids {
		var rows []string
		for r, row := range g.Rows {
			var words []string
			for c := range row.Tiles {
				words = append(words, g.Word(r, c))
			}
			rows = append(rows, strings.Join(words, map[bool]string{false: ","}[row.Text]))
		}
		fmt.Fprintf(&out, "%s: %s\n", g.Name, strings.Join(rows, "/"))
		for _, word := range g.Words {
			if value, ok := f.Constant(word); ok {
				fmt.Fprintf(&out, "  %s is %s\n", word, value)
			} else if names := f.Names(word); names != nil {
				fmt.Fprintf(&out, "  %s is called %s\n", word, strings.Join(names, " "))
			}
		}
		for i, points := range [][]codegrid.Point{g.Starts, g.Ends} {
			if len(points) > 0 {
				c := g.Cell(&points[0], false)
				fmt.Fprintf(&out, "  %s %d,%d%s\n", []string{"start", "end"}[i], c.Row, c.Col, map[bool]string{true: "?"}[points[0].Tentative])
			}
		}
		for _, flaw := range g.Flaws {
			fmt.Fprintf(&out, "  %s: %s\n", text[flaw.Span.Start:flaw.Span.End], flaw.Message)
		}
	}
	return out.String()
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		for _, ending := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll(s.text, "\n", ending)
			f := find(s.name, text)
			if diff := cmp.Diff(s.want, describe(text, f)); diff != "" {
				t.Errorf("%s with %q: -want +got:\n%s", s.name, ending, diff)
			}
			checkSpans(t, text, f)
			checkWriting(t, s.name, text, f)
		}
	}
}

// checkSpans checks that heads, rows and tiles nest, and come in the order of the text.
func checkSpans(t *testing.T, text string, f *codegrid.File) {
	t.Helper()
	done := 0
	for _, g := range f.Grids {
		if g.Span.Start < done || g.Span.End > len(text) || g.Head.Start != g.Span.Start {
			t.Fatalf("grid %q at %v with its head at %v follows %d", g.Name, g.Span, g.Head, done)
		}
		done = g.Span.Start
		for r, row := range g.Rows {
			spans := g.Spans(r)
			if len(spans) != len(row.Tiles) {
				t.Fatalf("row %d has %d tiles and %d spans", r, len(row.Tiles), len(spans))
			}
			for _, span := range spans {
				isRepeat := span == row.Span // as in [1] * 15
				if span.Empty() || (span.Start < max(done, row.Span.Start) && !isRepeat) || span.End > min(g.Span.End, row.Span.End) {
					t.Fatalf("a tile at %v, after %d, in a row at %v of a grid at %v", span, done, row.Span, g.Span)
				}
				done = span.End
			}
		}
		for _, flaw := range g.Flaws {
			if flaw.Span.Start > flaw.Span.End || flaw.Span.End > len(text) {
				t.Fatalf("a flaw at %v", flaw.Span)
			}
		}
		done = g.Span.End
	}
}

// checkWriting puts each word into an inner cell, and reads the result back.
func checkWriting(t *testing.T, name, text string, f *codegrid.File) {
	t.Helper()
	for i, g := range f.Grids {
		if f.Unsure != nil || len(g.Flaws) > 0 {
			continue
		}
		for _, word := range g.Words {
			edits, err := g.Write(word, 1, 1)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			changed, _ := maze.Apply([]byte(text), edits)
			after := find(name, string(changed)).Grids[i]
			for r, row := range g.Rows {
				for c := range row.Tiles {
					if want := map[bool]string{true: word, false: g.Word(r, c)}[r == 1 && c == 1]; after.Word(r, c) != want {
						t.Fatalf("%s: [%d, %d] is not %q in\n%s", name, r, c, want, changed)
					}
				}
			}
		}
	}
}

func TestWriteKeepsTheSpelling(t *testing.T) {
	for _, c := range []struct{ name, text, word, want string }{
		{"a.py", `[["#","#","#"], ['#',' ','#'], ["#","#","#"]]`, "#", `['#','#','#']`},
		{"a.py", `["\u2588\u2588\u2588", "\u2588 \u2588", "\u2588 \u2588"]`, "█", `"\u2588\u2588\u2588", "\u2588\u2588\u2588"`},
		{"a.py", `[[1,1,1], [1,0,1], [1,'S',1]]`, "S", `[1,'S',1], [`},
		{"a.py", `[[1,1,1], [1,'S',1], [1,0,1]]`, "0", `[1,0,1], [`},
		{"a.py", `[[1,1,1], [1,0,1], [1,0,1]]`, "-2", `[1,-2,1]`},
		{"a.py", `['###', '# #', '###']`, "'", `'#\'#'`},
		{"a.cs", `{@"###", @"# #", @"###"}`, `"`, `@"#""#"`},
		{"a.py", `[[1,1,1], [1,0,1], [1,0,1]]`, "#", `can't be written`},
		{"a.py", `['###', '# #', '###']`, "10", `can't be written`},
		{"a.go", "`###\n# #\n###`", "`", `can't be written`},
		{"a.c", `{{'#','#','#'}, {'#',' ','#'}, {'#','#','#'}}`, "ab", `can't be written`},
		{"a.py", "['###', '# #', '###']\n'", "#", `can't be sure`},
	} {
		edits, err := find(c.name, c.text).Grids[0].Write(c.word, 1, 1)
		got, _ := maze.Apply([]byte(c.text), edits)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), c.want) {
			t.Errorf("%q in %s gives %s, want %s", c.word, c.text, got, c.want)
		}
	}
}

func TestPlacesForComments(t *testing.T) {
	const text = "x = 1\n# about\nmaze = '''\n###\n# #\n###\n''' + f('''\n''')\ny = 2\n"
	f := find("a.py", text)
	g := f.Grids[0]
	above, _ := f.RoomAbove(g.Span.Start, 0)
	below, _ := f.RoomBelow(g.Span.End, len(text))
	comments := f.Comments(maze.Span{End: g.Span.End})
	if !strings.HasPrefix(text[above:], "maze") || text[below:] != "\ny = 2\n" || len(comments) != 1 || text[comments[0].Start:comments[0].End] != "# about" {
		t.Errorf("above %d, below %d, comments %v", above, below, comments)
	}
}

// Each of these would overflow the stack or take hours if a try had no bounds.
func TestDeepAndRepetitiveInput(t *testing.T) {
	for _, unit := range []string{"[", "[[1,", "[1,0,1,\n", "f(", "a.", "'a'+", "[[1,1,1],", "m[0]=", "a,", "{a:", "['a'+", "m.append(", "[a,", "[a*2,\n", "a=a=", "[[1,1,1],[1,1,1],[1,1,1],x,"} {
		if f := find("a.py", strings.Repeat(unit, 100_000)); len(f.Grids) > 1 {
			t.Errorf("%q: %d grids", unit, len(f.Grids))
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(uint8(slices.Index(lex.Languages, lex.ByExtension(path.Ext(s.name)))), s.text)
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		codegrid.MayHoldGrid([]byte(text))
		found := find(lex.Languages[int(language)%len(lex.Languages)].Extensions[0], text)
		checkSpans(t, text, found)
		for _, g := range found.Grids {
			if edits, err := g.Write(g.Words[0], 0, 0); err == nil && len(edits) > 0 {
				t.Fatalf("writing the tile that is there gives %v", edits)
			}
		}
	})
}
