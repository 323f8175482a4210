package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/spell"
)

// An Output is one way to print findings.
type Output struct {
	name   string
	stream func(io.Writer) *Stream
	append func(out []byte, f *located) []byte
	folds  bool // it counts repeated findings in place of showing them
}

var outputs = []Output{
	{"text", NewText, appendText, true},
	{"concise", newLines, appendConcise, false},
	{"json", NewArray, appendFinding, false},
	{"sarif", newSARIF, appendResult, false},
	{"github", newLines, appendAnnotation, false},
}

func newLines(w io.Writer) *Stream { return &Stream{w: w} }

// OutputNames returns the names of the outputs, the default first.
func OutputNames() []string {
	var names []string
	for _, o := range outputs {
		names = append(names, o.name)
	}
	return names
}

// FindOutput returns the output of that name, or an error with the nearest name.
func FindOutput(name string) (Output, error) {
	if i := slices.Index(OutputNames(), name); i >= 0 {
		return outputs[i], nil
	}
	return Output{}, spell.Unknown("output", name, OutputNames())
}

// Stream returns the stream for the parts that [Output.Render] returns.
func (o Output) Stream(w io.Writer) *Stream { return o.stream(w) }

// Render returns the findings of one file.
func (o Output) Render(f *check.File, findings []check.Finding, color Color) []byte {
	if len(findings) == 0 {
		return nil
	}
	var out []byte
	one := located{path: Name(f.Source.Path), text: f.Text, positions: locate(f.Text, findings), color: color, fingerprints: map[uint64]int{}}
	var folded map[int]int
	if o.folds {
		findings, folded = fold(findings)
	}
	for i, finding := range findings {
		one.Finding = finding
		if out = o.append(out, &one); folded[i] > 0 {
			out = appendFolded(out, &one, folded[i])
		}
	}
	return out
}

// Name returns what output calls the file at path, which is empty for standard input.
func Name(path string) string { return cmp.Or(path, "<stdin>") }

// located is a finding with all it takes to print it.
type located struct {
	check.Finding
	path      string
	text      []byte
	positions positions
	color     Color

	fingerprints map[uint64]int // how often each has been given out in this file
}

func appendConcise(out []byte, f *located) []byte {
	at := f.positions[f.Span.Start]
	return fmt.Appendf(out, "%s %s %s %s\n",
		f.color.paint(bold, fmt.Sprintf("%s:%d:%d:", Escape(f.path), at.Line, at.Column)),
		f.color.paint(severityStyles[f.Severity], f.Severity.String()+":"),
		Escape(f.Message), f.color.paint(faint, "["+f.Rule+"]"))
}

type findingJSON struct {
	File     string        `json:"file"`
	Maze     *int          `json:"maze"`
	Rule     string        `json:"rule"`
	Severity string        `json:"severity"`
	Message  string        `json:"message"`
	Range    extent        `json:"range"`
	Related  []relatedJSON `json:"related,omitempty"`
}

type relatedJSON struct {
	Message string `json:"message"`
	Range   extent `json:"range"`
}

func appendFinding(out []byte, f *located) []byte {
	element := findingJSON{File: f.path, Rule: f.Rule, Severity: f.Severity.String(), Message: f.Message, Range: f.positions.of(f.Span)}
	if f.Maze != nil {
		element.Maze = &f.Maze.Number
	}
	for _, related := range f.Related {
		element.Related = append(element.Related, relatedJSON{related.Message, f.positions.of(related.Span)})
	}
	return appendElement(out, element)
}

var annotationLevels = [...]string{analysis.Hint: "notice", analysis.Warning: "warning", analysis.Error: "error"}

// appendAnnotation appends a workflow command of GitHub Actions.
func appendAnnotation(out []byte, f *located) []byte {
	at := f.positions.of(f.Span)
	file := escapeCommand(filepath.ToSlash(filepath.Clean(f.path)), ":,")
	out = fmt.Appendf(out, "::%s file=%s,line=%d,endLine=%d", annotationLevels[f.Severity], file, at.Start.Line, at.End.Line)
	if at.Start.Line == at.End.Line { // GitHub rejects columns otherwise
		out = fmt.Appendf(out, ",col=%d,endColumn=%d", at.Start.Column, at.End.Column)
	}
	// The job's log shows only the message, so that holds the place too.
	message := fmt.Sprintf("%s:%d:%d: %s [%s]", Escape(f.path), at.Start.Line, at.Start.Column, f.Message, f.Rule)
	return fmt.Appendf(out, ",title=%s::%s\n", f.Rule, strings.ReplaceAll(escapeCommand(message, ""), "::", `:\x3a`))
}

// escapeCommand percent-encodes what would end a part of a workflow command.
func escapeCommand(s, also string) string {
	var out []byte
	for _, c := range []byte(s) {
		if strings.IndexByte("%\r\n"+also, c) >= 0 {
			out = fmt.Appendf(out, "%%%02X", c)
		} else {
			out = append(out, c)
		}
	}
	return Escape(string(out))
}

// Place returns the beginning of a message about a span: "file:line:column".
func Place(f *check.File, span maze.Span) string {
	at := position{1, 1}.after(f.Text[:span.Start])
	return fmt.Sprintf("%s:%d:%d", Name(f.Source.Path), at.Line, at.Column)
}
