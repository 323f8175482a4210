package prolog

import (
	"path/filepath"
	"slices"
	"strings"

	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// nameHints are parts of the names that people give to each role, in several languages.
var nameHints = [roleCount][]string{
	sizeRole:  strings.Fields("size dim extent bound limit grid board taille taman grandezza groesse"),
	wallRole:  strings.Fields("wall block barr obsta ostac stone rock closed forbid mur pared wand mauer bloq"),
	startRole: strings.Fields("start begin entr init iniz inic depart debut origin source"),
	exitRole:  strings.Fields("exit goal end fin leave target dest sorti salida saida uscita ziel arriv meta"),
}

// notWalls are parts of names whose pairs are a graph's edges, or a maze's floor.
var notWalls = strings.Fields("edge link connect adj path move next arc door open free floor cell")

func hasAny(name string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToLower(name), part) })
}

// A relation is the facts of one name that hold two numbers each.
type relation struct {
	name  string
	pairs [][2]int
}

// Propose looks for a maze under names of the file's own, where [Read] finds
// none. Any table of pairs has the shape of one, so the best choice stays "no
// maze", and the runner-up has the settings that would read it.
func Propose(in *reader.Input) (maze.Guess, maze.Span, bool) {
	if names, _ := factsSetting(in); names != nil || !isProlog(in) {
		return maze.Guess{}, maze.Span{}, false
	}
	names := castRoles(findRelations(in.Text))
	var values []string
	clues := 0 // names that speak for a maze
	if reader.NamesMaze(filepath.Base(in.Name)) {
		clues++
	}
	for r, roleName := range roleNames {
		if name := names[roleName]; name != "" {
			values = append(values, roleName+":"+name)
			if hasAny(name, nameHints[r]) {
				clues++
			}
		}
	}
	if clues < 2 {
		return maze.Guess{}, maze.Span{}, false
	}
	trial := in.WithText(in.Text)
	trial.Flags.Facts = names
	mazes := Read(&trial).Mazes
	if len(mazes) != 1 || !mazes[0].Complete() || mazes[0].Problems.Total(maze.OutOfRange) > 0 {
		return maze.Guess{}, maze.Span{}, false
	}
	return maze.Guess{
		Choices: []maze.Choice{{Summary: "no maze"}, {
			Summary:  "a maze whose walls are the facts " + names["wall"],
			Score:    -1 / float64(clues), // it nears "no maze" with each clue
			Settings: []maze.Setting{{Key: "format", Values: []string{"prolog"}}, {Key: "facts", Values: values}},
		}},
		Reasons: []string{"the facts have none of the usual names, such as mazeSize and barrier"},
	}, mazes[0].Span, true
}

// findRelations returns the relations in the order of their first facts.
func findRelations(text []byte) (found []*relation) {
	var shapes []*form
	for _, arguments := range cellArguments {
		shapes = append(shapes, compile("anyName"+arguments))
	}
	byName, s := map[string]*relation{}, scanner{text: text}
	for s.skipLayout(); s.at < len(text); s.skipLayout() {
		for _, shape := range shapes {
			ahead := s
			t, ok := shape.match(&ahead)
			name := string(text[t.odd.Start:t.odd.End])
			if !ok || t.wanted != shape.functor() || !isName(name) || ahead.next().kind != fullStop {
				continue
			}
			if byName[name] == nil {
				byName[name] = &relation{name: name}
				found = append(found, byName[name])
			}
			byName[name].pairs = append(byName[name].pairs, [2]int{t.row.n, t.col.n})
		}
		readClause(&s, builtIn())
	}
	return found
}

// castRoles returns a facts setting, or nil if the relations have no walls
// with a size that holds them. A name with a hint is preferred for its role.
func castRoles(relations []*relation) map[string]string {
	const fewestWalls = 3
	names := map[string]string{}
	cast := func(r role, needsHint bool, suits func(*relation) bool) *relation {
		suitable := slices.DeleteFunc(slices.Clone(relations), func(c *relation) bool { return !suits(c) })
		i := slices.IndexFunc(suitable, func(c *relation) bool { return hasAny(c.name, nameHints[r]) })
		if i < 0 && (needsHint || len(suitable) != 1) {
			return nil
		}
		chosen := suitable[max(i, 0)]
		names[roleNames[r]] = chosen.name
		relations = slices.DeleteFunc(relations, func(c *relation) bool { return c == chosen })
		return chosen
	}
	isSingle := func(c *relation) bool { return len(c.pairs) == 1 }
	cast(startRole, true, isSingle)
	cast(exitRole, true, func(c *relation) bool { return len(c.pairs) < fewestWalls })
	walls := cast(wallRole, false, func(c *relation) bool {
		return len(c.pairs) >= fewestWalls && (hasAny(c.name, nameHints[wallRole]) || !hasAny(c.name, notWalls))
	})
	holdsWalls := func(c *relation) bool {
		return isSingle(c) && !slices.ContainsFunc(walls.pairs, func(p [2]int) bool { return p[0] > c.pairs[0][0] || p[1] > c.pairs[0][1] })
	}
	if walls == nil || cast(sizeRole, false, holdsWalls) == nil {
		return nil
	}
	return names
}
