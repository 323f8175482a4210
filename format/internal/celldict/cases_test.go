package celldict_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/mazetest"
)

var update = flag.Bool("update", false, "write the answers into testdata")

func archives(t testing.TB) map[string]*txtar.Archive {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar")
	found := map[string]*txtar.Archive{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		found[path] = archive
	}
	if len(found) == 0 {
		t.Fatal("no test data")
	}
	return found
}

// TestCases runs the archives of all the formats that are built on this
// package. A file whose name begins with ">" is a question about the input
// before it, and holds the answer.
func TestCases(t *testing.T) {
	for path, archive := range archives(t) {
		var input txtar.File
		for i, file := range archive.Files {
			question, asks := strings.CutPrefix(file.Name, "> ")
			if !asks {
				input = file
				continue
			}
			t.Run(filepath.Base(path)+"/"+input.Name+"/"+question, func(t *testing.T) {
				got := answer(t, input.Name, input.Data, question)
				if *update {
					archive.Files[i].Data = []byte(got)
				} else if diff := cmp.Diff(string(file.Data), got); diff != "" {
					t.Errorf("-want +got:\n%s", diff)
				}
				crlf := answer(t, input.Name, bytes.ReplaceAll(input.Data, []byte("\n"), []byte("\r\n")), question)
				if strings.ReplaceAll(crlf, "\r\n", "\n") != got || (strings.Contains(crlf, "\r") && strings.Count(crlf, "\r") != strings.Count(crlf, "\n")) {
					t.Errorf("with CRLF the answer is %q", crlf)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func answer(t *testing.T, name string, data []byte, question string) string {
	f := mazetest.Conform(t, name, data)
	verb, rest, _ := strings.Cut(question, " ")
	var edits []maze.Edit
	var err error
	switch verb {
	case "read":
		return describe(t, f)
	case "places":
		return places(f)
	case "sort":
		f = format.Parse(name, data, sorting(t))
		fallthrough
	case "format":
		edits, err = f.Format()
	case "fix":
		edits, err = fix(t, f, rest)
	default:
		m := f.Mazes[len(f.Mazes)-1]
		edits, err = f.Change(m, change(t, m, verb, strings.Fields(rest)))
	}
	if err != nil {
		return "refused: " + err.Error() + "\n"
	}
	if len(edits) == 0 {
		return "unchanged\n"
	}
	text, err := maze.Apply(f.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	mazetest.Conform(t, name, text)
	return string(text)
}

func sorting(t testing.TB) (opts format.Options) {
	if err := opts.Flags.Set("sort", "true"); err != nil {
		t.Fatal(err)
	}
	return opts
}

func describe(t *testing.T, f *format.File) string {
	var out strings.Builder
	index := lines.NewIndex(f.Text)
	for _, m := range f.Mazes {
		fmt.Fprintf(&out, "%s %q: %d rows, %d columns, %d open", m.Format, m.Name, m.Rows, m.Cols, m.Open.Count())
		for _, e := range m.Starts {
			out.WriteString(", from " + m.Coords.Label(e.Cell))
		}
		for _, e := range m.Exits {
			out.WriteString(", to " + m.Coords.Label(e.Cell))
		}
		out.WriteString("\n")
		for _, finding := range analysis.New(m).Check(t.Context(), nil) {
			fmt.Fprintf(&out, "  line %d %q: %s %s", index.Line(finding.Span.Start)+1,
				f.Text[finding.Span.Start:finding.Span.End], finding.Severity, finding.Rule)
			// The wording of the other findings is not this package's.
			if slices.ContainsFunc(m.Problems.Listed, func(p maze.Problem) bool { return p.Message == finding.Message }) {
				out.WriteString(": " + finding.Message)
			}
			out.WriteString("\n")
		}
	}
	if len(f.Mazes) == 0 {
		return "no maze\n"
	}
	return out.String()
}

func places(f *format.File) string {
	var out strings.Builder
	m := f.Mazes[0]
	for place, span := range m.Source.Places(m.Span) {
		own, _ := m.Source.Span(place)
		fmt.Fprintf(&out, "%s %s: %s", m.Coords.Label(place.Cell), place.Side, f.Text[span.Start:span.End])
		if own != span {
			fmt.Fprintf(&out, " at %s", f.Text[own.Start:own.End])
		}
		out.WriteString("\n")
	}
	return out.String()
}

// fix applies, all at once, every fix whose title begins as given.
func fix(t *testing.T, f *format.File, title string) (edits []maze.Edit, err error) {
	m := f.Mazes[0]
	for _, finding := range analysis.New(m).Check(t.Context(), nil) {
		for _, fix := range finding.Fixes() {
			if !strings.HasPrefix(fix.Title, title) {
				continue
			}
			more, err := f.Fix(m, fix)
			if err != nil {
				return nil, err
			}
			edits = append(edits, more...)
		}
	}
	return edits, nil
}

// change reads a question such as "open 1,2:left 3,3" or "start 2,2".
func change(t *testing.T, m *maze.Maze, verb string, words []string) maze.Change {
	var places []maze.Place
	for _, word := range words {
		var pair [2]int
		key, side, _ := strings.Cut(word, ":")
		if _, err := fmt.Sscanf(key, "%d,%d", &pair[0], &pair[1]); err != nil {
			t.Fatal(err)
		}
		places = append(places, maze.Place{
			Cell: m.Coords.Cell(pair),
			Side: maze.Side(slices.Index([]string{"", "left", "right", "up", "down"}, side)),
		})
	}
	switch verb {
	case "open", "close":
		return maze.SetWalls{Places: places, Open: verb == "open"}
	case "start":
		return maze.SetStart{Cell: places[0].Cell}
	case "solve":
		path, err := analysis.New(m).Solve()
		if err != nil {
			t.Fatal(err)
		}
		return maze.SetPath{Cells: path}
	}
	t.Fatalf("unknown question %q", verb)
	return nil
}
