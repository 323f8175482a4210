package lex_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mazels/format/internal/lex"
	"mazels/format/maze"
)

func scan(extension, text string) ([]lex.Token, *lex.Notes) {
	s := lex.NewScanner([]byte(text), lex.ByExtension(extension))
	var tokens []lex.Token
	for t := s.Next(); t.Kind != lex.End; t = s.Next() {
		tokens = append(tokens, t)
	}
	return tokens, s.Notes
}

// In these, «» mark the strings and regular expressions, and ‹› the comments.
var marked = []struct{ extension, text string }{
	{".py", `«"a\"#"» + «r'\''» ‹# it's›`},
	{".py", "«\"\"\"a\"\"b\n\"\"\"» if«\"{\"»else «F'{x!r:#x}{{'»"},
	{".py", "«f\"{\", \".join(\n names # \"\n)}\"» + «\"\"\"\nx\"\"\"»"},
	{".py", `«f"{d["}"]:>{w["'"]}}"», «rf"\{d["\""]}"»`},
	{".js", "a / b / c; x = «/['\"/]/»g; return «/`/» ‹// '›"},
	{".js", "«`a${b ? `}` : {c: '`'}.c}\\${${s.replace(/'/g, '')}`» ‹/* ` */›"},
	{".ts", `<b>{«"x"»}</b> «'y'» </i>`},
	{".java", "«'\"'» «'\\''» «\"\"\"\n\\\"\"\" \"\"\"» «'\\u0041'»"},
	{".kt", `«"""\"""» «"${f("}")}"» ‹/* /* " */ " */›`},
	{".c", "‹#include <it's>›\n‹// a \\\n\"›\n«L\"a\"» 1'000'000 «'\\0'»"},
	{".c", "‹#define A 1› ‹/* \"\n */› «\"b\"»"},
	{".cpp", "«R\"x()\" \\\n)x\"» «u8R\"(\")\"» FOR«\"(\"»"},
	{".cs", "‹#region Don't›\n«@\"\\\"\"\n\\\"» «\"\"\"\" \"\"\" \"\"\"\"» «\"\"»"},
	{".cs", `«$$"""{ {{x["\""]}} " }"""» «$@"{y["\""]}"" {{"» «$"{z("//"):#,0}"»`},
	{".go", "«`\\`» «'`'» «\"\\\\\"» «'世'»"},
	{".rs", "fn f<'a>(x: &'a str) { «r#\"\"\\\"#» «b'\"'» «\"a\nb\"» r#type «'\\u{2588}'» }"},
	{".lua", "«[==[ ]] ]==]» t[i] ‹--[[ '\n]]› ‹-- [[›\n«'a'»"},
	{".pl", "«0''» «0'''» «0'%» «'it''s'» ‹% '›"},
	{".json", `{«"a\""»: 1} ‹// b›`},
}

var unmark = strings.NewReplacer("«", "", "»", "", "‹", "", "›", "")

func TestStringsAndComments(t *testing.T) {
	for _, c := range marked {
		for _, ending := range []string{"\n", "\r\n"} {
			want := strings.ReplaceAll(c.text, "\n", ending)
			text := unmark.Replace(want)
			tokens, notes := scan(c.extension, text)
			var edits []maze.Edit
			mark := func(s maze.Span, before, after string) {
				edits = append(edits, maze.Edit{Span: s, Text: before + text[s.Start:s.End] + after})
			}
			for _, token := range tokens {
				if token.Kind == lex.String || token.Kind == lex.Regexp {
					mark(token.Span, "«", "»")
				}
			}
			for _, comment := range notes.Comments(maze.Span{End: len(text)}) {
				mark(comment, "‹", "›")
			}
			if got, err := maze.Apply([]byte(text), edits); string(got) != want || err != nil || notes.Unsure != nil {
				t.Errorf("%s: got\n%s\nwant\n%s\n%v, %v", c.extension, got, want, err, notes.Unsure)
			}
		}
	}
}

func TestEveryLanguageIsTestedAndOwnsItsExtensions(t *testing.T) {
	for _, l := range lex.Languages {
		if !slices.ContainsFunc(marked, func(c struct{ extension, text string }) bool { return lex.ByExtension(c.extension) == l }) {
			t.Errorf("%s has no row in marked", l.Name)
		}
		for _, extension := range l.Extensions {
			if owner := lex.ByExtension(extension); owner != l {
				t.Errorf("%s and %s both claim %s", l.Name, owner.Name, extension)
			}
		}
	}
}

func TestUnsure(t *testing.T) {
	for _, c := range []struct{ extension, text, reason string }{
		{".py", "a = 1\nb = 'x\n", "line 2, a string is never closed"},
		{".py", "b = '''x\n", "never closed"},
		{".py", "b = f'{x\nc = 1\n", "never closed"},
		{".c", "/* a", "comment is never closed"},
		{".py", "# coding: shift_jis\ns = \"\x95\\\"; t = \"x\"", "half of a character"},
		{".py", "# coding: gbk\ns = \"\xe3\x81\x95\\\"", "half of a character"}, // valid UTF-8 by chance
		{".py", "s = f\"\x83{\"", "half of a character"},
		{".cs", "s = \"\x95\\\";", "half of a character"},
		{".go", "s = `\x83` `", "half of a character"},
		{".c", "// \x95\\\nint a;", "half of a character"},
		{".py", "#!/bin/python\n# -*- coding: utf-7 -*-\n", "encoding may hide"},
		{".js", "<p>Don't `\n`", "never closed"},

		{".js", "<p>Don't</p>\n", ""},
		{".py", "s = \"表\\\"\"", ""},
		{".py", "# coding: latin-1\ns = \"\xe9\\\"\"", ""},
		{".py", "s = \"\xe9\\n\xe9\" # \xe9\\\n", ""},
	} {
		_, notes := scan(c.extension, c.text)
		if err := notes.Unsure; errors.Is(err, lex.ErrUnsure) != (c.reason != "") || (err != nil && !strings.Contains(err.Error(), c.reason)) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.reason)
		}
	}
}

