package analysis_test

import (
	"context"
	"fmt"
	"log"

	"mazels/analysis"
	"mazels/expect"
	"mazels/format"
	"mazels/format/maze"
)

func ExampleAnalysis_Check() {
	file := format.Parse("level.maze", []byte("#######\n#S # E#\n#######\n"), format.Options{})
	for _, finding := range analysis.New(file.Mazes[0]).Check(context.Background(), nil) {
		fmt.Printf("%s: %s\n", finding.Severity, finding.Message)
	}
	// Output:
	// warning: region of 2 cells at (2, 5) is cut off from start (2, 2); opening the wall at (2, 4) would connect it
	// error: exit (2, 6) is unreachable from start (2, 2); opening the wall at (2, 4) would reach it
}

func ExampleAnalysis_Solve() {
	m := format.Parse("maze.pl", []byte("mazeSize(2, 3).\nbarrier(1, 2).\n"), format.Options{}).Mazes[0]
	path, err := analysis.New(m).Solve()
	if err != nil {
		log.Fatal(err)
	}
	for _, cell := range path {
		fmt.Print(m.Coords.Label(cell))
	}
	// Output: [1, 1][2, 1][2, 2][2, 3]
}

func ExampleAnalysis_Value() {
	grid, err := maze.NewGrid(1, 5, false)
	if err != nil {
		log.Fatal(err)
	}
	for col := range grid.Cols {
		grid.Open.Set(maze.Cell{Col: col}, true)
	}
	a := analysis.New(&maze.Maze{Grid: grid, Starts: []maze.Endpoint{{}}, Exits: []maze.Endpoint{{Cell: maze.Cell{Col: 4}}}})

	condition, err := expect.ParseCondition("perfect and moves == columns - 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(condition.Holds(a.Value))
	// Output: true
}
