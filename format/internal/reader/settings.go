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
	Formats = []string{"ascii", "thinwall", "hexwall", "pydict", "csdict", "pyamaze", "prolog", "literal"}
	Layouts = []string{"plain", "wide", "spaced", "comma", "semicolon", "tab", "run-length"}
	Presets = legend.PresetNames()
)

// Settings say how to read a maze. A zero field is not set.
type Settings struct {
	Format, Preset            string
	Layout                    string // how a row is split into cells
	Wall, Floor, Items        string // characters
	Start, Exits              []Spot // Start has at most one
	Doors                     []maze.Lock
	Teleports                 string         // characters
	Arrows                    []maze.Arrows  // without their cells
	Terrain                   []maze.Terrain // likewise
	Diagonal, Wrap, SpendKeys *bool
	Expect                    []maze.Word
	Order                     []maze.Side       // of the sides in a dict's entry
	Facts                     map[string]string // names of Prolog facts, by their role: size, wall, start or exit
	Sort                      *bool
	Ignore                    []maze.Word
	MinMoves, MaxMoves        int
	LineEnding                string // "\n" or "\r\n"
	FinalNewline              *bool

	// tileRule is the last key that gave tiles a rule of movement, with its directive if it has one.
	tileRule maze.Word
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
	return s.Wall + s.Floor + s.Items + Markers(s.Start) + Markers(s.Exits) + s.DoorTiles() + s.MovingTiles() + s.CostlyTiles()
}

// DoorTiles returns the characters of the doors and their keys.
func (s *Settings) DoorTiles() (tiles string) {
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
	// One override in the configuration can cover files of several formats.
	if top.tileRule.Text != "" && origin != fromConfig {
		s.tileRule = top.tileRule
	}
	if top.Facts != nil {
		s.Facts = top.Facts
	}
	s.Doors, s.Order, s.Expect = listOr(top.Doors, s.Doors), listOr(top.Order, s.Order), listOr(top.Expect, s.Expect)
	s.Teleports, s.Arrows, s.Terrain = cmp.Or(top.Teleports, s.Teleports), listOr(top.Arrows, s.Arrows), listOr(top.Terrain, s.Terrain)
	s.Diagonal, s.Wrap, s.SpendKeys = cmp.Or(top.Diagonal, s.Diagonal), cmp.Or(top.Wrap, s.Wrap), cmp.Or(top.SpendKeys, s.SpendKeys)
}

// listOr is [cmp.Or] for lists.
func listOr[T any](first, second []T) []T {
	if first != nil {
		return first
	}
	return second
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

var plainAtom = Lazy(`^[a-z]\w*$`)

func parseFacts(value string) (map[string]string, error) {
	facts := map[string]string{}
	for _, pair := range splitList(value) {
		role, name, _ := strings.Cut(pair, ":")
		if name == "" {
			return nil, fmt.Errorf("facts must pair a role with a fact's name, as in size:board,wall:rock, not %q", pair)
		}
		if roles := []string{"size", "wall", "start", "exit"}; !slices.Contains(roles, role) {
			return nil, spell.Unknown("role of a fact", role, roles)
		}
		if !plainAtom().MatchString(name) {
			return nil, fmt.Errorf("a fact's name must be a small letter and then letters, digits or underscores, not %q", name)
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
