// Package sheettest runs the test cases of the drawn formats.
//
// An archive holds cases. The name of each is a title, a file name and any
// settings, separated by " | ". Its text is the file, in which "␣" stands for a
// space that an editor would trim, "␍" for a CR, and "␄" for the end of a file
// without a final newline. Each line that begins with
// "=> " is a command on that file, and is followed by what it must print.
// go test -update rewrites those outputs.
package sheettest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

var update = flag.Bool("update", false, "rewrite the expected outputs")

// A Case is a file with commands to run on it.
type Case struct {
	Title, Name, Text string

	settings []string
	steps    []string // a command, a newline and its output
}

func parseCase(file txtar.File) Case {
	fields, parts := strings.Split(file.Name, " | "), strings.Split(string(file.Data), "\n=> ")
	text := strings.NewReplacer("␣", " ", "␍", "\r", "␄\n", "").Replace(parts[0] + "\n")
	return Case{fields[0], fields[1], text, fields[2:], parts[1:]}
}

func archives(t testing.TB) map[string]*txtar.Archive {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d archives: %v", len(paths), err)
	}
	all := map[string]*txtar.Archive{}
	for _, path := range paths {
		if all[path], err = txtar.ParseFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// Load returns the cases of the drawn formats in the archives that match a pattern.
func Load(pattern string) (cases []Case, err error) {
	paths, err := filepath.Glob(pattern)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			return nil, err
		}
		for _, file := range archive.Files {
			if strings.Contains(file.Name, " | ") {
				cases = append(cases, parseCase(file))
			}
		}
	}
	return cases, err
}

// Reading returns how the case's first maze must be described, or "no maze". It
// fails if the case does not say, or has settings.
func (c Case) Reading() (description string, doubtful, ok bool) {
	for _, step := range c.steps {
		if out, ok := strings.CutPrefix(step, "read\n"); ok && len(c.settings) == 0 {
			first, _, _ := strings.Cut(out, "\n")
			if _, rest, named := strings.Cut(first, `" `); named {
				first = rest
			}
			description, doubtful = strings.CutSuffix(first, inDoubt)
			return description, doubtful, true
		}
	}
	return "", false, false
}

