package lsp

import "testing"

func TestTextStaysTextInMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"from [3, 2] to (4, 5)":     "from `[3, 2]` to (4, 5)",
		"my_maze_2 has '*', '#'":    "my_maze_2 has `'*'`, '#'",
		"![a, b](c) a__b":           "!`[a, b]`(c) a\\_\\_b",
		"![a](b) [c][d] [e]: f":     `![a]\(b) [c]\[d] [e]\: f`,
		"<img> &amp; `a` *b* _c_":   "\\<img\\> \\&amp; \\`a\\` \\*b\\* \\_c\\_",
		"a://b www.c d@e $(icon)":   `a:/\/b www\.c d\@e \$(icon)`,
		"# title\n\n- item\x1b[31m": `\# title\\x0a\\x0a- item\\x1b[31m`,
	} {
		if got := (&page{markdown: true}).escape(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
