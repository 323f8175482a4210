package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/expect"
	"mazels/format"
	"mazels/format/maze"
	"mazels/generate"
	"mazels/internal/report"
	"mazels/internal/spell"
)

const mostGenerated = 1_000_000

type generator struct {
	*app
	generate.Options
	format, out string
	count       int
	conditions  []*expect.Expr
}

func (a *app) generateCommand() *cobra.Command {
	o := generator{app: a, format: format.ConvertTargets()[0]}
	o.Algorithm = generate.Algorithms()[0]
	cmd := &cobra.Command{
		Use:        "generate --size ROWSxCOLUMNS",
		Short:      "Make random mazes",
		Long:       "Print a random maze, or write a set of them without duplicates.\n\nNo file is ever overwritten.",
		SuggestFor: []string{"gen", "new", "make"},
		RunE:       o.run,
	}
	flags := cmd.Flags()
	addAction(cmd, "size", "`ROWSxCOLUMNS` in the format's own cells, such as 21x41", o.setSize)
	addAction(cmd, "seed", "a `number` that makes the same mazes again", o.setSeed)
	addChoice(cmd, &o.Algorithm, "algorithm", generate.Algorithms(), "how to carve the passages")
	addAction(cmd, "loops", "open this `percent` of the dead ends into loops", o.setLoops)
	addChoice(cmd, &o.format, "format", format.ConvertTargets(), "the format to write")
	addAction(cmd, "expect", "keep only mazes that meet this `condition`; may be repeated", o.addCondition)
	flags.IntVar(&o.count, "count", 1, "make `N` mazes")
	flags.StringVarP(&o.out, "out", "o", "", "write to this `directory` or, for one maze, file")
	return cmd
}

func (o *generator) setSize(size string) error {
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	var rowsErr, colsErr error
	o.Rows, rowsErr = strconv.Atoi(rows)
	o.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil || min(o.Rows, o.Cols) < 1 {
		return fmt.Errorf("expected ROWSxCOLUMNS, as in 21x41, but found %q", size)
	}
	return nil
}

func (o *generator) setSeed(seed string) (err error) {
	if o.Seed, err = strconv.ParseUint(seed, 10, 64); err != nil {
		return fmt.Errorf("expected a whole number from 0 to 2⁶⁴-1, but found %q", seed)
	}
	return nil
}

func (o *generator) setLoops(percent string) (err error) {
	if o.Loops, err = strconv.Atoi(strings.TrimSuffix(percent, "%")); err != nil || o.Loops < 0 || o.Loops > 100 {
		return fmt.Errorf("expected a whole percentage from 0 to 100, but found %q", percent)
	}
	return nil
}

func (o *generator) addCondition(text string) error {
	condition, err := expect.ParseCondition(text)
	o.conditions = append(o.conditions, condition)
	return err
}

func (o *generator) run(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	switch {
	case len(args) > 0:
		return usageError(cmd, "generate takes no path; -o names where to write")
	case !given("size"):
		return usageError(cmd, "generate needs --size ROWSxCOLUMNS")
	case o.count < 1 || o.count > mostGenerated:
		return usageError(cmd, fmt.Sprintf("--count must be from 1 to %d", mostGenerated))
	case o.out == "" && (o.count > 1 || given("out")):
		return usageError(cmd, "name a directory for the mazes with -o")
	}
	toFile := o.out != "" && !given("count") && !namesDirectory(o.out) && filepath.Ext(o.out) != ""
	if toFile && !given("format") {
		o.format = formatFor(filepath.Ext(o.out))
	}
	thin, extension, err := format.DescribeTarget(o.format)
	if err != nil {
		return err
	}
	if o.Thin = thin; o.isTooLarge(cmd.Context()) {
		return o.tooLarge()
	}
	var paths []string
	if toFile {
		paths = []string{o.out}
	} else if o.out != "" {
		for i := range o.count {
			paths = append(paths, filepath.Join(o.out, fmt.Sprintf("maze-%0*d%s", max(3, len(strconv.Itoa(o.count))), i+1, extension)))
		}
	}
	if err := noneExists(paths...); err != nil {
		return err
	}
	mazes, err := o.make(cmd)
	if err != nil {
		return err
	}
	return o.write(mazes, paths)
}

// isTooLarge judges by a small sample, since gigabytes of text might not even fit in memory.
func (o *generator) isTooLarge(ctx context.Context) bool {
	const side = 41
	sample, err := generate.Mazes(ctx, generate.Options{Rows: side, Cols: side, Thin: o.Thin}, 1)
	if err != nil {
		return false
	}
	text, _, _ := format.Convert(sample[0], o.format)
	return float64(len(text)/(side*side))*float64(o.Rows)*float64(o.Cols) > format.MaxSize
}

func (o *generator) tooLarge() error {
	return fmt.Errorf("as %s, %d×%d cells would take more than the limit of %d MiB", o.format, o.Rows, o.Cols, format.MaxSize>>20)
}

// formatFor returns the first format whose files have an extension, or else the default.
func formatFor(extension string) string {
	for _, name := range format.ConvertTargets() {
		if _, own, _ := format.DescribeTarget(name); strings.EqualFold(own, extension) {
			return name
		}
	}
	return format.ConvertTargets()[0]
}

func (o *generator) make(cmd *cobra.Command) ([]*maze.Maze, error) {
	if !cmd.Flags().Changed("seed") {
		o.Seed = uint64(rand.Uint32())
	}
	var lastMiss string
	o.Keep = func(m *maze.Maze) bool {
		figures := analysis.New(m).Value
		for _, condition := range o.conditions {
			if !condition.Holds(figures) {
				lastMiss = describeFigures(condition, figures)
				return false
			}
		}
		return true
	}
	mazes, err := generate.Mazes(cmd.Context(), o.Options, o.count)
	gaveUp := errors.Is(err, generate.ErrGaveUp)
	if !cmd.Flags().Changed("seed") && (err == nil || gaveUp) {
		o.note(fmt.Sprintf("seed %d", o.Seed))
	}
	if gaveUp && lastMiss != "" {
		err = fmt.Errorf("%w; the last that failed --expect had %s. Try another --size, --algorithm or --loops", err, lastMiss)
	}
	return mazes, err
}

// describeFigures returns the figures that an expression names, as in "moves = 40 and perfect = true".
func describeFigures(e *expect.Expr, values expect.Values) string {
	var words []string
	for _, figure := range e.Figures() {
		words = append(words, figure.Name+" = "+report.Figure(figure, values))
	}
	return spell.List(words)
}

func (o *generator) write(mazes []*maze.Maze, paths []string) error {
	for i, m := range mazes {
		text, _, err := format.Convert(m, o.format)
		if err == nil && len(text) > format.MaxSize {
			err = o.tooLarge()
		}
		if err != nil {
			return err
		}
		if paths == nil {
			o.print(text)
			return nil
		}
		if err := os.MkdirAll(filepath.Dir(paths[i]), 0o777); err != nil {
			return err
		}
		// Making the mazes may have taken long.
		if err := noneExists(paths[i]); err != nil {
			return err
		}
		if err := o.writer.Create(paths[i], text); err != nil {
			return err
		}
	}
	o.note(fmt.Sprintf("wrote %s to %s", spell.Count(len(mazes), "maze"), o.out))
	return nil
}

func noneExists(paths ...string) error {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists, and generate overwrites nothing; give -o another name", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// namesDirectory reports whether a path ends in a slash or leads to a directory.
func namesDirectory(path string) bool {
	info, err := os.Stat(path)
	return (err == nil && info.IsDir()) || (path != "" && os.IsPathSeparator(path[len(path)-1]))
}
