//go:build bench && unix

// Bench measures mazefmt and mazels on generated inputs and prints a Markdown
// table. The build tag keeps "go install ./..." from installing it.
//
//	go run -tags bench ./internal/bench [flags] [ROW...]          beside the peers
//	go run -tags bench ./internal/bench [flags] scaling [ROW...]  at two sizes
//	go run -tags bench ./internal/bench [flags] limits [ROW...]   on hostile sizes
//
// A ROW selects the rows whose names begin with it. The exit status is 1 if a
// target is missed, and 2 if a measurement could not be made.
package main

import (
	"embed"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	runs   = flag.Int("runs", 5, "how often to run each program")
	python = flag.String("python", "python3", "a Python that has OpenCV")
	keep   = flag.String("keep", "", "work in this `folder` and keep the inputs, for profiling")
)

//go:embed peers
var peers embed.FS

var (
	workDir  string   // holds the programs and their inputs
	selected []string // the ROW arguments
	missed   bool
	printed  int // rows so far
)

func main() {
	if len(os.Args) > 1 && os.Args[1] == launchCommand {
		launch(os.Args[2], os.Args[3:])
		return
	}
	flag.Parse()
	if *runs < 1 {
		fatalf("-runs must be at least 1")
	}
	mode := compare
	selected = flag.Args()
	if other, ok := map[string]func(){"scaling": scale, "limits": strain}[flag.Arg(0)]; ok {
		mode, selected = other, selected[1:]
	}
	setUp()
	if mode(); printed == 0 {
		fatalf("no row begins with %s", strings.Join(selected, " or "))
	}
	if missed {
		exit(1)
	}
	exit(0)
}

func setUp() {
	if *keep == "" {
		workDir = must(os.MkdirTemp("", "mazels-bench"))
	} else {
		workDir = must(filepath.Abs(*keep))
		check(os.MkdirAll(workDir, 0o755))
	}
	if out, err := exec.Command("go", "build", "-o", workDir, "mazels/cmd/...").CombinedOutput(); err != nil {
		fatalf("go build: %v\n%s", err, out)
	}
	for _, entry := range must(peers.ReadDir("peers")) {
		write(entry.Name(), must(peers.ReadFile("peers/"+entry.Name())))
	}
}

func wanted(name string) bool {
	return len(selected) == 0 || slices.ContainsFunc(selected, func(row string) bool { return strings.HasPrefix(name, row) })
}

func printHeader(titles ...string) {
	fmt.Printf("| %s |\n%s|\n", strings.Join(titles, " | "), strings.Repeat("|---", len(titles)))
}

func printRow(cells ...string) {
	printed++
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	missed = true
	return "**missed**"
}

func exit(status int) {
	if *keep == "" {
		_ = os.RemoveAll(workDir) // it is a temporary folder
	}
	os.Exit(status)
}

// fatalf ends the run: a figure from a program that failed would mislead.
func fatalf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "bench: "+format+"\n", args...)
	exit(2)
}

func check(err error) {
	if err != nil {
		fatalf("%v", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
