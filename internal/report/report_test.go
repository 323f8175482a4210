package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/lines"
	"mazels/internal/mazetest"
	"mazels/internal/selection"
)

// sample makes a finding from a text in which «» enclose its span, and ‹› a related one.
func sample(path, marked, message string) (*check.File, check.Finding) {
	unmark := strings.NewReplacer("«", "", "»", "", "‹", "", "›", "").Replace
	offset := func(mark string) int {
		before, _, _ := strings.Cut(marked, mark)
		return len(unmark(before))
	}
	text := []byte(unmark(marked))
	finding := check.Finding{
		Finding: analysis.Finding{Rule: "rule", Severity: analysis.Error, Span: maze.Span{Start: offset("«"), End: offset("»")}, Message: message},
		Maze:    &maze.Maze{Number: 2, Span: maze.Span{End: len(text)}},
	}
	if strings.Contains(marked, "‹") {
		finding.Related = []maze.Related{{Span: maze.Span{Start: offset("‹"), End: offset("›")}, Message: message}}
	}
	return &check.File{File: &format.File{Text: text}, Source: selection.File{Path: path}}, finding
}

func render(t *testing.T, name string, f *check.File, findings ...check.Finding) string {
	t.Helper()
	output, err := FindOutput(name)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	stream := output.Stream(&out)
	stream.Add(nil)
	for _, finding := range findings {
		stream.Add(output.Render(f, []check.Finding{finding}, false))
	}
	stream.Close()
	return out.String()
}

func TestExcerpts(t *testing.T) {
	wide := strings.Repeat("#", 1_000_000)
	for marked, want := range map[string]string{
		"a\nb\r\nc\rd«e»\nf\ng\nh\n": "f:4:2: error: m [rule]\n 2 | b\n 3 | c\n 4 | de\n   |  ^\n 5 | f\n 6 | g\n",
		"é\t界«界x»":                   "f:1:4: error: m [rule]\n 1 | é 界界x\n   |     ^^^\n",
		"\x1b\xff«»\n":               "f:1:3: error: m [rule]\n 1 | ␛�\n   |   ^\n",
		"‹a›«b\nc»":                  "f:1:2: error: m [rule]\n 1 | ab\n   |  ^\n   | - m\n 2 | c\n",
		"‹a›\n\n\n\nb\n«c»":          "f:6:1: error: m [rule]\n 1 | a\n   | - m\n : |\n 4 |\n 5 | b\n 6 | c\n   | ^\n",
		"a\t«\t»b":                   "f:1:3: error: m [rule]\n 1 | a →b\n   |   ^\n",
		"«»":                         "f:1:1: error: m [rule]\n",
		"«\x00\x01»":                 "f:1:1: error: m [rule]\n",
		wide + "\n" + wide + "«E»" + wide + "\n" + wide: "f:2:1000001: error: m [rule]\n 2 | …" + wide[:49] + "E" + wide[:50] + "…\n   | " +
			strings.Repeat(" ", 50) + "^\n",
		wide[:199] + "x\n" + wide[:199] + "«E»": "f:2:200: error: m [rule]\n 1 | …" + wide[:49] + "x\n 2 | …" + wide[:49] + "E\n   | " +
			strings.Repeat(" ", 50) + "^\n",
	} {
		f, finding := sample("f", marked, "m")
		if diff := cmp.Diff(want, render(t, "text", f, finding)); diff != "" {
			t.Errorf("%.40q:\n%s", marked, diff)
		}
	}
}

