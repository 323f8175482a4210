package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/report"
)

// A placedError is about a file or a place in one.
type placedError struct {
	place string
	err   error
}

func (e placedError) Error() string { return e.place + ": " + e.err.Error() }

func problemError(f *check.File, consequence string, p maze.Problem) error {
	if p.Kind == maze.Syntax {
		p.Message += " [syntax]"
	}
	return placedError{report.Place(f, p.Span), errors.New(consequence + p.Message)}
}

// fail reports an error, which concerns the named file if it names no place itself.
func (a *app) fail(name string, err error) {
	a.raise(statusFailure)
	a.note("mazefmt: " + describe(name, err))
}

func describe(name string, err error) string {
	if placed, ok := errors.AsType[placedError](err); ok {
		return placed.Error()
	}
	if bad, ok := errors.AsType[*config.Error](err); ok {
		near := *bad
		near.Path = fromHere(bad.Path)
		return near.Error()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Sprintf("%s: %v", cmp.Or(pathErr.Path, `""`), pathErr.Err)
	}
	if name != "" {
		return fmt.Sprintf("%s: %v", name, err)
	}
	return err.Error()
}

// fromHere shortens an absolute path that lies below the working directory.
func fromHere(path string) string {
	dir, _ := os.Getwd()
	if relative, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}