func TestAnUnclosedStringHidesOnlyItsLine(t *testing.T) {
	for _, text := range []string{"a = 'x\nlast", "a = '''x\nlast", "a = f'{x\nlast"} {
		tokens, _ := scan(".py", text)
		if len(tokens) != 4 || !tokens[2].Unclosed || tokens[3].Kind != lex.Word {
			t.Errorf("%q: %+v", text, tokens)
		}
	}
}

func decode(text string, t lex.Token) string {
	var out []rune
	for at := t.Body.Start; at < t.Body.End; {
		var char rune
		if char, at = t.Quote.Char([]byte(text)[:t.Body.End], at); char != lex.NoChar {
			out = append(out, char)
		}
	}
	return string(out)
}

func TestChar(t *testing.T) {
	for _, c := range []struct{ extension, text, want string }{
		{".py", `"\x23\u2588\43\\\"\d\n"`, "#█#\\\"\\d\n"},
		{".py", "'''a\\\r\nb\r\n\xdb'''", "ab\nÛ"},
		{".py", `r"\n\""`, `\n\"`},
		{".py", `f"{{}}"`, "{}"},
		{".js", `"\uD83E\uDDF1\u{1F9F1}"`, "🧱🧱"},
		{".cs", `@"\""a"`, `\"a`},
		{".rs", "\"a\\n\\\n    b\"", "a\nb"},
		{".lua", "[=[\\n]=]", `\n`},
	} {
		if tokens, _ := scan(c.extension, c.text); decode(c.text, tokens[0]) != c.want {
			t.Errorf("%s is %q, want %q", c.text, decode(c.text, tokens[0]), c.want)
		}
	}
}

func TestWhatIsSpelledReadsBack(t *testing.T) {
	for _, l := range lex.Languages {
		for _, q := range l.Quotes {
			for _, char := range "# █\\'\"`${}" {
				spelled, ok := q.Spell(char)
				if !ok {
					if q.Backslash == lex.Escapes || !strings.ContainsRune(q.Close+`\`, char) {
						t.Errorf("%s: %s can't hold %c", l.Name, q.Open, char)
					}
					continue
				}
				if q.Fence != "" && strings.ContainsRune(`"{`, char) {
					continue // whether these can stand depends on the fence
				}
				text := strings.ReplaceAll(q.Open, "*", "") + spelled + strings.ReplaceAll(q.Close, "*", "")
				if q.Prefixes != nil {
					text = q.Prefixes[0] + text
				}
				if tokens, _ := scan(l.Extensions[0], text); len(tokens) != 1 || decode(text, tokens[0]) != string(char) {
					t.Errorf("%s: %s is not %c", l.Name, text, char)
				}
			}
		}
	}
}

// Each of these would take hours if it were searched to its end at every repeat.
func TestDeepAndUnclosedInput(t *testing.T) {
	for _, c := range []struct{ extension, unit string }{
		{".py", `f"{`}, {".py", "f'{\n"}, {".js", "`${"}, {".rs", "/*"}, {".lua", "[[\n"}, {".cpp", "R\"(\n"}, {".cs", "$\"{\n"},
	} {
		if _, notes := scan(c.extension, strings.Repeat(c.unit, 300_000)); notes.Unsure == nil {
			t.Errorf("%q: sure", c.unit)
		}
	}
}

func FuzzScanner(f *testing.F) {
	for _, c := range marked {
		f.Add(uint8(slices.Index(lex.Languages, lex.ByExtension(c.extension))), unmark.Replace(c.text))
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		tokens, notes := scan(lex.Languages[int(language)%len(lex.Languages)].Extensions[0], text)
		spans := slices.Clone(notes.Comments(maze.Span{End: len(text)}))
		for _, token := range tokens {
			spans = append(spans, token.Span)
			if token.Kind == lex.String {
				if token.Body.Start < token.Start || token.Body.End < token.Body.Start || token.End < token.Body.End {
					t.Fatalf("the body of %+v", token)
				}
				decode(text, token)
			}
		}
		// Tokens and comments share out all that is not blank.
		slices.SortFunc(spans, func(a, b maze.Span) int { return a.Start - b.Start })
		done := 0
		for _, span := range spans {
			if span.Empty() || span.Start < done || strings.Trim(text[done:span.Start], " \t\f\r\n\\\u00a0") != "" {
				t.Fatalf("%v follows %d", span, done)
			}
			done = span.End
		}
		if strings.Trim(text[done:], " \t\f\r\n\\\u00a0") != "" {
			t.Fatalf("%q is left", text[done:])
		}
	})
}
