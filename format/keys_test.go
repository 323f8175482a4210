package format_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"mazels/expect"
	"mazels/format"
)

func checkTable(t *testing.T, page, want string) {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	header, _, _ := strings.Cut(want, "\n")
	table := regexp.MustCompile(regexp.QuoteMeta(header) + `\n(\|.*\n)*`)
	if table.FindString(strings.ReplaceAll(string(text), "\r\n", "\n")) != want {
		t.Errorf("the table in %s must be:\n%s", page, want)
	}
}

func TestTheManualListsTheKeys(t *testing.T) {
	table := "| Key | Value | Meaning |\n|---|---|---|\n"
	for _, key := range format.Keys() {
		value := "Such as `" + key.Example + "`"
		if key.Choices != nil {
			value = "`" + strings.Join(key.Choices, "`, `") + "`"
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", key.Name, value, key.Help)
	}
	checkTable(t, "../docs/settings.md", table)
}

func TestTheManualListsTheFigures(t *testing.T) {
	table := "| Figure | Meaning |\n|---|---|\n"
	for _, figure := range expect.Figures() {
		table += fmt.Sprintf("| `%s` | %s |\n", figure.Name, figure.Help)
	}
	checkTable(t, "../docs/games.md", table)
}

func TestEveryKeyTakesItsOwnValues(t *testing.T) {
	for _, key := range format.Keys() {
		values := key.Choices
		if values == nil {
			values = []string{key.Example}
		}
		for _, value := range values {
			if err := new(format.Settings).Set(key.Name, value); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"one-way", ">", `must pair a character with left, right, up or down, as in >:right,^:up, not ">"`},
		{"one-way", ">:right,^:skyward", `not "^:skyward"`},
		{"one-way", ">:right,>:left", `one-way names '>' twice`},
		{"costs", "~:0", `from 0.001 to 1000000`},
		{"costs", "~:-2", `not "~:-2"`},
		{"costs", "~:NaN", `not "~:NaN"`},
		{"costs", "~:1.2345", `at most three decimals`},
		{"costs", "~~:2", `not "~~:2"`},
		{"teleports", " ", `must list the characters of pads`},
		{"wrap", "yes", `wrap must be true or false, not "yes"`},
		{"expect", "rows = 3", `expect "rows = 3": column 6: write "==" instead of "="`},
		{"facts", "wall:Rock", `not "Rock"`},
		{"facts", "wall:a(b", `not "a(b"`},
	} {
		if err := new(format.Settings).Set(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s=%s: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
}
