package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/propose"
	"mazels/internal/report"
	"mazels/internal/spell"
)

func (a *app) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Pin how the mazes of a folder are read, in mazefmt.toml",
		Long: `Weigh the files of a folder together, and add an override to mazefmt.toml for
each group that is read alike, so that they are never guessed at again.

On a terminal, init asks about a group that can be read in two ways. Elsewhere
it pins the likelier reading and names the other in a comment.`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usageError(cmd, "init takes one directory")
			}
			dir := append(args, ".")[0]
			if info, err := os.Stat(dir); err != nil {
				return err
			} else if !info.IsDir() {
				return usageError(cmd, dir+" is not a directory")
			}
			return a.pinFolder(cmd.Context(), dir)
		},
	}
	addExclude(cmd, &a.selector)
	return cmd
}

func (a *app) pinFolder(ctx context.Context, dir string) error {
	// A pattern must be held against every file, and an override makes any extension count.
	a.selector.AnyExtension = true
	var files []*propose.File
	survey := func(f *check.File) (*propose.File, error) { return propose.Survey(f), nil }
	in := inputs{paths: []string{dir}, onPassed: func(path, _ string) {
		if source, err := a.selector.Named(path); err == nil && !source.Config.Excludes(source.Abs) {
			files = append(files, &propose.File{Source: source}) // a later run may read it
		}
	}}
	each(ctx, a, &in, survey, func(f *propose.File) {
		if f != nil {
			files = append(files, f)
		}
	})
	if a.status == statusFailure {
		return errors.New("nothing is pinned, since a pattern might catch what could not be read; mend that, or pass --exclude")
	}
	groups := propose.Weigh(files)
	if err := a.resolveDoubts(groups); err != nil {
		return err
	}
	groups, failed := propose.Verify(groups)
	for _, f := range failed {
		a.note(f.Source.Path + ": not pinned, since no one override keeps all its mazes as they are read now")
	}
	if len(groups) == 0 {
		a.note("nothing to pin: " + whyNothingToPin(files))
		return nil
	}
	newConfig, err := a.selector.Named(filepath.Join(dir, config.FileName))
	if err != nil {
		return err
	}
	// A new configuration would hide one above it, so each file's own is added to.
	for groups = propose.Merge(groups); len(groups) > 0; {
		path := groups[0].Config()
		own := slices.DeleteFunc(slices.Clone(groups), func(g *propose.Group) bool { return g.Config() != path })
		groups = slices.DeleteFunc(groups, func(g *propose.Group) bool { return g.Config() == path })
		path = cmp.Or(path, newConfig.Abs)
		if err := a.addOverrides(path, own, files); err != nil {
			a.fail(fromHere(path), err)
		}
	}
	return nil
}

func whyNothingToPin(files []*propose.File) string {
	if slices.ContainsFunc(files, func(f *propose.File) bool { return f.Pinned }) {
		return "the configuration already sets the format of the mazes here"
	}
	return "no maze found that can be pinned"
}

// resolveDoubts asks about each group in doubt, if there is someone to ask.
func (a *app) resolveDoubts(groups []*propose.Group) error {
	answers := bufio.NewScanner(a.stdin)
	for _, g := range groups {
		switch {
		case g.Other == nil:
		case a.canAsk:
			if err := a.ask(g, answers); err != nil {
				return err
			}
		case len(g.Reading.Settings) == 0:
			a.note(nameGroup(g) + ": not pinned, but may be a maze (" + g.Other.Summary + ")")
		}
	}
	return nil
}

func (a *app) ask(g *propose.Group, answers *bufio.Scanner) error {
	readings := []string{"1: " + g.Reading.Summary, "2: " + g.Other.Summary}
	a.print(report.Beside(nameGroup(g)+" can be read in two ways", g.Files[0].Rows, readings, a.color))
	for {
		a.print([]byte("Which is right, 1 or 2? Enter takes 1 and notes the doubt: "))
		if !answers.Scan() {
			a.print([]byte("\n"))
			return errors.New("no answer, so nothing is pinned")
		}
		switch strings.TrimSpace(answers.Text()) {
		case "1":
			g.Choose(g.Reading)
		case "2":
			g.Choose(*g.Other)
		case "":
		default:
			continue
		}
		a.print([]byte("\n"))
		return nil
	}
}

func nameGroup(g *propose.Group) string {
	if len(g.Files) == 1 {
		return g.Files[0].Source.Path
	}
	return g.Files[0].Source.Path + " and " + spell.Count(len(g.Files)-1, "other file")
}

// addOverrides shows the groups, and appends them to the configuration at path.
func (a *app) addOverrides(path string, groups []*propose.Group, all []*propose.File) error {
	var overrides []config.Override
	pinned := 0
	for _, g := range groups {
		o, err := g.Override(path, all)
		if err != nil {
			return err
		}
		overrides, pinned = append(overrides, o), pinned+len(g.Files)
		var lines []string
		for _, s := range o.Settings {
			lines = append(lines, config.Assignment(s))
		}
		if g.Other != nil {
			lines = append(lines, "in doubt; the other reading is: "+g.Other.Summary)
		}
		a.print(report.Beside(nameGroup(g), g.Files[0].Rows, lines, a.color))
	}
	old, err := os.ReadFile(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return err
	}
	edit, err := config.AddEdit(path, old, overrides...)
	if err != nil {
		return err
	}
	if text := slices.Concat(old, []byte(edit.Text)); isNew {
		err = a.writer.Create(path, text)
	} else {
		err = a.writer.Replace(path, old, text)
	}
	if err == nil {
		a.note(fmt.Sprintf("%s: added %s for %s", fromHere(path), spell.Count(len(overrides), "override"), spell.Count(pinned, "file")))
	}
	return err
}
