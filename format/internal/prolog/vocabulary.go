package prolog

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A role is what a fact says about its maze.
type role uint8

const (
	sizeRole role = iota
	wallRole
	openRole
	startRole
	exitRole
	roleCount
)

// roleNames are those of the facts setting.
var roleNames = [roleCount]string{sizeRole: "size", wallRole: "wall", startRole: "start", exitRole: "exit"}

func (r role) isCell() bool     { return r == wallRole || r == openRole }
func (r role) isEndpoint() bool { return r == startRole || r == exitRole }

// A weight is how much a form's name says about the file.
type weight uint8

const (
	// A generic name is common in other programs. It counts only where the maze
	// has no better one in that role, and only if what it says fits the maze.
	generic weight = iota
	// A usual name counts wherever there is a maze.
	usual
	// A decisive name shows that there is a maze.
	decisive
)

// A vocabularyRow is a set of facts that people use together. In its patterns R
// is a row or the number of rows, C the same for columns, and N a maze's name.
type vocabularyRow struct {
	pair     string // how rules and queries write a cell
	synonyms []synonyms
}

// synonyms are patterns with one meaning. The first of a role is used for new facts.
type synonyms struct {
	role     role
	weight   weight
	patterns []string
}

var vocabularyTable = []vocabularyRow{
	{"[R, C]", []synonyms{
		{sizeRole, decisive, []string{"mazeSize(R, C)", "maze_size(R, C)"}},
		{sizeRole, generic, []string{"size(R, C)", "gridSize(R, C)", "grid_size(R, C)", "dimensions(R, C)"}},
		{wallRole, decisive, []string{"barrier(R, C)"}},
		{wallRole, generic, []string{"barrier([R, C])", "wall(R, C)", "wall([R, C])", "blocked(R, C)", "obstacle(R, C)"}},
		{startRole, usual, []string{"start(R, C)", "start([R, C])"}},
		{exitRole, usual, []string{"goal(R, C)", "goal([R, C])", "exit(R, C)", "exit([R, C])"}},
		{exitRole, generic, []string{"end(R, C)", "end([R, C])", "finish(R, C)"}},
	}},
	{"[R, C]", []synonyms{
		{sizeRole, decisive, []string{"mazeSize(N, R, C)", "maze_size(N, R, C)"}},
		{wallRole, decisive, []string{"maze(N, R, C, barrier)"}},
		{wallRole, generic, []string{"barrier(N, R, C)", "maze(N, R, C, wall)", "maze(N, R, C, closed)", "maze(N, R, C, blocked)"}},
		{openRole, usual, []string{"maze(N, R, C, open)", "maze(N, R, C, free)"}},
		{startRole, usual, []string{"start(N, R, C)", "maze(N, R, C, start)"}},
		{exitRole, usual, []string{"goal(N, R, C)", "exit(N, R, C)", "maze(N, R, C, goal)", "maze(N, R, C, exit)"}},
	}},
	// Sliding puzzles use these sizes too, so they alone tell nothing.
	{"pos(R, C)", []synonyms{
		{sizeRole, usual, []string{"num_righe(R)", "numRighe(R)", "num_colonne(C)", "num_col(C)", "numColonne(C)"}},
		{wallRole, decisive, []string{"occupata(pos(R, C))"}},
		{startRole, usual, []string{"iniziale(pos(R, C))"}},
		{exitRole, usual, []string{"finale(pos(R, C))"}},
	}},
}

// signs are words of which every maze has one. They spare other files the scan.
var signs = []string{"barrier", "mazeSize", "maze_size", "occupata", "iniziale"}

// cellArguments are the ways to give a cell to a name from the facts setting.
var cellArguments = []string{"(R, C)", "([R, C])", "(pos(R, C))"}

// A vocabulary is a row of the table, compiled.
type vocabulary struct {
	pair  *form
	forms []*form
}

// A lexicon holds the vocabularies that one file is read with.
type lexicon struct {
	vocabularies []*vocabulary
	byFunctor    map[string][]*form
	signs        []string
	names        map[string]string // the facts setting
}

var builtIn = sync.OnceValue(func() *lexicon { return newLexicon(vocabularyTable, nil) })

