package report

import "mazels/analysis"

// Color says whether text gets colours.
type Color bool

// A style is the parameters of an SGR escape sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	accent style = "36"
)

var severityStyles = [...]style{analysis.Hint: "1;36", analysis.Warning: "1;33", analysis.Error: "1;31"}

func (c Color) paint(s style, text string) string {
	if !c || s == "" || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
