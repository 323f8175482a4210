package celldict_test

import (
	"errors"
	"testing"

	"mazels/format"
	"mazels/format/internal/lex"
	"mazels/format/maze"
)

// In Shift-JIS, 0x95 and a backslash are one character.
func TestDoubleByteSourceIsNotWritten(t *testing.T) {
	const top, dict = "# coding: shift_jis\ns = \"\x95\\\"; ", "maze = {(1,1): (0,1,0,0), (2,1): (1,0,0,0)}"
	if f := format.Parse("a.py", []byte(top+`t = "`+dict+`"`), format.Options{}); len(f.Mazes) > 0 {
		t.Error("found a maze in a string")
	}
	f := format.Parse("a.py", []byte(top+dict), format.Options{})
	if edits, _ := f.Format(); len(edits) > 0 {
		t.Errorf("formatting makes the edits %v", edits)
	}
	if _, err := f.Change(f.Mazes[0], maze.SetStart{}); !errors.Is(err, lex.ErrUnsure) {
		t.Errorf("a change gives %v", err)
	}
}
