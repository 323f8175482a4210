package lsp

import (
	"errors"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"mazels/analysis"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/config"
	"mazels/internal/lines"
)

var severities = map[analysis.Severity]protocol.DiagnosticSeverity{
	analysis.Error:   protocol.DiagnosticSeverityError,
	analysis.Warning: protocol.DiagnosticSeverityWarning,
	analysis.Hint:    protocol.DiagnosticSeverityHint,
}

// diagnose publishes a snapshot's diagnostics, unless it is replaced first. It
// fails only by a panic.
func (s *server) diagnose(snap *snapshot) (err error) {
	defer s.rescue("analysis", &err)
	v := snap.view()
	switch fault, _ := errors.AsType[*config.Error](v.unsure); {
	case snap.isConfig() && snap.state != lost:
		_, err := config.Parse(snap.path, snap.text)
		s.publishBuffer(snap, configDiagnostics(err, v.mapper), false)
	case fault != nil && v.relevant():
		// Findings that rest on the wrong settings would be false alarms.
		var head maze.Span
		if len(v.Mazes) > 0 {
			head = v.Mazes[0].Head
		}
		s.publishBuffer(snap, []protocol.Diagnostic{notChecked(v.rangeOf(head), fault)}, true)
		s.workspace.recheck(fault.Path)
	default:
		if findings, err := v.findings(); err == nil {
			s.publishBuffer(snap, s.diagnostics(snap.uri, v.mapper, findings), v.relevant())
		}
	}
	return nil
}

func (s *server) diagnostics(u uri.URI, m *mapper, findings []check.Finding) []protocol.Diagnostic {
	all := make([]protocol.Diagnostic, len(findings))
	for i, f := range findings {
		all[i] = newDiagnostic(m.rangeOf(f.Span), severities[f.Severity], f.Message)
		all[i].Code = protocol.String(f.Rule)
		if !s.can.relatedInformation {
			continue
		}
		for _, related := range f.Related {
			all[i].RelatedInformation = append(all[i].RelatedInformation, protocol.DiagnosticRelatedInformation{
				Location: protocol.Location{URI: u, Range: m.rangeOf(related.Span)},
				Message:  related.Message,
			})
		}
	}
	return all
}

func newDiagnostic(r protocol.Range, severity protocol.DiagnosticSeverity, message string) protocol.Diagnostic {
	return protocol.Diagnostic{Range: r, Severity: severity, Source: protocol.NewOptional("mazels"), Message: protocol.String(message)}
}

func notChecked(r protocol.Range, cause error) protocol.Diagnostic {
	return newDiagnostic(r, protocol.DiagnosticSeverityWarning, "this file was not checked: "+cause.Error())
}

// configDiagnostics shows a fault in the configuration that m maps, from its
// column to the end of its line.
func configDiagnostics(err error, m *mapper) []protocol.Diagnostic {
	fault, ok := errors.AsType[*config.Error](err)
	if !ok {
		return nil
	}
	text := m.text[m.origin:]
	start := m.offset(protocol.Position{Line: uint32(max(fault.Line-1, 0))})
	end := lines.End(text, start)
	for range fault.Column - 1 {
		_, size := utf8.DecodeRune(text[start:end])
		start += size
	}
	return []protocol.Diagnostic{
		newDiagnostic(m.rangeOf(maze.Span{Start: start, End: end}), protocol.DiagnosticSeverityError, fault.Message),
	}
}
