package search_test

import (
	"errors"
	"iter"
	"slices"
	"testing"

	"mazels/analysis/search"
)

func TestShortest(t *testing.T) {
	ringOfTen := func(n int) iter.Seq[int] { return slices.Values([]int{(n + 1) % 10, (n + 9) % 10}) }
	for _, c := range []struct {
		goal, limit int
		want        []int
		err         error
	}{
		{0, 1, []int{0}, nil},
		{8, 5, []int{0, 9, 8}, nil},
		{5, 10, []int{0, 1, 2, 3, 4, 5}, nil},
		{8, 4, nil, search.ErrLimit},
		{10, 10, nil, search.ErrUnreachable},
	} {
		got, err := search.Shortest(0, ringOfTen, func(n int) bool { return n == c.goal }, c.limit)
		if !slices.Equal(got, c.want) || !errors.Is(err, c.err) {
			t.Errorf("goal %d, limit %d: got %v, %v; want %v, %v", c.goal, c.limit, got, err, c.want, c.err)
		}
	}
}
