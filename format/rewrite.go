package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"mazels/format/internal/literal"
	"mazels/format/maze"
)

// An UnreadableError says that a file can't be changed until a problem in it
// has been mended.
type UnreadableError struct{ Problem maze.Problem }

func (e *UnreadableError) Error() string { return e.Problem.Message }

// Format returns the edits that format the file, in order; none if it is
// formatted or holds no maze. A syntax problem gives an [UnreadableError].
func (f *File) Format() ([]maze.Edit, error) {
	if len(f.Problems.Listed) > 0 {
		return nil, &UnreadableError{f.Problems.Listed[0]}
	}
	for _, m := range f.Mazes {
		for _, p := range m.Problems.Listed {
			// A literal is left to its language's own formatter.
			if p.Kind == maze.Syntax && m.Format != literal.Format {
				return nil, &UnreadableError{p}
			}
		}
	}
	mayHoldNone := !slices.ContainsFunc(f.Mazes, func(m *maze.Maze) bool { return !m.CloseCall })
	if f.format == nil || mayHoldNone {
		return nil, nil
	}
	return f.withLineEnds(f.format())
}

// Rewrite returns the file's new content, in its own encoding, after edits
// that must keep every maze as it is: formatting, safe fixes and paths. It
// reads the result back, and fails if a maze has changed.
func (f *File) Rewrite(edits []maze.Edit) ([]byte, error) {
	if len(edits) == 0 {
		return f.data, nil
	}
	if f.encoding.codec != nil {
		if original, err := f.encoding.encode(f.Text); err != nil || !bytes.Equal(original, f.data) {
			return nil, errLossy
		}
	}
	before, after, err := f.readBack(edits)
	if err != nil {
		return nil, err
	}
	for i, m := range before.Mazes {
		if !m.Equal(after.Mazes[i]) {
			return nil, fmt.Errorf("maze %d would read as a different maze afterwards", m.Number)
		}
	}
	return f.encoding.encode(after.Text)
}

// Change returns the edits that make a change to m, one of the file's mazes.
// It reads the result back, and fails unless that is the intended maze.
func (f *File) Change(m *maze.Maze, change maze.Change) ([]maze.Edit, error) {
	if err := checkDoubt(m, change); err != nil {
		return nil, err
	}
	edits, err := m.Source.Edits(change)
	if err != nil || len(edits) == 0 {
		return nil, err
	}
	before, after, err := f.readBack(edits)
	if err != nil {
		return nil, err
	}
	for i, old := range before.Mazes {
		if _, pins := change.(maze.Pin); pins {
			continue // the levels after it may take their cue from it
		} else if old.Number == m.Number {
			err = checkChange(old, after.Mazes[i], change)
		} else if !old.Equal(after.Mazes[i]) {
			err = fmt.Errorf("maze %d would change too", old.Number)
		}
		if err != nil {
			return nil, err
		}
	}
	// Marks shift the counts that a guessed legend rests on, so only a trial shows that they can go again.
	if path, ok := change.(maze.SetPath); ok && len(path.Cells) > 0 && m.Notation == maze.Drawn {
		if _, err := after.Change(after.Mazes[m.Number-1], maze.SetPath{}); err != nil {
			return nil, fmt.Errorf("the path could not be removed again: %w", err)
		}
	}
	return edits, nil
}

// checkDoubt refuses to touch the cells of a grid whose walls may be its floor.
func checkDoubt(m *maze.Maze, change maze.Change) error {
	switch change.(type) {
	case maze.Pin, maze.IgnoreRule:
		return nil
	}
	if m.TilesInDoubt() {
		return fmt.Errorf("the reading is in doubt, so no cell is changed: %s", m.Doubt)
	}
	if m.CloseCall {
		return errors.New("this may be no maze, so no cell is changed; setting format or wall decides")
	}
	return nil
}

// Fix returns the edits of a fix for m, checked as far as its intent is known.
func (f *File) Fix(m *maze.Maze, fix maze.Fix) ([]maze.Edit, error) {
	if fix.Change != nil {
		return f.Change(m, fix.Change)
	}
	if _, _, err := f.readBack(fix.Edits); err != nil {
		return nil, err
	}
	return fix.Edits, nil
}

// readBack reads the text before and after the edits as the next run will, so
// without this run's endpoints. It checks what holds for every edit: no maze
// comes or goes, and none gains a syntax problem.
func (f *File) readBack(edits []maze.Edit) (before, after *File, err error) {
	before = f
	in := f.input.WithText(f.Text)
	if own := in.WithoutChosenEndpoints(); own != &in {
		in, before = *own, read(*own)
	}
	if in.Text, err = maze.Apply(f.Text, edits); err != nil {
		return nil, nil, err
	}
	if bytes.IndexByte(f.Text, '\n') >= 0 && bareReturns(in.Text) > bareReturns(f.Text) {
		return nil, nil, errBareReturn
	}
	after = read(in)
	if len(after.Mazes) != len(before.Mazes) {
		return nil, nil, fmt.Errorf("the number of mazes in the file would go from %d to %d", len(before.Mazes), len(after.Mazes))
	}
	for i, m := range after.Mazes {
		if m.Problems.Total(maze.Syntax) > before.Mazes[i].Problems.Total(maze.Syntax) {
			return nil, nil, fmt.Errorf("maze %d would no longer be readable", m.Number)
		}
	}
	return before, after, nil
}

// Programs disagree on whether a CR alone ends a line, so none is added to a file that has LFs.
var errBareReturn = errors.New("some lines end in CR CR LF or in CR alone, and programs read those differently; make the line ends LF or CRLF first")

func bareReturns(text []byte) (count int) {
	for _, text, found := bytes.Cut(text, []byte("\r")); found; _, text, found = bytes.Cut(text, []byte("\r")) {
		if len(text) == 0 || (text[0] != '\r' && text[0] != '\n') {
			count++
		}
	}
	return count
}

func checkChange(before, after *maze.Maze, change maze.Change) error {
	want := before.Grid
	if walls, ok := change.(maze.SetWalls); ok {
		want = before.With(walls)
	}
	if !after.SameWalls(&want) {
		return errors.New("the result would read as a maze with other walls")
	}
	switch change := change.(type) {
	case maze.SetStart:
		if !after.IsStart(change.Cell) {
			return errors.New("the result would have another start")
		}
	case maze.SetExit:
		if !after.IsExit(change.Cell) {
			return errors.New("the result would have another exit")
		}
	case maze.SetPath:
		return checkPath(before, after, change.Cells)
	}
	return nil
}

func checkPath(before, after *maze.Maze, want []maze.Cell) error {
	var got []maze.Cell
	if after.Path != nil {
		got = after.Path.Cells
	}
	switch {
	case slices.Equal(got, want) && before.Equal(after):
		return nil
	case len(want) > 0 && (!before.IsStart(want[0]) || !before.IsExit(want[len(want)-1])):
		return errors.New("a path drawn in the grid must run from the file's own start to its exit, or it would not read back as a path")
	case len(want) == 2 && after.Path == nil:
		return errors.New("the start is next to the exit, so there is no cell to draw the path in")
	case len(before.Locks) > 0:
		return errors.New("the path doubles back for a key, and marks in the grid can show only one without branches; solve without -w prints it")
	case !before.Equal(after):
		return errors.New("the result would read as a different maze")
	}
	return errors.New("the marks would not read back as one path")
}
