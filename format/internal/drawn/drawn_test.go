package drawn_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/internal/drawn"
	"mazels/format/internal/infer"
	"mazels/format/internal/reader"
	"mazels/format/maze"
	"mazels/internal/mazetest"
	"mazels/internal/sheettest"
)

// The weights are fitted on the seeds below this one.
const firstSeed = 1 << 20

func parse(name, text string, settings ...maze.Setting) *format.File {
	var opts format.Options
	for _, s := range settings {
		if err := opts.Config.Set(s.Key, s.Values...); err != nil {
			panic(err)
		}
	}
	return format.Parse(name, []byte(text), opts)
}

func fails(m *maze.Maze) bool {
	return slices.ContainsFunc(analysis.New(m).Check(context.Background(), nil), func(f analysis.Finding) bool { return f.Severity > analysis.Hint })
}

// eachMaze draws sound mazes in every style.
func eachMaze(t *testing.T, count int, test func(t *testing.T, style sheettest.Style, seed int, name, header, rows string)) {
	for _, style := range sheettest.Styles {
		t.Run(style.Name, func(t *testing.T) {
			for seed := firstSeed; seed < firstSeed+count; seed++ {
				r := mazetest.Rand(seed)
				header, rows := style.Draw(r, 4+r.IntN(5), 4+r.IntN(8))
				test(t, style, seed, style.File([]string{"level", "maze"}[seed%2]), header, rows)
			}
		})
	}
}

func TestSoundMazesAreReadWithoutDoubt(t *testing.T) {
	eachMaze(t, 30, func(t *testing.T, style sheettest.Style, _ int, name, header, rows string) {
		f := parse(name, header+rows)
		if len(f.Mazes) != 1 || f.Mazes[0].CloseCall {
			t.Fatalf("read %sin:\n%s", sheettest.Summary(f), header+rows)
		}
		m := f.Mazes[0]
		choices := m.Guess().Choices
		isRight := m.Doubt == "" && style.Fits(rows, choices[0].Settings)
		// Without a border, the walls of a maze of 1 and 0 are a maze too.
		eitherWayRound := style.Borderless && style.Wall == "1" && m.Doubt != ""
		if eitherWayRound {
			isRight = style.Fits(rows, choices[0].Settings) || style.Fits(rows, choices[1].Settings)
		}
		if !isRight {
			t.Fatalf("read %sin:\n%s", sheettest.Summary(f), header+rows)
		}
	})
}

func TestOneChangedCellKeepsTheReadingOrShowsDoubt(t *testing.T) {
	eachMaze(t, 100, func(t *testing.T, style sheettest.Style, seed int, name, header, rows string) {
		rows = style.ChangeCell(mazetest.Rand(-seed), rows)
		f := parse(name, header+rows)
		if len(f.Mazes) != 1 {
			t.Fatalf("read %sin:\n%s", sheettest.Summary(f), header+rows)
		}
		if m := f.Mazes[0]; m.Doubt == "" && !style.Fits(rows, m.Guess().Choices[0].Settings) {
			t.Errorf("read %s with no doubt in:\n%s", m.Guess().Choices[0].Summary, header+rows)
		}
	})
}

// A slip may move cells, so the reading need not stay. But the maze must be
// found, and no other reading may let it pass.
func TestDamagedMazesAreReadAlikeOrFail(t *testing.T) {
	eachMaze(t, 60, func(t *testing.T, style sheettest.Style, seed int, name, header, rows string) {
		rows = sheettest.Damage(mazetest.Rand(-seed), rows)
		f := parse(name, header+rows)
		if len(f.Mazes) == 0 {
			t.Fatalf("skipped:\n%s", header+rows)
		}
		if m := f.Mazes[0]; m.Doubt == "" && !fails(m) && !style.Fits(rows, m.Guess().Choices[0].Settings) {
			t.Errorf("passed with %s:\n%s", m.Guess().Choices[0].Summary, header+rows)
		}
	})
}

