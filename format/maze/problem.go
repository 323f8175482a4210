package maze

import (
	"fmt"
	"slices"
)

// A Kind is a type of fault that only a reader of the text can see.
type Kind uint8

// The kinds of problem.
const (
	Syntax Kind = iota
	NotStatic
	TooLarge
	RaggedRow
	SizeMismatch
	OutOfRange
	DuplicateCell
	MisspeltFact
	SideOrder
	StaleDrawing
	UnknownTile
	TileCount
	kindCount
)

// A Weight says how a problem compares with others of its kind.
type Weight int8

// The weights.
const (
	Harmless Weight = iota - 1 // such as a row that only lost trailing floor
	Usual
	Harmful // such as a repeated key whose entries differ
)

// A Problem is a fault in a maze's text.
type Problem struct {
	Kind    Kind
	Weight  Weight
	Span    Span
	Message string
	Related []Related
	Fixes   []Fix
}

// Related is another piece of text that has a part in a problem.
type Related struct {
	Span    Span
	Message string
}

// MaxListed is how many faults of one kind are listed for a maze. The rest are
// only counted.
const MaxListed = 100

// Problems collects what a reader found. Its zero value is empty.
type Problems struct {
	Listed []Problem
	// AllRepeats lifts the limit for [DuplicateCell], whose fixes are applied in bulk.
	AllRepeats bool

	totals [kindCount]int32
	worst  [kindCount]Weight // among those listed
}

// Add counts a problem and, if it may be listed, calls describe for the rest
// of it. So a million faults cost no more memory than a hundred. A problem
// worse than all that are listed takes the place of one, so that the limit
// never hides an error behind hints.
func (p *Problems) Add(kind Kind, describe func() Problem) {
	p.totals[kind]++
	full := p.totals[kind] > MaxListed && (!p.AllRepeats || kind != DuplicateCell)
	if full && p.worst[kind] >= kind.heaviest() {
		return
	}
	problem := describe()
	problem.Kind = kind
	worse := p.totals[kind] == 1 || problem.Weight > p.worst[kind]
	if worse {
		p.worst[kind] = problem.Weight
	}
	if !full {
		p.Listed = append(p.Listed, problem)
	} else if worse {
		p.Listed[slices.IndexFunc(p.Listed, func(old Problem) bool { return old.Kind == kind })] = problem
	}
}

func (k Kind) heaviest() Weight {
	if k == DuplicateCell {
		return Harmful
	}
	return Usual
}

// Addf adds a problem that has only a place and a message.
func (p *Problems) Addf(kind Kind, span Span, format string, args ...any) {
	p.Add(kind, func() Problem { return Problem{Span: span, Message: fmt.Sprintf(format, args...)} })
}

// Total returns the number of problems of a kind, listed or not.
func (p *Problems) Total(kind Kind) int { return int(p.totals[kind]) }
