package lsp

import (
	"bytes"
	"sync"

	"go.lsp.dev/protocol"

	"mazels/analysis"
	"mazels/format"
	"mazels/format/maze"
	"mazels/internal/check"
	"mazels/internal/lines"
)

// large is the size, in bytes or in cells, past which work is put off until it is needed.
const large = 1 << 18

// A view is a snapshot that has been parsed.
type view struct {
	*snapshot
	*check.File
	*mapper
	unsure   error // the fault in the configuration, without which the file was read
	findings func() ([]check.Finding, error)

	forecasts sync.Map // see [view.once]
}

func (s *server) parse(snap *snapshot) *view {
	v := &view{snapshot: snap}
	source, err := s.workspace.named(snap.path)
	if v.unsure = err; snap.path == "" {
		source.Abs = nameOf(snap.uri)
	}
	source.Excluded = source.Excluded || snap.state == lost || snap.isConfig()
	v.File = check.Parse(source, snap.text, format.Settings{})
	if v.relevant() || snap.isConfig() {
		v.mapper = snap.positions()
	}
	v.findings = sync.OnceValues(func() ([]check.Finding, error) {
		if v.unsure != nil {
			return nil, nil
		}
		findings := v.Findings(snap.fresh)
		if snap.fresh.Err() != nil {
			return nil, protocol.ErrContentModified
		}
		return findings, nil
	})
	return v
}

// reread reads another text as if it were the document's.
func (v *view) reread(text []byte) *check.File { return check.Parse(v.Source, text, format.Settings{}) }

// relevant reports whether the file holds a maze, or should.
func (v *view) relevant() bool { return len(v.Mazes) > 0 || len(v.Problems.Listed) > 0 }

// usable reports whether features may rest on the mazes. Read without its
// settings, a maze may have other walls, which an edit would then damage.
func (v *view) usable() bool { return len(v.Mazes) > 0 && v.unsure == nil }

func (v *view) analysisOf(m *maze.Maze) *analysis.Analysis { return v.Analyses[m.Number-1] }

// placeAt returns the place under the cursor, if it is on its maze's grid.
func (v *view) placeAt(p protocol.Position) (format.Location, bool) {
	at, ok := v.PlaceAt(v.offset(p))
	return at, ok && at.Maze.Contains(at.Place.Cell)
}

// headAt returns the maze that the text at offset stands for as a whole: its
// head or, for a drawing, its title, its header or a post.
func (v *view) headAt(offset int) (*maze.Maze, maze.Span) {
	here := maze.Span{Start: offset, End: offset}
	line := maze.Span{Start: lines.Start(v.Text, offset), End: lines.End(v.Text, offset)}
	for _, m := range v.Mazes {
		switch {
		case m.Head.Touches(here):
			return m, m.Head
		case m.Notation != maze.Drawn || m.Span.End < offset:
		case m.Span.Touches(here) || (m.Name != "" && bytes.Contains(v.Text[line.Start:line.End], []byte(m.Name))):
			return m, line
		default:
			return nil, here
		}
	}
	return nil, here
}

// mazeAt returns the maze whose text, inserted path or title is at offset, or nil.
func (v *view) mazeAt(offset int) *maze.Maze {
	if m := v.MazeAt(offset); m != nil {
		return m
	}
	m, _ := v.headAt(offset)
	return m
}

// isLarge reports whether reading the file back, or searching m, takes long
// enough that it must not happen whenever the cursor moves.
func (v *view) isLarge(m *maze.Maze) bool {
	return len(v.Text) > large || (m != nil && m.Rows*m.Cols > large)
}
