//go:build bench && unix

package main

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"mazels/format/maze"
	"mazels/internal/mazetest"
)

// mostGrowth is "about ten times": larger inputs also fall out of the caches.
const mostGrowth = 15

// A sample is a kind of file that can be written at any size. Each is
// unformatted, if it has a formatter, and has a cut-off region, so that every task has work to do.
type sample struct {
	name, file string
	cells      int    // at the larger size
	hoverOn    string // text that stands for a cell
	write      func(cells int) []byte
}

var (
	tightDict   = table{"maze = {\n", "(%d,%d):(%s,%s,%s,%s),\n", "}\n", "False", "True"}
	oneLineDict = table{"maze = {", "(%d, %d): (%s, %s, %s, %s), ", "}\n", "False", "True"}
	csharpDict  = table{"var maze = new Dictionary<(int, int), bool[]> {\n", "{(%d,%d),new[]{%s,%s,%s,%s}},\n", "};\n", "false", "true"}
	pyamazeCSV  = table{"  cell  ,E,W,N,S\n", "\"(%[2]d, %[1]d)\",%[4]s,%[3]s,%[5]s,%[6]s\n", "\n", "0", "1"}
)

var samples = []sample{
	{"ascii", "ascii.maze", 16_000_000, " ", func(cells int) []byte { return append(draw(cutBlocks(cells)), '\n') }},
	{"thinwall", "thinwall.maze", 16_000_000, " ", func(cells int) []byte { return append(drawThin(cutBlocks(cells)), '\n') }},
	{"hexwall", "hexwall.maze", 4_000_000, "5", func(cells int) []byte { return drawHex(cutRooms(cells)) }},
	{"pydict", "maze.py", 250_000, "(", tightDict.writeCut},
	{"pydict-line", "line.py", 250_000, "(", oneLineDict.writeCut},
	{"csdict", "Maze.cs", 250_000, "(", csharpDict.writeCut},
	{"pyamaze", "maze.csv", 250_000, "(", pyamazeCSV.writeCut},
	{"prolog", "maze.pl", 1_000_000, "barrier", func(cells int) []byte { return facts(cutBlocks(cells), "barrier(%d,%d).\n") }},
	{"literal", "maze.js", 4_000_000, "0", func(cells int) []byte { return nestedLists(cutBlocks(cells)) }},
	{"pack", "pack.txt", 100_000 * levelSide * levelSide, "S", pack},
}

func sideFor(cells int) int { return int(math.Sqrt(float64(cells))) | 1 }

// cutBlocks returns a perfect maze with a wall across its middle row.
func cutBlocks(cells int) maze.Grid {
	g := perfect(sideFor(cells))
	clear(g.Open.Row(g.Rows / 2 &^ 1))
	return g
}

func (t table) writeCut(cells int) []byte { return t.write(cutRooms(cells)) }

// cutRooms is [cutBlocks] with thin walls.
func cutRooms(cells int) maze.Grid {
	g := perfectThin(sideFor(cells))
	var across maze.SetWalls
	for col := range g.Cols {
		across.Places = append(across.Places, maze.Place{Cell: maze.Cell{Row: g.Rows / 2, Col: col}, Side: maze.Up})
	}
	return g.With(across)
}

// nestedLists writes a maze as an array in a program, with its ends beside it.
func nestedLists(g maze.Grid) []byte {
	text := []byte("const maze = [\n")
	for row := range g.Rows {
		text = append(text, "  ["...)
		for col := range g.Cols {
			tile := byte('1')
			if g.Open.Has(maze.Cell{Row: row, Col: col}) {
				tile = '0'
			}
			text = append(text, tile, ',')
		}
		text = append(text, "],\n"...)
	}
	return fmt.Appendf(text, "];\nconst start = [1, 1];\nconst end = [%d, %d];\n", g.Rows-2, g.Cols-2)
}

const levelSide = 11

func pack(cells int) (text []byte) {
	for i := range cells / (levelSide * levelSide) {
		g := mazetest.Perfect(mazetest.Rand(i), levelSide, levelSide)
		if i%1000 == 0 {
			clear(g.Open.Row(4))
		}
		text = fmt.Appendf(text, "; Level %d\n%s\n", i+1, draw(g))
	}
	return text
}

// A task does one thing with a text. The server's include opening it.
type task struct {
	name string
	run  func(s sample, text []byte) cost
}

var tasks = []task{
	{"lint", func(s sample, text []byte) cost { return timed("./mazefmt", "lint", write(s.file, text)) }},
	{"format", func(s sample, text []byte) cost { return timed("./mazefmt", "-w", write(s.file, text)) }},
	{"fix", func(s sample, text []byte) cost {
		return timed("./mazefmt", "lint", "--fix", write(s.file, withRepeats(s, text)))
	}},
	{"diff", func(s sample, text []byte) cost {
		return timed("./mazefmt", "diff", write(s.file, text), write("copy-"+s.file, text))
	}},
	{"duplicates", func(s sample, text []byte) cost {
		return timed("./mazefmt", "duplicates", write(s.file, text), write("copy-"+s.file, text))
	}},
	{"quickfix", func(s sample, text []byte) cost {
		server := startServer(0)
		diagnostics := server.open(s.file, text)
		if len(diagnostics) == 0 || !bytes.Contains(server.quickFixes(diagnostics[0]), []byte(`"newText"`)) {
			fatalf("%s: no quick fix", s.name)
		}
		return server.stop()
	}},
	{"hover", func(s sample, text []byte) cost {
		server, late := startServer(0), len(text)*3/4
		server.open(s.file, text)
		if at := positionOf(text, late+bytes.Index(text[late:], []byte(s.hoverOn))); string(server.hover(at)) == "null" {
			fatalf("%s: no hover at %s", s.name, at)
		}
		return server.stop()
	}},
}

// withRepeats states a quarter of the entries twice. A drawn maze has no safe fix.
func withRepeats(s sample, text []byte) []byte {
	boundary := []byte("\n")
	switch {
	case strings.HasSuffix(s.name, "-line"):
		boundary = []byte("), ")
	case !bytes.Contains(text, []byte("(")):
		return text
	}
	from, to := len(text)/4, len(text)/2
	from, to = from+bytes.Index(text[from:], boundary), to+bytes.Index(text[to:], boundary)
	return append(text[:to:to], text[from:]...)
}

func scale() {
	printHeader("Row", "Size", "Time", "At 10× the size", "Growth", "Peak memory", "At 10× the size", "Growth", "Result")
	for _, s := range samples {
		var small, large []byte
		for _, t := range tasks {
			name := s.name + "/" + t.name
			if !wanted(name) {
				continue
			}
			if small == nil {
				small, large = s.write(s.cells/10), s.write(s.cells)
			}
			a, b := interleave(func() cost { return t.run(s, small) }, func() cost { return t.run(s, large) })
			slower, larger := b.CPU.Seconds()/a.CPU.Seconds(), float64(b.Peak)/float64(a.Peak)
			printRow(name, fmt.Sprintf("%.1f MB", float64(len(small))/1e6),
				milliseconds(a.CPU), milliseconds(b.CPU), fmt.Sprintf("%.1f×", slower),
				mebibytes(a.Peak), mebibytes(b.Peak), fmt.Sprintf("%.1f×", larger), verdict(max(slower, larger) <= mostGrowth))
		}
	}
}
