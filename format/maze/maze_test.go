package maze_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"mazels/format/maze"
)

func TestGridLimits(t *testing.T) {
	for size, fits := range map[[2]int]bool{
		{0, 0}: true, {1, 1 << 27}: true, {1 << 22, 1}: true,
		{2, 1<<26 + 1}: false, {1<<22 + 1, 1}: false, {math.MaxInt, math.MaxInt}: false, {1 << 16, 1 << 16}: false, {-1, 1}: false,
	} {
		if _, err := maze.NewGrid(size[0], size[1], false); (err == nil) != fits {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func TestApplyRefusesEditsThatOverlapOrLeaveTheText(t *testing.T) {
	for _, spans := range [][]maze.Span{{{0, 2}, {1, 3}}, {{3, 5}}, {{-1, 0}}, {{2, 1}}} {
		var edits []maze.Edit
		for _, span := range spans {
			edits = append(edits, maze.Edit{Span: span})
		}
		if out, err := maze.Apply([]byte("abcd"), edits); err == nil {
			t.Errorf("%v gave %q", spans, out)
		}
	}
}

func TestTheLimitNeverHidesAWorseProblem(t *testing.T) {
	var problems maze.Problems
	for _, weight := range []maze.Weight{maze.Harmless, maze.Usual} {
		for range 150 {
			problems.Add(maze.RaggedRow, func() maze.Problem { return maze.Problem{Weight: weight} })
		}
	}
	if len(problems.Listed) != maze.MaxListed || problems.Total(maze.RaggedRow) != 300 || problems.Listed[0].Weight != maze.Usual {
		t.Errorf("%d of %d listed, the first being %v", len(problems.Listed), problems.Total(maze.RaggedRow), problems.Listed[0])
	}
}

func ExampleApply() {
	text, err := maze.Apply([]byte("#S # E#"), []maze.Edit{{Span: maze.Span{Start: 3, End: 4}, Text: " "}})
	fmt.Println(string(text), err)
	// Output: #S   E# <nil>
}

func ExampleCoords() {
	dict := maze.Coords{Origin: maze.Cell{Row: 1, Col: 1}, ColumnFirst: true}
	fmt.Println(dict.Label(maze.Cell{Row: 0, Col: 4}), dict.Cell([2]int{5, 1}))
	// Output: (5, 1) {0 4}
}

func TestJoinSpans(t *testing.T) {
	got := maze.JoinSpans([]maze.Span{{Start: 9, End: 10}, {Start: 0, End: 5}, {Start: 5, End: 7}, {Start: 1, End: 2}})
	if want := []maze.Span{{Start: 0, End: 7}, {Start: 9, End: 10}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
