package literal

import (
	"strings"

	"mazels/format/internal/reader"
)

// This file spells each test of a cell in one way, as the cell, an operator and one tile.

// These match the text of a [codegrid.Clause].
var (
	// A longer list is not of tiles.
	memberTest = reader.Lazy(`(?P<subject>` + cell + `)(?P<not>!| ?)in(?:\((?P<list>[^)\]]{1,60})[)\]]|'(?P<string>[^']+)')`)
	// The groups are a tile, an operator and a cell.
	reversedTest = reader.Lazy(`(-?\b\d+|'.')([=!]==?)(` + cell + `)`)
)

// plainTests rewrites the other ways:
//
//	maze[][]!in(1,2)     maze[][]!=1&&maze[][]!=2
//	cell in'#X'          cell=='#'||cell=='X'
//	0==maze[][]          maze[][]==0
func plainTests(condition string) string {
	if strings.Contains(condition, "in") && !strings.HasPrefix(condition, "for") {
		condition = memberTest().ReplaceAllStringFunc(condition, eachMember)
	}
	if strings.Contains(condition, "][") {
		condition = reversedTest().ReplaceAllString(condition, "${3}${2}${1}")
	}
	return condition
}

// eachMember writes a match of memberTest as one test for each of its tiles.
func eachMember(membership string) string {
	match := memberTest().FindStringSubmatch(membership)
	group := func(name string) string { return match[memberTest().SubexpIndex(name)] }
	operator, joint := "==", "||"
	if group("not") == "!" {
		operator, joint = "!=", "&&"
	}
	tiles := strings.FieldsFunc(group("list"), func(char rune) bool { return char == ',' })
	for _, char := range group("string") {
		tiles = append(tiles, "'"+string(char)+"'")
	}
	test := group("subject") + operator
	return test + strings.Join(tiles, joint+test)
}
