// Package maze is the model that every file format is read into: cells,
// passages, endpoints and items, a map back to the text they came from, and
// the changes that can be made to them.
package maze

import "slices"

// A Maze is one maze of a file. It is not modified once it has been read.
type Maze struct {
	Grid

	Number  int      // position in the file, from 1
	Name    string   // title or variable name, if it has one
	Format  string   // name of the syntax, for display
	Reading []string // what was assumed in reading it, one phrase each
	// Doubt, if another reading is nearly as likely, says how they differ and which
	// setting decides. The maze is then the better reading, and no more.
	Doubt string
	// Doubted is how much of the reading that doubt is about.
	Doubted Doubted
	// CloseCall says that "no maze" scored nearly as well.
	CloseCall bool
	// Guess tells how the reading was chosen. It is nil if the syntax leaves no choice.
	Guess  func() Guess
	Coords Coords

	Starts []Endpoint // the first one counts
	Exits  []Endpoint
	Items  []Items
	Locks  []Lock
	Path   *Path // the path drawn or inserted in the text, if any

	Movement Movement

	// Bordered says that a block maze has an outer wall, which no repair opens.
	Bordered bool
	// Gaps are the openings in a border that is otherwise closed.
	Gaps [][]Place
	// Decorated says that the maze is of a kind in which empty pockets are normal.
	Decorated bool
	// GoalRoom says that the exits are one room, which no wall may divide.
	GoalRoom bool

	Ignored            []Word // names of the rules that settings turn off
	MinMoves, MaxMoves int    // zero where not set
	Expect             []Word // conditions that its figures must meet

	Span     Span // all of the maze's text
	Head     Span // the text that stands for the maze as a whole
	Notation Notation
	Source   Source
	Problems Problems
}

// Doubted is a part of a reading that may be otherwise.
type Doubted uint8

// These are in order, from the doubt that leaves the fewest findings certain to the one that leaves all.
const (
	DoubtedWalls    Doubted = iota // which tiles are walls
	DoubtedMarkers                 // which tiles mark the endpoints
	DoubtedEnds                    // which cells the program around the grid takes for them
	DoubtedOddTiles                // whether the tiles that have no meaning are floor or wall
)

// TilesInDoubt reports whether the walls or the markers may be other tiles, so that an edit could damage the maze.
func (m *Maze) TilesInDoubt() bool {
	return m.Doubt != "" && m.Guess != nil && m.Doubted <= DoubtedMarkers
}

// EndsInDoubt reports whether only the start or the exit that a program gives is in doubt.
func (m *Maze) EndsInDoubt() bool { return m.Doubt != "" && m.Doubted == DoubtedEnds }

// An Endpoint is a start or an exit. It may lie on a wall or off the grid.
type Endpoint struct {
	Cell
	Assumed bool   // it comes from a convention, and nothing marks it
	Origin  string // where it comes from, such as "the upper-left corner"
	Span    Span   // the directive or fact that sets it; empty if there is none
}

// Items are the things of one kind that the player must be able to reach.
type Items struct {
	Name    string // singular, such as "box"
	Cells   Bits
	Settled bool // they are where they belong, so the level is playable without them
	Role    Role
}

// A Role says what the player does with an item.
type Role uint8

// The roles.
const (
	Collected Role = iota
	Box            // it is pushed onto a target
	Target
)

// A Lock is a set of open cells that pass only once one of its keys has been
// collected. Only drawn mazes have locks.
type Lock struct {
	Door, Key   rune // the characters that stand for them
	Doors, Keys []Cell
}

// A Path is a solution that is written in the file.
type Path struct {
	// Cells runs from the first cell to the last, both included. A broken
	// path has consecutive cells that no move joins.
	Cells []Cell
	Span  Span // where to report it
	// Inserted says that it is a comment block, which can be replaced without
	// touching anything the user wrote.
	Inserted bool
	Block    Span // all lines of that block
	// Pinned says that the block was made for other endpoints than the maze's.
	Pinned bool
	// Outdated says that the block's drawing disagrees with the maze.
	Outdated bool
}

// A Word is a name with the text it was read from, which is empty for a name
// from outside the file.
type Word struct {
	Text string
	Span Span
}

// Notation says how a maze's text looks, for editors that decorate it.
type Notation uint8

// The notations.
const (
	Drawn      Notation = iota // a picture made of characters
	Positional                 // entries whose sides differ only by their order
	Labelled                   // entries or facts that name what they hold
)

// Start returns the start that counts.
func (m *Maze) Start() (Endpoint, bool) {
	if len(m.Starts) == 0 {
		return Endpoint{}, false
	}
	return m.Starts[0], true
}

// IsStart reports whether c is the start that counts.
func (m *Maze) IsStart(c Cell) bool { return len(m.Starts) > 0 && m.Starts[0].Cell == c }

// IsExit reports whether c is an exit.
func (m *Maze) IsExit(c Cell) bool {
	return slices.ContainsFunc(m.Exits, func(e Endpoint) bool { return e.Cell == c })
}

// Complete reports whether all of the maze could be read. Only then does its
// grid say what can be reached.
func (m *Maze) Complete() bool {
	return m.Problems.Total(Syntax)+m.Problems.Total(NotStatic)+m.Problems.Total(TooLarge) == 0
}

// Equal reports whether two mazes have the same walls, endpoints, items, locks
// and movement, however they are written.
func (m *Maze) Equal(o *Maze) bool {
	sameCell := func(a, b Endpoint) bool { return a.Cell == b.Cell }
	sameItems := func(a, b Items) bool { return a.Name == b.Name && a.Role == b.Role && a.Cells.Equal(b.Cells) }
	sameLock := func(a, b Lock) bool { return slices.Equal(a.Doors, b.Doors) && slices.Equal(a.Keys, b.Keys) }
	return m.SameWalls(&o.Grid) && m.Open.Equal(o.Open) && m.Complete() == o.Complete() &&
		slices.EqualFunc(m.Starts, o.Starts, sameCell) &&
		slices.EqualFunc(m.Exits, o.Exits, sameCell) &&
		slices.EqualFunc(m.Items, o.Items, sameItems) &&
		slices.EqualFunc(m.Locks, o.Locks, sameLock) &&
		m.Movement.equal(&o.Movement)
}
