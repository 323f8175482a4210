package prolog

import (
	"bytes"
	"cmp"
	"iter"
	"slices"
	"sort"

	"mazels/format/internal/comments"
	"mazels/format/maze"
)

// longestPair bounds the text that is searched for the end of a pair.
const longestPair = 32

func compareCells(a, b fact) int { return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.col, b.col)) }

func compareFacts(a, b fact) int { return cmp.Or(compareCells(a, b), cmp.Compare(a.start, b.start)) }

func (s *source) sortCells() []fact {
	// Usually they stand together and in order already, and need no copy.
	first, end := 0, len(s.facts)
	for first < end && !s.facts[first].isCell() {
		first++
	}
	for first < end && !s.facts[end-1].isCell() {
		end--
	}
	cells := s.facts[first:end]
	isOther := func(f fact) bool { return !f.isCell() }
	if slices.ContainsFunc(cells, isOther) || !slices.IsSortedFunc(cells, compareCells) {
		cells = slices.DeleteFunc(slices.Clone(cells), isOther)
		slices.SortFunc(cells, compareFacts)
	}
	return cells
}

// factsAt returns the facts that make c a wall or open, in the order of the text.
func (s *source) factsAt(c maze.Cell) []fact {
	if !s.maze.Contains(c) {
		return nil
	}
	cells, key := s.byCell(), fact{row: int32(c.Row + 1), col: int32(c.Col + 1)}
	first, _ := slices.BinarySearchFunc(cells, key, compareCells)
	cells = cells[first:]
	return cells[:sort.Search(len(cells), func(i int) bool { return compareCells(cells[i], key) > 0 })]
}

// Span returns the cell's own fact.
func (s *source) Span(p maze.Place) (maze.Span, bool) {
	if facts := s.factsAt(p.Cell); len(facts) > 0 && p.Side == maze.Whole {
		return facts[0].span(), true
	}
	return maze.Span{}, false
}

// Places yields the facts of cells and endpoints, and the pairs and drawn cells
// that name a cell.
func (s *source) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	s.doc.mentions.Do(s.doc.findMentions)
	return func(yield func(maze.Place, maze.Span) bool) {
		facts, mentions := touching(s.facts, within), touching(s.mentions, within)
		for len(facts)+len(mentions) > 0 {
			var f fact
			if len(mentions) > 0 && (len(facts) == 0 || mentions[0].start < facts[0].start) {
				f, mentions = mentions[0], mentions[1:]
			} else if f, facts = facts[0], facts[1:]; f.role == sizeRole {
				continue
			}
			if s.maze.Contains(f.cell()) && !yield(maze.Place{Cell: f.cell()}, f.span()) {
				return
			}
		}
	}
}

func touching(facts []fact, within maze.Span) []fact {
	facts = facts[sort.Search(len(facts), func(i int) bool { return int(facts[i].end) >= within.Start }):]
	return facts[:sort.Search(len(facts), func(i int) bool { return int(facts[i].start) > within.End })]
}

// Show returns the path as a list, and the drawing.
func (s *source) Show(path []maze.Cell) []byte {
	if s.maze.Rows == 0 {
		return nil
	}
	return comments.Show(s.maze, path)
}

// findMentions finds the text that names a cell without being its fact. Only
// editors ask for it, so it waits until one does.
func (d *document) findMentions() {
	var pairs []string
	for _, s := range d.sources {
		pairs = append(pairs, s.vocabulary.pair)
	}
	slices.Sort(pairs)
	for _, pair := range slices.Compact(pairs) {
		d.findPairs(compile(pair))
	}
	for _, p := range d.pictures {
		for cell, span := range p.cells(d.text) {
			p.source.mention(span, cell.Row+1, cell.Col+1)
		}
	}
	for _, s := range d.sources {
		slices.SortFunc(s.mentions, func(a, b fact) int { return int(a.start - b.start) })
	}
}

func (d *document) findPairs(pair *form) {
	named := map[string]*source{}
	for _, s := range d.sources {
		named[s.name] = s
	}
	for at := 0; ; at++ {
		gap := bytes.Index(d.text[at:], []byte(pair.functor()))
		if gap < 0 {
			return
		}
		at += gap
		owner, _ := d.neighbours(at)
		if len(touching(owner.facts, maze.Span{Start: at, End: at})) > 0 {
			continue
		}
		s := d.scannerAt(at, min(at+longestPair, len(d.text)))
		t, ok := pair.match(&s)
		if !ok || t.wanted != "" || len(s.comments) > 0 {
			continue
		}
		if len(d.sources) > 1 && !owner.block.Span.Touches(t.Span) {
			owner = named[d.goalSubject(at)]
		}
		if owner != nil && owner.vocabulary.pair == pair.pattern {
			owner.mention(t.Span, t.row.n, t.col.n)
		}
	}
}

// goalSubject returns the first argument of the goal around offset, which in a
// file of several mazes says which is meant: solve(tiny, [1, 1], [2, 3], Path).
func (d *document) goalSubject(offset int) string {
	const longestGoal = 200
	near := max(offset-longestGoal, 0)
	s := d.scannerAt(near+bytes.LastIndexByte(d.text[near:offset], '(')+1, offset)
	return string(s.word(s.next()))
}

func (s *source) mention(span maze.Span, row, col int) {
	s.mentions = append(s.mentions, fact{start: int32(span.Start), end: int32(span.End), row: int32(row), col: int32(col)})
}
