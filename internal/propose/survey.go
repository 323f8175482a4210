// Package propose works out the overrides that pin how the files of a folder are
// read. [Survey] looks at each file, [Weigh] groups them by their readings, and
// [Group.Override] names each group's files. It writes nothing.
package propose

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"

	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/selection"
)

// A File is what has been learnt of one file.
type File struct {
	Source selection.File
	Rows   []string // the first few of its first maze
	Pinned bool     // its configuration leaves nothing to guess

	// readings are the best first. There are none if it is pinned, or surely no maze.
	readings []Reading
	unsure   bool    // the second reading is nearly as likely
	bare     Reading // sets only the format
}

// A Reading is one way to read all mazes of a file.
type Reading struct {
	Summary string
	// Settings leave out the keys that the file's configuration has. There are none for "no maze".
	Settings []maze.Setting
	score    float64
}

func (r Reading) key() string { return fmt.Sprintf("%q", r.Settings) }

// Survey lists the ways to read a file.
func Survey(f *check.File) *File {
	file := &File{Source: f.Source}
	var guesses []maze.Guess
	switch {
	case len(f.Mazes) > 0:
		file.Rows = firstRows(f.Text, f.Mazes[0].Span)
		file.bare = Reading{Summary: f.Mazes[0].Format, Settings: []maze.Setting{{Key: "format", Values: []string{f.Mazes[0].Format}}}}
		for _, a := range f.Analyses {
			file.unsure = file.unsure || a.InDoubt() || a.Maze.CloseCall
			if a.Maze.Guess != nil {
				guesses = append(guesses, a.Maze.Guess())
			}
		}
		if file.Pinned = !file.unsure && f.Source.Config.Sets(f.Source.Abs, "format"); file.Pinned {
			return file
		}
	case len(f.CloseCalls) > 0:
		file.Rows, file.unsure = firstRows(f.Text, f.CloseCalls[0].Span), true
		guesses = append(guesses, f.CloseCalls[0].Guess)
	default:
		return file
	}
	if file.readings = sharedReadings(guesses); len(file.readings) == 0 {
		file.readings = []Reading{file.bare}
	}
	for i, r := range file.readings {
		file.readings[i].Settings = slices.DeleteFunc(slices.Clone(r.Settings), file.has)
	}
	file.unsure = file.unsure && len(file.readings) > 1
	return file
}

// sharedReadings returns the choices of the first maze that no other rules out, with the sums of their scores.
func sharedReadings(guesses []maze.Guess) []Reading {
	var shared []Reading
	for i, guess := range guesses {
		var own []Reading
		for _, choice := range guess.Choices {
			own = append(own, Reading{choice.Summary, choice.Settings, choice.Score})
		}
		if i == 0 {
			shared = own
			continue
		}
		shared = slices.DeleteFunc(shared, func(r Reading) bool { return !slices.ContainsFunc(own, r.equals) })
		for j := range shared {
			shared[j].score += scoreAmong(own, shared[j])
		}
	}
	slices.SortStableFunc(shared, bestFirst)
	return shared
}

func (r Reading) equals(o Reading) bool {
	return slices.EqualFunc(r.Settings, o.Settings, func(a, b maze.Setting) bool { return a.Key == b.Key && slices.Equal(a.Values, b.Values) })
}

// scoreAmong returns the score of r in a file's readings. One that is not
// listed can have been no better than the last that is.
func scoreAmong(readings []Reading, r Reading) float64 {
	if i := slices.IndexFunc(readings, r.equals); i >= 0 {
		return readings[i].score
	}
	return readings[len(readings)-1].score
}

func firstRows(text []byte, span maze.Span) (rows []string) {
	const mostRows, mostBytes = 4, 400
	for line := range bytes.Lines(text[span.Start:span.End]) {
		if rows = append(rows, string(bytes.TrimRight(line[:min(len(line), mostBytes)], "\r\n"))); len(rows) == mostRows {
			break
		}
	}
	return rows
}

// has reports whether the file's configuration sets the key, which an override must then leave alone.
func (f *File) has(s maze.Setting) bool { return f.Source.Config.Sets(f.Source.Abs, s.Key) }

// kin is the same for files with one folder and one extension.
func (f *File) kin() string {
	return filepath.Join(filepath.Dir(f.Source.Abs), "*"+filepath.Ext(f.Source.Abs))
}

// read returns the file's mazes under a reading, or none if it can't be read so.
func (f *File) read(r Reading) []*maze.Maze {
	loaded, err := new(check.Loader).Load(f.Source)
	if err != nil || loaded.Truncated || slices.ContainsFunc(r.Settings, f.has) {
		return nil
	}
	if len(r.Settings) == 0 {
		return loaded.Mazes
	}
	settings := f.Source.Config.Settings(f.Source.Abs)
	for _, s := range r.Settings {
		if settings.Set(s.Key, s.Values...) != nil {
			return nil
		}
	}
	return format.Parse(f.Source.Abs, loaded.Data, format.Options{Config: settings}).Mazes
}

// readsAlike reports whether the file has mazes under a, and the same ones under b with no more problems or doubt.
func (f *File) readsAlike(a, b Reading) bool {
	mazes := f.read(a)
	return len(mazes) > 0 && slices.EqualFunc(mazes, f.read(b), func(a, b *maze.Maze) bool {
		return a.Equal(b) && len(b.Problems.Listed) <= len(a.Problems.Listed) && (b.Doubt == "" || a.Doubt != "")
	})
}
