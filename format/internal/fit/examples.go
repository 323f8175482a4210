//go:build fit

package main

import (
	"encoding/json"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/internal/drawn"
	"mazels/format/internal/infer"
	"mazels/format/internal/lex"
	"mazels/format/internal/literal"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

const generatedGroup = "generated"

// A judge says how good a reading is. Of those with a merit above zero, the
// highest are the right ones.
type judge func(drawn.Alternative) (merit int, v verdict)

func input(name string, data []byte) *reader.Input {
	return &reader.Input{Name: name, Text: format.Parse("only decoded.md", data, format.Options{}).Text}
}

func mediumOf(in *reader.Input) infer.Medium {
	if lex.ByExtension(in.Extension()) != nil {
		return infer.InCode
	}
	return infer.InText
}

func alternatives(in *reader.Input) [][]drawn.Alternative {
	if language := lex.ByExtension(in.Extension()); language != nil {
		return literal.Alternatives(in, language)
	}
	return drawn.Alternatives(in)
}

// read scores the sites of a file, up to the one that has its first maze.
func (e *example) read(in *reader.Input, judge judge) {
	const mostSites = 20
	all := alternatives(in)
	e.medium = mediumOf(in)
	for _, readings := range all[min(len(all), e.skipped):min(len(all), mostSites)] {
		s := newSite(readings, judge)
		s.insisted = in.MustHoldMaze() && !s.noMaze
		if e.sites = append(e.sites, s); !s.noMaze {
			return
		}
	}
	// The maze is among them, but none of its readings is right.
	for i := range e.sites {
		e.sites[i].teaches = !e.isMaze
	}
}

func newSite(alternatives []drawn.Alternative, judge judge) site {
	// The rest are hopeless, unless the weights are far off. Then fit twice.
	const mostReadings, leastReadings, hopeless = 80, 4, 14
	s, merits := site{teaches: true}, []int{}
	for i, a := range alternatives[:min(len(alternatives), mostReadings)] {
		if i >= leastReadings && a.Score < alternatives[0].Score-hopeless && slices.Max(merits) > 0 {
			break
		}
		r := reading{rivals: a.Rivals, sameWalls: a.SameWalls, suspect: a.Suspect}
		for term, value := range a.Values() {
			if value != 0 {
				r.values = append(r.values, entry{term, value})
			}
		}
		merit, v := judge(a)
		r.verdict = v
		s.readings, merits = append(s.readings, r), append(merits, merit)
	}
	s.noMaze = slices.Max(merits) == 0
	for i, merit := range merits {
		s.readings[i].right = !s.noMaze && merit == slices.Max(merits)
	}
	return s
}

func either(right bool) (int, verdict) {
	if right {
		return 1, verdict{sameFigures: true, fails: true, failsByMarkers: true} // so that doubt counts against it
	}
	return 0, verdict{}
}

func never(drawn.Alternative) (int, verdict) { return either(false) }

// ownCases are the tests of the drawn formats that need no settings.
func ownCases() (examples []*example) {
	add := func(title, name string, data []byte, isMaze, mayDoubt bool, judge judge) *example {
		e := &example{name: title, group: "own cases", weight: 3, margin: infer.DoubtMargin + 0.5, isMaze: isMaze}
		if !isMaze {
			e.weight = 5
		}
		if mayDoubt {
			e.group, e.weight, e.margin = "own doubts", 8, 0
		}
		if in := input(name, data); !strings.Contains(string(in.Text), reader.Prefix) {
			e.read(in, judge)
			examples = append(examples, e)
		}
		return e
	}
	cases, err := sheettest.Load("format/internal/*/testdata/*.txtar")
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range cases {
		if want, inDoubt, ok := c.Reading(); ok && strings.Count(c.Text, "\n") > 1 {
			isWanted := func(a drawn.Alternative) bool {
				m := a.Build()
				if lex.ByExtension(filepath.Ext(c.Name)) != nil {
					m.Format = literal.Format
				}
				return sheettest.Describe(m) == want
			}
			add(c.Title, c.Name, []byte(c.Text), want != "no maze", inDoubt, func(a drawn.Alternative) (int, verdict) { return either(isWanted(a)) })
			if inDoubt { // so the others must be nearly as likely
				others := add(c.Title, c.Name, []byte(c.Text), true, true, func(a drawn.Alternative) (int, verdict) { return either(!isWanted(a)) })
				others.weight /= 4
			}
		}
	}
	const folder = "testdata/cases"
	var expected map[string]struct {
		Mazes *[]figures
		Doubt bool
	}
	if err := json.Unmarshal(readFile(filepath.Join(folder, "expected.json")), &expected); err != nil {
		log.Fatal(err)
	}
	for _, name := range slices.Sorted(maps.Keys(expected)) {
		data, want := readFile(filepath.Join(folder, name)), expected[name].Mazes
		read := format.Parse(name, data, format.Options{}).Mazes
		_, err := os.Stat(filepath.Join(folder, filepath.Dir(name), "mazefmt.toml"))
		hasSettings := err == nil
		hasOwnSyntax := len(read) > 0 && read[0].Guess == nil
		if want == nil || hasSettings || hasOwnSyntax {
			continue
		}
		add(name, name, data, len(*want) > 0, expected[name].Doubt, func(a drawn.Alternative) (int, verdict) { return either(len(*want) > 0 && (*want)[0].match(a.Build())) })
	}
	return examples
}

// figures are those that a case may give.
type figures struct{ Rows, Columns, Open, Regions, Moves *int }

func (f figures) match(m *maze.Maze) bool {
	a := analysis.New(m)
	is := func(want *int, got func() int) bool { return want == nil || (a.Known() && *want == got()) }
	return is(f.Rows, func() int { return m.Rows }) && is(f.Columns, func() int { return m.Cols }) && is(f.Open, m.Open.Count) &&
		is(f.Regions, func() int { return a.Regions().Count() }) && is(f.Moves, func() int { return int(a.Moves()) })
}

// generated are mazes in each style, most of them with a slip.
func generated() (examples []*example) {
	const perStyle = 80
	names := []string{"a", "a", "level", "maze"}
	for i, style := range sheettest.Styles {
		for n := range perStyle {
			r := mazetest.Rand(1000*i + n)
			header, rows := style.Draw(r, 3+r.IntN(4), 3+r.IntN(7))
			if isSound := n%5 == 0; isSound && n%3 == 0 && style.Wall == "#" && style.Exit != "" && !style.Borderless {
				header, rows = style.Draw(r, 1+r.IntN(2), 2+r.IntN(3))
			}
			e := &example{name: style.Name, group: generatedGroup, weight: 0.13, margin: 1, isMaze: true}
			switch n % 5 {
			case 0:
				if e.margin = 2; n%2 == 0 {
					rows = solved(style.File("maze"), header+rows)[len(header):]
				}
			case 1:
				rows = style.ChangeCell(r, rows)
			case 2:
				rows = sheettest.Mistype(r, rows)
			case 3:
				rows = sheettest.DamageLine(r, rows)
			default:
				rows = sheettest.Damage(r, rows)
			}
			if n%6 == 1 { // a level of a pack
				otherHeader, other := style.Draw(r, 4, 5)
				header = otherHeader + other + "\n; next\n" + header
				e.skipped = 1
			}
			in := input(style.File(names[r.IntN(len(names))]), []byte(header+rows))
			e.read(in, func(a drawn.Alternative) (int, verdict) {
				isWhole := a.Span.Start <= len(header) && a.Span.End >= len(strings.TrimRight(header+rows, " \n"))
				return either(isWhole && style.Fits(rows, a.Settings()))
			})
			examples = append(examples, e)
		}
	}
	return examples
}

// namedTiles are programs with a grid of 0 and 1 that can't say which is the wall.
// Most say it themselves, and the rest show only that it is a maze.
func namedTiles() (examples []*example) {
	legends := []string{"WALL = <wall>\n", "WALL, PATH = <wall>, <floor>\n", "# <floor> is open\n", "# <floor> = path, <wall> = wall\n", ""}
	for n := range 100 {
		r := mazetest.Rand(n)
		style := sheettest.Style{Wall: strconv.Itoa(n % 2), Floor: strconv.Itoa(1 - n%2), Joint: ", ", Lead: "    [", Tail: "],", Borderless: true}
		_, rows := style.Draw(r, 3+r.IntN(3), 3+r.IntN(3))
		for range len(rows) / 6 { // so that its corners and corridors tell little
			if at := r.IntN(len(rows)); rows[at] == '0' || rows[at] == '1' {
				rows = rows[:at] + string(rows[at]^1) + rows[at+1:]
			}
		}
		legend := strings.NewReplacer("<wall>", style.Wall, "<floor>", style.Floor).Replace(legends[n/2%len(legends)])
		text := legend + "maze = [\n" + rows + "]\n"
		e := &example{name: "named tiles", group: generatedGroup, weight: 0.2, margin: 2, isMaze: true}
		e.read(input("main.py", []byte(text)), func(a drawn.Alternative) (int, verdict) {
			return either(legend == "" || style.Fits(rows, a.Settings()))
		})
		examples = append(examples, e)
	}
	return examples
}

// solved returns the text with its path drawn, if it can be.
func solved(name, text string) string {
	f := format.Parse(name, []byte(text), format.Options{})
	if len(f.Mazes) == 0 {
		return text
	}
	path, _ := analysis.New(f.Mazes[0]).Solve()
	edits, _ := f.Mazes[0].Source.Edits(maze.SetPath{Cells: path})
	drawn, _ := maze.Apply(f.Text, edits)
	return string(drawn)
}

// withoutMazes takes the text files below a folder that have anything like a maze.
func withoutMazes(dir string) (examples []*example) {
	const largest, hopeless = 1 << 20, -8
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains(format.Extensions(), filepath.Ext(path)) {
			return err
		}
		data := readFile(path)
		in := input(path, data[:min(len(data), largest)])
		e := &example{name: path, group: "other text", weight: 1, margin: 1, medium: mediumOf(in)}
		for _, readings := range alternatives(in) {
			if readings[0].Score > hopeless && len(e.sites) < 10 {
				e.sites = append(e.sites, newSite(readings[:min(len(readings), 20)], never))
			}
		}
		if len(e.sites) > 0 {
			examples = append(examples, e)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	return examples
}