func TestEachChoiceCanBePinned(t *testing.T) {
	pinned := 0
	for _, c := range mazetest.AllCases(t) {
		f := format.Parse(c.Name, c.Data, format.Options{})
		if len(f.Mazes) != 1 || f.Mazes[0].Doubt == "" || f.Mazes[0].Guess == nil {
			continue
		}
		for _, choice := range f.Mazes[0].Guess().Choices[:2] {
			commented := parse(c.Name, "; a comment\n"+string(f.Text))
			edits, err := commented.Change(commented.Mazes[0], maze.Pin{Settings: choice.Settings})
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			directed, _ := maze.Apply(commented.Text, edits)
			for _, got := range []*format.File{parse(c.Name, string(f.Text), choice.Settings...), parse(c.Name, string(directed))} {
				if m := got.Mazes[0]; m.Doubt != "" || m.Guess().Choices[0].Summary != choice.Summary {
					t.Errorf("%s pinned to %s is read with %s; %s", c.Name, choice.Summary, m.Guess().Choices[0].Summary, m.Doubt)
				}
			}
			pinned++
		}
	}
	if pinned == 0 {
		t.Error("no case is in doubt")
	}
}

func TestPinnedWordsServeAnotherLevel(t *testing.T) {
	const wall = "wall,wall,wall,wall,wall\n"
	first := wall + "wall,start,empty,empty,wall\nwall,wall,wall,empty,wall\nwall,end,empty,empty,wall\n" + wall
	second := wall + "wall,empty,empty,end,wall\nwall,empty,wall,wall,wall\nwall,empty,start,empty,wall\n" + wall
	pins := parse("maze.csv", first).Mazes[0].Guess().Choices[0].Settings
	if got, want := sheettest.Describe(parse("maze.csv", second, pins...).Mazes[0]), "ascii 5x5 from 4,3? to 2,4? in 5"; got != want {
		t.Errorf("with %v, read %s, want %s", pins, got, want)
	}
}

func TestNoCellChangesUnderDoubt(t *testing.T) {
	f := parse("a.maze", "#######\n#S  #G#\n# #   #\n#   #E#\n#######\n")
	m, cell := f.Mazes[0], maze.Cell{Row: 1, Col: 2}
	for _, change := range []maze.Change{maze.SetWalls{Places: []maze.Place{{Cell: cell}}}, maze.SetStart{Cell: cell}, maze.SetPath{Cells: []maze.Cell{cell}}} {
		if _, err := f.Change(m, change); err == nil || !strings.Contains(err.Error(), "in doubt") {
			t.Errorf("%T gives %v", change, err)
		}
	}
}

func TestWallsAreSureWhereOnlyMarkersAreInDoubt(t *testing.T) {
	for text, want := range map[string]maze.Doubted{
		"#######\n#S  #G#\n# #   #\n#   #E#\n#######\n": maze.DoubtedMarkers,
		"2 2 5 5\n2 5 5 2\n5 5 2 2\n5 2 2 5\n":          maze.DoubtedWalls,
	} {
		if m := parse("a.maze", text).Mazes[0]; m.Doubt == "" || m.Doubted != want {
			t.Errorf("the part in doubt is %v, with the doubt %q in:\n%s", m.Doubted, m.Doubt, text)
		}
	}
}

// Leaving out the terms about regions must change no decision.
func TestStoppingEarlyChangesNothing(t *testing.T) {
	eachMaze(t, 40, func(t *testing.T, _ sheettest.Style, seed int, _, header, rows string) {
		text := header + sheettest.Mistype(mazetest.Rand(seed), rows)
		all, f := drawn.Alternatives(&reader.Input{Name: "a.txt", Text: []byte(text)}), parse("a.txt", text)
		if len(all) != 1 {
			return
		}
		ranked, doubtful := all[0], false
		for i, other := range ranked {
			doubtful = doubtful || (ranked[0].Rivals(i) && (ranked[0].Suspect || other.Score > ranked[0].Score-infer.DoubtMargin))
		}
		if (len(f.Mazes) > 0) != (ranked[0].Score > 0) {
			t.Fatalf("the best scores %.2f, but read %sin:\n%s", ranked[0].Score, sheettest.Summary(f), text)
		}
		if len(f.Mazes) > 0 && (!f.Mazes[0].SameWalls(&ranked[0].Build().Grid) || doubtful != (f.Mazes[0].Doubt != "")) {
			t.Fatalf("read %sin:\n%s", sheettest.Summary(f), text)
		}
	})
}

func TestAMazeIsFoundAfterMuchOtherText(t *testing.T) {
	text := strings.Repeat("12 7 90\n33 5 18\n61 4 27\n\nSome words here.\n\n", 1000) + "#########\n#S  #   #\n# # # # #\n# #   #E#\n#########\n"
	if f := parse("mazes.txt", text); len(f.Mazes) != 1 || f.Mazes[0].Rows != 5 {
		t.Errorf("read %s", sheettest.Summary(f))
	}
}
