package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"mazels/internal/report"
)

const (
	clearLine        = "\r\x1b[K"
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// A console is standard output and standard error. It keeps the two in order,
// and a progress line out of their way. Writing to it writes to standard output.
type console struct {
	stdout, stderr io.Writer
	isTerminal     bool // of stdout
	color          report.Color
	onBroken       func() // called when stdout takes no more

	mu          sync.Mutex
	buffer      *bufio.Writer
	hasProgress bool // the line is on the screen
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{stdout: stdout, stderr: stderr, isTerminal: isTerminal(stdout), buffer: bufio.NewWriterSize(stdout, 32<<10)}
	forced := os.Getenv("CLICOLOR_FORCE") != "" && os.Getenv("CLICOLOR_FORCE") != "0"
	c.color = report.Color(os.Getenv("NO_COLOR") == "" && (forced || takesEscapes(stdout)))
	return c
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func takesEscapes(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && isTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// width returns the terminal's width, or false if stdout is none.
func (c *console) width() (int, bool) {
	file, ok := c.stdout.(*os.File)
	if !ok {
		return 0, false
	}
	columns, _, err := term.GetSize(int(file.Fd()))
	return columns, err == nil && columns > 0
}

func (c *console) Write(text []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isTerminal {
		c.hideProgress()
	}
	n, err := c.buffer.Write(text)
	if c.isTerminal {
		err = c.buffer.Flush()
	}
	if err != nil {
		c.onBroken()
	}
	return n, err
}

// print leaves errors to [console.flush].
func (c *console) print(text []byte) {
	if len(text) > 0 {
		_, _ = c.Write(text)
	}
}

// printContent prints a file's bytes: exactly, unless a terminal would obey them.
func (c *console) printContent(text []byte) {
	if c.isTerminal {
		text = report.EscapeText(text)
	}
	c.print(text)
}

// flush returns the first error that writing has met.
func (c *console) flush() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	err := c.buffer.Flush()
	if err != nil {
		c.onBroken()
	}
	return err
}

// note prints a line on standard error.
func (c *console) note(line string) {
	_ = c.flush() // the error is kept for the last flush
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hideProgress()
	fmt.Fprintln(c.stderr, report.Escape(line))
}

// showProgress keeps a line up to date on a terminal, once a run has proved
// long, until stop is called.
func (c *console) showProgress(line func() string) (stop func()) {
	if !takesEscapes(c.stderr) {
		return func() {}
	}
	done := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-done:
				return
			case <-time.After(wait):
				c.mu.Lock()
				fmt.Fprint(c.stderr, clearLine, line())
				c.hasProgress = true
				c.mu.Unlock()
			}
		}
	})
	return func() {
		close(done)
		painter.Wait()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.hideProgress()
	}
}

func (c *console) hideProgress() {
	if c.hasProgress {
		fmt.Fprint(c.stderr, clearLine)
		c.hasProgress = false
	}
}

// endProgressNow is for a process that is about to end. It does not wait for a
// blocked write, and keeps the lock so that nothing more is printed.
func (c *console) endProgressNow() {
	if c.mu.TryLock() {
		c.hideProgress()
	}
}
