package sheettest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// A Style is one way in which people draw a maze.
type Style struct {
	Name        string
	Wall, Floor string
	Start, Exit string // without them, the maze runs between two gaps or from corner to corner
	Items       string // each of these is put in some open cell
	Joint       string // between cells
	Lead, Tail  string // around each row
	Header      string // may print the rows and columns
	Borderless  bool
	Closed      bool   // it has no endpoints at all
	Post        string // with a post, Wall is a wall across between rooms

	Extension      string // of its files, if it is not ".txt"
	Layout, Preset string // the settings that say so, where they are not "plain" and none
}

// Styles are the ways of drawing that the weights are fitted to and tested on.
var Styles = []Style{
	{Name: "plain", Wall: "#", Floor: " ", Start: "S", Exit: "E"},
	{Name: "dots", Wall: "#", Floor: ".", Start: "s", Exit: "g"},
	{Name: "A to B", Wall: "#", Floor: " ", Start: "A", Exit: "B"},
	{Name: "gaps", Wall: "#", Floor: " "},
	{Name: "closed", Wall: "#", Floor: " ", Closed: true},
	{Name: "treasure", Wall: "#", Floor: ".", Start: "@", Exit: "$"},
	{Name: "X", Wall: "X", Floor: " ", Start: "S", Exit: "F"},
	{Name: "W", Wall: "W", Floor: "-", Start: "S", Exit: "G", Header: "%[2]d\n%[1]d\n"},
	{Name: "stars", Wall: "*", Floor: " "},
	{Name: "blocks", Wall: "█", Floor: " ", Start: "S", Exit: "E"},
	{Name: "wide", Wall: "██", Floor: "  ", Start: "S ", Exit: "E ", Layout: "wide"},
	{Name: "digits", Wall: "1", Floor: "0"},
	{Name: "digit markers", Wall: "1", Floor: "0", Start: "2", Exit: "3"},
	{Name: "spaced", Wall: "1", Floor: "0", Start: "S", Exit: "E", Joint: " ", Layout: "spaced"},
	{Name: "sized", Wall: "1", Floor: "0", Joint: " ", Tail: " ", Header: "%d %d\n", Layout: "spaced"},
	{Name: "spaced blanks", Wall: "#", Floor: " ", Start: "S", Exit: "E", Joint: " ", Layout: "spaced"},
	{Name: "commas", Wall: "1", Floor: "0", Joint: ",", Layout: "comma"},
	{Name: "marked commas", Wall: "X", Floor: ".", Start: "S", Exit: "E", Joint: ",", Layout: "comma"},
	{Name: "semicolons", Wall: "#", Floor: "", Start: "S", Exit: "E", Joint: ";", Layout: "semicolon"},
	{Name: "tabs", Wall: "#", Floor: ".", Start: "S", Exit: "E", Joint: "\t", Header: "%d\t%d\n", Layout: "tab"},
	{Name: "titled", Wall: "#", Floor: " ", Start: "S", Exit: "E", Lead: "    ", Header: "Level %d of %d\n\n"},
	{Name: "open", Wall: "#", Floor: ".", Start: "S", Exit: "E", Borderless: true},
	{Name: "open digits", Wall: "1", Floor: "0", Start: "S", Exit: "E", Joint: " ", Borderless: true, Layout: "spaced"},
	{Name: "sokoban", Wall: "#", Floor: " ", Start: "@", Items: "$.$.", Preset: "sokoban"},
	{Name: "pacman", Wall: "%", Floor: " ", Start: "P", Items: "....o", Preset: "pacman"},
	{Name: "pacman search", Wall: "%", Floor: " ", Start: "P", Items: ".G", Preset: "pacman", Extension: ".lay"},
	{Name: "P to E", Wall: "1", Floor: "0", Start: "P", Exit: "E"},
	{Name: "so_long without a collectible", Wall: "1", Floor: "0", Start: "P", Exit: "E", Preset: "solong", Extension: ".ber"},
	{Name: "so_long", Wall: "1", Floor: "0", Start: "P", Exit: "E", Items: "CC", Preset: "solong"},
	{Name: "dante", Wall: "X", Floor: "*", Borderless: true, Preset: "dante"},
	{Name: "thin gaps", Post: "+", Wall: "--"},
	{Name: "thin", Post: "+", Wall: "---", Start: "S", Exit: "E"},
	{Name: "thin narrow", Post: "+", Wall: "-", Start: "S", Exit: "E"},
	{Name: "four goals", Post: "o", Wall: "---", Start: "S", Exit: "G", Items: "GGG"},
	{Name: "micromouse", Post: "o", Wall: "---", Start: "S", Exit: "G"},
}

// File returns the name of a file in this style.
func (s Style) File(stem string) string { return stem + cmp.Or(s.Extension, ".txt") }

// Draw returns the header and the rows of a sound maze of so many rooms.
func (s Style) Draw(r *rand.Rand, rooms, across int) (header, rows string) {
	cells := s.cells(r, 2*rooms+1, 2*across+1)
	var out strings.Builder
	for row, tiles := range cells {
		if s.Post != "" {
			s.drawLines(row, tiles)
		}
		out.WriteString(s.Lead + strings.Join(tiles, s.Joint) + s.Tail + "\n")
	}
	if s.Header != "" {
		header = fmt.Sprintf(s.Header, len(cells), len(cells[0]))
	}
	return header, out.String()
}

