package legend

import (
	"slices"
	"strings"
)

// A Meaning is what a program's own words make of a tile.
type Meaning uint8

// The meanings.
const (
	Unnamed Meaning = iota
	NamedWall
	NamedFloor
	NamedStart
	NamedExit
)

// meanings has the words, in lower case and the singular.
var meanings = [...][]string{
	NamedWall: {
		"wall", "obstacle", "block", "blocked", "barrier", "solid", "brick", "closed",
		"muro", "pared", "parede", "obstaculo", "mur", "wand", "sciana",
	},
	NamedFloor: {
		"floor", "path", "open", "empty", "free", "space", "passage", "road", "walkable", "corridor", "ground", "hall",
		"camino", "caminho", "libre", "livre", "vacio", "vazio", "chemin", "vide", "weg",
	},
	NamedStart: {"start", "player", "entrance", "entry", "begin", "source", "inicio", "entrada", "depart"},
	NamedExit:  {"exit", "end", "goal", "finish", "target", "destination", "salida", "saida", "fin", "fim", "meta", "sortie"},
}

// MeaningOf returns the meaning of the last word that has one, among some in lower case.
func MeaningOf(words ...string) Meaning {
	for _, word := range slices.Backward(words) {
		for meaning, known := range meanings {
			if slices.Contains(known, word) || slices.Contains(known, strings.TrimSuffix(word, "s")) {
				return Meaning(meaning)
			}
		}
	}
	return Unnamed
}
