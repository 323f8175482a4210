package format

import (
	"slices"

	"mazels/format/internal/reader"
)

// A Key describes a setting, for help and completion.
type Key struct {
	Name    string
	Help    string   // a sentence or two of plain text
	Choices []string // all values that it allows, if they are few
	Example string   // a value, if it has no choices
	Several bool     // it takes a list of values
}

// Keys returns every key that [Settings.Set] takes, in the order of the manual.
func Keys() []Key {
	keys := make([]Key, len(reader.Keys))
	for i, key := range reader.Keys {
		keys[i] = Key{key.Name, key.Help, slices.Clone(key.Choices), key.Example, key.Several}
	}
	return keys
}
