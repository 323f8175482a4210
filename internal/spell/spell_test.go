package spell_test

import (
	"strings"
	"testing"

	"mazels/internal/spell"
)

func TestDistance(t *testing.T) {
	for pair, want := range map[[2]string]int{
		{"", "abc"}: 3, {"barrier", "barrier"}: 0, {"barier", "barrier"}: 1, {"barreir", "barrier"}: 1, {"kitten", "sitting"}: 3,
	} {
		if got := spell.Distance(pair[0], pair[1]); got != want {
			t.Errorf("%q: %d, want %d", pair, got, want)
		}
	}
}

func TestUnknownSuggestsTheNearest(t *testing.T) {
	valid := []string{"syntax", "stale-path", "disconnected-region"}
	for name, want := range map[string]string{"Syntax": "syntax", "stale_path": "stale-path", "region": "disconnected-region"} {
		if err := spell.Unknown("rule", name, valid); !strings.HasSuffix(err.Error(), `did you mean "`+want+`"?`) {
			t.Error(err)
		}
	}
	if err := spell.Unknown("rule", "nope", valid); !strings.HasSuffix(err.Error(), "one of syntax, stale-path, disconnected-region") {
		t.Error(err)
	}
}

func TestUnknownListsTheChoicesIfNoneIsNear(t *testing.T) {
	valid := []string{"format", "preset", "wall", "floor", "items", "start", "exit", "syntax"}
	for _, name := range []string{"oneway", "any", "", "completely-different"} {
		if err := spell.Unknown("setting", name, valid); !strings.HasSuffix(err.Error(), "one of "+strings.Join(valid, ", ")) {
			t.Error(err)
		}
	}
}
