package reader

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazels/format/maze"
	"mazels/internal/lines"
)

// Prefix begins every comment that is addressed to mazefmt.
const Prefix = "mazefmt:"

// Body returns what a one-line comment says, without its leader (such as "#",
// "%%", "//", "--", ";" or "/*"), its closer and the blanks around it.
func Body(text []byte, comment maze.Span) maze.Span {
	rest := bytes.TrimLeft(bytes.TrimPrefix(text[comment.Start:comment.End], []byte("--")), "#%/;* \t")
	start := comment.End - len(rest)
	rest = bytes.TrimRight(bytes.TrimSuffix(bytes.TrimRight(rest, " \t"), []byte("*/")), " \t")
	return maze.Span{Start: start, End: start + len(rest)}
}

// Instruction returns the part of a comment after the [Prefix], or false if it
// is an ordinary comment.
func Instruction(text []byte, comment maze.Span) (maze.Span, bool) {
	body := Body(text, comment)
	rest, ok := bytes.CutPrefix(text[body.Start:body.End], []byte(Prefix))
	body.Start = body.End - len(bytes.TrimLeft(rest, " \t"))
	return body, ok
}

// IsDirective reports whether a comment holds settings, as opposed to a fence,
// an end of a path block or ordinary text.
func IsDirective(text []byte, comment maze.Span) bool {
	span, ok := Instruction(text, comment)
	if !ok {
		return false
	}
	word, _, _ := bytes.Cut(text[span.Start:span.End], []byte(" "))
	return !slices.Contains([]string{"off", "on", "path", "end"}, string(word))
}

// An assignment is one key=value of a directive.
type assignment struct {
	key, value string
	span       maze.Span
}

// A value is quoted, or runs to the next blank that does not follow a comma.
var assignmentPattern = Lazy(`^([\w-]+)[ \t]*=[ \t]*("[^"]+"|'[^']+'|(?:,[ \t]*|[^\s,])*)[ \t]*`)

// assignments splits a directive. If some of it is no key=value, it also
// returns that rest.
func assignments(text []byte, comment maze.Span) (found []assignment, rest maze.Span) {
	rest, _ = Instruction(text, comment)
	for !rest.Empty() {
		match := assignmentPattern().FindSubmatch(text[rest.Start:rest.End])
		if match == nil {
			break
		}
		value := strings.TrimRight(string(match[2]), " \t")
		if len(value) > 2 && (value[0] == '"' || value[0] == '\'') && value[len(value)-1] == value[0] {
			value = value[1 : len(value)-1]
		}
		length := len(bytes.TrimRight(match[0], " \t"))
		found = append(found, assignment{string(match[1]), value, maze.Span{Start: rest.Start, End: rest.Start + length}})
		rest.Start += len(match[0])
	}
	return found, rest
}

// Settle returns the settings of a maze: the configuration, then the
// directives among its comments, then the flags. It reports bad directives to
// m and gives m the settings that concern rules, so it comes before any
// repeated cell is reported.
func (in *Input) Settle(m *maze.Maze, comments []maze.Span) Settings {
	var own, all Settings
	for _, comment := range comments {
		if !IsDirective(in.Text, comment) {
			continue
		}
		found, rest := assignments(in.Text, comment)
		for _, a := range found {
			if err := own.assign(a); err != nil {
				m.Problems.Addf(maze.Syntax, a.span, "bad directive: %v", err)
			}
		}
		if !rest.Empty() {
			m.Problems.Addf(maze.Syntax, rest, "bad directive: expected key=value, as in start=2,2, but found %.40q",
				in.Text[rest.Start:rest.End])
		}
	}
	all.overlay(&in.Config, fromConfig)
	all.overlay(&own, fromDirective)
	all.overlay(&in.Flags, fromFlags)
	all.giveRules(m)
	m.Problems.AllRepeats = in.AllRepeats
	return all
}

