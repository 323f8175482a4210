// Package lex splits source code into words, strings and punctuation, and
// notes where the comments are. That is all it knows of a language, so it
// survives code that does not parse. It never recurses, and it says when it
// can't be sure where the strings are: see [Notes.Unsure].
//
// To add a language, add a row to [Languages].
package lex

import "slices"

// A Language is how one programming language writes comments and strings.
type Language struct {
	Name       string
	Extensions []string

	LineComment  string
	BlockComment Delimiters
	// SizeMark comes before the size in the type of an array: [ in int a[5], and ; in [u8; 5]. It is empty if types have no sizes.
	SizeMark string
	// Quotes are tried in order, so """ comes before ".
	Quotes []Quote

	NestedComments   bool // /* /* */ */ is one comment
	NoNewComments    bool // comments are read, but most loaders reject them
	CommentsApart    bool // its formatter puts an empty line between a declaration and a comment
	Preprocessor     bool // a line that begins with # counts as a comment
	SplicedComments  bool // a backslash at its end continues a line comment
	Regexps          bool // /'/ may stand where a value can
	Markup           bool // <p>Don't</p> may too
	AdjacentStrings  bool // "a" "b" is "ab"
	Docstrings       bool // a string that is a statement of its own is documentation
	Sums             bool // [1] + [0] * 2 is [1, 0, 0], and "#" * 2 is "##"
	ZeroFills        bool // {0} is a whole row of zeros
	DeclaresEncoding bool // # coding: shift_jis
	CountsFromOne    bool // maze[1][1] is the first cell

	begins [256]beginning
}

// Delimiters open and close a string or a comment. A * in Open stands for any
// number of the characters in Fence, and a * in Close for the same ones again:
// [*[ and ]*] with the fence = match [==[ and ]==].
type Delimiters struct{ Open, Close, Fence string }

// A Quote is one way to write a string.
type Quote struct {
	Prefixes []string // one of these comes first, in either case; none are needed if there are none
	Delimiters
	Backslash Backslash
	Multiline bool
	Doubles   bool   // two closing marks stand for one
	OneChar   bool   // around anything longer the mark is punctuation, as in Rust's &'a T
	Hole      string // begins code inside the string, which a } ends
}

// Backslash is what a backslash does in a string.
type Backslash uint8

// The roles of a backslash.
const (
	Escapes        Backslash = iota // \n is a line end
	EscapesAndTrim                  // and at the end of a line it drops the next line's indent
	Protects                        // \" does not close the string, and is two characters
	Plain                           // it is a character like any other
)

func between(mark string) Delimiters { return Delimiters{Open: mark, Close: mark} }

var (
	slashStar = Delimiters{Open: "/*", Close: "*/"}
	double    = Quote{Delimiters: between(`"`)}
	single    = Quote{Delimiters: between(`'`)}
	char      = Quote{Delimiters: between(`'`), OneChar: true}
	template  = Quote{Delimiters: between("`"), Multiline: true, Hole: "${"}

	widths   = []string{"", "L", "u", "U", "u8"}
	wideText = Quote{Prefixes: widths, Delimiters: between(`"`)}
	wideChar = Quote{Prefixes: widths, Delimiters: between(`'`), OneChar: true}

	manyQuotes = Delimiters{`"""*`, `"""*`, `"`}
)

const tagCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_{}[]#<>%:;.?*+-/^&|~!=,'"

