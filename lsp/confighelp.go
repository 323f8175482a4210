package lsp

import (
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"mazels/format"
	"mazels/internal/lines"
)

// The names that only mazefmt.toml has.
var (
	excludeKey = term{name: "exclude", kind: protocol.CompletionItemKindProperty, help: "Patterns of the files to leave alone, even when they are named."}
	filesKey   = term{name: "files", kind: protocol.CompletionItemKindProperty, help: "Patterns of the files that this override is for. They are read whatever their extension."}
	rulesTable = term{name: "rules", kind: protocol.CompletionItemKindModule, help: "The severity of each rule: error, warning, hint or off."}
	overrides  = term{name: "override", kind: protocol.CompletionItemKindModule, help: "Settings for some files. Of several that match, the last wins for each key."}
)

// A tomlPlace says where in mazefmt.toml an offset is.
type tomlPlace struct {
	table    string
	key      string // whose value it is in, if any
	inString bool
	inHeader int // the number of brackets before it
}

// tomlToken matches a comment, a string, a key with its equals sign, a bracket or a line end.
var tomlToken = regexp.MustCompile(`#.*|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[\w-]+[ \t]*=|[\w-]+|[][{}\n]`)

// placeInTOML reads the text before the cursor. It returns false in a comment.
func placeInTOML(before []byte) (at tomlPlace, ok bool) {
	depth, ok := 0, true
	for _, span := range tomlToken.FindAllIndex(before, -1) {
		switch token, isLast := string(before[span[0]:span[1]]), span[1] == len(before); {
		case token[0] == '#':
			ok = !isLast
		case token[0] == '"' || token[0] == '\'':
			at.inString = isLast && (len(token) == 1 || token[len(token)-1] != token[0])
		case token == "\n" && depth <= 0:
			at, depth = tomlPlace{table: at.table}, 0
		case token == "[" && at.key == "":
			at.inHeader++
		case token == "[" || token == "{":
			depth++
		case token == "]" || token == "}":
			depth--
		case at.inHeader > 0:
			at.table = token
		case strings.HasSuffix(token, "=") && at.key == "":
			at.key = strings.TrimRight(token, " \t=")
		}
	}
	return at, ok
}

func termSiteInConfig(text []byte, offset int) (termSite, bool) {
	found := termSite{Span: wordAround(text, offset)}
	at, ok := placeInTOML(text[:found.Start])
	following := text[found.End:lines.End(text, found.End)]
	keys := keyTerms(func(k format.Key) string { return k.Name + ` = "` + k.Example + `"` })
	switch {
	case !ok:
	case at.inHeader == 1:
		found.terms = []term{rulesTable}
	case at.inHeader > 1:
		found.terms = []term{overrides}
	case at.key != "" && at.table == rulesTable.name:
		found.terms = asTOML(choices("The rule's severity. Hints show only in editors and with --hints.", "error", "warning", "hint", "off"), at)
	case at.key != "":
		found.terms = asTOML(valueTerms(at.key), at)
	case at.table == rulesTable.name:
		found.terms = withEnding(ruleTerms(), following, " = ")
	case at.table == overrides.name:
		found.terms = withEnding(append(keys, filesKey), following, " = ")
	case at.table == "":
		found.terms = withEnding(append(keys, excludeKey), following, " = ")
	}
	return found, found.terms != nil
}

// asTOML puts values in quotes, unless they stand in some or are booleans.
func asTOML(values []term, at tomlPlace) []term {
	for i, t := range values {
		if !at.inString && t.name != "true" && t.name != "false" {
			values[i].insert = `"` + t.name + `"`
		}
	}
	return values
}
