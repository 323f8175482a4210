//go:build fit

package main

import (
	"math"
	"slices"

	"mazels/format/internal/infer"
)

// An example is a file, with the readings of each of its sites.
type example struct {
	name, group, repository string
	weight                  float64
	// margin is the lead that the right readings should have beyond what their
	// odds ask for. It keeps evident cases clear of doubt.
	margin  float64
	noise   float64 // the chance that its label is beyond any reader
	sites   []site
	medium  infer.Medium
	isMaze  bool
	skipped int // sites that only set the scene
}

// A site has readings of which some are right, or else "no maze" is.
type site struct {
	readings []reading
	noMaze   bool
	teaches  bool // the right answer is known, and among the choices
	insisted bool
}

type reading struct {
	values            []entry
	rivals, sameWalls func(other int) bool
	suspect           bool
	right             bool // it is the one to learn
	verdict
}

// A verdict is how a reading's figures and findings compare with the truth.
type verdict struct {
	sameFigures, fails, falseAlarm bool
	failsByMarkers                 bool // it has a fault that doubt about the markers alone would replace
}

// An entry is the value of one term. Most are zero, and have none.
type entry struct {
	term  int
	value float64
}

func (r *reading) score(weights []float64) (score float64) {
	for _, e := range r.values {
		score += weights[e.term] * e.value
	}
	return score
}

// loss returns the negative logarithm of the chance that softmax gives the right
// readings together, and adds its derivatives to gradient.
func (e *example) loss(weights, gradient []float64) (loss float64) {
	var odds []float64
	for _, s := range e.sites {
		if !s.teaches {
			continue
		}
		all, right := math.Exp(e.margin), 0.0
		if s.noMaze {
			all, right = 1, 1
		}
		odds = odds[:0]
		for i := range s.readings {
			r := &s.readings[i]
			score := r.score(weights)
			if !r.right {
				score += e.margin
			}
			odds = append(odds, math.Exp(score))
			if all += odds[i]; r.right {
				right += odds[i]
			}
		}
		// A label that no reading could arrive at must not bend the weights.
		chance := right / all
		loss -= e.weight * math.Log(chance+e.noise)
		weight := e.weight * chance / (chance + e.noise)
		for i := 0; gradient != nil && i < len(odds); i++ {
			pull := odds[i] / all
			if s.readings[i].right {
				pull -= odds[i] / right
			}
			for j := 0; math.Abs(pull) > 1e-6 && j < len(s.readings[i].values); j++ {
				entry := s.readings[i].values[j]
				gradient[entry.term] += weight * pull * entry.value
			}
		}
	}
	return loss
}

// ridge returns how hard a weight is drawn to its prior. One that is zero says less than one that was fitted.
func ridge(prior float64) float64 {
	const toZero, toFitted = 0.06, 6
	if prior == 0 {
		return toZero
	}
	return toFitted
}

// fit is softmax regression with a ridge penalty, by Adam (Kingma and Ba, 2015).
// After each step it puts the weights back within the bounds of their terms.
func fit(terms []infer.Term, examples []*example, priors, start []float64, steps float64) []float64 {
	const firstRate = 0.4
	weights := slices.Clone(start)
	mean, variance := make([]float64, len(terms)), make([]float64, len(terms))
	for step := 1.0; step <= steps; step++ {
		gradient := make([]float64, len(terms))
		for _, e := range examples {
			e.loss(weights, gradient)
		}
		rate := firstRate * (1 - step/steps)
		for i, term := range terms {
			g := gradient[i] + ridge(priors[i])*(weights[i]-priors[i])
			mean[i], variance[i] = 0.9*mean[i]+0.1*g, 0.95*variance[i]+0.05*g*g
			move := mean[i] / (1 - math.Pow(0.9, step)) / (math.Sqrt(variance[i]/(1-math.Pow(0.95, step))) + 1e-8)
			weights[i] = min(max(weights[i]-rate*move, term.Least), term.Most)
		}
	}
	return weights
}
