package generate

// An algorithm joins all rooms, with exactly one way between any two. Users
// keep seeds, so a change to the order in which one rolls the dice is a break.
type algorithm struct {
	name  string
	carve func(*rooms)
}

var algorithms = []algorithm{
	{"backtracker", backtracker}, {"prim", prim}, {"kruskal", kruskal},
	{"wilson", wilson}, {"division", division}, {"sidewinder", sidewinder},
}

// backtracker is a random depth-first search. Each room remembers the way back, so it needs no stack.
func backtracker(r *rooms) {
	i := r.anyRoom()
	for toJoin := r.rows*r.cols - 1; toJoin > 0; {
		if fresh := r.toward(i, untouched); fresh != 0 {
			w := r.oneOf(fresh)
			i = r.join(i, w)
			r.remember(i, w^1)
			toJoin--
		} else {
			i += r.step[r.remembered(i)]
		}
	}
}

// prim grows one tree through a random one of the walls around it.
func prim(r *rooms) {
	var walls []int32 // 4 × a room + a way
	addWalls := func(i int) {
		fresh := r.toward(i, untouched)
		for _, w := range waysIn[fresh][:fresh.count()] {
			walls = append(walls, int32(4*i+int(w)))
		}
	}
	for addWalls(r.anyRoom()); len(walls) > 0; {
		wall := r.draw(&walls)
		if i, w := wall/4, way(wall%4); r.cells[i+r.step[w]]&untouched != 0 {
			addWalls(r.join(i, w))
		}
	}
}

// kruskal opens the walls in random order, but for those between rooms that are joined already.
func kruskal(r *rooms) {
	var walls []int32 // 4 × a room + a way
	parent := make([]int32, len(r.cells))
	for i := range r.all {
		parent[i] = int32(i)
		for _, w := range [...]way{right, down} {
			if r.cells[i+r.step[w]]&inside != 0 {
				walls = append(walls, int32(4*i+int(w)))
			}
		}
	}
	// Union-find, with path halving.
	root := func(i int) int {
		for int(parent[i]) != i {
			parent[i] = parent[parent[i]]
			i = int(parent[i])
		}
		return i
	}
	for len(walls) > 0 {
		wall := r.draw(&walls)
		i, w := wall/4, way(wall%4)
		if here, there := root(i), root(i+r.step[w]); here != there {
			parent[here] = int32(there)
			r.join(i, w)
		}
	}
}

// wilson adds loop-erased random walks to a tree, which makes every maze equally
// likely. A room remembers only the way in which it was last left, and that erases the loops.
func wilson(r *rooms) {
	r.cells[r.anyRoom()] &^= untouched
	for first := range r.all {
		end := first
		for r.cells[end]&untouched != 0 {
			w := r.oneOf(r.toward(end, inside))
			r.remember(end, w)
			end += r.step[w]
		}
		for i := first; i != end; {
			i = r.join(i, r.remembered(i))
		}
	}
}

// division splits the area by a wall with one gap, and then each half, down to corridors.
func division(r *rooms) {
	type area struct{ top, left, rows, cols int }
	for todo := []area{{0, 0, r.rows, r.cols}}; len(todo) > 0; {
		a := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		switch {
		case a.rows*a.cols == 1:
		case a.rows > a.cols || (a.rows == a.cols && r.below(2) == 0):
			upper := 1 + r.below(a.rows-1)
			r.join(r.index(a.top+upper, a.left+r.below(a.cols)), up)
			todo = append(todo, area{a.top, a.left, upper, a.cols}, area{a.top + upper, a.left, a.rows - upper, a.cols})
		default:
			first := 1 + r.below(a.cols-1)
			r.join(r.index(a.top+r.below(a.rows), a.left+first), left)
			todo = append(todo, area{a.top, a.left, a.rows, first}, area{a.top, a.left + first, a.rows, a.cols - first})
		}
	}
}

// sidewinder makes the top row one corridor, and cuts each other row into runs that open upward once.
func sidewinder(r *rooms) {
	for row := range r.rows {
		runStart := 0
		for col := range r.cols {
			switch {
			case col < r.cols-1 && (row == 0 || r.below(2) == 0):
				r.join(r.index(row, col), right)
			case row > 0:
				r.join(r.index(row, runStart+r.below(col+1-runStart)), up)
				runStart = col + 1
			}
		}
	}
}
