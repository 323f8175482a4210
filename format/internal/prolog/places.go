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

// sortCells returns the cells' facts in reading order.
func (s *source) sortCells() []fact {
	facts := slices.DeleteFunc(slices.Clone(s.facts.all()), func(f fact) bool { return !f.isCell() })
	slices.SortFunc(facts, compareFacts)
	return facts
}

// key returns a fact that [compareCells] finds equal to those of c.
func (s *source) key(c maze.Cell) fact {
	pair := s.coords.Pair(c)
	return fact{row: int32(pair[0]), col: int32(pair[1])}
}

// factAt returns the first fact that makes c a wall or open.
func (s *source) factAt(c maze.Cell) (fact, bool) {
	if !s.maze.Contains(c) {
		return fact{}, false
	}
	facts := s.byCell()
	if i, found := slices.BinarySearchFunc(facts, s.key(c), compareCells); found {
		return facts[i], true
	}
	return fact{}, false
}

// Span returns the cell's own fact.
func (s *source) Span(p maze.Place) (maze.Span, bool) {
	if f, ok := s.factAt(p.Cell); ok && p.Side == maze.Whole {
		return f.span(), true
	}
	return maze.Span{}, false
}

// Places yields the facts of cells and endpoints, and the pairs and drawn cells
// that name a cell.
func (s *source) Places(within maze.Span) iter.Seq2[maze.Place, maze.Span] {
	s.doc.mentions.Do(s.doc.findMentions)
	return func(yield func(maze.Place, maze.Span) bool) {
		offer := func(f fact) bool { return !s.maze.Contains(s.cell(f)) || yield(maze.Place{Cell: s.cell(f)}, f.span()) }
		mentions := touching(s.mentions, within)
		for _, f := range touching(s.facts.all(), within) {
			for ; len(mentions) > 0 && mentions[0].start < f.start; mentions = mentions[1:] {
				if !offer(mentions[0]) {
					return
				}
			}
			if f.role != sizeRole && !offer(f) {
				return
			}
		}
		for _, mention := range mentions {
			if !offer(mention) {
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
		pairs = append(pairs, s.vocabulary.pair.pattern)
	}
	slices.Sort(pairs)
	for _, pair := range slices.Compact(pairs) {
		d.findPairs(compile(pair))
	}
	for _, p := range d.pictures {
		for cell, span := range p.cells(d.text) {
			p.source.mention(span, p.source.coords.Pair(cell))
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
		if len(touching(owner.facts.all(), maze.Span{Start: at, End: at})) > 0 {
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
		if owner != nil && owner.vocabulary.pair.pattern == pair.pattern {
			owner.mention(t.Span, [2]int{t.row.n, t.col.n})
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

func (s *source) mention(span maze.Span, pair [2]int) {
	s.mentions = append(s.mentions, fact{start: int32(span.Start), end: int32(span.End), row: int32(pair[0]), col: int32(pair[1])})
}
