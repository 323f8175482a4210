// Package expect parses and evaluates conditions and formulas over the figures
// of a maze, such as "perfect and moves >= 2 * (rows + columns)". It knows the
// names of the figures; package analysis gives their values.
package expect

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// An Expr is a tree. A leaf is a number, true, false or the name of a figure.
// Any other node is an operator with one operand or two.
type Expr struct {
	Token    string
	Operands []*Expr
	Column   int // of the token in the parsed text, in characters from 1
}

// An Error is a fault at one place of an expression.
type Error struct {
	Column  int // in characters from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Message) }

func (e *Expr) errorf(format string, args ...any) error {
	return &Error{e.Column, fmt.Sprintf(format, args...)}
}

// String returns the expression with each operation in parentheses.
func (e *Expr) String() string {
	switch len(e.Operands) {
	case 0:
		return e.Token
	case 1:
		return fmt.Sprintf("(%s %s)", e.Token, e.Operands[0])
	}
	return fmt.Sprintf("(%s %s %s)", e.Operands[0], e.Token, e.Operands[1])
}

// Figures returns the figures that the expression names, each once, from the left.
func (e *Expr) Figures() []Figure {
	var named []Figure
	if figure, ok := findFigure(e.Token); ok {
		named = append(named, figure)
	}
	for _, operand := range e.Operands {
		for _, figure := range operand.Figures() {
			if !slices.Contains(named, figure) {
				named = append(named, figure)
			}
		}
	}
	return named
}

// Values gives the value of a figure, or false if it has none, as moves has
// none in a maze without a path. True is 1 and false is 0.
type Values func(name string) (float64, bool)

// Holds reports whether a condition is true. One that has no value is not.
func (e *Expr) Holds(values Values) bool {
	value, err := e.Eval(values)
	return err == nil && value != 0
}

// Eval returns the expression's value, which for a condition is 1 or 0. It
// fails with an [*Error] if that depends on a figure without a value or on a
// division by zero.
func (e *Expr) Eval(values Values) (float64, error) {
	switch {
	case len(e.Operands) == 0:
		return e.leaf(values)
	case e.Token == "and":
		return e.decide(values, truth(false))
	case e.Token == "or":
		return e.decide(values, truth(true))
	}
	left, err := e.Operands[0].Eval(values)
	switch {
	case err != nil:
		return 0, err
	case e.Token == "not":
		return truth(left == 0), nil
	case e.Token == "-" && len(e.Operands) == 1:
		return -left, nil
	}
	right, err := e.Operands[len(e.Operands)-1].Eval(values)
	if err != nil {
		return 0, err
	}
	return e.apply(left, right)
}

func (e *Expr) leaf(values Values) (float64, error) {
	if e.Token == "true" || e.Token == "false" {
		return truth(e.Token == "true"), nil
	}
	if number, err := strconv.ParseFloat(e.Token, 64); err == nil {
		return number, nil
	}
	if value, ok := values(e.Token); ok {
		return value, nil
	}
	return 0, e.errorf("%s has no value", e.Token)
}

// decide evaluates "and" and "or" by Kleene's logic: an operand with the
// decisive value settles it, even if the other has no value. So
// "moves > 9 or not solvable" is true of a maze without a path.
func (e *Expr) decide(values Values, decisive float64) (float64, error) {
	var undecided error
	for _, operand := range e.Operands {
		value, err := operand.Eval(values)
		if err == nil && value == decisive {
			return decisive, nil
		}
		if undecided == nil {
			undecided = err
		}
	}
	return truth(decisive == 0 && undecided == nil), undecided
}

func (e *Expr) apply(left, right float64) (float64, error) {
	if right == 0 && (e.Token == "/" || e.Token == "%") {
		return 0, e.errorf("division by zero")
	}
	switch e.Token {
	case "+":
		return left + right, nil
	case "-":
		return left - right, nil
	case "*":
		return left * right, nil
	case "/":
		return left / right, nil
	case "%":
		return math.Mod(left, right), nil
	case "==":
		return truth(left == right), nil
	case "!=":
		return truth(left != right), nil
	case "<":
		return truth(left < right), nil
	case "<=":
		return truth(left <= right), nil
	case ">":
		return truth(left > right), nil
	case ">=":
		return truth(left >= right), nil
	}
	return 0, e.errorf("%q is no operator", e.Token)
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
