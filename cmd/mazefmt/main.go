// Command mazefmt formats, checks, solves and draws maze files.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"mazels/internal/config"
	"mazels/internal/safewrite"
	"mazels/internal/selection"
)

// The exit statuses. The worst one of a run wins.
const (
	statusFindings = 1
	statusFailure  = 2
)

func main() {
	a := newApp(os.Stdin, os.Stdout, os.Stderr)
	a.canAsk = a.isTerminal && isTerminal(os.Stdin)
	a.cleanUpOnSignal()
	os.Exit(a.run(os.Args[1:]))
}

// An app is one run of the program.
type app struct {
	*console
	stdin    io.Reader
	canAsk   bool // someone sits at a terminal
	selector selection.Selector
	writer   safewrite.Writer
	status   int
}

func newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	return &app{console: newConsole(stdout, stderr), stdin: stdin, selector: selection.Selector{Configs: &config.Cache{}}}
}

// run carries out a command line and returns the exit status.
func (a *app) run(args []string) int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	a.onBroken = cancel
	if err := a.execute(ctx, args); err != nil {
		a.fail("", err)
	}
	if err := a.flush(); isClosedPipe(err) {
		a.raise(statusFailure) // quietly: the reader, such as head, has what it wanted
	} else if err != nil {
		a.fail("", err)
	}
	return a.status
}

func (a *app) raise(status int) { a.status = max(a.status, status) }

// cleanUpOnSignal sees to it that no signal leaves a temporary file behind.
func (a *app) cleanUpOnSignal() {
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		received := <-signals
		a.writer.Abort()
		a.endProgressNow()
		// A shell stops its loop only for a program that the signal has killed.
		signal.Reset(received)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(received) == nil {
			time.Sleep(100 * time.Millisecond)
		}
		number, _ := received.(syscall.Signal)
		os.Exit(128 + int(number))
	}()
}
