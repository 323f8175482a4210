package lsp

import "bytes"

// abridged precedes the method of a notification that was too large to keep.
const abridged = "$/abridged/"

const (
	maxAbridgedString = 1 << 20 // enough to tell whether a text begins with a maze
	maxAbridged       = 4 * maxAbridgedString
)

// An abridger is written JSON of any size and keeps its outline: arrays are
// emptied and long strings cut short. The outline has the method, the id and
// the document's URI, in whichever order the client wrote them.
type abridger struct {
	kept     []byte
	arrays   int // how many are open
	inString bool
	length   int  // of the string so far
	escape   int  // bytes left in an escape
	cutting  bool // the rest of this string is dropped
}

func (a *abridger) Write(data []byte) (int, error) {
	for i := 0; i < len(data); i++ {
		if a.cutting && a.escape == 0 {
			i += ordinary(data[i : len(data)-1])
		}
		if a.keeps(data[i]) && len(a.kept) < maxAbridged {
			a.kept = append(a.kept, data[i])
		}
	}
	return len(data), nil
}

// ordinary returns the length of a beginning of text that has no quote or escape.
func ordinary(text []byte) int {
	text, _, _ = bytes.Cut(text[:min(len(text), 512)], []byte(`\`))
	text, _, _ = bytes.Cut(text, []byte(`"`))
	return len(text)
}

func (a *abridger) keeps(b byte) bool {
	if a.inString {
		a.readString(b)
		return a.arrays == 0 && !a.cutting
	}
	switch b {
	case ' ', '\t', '\r', '\n':
		return false
	case '"':
		a.inString, a.length = true, 0
	case '[':
		a.arrays++
		return a.arrays == 1
	case ']':
		a.arrays--
	}
	return a.arrays == 0
}

func (a *abridger) readString(b byte) {
	a.length++
	switch {
	case a.escape == 1 && b == 'u':
		a.escape = 4
	case a.escape > 0:
		a.escape--
	case b == '"':
		a.inString, a.cutting = false, false
	default:
		a.cutting = a.length > maxAbridgedString
		if b == '\\' {
			a.escape = 1
		}
	}
}