// lexiconFor applies the facts setting to the vocabulary that knows most of its
// names already, and puts that one first.
func lexiconFor(names map[string]string) *lexicon {
	if len(names) == 0 {
		return builtIn()
	}
	best, most := 0, 0
	for i, row := range vocabularyTable {
		known := 0
		for r, roleName := range roleNames {
			known += min(len(row.patternsNamed(role(r), names[roleName])), 1)
		}
		if known > most {
			best, most = i, known
		}
	}
	return newLexicon(slices.Concat(
		[]vocabularyRow{vocabularyTable[best].renamed(names)}, vocabularyTable[:best], vocabularyTable[best+1:]), names)
}

func newLexicon(table []vocabularyRow, names map[string]string) *lexicon {
	lex := &lexicon{byFunctor: map[string][]*form{}, names: names, signs: slices.AppendSeq(slices.Clone(signs), maps.Values(names))}
	for _, row := range table {
		v := &vocabulary{pair: compile(row.pair)}
		for _, group := range row.synonyms {
			for _, pattern := range group.patterns {
				f := compile(pattern)
				f.vocabulary, f.id, f.role, f.weight = v, uint8(len(v.forms)), group.role, group.weight
				v.forms, lex.byFunctor[f.functor()] = append(v.forms, f), append(lex.byFunctor[f.functor()], f)
			}
		}
		lex.vocabularies = append(lex.vocabularies, v)
	}
	return lex
}

func (lex *lexicon) hasSign(text []byte) bool {
	return slices.ContainsFunc(lex.signs, func(sign string) bool { return bytes.Contains(text, []byte(sign)) })
}

// readTerm reads a term that fits a form exactly. If there is none, it leaves
// the scanner where it was.
func (lex *lexicon) readTerm(s *scanner) (term, bool) {
	ahead := *s
	functor, _ := ahead.nextInParentheses()
	for _, f := range lex.byFunctor[string(s.word(functor))] {
		ahead = *s
		if t, ok := f.match(&ahead); ok && t.wanted == "" {
			*s = ahead
			return t, true
		}
	}
	return term{}, false
}

func (row vocabularyRow) patternsNamed(r role, functor string) (found []string) {
	for _, group := range row.synonyms {
		for _, pattern := range group.patterns {
			if group.role == r && strings.HasPrefix(pattern, functor+"(") {
				found = append(found, pattern)
			}
		}
	}
	return found
}

// renamed returns the row with the given names in place of its own for their roles.
func (row vocabularyRow) renamed(names map[string]string) vocabularyRow {
	out := vocabularyRow{pair: row.pair}
	for i, roleName := range roleNames {
		r, name := role(i), names[roleName]
		known := row.patternsNamed(r, name)
		if name != "" {
			out.synonyms = append(out.synonyms, row.chosen(r, name, known))
		}
		// num_righe(R) needs the row's other names for the columns.
		isHalfSize := r == sizeRole && len(known) > 0 && compile(known[0]).arity == 1
		for _, group := range row.synonyms {
			if group.role == r && (name == "" || isHalfSize) {
				out.synonyms = append(out.synonyms, group)
			}
		}
	}
	return out
}

// chosen returns the patterns of a name from the facts setting: those known
// for it, or else the usual ways to give a cell.
func (row vocabularyRow) chosen(r role, name string, known []string) synonyms {
	group := synonyms{r, decisive, known}
	if r.isEndpoint() {
		group.weight = usual // a solver's file may have these and no maze
	}
	if s := (scanner{text: []byte(name)}); !isName(name) || s.next().End < len(name) {
		name = strconv.Quote(name) // no fact has this name, and it must not garble the pattern
	}
	switch takesName := compile(row.synonyms[0].patterns[0]).has(nameSlot); {
	case known != nil:
	case takesName:
		group.patterns = []string{name + "(N, R, C)"}
	default:
		for _, arguments := range cellArguments {
			group.patterns = append(group.patterns, name+arguments)
		}
	}
	return group
}

// firstForm returns the form in which new facts of a role are written.
func (v *vocabulary) firstForm(r role) *form {
	return v.forms[slices.IndexFunc(v.forms, func(f *form) bool { return f.role == r })]
}

// takesNames reports whether its facts say which maze they are about.
func (v *vocabulary) takesNames() bool { return v.firstForm(sizeRole).has(nameSlot) }

const anyArity = -1

// closestForm returns the form that a head comes nearest to, or nil if none
// has its functor. last is the head's last argument.
func (v *vocabulary) closestForm(functor string, arity int, last string) (closest *form) {
	best := 0
	for _, f := range v.forms {
		score := 1
		if f.arity == arity {
			score++
			if f.tag() == last {
				score++
			}
		}
		if f.functor() == functor && score > best {
			closest, best = f, score
		}
	}
	return closest
}
