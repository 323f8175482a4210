package legend

import (
	"cmp"
	"slices"
	"strings"
	"sync"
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
	NamedThing // on the floor, and no endpoint
)

// meanings has the words, in lower case and the singular.
var meanings = [...][]string{
	NamedWall: {
		"wall", "obstacle", "block", "blocked", "barrier", "solid", "brick", "closed", "boundary", "border",
		"muro", "pared", "parede", "obstaculo", "mur", "wand", "muur", "mauer", "sciana", "ściana", "duvar", "стена",
		"墙", "牆", "壁", "障", "벽", "장애물",
	},
	NamedFloor: {
		"floor", "path", "open", "empty", "free", "space", "passage", "road", "walkable", "corridor", "ground", "hall",
		"camino", "caminho", "libre", "livre", "vacio", "vazio", "chemin", "vide", "weg", "pasillo", "проход", "пустое", "пусто",
		"路", "通", "空", "길", "통로",
	},
	NamedStart: {
		"start", "player", "entrance", "entry", "begin", "source", "hero", "mouse", "pacman",
		"inicio", "início", "entrada", "jugador", "jogador", "depart", "départ", "joueur", "игрок", "вход", "старт",
		"起点", "入口", "玩家", "시작", "출발", "플레이어", "スタート", "🐭", "🐁", "🚶", "🏃",
	},
	NamedExit: {
		"exit", "end", "goal", "finish", "target", "destination", "cheese",
		"salida", "saida", "saída", "fin", "fim", "meta", "destino", "sortie", "arrivée", "ziel", "выход", "финиш",
		"终点", "出口", "도착", "탈출", "ゴール", "🧀", "🏁", "🚩",
	},
	NamedThing: {
		"ghost", "enemy", "monster", "food", "fruit", "pellet", "coin", "gold", "key", "trap", "box", "crate",
		"fantasma", "enemigo", "caja", "caixa", "箱",
	},
}

var byWord = sync.OnceValue(func() map[string]Meaning {
	table := map[string]Meaning{}
	for meaning, words := range meanings {
		for _, word := range words {
			table[word], table[word+"s"] = Meaning(meaning), Meaning(meaning)
		}
	}
	return table
})

// MeaningOf returns the meaning of the last word that has one, among some in lower case.
func MeaningOf(words ...string) Meaning {
	for _, word := range slices.Backward(words) {
		if meaning := cmp.Or(byWord()[word], meaningWithin(word)); meaning != Unnamed {
			return meaning
		}
	}
	return Unnamed
}

// meaningWithin serves the scripts that have no blanks between words, as in 表示墙.
func meaningWithin(text string) Meaning {
	const firstWideRune = 0x2e80
	isWide := func(s string) bool { return strings.ContainsFunc(s, func(r rune) bool { return r >= firstWideRune }) }
	if !isWide(text) {
		return Unnamed
	}
	for meaning, words := range meanings {
		first := slices.IndexFunc(words, func(word string) bool { return isWide(word) && strings.Contains(text, word) })
		if first < 0 {
			continue
		}
		before, _, _ := strings.Cut(text, words[first])
		endsBefore := func(negation string) bool { return isWide(negation) && strings.HasSuffix(before, negation) }
		if isNegated := slices.ContainsFunc(negations, endsBefore); isNegated { // 不通 is "no way through"
			return Meaning(meaning).Negated()
		}
		return Meaning(meaning)
	}
	return Unnamed
}

var negations = []string{"not", "no", "non", "neither", "não", "nao", "kein", "keine", "pas", "不", "不可", "不能", "无", "没有"}

// IsNegation reports whether a word in lower case turns the meaning of the next, as in "not blocked".
func IsNegation(word string) bool { return slices.Contains(negations, word) }

// Negated returns what a tile is that is not m.
func (m Meaning) Negated() Meaning {
	switch m {
	case NamedWall:
		return NamedFloor
	case NamedFloor:
		return NamedWall
	default:
		return Unnamed
	}
}
