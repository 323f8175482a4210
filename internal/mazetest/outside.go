// Package mazetest holds what the tests of several packages share.
package mazetest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Program returns the path of an outside program. Where it is absent the test
// is skipped, unless MAZELS_REQUIRE_PROGRAMS is set, as it is in CI.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err == nil {
		return path
	}
	if os.Getenv("MAZELS_REQUIRE_PROGRAMS") != "" {
		t.Fatalf("%s is required: %v", name, err)
	}
	t.Skipf("%s is not installed", name)
	return ""
}

// Root returns the module's directory.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the working directory")
	return ""
}

// A Case is a sample file.
type Case struct {
	Name string // relative to testdata/cases, with slashes
	Data []byte
}

// Cases returns the sample files that every feature should work on. It leaves
// out those that are there for being unreadable, or in doubt.
func Cases(t testing.TB) []Case {
	t.Helper()
	return slices.DeleteFunc(AllCases(t), func(c Case) bool {
		return strings.HasPrefix(c.Name, "faults/") || strings.HasPrefix(c.Name, "reading/")
	})
}

// AllCases returns the sample files whose answers are in testdata/cases/expected.json.
func AllCases(t testing.TB) []Case {
	t.Helper()
	var cases []Case
	folder := os.DirFS(filepath.Join(Root(t), "testdata", "cases"))
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "expected.json" || entry.Name() == "mazefmt.toml" {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		cases = append(cases, Case{name, data})
		return err
	})
	if err != nil || len(cases) == 0 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	return cases
}