// Run runs the cases in testdata.
func Run(t *testing.T) {
	for path, archive := range archives(t) {
		for i, file := range archive.Files {
			c := parseCase(file)
			t.Run(c.Title, func(t *testing.T) {
				got := c.run(t)
				if archive.Files[i].Data = []byte(strings.SplitAfter(string(file.Data), "\n=> ")[0] + got); *update {
					return
				}
				if want := strings.Join(c.steps, "\n=> "); got != want {
					t.Errorf("%s\ngot:\n=> %swant:\n=> %s", c.Text, got, want)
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

var trailingSpaces = regexp.MustCompile(`(?m) +\r?$`)

func (c Case) run(t *testing.T) string {
	t.Helper()
	var opts format.Options
	for _, setting := range c.settings {
		key, value, _ := strings.Cut(setting, "=")
		target := &opts.Config
		if flagKey, ok := strings.CutPrefix(key, "--"); ok {
			key, target = flagKey, &opts.Flags
		}
		if err := target.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	mazetest.Conform(t, c.Name, []byte(c.Text))
	var outputs []string
	for _, step := range c.steps {
		command, _, _ := strings.Cut(step, "\n")
		out, err := perform(format.Parse(c.Name, []byte(c.Text), opts), command)
		if err != nil {
			out = "error: " + err.Error() + "\n"
		}
		out = trailingSpaces.ReplaceAllStringFunc(out, func(s string) string { return strings.ReplaceAll(s, " ", "␣") })
		if !strings.HasSuffix(out, "\n") {
			out += "␄\n"
		}
		outputs = append(outputs, command+"\n"+strings.ReplaceAll(out, "\r", "␍"))
	}
	return strings.Join(outputs, "=> ")
}

func perform(f *format.File, command string) (string, error) {
	verb, argument, _ := strings.Cut(command, " ")
	if verb == "read" {
		return Summary(f), nil
	}
	if len(f.Mazes) == 0 {
		return "", fmt.Errorf("no maze to %s", verb)
	}
	m := f.Mazes[0]
	a := analysis.New(m)
	path, _ := a.Solve()
	var edits []maze.Edit
	var err error
	switch verb {
	case "explain":
		return explain(a), nil
	case "show":
		return string(m.Source.Show(path)), nil
	case "format":
		edits, err = f.Format()
	case "fix":
		edits, err = fix(f, a, argument)
	default:
		edits, err = f.Change(m, changeFor(m, verb, argument, path))
	}
	if err != nil || len(edits) == 0 {
		return "unchanged\n", err
	}
	text, err := maze.Apply(f.Text, edits)
	return string(text), err
}

// changeFor reads places such as "2,3" and "2,3,left".
func changeFor(m *maze.Maze, verb, argument string, path []maze.Cell) maze.Change {
	var places []maze.Place
	for word := range strings.FieldsSeq(argument) {
		parts := append(strings.Split(word, ","), "", "")
		row, _ := strconv.Atoi(parts[0])
		col, _ := strconv.Atoi(parts[1])
		place := maze.Place{Cell: m.Coords.Cell([2]int{row, col})}
		for _, side := range maze.Sides {
			if side.String() == parts[2] {
				place.Side = side
			}
		}
		places = append(places, place)
	}
	switch verb {
	case "open", "close":
		return maze.SetWalls{Places: places, Open: verb == "open"}
	case "start":
		return maze.SetStart{Cell: places[0].Cell}
	case "exit":
		return maze.SetExit{Cell: places[0].Cell}
	case "ignore":
		return maze.IgnoreRule{Name: argument}
	case "solve":
		return maze.SetPath{Cells: path}
	case "clear":
		return maze.SetPath{}
	}
	return nil
}

func fix(f *format.File, a *analysis.Analysis, title string) ([]maze.Edit, error) {
	for _, finding := range a.Check(context.Background(), nil) {
		for _, fix := range finding.Fixes() {
			if strings.HasPrefix(fix.Title, title) {
				return f.Fix(a.Maze, fix)
			}
		}
	}
	return nil, fmt.Errorf("no fix begins with %q", title)
}

// explain lists how a maze was read, and the reader's own messages.
func explain(a *analysis.Analysis) string {
	m := a.Maze
	out := strings.Join(m.Reading, "\n") + "\n"
	if m.Doubt != "" {
		out += m.Doubt + "\n"
	}
	for _, e := range append(m.Starts[:len(m.Starts):len(m.Starts)], m.Exits...) {
		out += m.Coords.Label(e.Cell) + " is " + e.Origin + "\n"
	}
	for _, p := range m.Problems.Listed {
		out += p.Message + "\n"
	}
	return out
}

const inDoubt = " (in doubt)"

// Summary describes each maze in a line, after its name.
func Summary(f *format.File) string {
	if len(f.Mazes) == 0 {
		return "no maze\n"
	}
	var out strings.Builder
	for _, m := range f.Mazes {
		if m.Name != "" {
			fmt.Fprintf(&out, "%q ", m.Name)
		}
		if out.WriteString(Describe(m)); m.Doubt != "" || m.CloseCall {
			out.WriteString(inDoubt)
		}
		out.WriteString("\n")
	}
	return out.String()
}

// Describe gives a maze's format, size, endpoints ("?" if assumed), moves, items
// and findings ("?" if only a hint), as they are if its reading is right.
func Describe(m *maze.Maze) string {
	var out strings.Builder
	sure := *m
	sure.Doubt, sure.CloseCall = "", false
	fmt.Fprintf(&out, "%s %dx%d%s%s", m.Format, m.Rows, m.Cols, endpoints(m, "from", m.Starts), endpoints(m, "to", m.Exits))
	a := analysis.New(&sure)
	if path, err := a.Solve(); err == nil {
		fmt.Fprintf(&out, " in %d", len(path)-1)
	}
	if m.Path != nil {
		out.WriteString(" drawn")
	}
	for _, items := range m.Items {
		fmt.Fprintf(&out, " %s:%d", items.Name, items.Cells.Count())
	}
	for _, finding := range a.Check(context.Background(), nil) {
		if out.WriteString(" " + finding.Rule); finding.Severity == analysis.Hint {
			out.WriteString("?")
		}
	}
	return out.String()
}

func endpoints(m *maze.Maze, word string, list []maze.Endpoint) (text string) {
	for _, e := range list {
		pair := m.Coords.Pair(e.Cell)
		if text += fmt.Sprintf(" %s %d,%d", word, pair[0], pair[1]); e.Assumed {
			text += "?"
		}
	}
	return text
}
