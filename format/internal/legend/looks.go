package legend

// A Look is how people tend to use a character, before any grid is seen.
type Look uint8

// The looks.
const (
	Neutral   Look = iota
	Block          // nearly always a wall
	Brick          // mostly a wall
	Spot           // a wall more often than not; 'M' is for mur or muro
	Line           // a wall together with other lines
	Dash           // a line, or floor
	Hollow         // floor more often than not
	Empty          // nearly always floor
	Separator      // stands between cells, or around them
)

var looks = [...]string{
	Block:     "#█▓■▒▇▀▄▌▐◼⬛🟥🧱",
	Brick:     "XxWw%",
	Spot:      "1*@Mm",
	Line:      "+|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬━┃┏┓┗┛┣┫┳┻╋",
	Dash:      "-_=",
	Hollow:    "0Oo",
	Empty:     " .·░⬜",
	Separator: ",;\t\"'",
}

// wordLooks has the cells of several characters.
var wordLooks = map[string]Look{
	"[]": Brick, "-1": Brick,
	"true": Spot, "True": Spot, "1.": Spot, "1.0": Spot,
	"false": Hollow, "False": Hollow, "0.": Hollow, "0.0": Hollow,
}

// LookOf returns the look of a cell's text.
func LookOf(name string) Look {
	if len(name) == 1 && name[0] < 128 {
		return asciiLooks[name[0]]
	}
	return findLook(name)
}

var asciiLooks = func() (table [128]Look) {
	for c := range table {
		table[c] = findLook(string(rune(c)))
	}
	return table
}()

func findLook(name string) Look {
	if look, ok := wordLooks[name]; ok {
		return look
	}
	for look, characters := range looks {
		for _, r := range characters {
			if name == string(r) {
				return Look(look)
			}
		}
	}
	return Neutral
}