// assign is Set for a directive, in which exits and conditions add up and values have a place.
func (s *Settings) assign(a assignment) error {
	if a.key == "start" && s.Start != nil {
		return errors.New("start is set twice")
	}
	var one Settings
	if err := one.Set(a.key, a.value); err != nil {
		return err
	}
	switch a.key {
	case "start":
		one.Start[0].Span = a.span
		s.Start = one.Start
	case "exit":
		one.Exits[0].Span = a.span
		s.Exits = append(s.Exits, one.Exits[0])
	case "ignore":
		for _, name := range one.Ignore {
			s.Ignore = append(s.Ignore, maze.Word{Text: name.Text, Span: a.span})
		}
	case "expect":
		s.Expect = append(s.Expect, maze.Word{Text: a.value, Span: a.span})
	default:
		one.tileRule.Span = a.span
		s.overlay(&one, "")
	}
	return nil
}

// Directives edits the directives of one maze.
type Directives struct {
	Text     []byte
	Comments []maze.Span // as given to [Input.Settle]
	Leader   string      // begins a comment, such as "%"
	Above    int         // start of the line above which a new directive goes
}

// Edits makes a change of an endpoint, a [maze.IgnoreRule] or a [maze.Pin].
func (d Directives) Edits(coords maze.Coords, change maze.Change) ([]maze.Edit, error) {
	switch change := change.(type) {
	case maze.SetStart:
		return d.Set("start", CellValue(coords, change.Cell)), nil
	case maze.SetExit:
		return d.Set("exit", CellValue(coords, change.Cell)), nil
	case maze.IgnoreRule:
		return d.Set("ignore", change.Name), nil
	case maze.Pin:
		return d.pin(change.Settings), nil
	}
	return nil, fmt.Errorf("a directive can't hold a change of type %T", change)
}

// pin sets several keys. Those that no directive has yet go into one new piece of text.
func (d Directives) pin(settings []maze.Setting) (edits []maze.Edit) {
	var added []string
	for _, s := range settings {
		value := quote(strings.Join(s.Values, ","))
		if changed := d.Set(s.Key, value); changed[0].Empty() {
			added = append(added, s.Key+"="+value)
		} else {
			edits = append(edits, changed...)
		}
	}
	if key, rest, ok := strings.Cut(strings.Join(added, " "), "="); ok {
		edits = append(edits, d.Set(key, rest)...)
	}
	return edits
}

// quote protects the values that a directive would cut short: " ", "," and "*/".
func quote(value string) string {
	switch {
	case !strings.ContainsAny(value, " \t\"'") && !strings.HasSuffix(value, ",") && !strings.HasSuffix(value, "/"):
		return value
	case strings.Contains(value, `"`):
		return "'" + value + "'"
	}
	return `"` + value + `"`
}

// Set gives key the value, in place of its old ones or, for ignore, beside them.
func (d Directives) Set(key, value string) []maze.Edit {
	var edits []maze.Edit
	end := -1
	for _, comment := range d.Comments {
		if !IsDirective(d.Text, comment) {
			continue
		}
		end = Body(d.Text, comment).End
		found, _ := assignments(d.Text, comment)
		for _, a := range found {
			switch {
			case a.key != key:
			case key == "ignore":
				return []maze.Edit{{Span: a.span, Text: key + "=" + a.value + "," + value}}
			case edits == nil:
				edits = append(edits, maze.Edit{Span: a.span, Text: key + "=" + value})
			default:
				a.span.Start = len(bytes.TrimRight(d.Text[:a.span.Start], " \t"))
				edits = append(edits, maze.Edit{Span: a.span})
			}
		}
	}
	if edits != nil {
		return edits
	}
	if end >= 0 {
		return []maze.Edit{{Span: maze.Span{Start: end, End: end}, Text: " " + key + "=" + value}}
	}
	line := lines.Indent(d.Text, d.Above) + d.Leader + " " + Prefix + " " + key + "=" + value
	return []maze.Edit{{Span: maze.Span{Start: d.Above, End: d.Above}, Text: line + lines.Ending(d.Text, d.Above)}}
}

// CellValue returns a cell as settings write it, such as "3,2".
func CellValue(coords maze.Coords, c maze.Cell) string {
	pair := coords.Pair(c)
	return fmt.Sprintf("%d,%d", pair[0], pair[1])
}
