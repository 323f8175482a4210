package prolog

// A role is what a fact says about its maze.
type role uint8

const (
	sizeRole role = iota
	wallRole
	openRole
	startRole
	exitRole
	roleCount
)

// A weight is how much a form's name says about the file.
type weight uint8

const (
	// A loose name is common in other programs. It counts only where the maze
	// has no better one in that role, and only if what it says fits the maze.
	loose weight = iota
	// A usual name counts wherever there is a maze.
	usual
	// A telling name shows that there is a maze.
	telling
)

// A vocabulary is a set of facts that people use together. In its patterns R
// is a row or the number of rows, C the same for columns, and N a maze's name.
type vocabulary struct {
	pair  string // how rules and queries write a cell
	words []words
}

// words are patterns with one meaning. The first of a role is used for new facts.
type words struct {
	role     role
	weight   weight
	patterns []string
}

var vocabularies = []vocabulary{
	{"[R, C]", []words{
		{sizeRole, telling, []string{"mazeSize(R, C)", "maze_size(R, C)"}},
		{sizeRole, loose, []string{"size(R, C)", "gridSize(R, C)", "grid_size(R, C)", "dimensions(R, C)"}},
		{wallRole, telling, []string{"barrier(R, C)"}},
		{wallRole, loose, []string{"barrier([R, C])", "wall(R, C)", "wall([R, C])", "blocked(R, C)", "obstacle(R, C)"}},
		{startRole, usual, []string{"start(R, C)", "start([R, C])"}},
		{exitRole, usual, []string{"goal(R, C)", "goal([R, C])", "exit(R, C)", "exit([R, C])"}},
		{exitRole, loose, []string{"end(R, C)", "end([R, C])", "finish(R, C)"}},
	}},
	{"[R, C]", []words{
		{sizeRole, telling, []string{"mazeSize(N, R, C)", "maze_size(N, R, C)"}},
		{wallRole, telling, []string{"maze(N, R, C, barrier)"}},
		{wallRole, loose, []string{"barrier(N, R, C)", "maze(N, R, C, wall)", "maze(N, R, C, closed)", "maze(N, R, C, blocked)"}},
		{openRole, usual, []string{"maze(N, R, C, open)", "maze(N, R, C, free)"}},
		{startRole, usual, []string{"start(N, R, C)", "maze(N, R, C, start)"}},
		{exitRole, usual, []string{"goal(N, R, C)", "exit(N, R, C)", "maze(N, R, C, goal)", "maze(N, R, C, exit)"}},
	}},
	// Sliding puzzles use these sizes too, so they alone tell nothing.
	{"pos(R, C)", []words{
		{sizeRole, usual, []string{"num_righe(R)", "numRighe(R)", "num_colonne(C)", "num_col(C)", "numColonne(C)"}},
		{wallRole, telling, []string{"occupata(pos(R, C))"}},
		{startRole, usual, []string{"iniziale(pos(R, C))"}},
		{exitRole, usual, []string{"finale(pos(R, C))"}},
	}},
}

// signs are words of which every maze has one. They spare other files the scan.
var signs = []string{"barrier", "mazeSize", "maze_size", "occupata", "iniziale"}
