package format

import (
	"slices"

	"mazels/internal/spell"
)

// DescribeTarget says of one of [ConvertTargets] whether its walls stand between
// cells, and which extension suits its files.
func DescribeTarget(name string) (thin bool, extension string, err error) {
	i := slices.Index(ConvertTargets(), name)
	if i < 0 {
		return false, "", spell.Unknown("format", name, ConvertTargets())
	}
	extension = ".maze"
	if own, ok := map[string]string{"pydict": ".py", "prolog": ".pl"}[name]; ok {
		extension = own
	}
	return targets[i].thin, extension, nil
}
