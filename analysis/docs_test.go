package analysis_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/analysis"
)

const rulesIntro = `<!-- Generated from the rules by "go test ./analysis -update". -->

# Rules

` + "`mazefmt explain RULE`" + ` prints the same text. [Settings](settings.md) change a rule's severity or turn it off.

Rules are independent: an exit walled off in a room of its own is both ` + "`unreachable-exit`" + ` and
` + "`disconnected-region`" + `. A maze with ` + "`syntax`, `not-static` or `too-large`" + ` is not fully known, so it gets no
verdict on its regions, endpoints or border. Each rule lists 100 findings per maze, and then one with the total.

A message names the walls that would mend the fault in a maze of up to 2^18 cells (512 × 512). In a larger one only the
editor's quick fix searches for them. With doors the repair always works but may not be the smallest: it is the better
of going around the locked doors and opening the way to one key.

| Rule | Severity | Reports |
|---|---|---|
`

func TestRulesPageIsCurrent(t *testing.T) {
	var table, sections strings.Builder
	for _, rule := range analysis.Rules() {
		fmt.Fprintf(&table, "| [`%s`](#%[1]s) | %s | %s |\n", rule.Name, rule.Severity, rule.Summary)
		fmt.Fprintf(&sections, "\n## %s\n\n%s\n\n%s\n", rule.Name, rule.Summary, rule.Doc)
	}
	checkGolden(t, "../docs/rules.md", rulesIntro+table.String()+sections.String())
}

func checkGolden(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	have, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(have), want); diff != "" {
		t.Errorf("%s is out of date (-file +now); if that is right, run go test ./analysis -update\n%s", path, diff)
	}
}
