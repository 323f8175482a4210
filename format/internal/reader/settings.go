package reader

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazels/format/internal/legend"
	"mazels/format/maze"
	"mazels/internal/spell"
)

// The names that settings accept.
var (
	Keys = []string{
		"format", "layout", "preset", "wall", "floor", "items", "start", "exit",
		"doors", "order", "sort", "ignore", "min-moves", "max-moves", "line-ending", "final-newline", "facts",
	}
	Formats = []string{"ascii", "thinwall", "hexwall", "pydict", "csdict", "pyamaze", "prolog"}
	Layouts = []string{"plain", "wide", "spaced", "comma", "semicolon", "tab"}
	Presets = legend.PresetNames()
)

// Settings say how to read a maze. A zero field is not set.
type Settings struct {
	Format, Preset     string
	Layout             string // how a row is split into cells
	Wall, Floor, Items string // characters
	Start, Exits       []Spot // Start has at most one
	Doors              []maze.Lock
	Order              []maze.Side       // of the sides in a dict's entry
	Facts              map[string]string // names of Prolog facts, by their role: size, wall, start or exit
	Sort               *bool
	Ignore             []maze.Word
	MinMoves, MaxMoves int
	LineEnding         string // "\n" or "\r\n"
	FinalNewline       *bool
}

// A Spot is where a setting puts an endpoint: on a marker, or else on a cell.
type Spot struct {
	Marker rune
	Pair   [2]int // in the file's coordinates
	Origin string
	Span   maze.Span // the directive, if it comes from one
}

// Markers returns the characters among some spots.
func Markers(spots []Spot) (markers string) {
	for _, spot := range spots {
		if spot.Marker != 0 {
			markers += string(spot.Marker)
		}
	}
	return markers
}

// Tiles returns the characters to which the settings give a meaning.
func (s *Settings) Tiles() string {
	tiles := s.Wall + s.Floor + s.Items + Markers(s.Start) + Markers(s.Exits)
	for _, lock := range s.Doors {
		tiles += string(lock.Door) + string(lock.Key)
	}
	return tiles
}

// Under returns s as it is beneath the flags: what they say of the whole file,
// such as its format, must be known before any directive is found.
func (s Settings) Under(flags Settings) Settings {
	flags.Start, flags.Exits, flags.Ignore = nil, nil, nil
	s.overlay(&flags, "")
	return s
}

// Sorts reports whether the formatter should sort entries.
func (s *Settings) Sorts() bool { return s.Sort != nil && *s.Sort }

// Set sets one key. Only exit, ignore, doors, order and facts take several values.
func (s *Settings) Set(key string, values ...string) (err error) {
	if !slices.Contains(Keys, key) {
		return spell.Unknown("setting", key, Keys)
	}
	value := strings.Join(values, ",")
	if value == "" {
		return fmt.Errorf("%s needs a value", key)
	}
	if len(values) > 1 && !slices.Contains([]string{"exit", "ignore", "doors", "order", "facts"}, key) {
		return fmt.Errorf("%s takes one value, not %d", key, len(values))
	}
	switch key {
	case "format":
		s.Format, err = oneOf(key, value, Formats)
	case "layout":
		s.Layout, err = oneOf(key, value, Layouts)
	case "line-ending":
		_, err = oneOf(key, value, []string{"lf", "crlf"})
		s.LineEnding = map[string]string{"lf": "\n", "crlf": "\r\n"}[value]
	case "final-newline":
		s.FinalNewline, err = parseSwitch(key, value)
	case "preset":
		s.Preset, err = oneOf(key, value, Presets)
	case "wall":
		s.Wall = value
	case "floor":
		s.Floor = value
	case "items":
		s.Items = value
	case "start":
		s.Start, err = parseSpots(key, values)
	case "exit":
		s.Exits, err = parseSpots(key, values)
	case "doors":
		s.Doors, err = parseDoors(value)
	case "order":
		s.Order, err = parseOrder(value)
	case "facts":
		s.Facts, err = parseFacts(value)
	case "sort":
		s.Sort, err = parseSwitch(key, value)
	case "ignore":
		s.Ignore = slices.Clip(s.Ignore) // a copy of s may share the array
		for _, name := range splitList(value) {
			s.Ignore = append(s.Ignore, maze.Word{Text: name})
		}
	case "min-moves":
		s.MinMoves, err = parseMoves(key, value, 0)
	case "max-moves":
		s.MaxMoves, err = parseMoves(key, value, 1)
	}
	return err
}

