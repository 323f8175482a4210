package analysis

import "mazels/format/maze"

func ambiguousReading() Rule {
	return Rule{
		Name:     "ambiguous-reading",
		Severity: Hint,
		Summary:  "A grid can be read in two ways, and neither is much likelier.",
		Doc: `The message names both readings and the setting that decides. If the likelier
reading has faults, this finding takes their place, at the severity of the worst.
Only ` + "`syntax`, `not-static` and `too-large`" + ` stay. No setting makes it less severe,
and turning it off brings those faults back. If only the markers are in doubt, the
faults of the walls and rows are certain, so they stay too, but without their fixes.
If only a program's start or exit is in doubt, or can't be read, the fixes stay as well.
If only a tile that its program does not explain is in doubt, all faults stay.

The fixes pin either reading. ` + "`mazefmt init`" + ` pins those of a whole folder.`,
		run: checkReading,
	}
}

// InDoubt reports whether a grid has a second reading that is nearly as likely.
// All answers are then those of the likelier one, and none is a verdict.
func (a *Analysis) InDoubt() bool { return a.Maze.Doubt != "" && a.Maze.Guess != nil }

func checkReading(p *pass) {
	if !p.InDoubt() {
		return
	}
	m, verdicts, worst := p.m, p.findings, Finding{Severity: Hint}
	p.findings = nil
	for _, f := range verdicts {
		if isCertain(m, f) {
			if m.TilesInDoubt() {
				f.fixes, f.searchFixes = nil, nil // nothing edits such a grid
			}
			p.findings = append(p.findings, f)
		} else if f.Severity > worst.Severity {
			worst = f
		}
	}
	message := m.Doubt
	switch {
	case worst.Severity == Hint:
	case m.EndsInDoubt():
		message += "; as it was read, " + worst.Message
	default:
		message += "; the likelier reading has faults"
	}
	p.findings = append(p.findings, Finding{
		Rule: p.rule.Name, Severity: max(worst.Severity, p.severity), Span: m.Head, Message: message,
		searchFixes: func() []maze.Fix { return pinFixes(m.Guess()) },
	})
}

// isCertain reports whether a finding holds whichever way the doubt is settled.
func isCertain(m *maze.Maze, f Finding) bool {
	rule, _ := FindRule(f.Rule)
	return m.Doubted == maze.DoubtedOddTiles || (m.Doubted != maze.DoubtedWalls && rule.aboutWalls)
}

func pinFixes(guess maze.Guess) []maze.Fix {
	var fixes []maze.Fix
	for _, choice := range guess.Choices[:min(len(guess.Choices), 2)] {
		if len(choice.Settings) > 0 {
			fixes = append(fixes, maze.Fix{Title: "Pin the reading: " + choice.Summary, Change: maze.Pin{Settings: choice.Settings}})
		}
	}
	return fixes
}
