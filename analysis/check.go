package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"mazels/format/maze"
)

// A Finding is one fault that a rule reports.
type Finding struct {
	Rule     string
	Severity Severity
	Span     maze.Span
	Message  string
	Related  []maze.Related

	fixes []maze.Fix
	// searchFixes gives the fixes that are too costly to work out unasked. None is safe.
	searchFixes func() []maze.Fix
}

// Fixes returns the ways to mend the fault, the best first. It may have to
// search the whole maze.
func (f *Finding) Fixes() []maze.Fix {
	if f.searchFixes != nil {
		return f.searchFixes()
	}
	return f.fixes
}

// SafeFix returns the fix that may run unattended, if there is one. It never searches.
func (f *Finding) SafeFix() (maze.Fix, bool) {
	if i := slices.IndexFunc(f.fixes, func(fix maze.Fix) bool { return fix.Safe }); i >= 0 {
		return f.fixes[i], true
	}
	return maze.Fix{}, false
}

// Check runs the rules and returns their findings, hints included, in the
// order of the text. severities, which may be nil, overrides those of the rules
// it names. If ctx ends, Check returns early with a part of the findings. In a
// maze without a Source, findings have the span of its Head.
func (a *Analysis) Check(ctx context.Context, severities map[string]Severity) []Finding {
	p := pass{Analysis: a, m: a.Maze}
	known, all := a.Known(), rules()
	p.meantUnsolvable = known && a.unsolvableAsExpected()
	for i := range all {
		p.rule, p.total, p.worstUnlisted = &all[i], 0, Off
		p.severity, p.overridden = severities[p.rule.Name]
		ignored := slices.ContainsFunc(a.Maze.Ignored, func(w maze.Word) bool { return w.Text == p.rule.Name })
		isOff := ignored || (p.overridden && p.severity == Off)
		cannotRun := p.rule.needsGrid && (!known || ctx.Err() != nil)
		if isOff || cannotRun || (p.rule.saysUnsolvable && p.meantUnsolvable) {
			continue
		}
		p.rule.run(&p)
		p.reportTotal()
	}
	slices.SortStableFunc(p.findings, func(a, b Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return p.findings
}

// CheckProblems is [Analysis.Check] for the problems of a file that belong to no maze.
func CheckProblems(problems maze.Problems, severities map[string]Severity) []Finding {
	if len(problems.Listed) == 0 {
		return nil
	}
	return New(&maze.Maze{Problems: problems}).Check(context.Background(), severities)
}

// A pass is one rule's run over one maze.
type pass struct {
	*Analysis
	m        *maze.Maze
	rule     *Rule
	findings []Finding

	meantUnsolvable bool // the maze is unsolvable, and expected to be

	severity      Severity
	overridden    bool
	total         int
	worstUnlisted Severity
}

// report counts a finding and, unless the rule has reached its limit, calls
// describe for the rest of it. A rule with several severities reports the
// worst first.
func (p *pass) report(severity Severity, describe func() Finding) {
	if p.total >= maze.MaxListed {
		p.skip(severity, 1)
		return
	}
	p.total++
	p.add(severity, describe())
}

// skip counts findings that are not listed.
func (p *pass) skip(severity Severity, count int) {
	if count > 0 {
		p.total += count
		p.worstUnlisted = max(p.worstUnlisted, severity)
	}
}

func (p *pass) add(severity Severity, f Finding) {
	if p.overridden {
		severity = p.severity
	}
	f.Rule, f.Severity = p.rule.Name, severity
	p.findings = append(p.findings, f)
}

func (p *pass) reportTotal() {
	if p.worstUnlisted == Off {
		return
	}
	last := slices.MaxFunc(p.findings[len(p.findings)-maze.MaxListed:], func(a, b Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	p.add(p.worstUnlisted, Finding{
		Span:    last.Span,
		Message: fmt.Sprintf("%d findings of this rule in all; only %d are listed", p.total, maze.MaxListed),
	})
}

// textOf returns false for a place without text, as all are in a maze that was built in code.
func (p *pass) textOf(place maze.Place) (maze.Span, bool) {
	if p.m.Source == nil || !p.m.Contains(place.Cell) {
		return maze.Span{}, false
	}
	return p.m.Source.Span(place)
}

// spanOf returns the text of the first place that has any, or else that of the maze.
func (p *pass) spanOf(places ...maze.Place) maze.Span {
	for _, place := range places {
		if span, ok := p.textOf(place); ok {
			return span
		}
	}
	return p.m.Head
}

// spanOfCutOff returns the text of a cell that is cut off. If it has none, that
// is the text of a wall that cuts it off: one of its repair, or one beside it.
func (p *pass) spanOfCutOff(c maze.Cell, repair func() []maze.Place) maze.Span {
	if span, ok := p.textOf(maze.Place{Cell: c}); ok {
		return span
	}
	var walls []maze.Place
	if p.affordsAdvice() {
		walls = slices.Clone(repair())
	}
	for _, side := range maze.Sides {
		walls = append(walls, maze.Place{Cell: c.Step(side)})
	}
	return p.spanOf(walls...)
}

// spanOfEndpoint returns the text that sets an endpoint.
func (p *pass) spanOfEndpoint(e maze.Endpoint) maze.Span {
	if !e.Span.Empty() {
		return e.Span
	}
	return p.spanOf(maze.Place{Cell: e.Cell})
}

func (p *pass) label(c maze.Cell) string { return p.m.Coords.Label(c) }

func wallFix(title string, open bool, walls ...maze.Place) maze.Fix {
	return maze.Fix{Title: title, Change: maze.SetWalls{Places: walls, Open: open}}
}
