package search_test

import (
	"fmt"
	"iter"
	"log"
	"strings"

	"mazels/analysis/search"
)

// Three missionaries and three cannibals cross a river in a canoe for one or
// two. Missionaries must never be outnumbered on a bank.
func ExampleShortest_missionariesAndCannibals() {
	// The people on the near bank. The canoe is +1 while it is there, and -1 on the far bank.
	type bank struct{ missionaries, cannibals, canoe int }
	safe := func(m, c int) bool { return m >= 0 && c >= 0 && (m == 0 || m >= c) }
	cross := func(b bank) iter.Seq[bank] {
		return func(yield func(bank) bool) {
			for _, crew := range [][2]int{{0, 1}, {0, 2}, {1, 0}, {1, 1}, {2, 0}} {
				m, c := b.missionaries-b.canoe*crew[0], b.cannibals-b.canoe*crew[1]
				if safe(m, c) && safe(3-m, 3-c) && !yield(bank{m, c, -b.canoe}) {
					return
				}
			}
		}
	}
	allAcross := func(b bank) bool { return b.missionaries+b.cannibals == 0 }

	banks, err := search.Shortest(bank{3, 3, 1}, cross, allAcross, 100)
	if err != nil {
		log.Fatal(err)
	}
	for i, after := range banks[1:] {
		before := banks[i]
		crew := strings.Repeat("M", before.canoe*(before.missionaries-after.missionaries)) +
			strings.Repeat("C", before.canoe*(before.cannibals-after.cannibals))
		fmt.Printf("%d. %s %s\n", i+1, crew, map[int]string{1: "over", -1: "back"}[before.canoe])
	}
	// Output:
	// 1. CC over
	// 2. C back
	// 3. CC over
	// 4. C back
	// 5. MM over
	// 6. MC back
	// 7. MM over
	// 8. C back
	// 9. CC over
	// 10. C back
	// 11. CC over
}

// A limping knight on an 8×8 board moves one square up on odd moves, staying
// put on the top row, and as a knight on even ones.
func ExampleShortest_limpingKnight() {
	type knight struct {
		file, rank int // from 1
		jumpsNext  bool
	}
	move := func(k knight) iter.Seq[knight] {
		return func(yield func(knight) bool) {
			if !k.jumpsNext {
				yield(knight{k.file, min(k.rank+1, 8), true})
				return
			}
			for _, jump := range [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
				file, rank := k.file+jump[0], k.rank+jump[1]
				if min(file, rank) >= 1 && max(file, rank) <= 8 && !yield(knight{file, rank, false}) {
					return
				}
			}
		}
	}
	onH8 := func(k knight) bool { return k.file == 8 && k.rank == 8 }

	squares, err := search.Shortest(knight{file: 1, rank: 1}, move, onH8, 2*8*8)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d moves:", len(squares)-1)
	for _, k := range squares {
		fmt.Printf(" %c%d", 'a'+k.file-1, k.rank)
	}
	// Output:
	// 8 moves: a1 a2 b4 b5 d6 d7 f6 f7 h8
}

func ExampleDistances() {
	doubleOrIncrement := func(n int) iter.Seq[int] {
		return func(yield func(int) bool) { _ = yield(2*n) && yield(n+1) }
	}
	for n, steps := range search.Distances(1, doubleOrIncrement) {
		if n == 100 {
			fmt.Println(steps)
			break
		}
	}
	// Output: 8
}
