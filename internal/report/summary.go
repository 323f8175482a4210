package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mazels/analysis"
	"mazels/internal/check"
	"mazels/internal/selection"
	"mazels/internal/spell"
)

// A Summary counts what a run has seen. Its zero value is empty.
type Summary struct {
	Files      int // with a maze, or with a finding about the whole file
	Mazes      int
	Unchecked  int // mazes that were not checked for a way out
	Doubted    int // mazes with a second reading
	CloseCalls int // grids that are nearly as likely a maze as none, whichever won
	Skipped    int // files without a maze
	Fixed      int // files that --fix has changed
	Fixable    int // findings that it would mend
	Findings   [analysis.Error + 1]int
}

// Summarize counts one file with the findings that are reported for it.
func Summarize(f *check.File, findings []check.Finding) Summary {
	if len(f.Mazes)+len(findings) == 0 {
		return Summary{Skipped: 1, CloseCalls: len(f.CloseCalls)}
	}
	s := Summary{Files: 1, Mazes: len(f.Mazes), CloseCalls: len(f.CloseCalls)}
	for _, a := range f.Analyses {
		if whyUnchecked(a) != "" {
			s.Unchecked++
		}
		if a.InDoubt() {
			s.Doubted++
		}
		if a.Maze.CloseCall {
			s.CloseCalls++
		}
	}
	for _, finding := range findings {
		s.Findings[finding.Severity]++
		if _, ok := finding.SafeFix(); ok {
			s.Fixable++
		}
	}
	return s
}

// Add adds the counts of another summary.
func (s *Summary) Add(o Summary) {
	s.Files, s.Mazes, s.Unchecked = s.Files+o.Files, s.Mazes+o.Mazes, s.Unchecked+o.Unchecked
	s.Skipped, s.Fixed, s.Fixable = s.Skipped+o.Skipped, s.Fixed+o.Fixed, s.Fixable+o.Fixable
	s.Doubted, s.CloseCalls = s.Doubted+o.Doubted, s.CloseCalls+o.CloseCalls
	for severity, count := range o.Findings {
		s.Findings[severity] += count
	}
}

// Reaches reports whether any finding is at least as severe as least.
func (s *Summary) Reaches(least analysis.Severity) bool { return slices.Max(s.Findings[least:]) > 0 }

// Line returns the summary of a run of lint.
func (s *Summary) Line(passed selection.Tally) string {
	var found []string
	for severity, count := range slices.Backward(s.Findings[:]) {
		if count > 0 {
			found = append(found, spell.Count(count, analysis.Severity(severity).String()))
		}
	}
	if s.Mazes == 0 && found == nil {
		return s.Nothing(passed)
	}
	clauses := []string{fmt.Sprintf("%s: checked %s in %s",
		cmp.Or(spell.List(found), "no findings"), spell.Count(s.Mazes, "maze"), spell.Count(s.Files, "file"))}
	if s.Unchecked > 0 {
		clauses = append(clauses, spell.Count(s.Unchecked, "maze")+" not checked for an exit")
	}
	if s.Doubted > 0 {
		clauses = append(clauses, spell.Count(s.Doubted, "maze")+" with an ambiguous reading, which mazefmt init can pin")
	}
	clauses = append(clauses, s.skipped()...)
	if s.Fixed > 0 {
		clauses = append(clauses, "fixed "+spell.Count(s.Fixed, "file"))
	}
	if s.Fixable > 0 {
		clauses = append(clauses, "--fix would mend "+spell.Count(s.Fixable, "finding"))
	}
	return strings.Join(clauses, "; ")
}

func (s *Summary) skipped() (clauses []string) {
	if s.Skipped > 0 {
		clauses = append(clauses, "skipped "+spell.Count(s.Skipped, "file")+" without a maze")
	}
	if s.CloseCalls > 0 {
		clauses = append(clauses, spell.Count(s.CloseCalls, "close call")+" between a maze and none, which lint --verbose names")
	}
	return clauses
}

// Nothing says that no maze was found, and where one might have been missed.
func (s *Summary) Nothing(passed selection.Tally) string {
	clauses := append([]string{"no maze found"}, s.skipped()...)
	if passed.Ignored > 0 {
		clauses = append(clauses, "left out "+spell.Count(passed.Ignored, "path")+" because of .gitignore or exclude")
	}
	if passed.Irregular > 0 {
		clauses = append(clauses, "left out "+spell.Count(passed.Irregular, "link")+" or special file"+strings.Repeat("s", min(passed.Irregular-1, 1)))
	}
	if len(passed.Extensions) > 0 {
		clauses = append(clauses, "passed over "+commonest(passed.Extensions),
			"to read those, name them on the command line or in an override in mazefmt.toml")
	}
	return strings.Join(clauses, "; ")
}

func commonest(extensions map[string]int) string {
	const listed = 10
	order := slices.SortedFunc(maps.Keys(extensions), func(a, b string) int {
		return cmp.Or(extensions[b]-extensions[a], cmp.Compare(a, b))
	})
	var words []string
	for _, extension := range order[:min(len(order), listed)] {
		words = append(words, fmt.Sprintf("%s (%d)", cmp.Or(extension, "files without an extension"), extensions[extension]))
	}
	if len(order) > listed {
		words = append(words, spell.Count(len(order)-listed, "other extension"))
	}
	return spell.List(words)
}
