// Package compat tests that what a release wrote still opens, and means what it meant.
package compat

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/report"
	"mazels/internal/selection"
)

// figures and finding hold the keys of the JSON output that are not wording.
type figures struct {
	File, Name, Format, Endpoints      string
	Maze, Rows, Columns, Open, Regions int
	Start                              [2]int
	Exits                              [][2]int
	Moves                              *int
}

type finding struct{ File, Rule, Severity string }

func TestFilesOfEachRelease(t *testing.T) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, path := range archives {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			must(t, err)
			t.Chdir(t.TempDir())
			must(t, txtar.Write(archive, "."))
			mazes, findings := openAll(t)
			if diff := cmp.Diff(recorded[figures](t, "info.json"), mazes); diff != "" {
				t.Errorf("mazes (-release +now):\n%s", diff)
			}
			if diff := cmp.Diff(recorded[finding](t, "lint.json"), findings); diff != "" {
				t.Errorf("findings (-release +now):\n%s", diff)
			}
		})
	}
}

func openAll(t *testing.T) (mazes []figures, findings []finding) {
	var info bytes.Buffer
	stream := report.NewArray(&info)
	for source, err := range (selection.Selector{Configs: &config.Cache{}}).Files(t.Context(), []string{"."}, nil) {
		must(t, err)
		f, err := new(check.Loader).Load(source)
		must(t, err)
		f.Source.Path = filepath.ToSlash(source.Path)
		stream.Add(report.InfoJSON(f))
		for _, found := range f.Findings(t.Context()) {
			if found.Severity > analysis.Hint {
				findings = append(findings, finding{f.Source.Path, found.Rule, found.Severity.String()})
			}
		}
		if edits, err := f.Format(); err != nil || len(edits) > 0 {
			t.Errorf("%s no longer counts as formatted: %v, %v", source.Path, edits, err)
		}
		if strings.HasPrefix(f.Source.Path, "solved/") && (len(f.Mazes) == 0 || f.Mazes[0].Path == nil) {
			t.Errorf("the path in %s is no longer seen", source.Path)
		}
	}
	stream.Close()
	must(t, json.Unmarshal(info.Bytes(), &mazes))
	return mazes, findings
}

func recorded[T figures | finding](t *testing.T, name string) (all []T) {
	data, err := os.ReadFile(name)
	must(t, err)
	must(t, json.Unmarshal(data, &all))
	return all
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
