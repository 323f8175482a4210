package literal

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mazels/format/internal/codegrid"
	"mazels/format/internal/infer"
	"mazels/format/internal/legend"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A program gives the evidence that its words and conditions hold. It is read when first asked.
type program struct {
	file     *codegrid.File
	topics   func() topics
	explains func() explanation
	handedOn func() map[string]bool
	// stepsToNeighbours says that it has code for moving on a grid, whatever its words.
	stepsToNeighbours func() bool
	// hasNamedGrid says that one of its grids has a name that [suitsMaze].
	hasNamedGrid bool
}

// topics are what a program, or its name, speaks of.
type topics struct{ maze, solver, search, game, pacman, sokoban, rays, goal bool }

// An explanation is what a program says of its tiles, apart from their names.
type explanation struct {
	legends map[string]legend.Meaning // from comments and strings
	guards  []guard
	// These are what the functions and the pattern of the same names say.
	seeksWayOut, endsAtBorder, listsDiagonals, namesExit, cutsRows bool
}

// It matches the ways to get the cells of "# . #": split(), a tokenizer, replace(" ", "") and [::2].
var cutsRows = reader.Lazy(`(?i)split(?:[^l]|$)|token|strtok|scan|stream|fields|replace|filter|loadtxt|fromtxt|gmatch|::2`)

func newProgram(name string, text []byte, file *codegrid.File) *program {
	beginning := maze.Span{End: min(len(text), codegrid.Telling)}
	p := &program{file: file, handedOn: sync.OnceValue(file.HandedOn)}
	p.hasNamedGrid = slices.ContainsFunc(file.Grids, func(g *codegrid.Grid) bool { return suitsMaze(g.Name) })
	p.topics = sync.OnceValue(func() topics {
		return readTopics(strings.ToLower(filepath.Base(name) + " " + string(text[:beginning.End])))
	})
	p.stepsToNeighbours = sync.OnceValue(func() bool { return codegrid.StepsToNeighbours(text) })
	p.explains = sync.OnceValue(func() (e explanation) {
		if p.topics() == (topics{}) {
			return e
		}
		clauses, texts := file.Clauses(beginning)
		e.legends, e.guards = map[string]legend.Meaning{}, readGuards(text, clauses)
		e.seeksWayOut, e.endsAtBorder = seeksWayOut(clauses), endsAtBorder(text, clauses)
		code := textAround(text[:beginning.End], file.Comments(beginning))
		e.listsDiagonals, e.cutsRows = listsDiagonals(string(code)), cutsRows().Match(code)
		for _, prose := range slices.Concat(file.Comments(beginning), texts) {
			readLegend(string(text[prose.Start:prose.End]), e.legends)
		}
		e.namesExit = namesExit(file, e.legends, clauses)
		return e
	})
	return p
}

func readTopics(lower string) (t topics) {
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
	}
	t.pacman = says("pacman", "pac-man", "pac_man", "pellet")
	t.sokoban = says("sokoban", "pushbox", "推箱子", "tuixiangzi")
	t.maze = reader.NamesMaze(lower) || t.sokoban || says("pacman", "pac-man", "pathfind")
	t.solver = t.maze && says("solv", "solut", "visited", "path", "bfs", "dfs")
	t.search = says("path", "camin", "goal") && says("astar", "a_star", "a*", "obstacle", "blocked", "backtrack", "bfs", "shortest", "visited", "heuristic")
	t.game = says("player", "jugador", "jogador", "joueur") || (says("wall") && says("move"))
	// Unlike "exit", these mean one thing even in a comment.
	t.goal = t.maze && says("goal", "checkwin", "check_win", "you win", "you won", "出口", "终点", "終點")
	castsRaysForEngine := says("three.", "physics.", "ursina") // to pick or to shoot
	t.rays = !t.maze && !castsRaysForEngine && says("raycast", "ray_cast", "ray cast", "castray", "cast_ray")
	return t
}

// namesGame reports whether a file's name speaks of a game with levels, as sokoban.c does.
func namesGame(path string) bool {
	t := readTopics(strings.ToLower(filepath.Base(path)))
	return t.pacman || t.sokoban || t.rays
}

// A program about mazes has other grids too.
var namesOther = reader.Lazy(`(?i)pattern|tetro|piece|colou?r|font|glyph|sprite|digit|kernel|mask|shape|sol(?:$|ut)|expect|result|visit|adj|graph|^[hv]$`)

// These stand for labyrinth, mígōng and 미로.
var shortMazeName = reader.Lazy(`^(?i:lab[yri]?|mg|miro)[\d_]*$`)

func namesMaze(name string) bool { return reader.NamesMaze(name) || shortMazeName().MatchString(name) }

// describe returns what the program says of a grid. One under a directive is never a table beside the maze.
func (p *program) describe(g *codegrid.Grid, hasDirective bool) infer.Code {
	if !hasDirective && p.isAside(g) {
		return infer.Code{NamesOther: true}
	}
	t, e := p.topics(), p.explains()
	code := infer.Code{
		NamesMaze: namesMaze(g.Name), NamesMap: reader.NamesMap(g.Name),
		SaysMaze: t.maze, SaysSolver: t.solver, SaysGame: t.game, SaysPacman: t.pacman,
		HasNoExit: t.pacman || t.sokoban, EndsAtBorder: e.endsAtBorder, ListsDiagonals: e.listsDiagonals,
		Starts: endsAt(g, g.Starts), Exits: endsAt(g, g.Ends),
	}
	for _, write := range g.Writes {
		code.Writes = append(code.Writes, infer.Write(write))
	}
	isOther := codegrid.Prints(g.Name) || namesOther().MatchString(g.Name)
	code.NamesOther = isOther && !code.NamesMaze && !code.NamesMap // mazePattern is a maze
	isTentative := func(end infer.End) bool { return end.Tentative }
	mayBeMatrix := t == (topics{}) && !suitsMaze(g.Name) && !hasDirective // beside p = Point(1, 1)
	if mayBeMatrix {
		code.Starts = slices.DeleteFunc(code.Starts, isTentative)
	}
	if code.HasNoExit {
		code.Starts = slices.DeleteFunc(code.Starts, isPlaceholder)
		for i := range code.Exits {
			code.Exits[i].Telling = false // Pac-Man's target may be a heading, and so on a wall
		}
	}
	if mayBeMatrix || code.HasNoExit {
		code.Exits = slices.DeleteFunc(code.Exits, isTentative)
	}
	p.explainTiles(g, &code)
	code.KeepsRowsWhole = (code.ListsFloor || code.ListsWalls) && !e.cutsRows
	walksMaze := !p.isRaycastMap(g) && (code.ListsFloor || code.ListsWalls || p.stepsToNeighbours())
	hasNothingToEat := t.pacman && len(g.Words) == 2 && e.seeksWayOut // so "pacman" may be a search's walker
	code.SeeksExit = (!code.HasNoExit || hasNothingToEat) && (walksMaze || t.goal || e.seeksWayOut || len(code.Exits) > 0)
	return code
}

// isPlaceholder finds the x = 0, y = 0 of a game that looks its player up later.
func isPlaceholder(start infer.End) bool { return !start.Telling && start.Cells[0] == maze.Cell{} }

func endsAt(g *codegrid.Grid, points []codegrid.Point) (ends []infer.End) {
	for _, p := range points {
		cells := [2]maze.Cell{g.Cell(&p, false), g.Cell(&p, true)}
		ends = append(ends, infer.End{Cells: cells, OrderShown: p.OrderShown, Span: p.Span, Tentative: p.Tentative, Telling: p.Telling, InPixels: p.InPixels})
	}
	return ends
}
