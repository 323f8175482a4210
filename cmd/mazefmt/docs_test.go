package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mazels/internal/config"
	"mazels/internal/mazetest"
)

var update = flag.Bool("update", false, "rewrite the output of the examples in the docs")

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n.*?```")
	tomlBlock    = regexp.MustCompile("(?s)```toml\n(.*?)```")
	prompt       = regexp.MustCompile(`(?m)^\$ `)
)

// TestDocs replays the console examples of each page in one folder. The first
// cat of a file creates it, and the README has the project's examples.
func TestDocs(t *testing.T) {
	root := mazetest.Root(t)
	for _, name := range []string{"README.md", "docs/cli.md", "docs/formats.md", "docs/reading.md", "docs/settings.md", "docs/games.md", "docs/hooks.md"} {
		path := filepath.Join(root, name)
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if name == "README.md" {
				must(t, os.CopyFS("examples", os.DirFS(filepath.Join(root, "examples"))))
			}
			page := strings.ReplaceAll(read(t, path), "\r\n", "\n")
			for _, block := range tomlBlock.FindAllStringSubmatch(page, -1) {
				_, err := config.Parse(path, []byte(block[1]))
				must(t, err)
			}
			replayed := consoleBlock.ReplaceAllStringFunc(page, func(block string) string { return replay(t, block) })
			if *update {
				write(t, path, replayed)
			} else if diff := cmp.Diff(page, replayed); diff != "" {
				t.Errorf("run go test ./cmd/mazefmt -run Docs -update (-page +actual):\n%s", diff)
			}
		})
	}
}

func replay(t *testing.T, block string) string {
	steps := prompt.Split(strings.TrimSuffix(block, "```"), -1)
	var out strings.Builder
	out.WriteString(steps[0])
	status := 0
	for _, step := range steps[1:] {
		line, shown, _ := strings.Cut(step, "\n")
		out.WriteString("$ " + line + "\n")
		switch words := shellWords(line); {
		case words[0] == "mazefmt":
			var printed strings.Builder
			status = newApp(nil, &printed, &printed).run(words[1:])
			out.WriteString(strings.ReplaceAll(printed.String(), string(filepath.Separator), "/"))
		case words[0] == "cat":
			if _, err := os.Stat(words[1]); err != nil {
				write(t, words[1], shown)
			}
			out.WriteString(read(t, words[1]))
		case line == "echo $?":
			out.WriteString(strconv.Itoa(status) + "\n")
		default:
			t.Errorf("can't replay %q", line)
		}
	}
	return out.String() + "```"
}

func shellWords(line string) (words []string) {
	for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line, -1) {
		words = append(words, strings.Trim(word, "'"))
	}
	return words
}

func TestEveryFlagIsDocumented(t *testing.T) {
	page := read(t, filepath.Join(mazetest.Root(t), "docs", "cli.md"))
	usage := mazefmt("--help").stdout
	_, commands, _ := strings.Cut(usage, "Available Commands:")
	for _, name := range regexp.MustCompile(`(?m)^  ([a-z]+) `).FindAllStringSubmatch(commands, -1) {
		expectContains(t, page, "mazefmt "+name[1])
		if name[1] != "completion" {
			usage += mazefmt(name[1], "--help").stdout
		}
	}
	for _, name := range regexp.MustCompile(`--[a-z-]+`).FindAllString(usage, -1) {
		if !strings.Contains(page, name) {
			t.Errorf("docs/cli.md does not mention %s", name)
		}
	}
}

func TestExamplesAreWhatTheirFolderSays(t *testing.T) {
	for folder, want := range map[string]int{"good": 0, "broken": 1} {
		files, err := filepath.Glob(filepath.Join(mazetest.Root(t), "examples", folder, "*"))
		if err != nil || len(files) == 0 {
			t.Fatalf("no examples in %s: %v", folder, err)
		}
		for _, file := range files {
			if got := mazefmt("lint", file); got.status != want || !strings.Contains(got.stderr, "checked 1 maze") {
				t.Errorf("lint %s: %+v", file, got)
			}
			if got := mazefmt("--check", "-d", file); got.status != 0 {
				t.Errorf("%s is not formatted: %+v", file, got)
			}
		}
	}
}
