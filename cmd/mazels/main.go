// Mazels is the language server for maze files. An editor starts it and talks
// to it on standard input and output.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"mazels/internal/version"
	"mazels/lsp"
)

const usage = `mazels is the language server for maze files. An editor starts it and talks to
it on standard input and output. To check files from a shell, use mazefmt.

Usage: mazels [--stdio] [--version]
`

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("mazels", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	showVersion := flags.Bool("version", false, "")
	// Editors' libraries add these. The transport is always stdio, and initialize names the process again.
	flags.Bool("stdio", true, "")
	flags.Int("clientProcessId", 0, "")
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case err != nil:
		fmt.Fprintf(stderr, "mazels: %v\n\n%s", err, usage)
		return 2
	case *showVersion:
		fmt.Fprintln(stdout, "mazels", version.String())
		return 0
	}
	if file, ok := stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		fmt.Fprintf(stderr, "%s\nWaiting for a client. Press Ctrl-C to stop.\n", usage)
	}
	if err := lsp.Serve(context.Background(), stdin, stdout, stderr); err != nil {
		fmt.Fprintln(stderr, "mazels:", err)
		return 1
	}
	return 0
}
