package report

import (
	"fmt"
	"hash/fnv"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"mazels/analysis"
	"mazels/internal/version"
)

// The part of SARIF 2.1.0 that mazefmt writes.
type (
	sarifText struct {
		Text string `json:"text"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID       string    `json:"id"`
		Short    sarifText `json:"shortDescription"`
		Full     sarifText `json:"fullDescription"`
		Help     sarifText `json:"help"`
		Defaults struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifResult struct {
		RuleID       string          `json:"ruleId"`
		Level        string          `json:"level"`
		Message      sarifText       `json:"message"`
		Locations    []sarifLocation `json:"locations"`
		Related      []sarifLocation `json:"relatedLocations,omitempty"`
		Fingerprints struct {
			Line string `json:"primaryLocationLineHash"`
		} `json:"partialFingerprints"`
	}
	sarifLocation struct {
		ID       int       `json:"id,omitzero"`
		Message  sarifText `json:"message,omitzero"`
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn"`
		EndLine     int `json:"endLine"`
		EndColumn   int `json:"endColumn"`
	}
)

var sarifLevels = [...]string{analysis.Hint: "note", analysis.Warning: "warning", analysis.Error: "error"}

// In SARIF a single brace begins a placeholder, such as {0}.
var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

func newSARIFText(text string) sarifText { return sarifText{doubledBraces.Replace(text)} }

func newSARIF(w io.Writer) *Stream {
	driver := sarifDriver{Name: "mazefmt", Version: version.String()}
	for _, rule := range analysis.Rules() {
		opening, _, _ := strings.Cut(rule.Doc, "\n\n")
		full := rule.Summary + " " + strings.ReplaceAll(opening, "\n", " ")
		described := sarifRule{ID: rule.Name, Short: newSARIFText(rule.Summary), Full: newSARIFText(full), Help: newSARIFText(rule.Doc)}
		described.Defaults.Level = sarifLevels[rule.Severity]
		driver.Rules = append(driver.Rules, described)
	}
	head := `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"tool":{"driver":` +
		string(appendJSON(nil, driver)) + `},"columnKind":"unicodeCodePoints","results":[`
	return &Stream{w: w, head: head, tail: "]}]}\n", separator: ","}
}

func appendResult(out []byte, f *located) []byte {
	uri := fileURI(f.path)
	location := func(at extent) (l sarifLocation) {
		l.Physical.Artifact.URI = uri
		l.Physical.Region = sarifRegion{at.Start.Line, at.Start.Column, at.End.Line, at.End.Column}
		return l
	}
	result := sarifResult{
		RuleID: f.Rule, Level: sarifLevels[f.Severity], Message: newSARIFText(f.Message),
		Locations: []sarifLocation{location(f.positions.of(f.Span))},
	}
	result.Fingerprints.Line = f.fingerprint()
	for i, related := range f.Related {
		l := location(f.positions.of(related.Span))
		l.ID, l.Message = i+1, newSARIFText(related.Message)
		result.Related = append(result.Related, l)
	}
	return appendElement(out, result)
}

// fingerprint tells a finding by its rule and the text of its line, so that code
// scanning knows it again after lines have moved. Like findings are numbered.
func (f *located) fingerprint() string {
	start := f.marked(mark{span: f.Span}).start
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%s %s", f.Rule, f.text[start:f.advance(start, excerptWidth)])
	f.fingerprints[hash.Sum64()]++
	return fmt.Sprintf("%016x:%d", hash.Sum64(), f.fingerprints[hash.Sum64()])
}

// fileURI keeps a relative path relative, which is how code scanning finds it in a repository.
func fileURI(path string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