func TestOutputs(t *testing.T) {
	f, finding := sample("my levels/a,b.txt", "‹a›\né«bc»\n", "100% shut")
	const region = `"physicalLocation":{"artifactLocation":{"uri":"my%20levels/a,b.txt"},"region":{"startLine":2,"startColumn":2,"endLine":2,"endColumn":4}}`
	for name, want := range map[string]string{
		"concise": "my levels/a,b.txt:2:2: error: 100% shut [rule]\n",
		"github":  "::error file=my levels/a%2Cb.txt,line=2,endLine=2,col=2,endColumn=4,title=rule::my levels/a,b.txt:2:2: 100%25 shut [rule]\n",
		"json": `{"file":"my levels/a,b.txt","maze":2,"rule":"rule","severity":"error","message":"100% shut",` +
			`"range":{"start":{"line":2,"column":2},"end":{"line":2,"column":4}},"related":[{"message":"100% shut",`,
		"sarif": `{"ruleId":"rule","level":"error","message":{"text":"100% shut"},"locations":[{` + region + `}],"relatedLocations":[{"id":1,`,
	} {
		if got := render(t, name, f, finding); !strings.Contains(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
	for _, name := range []string{"json", "sarif"} {
		for _, findings := range [][]check.Finding{nil, {finding}, {finding, finding}} {
			if got := render(t, name, f, findings...); !json.Valid([]byte(got)) {
				t.Errorf("%s is not valid:\n%s", name, got)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = " ::warning::\x1b[2J\u009b\u202e\x7f\xff##[error]\r\n::error::"
	f, finding := sample(hostile, hostile+"‹"+hostile+"›#«#[»"+hostile, hostile)
	for _, name := range OutputNames() {
		got := render(t, name, f, finding)
		for i, line := range strings.Split(got, "\n") {
			command := strings.HasPrefix(strings.TrimSpace(line), "::") && (name != "github" || i > 0)
			if command || strings.ContainsFunc(line, steers) || strings.Contains(line, "##[") || !utf8.ValidString(line) {
				t.Errorf("%s prints %q", name, line)
			}
		}
	}
	var decoded []findingJSON
	if err := json.Unmarshal([]byte(render(t, "json", f, finding)), &decoded); err != nil || decoded[0].File != strings.ToValidUTF8(hostile, "\ufffd") {
		t.Errorf("JSON gives back %+v (%v)", decoded, err)
	}
	if got := string(EscapeText([]byte("a\t\xe9█\r\n\x1b[2J\r\u009b\n"))); got != "a\t\xe9█\r\n\\x1b[2J\\x0d\\u009b\n" {
		t.Errorf("EscapeText gives %q", got)
	}
}

func TestPositionsAgreeWithAnIndex(t *testing.T) {
	r := mazetest.Rand(1)
	for range 300 {
		var text []byte
		var findings []check.Finding
		for range 20 {
			start := len(text)
			if text = append(text, []string{"a", "😀", "\xff", "\n", "\r\n", "\ra"}[r.IntN(6)]...); r.IntN(3) == 0 {
				findings = append(findings, check.Finding{Finding: analysis.Finding{Span: maze.Span{Start: start, End: len(text)}}})
			}
		}
		index := lines.NewIndex(text)
		for offset, got := range locate(text, findings) {
			line := index.Line(offset)
			if want := (position{line + 1, utf8.RuneCount(text[index[line]:offset]) + 1}); got != want {
				t.Fatalf("offset %d of %q is at %v, want %v", offset, text, got, want)
			}
		}
	}
}

func TestDiffOfEveryStorage(t *testing.T) {
	for name, data := range mazetest.Storages("mazeSize(2,3).\nbarrier(1,2).\nbarrier(2, 2).\n") {
		f := check.Parse(selection.File{Path: "a.pl", Config: &config.Config{}}, data, format.Settings{})
		edits, err := f.Format()
		if err != nil {
			t.Fatal(err)
		}
		diff := Diff(f, edits)
		if !bytes.Contains(diff, []byte("\n+barrier(1, 2).")) {
			t.Errorf("%s: got %q", name, diff)
		}
		// patch needs the first line as it is stored.
		if hasBOM := bytes.Contains(diff, []byte("\n-\ufeffmazeSize")); hasBOM != (name == "bom") {
			t.Errorf("%s: got %q", name, diff)
		}
	}
}

func TestDiffsMakeTheSameText(t *testing.T) {
	r := mazetest.Rand(1)
	random := func(most int) (text string) {
		for range r.IntN(most) {
			text += []string{"a", "b", "\n"}[r.IntN(3)]
		}
		return text
	}
	for range 2000 {
		text := random(90)
		var edits []maze.Edit
		for at := r.IntN(8); at <= len(text); at += r.IntN(40) {
			edits = append(edits, maze.Edit{Span: maze.Span{Start: at, End: min(at+r.IntN(4), len(text))}, Text: random(4)})
			at = edits[len(edits)-1].End
		}
		want, wantErr := maze.Apply([]byte(text), edits)
		diff := string(appendHunks(nil, text, lineEdits(text, 0, edits)))
		if got := patch(t, text, diff); got != string(want) || wantErr != nil {
			t.Fatalf("%q with %+v: got %q, want %q (%v) from\n%s", text, edits, got, want, wantErr, diff)
		}
	}
}

var hunkHead = regexp.MustCompile(`(?m)^@@ .* @@\n`)

// patch applies hunks, which must fit the text exactly and have the right heads.
func patch(t *testing.T, text, diff string) (result string) {
	count := func(text string) int { return len(slices.Collect(strings.Lines(text))) }
	old, done := slices.Collect(strings.Lines(text)), 0
	bodies := hunkHead.Split(diff, -1)[1:]
	for i, head := range hunkHead.FindAllString(diff, -1) {
		var before, after string
		for _, line := range regexp.MustCompile(`.+\n(\\.*\n)?`).FindAllString(bodies[i], -1) {
			content := strings.TrimSuffix(line[1:], "\n\\ No newline at end of file\n")
			if line[0] != '+' {
				before += content
			}
			if line[0] != '-' {
				after += content
			}
		}
		var first int
		_, _ = fmt.Sscanf(head, "@@ -%d", &first)
		first -= min(count(before), 1)
		result += strings.Join(old[done:first], "")
		done = first + count(before)
		wantHead := fmt.Sprintf("@@ -%s +%s @@\n", lineRange(first, count(before)), lineRange(count(result), count(after)))
		if head != wantHead || strings.Join(old[first:done], "") != before {
			t.Fatalf("hunk %d does not fit %q:\n%s", i+1, text, diff)
		}
		result += after
	}
	return result + strings.Join(old[done:], "")
}

func TestTextFoldsRepeatedFindings(t *testing.T) {
	f, warning := sample("f", "«a»", "m")
	warning.Severity = analysis.Warning
	failure, otherMaze, total := warning, warning, warning
	failure.Severity, otherMaze.Maze, total.Message = analysis.Error, &maze.Maze{}, "the total"
	findings := append(slices.Repeat([]check.Finding{warning}, maze.MaxListed-1), failure, total, otherMaze)
	for name, want := range map[string]map[string]int{
		"text":    {"warning: m": mostShown + 1, "error: m": 1, "the total": 1, "and 94 more findings of rule": 1},
		"concise": {"warning: m": maze.MaxListed, "more findings": 0},
	} {
		output, _ := FindOutput(name)
		for part, count := range want {
			if got := strings.Count(string(output.Render(f, findings, false)), part); got != count {
				t.Errorf("%s has %q %d times, want %d", name, part, got, count)
			}
		}
	}
}

func TestSARIFDescribesRulesAndKnowsFindingsAgain(t *testing.T) {
	results := func(marked string) []sarifResult {
		f, finding := sample("f", marked, "a {0} b")
		output, _ := FindOutput("sarif")
		var out bytes.Buffer
		stream := output.Stream(&out)
		stream.Add(output.Render(f, []check.Finding{finding, finding}, false))
		stream.Close()
		var log struct {
			Runs []struct {
				Tool    struct{ Driver sarifDriver }
				Results []sarifResult
			}
		}
		if err := json.Unmarshal(out.Bytes(), &log); err != nil {
			t.Fatal(err)
		}
		for _, rule := range log.Runs[0].Tool.Driver.Rules {
			if size := len(rule.Full.Text); size <= len(rule.Short.Text) || size > 1024 { // code scanning's limit
				t.Errorf("%s has the full description %q", rule.ID, rule.Full.Text)
			}
		}
		return log.Runs[0].Results
	}
	first, moved, other := results("a«b»‹c›\n"), results("new\n\na«b»c\n"), results("a«b»d\n")
	if got := first[0].Message.Text + first[0].Related[0].Message.Text; got != "a {{0}} ba {{0}} b" {
		t.Errorf("the messages are %q", got)
	}
	if mark := first[0].Fingerprints; mark != moved[0].Fingerprints || mark == first[1].Fingerprints || mark == other[0].Fingerprints {
		t.Errorf("fingerprints of %v, %v and %v", first, moved, other)
	}
}
