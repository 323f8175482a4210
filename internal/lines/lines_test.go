package lines_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"mazels/format/maze"
	"mazels/internal/lines"
	"mazels/internal/mazetest"
)

func FuzzLinesEqualPlainSplit(f *testing.F) {
	for _, seed := range []string{"", "a", "a\n", "\r\n\r\r\n\n", " \ta\r\nb", strings.Repeat("x", 511) + "\r\ny\n"} {
		f.Add([]byte(seed))
	}
	lineEnd := regexp.MustCompile("\r\n|\r|\n")
	f.Fuzz(func(t *testing.T, text []byte) {
		want, index := lines.Index{0}, lines.NewIndex(text)
		for line, end := range lineEnd.FindAllIndex(text, -1) {
			start := want[line]
			got := []int{lines.Start(text, end[0]), lines.End(text, start), lines.Next(text, start), lines.EndBefore(text, end[1]), index.Line(end[0])}
			if !slices.Equal(got, []int{start, end[0], end[1], end[0], line}) || lines.Ending(text, start) != string(text[end[0]:end[1]]) {
				t.Fatalf("line %d of %q: %v", line, text, got)
			}
			want = append(want, end[1])
		}
		if !slices.Equal(index, want) {
			t.Fatalf("%q: %v, want %v", text, index, want)
		}
	})
}

func TestLastLineTakesTheEndingBeforeIt(t *testing.T) {
	if got := lines.Ending([]byte("a\r\nb"), 4) + lines.Ending([]byte("a"), 0); got != "\r\n\n" {
		t.Errorf("got %q", got)
	}
}

func TestDifference(t *testing.T) {
	r := mazetest.Rand(1)
	random := func() (text []byte) {
		for range r.IntN(6) {
			text = append(text, []string{"a", "é", "\n", "\r\n"}[r.IntN(4)]...)
		}
		return text
	}
	for range 2000 {
		head, tail := random(), random()
		before, after := slices.Concat(head, random(), tail), slices.Concat(head, random(), tail)
		start, end, changed := lines.Difference(before, after)
		edit := maze.Edit{Span: maze.Span{Start: start, End: end}, Text: string(changed)}
		wholeLines := (edit.Start == 0 || before[edit.Start-1] == '\n') && (edit.End == len(before) || before[edit.End-1] == '\n')
		if got, err := maze.Apply(before, []maze.Edit{edit}); err != nil || !slices.Equal(got, after) || !wholeLines {
			t.Fatalf("%q to %q: %+v gives %q (%v)", before, after, edit, got, err)
		}
	}
}
