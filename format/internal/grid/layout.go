package grid

// A Layout says how a line divides into cells. These rows are the same:
//
//	#S.#        Pitch 1, Width 1
//	##S ..##    Pitch 2, Width 2
//	# S . #     Pitch 2, Width 1, or Separator ' '
//	#,S,.,#,    Separator ',' and Terminated
type Layout struct {
	// Separator stands between cells. A space means any run of blanks. With
	// none, a cell of Width characters begins every Pitch characters.
	Separator    byte
	Pitch, Width int
	Terminated   bool // a separator also follows the last cell
	Counted      bool // a number repeats what follows it, and '|' ends a row
}

// The layouts without separators.
var (
	Plain     = Layout{Pitch: 1, Width: 1}                // #S #
	Wide      = Layout{Pitch: 2, Width: 2}                // ##S   ##
	RunLength = Layout{Pitch: 1, Width: 1, Counted: true} // 3#|#@#|3#
)

// Name returns the value of the setting layout that asks for l.
func (l Layout) Name() string {
	switch {
	case l == Plain:
		return "plain"
	case l == Wide:
		return "wide"
	case l == RunLength:
		return "run-length"
	case l.Separator == ',':
		return "comma"
	case l.Separator == ';':
		return "semicolon"
	case l.Separator == '\t':
		return "tab"
	}
	return "spaced"
}

// Padding may surround separated cells, as it does in a list pasted from a program.
const Padding = " \t[]{}()"
