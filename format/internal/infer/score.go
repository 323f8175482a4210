package infer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A Medium is what a grid stands in. Programmers have other habits than those
// who draw a file, so each term has a weight for either.
type Medium uint8

// The media.
const (
	InText Medium = iota
	InCode
)

func (ctx *Context) medium() Medium {
	if ctx.Code != nil {
		return InCode
	}
	return InText
}

// A Term is one property of a reading. Its value runs from 0 to 1.
type Term struct {
	Name string // its key in the table of weights
	Says string // what a value of 1 means, for people
	// Least and Most bound its weight when it is fitted.
	Least, Most float64
	Weights     [2]float64 // by [Medium]

	value func(*Reading) float64
}

func favours(name, says string, value func(*Reading) float64) Term {
	return Term{Name: name, Says: says, Most: math.Inf(1), value: value, Weights: weights[name]}
}

func against(name, says string, value func(*Reading) float64) Term {
	return Term{Name: name, Says: says, Least: math.Inf(-1), value: value, Weights: weights[name]}
}

// capped bounds the weight of a term.
func capped(limit float64, t Term) Term {
	t.Least, t.Most = max(t.Least, -limit), min(t.Most, limit)
	return t
}

// atMost keeps the weight of a term from coming too near to zero.
func atMost(weight float64, t Term) Term {
	t.Most = weight
	return t
}

func is(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func one(*Reading) float64 { return 1 }

func when(holds func(*Reading) bool) func(*Reading) float64 {
	return func(r *Reading) float64 { return is(holds(r)) }
}

// ratio returns a share, between 0 and 1.
func ratio(part, whole int) float64 { return min(float64(max(part, 0))/float64(max(whole, 1)), 1) }

// above returns how far a share has got from a threshold toward 1.
func above(share, threshold float64) float64 { return max(share-threshold, 0) / (1 - threshold) }

// Terms returns all terms, in the order of [Reading.Values].
func Terms() (terms []Term) {
	for _, g := range groups {
		terms = append(terms, g.terms...)
	}
	return terms
}

// Values returns the value of each term. They are all zero for a nil reading, which is "no maze".
func (r *Reading) Values() (values []float64) {
	if r != nil {
		r = r.asScored()
	}
	for _, g := range groups {
		for _, t := range g.terms {
			value := 0.0
			if r != nil && g.applies(r) {
				value = t.value(r)
			}
			values = append(values, value)
		}
	}
	return values
}

// sum returns the part of a score that the terms of one stage make.
func sum(s stage, r *Reading) (score float64) {
	medium := r.ctx.medium()
	for i := range groups {
		if g := &groups[i]; g.stage == s && g.applies(r) {
			for j := range g.terms {
				// The conversion forbids a fused multiply-add, so that every platform rounds alike.
				score += float64(g.terms[j].Weights[medium] * g.terms[j].value(r))
			}
		}
	}
	return score
}

// reach returns the most that the terms of a stage can add to a score, and take from it.
func reach(s stage, medium Medium) (gain, loss float64) {
	for _, g := range groups {
		for i := 0; g.stage == s && i < len(g.terms); i++ {
			gain, loss = gain+max(g.terms[i].Weights[medium], 0), loss-min(g.terms[i].Weights[medium], 0)
		}
	}
	return gain, loss
}

// Reasons names the terms that do most to put the winner ahead of the loser.
// Either may be nil, for "no maze".
func Reasons(winner, loser *Reading) []string {
	const most, leastLead = 4, 0.25
	type reason struct {
		lead float64
		says string
	}
	var reasons []reason
	won, lost, medium := winner.Values(), loser.Values(), cmp.Or(winner, loser).ctx.medium()
	for i, t := range Terms() {
		difference := won[i] - lost[i]
		says := t.Says
		if difference < 0 && winner != nil {
			says = "in the other, " + says
		}
		if lead := difference * t.Weights[medium]; lead >= leastLead {
			reasons = append(reasons, reason{lead, says})
		}
	}
	slices.SortStableFunc(reasons, func(a, b reason) int { return cmp.Compare(b.lead, a.lead) })
	var phrases []string
	for _, r := range reasons[:min(len(reasons), most)] {
		phrases = append(phrases, fmt.Sprintf("%s (%+.1f)", r.says, r.lead))
	}
	return phrases
}
