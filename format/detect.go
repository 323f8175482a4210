package format

import (
	"bytes"
	"slices"

	"mazels/format/internal/csdict"
	"mazels/format/internal/drawn"
	"mazels/format/internal/hexwall"
	"mazels/format/internal/legend"
	"mazels/format/internal/lex"
	"mazels/format/internal/literal"
	"mazels/format/internal/prolog"
	"mazels/format/internal/pyamaze"
	"mazels/format/internal/pydict"
	"mazels/format/internal/reader"
	"mazels/format/maze"
)

// A syntax is one reader and the files it is tried on.
type syntax struct {
	formats    []string // the values of the format setting that it serves
	extensions []string
	pairs      bool // it writes cells in parentheses
	isCode     bool
	read       func(*reader.Input) reader.Document
}

// syntaxes are tried in order. Code comes first, since its comments may hold
// drawings and banners.
var syntaxes = []syntax{
	{[]string{"pyamaze"}, []string{".csv"}, true, false, pyamaze.Read},
	{[]string{"pydict", "pyamaze"}, []string{".py"}, true, true, pydict.Read},
	{[]string{"csdict"}, []string{".cs"}, true, true, csdict.Read},
	{[]string{"prolog"}, []string{".pl", ".pro"}, true, true, readProlog},
	{[]string{"hexwall"}, nil, false, false, hexwall.Read},
	{[]string{"ascii", "thinwall"}, append([]string{".csv", ".map"}, legend.Extensions()...), false, false, drawn.Read},
}

// readProlog counts facts that look like a maze under other names as a close
// call, so that init can propose those names.
func readProlog(in *reader.Input) reader.Document {
	doc := prolog.Read(in)
	if len(doc.Mazes) == 0 {
		if guess, span, ok := prolog.Propose(in); ok {
			doc.CloseCalls = []reader.CloseCall{{Span: span, Guess: guess}}
		}
	}
	return doc
}

var (
	// In these files, as in one without a name, the content alone decides.
	anySyntax = []string{".maze", ".txt"}
	// A maze in one of these is an illustration.
	documents = []string{".md", ".markdown", ".rst", ".adoc", ".org", ".tex", ".html", ".ipynb"}
)

// Extensions returns the extensions of the files that may hold mazes.
func Extensions() []string {
	all := slices.Clone(anySyntax)
	for _, s := range syntaxes {
		all = append(all, s.extensions...)
	}
	for _, language := range lex.Languages {
		all = append(all, language.Extensions...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// CodeExtensions returns those of the [Extensions] that belong to programming languages.
func CodeExtensions() (all []string) {
	for _, language := range lex.Languages {
		if !language.NoNewComments { // JSON is data
			all = append(all, language.Extensions...)
		}
	}
	slices.Sort(all)
	return all
}

func detect(in *reader.Input) reader.Document {
	extension := in.Extension()
	claimed := slices.ContainsFunc(syntaxes, func(s syntax) bool { return slices.Contains(s.extensions, extension) })
	foreign := !claimed && in.Name != "" && !slices.Contains(anySyntax, extension) &&
		!in.MustHoldMaze() && in.Config.Wall == ""
	if isBinary(in.Text) || (foreign && slices.Contains(documents, extension)) {
		return reader.Document{}
	}
	language := lex.ByExtension(extension)
	if language == nil && in.Config.Format == literal.Format {
		language = lex.ByExtension(".js") // its comments and strings are the most common
	}
	readOwn := func(in *reader.Input) reader.Document {
		return readSyntaxes(in, claimed || language != nil, foreign && language == nil)
	}
	if language != nil && (in.Config.Format == "" || in.Config.Format == literal.Format) {
		return withLiterals(in, language, readOwn)
	}
	return readOwn(in)
}

// readSyntaxes tries the syntaxes that claim the file's extension or, if it is not claimed, all.
func readSyntaxes(in *reader.Input, claimed, foreign bool) reader.Document {
	extension := in.Extension()
	var closeCalls []reader.CloseCall
	hasPairs := bytes.IndexByte(in.Text, '(') >= 0
	for _, s := range syntaxes {
		suits := !claimed || slices.Contains(s.extensions, extension)
		if in.Config.Format != "" {
			suits = slices.Contains(s.formats, in.Config.Format)
		}
		if !suits || (s.pairs && !hasPairs) {
			continue
		}
		doc := s.read(in)
		if len(doc.Mazes) > 0 && (!foreign || isMostlyMaze(in.Text, doc.Mazes)) {
			doc.IsCode = s.isCode
			return doc
		}
		closeCalls = append(closeCalls, doc.CloseCalls...)
	}
	return reader.Document{CloseCalls: closeCalls}
}

// isBinary applies git's test: a NUL byte near the start.
func isBinary(text []byte) bool { return bytes.IndexByte(text[:min(len(text), 8000)], 0) >= 0 }

// isMostlyMaze tells a level with an unusual extension from a program in some
// other language that has a maze in a string.
func isMostlyMaze(text []byte, mazes []*maze.Maze) bool {
	covered := 0
	for _, m := range mazes {
		covered += m.Span.End - m.Span.Start
	}
	return 3*covered >= 2*len(text)
}

func whyNoMaze(in *reader.Input) string {
	switch {
	case len(bytes.TrimSpace(in.Text)) == 0:
		return "the file is empty"
	case isBinary(in.Text):
		return "the file is binary, or UTF-16 without a byte order mark"
	case in.Config.Format == "" && slices.Contains(documents, in.Extension()):
		return "a maze in a document is taken for an illustration; set format to check it"
	case in.Config.Format != "":
		return "nothing here reads as " + in.Config.Format + ", which the configuration sets as its format"
	}
	return "nothing here reads as a grid of walls, a dict of cells or barrier facts; " +
		"if the walls are unusual characters, set wall in mazefmt.toml"
}
