package ascii

import (
	"slices"
	"strings"

	"mazels/format/internal/sheet"
)

// A preset is the legend and the conventions of one game or benchmark.
type preset struct {
	name       string
	extensions []string
	legend     sheet.Legend
	// shows reports whether a grid's tiles are typical of it. likely says that
	// the file's extension, or the level before, speaks for it.
	shows func(g *grid, likely bool) bool

	allElseWall  bool // a tile outside the legend is a wall
	loneItemExit bool // if there is just one of the first kind of item, it is the exit
	irregular    bool // the outline is free, and all blanks around it are outside
	corners      bool // it runs from corner to corner; other presets assume no endpoints
	unterminated bool // its loaders expect no final newline
}

var presets = []*preset{
	{
		name:        "movingai",
		legend:      sheet.Legend{Wall: "@OTW", Floor: ".", Other: "GS", Marks: "*"},
		shows:       func(g *grid, _ bool) bool { return g.Header.Keyed },
		allElseWall: true,
	},
	{
		name: "sokoban", extensions: []string{".xsb", ".sok"},
		legend: sheet.Legend{
			Wall: "#", Floor: " -_", Start: "@+", Stack: "+@.", Marks: "o",
			Items: []sheet.ItemKind{{Name: "box", Tiles: "$"}, {Name: "target", Tiles: ".+"}, {Name: "box", Tiles: "*", Settled: true}},
		},
		shows: showsSokoban, irregular: true,
	},
	{
		name: "pacman", extensions: []string{".lay"},
		legend: sheet.Legend{
			Wall: "%", Floor: " -", Start: "P", Other: "G1234", Marks: "*",
			Items: []sheet.ItemKind{{Name: "food", Tiles: "."}, {Name: "capsule", Tiles: "o"}},
		},
		shows: func(g *grid, likely bool) bool {
			return g.isWalledBy('%') && (likely || (g.census.Count('P') > 0 && g.census.Sum(".o") > 0)) && g.census.Sum("SEF") == 0
		},
		loneItemExit: true,
	},
	{
		name: "solong", extensions: []string{".ber"},
		legend: sheet.Legend{
			Wall: "1", Floor: "0", Start: "P", Exit: "E", Marks: ".*",
			Items: []sheet.ItemKind{{Name: "collectible", Tiles: "C"}},
		},
		shows: func(g *grid, likely bool) bool {
			return g.isWalledBy('1') && g.census.Count('S') == 0 && (likely || (g.census.Count('P') > 0 && g.census.Sum("EC") > 0))
		},
	},
	{
		name:   "dante",
		legend: sheet.Legend{Wall: "X", Floor: "*", Marks: "o"},
		shows: func(g *grid, _ bool) bool {
			c := &g.census
			return c.Count('X') > 0 && c.Count('*') > 0 && c.Sum("X*o") == c.Total && g.Cells.Row(g.shape.top)[0] != 'X'
		},
		corners: true, unterminated: true,
	},
}

// showsSokoban tells a level from a maze with '@' for the player and '$' for
// treasure: a level has as many targets as boxes, or nearly.
func showsSokoban(g *grid, likely bool) bool {
	c := &g.census
	if !g.isWalledBy('#') || c.Sum("@+$*") == 0 && !likely {
		return false
	}
	strangers := c.Total - c.Sum("# -_@+$*.")
	if likely {
		return c.Count('S') == 0 && 8*strangers <= c.Total
	}
	boxes, targets := c.Count('$'), c.Sum(".+")
	if c.Sum("@+") == 0 {
		return strangers == 0 && boxes > 0 && boxes == targets
	}
	return strangers <= 1 && boxes+c.Count('*') > 0 && targets > 0 && max(boxes-targets, targets-boxes) <= 1
}

// choosePreset returns the preset that the settings name, or else the one that
// the grid shows, if no setting contradicts it.
func (g *grid) choosePreset(extension string) *preset {
	for _, p := range presets {
		if g.settings.Preset != "" {
			if p.name == g.settings.Preset {
				return p
			}
			continue
		}
		previous := g.Block.Previous
		likely := slices.Contains(p.extensions, extension) || (previous != nil && previous.Preset == p.name)
		if g.agreesWith(p) && p.shows(g, likely) {
			return p
		}
	}
	return nil
}

func (g *grid) agreesWith(p *preset) bool {
	s := &g.settings
	if s.Wall != "" && !sheet.Has(s.Wall, p.legend.Wall[0]) {
		return false
	}
	// Another meaning for its items, or a marker that it lacks, shows a legend of the user's own.
	if slices.ContainsFunc(p.legend.Items, func(kind sheet.ItemKind) bool { return strings.ContainsAny(s.Floor, kind.Tiles) }) {
		return false
	}
	for _, spot := range s.Exits {
		if spot.Marker != 0 && p.legend.Exit == "" && !p.loneItemExit {
			return false
		}
	}
	return true
}

func (g *grid) applyPreset() {
	p := g.preset
	g.Legend, g.Preset, g.Unterminated, g.Maze.Decorated = p.legend, p.name, p.unterminated, true
	legend := &g.Legend
	legend.Complete = true
	if p.loneItemExit && g.census.Sum(legend.Items[0].Tiles) == 1 && g.settings.Exits == nil {
		legend.Exit, legend.Items = legend.Items[0].Tiles, legend.Items[1:]
	}
	g.Obey(&g.settings)
	for _, tile := range g.census.Kinds() {
		if p.allElseWall && !legend.Knows(tile) && !sheet.Has(legend.Marks, tile) && !isBlank(tile) {
			legend.Wall += sheet.Set(tile)
		}
	}
}
