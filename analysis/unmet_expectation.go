package analysis

import (
	"fmt"
	"slices"
	"strconv"

	"mazels/expect"
	"mazels/format/maze"
	"mazels/internal/spell"
)

func unmetExpectation() Rule {
	return Rule{
		Name:     "unmet-expectation",
		Severity: Error,
		Summary:  "A condition of the `expect` setting does not hold.",
		Doc: `The message shows the figures that the condition names. One that rests on a
figure that the maze does not have, such as the moves of a maze without a path,
does not hold.

A maze that is unsolvable, and whose condition demands that, gets none of the
findings that say so: ` + "`unreachable-exit`, `unreachable-item`, `stuck-box`" + `, an
endpoint on a wall, and ` + "`disconnected-region`" + ` for a region that holds an
endpoint, an item or a key.`,
		needsGrid: true,
		run: func(p *pass) {
			for _, text := range p.m.Expect {
				if message := p.unmet(text.Text); message != "" {
					span := text.Span
					if span.Empty() {
						span = p.m.Head
					}
					p.report(Error, func() Finding { return Finding{Span: span, Message: message} })
				}
			}
		},
	}
}

// unmet says how the maze fails a condition, or returns "".
func (a *Analysis) unmet(text string) string {
	condition, err := expect.ParseCondition(text)
	if err != nil {
		return fmt.Sprintf("the condition %q can't be read: %v", text, err)
	}
	holds, err := condition.Eval(a.Value)
	if err == nil && holds != 0 {
		return ""
	}
	var actual []string
	lacksValue := false
	for _, figure := range condition.Figures() {
		switch value, ok := a.Value(figure.Name); {
		case !ok:
			actual, lacksValue = append(actual, figure.Name+" has no value"), true
		case figure.Boolean:
			actual = append(actual, figure.Name+" is "+strconv.FormatBool(value != 0))
		default:
			actual = append(actual, figure.Name+" is "+strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	if actual == nil {
		actual = append(actual, "that never holds")
	}
	message := fmt.Sprintf("expected %q, but %s", text, spell.List(actual))
	if err != nil && !lacksValue {
		message += fmt.Sprintf(" (%v)", err)
	}
	return message + a.assumedBy(condition)
}

// assumedBy returns what a condition's figures rest on, to append to its message.
func (a *Analysis) assumedBy(condition *expect.Expr) string {
	var start, exit maze.Endpoint
	needsEnds := func(f expect.Figure) bool {
		return slices.Contains([]string{"solvable", "moves", "cost", "turns", "farthest_moves"}, f.Name)
	}
	if m := a.Maze; len(m.Starts) > 0 && len(m.Exits) > 0 && slices.ContainsFunc(condition.Figures(), needsEnds) {
		start, exit = m.Starts[0], m.Exits[0]
	}
	return assumptions(a.Maze, start, exit)
}

// unsolvableAsExpected reports whether the maze is unsolvable, and has a
// condition that no solvable maze could meet, whatever its other figures.
func (a *Analysis) unsolvableAsExpected() bool {
	demandsIt := func(text maze.Word) bool {
		condition, err := expect.ParseCondition(text.Text)
		if err != nil {
			return false
		}
		holds, err := condition.Eval(func(name string) (float64, bool) { return truth(true), name == "solvable" })
		return err == nil && holds == 0
	}
	return slices.ContainsFunc(a.Maze.Expect, demandsIt) && a.solvable() == no
}
