package hexwall

import (
	"bytes"
	"iter"
	"math"

	"mazels/format/internal/foursides"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A tally counts the walls that digits state twice, and those of the border.
// In a maze they all agree and are closed. In hashes and dumps half of them do.
type tally struct {
	foursides.Tally
	rows, cells int
	walls       int // that were checked
	typos       int // characters that are no digit, and a lost first or last row
}

func (t *tally) faults() int { return t.Faults() + t.typos }

// mostlyAgrees allows a fault in one wall of four. Random digits have one in two.
func (t *tally) mostlyAgrees() bool { return 4*t.faults() <= t.walls }

// tallyRows counts until there can be no more doubt, so a large file costs no more than a small one.
func tallyRows(text []byte, rows iter.Seq[maze.Span]) (t tally) {
	const conclusive = 1000
	var above []byte
	for span := range rows {
		row := text[span.Start:span.End]
		if t.addRow(row); above == nil {
			t.addEdge(row, maze.Up)
		} else {
			t.addSeam(above, row)
		}
		if above = row; t.Passages+t.faults() > conclusive {
			return t
		}
	}
	t.addEdge(above, maze.Down)
	return t
}

// addRow checks the upright walls of a row.
func (t *tally) addRow(row []byte) {
	t.rows++
	t.addBorder(row[0], maze.Left)
	t.addBorder(row[len(row)-1], maze.Right)
	for i, b := range row {
		if t.cells++; values[b] == notDigit {
			t.typos++
		} else if i > 0 {
			t.addWall(row[i-1], maze.Right, b, maze.Left)
		}
	}
}

// addEdge checks the top or the bottom of the maze. If that is mostly open, a
// row may be lost, which is one slip and not one for each cell.
func (t *tally) addEdge(row []byte, side maze.Side) {
	var edge tally
	for _, b := range row {
		edge.addBorder(b, side)
	}
	if edge.Gaps > 1 && !mostly(row, wallBits[side]) {
		t.walls, t.typos = t.walls+1, t.typos+1
		return
	}
	t.walls, t.Border, t.Gaps = t.walls+edge.walls, t.Border+edge.Border, t.Gaps+edge.Gaps
}

// addSeam checks the walls between two rows. If one has lost or gained digits,
// those before that place line up from the left, and the rest from the right:
//
//	D553
//	9 7A    (typed as 97A)
func (t *tally) addSeam(above, below []byte) {
	shared := min(len(above), len(below))
	aboveEnd, belowEnd := above[len(above)-shared:], below[len(below)-shared:]
	// The place is that with the fewest mismatches.
	place, lead, bestLead := 0, 0, 0
	for i := range shared {
		var fromLeft, fromRight tally
		fromLeft.addWall(above[i], maze.Down, below[i], maze.Up)
		fromRight.addWall(aboveEnd[i], maze.Down, belowEnd[i], maze.Up)
		if lead += fromRight.Mismatches - fromLeft.Mismatches; lead > bestLead {
			place, bestLead = i+1, lead
		}
	}
	for i := range shared {
		if i < place {
			t.addWall(above[i], maze.Down, below[i], maze.Up)
		} else {
			t.addWall(aboveEnd[i], maze.Down, belowEnd[i], maze.Up)
		}
	}
}

func (t *tally) addWall(a byte, sideOfA maze.Side, b byte, sideOfB maze.Side) {
	if values[a] == notDigit || values[b] == notDigit {
		return
	}
	switch t.walls++; {
	case hasWall(a, sideOfA) != hasWall(b, sideOfB):
		t.Mismatches++
	case !hasWall(a, sideOfA):
		t.Passages++
	}
}

func (t *tally) addBorder(b byte, side maze.Side) {
	if values[b] == notDigit {
		return
	}
	if t.walls, t.Border = t.walls+1, t.Border+1; !hasWall(b, side) {
		t.Gaps++
	}
}

// mayBeMaze is the least that is asked of rows, with all else speaking for a maze.
func (t *tally) mayBeMaze() bool { return t.Convincing() && t.mostlyAgrees() }

// surprise returns how unlikely random digits are to agree so well, in bits:
// one for each wall, less those that it takes to say which are at fault. That is
// the saving in description length, walls - log2(walls choose faults).
func (t *tally) surprise() float64 {
	bits := float64(t.walls)
	for i := range t.faults() {
		bits -= math.Log2(float64(t.walls-i) / float64(i+1))
	}
	return bits
}

// isMaze decides about rows that [tally.mayBeMaze].
func (t *table) isMaze(in *reader.Input, seen tally) bool {
	const (
		fewestCells = 8
		convincing  = 13 // bits of surprise: 3 by 3 cells with three faults
		withName    = 10 // if the file's name or a start below the rows speaks for a maze
	)
	top := t.text[t.rows[0].Start:t.rows[0].End]
	// The lower-left corner is C, D, E or F, so a table of numbers is no maze.
	hasLetter := bytes.ContainsAny(t.text[t.rows[0].Start:t.rows[len(t.rows)-1].End], "ABCDEFabcdef")
	switch {
	case len(top) > 1 && bytes.Count(top, top[:1]) == len(top):
		// This may be the wall of a drawn grid, which would disagree with its floor all along.
		return seen.faults() <= 1 && hasLetter
	case in.MustHoldMaze() || (t.footer.isComplete() && hasLetter):
		return true
	case !hasLetter || seen.rows < 2 || seen.cells < fewestCells:
		return false
	case in.SuggestsMaze() || t.footer.pairs[start] != nil:
		return seen.surprise() >= withName
	}
	// Digits that are not random, as in a table of colours, agree more often than by chance.
	fewFaults := 6*seen.faults() <= seen.walls
	return seen.surprise() >= convincing && fewFaults
}
