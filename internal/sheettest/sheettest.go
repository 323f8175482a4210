// Package sheettest runs the readers' test archives, and draws mazes to test them on.
//
// An archive holds cases. The name of each is a title, a file name and any
// settings, separated by " | ". Its text is the file. Each line that begins with
// "=> " is a command on that file (see commands.go), and is followed by what it
// must print. go test -update rewrites those outputs.
//
//	-- a wall is opened | a.maze | --exit=2,4 --
//	#####
//	#S# #
//	#####
//	=> open 2,3
//	#####
//	#S  #
//	#####
//
// "␣" stands for a space that an editor would trim, "␍" for a CR, and "␄" for
// the end of a file without a final newline.
package sheettest

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"mazels/format"
	"mazels/internal/mazetest"
)

var update = flag.Bool("update", false, "rewrite the expected outputs")

// A Case is a file with commands to run on it.
type Case struct {
	Title, Name, Text string

	settings []string
	steps    []string // a command, a newline and its output
}

func parseCase(file txtar.File) Case {
	fields, parts := strings.Split(file.Name, " | "), strings.Split(string(file.Data), "\n=> ")
	text := strings.NewReplacer("␣", " ", "␍", "\r", "␄\n", "").Replace(parts[0] + "\n")
	return Case{fields[0], fields[1], text, fields[2:], parts[1:]}
}

func archives(t testing.TB) map[string]*txtar.Archive {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d archives: %v", len(paths), err)
	}
	all := map[string]*txtar.Archive{}
	for _, path := range paths {
		if all[path], err = txtar.ParseFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// Load returns the cases in the archives that match a pattern.
func Load(pattern string) (cases []Case, err error) {
	paths, err := filepath.Glob(pattern)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			return nil, err
		}
		for _, file := range archive.Files {
			if strings.Contains(file.Name, " | ") {
				cases = append(cases, parseCase(file))
			}
		}
	}
	return cases, err
}

// Reading returns how the case's first maze must be described, or "no maze". It
// fails if the case does not say, or has settings.
func (c Case) Reading() (description string, doubtful, ok bool) {
	for _, step := range c.steps {
		if out, ok := strings.CutPrefix(step, "read\n"); ok && len(c.settings) == 0 {
			first, _, _ := strings.Cut(out, "\n")
			if _, rest, named := strings.Cut(first, `" `); named {
				first = rest
			}
			first = strings.TrimSuffix(strings.TrimSuffix(first, endsInDoubt), oddTilesInDoubt)
			description, doubtful = strings.CutSuffix(first, inDoubt)
			return description, doubtful, true
		}
	}
	return "", false, false
}

// Run runs the cases in testdata, each also with CRLF for its line ends.
func Run(t *testing.T) {
	for path, archive := range archives(t) {
		for i, file := range archive.Files {
			c := parseCase(file)
			t.Run(c.Title, func(t *testing.T) {
				got := c.run(t)
				if archive.Files[i].Data = []byte(strings.SplitAfter(string(file.Data), "\n=> ")[0] + got); *update {
					return
				}
				if want := strings.Join(c.steps, "\n=> "); got != want {
					t.Errorf("%s\ngot:\n=> %swant:\n=> %s", c.Text, got, want)
				}
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

var trailingSpaces = regexp.MustCompile(`(?m) +\r?$`)

func (c Case) options(t *testing.T) (opts format.Options) {
	t.Helper()
	for _, setting := range c.settings {
		key, value, _ := strings.Cut(setting, "=")
		target := &opts.Config
		if flagKey, ok := strings.CutPrefix(key, "--"); ok {
			key, target = flagKey, &opts.Flags
		}
		if err := target.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return opts
}

func (c Case) run(t *testing.T) string {
	t.Helper()
	mazetest.Conform(t, c.Name, []byte(c.Text))
	var outputs []string
	for _, step := range c.steps {
		command, _, _ := strings.Cut(step, "\n")
		out := c.perform(t, c.Text, command)
		c.checkWithCRLF(t, command, out)
		out = trailingSpaces.ReplaceAllStringFunc(out, func(s string) string { return strings.ReplaceAll(s, " ", "␣") })
		if !strings.HasSuffix(out, "\n") {
			out += "␄\n"
		}
		outputs = append(outputs, command+"\n"+strings.ReplaceAll(out, "\r", "␍"))
	}
	return strings.Join(outputs, "=> ")
}

// checkWithCRLF asks for the same output, and for one kind of line end in it.
func (c Case) checkWithCRLF(t *testing.T, command, want string) {
	t.Helper()
	if strings.Contains(c.Text, "\r") {
		return
	}
	got := c.perform(t, strings.ReplaceAll(c.Text, "\n", "\r\n"), command)
	if got != want && got != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Errorf("with CRLF, %s gives %q", command, got)
	}
}
