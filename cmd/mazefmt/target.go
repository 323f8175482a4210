package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/report"
	"mazels/internal/selection"
	"mazels/internal/spell"
)

// A target is the one maze that a command works on.
type target struct {
	inputs
	number    int
	from, to  string
	readAs    string // the path whose name and configuration count, if not the file's own
	anyNumber bool   // the file need not have the maze of --maze
}

func (t *target) addFlags(cmd *cobra.Command, selector *selection.Selector) {
	t.inputs.addFlags(cmd, selector)
	cmd.Flags().IntVar(&t.number, "maze", 0, "use maze `N` of a file that has several, counting from 1")
}

func (t *target) addFrom(cmd *cobra.Command) {
	cmd.Flags().StringVar(&t.from, "from", "", "start at the cell `A,B`, in the file's coordinates")
}

func (t *target) addFromAndTo(cmd *cobra.Command) {
	t.addFrom(cmd)
	cmd.Flags().StringVar(&t.to, "to", "", "end at the cell `A,B`")
}

// setEnds turns --from and --to into settings.
func (t *target) setEnds(cmd *cobra.Command) error {
	for _, end := range []struct{ flag, key, value string }{{"from", "start", t.from}, {"to", "exit", t.to}} {
		if !cmd.Flags().Changed(end.flag) {
			continue
		}
		if err := t.flags.Set(end.key, end.value); err != nil {
			return fmt.Errorf("--%s: %w", end.flag, err)
		}
	}
	return nil
}

// load reads the file that args name, which must hold a maze.
func (a *app) load(cmd *cobra.Command, t *target, args []string) (*check.File, error) {
	if len(args) > 1 || !t.take(args, a.stdin) {
		return nil, usageError(cmd, cmd.Name()+" takes one file")
	}
	if err := t.setEnds(cmd); err != nil {
		return nil, err
	}
	f, err := a.read(t)
	if err != nil {
		return nil, err
	}
	name := report.Name(f.Source.Path)
	switch {
	case fileProblem(f) != nil:
		return nil, fileProblem(f)
	case f.Source.Excluded && !f.Source.Config.Excludes(f.Source.Abs):
		return nil, fmt.Errorf("%s: it is excluded by --exclude", name)
	case f.Source.Excluded:
		return nil, fmt.Errorf("%s: it is excluded by %s", name, fromHere(f.Source.Config.Path))
	case len(f.Mazes) == 0:
		return nil, fmt.Errorf("%s: no maze found; if there is one, set its format or wall in mazefmt.toml", name)
	case cmd.Flags().Changed("maze") && !t.anyNumber && (t.number < 1 || t.number > len(f.Mazes)):
		return nil, fmt.Errorf("%s: there is no maze %d; the file holds %s", name, t.number, spell.Count(len(f.Mazes), "maze"))
	}
	return f, nil
}

func (a *app) read(t *target) (*check.File, error) {
	if t.hasStdin {
		return a.readStdin(&t.inputs)
	}
	source, err := a.selector.Named(cmp.Or(t.readAs, t.paths[0]))
	if err != nil {
		return nil, err
	}
	name := source.Path
	source.Path = t.paths[0]
	if info, err := os.Stat(source.Path); err == nil && info.IsDir() {
		return nil, errors.New(source.Path + ": this is a directory; name one file")
	}
	loader := check.Loader{Flags: t.flags}
	f, err := loader.Load(source)
	if err == nil {
		f.Source.Path = name
	}
	return f, err
}

func (t *target) choose(f *check.File) (*analysis.Analysis, error) {
	if t.number == 0 && len(f.Mazes) > 1 {
		return nil, fmt.Errorf("%s: the file holds %d mazes; choose one with --maze N", report.Name(f.Source.Path), len(f.Mazes))
	}
	return f.Analyses[max(t.number, 1)-1], nil
}

// A mazeCommand is the body of a command that works on one maze. Its error is
// reported under the maze's name.
type mazeCommand func(*check.File, *analysis.Analysis) error

func (a *app) onMaze(t *target, run mazeCommand) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		f, err := a.load(cmd, t, args)
		if err != nil {
			return err
		}
		return a.onChosen(t, f, func(f *check.File, chosen *analysis.Analysis) error {
			defer a.noteDoubt(f, chosen.Maze)
			return run(f, chosen)
		})
	}
}

func (a *app) onChosen(t *target, f *check.File, run mazeCommand) error {
	chosen, err := t.choose(f)
	if err != nil {
		return err
	}
	if err := run(f, chosen); err != nil {
		a.fail(report.Title(f, chosen.Maze), err)
	}
	return nil
}

// noteDoubt says that an answer holds for only one of two readings.
func (a *app) noteDoubt(f *check.File, m *maze.Maze) {
	if m.Doubt != "" {
		a.note(report.Title(f, m) + ": " + m.Doubt)
	}
}

// rewrite is the one way from edits to the disk. It returns the new content.
func (a *app) rewrite(f *check.File, edits []maze.Edit) ([]byte, error) {
	after, err := f.Rewrite(edits)
	if err != nil {
		return nil, err
	}
	return after, a.writer.Replace(f.Source.Path, f.Data, after)
}

// whyNoVerdict returns why nothing can be said for sure of a maze, or nil.
func whyNoVerdict(a *analysis.Analysis) error {
	switch {
	case !a.Known():
		_, err := a.Solve()
		return err
	case a.InDoubt():
		return errors.New(a.Maze.Doubt)
	}
	return nil
}
