package report

import (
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
		Help     sarifText `json:"help"`
		Defaults struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
		Related   []sarifLocation `json:"relatedLocations,omitempty"`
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

func newSARIF(w io.Writer) *Stream {
	driver := sarifDriver{Name: "mazefmt", Version: version.String()}
	for _, rule := range analysis.Rules() {
		described := sarifRule{ID: rule.Name, Short: sarifText{rule.Summary}, Help: sarifText{rule.Doc}}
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
		RuleID: f.Rule, Level: sarifLevels[f.Severity], Message: sarifText{f.Message},
		Locations: []sarifLocation{location(f.positions.of(f.Span))},
	}
	for i, related := range f.Related {
		l := location(f.positions.of(related.Span))
		l.ID, l.Message.Text = i+1, related.Message
		result.Related = append(result.Related, l)
	}
	return appendElement(out, result)
}

// fileURI keeps a relative path relative, which is how code scanning finds it in a repository.
func fileURI(path string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}
