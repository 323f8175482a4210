package infer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A Term is one property of a reading. Its value runs from 0 to 1.
type Term struct {
	Name string // its key in the table of weights
	Says string // what a value of 1 means, for people
	// Least and Most bound its weight when it is fitted.
	Least, Most float64
	Weight      float64

	value func(*Reading) float64
}

func speaksFor(name, says string, value func(*Reading) float64) Term {
	return Term{Name: name, Says: says, Most: math.Inf(1), value: value, Weight: weights[name]}
}

func speaksAgainst(name, says string, value func(*Reading) float64) Term {
	return Term{Name: name, Says: says, Least: math.Inf(-1), value: value, Weight: weights[name]}
}

// capped bounds the weight of a term.
func capped(limit float64, t Term) Term {
	t.Least, t.Most = max(t.Least, -limit), min(t.Most, limit)
	return t
}

// Terms returns all terms, in the order of [Reading.Values].
func Terms() []Term { return slices.Concat(gridTerms, wallTerms, markerTerms, regionTerms) }

// Values returns the value of each term.
func (r *Reading) Values() (values []float64) {
	for _, t := range Terms() {
		values = append(values, t.value(r))
	}
	return values
}

func sum(terms []Term, r *Reading) (score float64) {
	for i := range terms {
		// The conversion forbids a fused multiply-add, so that every platform rounds alike.
		score += float64(terms[i].Weight * terms[i].value(r))
	}
	return score
}

func mostGain(terms []Term) (gain float64) {
	for i := range terms {
		gain += max(terms[i].Weight, 0)
	}
	return gain
}

func mostLoss(terms []Term) (loss float64) {
	for i := range terms {
		loss -= min(terms[i].Weight, 0)
	}
	return loss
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
	for _, t := range Terms() {
		var difference float64
		if winner != nil {
			difference += t.value(winner)
		}
		if loser != nil {
			difference -= t.value(loser)
		}
		says := t.Says
		if difference < 0 && winner != nil {
			says = "in the other, " + says
		}
		if lead := difference * t.Weight; lead >= leastLead {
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
