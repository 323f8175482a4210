package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// A nil pointer is a figure that the maze does not have, or that is not known.
type infoJSON struct {
	File        string     `json:"file"`
	Maze        int        `json:"maze"`
	Name        string     `json:"name"`
	Format      string     `json:"format"`
	Rows        int        `json:"rows"`
	Columns     int        `json:"columns"`
	Open        int        `json:"open"`
	Regions     *int       `json:"regions"`
	Connected   *bool      `json:"connected"`
	Endpoints   string     `json:"endpoints"`
	Start       *[2]int    `json:"start"`
	Exits       [][2]int   `json:"exits"`
	Moves       *int       `json:"moves"`
	Cost        *float64   `json:"cost"`
	DeadEnds    *int       `json:"dead_ends"`
	Junctions   *int       `json:"junctions"`
	Loops       *int       `json:"loops"`
	Perfect     *bool      `json:"perfect"`
	Turns       *int       `json:"turns"`
	Farthest    *[2]int    `json:"farthest"`
	FarthestBy  *int       `json:"farthest_moves"`
	Reading     []string   `json:"reading"`
	StartOrigin *string    `json:"start_origin"`
	ExitOrigins []string   `json:"exit_origins"`
	Doubt       string     `json:"doubt,omitempty"`
	Guess       *guessJSON `json:"guess,omitempty"`
}

// InfoJSON returns an element for each maze of a file, for [NewArray].
func InfoJSON(f *check.File) []byte {
	var out []byte
	for _, a := range f.Analyses {
		m := a.Maze
		info := infoJSON{
			File: Name(f.Source.Path), Maze: m.Number, Name: m.Name, Format: m.Format,
			Rows: m.Rows, Columns: m.Cols, Open: m.Open.Count(), Endpoints: endpointKind(m),
			Exits: [][2]int{}, Moves: known(a.Moves()), Cost: knownCost(a), Reading: reading(m), ExitOrigins: []string{},
			Doubt: m.Doubt, Guess: explainGuess(m),
		}
		if start, ok := m.Start(); ok {
			info.Start, info.StartOrigin = new(m.Coords.Pair(start.Cell)), &start.Origin
		}
		for _, exit := range m.Exits {
			info.Exits, info.ExitOrigins = append(info.Exits, m.Coords.Pair(exit.Cell)), append(info.ExitOrigins, exit.Origin)
		}
		if a.Known() {
			figures := a.Figures()
			info.Regions, info.Connected = new(a.Regions().Count()), new(Connected(a))
			info.DeadEnds, info.Junctions, info.Loops, info.Perfect = &figures.DeadEnds, &figures.Junctions, &figures.Loops, &figures.Perfect
			if info.Moves != nil {
				info.Turns = &figures.Turns
			}
			if info.FarthestBy = known(figures.FarthestMoves); info.FarthestBy != nil {
				info.Farthest = new(m.Coords.Pair(figures.Farthest))
			}
		}
		out = appendElement(out, info)
	}
	return out
}

// Connected reports whether no open cell of a known maze is cut off from another.
func Connected(a *analysis.Analysis) bool { return a.Regions().Count() <= 1 }

func known(d analysis.Distance) *int {
	if !d.OK() {
		return nil
	}
	return new(int(d))
}

func knownCost(a *analysis.Analysis) *float64 {
	if cost, ok := a.Cost(); ok {
		return &cost
	}
	return nil
}

func endpointKind(m *maze.Maze) string {
	assumed := func(e maze.Endpoint) bool { return e.Assumed }
	switch {
	case len(m.Starts)+len(m.Exits) == 0:
		return "none"
	case slices.ContainsFunc(m.Starts, assumed) || slices.ContainsFunc(m.Exits, assumed):
		return "assumed"
	}
	return "marked"
}

func reading(m *maze.Maze) []string {
	phrases := append([]string{}, m.Reading...)
	if m.Doubt != "" {
		phrases = append(phrases, m.Doubt)
	}
	return phrases
}

// InfoText returns a block of lines for each maze of a file, for [NewText].
func InfoText(f *check.File, color Color) []byte {
	var out []byte
	for _, a := range f.Analyses {
		out = fmt.Appendf(out, "\n%s\n", color.paint(bold, Escape(Title(f, a.Maze))))
		for _, row := range append(InfoRows(a), explainGuess(a.Maze).rows()...) {
			out = fmt.Appendf(out, "  %s %s\n", color.paint(faint, fmt.Sprintf("%-9s", row[0])), Escape(row[1]))
		}
	}
	return out
}

// Title names a maze by its file, and by its number and name if it has need of them.
func Title(f *check.File, m *maze.Maze) string {
	return NameOf(f, m).String()
}

