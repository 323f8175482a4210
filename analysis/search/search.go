// Package search finds shortest paths over any kind of state, by breadth-first
// search. Every step costs one.
package search

import (
	"errors"
	"iter"
	"slices"
)

// The ways in which [Shortest] fails.
var (
	ErrUnreachable = errors.New("no goal can be reached")
	ErrLimit       = errors.New("the search reached its limit of states")
)

// Shortest returns a shortest sequence of states from start to one that is a
// goal, both included. next yields the states that are one step from a state;
// its order decides between equally short sequences. The search gives up after
// looking at limit states.
func Shortest[S comparable](start S, next func(S) iter.Seq[S], goal func(S) bool, limit int) ([]S, error) {
	parents := map[S]S{}
	for state, steps := range explore(start, next, parents) {
		if limit--; limit < 0 {
			return nil, ErrLimit
		}
		if goal(state) {
			path := make([]S, steps+1)
			for i := range slices.Backward(path) {
				path[i], state = state, parents[state]
			}
			return path, nil
		}
	}
	return nil, ErrUnreachable
}

// Distances yields each state that can be reached from start with its distance
// in steps, nearest first.
func Distances[S comparable](start S, next func(S) iter.Seq[S]) iter.Seq2[S, int] {
	return func(yield func(S, int) bool) { explore(start, next, map[S]S{})(yield) }
}

func explore[S comparable](start S, next func(S) iter.Seq[S], parents map[S]S) iter.Seq2[S, int] {
	return func(yield func(S, int) bool) {
		parents[start] = start
		level, following := []S{start}, []S(nil)
		for steps := 0; len(level) > 0; steps++ {
			for _, state := range level {
				if !yield(state, steps) {
					return
				}
				for neighbour := range next(state) {
					if _, seen := parents[neighbour]; !seen {
						parents[neighbour] = state
						following = append(following, neighbour)
					}
				}
			}
			level, following = following, level[:0]
		}
	}
}
