package format

import (
	"bytes"
	"slices"

	"mazels/format/internal/reader"
	"mazels/format/internal/textgrid"
	"mazels/format/maze"
	"mazels/internal/lines"
)

// withLineEnds returns the edits that format the file and then give it the line
// ends that the settings ask for. Those are for the loaders of data files. In
// code they belong to the language's formatter, and could change a string.
func (f *File) withLineEnds(edits []maze.Edit) ([]maze.Edit, error) {
	if f.isCode {
		return edits, nil
	}
	// They hold for the whole file, so the directives of its first maze count.
	var comments []maze.Span
	for s := textgrid.NewScanner(f.Text[:f.Mazes[0].Head.Start]); s.More(); {
		if line := s.Next(); textgrid.IsComment(line.In(f.Text)) {
			comments = append(comments, line.Span())
		}
	}
	settings := f.input.Settle(new(maze.Maze), comments)
	if settings.LineEnding == "" && settings.FinalNewline == nil {
		return edits, nil
	}
	text, err := maze.Apply(f.Text, edits)
	if err != nil {
		return nil, err
	}
	if text = setLineEnds(text, &settings); slices.Equal(text, f.Text) {
		return nil, nil
	}
	start, end, changed := lines.Difference(f.Text, text)
	return []maze.Edit{{Span: maze.Span{Start: start, End: end}, Text: string(changed)}}, nil
}

func setLineEnds(text []byte, s *reader.Settings) []byte {
	var out []byte
	for at := 0; at < len(text); at = lines.Next(text, at) {
		end, next := lines.End(text, at), lines.Next(text, at)
		ending := string(text[end:next])
		if next == len(text) && s.FinalNewline != nil {
			if ending = ""; *s.FinalNewline {
				ending = lines.Ending(text, at)
			}
		}
		if ending != "" && s.LineEnding != "" {
			ending = s.LineEnding
		}
		out = append(append(out, text[at:end]...), ending...)
	}
	if s.FinalNewline != nil && !*s.FinalNewline {
		return bytes.TrimRight(out, "\r\n")
	}
	return out
}
