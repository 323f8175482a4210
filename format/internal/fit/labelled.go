//go:build fit

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mazels/analysis"
	"mazels/format/internal/drawn"
	"mazels/format/internal/infer"
	"mazels/format/maze"
)

// A label is one line of labels.jsonl. It describes the first maze of a file.
type label struct {
	File, Repository string
	Kind             string // grid, thin, other (a maze that is no drawing) or none
	Decidable        bool   // from the file alone
	Split            string
	Walls            []string
	StartTile        string   `json:"start_tile"`
	ExitTiles        []string `json:"exit_tiles"`
	Open, Regions    int
	Moves, Solvable  json.RawMessage // null or false without a path; "-" if the file does not give both ends
	Faults           []string        // other rules whose findings are true
}

func labelled(dir string) (examples []*example) {
	for line := range bytes.Lines(readFile(filepath.Join(dir, "labels.jsonl"))) {
		var l label
		if err := json.Unmarshal(line, &l); err != nil {
			log.Fatalf("%s: %v", dir, err)
		}
		e := &example{name: l.File, repository: l.Repository, weight: 1, noise: 0.0005, isMaze: l.Kind == "grid" || l.Kind == "thin"}
		switch {
		case l.Kind == "none":
			e.group, e.weight, e.noise, e.margin = "no maze", 5, 0.0001, 1 // a false alarm costs more than a skipped file
		case l.Kind == "other":
			e.group = "no drawing"
		case l.Decidable:
			e.group = "decidable"
		default:
			e.group = "undecidable"
		}
		if l.Split == "literal" {
			e.group, e.weight = "in code", 2 // a false alarm in code weighs 3
		}
		e.read(input(l.File, readFile(filepath.Join(dir, "files", l.File))), l.judge)
		if !e.isMaze && e.medium == infer.InCode {
			e.weight = 3 / float64(max(len(e.sites), 1)) // the glyphs of a font are one false alarm
		}
		examples = append(examples, e)
	}
	return examples
}

// judge prefers the readings with the label's figures and markers, then those
// with its figures, then those with its walls.
func (l *label) judge(a drawn.Alternative) (merit int, v verdict) {
	if l.Kind != "grid" && l.Kind != "thin" {
		return 0, verdict{falseAlarm: true}
	}
	m := a.Build()
	checked := analysis.New(m)
	v.sameFigures = l.hasFigures(checked)
	for _, f := range checked.Check(context.Background(), nil) {
		if f.Severity > analysis.Hint {
			v.fails, v.falseAlarm = true, v.falseAlarm || !l.allows(f.Rule)
		}
	}
	doubted := *m
	doubted.Doubt, doubted.Doubted, doubted.Guess = "of the markers", maze.DoubtedMarkers, func() maze.Guess { return maze.Guess{} }
	v.failsByMarkers = slices.ContainsFunc(analysis.New(&doubted).Check(context.Background(), nil), func(f analysis.Finding) bool {
		return f.Rule == "ambiguous-reading" && f.Severity > analysis.Hint
	})
	settings := map[string]string{}
	for _, s := range a.Settings() {
		settings[s.Key] = s.Values[0]
	}
	sameWalls := sorted(strings.ReplaceAll(settings["wall"], ",", "")) == sorted(strings.Join(l.Walls, ""))
	sameMarkers := settings["preset"] != "" ||
		(settings["start"] == l.StartTile && (slices.Contains(l.ExitTiles, settings["exit"]) || settings["exit"] == strings.Join(l.ExitTiles, "")))
	if v.sameFigures && !v.falseAlarm {
		merit = 3
	} else if sameWalls && 2*m.Open.Count() > l.Open && m.Open.Count() < 3*l.Open/2 {
		merit = 1
	}
	if merit > 0 && sameMarkers && l.Kind == "grid" {
		merit++
	}
	return merit, v
}

func sorted(characters string) string {
	return string(slices.Sorted(slices.Values([]rune(characters))))
}

func (l *label) ends() string { return string(l.Moves) + string(l.Solvable) }

func (l *label) hasFigures(a *analysis.Analysis) bool {
	if !a.Known() || a.Regions().Count() != l.Regions {
		return false
	}
	moves, open := "null", l.ends() == `"-"`
	if a.Moves().OK() {
		moves = strconv.Itoa(int(a.Moves()))
	}
	if l.Kind == "thin" {
		return open || strconv.FormatBool(a.Moves().OK()) == l.ends()
	}
	return a.Maze.Thin() || (a.Maze.Open.Count() == l.Open && (open || moves == l.ends()))
}

func (l *label) allows(rule string) bool {
	switch rule {
	case "open-border", "ragged-row":
		return true // of any grid that was read rightly
	case "disconnected-region", "unreachable-item":
		return l.Regions > 1
	case "unreachable-exit":
		return l.ends() == "null" || l.ends() == "false" || (l.Regions > 1 && l.ends() != `"-"`)
	case "missing-endpoint":
		return l.ends() == `"-"`
	}
	return slices.Contains(l.Faults, rule)
}

func readFile(path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return data
}
