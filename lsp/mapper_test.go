package lsp

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// A point is a place between two characters.
type point struct {
	offset int
	protocol.Position
}

// plainPoints is the mapper's specification: it lists every point of a text.
func plainPoints(text string) []point {
	points := []point{{}}
	for at := points[0]; at.offset < len(text); points = append(points, at) {
		r, size := utf8.DecodeRuneInString(text[at.offset:])
		if strings.HasPrefix(text[at.offset:], "\r\n") {
			size = 2
		}
		at.offset += size
		at.Character += uint32(utf16.RuneLen(r))
		if r == '\r' || r == '\n' {
			at.Line, at.Character = at.Line+1, 0
		}
	}
	return points
}

func plainOffset(text string, p protocol.Position) (offset int) {
	for _, at := range plainPoints(text) {
		if !precedes(p, at.Position) {
			offset = at.offset
		}
	}
	return offset
}

// plainPatch makes a change as a client would.
func plainPatch(text string, change contentChange) string {
	if change.Range == nil {
		return change.Text
	}
	start, end := plainOffset(text, change.Range.Start), plainOffset(text, change.Range.End)
	return text[:min(start, end)] + change.Text + text[max(start, end):]
}

func plainApply(text string, edits []protocol.TextEdit) string {
	spans := make([]maze.Edit, len(edits))
	for i, e := range edits {
		spans[i] = maze.Edit{Span: maze.Span{Start: plainOffset(text, e.Range.Start), End: plainOffset(text, e.Range.End)}, Text: e.NewText}
	}
	result, err := maze.Apply([]byte(text), spans)
	if err != nil {
		return err.Error()
	}
	return string(result)
}

func randomText(r *rand.Rand, most int) string {
	pieces := []string{"#", "#", " ", "ab", "\n", "\n", "\r\n", "\r", "é", "█", "😀", bom}
	var text strings.Builder
	for range r.IntN(most + 1) {
		text.WriteString(pieces[r.IntN(len(pieces))])
	}
	return text.String()
}

func checkPoints(t *testing.T, text string) {
	t.Helper()
	m, points := newMapper([]byte(text)).pastMark(), plainPoints(text)
	for i, at := range points {
		want, next := max(at.offset-m.origin, 0), point{len(text) + 2, protocol.Position{Line: math.MaxUint32}}
		if i+1 < len(points) {
			next = points[i+1]
		}
		for offset := at.offset; offset < next.offset && offset >= m.origin; offset++ {
			if got := m.position(offset - m.origin); got != at.Position {
				t.Fatalf("%q: offset %d is at %v, want %v", text, offset, got, at.Position)
			}
		}
		for _, p := range []protocol.Position{
			at.Position, {Line: at.Line, Character: at.Character + 1}, {Line: at.Line, Character: math.MaxUint32}, {Line: at.Line + 1},
		} {
			if got := m.offset(p); precedes(p, next.Position) && got != want {
				t.Fatalf("%q: %v is at offset %d, want %d", text, p, got, want)
			}
		}
	}
}

func checkTextEdits(t *testing.T, r *rand.Rand, buffer string) {
	t.Helper()
	text := strings.TrimPrefix(buffer, bom)
	cuts := make([]int, 2*r.IntN(5))
	for i := range cuts {
		cuts[i] = r.IntN(len(text) + 1)
	}
	slices.Sort(cuts)
	var edits []maze.Edit
	for pair := range slices.Chunk(cuts, 2) {
		edits = append(edits, maze.Edit{Span: maze.Span{Start: pair[0], End: pair[1]}, Text: randomText(r, 2)})
	}
	want, err := maze.Apply([]byte(text), edits)
	if err != nil {
		t.Fatal(err)
	}
	got := plainApply(buffer, newMapper([]byte(buffer)).pastMark().textEdits(edits))
	if got != buffer[:len(buffer)-len(text)]+string(want) {
		t.Fatalf("%q with %v: got %q, want %q", buffer, edits, got, want)
	}
}

func checkPatch(t *testing.T, r *rand.Rand, text string) {
	t.Helper()
	var changes []contentChange
	want, cursor, direction := text, r.IntN(len(text)+1), r.IntN(3)-1
	for range r.IntN(8) {
		points := plainPoints(want)
		pick := func(i int) protocol.Position {
			p := points[min(max(i, 0), len(points)-1)].Position
			p.Character += []uint32{1, math.MaxUint32 - p.Character, 0, 0, 0, 0, 0, 0}[r.IntN(8)]
			p.Line += uint32(r.IntN(21) / 20)
			return p
		}
		cursor = min(max(cursor+direction*r.IntN(6)+r.IntN(3)-1, 0), len(points))
		change := contentChange{&protocol.Range{Start: pick(cursor), End: pick(cursor + r.IntN(3))}, randomText(r, 2)}
		if r.IntN(30) == 0 {
			change = contentChange{Text: randomText(r, 20)}
		}
		changes, want = append(changes, change), plainPatch(want, change)
	}
	got, err := patch(newMapper([]byte(text)).forChanges(), changes)
	if err != nil || string(got) != want {
		t.Fatalf("%q with %s: got %q, %v, want %q", text, encode(changes), got, err, want)
	}
}

func checkMapper(t *testing.T, text string, seed int) {
	t.Helper()
	checkPoints(t, text)
	checkTextEdits(t, mazetest.Rand(seed), text)
	// A buffer has passed through JSON, so it is valid.
	checkPatch(t, mazetest.Rand(seed), strings.ToValidUTF8(text, "?"))
}

func FuzzMapper(f *testing.F) {
	for seed, text := range []string{
		"", "\r", "a\r\nb\rc\n", bom + "😀é\n" + bom, "\xff\xf0\x9f\n\x80", strings.Repeat("a😀█", 100) + "\r\nb",
	} {
		f.Add(text, seed)
	}
	f.Fuzz(checkMapper)
}

func TestMapperAgreesWithPlainVersion(t *testing.T) {
	for seed := range 1500 {
		checkMapper(t, randomText(mazetest.Rand(-seed), 30), seed)
	}
}

func TestRunsOfChangesAreBatched(t *testing.T) {
	const count = 100
	old := newMapper([]byte(strings.Repeat("ab\r\n", count)))
	var up, down []contentChange
	for i := range uint32(count) {
		at := func(line uint32) *protocol.Range {
			return &protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line, Character: 1}}
		}
		up, down = append(up, contentChange{at(count - 1 - i), "x\r\n"}), append(down, contentChange{at(2 * i), "x\r\n"})
	}
	if u, d := len(runUp(old, up)), len(runDown(old, down)); u != count || d != count {
		t.Errorf("runs of %d and %d changes, want %d", u, d, count)
	}
}

func TestManyEditsBecomeOne(t *testing.T) {
	edits := make([]maze.Edit, maxEdits+1)
	for i := range edits {
		edits[i] = maze.Edit{Span: maze.Span{Start: 2 * i, End: 2*i + 1}, Text: "xy"}
	}
	text := strings.Repeat("a\n", len(edits))
	if got := newMapper([]byte(text)).textEdits(edits); len(got) != 1 || plainApply(text, got) != strings.Repeat("xy\n", len(edits)) {
		t.Errorf("got %d edits, or the wrong text", len(got))
	}
}

func TestLongLineIsCountedOnce(t *testing.T) {
	m, steps := newMapper([]byte(strings.Repeat("é", 100_000))), 0
	m.seek(0, func(s stop) bool {
		steps++
		return s.units > 90_000
	})
	if steps > 2*stopDistance {
		t.Errorf("took %d steps", steps)
	}
}