// InfoRows returns how a maze was read and its figures, as labels and unescaped
// texts. An empty label continues the row above.
func InfoRows(a *analysis.Analysis) [][2]string {
	m := a.Maze
	rows := append([][2]string{{"format", m.Format}}, labelled("reading", reading(m))...)
	add := func(label, text string) { rows = append(rows, [2]string{label, text}) }
	add("size", fmt.Sprintf("%s, %s, %s", spell.Count(m.Rows, "row"), spell.Count(m.Cols, "column"), spell.Count(m.Open.Count(), "open cell")))
	add("start", describeEndpoints(m, "start", m.Starts[:min(len(m.Starts), 1)]))
	add("exit", describeEndpoints(m, "exit", m.Exits))
	for _, phrase := range describeItems(m) {
		add("items", phrase)
	}
	for _, lock := range m.Locks {
		add("lock", fmt.Sprintf("%s %q, %s %q", spell.Count(len(lock.Doors), "door"), lock.Door, spell.Count(len(lock.Keys), "key"), lock.Key))
	}
	rows = append(rows, labelled("movement", describeMovement(&m.Movement))...)
	for _, condition := range m.Expect {
		add("expect", condition.Text)
	}
	_, noPath := a.Solve()
	if !a.Known() {
		add("unknown", noPath.Error())
		return rows
	}
	figures := a.Figures()
	add("regions", strconv.Itoa(a.Regions().Count()))
	if noPath == nil {
		add("path", spell.Count(int(a.Moves()), "move")+", "+spell.Count(figures.Turns, "turn")+costNote(a))
	} else if len(m.Starts) > 0 && len(m.Exits) > 0 {
		add("path", noPath.Error())
	}
	shape := fmt.Sprintf("%s, %s, %s", spell.Count(figures.DeadEnds, "dead end"), spell.Count(figures.Junctions, "junction"), spell.Count(figures.Loops, "loop"))
	if figures.Perfect {
		shape += ": a perfect maze"
	}
	add("shape", shape)
	if figures.FarthestMoves.OK() {
		add("farthest", m.Coords.Label(figures.Farthest)+", "+spell.Count(int(figures.FarthestMoves), "move")+" from the start")
	}
	return rows
}

// describeItems counts the items by name, so a box on a target counts as both.
func describeItems(m *maze.Maze) (phrases []string) {
	var names []string
	counts := map[string]int{}
	for _, items := range m.Items {
		if !slices.Contains(names, items.Name) {
			names = append(names, items.Name)
		}
		counts[items.Name] += items.Cells.Count()
	}
	for _, name := range names {
		phrases = append(phrases, fmt.Sprintf("%d × %s", counts[name], name))
	}
	return phrases
}

func describeMovement(rules *maze.Movement) (phrases []string) {
	count := func(tiles maze.Tiles, noun string) string {
		return fmt.Sprintf("%s %q", spell.Count(tiles.Cells.Count(), noun), tiles.Tile)
	}
	for _, pads := range rules.Teleports {
		phrases = append(phrases, count(pads, "teleport pad"))
	}
	for _, arrows := range rules.Arrows {
		phrases = append(phrases, count(arrows.Tiles, "one-way tile")+" leading "+arrows.Side.String())
	}
	for _, terrain := range rules.Terrain {
		phrases = append(phrases, count(terrain.Tiles, "tile")+" costing "+analysis.FormatCost(terrain.Cost))
	}
	if rules.Diagonal {
		phrases = append(phrases, "diagonal moves are allowed")
	}
	if rules.Wrap {
		phrases = append(phrases, "opposite edges join")
	}
	if rules.SpendKeys {
		phrases = append(phrases, "a key opens one door")
	}
	return phrases
}

// costNote returns the path's cost to append to its moves, unless the two are always equal.
func costNote(a *analysis.Analysis) string {
	if cost, ok := a.Cost(); ok && a.Maze.Movement.Weighted() {
		return ", cost " + analysis.FormatCost(cost)
	}
	return ""
}

// labelled returns a row for each phrase, of which the first has the label.
func labelled(label string, phrases []string) (rows [][2]string) {
	for _, phrase := range phrases {
		rows, label = append(rows, [2]string{label, phrase}), ""
	}
	return rows
}

func describeEndpoints(m *maze.Maze, key string, endpoints []maze.Endpoint) string {
	const listed = 8
	if len(endpoints) == 0 {
		return "none"
	}
	var words []string
	shown := endpoints[:min(len(endpoints), listed)]
	for i, e := range shown {
		word := m.Coords.Label(e.Cell)
		switch {
		case i+1 < len(shown) && shown[i+1].Origin == e.Origin:
		case e.Assumed:
			word += fmt.Sprintf(", assumed: %s (set %s to override)", e.Origin, key)
		case e.Origin != "":
			word += ", from " + e.Origin
		}
		words = append(words, word)
	}
	if len(endpoints) > listed {
		words = append(words, fmt.Sprintf("and %d more", len(endpoints)-listed))
	}
	return strings.Join(words, ", ")
}
