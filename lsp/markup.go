package lsp

import (
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/internal/report"
)

// A page is a hover's text, in Markdown or plain. All that it is given stays
// text, whatever the user's file put into it.
type page struct {
	markdown bool
	blocks   []string
}

// Neovim shows the backslash of an escape and hides brackets, so the common
// cases are kept legible in other ways.
const (
	innerUnderscore = `[[:alnum:]](?:_[[:alnum:]])+`       // means nothing to Markdown
	tileOrCell      = `'[\\*_<>&~$|@]'|\[[\w-]+, [\w-]+\]` // is set as code
	active          = "[\\\\`*_<>&~$|@]|\\][(\\[:]|://|www\\.|^[#=+-]"
)

var markup = regexp.MustCompile("(" + innerUnderscore + ")|(" + tileOrCell + ")|" + active)

func (p *page) escape(text string) string {
	text = report.Escape(text)
	if !p.markdown {
		return text
	}
	return markup.ReplaceAllStringFunc(text, func(s string) string {
		switch groups := markup.FindStringSubmatch(s); {
		case groups[1] != "":
			return s
		case groups[2] != "":
			return "`" + s + "`"
		}
		return s[:len(s)-1] + `\` + s[len(s)-1:]
	})
}

// heading adds a line that begins with a title.
func (p *page) heading(title string, notes ...string) {
	if title = p.escape(strings.TrimSpace(title)); p.markdown {
		title = "**" + title + "**"
	}
	for _, note := range notes {
		title += " · " + p.escape(note)
	}
	p.blocks = append(p.blocks, title)
}

func (p *page) paragraph(text string) {
	if text != "" {
		p.blocks = append(p.blocks, p.escape(text))
	}
}

func (p *page) list(items ...string) {
	var lines []string
	for _, item := range items {
		lines = append(lines, "- "+p.escape(item))
	}
	if lines != nil {
		p.blocks = append(p.blocks, strings.Join(lines, "\n"))
	}
}

// drawing adds lines that hold nothing of the user's.
func (p *page) drawing(lines string) {
	if p.markdown {
		lines = "```text\n" + lines + "\n```"
	}
	p.blocks = append(p.blocks, lines)
}

func (p *page) content() *protocol.MarkupContent {
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(p.blocks, "\n\n")}
	if p.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	return content
}