// Languages are all that the lexer knows.
var Languages = indexed([]*Language{
	{
		Name: "Python", Extensions: []string{".py"}, LineComment: "#",
		AdjacentStrings: true, Docstrings: true, Sums: true, DeclaresEncoding: true,
		Quotes: slices.Concat(
			inPythonQuotes(Quote{Prefixes: []string{"", "b", "u"}}),
			inPythonQuotes(Quote{Prefixes: []string{"r", "br", "rb"}, Backslash: Protects}),
			inPythonQuotes(Quote{Prefixes: []string{"f", "t"}, Hole: "{"}),
			inPythonQuotes(Quote{Prefixes: []string{"fr", "rf", "tr", "rt"}, Backslash: Protects, Hole: "{"})),
	},
	{
		Name: "JavaScript", Extensions: []string{".js", ".jsx", ".mjs", ".cjs"}, LineComment: "//", BlockComment: slashStar,
		Regexps: true, Markup: true, Quotes: []Quote{double, single, template},
	},
	{
		Name: "TypeScript", Extensions: []string{".ts", ".tsx", ".mts", ".cts"}, LineComment: "//", BlockComment: slashStar,
		Regexps: true, Markup: true, Quotes: []Quote{double, single, template},
	},
	{
		Name: "Java", Extensions: []string{".java"}, LineComment: "//", BlockComment: slashStar,
		Quotes: []Quote{{Delimiters: between(`"""`), Multiline: true}, double, char},
	},
	{
		Name: "Kotlin", Extensions: []string{".kt", ".kts"}, LineComment: "//", BlockComment: slashStar, NestedComments: true,
		Quotes: []Quote{
			{Delimiters: between(`"""`), Backslash: Plain, Multiline: true, Hole: "${"},
			{Delimiters: between(`"`), Hole: "${"},
			char,
		},
	},
	{
		Name: "C", Extensions: []string{".c"}, LineComment: "//", BlockComment: slashStar,
		SizeMark: "[", Preprocessor: true, SplicedComments: true, AdjacentStrings: true, ZeroFills: true, Quotes: []Quote{wideText, wideChar},
	},
	{
		// A .h file may be either, and C++ has all the strings of C.
		Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh", ".ino"}, LineComment: "//", BlockComment: slashStar,
		SizeMark: "[", Preprocessor: true, SplicedComments: true, AdjacentStrings: true, ZeroFills: true,
		Quotes: []Quote{
			{Prefixes: []string{"R", "LR", "uR", "u8R"}, Delimiters: Delimiters{`"*(`, `)*"`, tagCharacters}, Backslash: Plain, Multiline: true},
			wideText, wideChar,
		},
	},
	{
		Name: "C#", Extensions: []string{".cs"}, LineComment: "//", BlockComment: slashStar, SizeMark: "[", Preprocessor: true,
		Quotes: []Quote{
			{Delimiters: manyQuotes, Backslash: Plain, Multiline: true},
			{Prefixes: []string{"$"}, Delimiters: manyQuotes, Backslash: Plain, Multiline: true, Hole: "{"},
			{Prefixes: []string{"$$"}, Delimiters: manyQuotes, Backslash: Plain, Multiline: true, Hole: "{{"},
			{Prefixes: []string{"$$$"}, Delimiters: manyQuotes, Backslash: Plain, Multiline: true, Hole: "{{{"},
			{Prefixes: []string{"@"}, Delimiters: between(`"`), Backslash: Plain, Multiline: true, Doubles: true},
			{Prefixes: []string{"$@", "@$"}, Delimiters: between(`"`), Backslash: Plain, Multiline: true, Doubles: true, Hole: "{"},
			{Prefixes: []string{"$"}, Delimiters: between(`"`), Hole: "{"},
			double, char,
		},
	},
	{
		Name: "Go", Extensions: []string{".go"}, LineComment: "//", BlockComment: slashStar, SizeMark: "[", CommentsApart: true,
		Quotes: []Quote{double, char, {Delimiters: between("`"), Backslash: Plain, Multiline: true}},
	},
	{
		Name: "Rust", Extensions: []string{".rs"}, LineComment: "//", BlockComment: slashStar, SizeMark: ";", NestedComments: true,
		Quotes: []Quote{
			{Prefixes: []string{"", "b", "c"}, Delimiters: between(`"`), Backslash: EscapesAndTrim, Multiline: true},
			{Prefixes: []string{"r", "br", "cr"}, Delimiters: Delimiters{`*"`, `"*`, "#"}, Backslash: Plain, Multiline: true},
			{Prefixes: []string{"", "b"}, Delimiters: between(`'`), OneChar: true},
		},
	},
	{
		Name: "Lua", Extensions: []string{".lua"}, LineComment: "--", BlockComment: Delimiters{"--[*[", "]*]", "="}, CountsFromOne: true,
		Quotes: []Quote{double, single, {Delimiters: Delimiters{"[*[", "]*]", "="}, Backslash: Plain, Multiline: true}},
	},
	{
		Name: "Prolog", Extensions: []string{".pl", ".pro"}, LineComment: "%", BlockComment: slashStar,
		Quotes: []Quote{
			{Prefixes: []string{"0"}, Delimiters: Delimiters{Open: `'`}, OneChar: true}, // 0'a is the code of a
			{Delimiters: between(`'`), Doubles: true},
			{Delimiters: between(`"`), Doubles: true, Multiline: true},
			{Delimiters: between("`"), Doubles: true},
		},
	},
	{
		Name: "JSON", Extensions: []string{".json"}, LineComment: "//", BlockComment: slashStar, NoNewComments: true,
		Quotes: []Quote{double},
	},
})

// inPythonQuotes returns q with each of Python's four kinds of quotation marks.
func inPythonQuotes(q Quote) (all []Quote) {
	for _, mark := range []string{`"""`, `'''`, `"`, `'`} {
		q.Delimiters, q.Multiline = between(mark), len(mark) == 3
		all = append(all, q)
	}
	return all
}

// ByExtension returns the language of an extension in lower case, such as ".py", or nil.
func ByExtension(extension string) *Language {
	for _, l := range Languages {
		if slices.Contains(l.Extensions, extension) {
			return l
		}
	}
	return nil
}

// A beginning is the set of things that a byte may begin.
type beginning uint8

const (
	beginsSpace  beginning = 1 << iota
	beginsTrivia           // a comment, a line continuation or a no-break space
	beginsQuote
)

// indexed fills in the tables by which the scanner passes over most bytes at a glance.
func indexed(languages []*Language) []*Language {
	for _, l := range languages {
		for _, b := range []byte(" \t\f\r\n") {
			l.begins[b] = beginsSpace
		}
		for _, opener := range []string{l.LineComment, l.BlockComment.Open, "#", `\`, NoBreakSpace} {
			if opener != "" {
				l.begins[opener[0]] |= beginsTrivia
			}
		}
		for _, q := range l.Quotes {
			first := q.Open[:1]
			if q.Fence != "" && first == "*" {
				first = q.Fence + q.Open[1:2]
			}
			for _, b := range []byte(first) {
				l.begins[b] |= beginsQuote
			}
		}
	}
	return languages
}
