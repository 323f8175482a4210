package literal

import (
	"strings"

	"mazels/format/internal/reader"
)

// This file spells each test of a cell in one way, as the cell, an operator and one tile.

// These match the text of a [codegrid.Clause].
var (
	// After the groups of a cell come a negation, the tiles in brackets and those in a string.
	memberTest = reader.Lazy(cell + `(!| ?)in(?:\(([^)\]]+)[)\]]|'([^']+)')`)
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

func eachMember(test string) string {
	at := memberTest().FindStringSubmatchIndex(test)
	subject, operator, joint := test[:at[8]], "==", "||"
	if test[at[8]:at[9]] == "!" {
		operator, joint = "!=", "&&"
	}
	var tiles []string
	if at[10] >= 0 {
		tiles = strings.Split(test[at[10]:at[11]], ",")
	} else {
		for _, char := range test[at[12]:at[13]] {
			tiles = append(tiles, "'"+string(char)+"'")
		}
	}
	return subject + operator + strings.Join(tiles, joint+subject+operator)
}
