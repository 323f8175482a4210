package analysis

import "mazels/format/maze"

// An engine finds the ways through a fully known maze. [New] chooses one.
type engine interface {
	// reach is asked only about an open cell, in a maze whose start is open.
	reach(maze.Cell) answer
	solve(start maze.Cell) solution
	fromStart(maze.Cell) length
	toExit(maze.Cell) length
	// pathTo is asked only about a cell whose distance from the start is OK.
	pathTo(maze.Cell) []maze.Cell
	onShortestPath(maze.Cell) bool
	// ifOpened measures the solution of the maze without a wall.
	ifOpened(wall maze.Place) length
	// traps returns the moves after which no exit can be reached, or false if
	// there are too many states to tell.
	traps() ([]move, bool)
}

// A move leads from one cell to another.
type move struct{ from, to maze.Cell }
