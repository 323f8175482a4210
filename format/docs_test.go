package format_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// An example's fence gives its language, its file name, and claims about its first maze.
var example = regexp.MustCompile("(?s)```\\w+ (\\S+) ([^\n]+)\n(.*?)```")

func TestDocumentedExamples(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(mazetest.Root(t), "docs", "formats.md"))
	if err != nil {
		t.Fatal(err)
	}
	var claimed []string
	for _, match := range example.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1) {
		name, claims := match[1], strings.Fields(match[2])
		claimed = append(claimed, claims...)
		t.Run(name, func(t *testing.T) {
			f := mazetest.Conform(t, name, []byte(match[3]))
			if len(f.Mazes) == 0 {
				t.Fatal("no maze was found")
			}
			facts := describe(f)
			for _, claim := range claims {
				if !slices.Contains(facts, claim) {
					t.Errorf("the page says %s, but the file has %v", claim, facts)
				}
			}
			for _, finding := range analysis.New(f.Mazes[0]).Check(context.Background(), nil) {
				if finding.Severity != analysis.Hint {
					t.Errorf("the example is faulty: %s", finding.Message)
				}
			}
		})
	}
	for key, names := range map[string][]string{"format": reader.Formats, "preset": reader.Presets} {
		for _, name := range names {
			if !slices.Contains(claimed, key+"="+name) {
				t.Errorf("no example has %s=%s", key, name)
			}
		}
	}
}

func describe(f *format.File) []string {
	m := f.Mazes[0]
	a := analysis.New(m)
	facts := []string{"format=" + m.Format, "name=" + m.Name, "endpoints=" + endpointKind(m)}
	figures := map[string]int{"mazes": len(f.Mazes), "rows": m.Rows, "columns": m.Cols, "open": m.Open.Count(), "regions": a.Regions().Count()}
	if path, err := a.Solve(); err == nil {
		figures["moves"] = len(path) - 1
	}
	for key, n := range figures {
		facts = append(facts, key+"="+strconv.Itoa(n))
	}
	for _, note := range m.Reading {
		if preset, _, found := strings.Cut(note, " preset"); found {
			facts = append(facts, "preset="+preset)
		}
	}
	return facts
}

func endpointKind(m *maze.Maze) string {
	if slices.ContainsFunc(slices.Concat(m.Starts, m.Exits), func(e maze.Endpoint) bool { return e.Assumed }) {
		return "assumed"
	}
	if len(m.Starts) > 0 {
		return "marked"
	}
	return "none"
}
