package prolog

import (
	"fmt"

	"mazels/format/maze"
)

// A flaw is a clause that keeps a maze from being read in full.
type flaw struct {
	cause cause
	form  *form
	maze.Span
	// other is what stands in the place of a full stop, or the swallowed fact.
	other maze.Span
}

type cause uint8

const (
	stopless cause = iota
	malformed
	swallowed
	computed
	conditional
	qualified
	assertedOnLoad
	assertedByRule
	// foreign is a wall of a shape that we don't know, such as wall(1, 1, 1, 2).
	foreign
)

// causeOf says what is wrong with a clause whose head is near the form, or
// false if it has a purpose of its own.
func causeOf(c *clause, f *form) (cause, bool) {
	switch {
	case f.role != sizeRole && f.role != wallRole:
		return malformed, c.broken && !c.rule && !c.variables
	case c.arity == f.arity && (c.rule || (c.variables && !c.broken)):
		return computed, true
	case c.rule:
		return 0, false
	case c.broken, c.arity == f.arity:
		return malformed, true
	case f.weight == loose:
		return foreign, !c.variables
	}
	// Fewer or more numbers are a slip, and so is a blank before the bracket.
	return malformed, c.numeric && !f.has(nameSlot)
}

func (f flaw) kind() maze.Kind {
	if f.cause == stopless || f.cause == malformed || f.cause == swallowed {
		return maze.Syntax
	}
	return maze.NotStatic
}

func (f flaw) describe(text []byte) maze.Problem {
	const consequence = "so the maze can't be checked; only facts with whole numbers are read"
	problem := maze.Problem{Span: f.Span}
	switch f.cause {
	case stopless:
		problem.Message = describeStop(text, f)
	case malformed:
		problem.Message = fmt.Sprintf("can't read this fact: expected %s with whole numbers, and a full stop", f.form.spelledOut())
	case swallowed:
		culprit := "clause has no end"
		switch text[f.Start] {
		case '\'', '"', '`':
			culprit = "quote is not closed"
		case '/':
			culprit = "comment is not closed"
		}
		problem.Message = fmt.Sprintf("this %s, so it runs into %s and Prolog loses that fact", culprit, excerpt(text, f.other))
		problem.Related = []maze.Related{{Span: f.other, Message: "the fact that is lost"}}
	case conditional:
		problem.Message = "this fact is loaded only if a condition holds, so the maze can't be checked"
	case qualified:
		problem.Message = "this fact names a module, which may or may not be the maze's, so the maze can't be checked"
	case assertedOnLoad, assertedByRule:
		problem.Message = fmt.Sprintf("%s is changed by code here, %s", f.form.predicate, consequence)
	default:
		problem.Message = fmt.Sprintf("%s is computed here, %s", f.form.predicate, consequence)
	}
	return problem
}

func describeStop(text []byte, f flaw) string {
	switch fact, stop := excerpt(text, f.Span), string(text[f.other.Start:f.other.End]); stop {
	case "":
		return fact + " has no full stop after it"
	case ".":
		return "the full stop after " + fact + " needs a blank or a line end after it"
	default:
		return fmt.Sprintf("%s ends in %q where a fact needs a full stop", fact, stop)
	}
}

// excerpt returns a term for a message: on one line, and not too long.
func excerpt(text []byte, span maze.Span) string {
	return fmt.Sprintf("%.60s", appendFormatted(nil, text, span))
}
