package format

import (
	"errors"
	"fmt"
	"slices"

	"mazels/format/internal/ascii"
	"mazels/format/internal/prolog"
	"mazels/format/internal/pydict"
	"mazels/format/internal/reader"
	"mazels/format/internal/thinwall"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// A target is a format that mazes can be converted to.
type target struct {
	name   string
	coords maze.Coords
	thin   bool
	oneWay bool
	drawn  bool // it has tiles for items and doors
	// print writes a maze. If explicit, it leaves less to detection, at some cost in plainness.
	print func(m *maze.Maze, explicit bool) []byte
}

var targets = []target{
	{name: "ascii", coords: ascii.Coords, drawn: true, print: ascii.Print},
	{name: "pydict", coords: pydict.Coords, thin: true, oneWay: true, print: pydict.Print},
	{name: "prolog", coords: prolog.Coords, print: func(m *maze.Maze, _ bool) []byte { return prolog.Print(m) }},
	{name: "thinwall", coords: thinwall.Coords, thin: true, drawn: true, print: thinwall.Print},
}

// ConvertTargets returns the names of the formats that [Convert] writes.
func ConvertTargets() []string {
	names := make([]string, len(targets))
	for i, t := range targets {
		names[i] = t.name
	}
	return names
}

// Convert returns a file that holds m, with its endpoints, items and doors, in the named
// format, and notes on what had to change on the way. If the format can't express some
// part of m, the error names it.
func Convert(m *maze.Maze, name string) (text []byte, notes []string, err error) {
	i := slices.Index(ConvertTargets(), name)
	if i < 0 {
		return nil, nil, spell.Unknown("format to convert to", name, ConvertTargets())
	}
	t := targets[i]
	if err := t.expresses(m); err != nil {
		return nil, nil, err
	}
	out, err := reshape(m, t.thin)
	if err != nil {
		return nil, nil, err
	}
	if out.Rows != m.Rows {
		notes = append(notes, fmt.Sprintf("%s has no thin walls, so the %d×%d cells became a grid of %d×%d, and each move two",
			name, m.Rows, m.Cols, out.Rows, out.Cols))
	}
	if m.Path != nil {
		notes = append(notes, "the path in the file was left out; solve -w writes it again")
	}
	out.Coords = t.coords
	text, back := t.write(out)
	if back == nil {
		return nil, nil, t.whyNot(m, out)
	}
	if len(back.Starts) > len(out.Starts) || len(back.Exits) > len(out.Exits) {
		notes = append(notes, fmt.Sprintf("the maze lacks an endpoint, and in %s one will be assumed", name))
	}
	return text, notes, nil
}

func (t target) expresses(m *maze.Maze) error {
	label := m.Coords.Label
	switch {
	case !m.Complete():
		return errors.New("the maze is not fully known; lint says why")
	case !m.Movement.Plain():
		return errors.New("conversion would drop the maze's rules of movement, and so change its paths")
	case len(m.Starts) > 1:
		return fmt.Errorf("conversion would drop the second start, at %s", label(m.Starts[1].Cell))
	}
	if err := t.holdsContents(m); err != nil || !m.Thin() {
		return err
	}
	for c := range m.Open.All() {
		for _, side := range maze.Sides {
			p := maze.Place{Cell: c, Side: side}
			if next := c.Step(side); !m.IsWall(p) && m.IsWall(maze.Place{Cell: next}) {
				return fmt.Errorf("%s opens into %s, which is missing", label(c), label(next))
			} else if !t.oneWay && m.CanMove(c, side) && m.IsWall(p.Facing()) {
				return fmt.Errorf("%s can't express the one-way wall from %s to %s", t.name, label(c), label(next))
			}
		}
	}
	return nil
}

// write returns the plainest text that reads back as m, and that reading.
// Assumed endpoints are written out only where the target would assume others.
func (t target) write(m *maze.Maze) ([]byte, *maze.Maze) {
	marked := *m
	marked.Starts, marked.Exits = slices.Clone(m.Starts), slices.Clone(m.Exits)
	for _, endpoints := range [][]maze.Endpoint{marked.Starts, marked.Exits} {
		for i := range endpoints {
			endpoints[i].Assumed = false
		}
	}
	for _, explicit := range []bool{false, true} {
		for _, candidate := range []*maze.Maze{m, &marked} {
			text := t.printWhole(candidate, explicit)
			if f := read(reader.Input{Text: text}); len(f.Mazes) == 1 && holds(f.Mazes[0], m) {
				return text, f.Mazes[0]
			}
		}
	}
	return nil, nil
}

// holds reports whether got is the maze want, but for endpoints that want lacks.
func holds(got, want *maze.Maze) bool {
	keeps := func(got, want []maze.Endpoint) bool {
		cells := map[maze.Cell]bool{}
		for _, e := range want {
			cells[e.Cell] = true
		}
		return len(want) == 0 || (len(got) == len(cells) && !slices.ContainsFunc(got, func(e maze.Endpoint) bool { return !cells[e.Cell] }))
	}
	return got.Complete() && got.Doubt == "" && sameContents(got, want) && got.SameWalls(&want.Grid) && got.Open.Equal(want.Open) &&
		keeps(got.Starts, want.Starts) && keeps(got.Exits, want.Exits)
}

// whyNot explains why out, which is m reshaped, did not read back.
func (t target) whyNot(m, out *maze.Maze) error {
	for c := range out.Open.All() {
		joined := slices.ContainsFunc(maze.Sides[:], func(s maze.Side) bool { return out.CanMove(c, s) || out.CanMove(c.Step(s), s.Opposite()) })
		if t.thin && !joined && !out.IsStart(c) && !out.IsExit(c) {
			return fmt.Errorf("%s can't express the open cell %s: closed on all four sides, it would be a solid block", t.name, m.Coords.Label(c))
		}
	}
	for _, e := range slices.Concat(m.Starts, m.Exits) {
		if !m.Open.Has(e.Cell) {
			return fmt.Errorf("%s can't express the endpoint %s, which is not on an open cell", t.name, m.Coords.Label(e.Cell))
		}
	}
	return fmt.Errorf("written as %s, this maze would read back as another", t.name)
}
