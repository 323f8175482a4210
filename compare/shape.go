package compare

import (
	"encoding/binary"
	"hash/maphash"
	"slices"

	"mazels/format/maze"
)

// A Shape is what [Duplicates] needs of a maze, in blocks. It keeps none of the maze's text.
type Shape struct {
	rows, cols          int
	open                maze.Bits
	contents, endpoints []thing
	switches            switches
	marked              bool // the endpoints are more than a format's convention
	// digest is equal for mazes whose walls and contents are equal in some symmetry.
	digest uint64
}

// ShapeOf returns the shape of m. It fails only if m would be too large in blocks.
func ShapeOf(m *maze.Maze) (*Shape, error) {
	p, err := inBlocks(m)
	if err != nil {
		return nil, err
	}
	s := &Shape{
		rows: p.Rows, cols: p.Cols, open: p.Open, switches: p.switches(),
		contents: p.contents("item"), endpoints: p.endpointsPastGaps(), marked: p.hasMarkedEndpoint(),
	}
	// No symmetry changes a cell's distances from the two nearest edges.
	weight := func(i, size int) uint64 { return scramble(uint64(min(i, size-1-i))) | 1 }
	for c := range s.open.All() {
		s.digest += weight(c.Row, s.rows) * weight(c.Col, s.cols)
	}
	for _, t := range s.contents {
		s.digest += hashOf(t.kind) * weight(t.at.Row, s.rows) * weight(t.at.Col, s.cols)
	}
	return s, nil
}

// scramble is a step of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

var hashSeed = maphash.MakeSeed()

func hashOf(text string) uint64 { return maphash.String(hashSeed, text) }

// Key returns a text that two shapes share just if they are the same in some
// symmetry, whatever their endpoints. It may change from release to release.
func (s *Shape) Key() string {
	body, _ := s.canonical()
	return body
}

// canonical spells the shape in that symmetry which comes first as a text.
func (s *Shape) canonical() (body, endpoints string) {
	for y := range symmetryCount {
		t := s.turned(y)
		if b := t.body(); y == 0 || b < body {
			body, endpoints = b, spelled(t.endpoints)
		} else if b == body {
			endpoints = min(endpoints, spelled(t.endpoints))
		}
	}
	return body, endpoints
}

// body spells all but the endpoints.
func (s *Shape) body() string {
	text := make([]byte, 0, 16+s.rows*(s.cols/7+2))
	text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(s.rows)), uint64(s.cols))
	text, _ = binary.Append(text, binary.LittleEndian, s.switches[:]) // it takes any bools
	for row := range s.rows {
		for _, word := range s.open.Row(row) {
			text = binary.AppendUvarint(text, word)
		}
	}
	return string(text) + spelled(s.contents)
}

func spelled(things []thing) string {
	text := make([]byte, 0, 16*len(things))
	for _, t := range things {
		text = append(append(text, t.kind...), 0, byte(t.way))
		text = binary.AppendVarint(binary.AppendVarint(text, int64(t.at.Row)), int64(t.at.Col))
	}
	return string(text)
}

// A symmetry is one of the eight ways to turn and mirror a grid: its flips, in the order of these bits.
type symmetry uint8

const (
	flipColumns symmetry = 1 << iota
	flipRows
	swapAxes
	symmetryCount
)

var symmetryNames = [symmetryCount]string{
	flipColumns:                       "mirrored left to right",
	flipRows:                          "mirrored top to bottom",
	flipColumns | flipRows:            "turned upside down",
	swapAxes:                          "mirrored along the diagonal",
	flipColumns | swapAxes:            "turned left",
	flipRows | swapAxes:               "turned right",
	flipColumns | flipRows | swapAxes: "mirrored along the other diagonal",
}

func (s *Shape) place(c maze.Cell, y symmetry) maze.Cell {
	if y&flipColumns != 0 {
		c.Col = s.cols - 1 - c.Col
	}
	if y&flipRows != 0 {
		c.Row = s.rows - 1 - c.Row
	}
	if y&swapAxes != 0 {
		c.Row, c.Col = c.Col, c.Row
	}
	return c
}

// turned returns the shape in a symmetry, with its things in order.
func (s *Shape) turned(y symmetry) *Shape {
	move := func(things []thing) []thing {
		moved := make([]thing, len(things))
		for i, t := range things {
			at := s.place(t.at, y)
			way, _ := at.Toward(s.place(t.at.Step(t.way), y))
			moved[i] = thing{t.kind, at, way}
		}
		slices.SortFunc(moved, byKindAndCell)
		return slices.Compact(moved)
	}
	t := *s
	t.contents, t.endpoints = move(s.contents), move(s.endpoints)
	if y == 0 {
		return &t
	}
	if y&swapAxes != 0 {
		t.rows, t.cols = s.cols, s.rows
	}
	t.open = maze.NewBits(t.rows, t.cols)
	for c := range s.open.All() {
		t.open.Set(s.place(c, y), true)
	}
	return &t
}

// agrees reports whether two turned shapes are the same but for their walls.
func (s *Shape) agrees(o *Shape) bool {
	endpointsAgree := !s.marked || !o.marked || slices.Equal(s.endpoints, o.endpoints)
	return s.rows == o.rows && s.cols == o.cols && s.switches == o.switches && endpointsAgree && slices.Equal(s.contents, o.contents)
}
