package prolog

import (
	"slices"
	"strings"
	"testing"
)

func TestVocabulariesFitTheReader(t *testing.T) {
	for _, f := range forms {
		var set formSet
		if set.add(f); !set.has(f) {
			t.Errorf("%s: a formSet has no bit for it", f.pattern)
		}
		if f.weight == telling && !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(f.pattern, sign) }) {
			t.Errorf("%s shows that there is a maze, but holds none of the signs", f.pattern)
		}
		if row, col := slices.Index(f.tokens, rowSlot), slices.Index(f.tokens, colSlot); f.role != sizeRole && (row < 0 || col < row) {
			t.Errorf("%s: a stencil needs a row and then a column", f.pattern)
		}
	}
}
