package literal

import "mazels/format/internal/codegrid"

// isLettering finds the banners that are drawn in strokes. But for the slanted
// ones, they look like thin walls.
//
//	 __  __    _    __________
//	|  \/  |  / \  |__  / ____|
//	| |\/| | / _ \   / /|  _|
func isLettering(g *codegrid.Grid) bool {
	const leastSlanted = 2 // one may be a slip
	var slanted, strokes, others int
	for _, word := range g.Words {
		switch word {
		case "/", `\`, "(", ")":
			slanted += g.Count(word)
		case "_", "|":
			strokes += g.Count(word)
		case " ":
		default:
			others += g.Count(word)
		}
	}
	return slanted >= leastSlanted && strokes > 0 && slanted+strokes > 2*others
}
