package analysis

import "mazels/format/maze"

func syntax() Rule {
	return Rule{
		Name:     "syntax",
		Severity: Error,
		Summary:  "Maze text or a directive can't be read.",
		Doc: `This also covers barriers without a size, and no maze in a .maze file or in one
whose ` + "`format` or `preset`" + ` is set. Until it is mended, the maze gets no verdict
on regions or reachability, and the file is not formatted.

With ` + "`--strict`" + `, any other named file without a maze gets it as a warning.`,
		run: func(p *pass) {
			p.reportProblems(maze.Syntax)
			for _, name := range p.m.Ignored {
				if isBadRuleName(name) {
					_, err := FindRule(name.Text)
					p.report(Error, func() Finding { return Finding{Span: name.Span, Message: "bad directive: " + err.Error()} })
				}
			}
		},
	}
}

// isBadRuleName checks a name from a directive, which the readers can't: they
// know no rules.
func isBadRuleName(name maze.Word) bool {
	if name.Span.Empty() {
		return false
	}
	_, err := FindRule(name.Text)
	return err != nil
}
