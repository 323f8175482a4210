package analysis_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/mazetest"
)

var update = flag.Bool("update", false, "rewrite the expected findings and the rules page")

// Each archive holds maze files, each followed by all its findings and fixes.
func TestRules(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no archives")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			want := txtar.Archive{Comment: archive.Comment}
			for _, file := range archive.Files {
				if file.Name != "findings" {
					report := describeFindings(t, mazetest.Conform(t, file.Name, file.Data), file.Name)
					want.Files = append(want.Files, file, txtar.File{Name: "findings", Data: report})
				}
			}
			checkGolden(t, path, string(txtar.Format(&want)))
		})
	}
}

func describeFindings(t *testing.T, file *format.File, name string) (out []byte) {
	position := func(span maze.Span) string {
		return fmt.Sprintf("%d:%d", lines.NewIndex(file.Text).Line(span.Start)+1, span.Start-lines.Start(file.Text, span.Start)+1)
	}
	for _, m := range file.Mazes {
		for _, f := range check(t, m) {
			out = fmt.Appendf(out, "%s: %s: %s [%s]\n", position(f.Span), f.Severity, f.Message, f.Rule)
			for _, related := range f.Related {
				out = fmt.Appendf(out, "  see %s: %s\n", position(related.Span), related.Message)
			}
			for _, fix := range f.Fixes() {
				out = fmt.Appendf(out, "  %s: %s\n", map[bool]string{true: "safe fix", false: "fix"}[fix.Safe], fix.Title)
				checkFixRemoves(t, file, name, m, f, fix)
			}
		}
	}
	return out
}

func check(t *testing.T, m *maze.Maze) []analysis.Finding {
	return analysis.New(m).Check(t.Context(), nil)
}

func checkFixRemoves(t *testing.T, file *format.File, name string, m *maze.Maze, finding analysis.Finding, fix maze.Fix) {
	t.Helper()
	edits, err := file.Fix(m, fix)
	if _, pins := fix.Change.(maze.Pin); pins && errors.Is(err, maze.ErrNoComments) {
		return
	} else if err != nil {
		t.Errorf("%s: %s: %v", name, fix.Title, err)
		return
	}
	text, err := maze.Apply(file.Text, edits)
	if err != nil {
		t.Fatal(err)
	}
	before, after := check(t, m), check(t, format.Parse(name, text, format.Options{}).Mazes[m.Number-1])
	if count(after, finding.Rule) >= count(before, finding.Rule) || count(after, "syntax") > count(before, "syntax") {
		t.Errorf("%s: %s leaves %v in\n%s", name, fix.Title, after, text)
	}
}

func count(findings []analysis.Finding, rule string) int {
	return len(slices.DeleteFunc(slices.Clone(findings), func(f analysis.Finding) bool { return f.Rule != rule }))
}

func TestEveryFixOfTheCasesRemovesItsFinding(t *testing.T) {
	fixes := 0
	for _, c := range mazetest.AllCases(t) {
		fixes += bytes.Count(describeFindings(t, mazetest.Conform(t, c.Name, c.Data), c.Name), []byte("fix: "))
	}
	if fixes < 50 {
		t.Errorf("only %d fixes were tried", fixes)
	}
}

// pockets returns a maze of single open cells with walls all around.
func pockets(rows, cols int) *maze.Maze {
	wall := strings.Repeat("#", 2*cols+1) + "\n"
	text := wall + strings.Repeat(strings.Repeat("# ", cols)+"#\n"+wall, rows)
	return format.Parse("pockets.maze", []byte(strings.Replace(text, " ", "S", 1)), format.Options{}).Mazes[0]
}

func TestFindingsAreCappedWithATotal(t *testing.T) {
	findings := analysis.New(pockets(20, 20)).Check(t.Context(), map[string]analysis.Severity{
		"missing-endpoint": analysis.Off, "disconnected-region": analysis.Error,
	})
	last := findings[len(findings)-1]
	if len(findings) != 101 || last.Severity != analysis.Error || !strings.HasPrefix(last.Message, "399 findings") {
		t.Errorf("%d findings, the last being %+v", len(findings), last)
	}
}

func TestPastTheBudgetOnlyTheFixSearches(t *testing.T) {
	findings := check(t, pockets(300, 300))
	f := findings[slices.IndexFunc(findings, func(f analysis.Finding) bool { return f.Rule == "disconnected-region" })]
	if strings.Contains(f.Message, "opening") || f.Fixes()[0].Title != "Connect the region by opening the wall at (2, 3)" {
		t.Errorf("%s, fixed by %v", f.Message, f.Fixes())
	}
}

func TestPastTheBoundOfKeysReachabilityIsStillKnown(t *testing.T) {
	const keys = "abcdfhijklmnopqrtuvw"
	var doors []string
	var room strings.Builder
	for _, key := range keys {
		doors = append(doors, fmt.Sprintf("%c:%c", key-'a'+'A', key))
		fmt.Fprintf(&room, "%c#", key)
	}
	wall := strings.Repeat("#", 64) + "\n"
	text := "; mazefmt: doors=" + strings.Join(doors, ",") + "\n" + wall +
		"#" + room.String() + strings.Repeat("#", 23) + "\n" +
		"#S" + strings.Repeat(" ", 40) + strings.ToUpper(keys) + "E#\n" + wall
	a := analysis.New(format.Parse("keys.maze", []byte(text), format.Options{}).Mazes[0])
	_, err := a.Solve()
	if findings := a.Check(t.Context(), nil); len(findings) > 0 || a.Moves() != analysis.NotComputed || !strings.Contains(err.Error(), "not computed") {
		t.Errorf("findings %v, %d moves, %v", findings, a.Moves(), err)
	}
}

func TestAMazeWithoutASourceHasTheSameFindings(t *testing.T) {
	messages := func(m *maze.Maze) (all []string) {
		for _, f := range check(t, m) {
			all = append(all, fmt.Sprint(f.Rule, f.Message, len(f.Fixes())))
		}
		slices.Sort(all)
		return all
	}
	for _, c := range mazetest.AllCases(t) {
		for _, m := range format.Parse(c.Name, c.Data, format.Options{}).Mazes {
			built := *m
			built.Source = nil
			if got, want := messages(&built), messages(m); !slices.Equal(got, want) {
				t.Errorf("%s: got %q, want %q", c.Name, got, want)
			}
		}
	}
}
