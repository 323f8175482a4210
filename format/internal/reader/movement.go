package reader

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazels/expect"
	"mazels/format/maze"
)

func isOn(setting *bool) bool { return setting != nil && *setting }

// giveRules gives m the rules that name no tile, and so suit a maze of any format.
func (s *Settings) giveRules(m *maze.Maze) {
	m.Ignored, m.MinMoves, m.MaxMoves = s.Ignore, s.MinMoves, s.MaxMoves
	m.Expect, m.Movement.Diagonal, m.Movement.Wrap = s.Expect, isOn(s.Diagonal), isOn(s.Wrap)
}

// tileRules are the settings for movement that only a drawn maze can follow.
var tileRules = []string{"teleports", "one-way", "costs", "spend-keys"}

// rejectTileRules reports a directive or a flag with one of them, in a format that has no tiles.
func (s *Settings) rejectTileRules(m *maze.Maze) {
	const advice = "%s is about characters, which only a drawn maze has; of the settings for movement, this format takes diagonal and wrap"
	switch rule := s.tileRule; {
	case !rule.Span.Empty():
		m.Problems.Addf(maze.Syntax, rule.Span, "bad directive: "+advice, rule.Text)
	case rule.Text != "":
		m.Problems.Addf(maze.Syntax, m.Head, advice, rule.Text)
	}
}

// SpendsKeys reports whether a key opens only one door.
func (s *Settings) SpendsKeys() bool { return isOn(s.SpendKeys) }

// MovingTiles returns the characters of the pads and the one-way tiles.
func (s *Settings) MovingTiles() string {
	tiles := s.Teleports
	for _, arrows := range s.Arrows {
		tiles += string(arrows.Tile)
	}
	return tiles
}

// CostlyTiles returns the characters that have a cost.
func (s *Settings) CostlyTiles() (tiles string) {
	for _, terrain := range s.Terrain {
		tiles += string(terrain.Tile)
	}
	return tiles
}

// CheckMovingTiles fails if a setting for movement gives a character a meaning
// that another setting rules out.
func (s *Settings) CheckMovingTiles() error {
	if s.MovingTiles()+s.CostlyTiles() == "" {
		return nil
	}
	type claim struct{ key, tiles string }
	wall, doors := claim{"wall", s.Wall}, claim{"doors", s.DoorTiles()}
	pads, arrows := claim{"teleports", s.Teleports}, claim{"one-way", s.MovingTiles()[len(s.Teleports):]}
	for _, pair := range [][2]claim{{pads, arrows}, {pads, doors}, {arrows, doors}, {pads, wall}, {arrows, wall}, {{"costs", s.CostlyTiles()}, wall}} {
		if i := strings.IndexAny(pair[0].tiles, pair[1].tiles); i >= 0 {
			tile, _ := utf8.DecodeRuneInString(pair[0].tiles[i:])
			return fmt.Errorf("the settings %s and %s both name %q, which can't be both", pair[0].key, pair[1].key, tile)
		}
	}
	return nil
}

// A cell's text may end in this, and is the same tile without it.
const emojiSelector = "\ufe0f"

func parseTeleports(values []string) (string, error) {
	var pads []rune
	tiles := []rune(strings.ReplaceAll(strings.Join(values, ""), emojiSelector, ""))
	for i, tile := range tiles {
		separates := tile == ' ' || (tile == ',' && i > 0 && i < len(tiles)-1) // "T, U"
		if !separates && !slices.Contains(pads, tile) {
			pads = append(pads, tile)
		}
	}
	if pads == nil {
		return "", fmt.Errorf("teleports must list the characters of pads, as in TU, not %q", string(tiles))
	}
	return string(pads), nil
}

// The character of a pair may itself be a comma, a colon or a space.
var tilePairPattern = Lazy(`^ *?([^\x00]): *([^,: ]+)(?:,| +|$)`)

// parseTilePairs reads a list such as "~:4, =:2". parse gives false for a bad
// value, and advice says what a good pair is.
func parseTilePairs[T any](key, list, advice string, parse func(tile maze.Tiles, value string) (T, bool)) ([]T, error) {
	var all []T
	var tiles []rune
	for rest := strings.ReplaceAll(list, emojiSelector, ""); rest != ""; {
		match := tilePairPattern().FindStringSubmatch(rest)
		if match == nil {
			return nil, fmt.Errorf("%s must pair %s, not %.40q", key, advice, rest)
		}
		tile, _ := utf8.DecodeRuneInString(match[1])
		one, ok := parse(maze.Tiles{Tile: tile}, match[2])
		switch {
		case !ok:
			return nil, fmt.Errorf("%s must pair %s, not %.40q", key, advice, match[1]+":"+match[2])
		case slices.Contains(tiles, tile):
			return nil, fmt.Errorf("%s names %q twice", key, tile)
		}
		all, tiles, rest = append(all, one), append(tiles, tile), rest[len(match[0]):]
	}
	return all, nil
}

func parseArrows(list string) ([]maze.Arrows, error) {
	const advice = "a character with left, right, up or down, as in >:right,^:up"
	return parseTilePairs("one-way", list, advice, func(tile maze.Tiles, value string) (maze.Arrows, bool) {
		side, ok := sideNames[strings.ToLower(value)]
		return maze.Arrows{Tiles: tile, Side: side}, ok
	})
}

func parseCosts(list string) ([]maze.Terrain, error) {
	const advice = "a character with a number from 0.001 to 1000000 that has at most three decimals, as in ~:4,=:0.5"
	return parseTilePairs("costs", list, advice, func(tile maze.Tiles, value string) (maze.Terrain, bool) {
		cost, err := strconv.ParseFloat(value, 64)
		return maze.Terrain{Tiles: tile, Cost: cost}, err == nil && cost > 0 && cost <= 1e6 && math.Round(cost*1000)/1000 == cost
	})
}

func parseConditions(texts []string) (conditions []maze.Word, err error) {
	for _, text := range texts {
		if _, err := expect.ParseCondition(text); err != nil {
			return nil, fmt.Errorf("expect %.80q: %w", text, err)
		}
		conditions = append(conditions, maze.Word{Text: text})
	}
	return conditions, nil
}
