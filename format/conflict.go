package format

import (
	"bytes"

	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/lines"
)

const conflictMessage = "the file has an unresolved merge conflict; choose between the lines from <<<<<<< to >>>>>>>, and remove the markers"

// findConflict returns the first marker of a merge conflict in a file that
// holds a maze with the lines of either side. With both, any reading would be wrong.
//
//	<<<<<<< HEAD
//	ours
//	||||||| base, if git was asked for it
//	=======
//	theirs
//	>>>>>>> branch
func findConflict(in *reader.Input) (maze.Span, bool) {
	if !bytes.Contains(in.Text, []byte("<<<<<<< ")) && !bytes.Contains(in.Text, []byte(">>>>>>> ")) {
		return maze.Span{}, false
	}
	var first maze.Span
	var ours, theirs []byte
	inOurs, inTheirs := true, true
	for at := 0; at < len(in.Text); at = lines.Next(in.Text, at) {
		line := in.Text[at:lines.End(in.Text, at)]
		isInside, isMarker := !inOurs || !inTheirs, true
		switch {
		case bytes.HasPrefix(line, []byte("<<<<<<< ")):
			inOurs, inTheirs = true, false
		case bytes.HasPrefix(line, []byte(">>>>>>> ")):
			inOurs, inTheirs = true, true
		case isInside && bytes.HasPrefix(line, []byte("||||||| ")):
			inOurs, inTheirs = false, false
		case isInside && string(line) == "=======":
			inOurs, inTheirs = false, true
		default:
			isMarker = false
		}
		// Git writes a name after a marker, and a row of arrows has none.
		if isMarker && first.Empty() && len(bytes.Trim(line, "<>|= #.")) > 0 {
			first = maze.Span{Start: at, End: at + len(line)}
		}
		if whole := in.Text[at:lines.Next(in.Text, at)]; !isMarker {
			if inOurs {
				ours = append(ours, whole...)
			}
			if inTheirs {
				theirs = append(theirs, whole...)
			}
		}
	}
	holdsMaze := func(text []byte) bool { return len(detect(new(in.WithText(text))).Mazes) > 0 }
	return first, !first.Empty() && (in.MustHoldMaze() || holdsMaze(ours) || holdsMaze(theirs))
}
