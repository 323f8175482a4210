// Package verify grades a solution of a maze, in whichever form it was handed in.
package verify

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
)

// A Result is the grade of one answer.
type Result struct {
	// Form is "moves", "cells" or "drawing", or empty for an answer that is none of them.
	Form string
	// Note says how a list of cells was read, if not in the maze's own coordinates.
	Note string

	Reached  bool // it leads from the start to an exit, and ends there
	Shortest bool // it does, and no way is known to be cheaper
	Moves    int  // that were made before it ended or failed
	Cost     float64
	At       maze.Cell // where they lead

	Step   int    // the move that fails, counted from 1; 0 if the fault is not one move's
	Reason string // why the exit is not reached
}

// Grade follows an answer through a maze of f, by the maze's own rules of
// movement. An answer that can't be read fails like any other. The error is for
// a maze that can't be graded: one in doubt, not fully known or without endpoints.
//
// The answer may be
//   - moves: letters (RRDL or EESW) or words (right, north, up-left, teleport);
//   - cells, from the start on: (2, 2) (2, 3), in any brackets or none;
//   - a copy of the maze with the path drawn or inserted.
func Grade(f *format.File, a *analysis.Analysis, answer []byte) (Result, error) {
	m := a.Maze
	if _, err := analysis.NewWalker(m); err != nil {
		return Result{}, err
	}
	switch {
	case a.InDoubt():
		return Result{}, errors.New(m.Doubt)
	case len(m.Exits) == 0:
		return Result{}, errors.New("the maze has no exit")
	}
	r := grader{f, m}.grade(answer)
	best, known := a.Cost()
	const rounding = 1e-7
	r.Shortest = r.Reached && known && r.Cost <= best+rounding
	return r, nil
}

type grader struct {
	file *format.File
	maze *maze.Maze
}

func (g grader) grade(answer []byte) Result {
	copied := g.file.ParseAlike(answer)
	text := strings.TrimSpace(string(copied.Text))
	moves, notMoves := parseMoves(text, g.maze.Movement.Diagonal)
	if notMoves == nil {
		return g.followMoves(moves)
	}
	// A grid of 0 and 1 is numbers too, so drawings come before cells.
	drawn, isCopy := g.followCopy(copied)
	if isCopy {
		return drawn
	}
	pairs, notCells := parsePairs(text)
	if notCells == nil {
		return g.followPairs(pairs)
	}
	if drawn.Form != "" {
		return drawn
	}
	if strings.ContainsAny(text, digits) {
		notMoves = notCells
	}
	return g.refused("", "the answer is not moves, cells or a copy of the maze: "+notMoves.Error())
}

// refused is the result of an answer that makes no move.
func (g grader) refused(form, reason string) Result {
	return Result{Form: form, At: g.maze.Starts[0].Cell, Reason: reason}
}

// follow makes count moves, each of which returns why it fails, or "".
func (g grader) follow(form string, count int, move func(w *analysis.Walker, i int) string) Result {
	m := g.maze
	w, _ := analysis.NewWalker(m) // Grade has seen it succeed
	exits := map[maze.Cell]bool{}
	for _, e := range m.Exits {
		exits[e.Cell] = true
	}
	r, passedExit := Result{Form: form}, 0
	for ; r.Moves < count; r.Moves++ {
		if exits[w.At()] && passedExit == 0 {
			passedExit = r.Moves
		}
		if r.Reason = move(w, r.Moves); r.Reason != "" {
			r.Step = r.Moves + 1
			break
		}
	}
	r.At, r.Cost = w.At(), w.Cost()
	switch {
	case r.Step > 0:
	case exits[r.At]:
		r.Reached = true
	case count == 0:
		r.Reason = "the answer has no moves"
	default:
		r.Reason = fmt.Sprintf("the path ends at %s, which is no exit", m.Coords.Label(r.At))
	}
	if !r.Reached && passedExit > 0 {
		r.Reason += fmt.Sprintf("; it was at the exit after step %d, and went on", passedExit)
	}
	return r
}

// whyBlocked explains a step that a walker has refused.
func whyBlocked(m *maze.Maze, from maze.Cell, h maze.Heading) string {
	label := m.Coords.Label
	to, onlyADoor := m.Next(from, h)
	arrow, onArrow := m.Movement.ArrowAt(from)
	side := max(h.Vertical, h.Horizontal)
	why := "runs into a wall"
	switch {
	case h.Diagonal() && !m.Movement.Diagonal:
		why = "is diagonal, which this maze does not allow"
	case onArrow && h != arrow.Side.Heading():
		why = fmt.Sprintf("leaves a one-way tile that points %s", arrow.Side)
	case onlyADoor && isDoor(m, to):
		why = fmt.Sprintf("meets the locked door at %s without a key", label(to))
	case onlyADoor:
		why = "cuts the corner of a locked door"
	case m.Thin() && !h.Diagonal() && m.IsWall(maze.Place{Cell: from, Side: side}):
	case !m.Contains(to) || m.Outside.Has(to):
		why = "leaves the maze"
	case !m.Open.Has(to):
		why = "runs into the wall at " + label(to)
	case h.Diagonal():
		why = "cuts the corner of a wall"
	}
	return fmt.Sprintf("%s from %s %s", h, label(from), why)
}

func isDoor(m *maze.Maze, c maze.Cell) bool {
	return slices.ContainsFunc(m.Locks, func(lock maze.Lock) bool { return slices.Contains(lock.Doors, c) })
}
