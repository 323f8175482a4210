package grid_test

import (
	"strings"
	"testing"

	"mazels/format"
	"mazels/format/internal/grid"
	"mazels/format/maze"
	"mazels/internal/mazetest"
)

func TestRunLengthRows(t *testing.T) {
	for text, want := range map[string]string{
		"4#|#@.#|4#|":    "####/#@.#/####",
		"12#":            "############",
		"2(#2(-$))#":     "#-$-$#-$-$#",
		"#0$#|3(|2)|#)7": "##//))/#)7",
	} {
		c := grid.Split([]byte(text), []grid.Line{{End: int32(len(text))}}, grid.RunLength)
		var rows []string
		for row := range c.Rows {
			rows = append(rows, string(c.Row(row)))
		}
		if got := strings.Join(rows, "/"); got != want || c.Overflow {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnEditKeepsTheSpellingOfALevel(t *testing.T) {
	for text, want := range map[string]string{
		"7#|#@$2-.#|#5-#|7#\n":            "7#|#-$2-.#|#2-@2-#|7#\n",
		"#######|#@$--.#|#-----#|#######": "#######|#-$--.#|#--@--#|#######",
		"######\n#Pb  #\n#    #\n######":  "######\n#.b  #\n#  p #\n######",
	} {
		file := format.Parse("a.sok", []byte(text), format.Options{})
		edits, err := file.Change(file.Mazes[0], maze.SetStart{Cell: maze.Cell{Row: 2, Col: 3}})
		if got, _ := maze.Apply(file.Text, edits); err != nil || string(got) != want {
			t.Errorf("got %q (%v), want %q", got, err, want)
		}
	}
}

func TestDamagedRunLengthRowsComeToNoHarm(t *testing.T) {
	const level, slips = "2-5#|3#3-#|#@2(-$)-#|#4-2.#|8#\n", "0123456789()|#- \né"
	for seed := range 300 {
		r, text := mazetest.Rand(seed), []rune(level)
		for range 1 + r.IntN(3) {
			text[r.IntN(len(text))] = []rune(slips)[r.IntN(len([]rune(slips)))]
		}
		mazetest.Survive(t, "a.sok", []byte(string(text)))
	}
}