// overlay takes over what top sets. Ignored rules add up. Endpoints are marked
// as coming from origin.
func (s *Settings) overlay(top *Settings, origin string) {
	s.Format, s.Preset = cmp.Or(top.Format, s.Format), cmp.Or(top.Preset, s.Preset)
	s.Wall, s.Floor, s.Items = cmp.Or(top.Wall, s.Wall), cmp.Or(top.Floor, s.Floor), cmp.Or(top.Items, s.Items)
	s.MinMoves, s.MaxMoves = cmp.Or(top.MinMoves, s.MinMoves), cmp.Or(top.MaxMoves, s.MaxMoves)
	s.Layout, s.Sort = cmp.Or(top.Layout, s.Layout), cmp.Or(top.Sort, s.Sort)
	s.LineEnding, s.FinalNewline = cmp.Or(top.LineEnding, s.LineEnding), cmp.Or(top.FinalNewline, s.FinalNewline)
	s.Ignore = append(slices.Clip(s.Ignore), top.Ignore...)
	if top.Start != nil {
		s.Start = withOrigin(top.Start, origin)
	}
	if top.Exits != nil {
		s.Exits = withOrigin(top.Exits, origin)
	}
	if top.Doors != nil {
		s.Doors = top.Doors
	}
	if top.Facts != nil {
		s.Facts = top.Facts
	}
	if top.Order != nil {
		s.Order = top.Order
	}
}

func withOrigin(spots []Spot, origin string) []Spot {
	spots = slices.Clone(spots)
	for i := range spots {
		spots[i].Origin = origin
	}
	return spots
}

func splitList(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ' ' })
}

func oneOf(key, value string, valid []string) (string, error) {
	if !slices.Contains(valid, value) {
		return "", spell.Unknown(key, value, valid)
	}
	return value, nil
}

func parseSwitch(key, value string) (*bool, error) {
	if value != "true" && value != "false" {
		return nil, fmt.Errorf("%s must be true or false, not %q", key, value)
	}
	return new(value == "true"), nil
}

func parseMoves(key, value string, least int) (int, error) {
	moves, err := strconv.Atoi(value)
	if err != nil || moves < least {
		return 0, fmt.Errorf("%s must be a whole number from %d up, not %q", key, least, value)
	}
	return moves, nil
}

func parseSpots(key string, values []string) ([]Spot, error) {
	spots := make([]Spot, len(values))
	for i, value := range values {
		if utf8.RuneCountInString(value) == 1 {
			spots[i].Marker, _ = utf8.DecodeRuneInString(value)
			continue
		}
		first, second, _ := strings.Cut(strings.Trim(value, "()[] "), ",")
		a, errA := strconv.ParseInt(strings.TrimSpace(first), 10, 32)
		b, errB := strconv.ParseInt(strings.TrimSpace(second), 10, 32)
		if errA != nil || errB != nil {
			return nil, fmt.Errorf("%s must be a cell such as 2,6 or one character, not %q", key, value)
		}
		spots[i].Pair = [2]int{int(a), int(b)}
	}
	return spots, nil
}

func parseDoors(value string) ([]maze.Lock, error) {
	var locks []maze.Lock
	for _, pair := range splitList(value) {
		chars := []rune(pair)
		if len(chars) != 3 || chars[1] != ':' || chars[0] == chars[2] {
			return nil, fmt.Errorf("doors must pair a door's character with its key's, as in D:d,R:r, not %q", pair)
		}
		for _, lock := range locks {
			if lock.Door == chars[0] || lock.Door == chars[2] || lock.Key == chars[0] {
				return nil, fmt.Errorf("doors gives a character two meanings, in %c:%c and %s", lock.Door, lock.Key, pair)
			}
		}
		locks = append(locks, maze.Lock{Door: chars[0], Key: chars[2]})
	}
	return locks, nil
}

func parseFacts(value string) (map[string]string, error) {
	facts := map[string]string{}
	for _, pair := range splitList(value) {
		role, name, _ := strings.Cut(pair, ":")
		if name == "" {
			return nil, fmt.Errorf("facts must pair a role with a fact's name, as in size:board,wall:rock, not %q", pair)
		}
		if _, err := oneOf("role of a fact", role, []string{"size", "wall", "start", "exit"}); err != nil {
			return nil, err
		}
		facts[role] = name
	}
	return facts, nil
}

var sideNames = map[string]maze.Side{
	"left": maze.Left, "l": maze.Left, "west": maze.Left, "w": maze.Left,
	"right": maze.Right, "r": maze.Right, "east": maze.Right, "e": maze.Right,
	"up": maze.Up, "u": maze.Up, "north": maze.Up, "n": maze.Up, "top": maze.Up,
	"down": maze.Down, "d": maze.Down, "south": maze.Down, "s": maze.Down, "bottom": maze.Down,
}

func parseOrder(value string) ([]maze.Side, error) {
	names := splitList(strings.ToLower(value))
	if len(names) == 1 {
		names = strings.Split(names[0], "")
	}
	order := make([]maze.Side, len(names))
	for i, name := range names {
		order[i] = sideNames[name]
	}
	if !slices.Equal(slices.Sorted(slices.Values(order)), maze.Sides[:]) {
		return nil, fmt.Errorf("order must name each side once, as in up,down,left,right, not %q", value)
	}
	return order, nil
}
