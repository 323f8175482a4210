package maze

// A Guess records how a reader chose among the ways to read a grid.
type Guess struct {
	// Choices are the few ways that scored highest, the best first. The second
	// is the runner-up: the best of those that would give another maze, or none.
	Choices []Choice
	// Reasons say what put the best ahead of the runner-up, the weightiest first.
	Reasons []string
}

// Margin returns the best choice's lead over the runner-up, or false if the
// settings leave no other choice.
func (g Guess) Margin() (float64, bool) {
	if len(g.Choices) < 2 {
		return 0, false
	}
	return g.Choices[0].Score - g.Choices[1].Score, true
}

// A Choice is one way to read a grid.
type Choice struct {
	Summary string // such as `walls "1", floor "0"`
	// Score is a natural logarithm of odds: a lead of 2 is about 7 to 1.
	Score float64
	// Settings leave no other choice. There are none for "no maze".
	Settings []Setting
}

// A Setting is a key of a directive or of mazefmt.toml, with its values.
type Setting struct {
	Key    string
	Values []string
}
