package maze

// A Change is an edit in the maze's own terms: [SetWalls], [SetStart],
// [SetExit], [SetPath], [IgnoreRule] or [Pin]. A [Source] turns it into text edits.
type Change interface{ change() }

// SetWalls opens or closes walls. A side is set together with the side that
// faces it, and opening one into a solid or absent cell makes that cell open.
// Closing a whole cell of a thin-wall maze makes it solid.
type SetWalls struct {
	Places []Place
	Open   bool
}

// SetStart moves the start to a cell.
type SetStart struct{ Cell Cell }

// SetExit makes a cell the only exit.
type SetExit struct{ Cell Cell }

// SetPath writes a path into the file, in place of any that is there. With no
// cells it removes the path.
type SetPath struct{ Cells []Cell }

// IgnoreRule turns a rule off for this maze.
type IgnoreRule struct{ Name string }

// Pin writes the settings of a [Choice] into a directive. Unlike other changes,
// it may alter what the maze is read as.
type Pin struct{ Settings []Setting }

func (Pin) change()        {}
func (SetWalls) change()   {}
func (SetStart) change()   {}
func (SetExit) change()    {}
func (SetPath) change()    {}
func (IgnoreRule) change() {}

// A Fix is one way to mend a finding. It holds a change or, for a fault that
// only a reader can see, the edits themselves.
type Fix struct {
	Title  string // starts with a verb
	Safe   bool   // it keeps the maze and all that the user wrote, so it may run unattended
	Change Change
	Edits  []Edit
}
