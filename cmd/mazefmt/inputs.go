package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"mazels/format"
	"mazels/internal/check"
	"mazels/internal/report"
	"mazels/internal/selection"
	"mazels/internal/spell"
)

const stdinPath = "-"

// inputs are the files of a command, and how to read them.
type inputs struct {
	paths     []string
	hasStdin  bool
	stdinName string
	flags     format.Settings
	fromStdin *check.File // once it has been read
}

func (in *inputs) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&in.stdinName, "stdin-filename", "", "treat standard input as the file at this `path`")
}

// take takes a command's paths. It returns false if there is nothing to read.
func (in *inputs) take(args []string, stdin io.Reader) bool {
	in.paths = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == stdinPath })
	in.hasStdin = len(in.paths) < len(args) || (len(args) == 0 && (in.stdinName != "" || isPiped(stdin)))
	return in.hasStdin || len(in.paths) > 0
}

// takeOrHere is take with the working directory as the default.
func (in *inputs) takeOrHere(args []string, stdin io.Reader) {
	if !in.take(args, stdin) {
		in.paths = []string{"."}
	}
}

// isPiped is false for a terminal, and for the /dev/null that CI jobs get.
func isPiped(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return stdin != nil
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

var errStdinWrite = errors.New("standard input can't be written to; name the file instead")

func (a *app) readStdin(in *inputs) (*check.File, error) {
	source, err := a.selector.Named(in.stdinName)
	if err != nil {
		return nil, err
	}
	loader := check.Loader{Flags: in.flags}
	in.fromStdin, err = loader.Read(source, a.stdin)
	return in.fromStdin, err
}

// each calls work with every input, in parallel, and emit with the results, in
// order. It reports errors, and returns what was passed over.
func each[T any](ctx context.Context, a *app, in *inputs, work func(*check.File) (T, error), emit func(T)) selection.Tally {
	deliver := func(source selection.File, result T, err error) {
		if emit(result); err != nil {
			a.fail(report.Name(source.Path), err)
		}
	}
	if in.hasStdin {
		result, err := workOnStdin(a, in, work)
		deliver(selection.File{Path: in.stdinName}, result, err)
	}
	var found, done atomic.Int64
	defer a.showProgress(func() string {
		return fmt.Sprintf("%d of %s", done.Load(), spell.Count(int(found.Load()), "file"))
	})()
	var (
		passed  selection.Tally
		sources []selection.File
	)
	for source, err := range a.selector.Files(ctx, in.paths, &passed) {
		if err != nil {
			a.fail(source.Path, err)
			continue
		}
		sources = append(sources, source)
		found.Add(1)
	}
	check.Batch(ctx, sources, in.flags, work, func(source selection.File, result T, err error) {
		deliver(source, result, err)
		done.Add(1)
	})
	return passed
}

func workOnStdin[T any](a *app, in *inputs, work func(*check.File) (T, error)) (result T, err error) {
	defer check.Recover(&err)
	f, err := a.readStdin(in)
	if err != nil {
		return result, err
	}
	return work(f)
}
