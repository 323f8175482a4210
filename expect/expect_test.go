package expect_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"mazels/expect"
)

// unsolvable is a maze of 7 by 9 without a path, so that moves has no value.
func unsolvable(name string) (float64, bool) {
	value, ok := map[string]float64{"rows": 7, "columns": 9, "loops": 0, "solvable": 0, "connected": 1}[name]
	return value, ok
}

func TestConditions(t *testing.T) {
	for text, want := range map[string]string{
		"2 + 3 * 4 == 14":                       "1",
		"10 - 4 - 3 == 3 and 12 / 4 / 2 == 1.5": "1",
		"-rows * -2 == 14 and rows % 2 != 0":    "1",
		"not rows > 7 and not not connected":    "1",
		"true or false and false":               "1",
		"5 < rows <= 7 < columns":               "1",
		"5 < rows < 7":                          "0",
		"columns >= 10":                         "0",
		"solvable == false":                     "1",
		"moves > 9 or not solvable":             "1",
		"moves > 9 and solvable":                "0",
		"connected and moves > 9":               "column 15: moves has no value",
		"not moves > 9":                         "column 5: moves has no value",
		"rows / loops > 1":                      "column 6: division by zero",

		"":                        "column 1: expected a number or a figure, but the text ends",
		"rows = 7":                `column 6: write "==" instead of "="`,
		"!solvable":               `column 1: write "not" instead of "!"`,
		"perfect && solvable":     `column 9: write "and" instead of "&&"`,
		"(rows > 1":               `column 10: expected an operator, or ")" for the "(" of column 1, but the text ends`,
		"rows > 1)":               `column 9: expected an operator, but found ")"`,
		"rows > 1.2.3":            `column 8: expected a number or a figure, but found "1.2.3"`,
		"rows > and":              `column 8: expected a number or a figure, but found "and"`,
		"rows ≥ 1":                `column 6: expected an operator, but found "≥"`,
		"move > 1":                `column 1: unknown figure "move"; did you mean "moves"?`,
		"perfect and loops":       "column 13: loops is a number, but a condition is needed here; compare it, as in moves > 10",
		"perfect + 1 > 0":         "column 1: perfect is true or false, but a number is needed here",
		"true == true == true":    "column 9: true is true or false, but a number is needed here",
		strings.Repeat("(", 1001): "column 1001: an expression may have 1000 characters",
	} {
		tree, err := expect.ParseCondition(text)
		value := 0.0
		if err == nil {
			value, err = tree.Eval(unsolvable)
			if tree.Holds(unsolvable) != (want == "1") {
				t.Errorf("%s: Holds disagrees with %s", text, want)
			}
		}
		got := fmt.Sprint(value)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.40s: got %s, want %s", text, got, want)
		}
	}
}

func TestANumberIsNoCondition(t *testing.T) {
	const want = "column 6: (rows > 1) is true or false, but a number is needed here"
	if _, err := expect.ParseNumber("rows > 1"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("not (1 < -rows % 2 <= moves) or perfect == true")
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := expect.ParseCondition(text)
		if err != nil {
			if fault, ok := errors.AsType[*expect.Error](err); !ok || fault.Column < 1 || fault.Column > utf8.RuneCountInString(text)+1 {
				t.Fatalf("%q: %v is not in the text", text, err)
			}
			return
		}
		if printed := tree.String(); len(printed) < 1000 {
			again, err := expect.ParseCondition(printed)
			if err != nil || again.String() != printed || again.Holds(unsolvable) != tree.Holds(unsolvable) {
				t.Fatalf("%q prints as %s, which reads as %v (%v)", text, printed, again, err)
			}
		}
	})
}
