package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/picture"
	"mazels/internal/report"
	"mazels/internal/spell"
)

type renderer struct {
	*app
	target
	painter
	plain bool
	kind  string
}

func (a *app) renderCommand() *cobra.Command {
	o := renderer{app: a}
	cmd := &cobra.Command{
		Use:   "render PATH...",
		Short: "Draw mazes in the terminal, or as SVG or PNG",
		Long:  "Draw a maze in the terminal, or into the file that -o names. With -o DIR/,\ndraw every maze of several files or directories.",
		RunE:  o.run,
	}
	o.painter.addFlags(cmd, "write to this .svg or .png `file`, or into this directory")
	cmd.Flags().BoolVar(&o.plain, "plain", false, "draw only walls and endpoints, black on white")
	addChoice(cmd, &o.kind, "format", []string{"svg", "png"}, "the kind of image to write into a directory (default svg)")
	o.addFromAndTo(cmd)
	o.target.addFlags(cmd, &a.selector)
	return cmd
}

func (o *renderer) run(cmd *cobra.Command, args []string) error {
	switch {
	case o.plain && o.theme != "":
		return usageError(cmd, "--plain is black on white, and takes no --theme")
	case namesDirectory(o.out):
		return o.renderAll(cmd, args)
	case len(args) > 1 || slices.ContainsFunc(args, namesDirectory):
		return usageError(cmd, "render takes one file, or with -o DIR/ several or a directory")
	case cmd.Flags().Changed("out") && !isImageName(o.out):
		return usageError(cmd, "the name after -o must end in .svg or .png, or in / for a directory")
	case o.kind != "" && !strings.EqualFold(filepath.Ext(o.out), "."+o.kind):
		return usageError(cmd, "--format goes with -o DIR/")
	}
	return o.onMaze(&o.target, func(f *check.File, chosen *analysis.Analysis) error {
		if o.out != "" {
			return o.writer.Create(o.out, o.asImage(filepath.Ext(o.out), chosen, o.options(f, chosen.Maze)))
		}
		o.print(o.inTerminal(o.app, chosen, o.options(f, chosen.Maze)))
		return nil
	})(cmd, args)
}

// options leave the file's folder out of the title, since one named "unsolvable" would spoil a handout.
func (o *renderer) options(f *check.File, m *maze.Maze) picture.Options {
	name := report.NameOf(f, m)
	name.File = filepath.Base(name.File)
	return picture.Options{Title: name.String(), Plain: o.plain, Text: f.Text}
}

// A drawing is an image file that has yet to get its name.
type drawing struct {
	source string
	suffix string // tells the mazes of a pack apart
	data   []byte
	doubt  string
}

func (o *renderer) renderAll(cmd *cobra.Command, args []string) error {
	if !o.take(args, o.stdin) {
		return usageError(cmd, "name the files or directories to draw")
	}
	if err := o.setEnds(cmd); err != nil {
		return err
	}
	taken, written := map[string]bool{}, 0
	each(cmd.Context(), o.app, &o.inputs, o.drawAll, func(drawings []drawing) {
		for _, d := range drawings {
			path := o.freeName(d, taken)
			err := os.MkdirAll(filepath.Dir(path), 0o777)
			if err == nil {
				err = o.writer.Create(path, d.data)
			}
			if err != nil {
				o.fail("", err)
				continue
			}
			if written++; d.doubt != "" {
				o.note(d.doubt)
			}
		}
	})
	if written > 0 {
		o.note(fmt.Sprintf("wrote %s to %s", spell.Count(written, "picture"), o.out))
	} else if o.status == 0 {
		return fmt.Errorf("found no maze to draw in %s", spell.List(args))
	}
	return nil
}

func (o *renderer) extension() string { return "." + cmp.Or(o.kind, "svg") }

func (o *renderer) drawAll(f *check.File) (drawings []drawing, err error) {
	for _, a := range f.Analyses {
		m := a.Maze
		if o.number != 0 && o.number != m.Number {
			continue
		}
		d := drawing{source: f.Source.Path, data: o.asImage(o.extension(), a, o.options(f, m))}
		if len(f.Mazes) > 1 {
			d.suffix = fmt.Sprintf("-%0*d", len(strconv.Itoa(len(f.Mazes))), m.Number)
		}
		if m.Doubt != "" {
			d.doubt = report.Title(f, m) + ": " + m.Doubt
		}
		drawings = append(drawings, d)
	}
	return drawings, fileProblem(f)
}

// freeName gives levels/cave/a.txt the name OUT/cave/a.svg if levels was named.
// If this run has used that, it becomes a.txt.svg, then a.txt-2.svg.
func (o *renderer) freeName(d drawing, taken map[string]bool) string {
	name := filepath.Base(cmp.Or(d.source, "maze"))
	for _, dir := range o.paths {
		if below, err := filepath.Rel(dir, d.source); err == nil && below != "." && filepath.IsLocal(below) {
			name = below
			break
		}
	}
	stem := strings.TrimSuffix(name, filepath.Ext(name)) + d.suffix
	for n := 1; taken[strings.ToLower(stem)]; n++ { // some file systems ignore case
		if stem = name + d.suffix; n > 1 {
			stem += "-" + strconv.Itoa(n)
		}
	}
	taken[strings.ToLower(stem)] = true
	return filepath.Join(o.out, stem+o.extension())
}
