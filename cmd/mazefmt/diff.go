package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/compare"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/picture"
	"mazels/internal/report"
)

type differ struct {
	*app
	target
	painter
	output, as string
	files      [2]*check.File
}

func (a *app) diffCommand() *cobra.Command {
	o := differ{app: a, output: "text"}
	cmd := &cobra.Command{
		Use:        "diff A B",
		Short:      "Compare two mazes, or two packs of them",
		Long:       "Compare the mazes of two files, in any formats, and exit with 1 if they differ.",
		SuggestFor: []string{"compare"},
		RunE:       o.run,
	}
	addChoice(cmd, &o.output, "output", textOrJSON, "how to print the differences")
	cmd.Flags().StringVar(&o.as, "as", "", "read both files as if they were at this `path`, for git difftool")
	o.painter.addFlags(cmd, "write the marked picture to this .svg or .png `file`")
	o.target.addFlags(cmd, &a.selector)
	return cmd
}

func (o *differ) run(cmd *cobra.Command, args []string) (err error) {
	if len(args) != 2 || (args[0] == stdinPath && args[1] == stdinPath) {
		return usageError(cmd, "diff takes two files")
	}
	if err := o.checkFileName(cmd); err != nil {
		return err
	}
	for i, path := range args {
		if o.files[i], err = o.loadSide(cmd, path); err != nil {
			return err
		}
	}
	if most := max(len(mazesOf(o.files[0])), len(mazesOf(o.files[1]))); cmd.Flags().Changed("maze") && (o.number < 1 || o.number > most) {
		return fmt.Errorf("neither file has a maze %d", o.number)
	}
	pairs := compare.Pairs(o.chosen(o.files[0]), o.chosen(o.files[1]))
	stream := report.NewText(o.console)
	if o.output == "json" {
		stream = report.NewArray(o.console)
	}
	for _, pair := range pairs {
		change, err := o.compare(pair)
		if err == nil {
			err = o.show(stream, change, len(pairs) > 1)
		}
		if err != nil {
			o.fail("", err)
		}
	}
	stream.Close()
	if o.status == 0 {
		o.note("the mazes are the same")
	}
	return nil
}

// loadSide takes the null device for a file without mazes, which is how git shows one that is new or deleted.
func (o *differ) loadSide(cmd *cobra.Command, path string) (*check.File, error) {
	if path == os.DevNull || path == "/dev/null" {
		return nil, nil
	}
	side := o.target
	side.readAs, side.stdinName, side.anyNumber = o.as, cmp.Or(o.as, o.stdinName), true
	return o.load(cmd, &side, []string{path})
}

func mazesOf(f *check.File) []*maze.Maze {
	if f == nil {
		return nil
	}
	return f.Mazes
}

// chosen returns all mazes of a file or, of a pack, the one of --maze.
func (o *differ) chosen(f *check.File) []*maze.Maze {
	mazes := mazesOf(f)
	if o.number == 0 || len(mazes) == 1 {
		return mazes
	}
	return mazes[min(o.number-1, len(mazes)):min(o.number, len(mazes))]
}

func (o *differ) compare(pair compare.Pair) (change report.Change, err error) {
	var versions [2]*report.Version
	for i, m := range [...]*maze.Maze{pair.Before, pair.After} {
		if m == nil {
			continue
		}
		versions[i] = &report.Version{MazeName: report.NameOf(o.files[i], m), Analysis: o.files[i].Analyses[m.Number-1]}
		if err := whyNoVerdict(versions[i].Analysis); err != nil {
			return change, fmt.Errorf("%s: not compared: %w", versions[i], err)
		}
	}
	change = report.Change{Before: versions[0], After: versions[1], Reordered: pair.Reordered}
	if pair.Before != nil && pair.After != nil {
		change.Walls, err = compare.Diff(pair.Before, pair.After)
	}
	return change, err
}

func (o *differ) show(stream *report.Stream, change report.Change, isPack bool) error {
	if !change.Same() {
		o.raise(statusFindings)
	}
	if o.output == "json" {
		stream.Add(change.JSON())
	} else if !change.Same() {
		stream.Add(change.Text(o.color))
	}
	// Without a picture of two equal mazes, that of an earlier run would stay in the file.
	if change.Walls == nil || (change.Walls.Same() && (isPack || o.out == "")) {
		return nil
	}
	shown, options := o.marked(change)
	if o.out == "" {
		if o.output == "text" {
			o.print(append([]byte("\n"), o.inTerminal(o.app, shown, options)...))
		}
		return nil
	}
	out, extension := o.out, filepath.Ext(o.out)
	if isPack {
		out = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(out, extension), change.After.MazeName.Maze, extension)
	}
	return o.writer.Create(out, o.asImage(extension, shown, options))
}

// marked returns the second maze, with the changes pointed out.
func (o *differ) marked(change report.Change) (*analysis.Analysis, picture.Options) {
	d, shown := change.Walls, change.After.Analysis
	options := picture.Options{Title: change.Title(), Text: o.files[1].Text, Changes: picture.Changes{Opened: d.Opened, Closed: d.Closed}}
	for _, move := range d.Moves {
		options.Changes.Left, options.Changes.Reached = append(options.Changes.Left, move.From...), append(options.Changes.Reached, move.To...)
	}
	if own := shown; d.After != own.Maze {
		shown, options.Text = analysis.New(d.After), nil
		// Blocks lose one-way walls and bend the rules of movement, so their path may not be the maze's.
		samePath := shown.Moves() == own.Moves() || shown.Moves() == 2*own.Moves()
		options.Plain = !samePath || !own.Maze.Movement.Plain()
	}
	return shown, options
}
