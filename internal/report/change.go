package report

import (
	"fmt"
	"strings"

	"mazels/analysis"
	"mazels/compare"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// A Version is a maze on one side of a comparison.
type Version struct {
	MazeName
	*analysis.Analysis
}

// A Change is what has become of one level.
type Change struct {
	Before, After *Version            // nil for a level that is new, or gone
	Walls         *compare.Difference // nil if either is
	Reordered     bool
}

// Same reports whether nothing has.
func (c Change) Same() bool { return c.Walls != nil && c.Walls.Same() && !c.Reordered }

// Title names both mazes, or the one that there is.
func (c Change) Title() string {
	switch {
	case c.Before == nil:
		return c.After.String() + ": added"
	case c.After == nil:
		return c.Before.String() + ": removed"
	case c.Before.String() == c.After.String():
		return c.After.String()
	}
	return c.Before.String() + " → " + c.After.String()
}

// Text returns a block of lines, for [NewText].
func (c Change) Text(color Color) []byte {
	out := fmt.Appendf(nil, "\n%s\n", color.paint(bold, Escape(c.Title())))
	for _, row := range c.rows() {
		out = fmt.Appendf(out, "  %s %s\n", color.paint(faint, fmt.Sprintf("%-9s", row[0])), Escape(row[1]))
	}
	return out
}

func (c Change) rows() (rows [][2]string) {
	d := c.Walls
	if d == nil {
		return nil
	}
	before, after := c.Before.Analysis.Maze, c.After.Analysis.Maze
	add := func(shown bool, label, text string) {
		if shown {
			rows = append(rows, [2]string{label, text})
		}
	}
	add(c.Reordered, "order", fmt.Sprintf("moved from place %d to %d", before.Number, after.Number))
	if d.Same() {
		return rows
	}
	rescaledBefore, rescaledAfter := d.Before.Rows > before.Rows, d.After.Rows > after.Rows
	if rescaledBefore != rescaledAfter {
		thin, blocks := c.Before.File, c.After.File
		if rescaledAfter {
			thin, blocks = blocks, thin
		}
		add(true, "scale", fmt.Sprintf("the cells are those of %s, where a move of %s takes two", blocks, thin))
	}
	add(d.Resized(), "size", fmt.Sprintf("%d×%d → %d×%d; only the common upper-left part is compared", before.Rows, before.Cols, after.Rows, after.Cols))
	walls := func(places []maze.Place) string {
		return spell.Count(len(places), "wall") + ": " + listed(places, func(p maze.Place) string {
			return strings.TrimSuffix(d.Coords.Label(p.Cell)+" "+p.Side.String(), " "+maze.Whole.String())
		})
	}
	add(len(d.Opened) > 0, "opened", walls(d.Opened))
	add(len(d.Closed) > 0, "closed", walls(d.Closed))
	for _, move := range d.Moves {
		from, to := listed(move.From, d.Coords.Label), listed(move.To, d.Coords.Label)
		add(from == "", "added", move.Kind+" "+to)
		add(to == "", "removed", move.Kind+" "+from)
		add(from != "" && to != "", "moved", move.Kind+" "+from+" → "+to)
	}
	add(len(d.Settings) > 0, "movement", "now "+spell.List(d.Settings))
	was, is := describeSolvable(c.Before.Analysis), describeSolvable(c.After.Analysis)
	add(was != is, "solvable", was+" → "+is)
	was, is = describeBest(c.Before.Analysis), describeBest(c.After.Analysis)
	if moves := c.Before.Moves(); moves.OK() && rescaledBefore && !rescaledAfter {
		was += fmt.Sprintf(" (%d in blocks)", 2*moves)
	}
	if moves := c.After.Moves(); moves.OK() && rescaledAfter && !rescaledBefore {
		is += fmt.Sprintf(" (%d in blocks)", 2*moves)
	}
	hasEnds := len(before.Starts)*len(before.Exits)+len(after.Starts)*len(after.Exits) > 0
	add(hasEnds && was != is, "path", was+" → "+is)
	add(hasEnds && was == is, "path", is+", as before")
	return rows
}

// listed names the first few elements, and counts the rest.
func listed[T any](elements []T, name func(T) string) string {
	const most = 10
	var names []string
	for _, e := range elements[:min(len(elements), most)] {
		names = append(names, name(e))
	}
	if len(elements) > most {
		names = append(names, fmt.Sprintf("and %d more", len(elements)-most))
	}
	return strings.Join(names, ", ")
}

func solvable(a *analysis.Analysis) *bool {
	if value, ok := a.Value("solvable"); ok {
		return new(value != 0)
	}
	return nil
}

func describeSolvable(a *analysis.Analysis) string {
	switch is := solvable(a); {
	case is == nil:
		return "not known"
	case *is:
		return "yes"
	}
	return "no"
}

type (
	changeJSON struct {
		Before    *versionJSON `json:"before"`
		After     *versionJSON `json:"after"`
		Same      bool         `json:"same"`
		Reordered bool         `json:"reordered"`
		Opened    []wallJSON   `json:"opened"`
		Closed    []wallJSON   `json:"closed"`
		Moved     []movedJSON  `json:"moved"`
		Settings  []string     `json:"settings"`
	}
	versionJSON struct {
		MazeName
		Rows     int   `json:"rows"`
		Columns  int   `json:"columns"`
		Solvable *bool `json:"solvable"`
		lengthJSON
	}
	wallJSON struct {
		Cell [2]int `json:"cell"`
		Side string `json:"side,omitempty"`
	}
	movedJSON struct {
		Kind string   `json:"kind"`
		From [][2]int `json:"from"`
		To   [][2]int `json:"to"`
	}
)

// JSON returns an element for [NewArray].
func (c Change) JSON() []byte {
	d := c.Walls
	if d == nil {
		d = &compare.Difference{}
	}
	version := func(v *Version) *versionJSON {
		if v == nil {
			return nil
		}
		return &versionJSON{v.MazeName, v.Analysis.Maze.Rows, v.Analysis.Maze.Cols, solvable(v.Analysis), lengthOf(v.Analysis)}
	}
	wall := func(p maze.Place) wallJSON {
		if p.Side == maze.Whole {
			return wallJSON{Cell: d.Coords.Pair(p.Cell)}
		}
		return wallJSON{d.Coords.Pair(p.Cell), p.Side.String()}
	}
	moved := func(m compare.Move) movedJSON {
		return movedJSON{m.Kind, converted(m.From, d.Coords.Pair), converted(m.To, d.Coords.Pair)}
	}
	return appendElement(nil, changeJSON{
		version(c.Before), version(c.After), c.Same(), c.Reordered,
		converted(d.Opened, wall), converted(d.Closed, wall), converted(d.Moves, moved), append([]string{}, d.Settings...),
	})
}

// converted never returns nil, which JSON would have as null.
func converted[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, element := range list {
		out[i] = convert(element)
	}
	return out
}
