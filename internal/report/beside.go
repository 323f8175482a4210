package report

import (
	"fmt"
	"strings"
)

// Beside returns a title, and below it a few rows of a file with lines to their right.
func Beside(title string, rows, lines []string, color Color) []byte {
	const mostCharacters = 40
	shown, width := make([]string, max(len(rows), len(lines))), 0
	for i, row := range rows {
		if characters := []rune(row); len(characters) > mostCharacters {
			row = string(characters[:mostCharacters-1]) + "…"
		}
		shown[i] = displayed([]byte(row))
		width = max(width, columns(shown[i]))
	}
	out := fmt.Appendf(nil, "%s\n", color.paint(bold, Escape(title)))
	for i, row := range shown {
		if i < len(lines) {
			row += strings.Repeat(" ", width-columns(row)+3) + color.paint(accent, Escape(lines[i]))
		}
		out = fmt.Appendf(out, "%s %s\n", color.paint(faint, " |"), row)
	}
	return append(out, '\n')
}
