package config

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// An entry is a key with its values, or the beginning of a table. TOML has
// several ways to write each; as entries they look alike, and have a place.
type entry struct {
	key    []string // from the root
	offset int
	table  bool // a table begins here, and has no values
	inList bool // the table is an element of a list
	values []value
}

// A value is a string, a number, a boolean, or a pair of numbers as "2,6".
type value struct {
	text   string
	offset int
}

// A fault is an error at an offset of the text.
type fault struct {
	offset int
	error
}

// validate checks what the parser behind [entries] does not, such as that no
// key repeats.
func validate(path string, text []byte) error {
	err := toml.Unmarshal(text, &struct{}{})
	if err == nil {
		return nil
	}
	bad := &Error{Path: path, Line: 1, Column: 1, Message: strings.TrimPrefix(err.Error(), "toml: ")}
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		bad.Line, bad.Column = decodeErr.Position()
	}
	return bad
}

// entries flattens valid TOML.
func entries(text []byte) ([]entry, *fault) {
	var (
		parser unstable.Parser
		flat   flattener
		table  []string
	)
	parser.Reset(text)
	for flat.fault == nil && parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			flat.addPair(table, node)
			continue
		}
		header := keyOf(nil, node)
		header.table, header.inList = true, node.Kind == unstable.ArrayTable
		table, flat.entries = header.key, append(flat.entries, header)
	}
	return flat.entries, flat.fault
}

type flattener struct {
	entries []entry
	fault   *fault
}

func keyOf(table []string, node *unstable.Node) entry {
	e := entry{key: slices.Clone(table)}
	for parts := node.Key(); parts.Next(); {
		e.key, e.offset = append(e.key, string(parts.Node().Data)), int(parts.Node().Raw.Offset)
	}
	return e
}

// deepestKey is the length of override.doors.D, and bounds the recursion.
const deepestKey = 3

func (f *flattener) addPair(table []string, pair *unstable.Node) {
	e, node := keyOf(table, pair), pair.Value()
	switch {
	case len(e.key) > deepestKey:
		f.fault = &fault{e.offset, errors.New("no setting is nested as deeply as " + strings.Join(e.key, "."))}
	case node.Kind == unstable.InlineTable:
		f.addTable(e, node)
	case node.Kind != unstable.Array || isCell(node):
		f.entries = append(f.entries, f.withValue(e, node))
	case node.Child() != nil && node.Child().Kind == unstable.InlineTable:
		e.inList = true
		for item := node.Child(); item != nil; item = item.Next() {
			f.addTable(e, item)
		}
	default:
		for item := node.Child(); item != nil; item = item.Next() {
			e = f.withValue(e, item)
		}
		f.entries = append(f.entries, e)
	}
}

func (f *flattener) addTable(header entry, node *unstable.Node) {
	if node.Kind != unstable.InlineTable {
		f.fault = &fault{header.offset, errors.New("this list mixes tables with other values")}
		return
	}
	header.table = true
	f.entries = append(f.entries, header)
	for pair := node.Child(); pair != nil; pair = pair.Next() {
		f.addPair(header.key, pair)
	}
}

func (f *flattener) withValue(e entry, node *unstable.Node) entry {
	v := value{string(node.Data), max(e.offset, int(node.Raw.Offset))}
	switch {
	case isCell(node):
		v.text = string(node.Child().Data) + "," + string(node.Child().Next().Data)
	case node.Kind == unstable.Integer || (node.Kind == unstable.Float && slices.Contains(e.key, "costs")):
		v.text = strings.ReplaceAll(v.text, "_", "")
	case node.Kind != unstable.String && node.Kind != unstable.Bool:
		f.fault = &fault{v.offset, errors.New(e.key[len(e.key)-1] + " takes strings, whole numbers, true or false")}
	}
	e.values = append(e.values, v)
	return e
}

func isCell(node *unstable.Node) bool {
	if node.Kind != unstable.Array {
		return false
	}
	count := 0
	for item := node.Child(); item != nil; item = item.Next() {
		if count++; item.Kind != unstable.Integer {
			return false
		}
	}
	return count == 2
}
