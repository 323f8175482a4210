package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/expect"
	"mazels/internal/check"
)

// A Row is one maze's cells in a table of figures.
type Row []string

// textColumns are the first columns, and the only ones that hold the user's text.
var textColumns = []string{"file", "maze", "name", "format"}

// narrowFigures are those that fit a terminal. CSV has all.
var narrowFigures = []string{"rows", "columns", "open", "regions", "moves", "cost", "turns", "dead_ends", "junctions", "loops"}

// Figure words the value of a figure, which is empty if there is none.
func Figure(figure expect.Figure, values expect.Values) string {
	value, ok := values(figure.Name)
	switch {
	case !ok:
		return ""
	case figure.Boolean:
		return strconv.FormatBool(value != 0)
	}
	return decimal(value)
}

// decimal writes a number with as many places as it needs, up to four.
func decimal(value float64) string {
	return strconv.FormatFloat(math.Round(value*1e4)/1e4, 'f', -1, 64)
}

// A Table lays out a row for each maze.
type Table struct {
	CSV bool
	// SortedBy, if it is more than a figure that is shown anyway, gets a column.
	SortedBy *expect.Expr
}

func (t Table) figures() []expect.Figure {
	return slices.DeleteFunc(expect.Figures(), func(f expect.Figure) bool { return !t.CSV && !slices.Contains(narrowFigures, f.Name) })
}

func (t Table) hasSortColumn() bool {
	return t.SortedBy != nil && !slices.ContainsFunc(t.figures(), func(f expect.Figure) bool { return f.Name == t.SortedBy.Token })
}

// Row returns the row of a maze.
func (t Table) Row(f *check.File, a *analysis.Analysis) Row {
	row := Row{Name(f.Source.Path), strconv.Itoa(a.Maze.Number), a.Maze.Name, a.Maze.Format}
	for _, figure := range t.figures() {
		row = append(row, Figure(figure, a.Value))
	}
	if t.hasSortColumn() {
		row = append(row, "")
		if value, err := t.SortedBy.Eval(a.Value); err == nil {
			row[len(row)-1] = decimal(value)
		}
	}
	return row
}

// Render returns the rows below their header. It changes them.
func (t Table) Render(rows []Row, color Color) []byte {
	header := Row(slices.Clone(textColumns))
	for _, figure := range t.figures() {
		header = append(header, figure.Name)
	}
	if t.hasSortColumn() {
		header = append(header, "sort_by")
	}
	if t.CSV {
		return commaSeparated(header, rows)
	}
	if len(rows) == 0 {
		return nil
	}
	return aligned(header, rows, color)
}

func commaSeparated(header Row, rows []Row) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	_ = w.Write(header) // a buffer takes everything
	for _, row := range rows {
		for i := range textColumns {
			row[i] = noFormula(Escape(row[i]))
		}
		_ = w.Write(row)
	}
	w.Flush()
	return out.Bytes()
}

// noFormula puts an apostrophe before what a spreadsheet would run, as in
// "=1+1". Some split rows at semicolons, so "a;=1+1" gets one too.
func noFormula(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, " \"\u00a0\u3000"), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func aligned(header Row, rows []Row, color Color) []byte {
	rows = append([]Row{header}, rows...)
	widths := make([]int, len(header))
	for _, row := range rows {
		for i := range row {
			row[i] = cmp.Or(Escape(row[i]), "-")
			widths[i] = max(widths[i], columns(row[i]))
		}
	}
	var out []byte
	for n, row := range rows {
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-columns(cell)); i < len(textColumns) {
				row[i] += padding
			} else {
				row[i] = padding + cell
			}
		}
		line := strings.Join(row, "  ")
		if n == 0 {
			line = color.paint(bold, line)
		}
		out = append(append(out, line...), '\n')
	}
	return out
}