func (s Style) cells(r *rand.Rand, rows, cols int) (cells [][]string) {
	g := mazetest.Perfect(r, rows, cols)
	if s.Start == "" && !s.Borderless && !s.Closed {
		g.Open.Set(maze.Cell{Col: 1}, true)
		g.Open.Set(maze.Cell{Row: rows - 1, Col: cols - 2}, true)
	}
	tiles := map[maze.Cell]string{}
	for c := range g.Open.All() {
		tiles[c] = s.Floor
	}
	for c, marker := range map[maze.Cell]string{{Row: 1, Col: 1}: s.Start, {Row: rows - 2, Col: cols - 2}: s.Exit} {
		if marker != "" {
			tiles[c] = marker
		}
	}
	for items := s.Items; items != ""; {
		if c := (maze.Cell{Row: r.IntN(rows), Col: r.IntN(cols)}); g.Open.Has(c) && tiles[c] == s.Floor {
			tiles[c], items = items[:1], items[1:]
		}
	}
	border := 0
	if s.Borderless {
		border = 1
	}
	for row := border; row < rows-border; row++ {
		var line []string
		for col := border; col < cols-border; col++ {
			tile, open := tiles[maze.Cell{Row: row, Col: col}]
			if !open {
				tile = s.Wall
			}
			line = append(line, tile)
		}
		cells = append(cells, line)
	}
	return cells
}

// drawLines turns a row of blocks into posts, walls and rooms.
func (s Style) drawLines(row int, tiles []string) {
	for col, tile := range tiles {
		switch {
		case col%2 == 0 && row%2 == 0:
			tiles[col] = s.Post
		case col%2 == 0 && tile == s.Wall:
			tiles[col] = "|"
		case col%2 == 0:
			tiles[col] = " "
		case tile != s.Wall:
			tiles[col] = fmt.Sprintf("%-*s", len(s.Wall), strings.Repeat(" ", (len(s.Wall)-1)/2)+tile)
		}
	}
}

// Fits reports whether settings read the rows in this style. A marker that a
// slip took from them must be missing in the settings too.
func (s Style) Fits(rows string, settings []maze.Setting) bool {
	got := map[string]string{}
	for _, setting := range settings {
		got[setting.Key] = setting.Values[0]
	}
	want := map[string]string{"format": "ascii", "layout": "plain", "preset": s.Preset}
	if s.Layout != "" {
		want["layout"] = s.Layout
	}
	if s.Post != "" {
		want["format"] = "thinwall"
	} else if s.Preset == "" {
		want["wall"] = string([]rune(s.Wall)[0])
	}
	for key, marker := range map[string]string{"start": s.Start, "exit": s.Exit} {
		if want[key] = ""; s.Preset == "" && marker != "" && strings.Contains(rows, marker[:1]) {
			want[key] = marker[:1]
		}
	}
	// Half of a pair that is no convention may be taken for a tile like any other.
	isHalf, isUsual := want["start"] == "" || want["exit"] == "", strings.ContainsAny(s.Start, "SsA")
	if isHalf && !isUsual && got["start"]+got["exit"] == "" {
		want["start"], want["exit"] = "", ""
	}
	for key, value := range want {
		if got[key] != value {
			return false
		}
	}
	return true
}

// Mistype returns the rows with one character replaced, mostly by another of their own.
func Mistype(r *rand.Rand, rows string) string {
	text := []rune(rows)
	for {
		at, key := r.IntN(len(text)), text[r.IntN(len(text))]
		if r.IntN(3) == 0 {
			key = []rune("abdkwxq237.,'/-= ")[r.IntN(17)]
		}
		// The markers are two cells among many, and matter most.
		if marker := strings.LastIndexAny(rows, []string{"SsAP", "EgBFG"}[r.IntN(2)]); marker >= 0 && r.IntN(5) == 0 {
			at = len([]rune(rows[:marker]))
		}
		if text[at] != '\n' && key != '\n' && key != text[at] {
			text[at] = key
			return string(text)
		}
	}
}

// ChangeCell returns the rows with one cell made wall, floor or a stray letter.
// In a drawing of lines it is one character.
func (s Style) ChangeCell(r *rand.Rand, rows string) string {
	if s.Post != "" {
		return Mistype(r, rows)
	}
	lines := strings.Split(rows, "\n")
	row, width := r.IntN(len(lines)-1), len([]rune(s.Wall))
	body := strings.TrimSuffix(strings.TrimPrefix(lines[row], s.Lead), s.Tail)
	var cells []string
	if s.Joint != "" && s.Joint != s.Floor {
		cells = strings.Split(body, s.Joint)
	} else {
		for cell := range slices.Chunk([]rune(body), width+len(s.Joint)) {
			cells = append(cells, string(cell[:width]))
		}
	}
	// The markers are two cells among many, and matter most.
	col := r.IntN(len(cells))
	if marker := slices.IndexFunc(cells, func(cell string) bool { return cell != s.Wall && cell != s.Floor }); marker >= 0 {
		col = marker
	}
	cells[col] = []string{s.Wall, s.Floor, fmt.Sprintf("%-*c", width, "kqvy"[r.IntN(4)])}[r.IntN(3)]
	lines[row] = s.Lead + strings.Join(cells, s.Joint) + s.Tail
	return strings.Join(lines, "\n")
}
