package lsp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"mazels/format/maze"
	"mazels/internal/check"
)

// fixBudget is about how many bytes one request may read back. It bounds the
// number of findings whose fixes a wide selection gets.
const fixBudget = 4 << 20

// repairTitles are for the rules whose fixes take a search of the whole maze.
// In a large maze, a moving cursor gets these titles and the search waits.
var repairTitles = map[string]string{
	"unreachable-exit":    "Open the fewest walls that reach the exit",
	"unreachable-item":    "Open the fewest walls that reach the item",
	"disconnected-region": "Connect the region by opening the fewest walls",
}

func (m *menu) addFixes() error {
	findings, err := m.findings()
	if err != nil {
		return err
	}
	type rule struct {
		maze *maze.Maze
		name string
	}
	var ignores []action
	ignorable := map[rule]bool{}
	for _, f := range m.askedAbout(findings) {
		m.addFixesOf(f)
		if key := (rule{f.Maze, f.Rule}); !ignorable[key] {
			ignorable[key] = true
			title := fmt.Sprintf("Ignore this rule (%s)", f.Rule)
			if ignore, err := m.server.setting(m.view, f.Maze, title, maze.IgnoreRule{Name: f.Rule}); err == nil {
				ignore.finding = f
				ignores = append(ignores, ignore)
			}
		}
	}
	m.addPins()
	m.actions = append(m.actions, ignores...)
	return nil
}

// addPins offers to settle a doubt from anywhere in its maze, if no fix does.
func (m *menu) addPins() {
	in := m.selectedMaze()
	if in == nil || m.pinnable {
		return
	}
	for _, reading := range readingsOf(in) {
		if pin, err := m.server.pinAction(m.view, in, reading); err == nil {
			m.add(pin)
		}
	}
}

// askedAbout returns the findings at the cursor or, without any, those that the
// client names. Neovim names all on the line, whose fixes can have one title.
func (m *menu) askedAbout(findings []check.Finding) []*check.Finding {
	var touched, named []*check.Finding
	selected := m.span(m.query.Range)
	for i := range findings {
		switch f := &findings[i]; {
		case f.Maze == nil:
		case f.Span.Touches(selected):
			touched = append(touched, f)
		case len(m.query.Named) > 0 && slices.Contains(m.query.Named, m.rangeOf(f.Span)):
			named = append(named, f)
		}
	}
	if len(touched) == 0 {
		touched = named
	}
	return touched[:min(len(touched), max(8, fixBudget/(len(m.Text)+1)))]
}

func (m *menu) addFixesOf(f *check.Finding) {
	apply := func(fix maze.Fix) (*protocol.WorkspaceEdit, error) {
		return m.server.editor(m.view)(m.Fix(f.Maze, fix))
	}
	if title, searches := repairTitles[f.Rule]; searches && !inDoubt(f.Maze) && m.query.Automatic && m.isLarge(f.Maze) {
		m.add(action{title: title, kind: kindFix, maze: f.Maze, finding: f, preferred: true,
			edit: func(context.Context) (*protocol.WorkspaceEdit, error) {
				for _, fix := range f.Fixes() {
					if walls, ok := fix.Change.(maze.SetWalls); ok && walls.Open {
						return apply(fix)
					}
				}
				return nil, errors.New("no opening of inner walls would mend this")
			}})
		return
	}
	for i, fix := range f.Fixes() {
		if inDoubt(f.Maze) && restsOnReading(fix) {
			continue
		}
		if _, pins := fix.Change.(maze.Pin); pins {
			// None is preferred: only the user knows.
			if pin, err := m.server.setting(m.view, f.Maze, fix.Title, fix.Change); err == nil {
				pin.finding, m.pinnable = f, true
				m.add(pin)
			}
			continue
		}
		// Even a forecast of so many edits takes too long for a menu.
		walls, _ := fix.Change.(maze.SetWalls)
		vast := len(walls.Places) > large
		if vast && !m.server.can.defers() {
			continue
		}
		m.add(action{title: fix.Title, kind: kindFix, maze: f.Maze, finding: f, preferred: i == 0,
			edit:      func(context.Context) (*protocol.WorkspaceEdit, error) { return apply(fix) },
			plausible: func() bool { return vast || fix.Change == nil || m.canHold(f.Maze, fix.Change) },
		})
	}
}
