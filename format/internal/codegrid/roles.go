package codegrid

import (
	"strings"

	"mazels/format/internal/reader"
)

// This file tells the names that a program gives its start and its end.

const (
	startWords  = `start|starting|entrance|entry|begin|source|src|origin|player|inicio|inicial|ini|entrada|origen|depart`
	endWords    = `end|ending|win|exit|goal|finish|target|dest|des|destination|destino|fin|fim|final|meta|salida|saida|arrivee|ziel`
	rowOrColumn = `row|col|column|fila|columna|linha|coluna|zeile|spalte`
	axisWords   = `x|y|r|c|i|j|` + rowOrColumn
	walkerWords = `p|m|my|cur|curr|current|hero|character|agent|rat|mouse|pacman|robot|jugador|jogador|initial|person|avatar|ball|personaje|pj|perso|joueur|spieler|gracz|user|raton|rato`
	// These may stand around the others.
	fillerWords = `(?:self|this|maze|my|current|pos|position|posicion|posicao|point|punto|ponto|cell|grid|tile|coords?|loc|location|node|state|init|initial|player|pacman|rat|\d)*`
)

// These match a name in lower case without underscores.
var (
	// The groups are an axis in front, a start's name, an end's, and an axis behind.
	endpointName      = reader.Lazy(`^(` + axisWords + `)??` + fillerWords + `(?:(` + startWords + `)|(` + endWords + `))` + fillerWords + `(` + axisWords + `)?\d?$`)
	shortEndpointName = reader.Lazy(`^([se])(x|y|row|col|r|c|i|j)$`)
	// The group is the letter of a marker, as in S = (11, 2) and E1 = (19, 23).
	initialName = reader.Lazy(`^([SEG])\d?$`)
	// A program that names no end may have a prize there, as in cheese_pos. The group is an axis.
	prizeName = reader.Lazy(`^` + fillerWords + `(?:treasure|cheese|flag|prize|tesoro|queso)` + fillerWords + `(x|y|` + rowOrColumn + `)?$`)
	// Whoever walks the maze is at first on its start. Alone, row and col are its size.
	walkerName = reader.Lazy(`^(?:self|this)?(?:(?:` + walkerWords + `)?(?:pos|position|posicion|posicao)?(x|y)|(?:` + walkerWords + `|pos|posicion|posicao)(` + rowOrColumn + `)|(` + axisWords + `)(?:atual|actual|jugador|jogador)|(?:` + walkerWords + `)?(?:p|pos|position))$`)

	solverName = reader.Lazy(`(?i)sol[uv]|path|bfs|dfs|search|find|walk|travers|a_?star|explor|backtrack|escape|bus[cq]|recorr|resuel|caminh?o`)
	// A search begins by putting its start into one of these.
	queueName = reader.Lazy(`(?i)^(?:q|st|stk|que|queue|stack|frontier|fringe|deque|dq|open_?(?:list|set)|cola|pila|pilha|pile)$`)
	addsTo    = reader.Lazy(`(?i)^(?:push(?:_back)?|put|append|add|offer|enqueue|emplace)$`)
	// A sprite's setOrigin and setTarget are about other things.
	setsEndpoint = reader.Lazy(`(?i)^set_?(?:start|entrance|end|exit|goal|finish)`)
	// generatePath(5, 5) takes a size.
	otherVerb = reader.Lazy(`(?i)^(?:draw|gen|make|create|build|new|init|is|set|add)|print|show|display|render|copy|imprim|mostr|dibuj|desenh|affich`)
)

func plainName(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "") }

// A nameRole is what a name says of its value. Unless it is an end, that is a start.
type nameRole struct {
	isEnd       bool
	isPosition  bool   // of something that may be at an end, as x, hero_pos and cheese_pos are
	isInitial   bool   // it may as well be a point of the compass, as in S = (1, 0)
	isRectangle bool   // it says nothing of whose, as pygame's self.rect
	axis        string // empty if the value has both numbers
}

// roleOf takes sx for the start's x, unless the program's language has salida or saída for the exit.
func roleOf(name string, isRomance bool) (nameRole, bool) {
	plain := plainName(name)
	if match := endpointName().FindStringSubmatch(plain); match != nil {
		return nameRole{isEnd: match[3] != "", axis: match[1] + match[4]}, true
	}
	if match := shortEndpointName().FindStringSubmatch(plain); match != nil {
		return nameRole{isEnd: (match[1] == "s") == isRomance, axis: match[2]}, true
	}
	if match := prizeName().FindStringSubmatch(plain); match != nil {
		return nameRole{isEnd: true, isPosition: true, axis: match[1]}, true
	}
	if match := initialName().FindStringSubmatch(name); match != nil {
		role, _ := roleOfMarker(match[1], isRomance)
		return nameRole{isEnd: role.isEnd, isPosition: true, isInitial: true}, true
	}
	if plain == "selfrect" {
		return nameRole{isPosition: true, isRectangle: true}, true
	}
	isConstant := name == strings.ToUpper(name) // X and Y are sizes
	if match := walkerName().FindStringSubmatch(plain); match != nil && !isConstant {
		return nameRole{isPosition: true, axis: match[1] + match[2] + match[3]}, true
	}
	return nameRole{}, false
}

// roleOfMarker is [roleOf] for a tile, such as S or Tile.Exit.
func roleOfMarker(tile string, isRomance bool) (nameRole, bool) {
	switch tile {
	case "P", "@":
		return nameRole{}, true
	case "G", "F", "X":
		return nameRole{isEnd: true}, true
	case "S", "E":
		return nameRole{isEnd: (tile == "S") == isRomance}, true
	}
	role, ok := roleOf(tile[strings.LastIndexAny(tile, ".:")+1:], isRomance)
	return role, ok && role.axis == ""
}
