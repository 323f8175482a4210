package format_test

import (
	"fmt"
	"log"

	"mazels/format"
	"mazels/format/maze"
)

func ExampleParse() {
	file := format.Parse("level.txt", []byte("#######\n#S   E#\n# ### #\n#######\n"), format.Options{})
	for _, m := range file.Mazes {
		fmt.Println(m.Format, m.Rows, m.Cols, m.Coords.Label(m.Exits[0].Cell))
	}
	// Output: ascii 4 7 (2, 6)
}

func ExampleFile_Format() {
	file := format.Parse("maze.pl", []byte("mazeSize(3,3). barrier(2,2)."), format.Options{})
	edits, err := file.Format()
	if err != nil {
		log.Fatal(err)
	}
	content, err := file.Rewrite(edits)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(content))
	// Output:
	// mazeSize(3, 3).
	// barrier(2, 2).
}

func ExampleFile_Change() {
	file := format.Parse("level.maze", []byte("#######\n#S # E#\n#######\n"), format.Options{})
	wall := maze.Place{Cell: maze.Cell{Row: 1, Col: 3}}
	edits, err := file.Change(file.Mazes[0], maze.SetWalls{Places: []maze.Place{wall}, Open: true})
	if err != nil {
		log.Fatal(err)
	}
	text, err := maze.Apply(file.Text, edits)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(text))
	// Output:
	// #######
	// #S   E#
	// #######
}
